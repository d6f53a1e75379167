"""A game to keep: as JSON, as a spreadsheet, or as its score sheet."""

from apiflask import APIBlueprint
from flask import Response

from ...rules.sheet import Sheet
from ..context import caller, services
from ..json_bodies import json_answer
from ..tables.export import export_csv, export_json
from ..tables.visit import Visit
from . import answers, models
from .openapi import KEY_IF_ANY, other_media

blueprint = APIBlueprint("records", __name__, tag="Records")


@blueprint.get("/tables/<code>/export.json")
@blueprint.input(models.FromSeat, location="query", arg_name="query")
@blueprint.output(answers.Export)
@blueprint.doc(security=KEY_IF_ANY)
def export_as_json(code: str, query: models.FromSeat) -> Response:
    """Export the game as JSON

    Filtered as a view is until the game is over. Then it holds every die, and `gamenight import`
    can bring it into another server.
    """
    visit = _visit(code, query.seat)
    return _as_file(json_answer(export_json(visit)), visit, "json")


@blueprint.get("/tables/<code>/export.csv")
@blueprint.input(models.FromSeat, location="query", arg_name="query")
@blueprint.doc(security=KEY_IF_ANY, responses=other_media("text/csv"))
def export_as_csv(code: str, query: models.FromSeat) -> Response:
    """Export the game as CSV

    A row for each event, with the scores after it, and a last row with the result.
    """
    visit = _visit(code, query.seat)
    return _as_file(Response(export_csv(visit), mimetype="text/csv"), visit, "csv")


@blueprint.get("/tables/<code>/sheet.pdf")
@blueprint.input(models.SheetQuery, location="query", arg_name="query")
@blueprint.doc(security=KEY_IF_ANY, responses=other_media("application/pdf"))
def get_sheet(code: str, query: models.SheetQuery) -> Response:
    """Get the score sheet, filled in"""
    visit = _visit(code, query.seat)
    view, log = visit.view, visit.table.log
    subtitle = f"{view.prompt()} · {log.event.at.day} {log.event.at:%B %Y}" if log else ""
    pdf = services().worker.run(_draw_sheet, view.sheet(), query.paper, subtitle)
    return _as_file(Response(pdf, mimetype="application/pdf"), visit, "pdf", "inline")


def _visit(code: str, seat: int | None) -> Visit:
    asking = caller()
    visit = services().tables.visit(code, asking, seat)
    services().limits.spend("documents", asking.address)
    return visit


def _draw_sheet(sheet: Sheet, paper: str, subtitle: str) -> bytes:
    from ...generator.single import sheet_pdf

    return sheet_pdf(sheet, paper=paper, subtitle=subtitle)


def _as_file(response: Response, visit: Visit, suffix: str, how: str = "attachment") -> Response:
    game = visit.table.setup.game
    name = f"{game if game.isascii() else 'game'}-{visit.code}.{suffix}"
    response.headers.set("Content-Disposition", how, filename=name)
    return response
