"""Seats that the computer plays. A bot takes the advice for its own view, as anyone could."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from ..actions import MAX_EVENTS, Actor, play, viewer_for
from ..dice import Dice, fair_faces
from ..errors import Conflict
from ..moves import Move
from ..table import Table
from ..view import View
from .cache import Job, NotSolvedYet, stored
from .coach import advise, has_bots
from .lookup import module_for


def play_bots(table: Table, at: datetime, roll: Callable[[int], Dice] = fair_faces) -> Table:
    """Every move that bots have to make before a person is needed. It never waits for a solve."""
    while (seat := _bot_to_move(table)) is not None:
        move = bot_move(_view(table, seat)).as_json()
        table = play(table, seat, move, at=at, actor=Actor("bot", seat), roll=roll)
    return table


def bot_move(view: View) -> Move:
    try:
        advice = advise(view)
    except (NotSolvedYet, Conflict):
        adviser: Any = module_for("advisers", view.edition.game)
        advice = adviser.rule_of_thumb(view)
    return advice.choices[0].move


def wanted_solve(table: Table) -> Job | None:
    """The solve that this table's bots are doing without, if it could be had."""
    adviser: Any = module_for("advisers", table.edition.game) if table.setup.bots else None
    if table.state.over or not hasattr(adviser, "job"):
        return None
    for seat in table.setup.bots:
        job = adviser.job(_view(table, seat))
        try:
            if job:
                stored(job)
        except NotSolvedYet:
            return job
        except Conflict:
            break
    return None


def _view(table: Table, seat: int) -> View:
    return View(table, viewer_for(table, Actor("bot", seat), seat))


def _bot_to_move(table: Table) -> int | None:
    bots = table.setup.bots
    if not bots or table.state.over or table.version >= MAX_EVENTS:
        return None
    if not has_bots(table.edition.game):
        return None
    return next((seat for seat in table.state.to_move() if seat in bots), None)
