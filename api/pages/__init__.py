"""The pages that people open, as opposed to the JSON API."""

from flask import Flask

from . import assets, rendering


def register(app: Flask) -> None:
    rendering.install(app)
    app.register_blueprint(assets.blueprint)
