"""When a turn in a race stops being about points, and becomes about one number."""

from ..turns import Race
from .advice import Goal


def points_needed(state: Race, in_hand: int) -> int | None:
    """What this turn must score, if the game hangs on it: either a rival is home and this is the
    last chance, or `in_hand`, the most that can be taken now, wins outright. A tie shares the win.
    """
    rivals = [seat for seat in state.playing() if seat != state.turn]
    best = max((state.scores[seat] for seat in rivals), default=0)
    needed = max(1, max(state.target, best) - state.scores[state.turn])
    if in_hand < needed:
        return needed if best >= state.target else None
    would_end = state.end_turn(needed).over
    return needed if would_end else None


def goal_of_reaching(needed: int, exact: bool = True) -> Goal:
    words = f"the {needed:,} that you need from this turn to finish on top"
    if not exact:
        return Goal(words, "rating", exact=False)
    return Goal(f"the best chance of {words}", "chance", outcome=f"make the {needed:,} you need")
