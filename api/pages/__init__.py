"""The pages that people open, as opposed to the JSON API."""

from flask import Flask

from . import assets, cards, dice, oembed, print_pack, rendering


def register(app: Flask) -> None:
    rendering.install(app)
    app.register_blueprint(assets.blueprint)
    app.register_blueprint(cards.blueprint)
    app.register_blueprint(dice.blueprint)
    app.register_blueprint(oembed.blueprint)
    app.register_blueprint(print_pack.blueprint)
