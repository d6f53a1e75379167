"""Making moves, taking them back, and correcting them."""

from apiflask import APIBlueprint
from flask import Response

from ..context import caller, services
from ..json_bodies import json_answer
from . import answers, models
from .openapi import KEY, KEY_IF_ANY, NOT_MODIFIED
from .views import unless_unchanged, view_answer

blueprint = APIBlueprint("moves", __name__, tag="Moves")


@blueprint.post("/tables/<code>/moves")
@blueprint.input(models.NewMove, arg_name="body")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def make_move(code: str, body: models.NewMove) -> Response:
    """Make a move

    It is on disk before it is answered. The answer is that seat's view, after any bots have moved.
    """
    tables = services().tables
    return view_answer(tables.move(code, caller(), body.seat, body.move, body.version, body.id))


@blueprint.get("/tables/<code>/moves")
@blueprint.input(models.HistoryQuery, location="query", arg_name="query")
@blueprint.output(answers.History)
@blueprint.doc(security=KEY_IF_ANY, responses=NOT_MODIFIED)
def get_history(code: str, query: models.HistoryQuery) -> Response:
    """Get the history

    Every change, oldest first, less the secret dice that this viewer may not see.
    """
    visit = services().tables.visit(code, caller(), query.seat)
    return unless_unchanged(visit, lambda: json_answer({"events": visit.view.history(query.after)}))


@blueprint.put("/tables/<code>/moves/<int:version>")
@blueprint.input(models.Correction, arg_name="body")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def correct_move(code: str, version: int, body: models.Correction) -> Response:
    """Correct a pad entry

    Even after the end. A player can correct their own last move, and the host any. A 409 names the
    later move that would no longer stand.
    """
    return view_answer(services().tables.correct(code, caller(), version, body.move, body.id))


@blueprint.post("/tables/<code>/undo")
@blueprint.input(models.Undo, arg_name="body")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def undo_move(code: str, body: models.Undo) -> Response:
    """Take back the last move

    A player can take back their own unless it rolled virtual dice, and the host any. Bots' moves
    since go with it. A move that showed secret dice stays.
    """
    return view_answer(services().tables.undo(code, caller(), body.version, body.id))
