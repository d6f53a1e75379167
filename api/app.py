"""The Flask application: a plain WSGI app that any server can run."""

from apiflask import APIFlask

from . import error_answers, pages, routes
from .context import open_services
from .headers import add_headers
from .json_bodies import MAX_BODY, JsonRequest, refuse_large_body
from .settings import Settings, settings_from_environment


def create_app(settings: Settings | None = None) -> APIFlask:
    """Opens and migrates the database, or raises BadInput. `services(app).close()` closes it."""
    app = APIFlask(
        __name__,
        title="gamenight",
        version="1",
        spec_path=None,
        docs_path=None,
        json_errors=False,
        static_folder=None,  # pyright: ignore[reportArgumentType]
    )
    app.request_class = JsonRequest
    # One more, since Werkzeug cuts a chunked body off at this length without a word.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    app.before_request(refuse_large_body)
    app.after_request(add_headers)
    error_answers.install(app)
    routes.register(app)
    pages.register(app)
    app.extensions["gamenight"] = open_services(settings or settings_from_environment())
    return app
