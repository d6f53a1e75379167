"""Starting, watching and ending tables, and going on to the next game."""

from apiflask import APIBlueprint
from flask import Response, request

from ..context import caller, services
from ..json_bodies import json_answer
from . import answers, models
from .openapi import EVENT_STREAM, KEY, KEY_IF_ANY, NOT_MODIFIED
from .views import unless_unchanged, view_answer

blueprint = APIBlueprint("tables", __name__, tag="Tables")


@blueprint.post("/tables")
@blueprint.input(models.NewTable, arg_name="body")
@blueprint.output(answers.CreatedTable, 201)
def create_table(body: models.NewTable) -> Response:
    """Start a table

    The answer is the only place where the host's key appears. That key moves for every seat that
    nobody has claimed.
    """
    visit, key = services().tables.create(
        caller(),
        body.game,
        body.players,
        body.options,
        rolling=body.rolling,
        bots=body.bots,
        hints=body.hints,
        note=body.note,
    )
    return view_answer(visit, 201, host_key=key)


@blueprint.get("/tables/<code>")
@blueprint.input(models.FromSeat, location="query", arg_name="query")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY_IF_ANY, responses=NOT_MODIFIED)
def get_table(code: str, query: models.FromSeat) -> Response:
    """Look at a table

    The public view, or a seat's with its dice and legal moves. Send the `ETag` back as
    `If-None-Match` to get 304 until something changes.
    """
    visit = services().tables.visit(code, caller(), query.seat)
    return unless_unchanged(visit, lambda: view_answer(visit))


@blueprint.patch("/tables/<code>")
@blueprint.input(models.TableSettings, arg_name="body")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def change_table(code: str, body: models.TableSettings) -> Response:
    """Lock the seats, or turn hints on or off

    For the host.
    """
    return view_answer(services().tables.change_settings(code, caller(), body.locked, body.hints))


@blueprint.delete("/tables/<code>")
@blueprint.output({}, 204)
@blueprint.doc(security=KEY)
def delete_table(code: str) -> Response:
    """Remove a table for good

    For the host. The night's other games stay.
    """
    services().tables.remove(code, caller())
    return Response(status=204)


@blueprint.get("/tables/<code>/events")
@blueprint.doc(security=KEY_IF_ANY, responses=EVENT_STREAM)
def watch_table(code: str) -> Response:
    """Hear of changes

    Server-sent events, each `{"version": N}`: the current version, then every change, and the
    version again every 15 seconds. Where a stream cannot be held open it ends after the first
    event, and an `EventSource` asks again by itself.
    """
    visit = services().tables.visit(code, caller())
    # `gamenight serve` finds this, and keeps the answer open.
    request.environ["gamenight.watch"] = (visit.code, visit.table.version)
    event = f'retry: 2000\ndata: {{"version": {visit.table.version}}}\n\n'
    return Response(event, mimetype="text/event-stream")


@blueprint.post("/tables/<code>/finish")
@blueprint.input(models.Nothing, arg_name="body")
@blueprint.output(answers.View)
@blueprint.doc(security=KEY)
def finish_game(code: str, body: models.Nothing) -> Response:
    """End the game now

    For the host. The best standing wins.
    """
    return view_answer(services().tables.finish(code, caller()))


@blueprint.post("/tables/<code>/next")
@blueprint.input(models.NextGame, arg_name="body")
@blueprint.output(answers.View, 201)
@blueprint.doc(security=KEY)
def start_next_game(code: str, body: models.NextGame) -> Response:
    """Start the next game

    For the host, once this game is over. Every key works at the new table, whose code becomes
    this view's `next`. Whoever has no seat there watches, and stays in the night.
    """
    tables = services().tables
    visit = tables.start_next(code, caller(), body.game, body.options, body.seats, body.note)
    return view_answer(visit, 201)


@blueprint.get("/tables/<code>/night")
@blueprint.output(answers.Night)
@blueprint.doc(security=KEY_IF_ANY)
def get_night(code: str) -> Response:
    """Get the night's standings

    The games linked by `next`, before and after this one, and each player's wins over them.
    """
    tables = services().tables
    return json_answer(tables.night(tables.visit(code, caller())))
