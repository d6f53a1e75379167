"""All the rules on one sheet, with nothing to cut."""

from collections.abc import Sequence

from ..rules.edition import Edition
from .card_face import HOUSE_MARK
from .cards import with_own_words
from .drawing import Drawing
from .flow import Strip, paginate, poured, text_strips
from .pages import Frame, heading
from .style import MEDIUM, Style

GUTTER = 6.0
# Tried in turn until one page is enough: a size, and whether paragraphs run on.
SETTINGS = ((11, False), (10, False), (9, False), (9, True), (8.5, True), (8, True))
MOST_GAMES_ON_A_PAGE = 40


def handout_pages(frame: Frame, editions: Sequence[Edition], title: str) -> list[Drawing]:
    """What one page cannot hold takes two sides if it can, and else as many as it needs."""
    style = frame.style
    head = heading(style, frame.width, title, "The rules of every game", "⚀⚁⚂")
    lanes = max(1, round(frame.width / style.pt(95, 190)))
    width, room = (frame.width + GUTTER) / lanes - GUTTER, frame.height - head.height

    def columns(size: float, run_on: bool) -> list[list[Strip]]:
        styled = ((style.of_game(e.game.name), e) for e in editions)
        return paginate([s for st, e in styled for s in _game(st, e, width, size, run_on)], room)

    tries = [] if style.large or len(editions) > MOST_GAMES_ON_A_PAGE else SETTINGS
    letters = sum(len(p.text) for e in editions for card in e.cards for p in card.paragraphs)
    # A letter takes at least this many mm² for each square point, so the rest need no trial.
    tried = [columns(*s) for s in tries if letters * s[0] ** 2 * 0.065 < 2 * lanes * width * room]
    fitting = (found for sides in (1, 2) for found in tried if len(found) <= sides * lanes)
    chosen = next(fitting, None) or columns(style.pt(9), False)
    pages = []
    for start in range(0, len(chosen), lanes):
        content = Drawing(style, frame.width, frame.height)
        content.place(head, 0, 0)
        for lane, strips in enumerate(chosen[start : start + lanes]):
            content.place(poured(style, width, strips), lane * (width + GUTTER), head.height)
        pages.append(frame.page(content))
    return pages


def _game(style: Style, edition: Edition, width: float, size: float, run_on: bool) -> list[Strip]:
    game, wrap = edition.game, style.type.wrap
    facts = [
        f"{edition.players_text} player{'s' * (edition.max_players > 1)}",
        "" if game.own else edition.needs_text,
        f"{game.minutes:,} min" if game.minutes else "",
        HOUSE_MARK if edition.house_rules else "",
    ]
    name = wrap(game.name, style.pt(size + 2, 24), width, bold=True)
    small = wrap(" · ".join(filter(None, facts)), style.pt(size - 1.5), width)
    beside = len(name.lines) == 1 and name.width + small.width + 3 <= width
    head = Drawing(style, width, name.height + (0 if beside else small.height) + 0.9)
    head.text(name, (0, 0), colour=style.palette.accent)
    at = (width, (name.height - small.height) * 0.7) if beside else (0, name.height)
    head.text(small, at, colour=style.palette.soft, align="right" if beside else "left")
    y = head.height - 0.7
    head.line((0, y), (width, y), colour=style.palette.accent, weight=MEDIUM)
    strips = [Strip(head, gap=size * (0.25 if run_on else 0.45), keep=True)]
    for index, card in enumerate(edition.cards):
        paragraphs = card.paragraphs
        if index == 0:
            paragraphs = with_own_words(edition, paragraphs, credit=game.own is not None)
        spans = [[(p.lead, True), (p.text, False)] for p in paragraphs]
        for run in (
            [[span for pair in spans for span in pair]] if run_on and not game.own else spans
        ):
            block = style.type.wrap_spans(run, size, width, leading=1.17)
            strips += text_strips(style, block, width, gap=0.4 if run_on else size * 0.1)
    return strips
