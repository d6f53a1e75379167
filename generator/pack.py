"""From an order to a finished PDF."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ..rules.errors import BadInput
from ..rules.names import listed
from .document import Document, Page
from .kit import TITLES, Kit
from .order import PARTS, PackOrder
from .style import HIGH_CONTRAST

Progress = Callable[[int, int], None]  # steps done, and steps in all


class Pack(NamedTuple):
    pdf: bytes
    pages: int
    warnings: tuple[str, ...] = ()


def make_pack(order: PackOrder, progress: Progress | None = None) -> Pack:
    """
    >>> from gamenight.rules.shelf import Shelf
    >>> make_pack(PackOrder(editions=tuple(Shelf().editions(["farkle"])))).pages
    3
    """
    document = Document(order.title, order.font)
    style = document.style._replace(colour=order.colour)
    if order.large_print:
        style = style._replace(large=True, palette=HIGH_CONTRAST)
    if order.backs == "duplex":
        document.print_both_sides(order.flip)
    by_game = {"cards", "strategy", "sheets", "handout"}.intersection(order.only)
    steps, done = order.groups * len(order.games()) * len(by_game) + 1, count(1)

    def advance() -> None:
        if progress:
            progress(next(done), steps)

    pages: list[Page] = []
    printed: set[str] = set()
    for number, names in enumerate(order.kits(), 1):
        label = f"Table {number}" if order.groups > 1 else ""
        kit = Kit(style, order, names, label, len(pages) + 1, advance)
        pages += kit.pages()
        printed.update(kit.parts)
    lacking = [TITLES[part].lower() for part in TITLES if part in set(order.only) - printed]
    if not pages:
        raise BadInput(f"There is nothing to print: these games have no {listed(lacking, 'or')}.")
    pdf = document.finish(pages)
    if progress:
        progress(steps, steps)
    warnings = [*document.fonts.warnings(), *_without_effect(order)]
    if lacking and tuple(order.only) != PARTS[:4]:
        warnings.append(f"These games have no {listed(lacking, 'or')}.")
    return Pack(pdf, len(pages), tuple(warnings))


def _without_effect(order: PackOrder) -> list[str]:
    warnings = []
    if order.large_print and order.card_size != "poker":
        warnings.append("Large-print cards have a size of their own, so --card-size is not used.")
    if order.backs != "duplex" and (any(order.offset) or order.flip != "long"):
        warnings.append("--flip and --offset are used only with --backs duplex.")
    return warnings
