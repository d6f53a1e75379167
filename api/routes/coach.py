"""Hints during a game, and a review after it."""

from apiflask import APIBlueprint
from flask import Response

from ..context import caller, services
from ..json_bodies import json_answer
from ..tables.coaching import advice_for, review_for
from . import answers, models
from .openapi import KEY, KEY_IF_ANY

blueprint = APIBlueprint("coach", __name__, tag="Coach")


@blueprint.get("/tables/<code>/advice")
@blueprint.input(models.AdviceQuery, location="query", arg_name="query")
@blueprint.output(answers.Advice)
@blueprint.doc(security=KEY)
def get_advice(code: str, query: models.AdviceQuery) -> Response:
    """Get advice

    The seat's choices, best first, from what it may see. 403 if hints are off. While a solve that
    is not yet cached runs, 503 with the code `solving`, its `progress` and `Retry-After`.
    """
    visit = services().tables.visit(code, caller(), query.seat)
    return json_answer(advice_for(visit, services().worker))


@blueprint.get("/tables/<code>/review")
@blueprint.output(answers.Review)
@blueprint.doc(security=KEY_IF_ANY)
def get_review(code: str) -> Response:
    """Review a finished game

    For Yahtzee: how much of each score was luck, and what the player's choices cost. It may wait
    for a solve, as advice does.
    """
    return json_answer(review_for(services().tables.visit(code, caller()), services().worker))
