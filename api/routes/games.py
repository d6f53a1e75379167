"""The games on offer, and dice with no table."""

from apiflask import APIBlueprint
from flask import Response

from ...rules.listing import game_json, matching
from ...rules.notation import roll_notation
from ..context import services
from ..json_bodies import json_answer
from . import answers, models

blueprint = APIBlueprint("games", __name__, tag="Games and dice")


@blueprint.get("/games")
@blueprint.input(models.GamesQuery, location="query", arg_name="query")
@blueprint.output(list[answers.Game])  # pyright: ignore[reportArgumentType]
def list_games(query: models.GamesQuery) -> Response:
    """List the games"""
    editions = matching(services().shelf.editions(), query.players, query.dice, query.minutes)
    return json_answer([game_json(edition) for edition in editions])


@blueprint.get("/games/<game>")
@blueprint.output(answers.Game)
def get_game(game: str) -> Response:
    """Get one game, with its options

    It is named by id, name or alias. `score-pad`, a pad for any game, is here but not in the list.
    """
    return json_answer(game_json(services().shelf.edition(game)))


@blueprint.post("/rolls")
@blueprint.input(models.NewRoll, arg_name="body")
@blueprint.output(answers.Roll)
def roll_dice(body: models.NewRoll) -> Response:
    """Roll dice

    Up to 1,000 dice of up to 1,000 sides.
    """
    return json_answer(roll_notation(body.dice))
