"""What a hint is made of, and ranking a seat's legal moves into one."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

from ..moves import Json, Move
from ..view import View

# Values that agree this far are a tie, whatever order their sums were added in.
DIGITS = 9


class Goal(Struct, frozen=True):
    """What the values measure. `words` completes "It aims for …", and `outcome` "40% to …"."""

    words: str
    unit: Literal["points", "chance", "rolls", "rating"]
    exact: bool = True
    lowest_best: bool = False
    outcome: str = ""

    def shown(self, value: float) -> str:
        if self.unit == "chance":
            return percent(value)
        return f"{value:,.1f}" if self.unit == "rating" else f"{value:,.1f} {self.unit}"


class Choice(Struct, frozen=True):
    move: Move
    label: str
    value: float


class Advice(Struct, frozen=True):
    """The choices are best first. There are none if the seat has nothing to do."""

    choices: tuple[Choice, ...]
    goal: Goal
    sentence: str

    def as_json(self) -> Json:
        goal = self.goal
        return {
            "choices": [
                {
                    "move": choice.move.as_json(),
                    "label": choice.label,
                    "value": choice.value,
                    "shown": goal.shown(choice.value),
                }
                for choice in self.choices
            ],
            "goal": goal.words,
            "unit": goal.unit,
            "lowest_best": goal.lowest_best,
            "exact": goal.exact,
            "sentence": self.sentence,
        }


def rank(
    view: View,
    goal: Goal,
    value: Callable[[Move], float],
    *,
    prefer: Callable[[Move], float] = lambda move: 0,
    explain: Callable[[tuple[Choice, ...]], str] | None = None,
) -> Advice:
    """Advice over the referee's own list of legal moves. The highest `prefer` breaks a tie."""
    choices = [
        Choice(offer.move, offer.label, value(offer.move))
        for offer in view.offers()
        if offer.move is not None
    ]
    return advice_from(choices, goal, prefer=prefer, explain=explain)


def advice_from(
    choices: Iterable[Choice],
    goal: Goal,
    *,
    prefer: Callable[[Move], float] = lambda move: 0,
    explain: Callable[[tuple[Choice, ...]], str] | None = None,
) -> Advice:
    sign = 1 if goal.lowest_best else -1
    rounded = (Choice(c.move, c.label, round(float(c.value), DIGITS)) for c in choices)
    ranked = tuple(sorted(rounded, key=lambda c: (sign * c.value, -prefer(c.move))))
    sentence = explain(ranked) if explain else compare(ranked, goal)
    return Advice(
        ranked, goal, sentence if goal.exact else f"By rule of thumb, {lowered(sentence)}"
    )


def compare(choices: tuple[Choice, ...], goal: Goal) -> str:
    """The best choice, set against the first that is really worse."""
    best = choices[0]
    return against(best, next((c for c in choices if c.value != best.value), None), goal)


def against(best: Choice, other: Choice | None, goal: Goal) -> str:
    label, shown = best.label.rstrip("!"), goal.shown(best.value)
    if goal.unit == "rating":
        return f"{label}."
    if goal.unit == "chance":
        verdict = f"{shown} to {goal.outcome}"
        if other and goal.shown(other.value) != shown:
            verdict += f", against {goal.shown(other.value)} if you {lowered(other.label)}"
    elif other:
        gap = amount(abs(best.value - other.value), goal.unit)
        verdict = f"{gap} better than if you {lowered(other.label)}"
    else:
        verdict = f"{shown} expected"
    return f"{label}: {verdict}."


def amount(gap: float, unit: str = "points") -> str:
    """
    >>> amount(3.24), amount(0.031), amount(0.0004)
    ('3.2 points', '0.03 points', 'a hair')
    """
    return "a hair" if gap < 0.005 else f"{gap:,.{2 if gap < 0.095 else 1}f} {unit}"


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain reads 0% or 100%.

    >>> percent(0.4407), percent(0.9999), percent(1), percent(0.0001, 1)
    ('44%', '>99%', '100%', '<0.1%')
    """
    least, chance = 10.0**-decimals, round(chance, 12)
    if 0 < 100 * chance < least / 2:
        return f"<{least:.{decimals}f}%"
    if 0 < 100 - 100 * chance <= least / 2:
        return f">{100 - least:.{decimals}f}%"
    return f"{abs(100 * chance):.{decimals}f}%"


def lowered(label: str) -> str:
    return label[:1].lower() + label[1:]
