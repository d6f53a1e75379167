"""Seats and their keys."""

from apiflask import APIBlueprint
from flask import Response

from ..context import caller, services
from ..json_bodies import json_answer
from ..tables.changes import no_key
from . import answers, models
from .openapi import KEY, KEY_IF_ANY
from .views import view_answer

blueprint = APIBlueprint("seats", __name__, tag="Seats")


@blueprint.get("/tables/<code>/me")
@blueprint.output(answers.Holder)
@blueprint.doc(security=KEY)
def get_own_seats(code: str) -> Response:
    """Find out what a key holds

    Seats can change places from one game to the next, so ask again at each table.
    """
    asking = caller()
    visit = services().tables.visit(code, asking)
    if asking.key is None:
        raise no_key()
    role = "watcher" if visit.actor.role == "guest" else visit.actor.role
    return json_answer({"role": role, "seats": visit.held_seats})


@blueprint.post("/tables/<code>/seats")
@blueprint.input(models.Player, arg_name="body")
@blueprint.output(answers.View, 201)
@blueprint.doc(security=KEY_IF_ANY)
def join_table(code: str, body: models.Player) -> Response:
    """Add a latecomer

    The view's `seat` is the new one, which is the host's until it is claimed. A watcher who joins
    keeps their key. At a locked table only the host can do this.
    """
    return view_answer(services().tables.join(code, caller(), body.name), 201)


@blueprint.post("/tables/<code>/seats/<int:seat>")
@blueprint.input(models.Nothing, arg_name="body")
@blueprint.output(answers.Key)
@blueprint.doc(security=KEY_IF_ANY)
def claim_seat(code: str, seat: int, body: models.Nothing) -> Response:
    """Claim a free seat

    The answer is the only place where the seat's key appears. At a locked table only the host can
    do this.
    """
    return json_answer({"key": services().tables.claim(code, caller(), seat), "seat": seat})


@blueprint.patch("/tables/<code>/seats/<int:seat>")
@blueprint.input(models.Player, arg_name="body")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def rename_player(code: str, seat: int, body: models.Player) -> Response:
    """Rename a player

    With that seat's key or the host's.
    """
    return view_answer(services().tables.rename(code, caller(), seat, body.name))


@blueprint.delete("/tables/<code>/seats/<int:seat>")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def free_seat(code: str, seat: int) -> Response:
    """Free a seat and revoke its key

    With that key or the host's. Whoever has the seat next cannot see the secret dice it holds.
    """
    return view_answer(services().tables.free(code, caller(), seat))
