"""Yahtzee: what best play averages, how to open, and where a zero hurts least."""

from ...dice import Dice, drawn
from ...edition import Edition
from ...games.yahtzee import BOXES, Score, box_name, possible_scores, start
from ...moves import Roll
from ..advisers.yahtzee import Position, job_for
from ..cache import solved
from ..solvers.throws import faces_at
from ..strategy import Figure, StrategyCard, chart

# First rolls that people get wrong, or argue about.
OPENINGS = (
    (1, 1, 1, 6, 6),
    (2, 2, 5, 5, 5),
    (1, 1, 3, 5, 6),
    (2, 2, 4, 4, 6),
    (3, 3, 4, 5, 6),
    (1, 2, 3, 4, 4),
    (2, 3, 4, 4, 5),
    (1, 3, 4, 5, 5),
    (1, 2, 3, 5, 6),
    (1, 2, 4, 5, 6),
)


def _position(solution: bytes, edition: Edition, card: dict[str, int], dice: Dice = ()) -> Position:
    state = start(1, edition.options).but(cards=(card,), dice=dice, rolls_made=1 if dice else 0)
    return Position(solution, state, 0)


def figures(edition: Edition) -> tuple[Figure, ...]:
    expected = _position(solved(job_for(edition.options)), edition, {}).outlook.before_rolling
    return (Figure("expected_score", "Expected score of a game", expected),)


def cards(edition: Edition) -> tuple[StrategyCard, ...]:
    solution = solved(job_for(edition.options))
    expected = _position(solution, edition, {}).outlook.before_rolling
    keeps = []
    for dice in OPENINGS:
        position = _position(solution, edition, {}, dice)
        best = max(position.moves(), key=position.value)
        assert isinstance(best, Score | Roll)
        keep = box_name(best.box) if isinstance(best, Score) else drawn(faces_at(dice, best.hold))
        keeps.append((drawn(dice), keep or "Nothing", f"{position.value(best):.0f}"))
    costs = sorted(
        (expected - _position(solution, edition, {box: 0}).outlook.before_rolling, box)
        for box in BOXES
        if 0 in possible_scores(box)
    )
    cells = [(_short(box), f"{cost:.0f}") for cost, box in costs]
    halves = zip(cells[:6], cells[6:], strict=True)
    return (
        StrategyCard(
            title="Opening keeps",
            paragraphs=(f"Best play averages {expected:.0f} points. On the game's first roll:",),
            charts=(chart(("You roll", "Keep", "Expect"), keeps),),
        ),
        StrategyCard(
            title="Where to take a zero",
            paragraphs=(
                "When nothing fits, give up a cheap box. This is what a 0 in each box of an "
                "empty card takes off your expected score.",
            ),
            charts=(chart(("Box", "Costs", "Box", "Costs"), [one + two for one, two in halves]),),
        ),
    )


def _short(box: str) -> str:
    return box_name(box).replace(" of a kind", " alike").replace(" straight", " str.")
