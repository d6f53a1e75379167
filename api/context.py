"""What a route needs besides its arguments: the server's parts, and who is asking."""

from dataclasses import dataclass

from flask import Flask, current_app, request

from ..rules.shelf import Shelf
from .errors import UnknownKey
from .rate_limits import RateLimits
from .settings import Settings
from .storage.database import Database
from .storage.store import Store
from .tables.keys import Caller
from .tables.service import Tables
from .worker import Worker


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    store: Store
    limits: RateLimits
    worker: Worker
    tables: Tables

    @property
    def shelf(self) -> Shelf:
        return self.settings.shelf

    def close(self) -> None:
        self.worker.close()
        self.database.close()


def open_services(settings: Settings) -> Services:
    database = Database(settings.database)
    store, limits, worker = Store(database), RateLimits(settings.rate_limits), Worker()
    tables = Tables(store, settings.shelf, limits, worker)
    return Services(settings, database, store, limits, worker, tables)


def services(app: Flask | None = None) -> Services:
    """Those of the app given, or of the one that is answering this request."""
    return (app or current_app).extensions["gamenight"]


def caller() -> Caller:
    environ = request.environ
    scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    # Another scheme is not for us: a proxy in front may ask for a password of its own.
    is_bearer = scheme.lower() == "bearer"
    if is_bearer and not key:
        raise UnknownKey("The key is missing after the word Bearer.")
    return Caller(key.strip() if is_bearer else None, environ.get("REMOTE_ADDR") or "")
