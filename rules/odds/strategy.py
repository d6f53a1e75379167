"""What the solvers have to say about a game as a whole: its figures and its strategy cards.

Both wait for any solve that they need, so a server calls them only in its worker process.
"""

from msgspec import Struct

from ..catalog import built_in
from ..edition import Edition
from ..errors import NotFound
from ..game import Chart, ChartRow
from .lookup import module_for


class Figure(Struct, frozen=True):
    """A number, or with `names` a row of them. `key` is its name in JSON."""

    key: str
    label: str
    value: float | tuple[float, ...]
    names: tuple[str, ...] = ()
    is_chance: bool = False


class StrategyCard(Struct, frozen=True, kw_only=True):
    """Small enough for a poker card. The paragraphs come first, and the game's name is apart."""

    title: str
    paragraphs: tuple[str, ...] = ()
    charts: tuple[Chart, ...] = ()


def strategy_cards(edition: Edition) -> tuple[StrategyCard, ...]:
    cards = getattr(module_for("charts", edition.game), "cards", None)
    return cards(edition) if cards else ()


def figures(edition: Edition) -> tuple[Figure, ...]:
    charts = module_for("charts", edition.game)
    if charts is None:
        known = ", ".join(game.id for game in built_in() if module_for("charts", game))
        raise NotFound(f"{edition.game.name} has no exact odds. These games do: {known}.")
    return charts.figures(edition)


def chart(
    headings: tuple[str, ...], rows: list[tuple[str, ...]], title: str = "", caption: str = ""
) -> Chart:
    cells = tuple(ChartRow(cells=row) for row in rows)
    return Chart(title=title, headings=headings, rows=cells, caption=caption)
