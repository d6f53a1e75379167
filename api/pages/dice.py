"""The Dice screen and the score pad. Both run wholly in the browser, with no table."""

from flask import Blueprint, Response

from .rendering import page

blueprint = Blueprint("dice", __name__)


@blueprint.get("/dice")
def dice() -> Response:
    return page("roller.html", {})


@blueprint.get("/pad")
def pad() -> Response:
    return page("pad.html", {})
