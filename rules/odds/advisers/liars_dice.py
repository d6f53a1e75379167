"""Liar's Dice: the exact chance of being right. It reads nothing into the others' bids."""

from ...dice import FACES
from ...games.liars_dice import Bid, LiarsDice
from ...moves import Move
from ...view import View
from ..advice import Advice, Choice, Goal, lowered, percent, rank
from ..solvers.liars_dice import chances

GOAL = Goal("the best chance of being right, counting unseen dice as random", "chance")


def advise(view: View) -> Advice:
    state = view.state
    assert isinstance(state, LiarsDice)
    if state.yet_to_roll():
        return rank(
            view, GOAL, lambda move: 1, explain=lambda _: "Roll, and keep your dice hidden."
        )
    seen = state.dice_of(view.seat)
    unseen = state.dice_in_play() - len(seen)
    met = {face: chances(face, seen, unseen, state.wild_ones) for face in FACES}

    def value(move: Move) -> float:
        if isinstance(move, Bid):
            return met[move.face][move.quantity]
        assert state.bid
        return 1 - met[state.bid.face][state.bid.quantity]

    def explain(choices: tuple[Choice, ...]) -> str:
        best = choices[0]
        is_bid = isinstance(best.move, Bid)
        other = next((c for c in choices if isinstance(c.move, Bid) != is_bid), None)
        sentence = f"{best.label}: {percent(best.value)} to be right"
        if other:
            sentence += f", against {percent(other.value)} if you {lowered(other.label)}"
        return f"{sentence}." if seen else f"{sentence}. You are playing this round blind."

    # Of two bids that are as safe, the higher leaves the next player less room.
    def prefer(move: Move) -> float:
        return 10 * move.quantity + move.face if isinstance(move, Bid) else 0

    return rank(view, GOAL, value, prefer=prefer, explain=explain)
