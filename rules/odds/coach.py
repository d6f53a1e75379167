"""Advice for any game. Importing this loads no solver, and no numpy.

A game's file in advisers/ provides `advise(view)` for a seat that is to move. It may add:

- `job(view)`, the heavy solve that its advice needs, if any, and `rule_of_thumb(view)` for until
  that is done;
- `BOTS = False`, if the game has no turns for a bot to take.
"""

from ..errors import BadInput, NotFound
from ..game import Game
from ..view import View
from .advice import Advice, Goal
from .cache import Job, NotSolvedYet, progress, solve
from .lookup import module_for

__all__ = ["Advice", "Job", "NotSolvedYet", "advise", "has_advice", "has_bots", "progress", "solve"]

NO_GOAL = Goal("nothing, until it is your move", "rating", exact=False)


def has_advice(game: Game) -> bool:
    return module_for("advisers", game) is not None


def has_bots(game: Game) -> bool:
    return has_advice(game) and getattr(module_for("advisers", game), "BOTS", True)


def advise(view: View) -> Advice:
    """The moves of the view's seat, best first. Raises NotSolvedYet rather than take long.

    >>> from gamenight.rules.referee import Viewer
    >>> from gamenight.rules.table import new_table
    >>> advise(View(new_table("shut-the-box", ["Ann"]), Viewer(0))).sentence
    'Roll 2 dice: 11.0 points expected.'
    """
    game = view.edition.game
    adviser = module_for("advisers", game)
    if adviser is None:
        raise NotFound(f"{game.name} has no hints.")
    if view.seat is None:
        raise BadInput("Advice is for one seat: say which.")
    if view.seat not in view.to_move():
        why = "The game is over." if view.state.over else "It is not your move."
        return Advice((), NO_GOAL, why)
    return adviser.advise(view)
