"""One piece as a PDF of its own: a game's cards, or a filled-in score sheet."""

from msgspec.structs import replace

from ..rules.edition import Edition
from ..rules.sheet import Sheet
from .card_face import CardFormat
from .cards import rule_cards
from .document import Bookmark, Document, Page
from .pages import Frame, add_footer
from .paper import CARD_SIZES
from .qr import start_address
from .sheets import sheet_pages
from .style import DARK


def card_pdf(edition: Edition, *, dark: bool = False, url: str | None = None) -> bytes:
    """A poker-sized page for each card, in colour. `url` is the server that a QR code leads to."""
    name = edition.game.name
    document = Document(name)
    style = document.style
    style = style._replace(palette=DARK) if dark else style._replace(colour=True).of_game(name)
    address = start_address(url, edition) if url and edition.game.sheet else None
    faces = rule_cards(CardFormat(style, CARD_SIZES["poker"], solid_edge=True), edition, address)
    return document.finish(Page(face.drawing) for face in faces)


def sheet_pdf(sheet: Sheet, *, paper: str = "a4", subtitle: str = "") -> bytes:
    """In the design of the blank sheet. A letter that no font has is named in a note."""
    document = Document(f"{sheet.title}: score sheet")
    frame = Frame.of(document.style, paper)

    def pages(notes: tuple[str, ...]) -> list[Page]:
        area, noted = (frame.width, frame.height), replace(sheet, notes=sheet.notes + notes)
        contents = sheet_pages(frame.style, area, noted, subtitle or "Score sheet", blank=False)
        drawn = []
        for number, content in enumerate(contents, 1):
            add_footer(page := frame.page(content), [sheet.title], number, frame.margin, 14)
            drawn.append(Page(page, (Bookmark(sheet.title),) if number == 1 else ()))
        return drawn

    drawn = pages(())
    if missing := document.fonts.missing_letters():
        codes = " ".join(f"U+{ord(letter):04X}" for letter in missing)
        drawn = pages((f"“?” stands for letters that no font on this computer has: {codes}.",))
    return document.finish(drawn)
