"""Calling the JSON API of an app in this process, as a script would."""

from gamenight.api.app import create_app
from gamenight.api.context import services
from gamenight.api.settings import Settings

from .playing import NAMES


class Api:
    def __init__(self, database, *, rate_limits=False, **settings):
        self.database = database
        self.app = create_app(Settings(database=database, rate_limits=rate_limits, **settings))
        self.services = services(self.app)

    def request(self, method, path, body=None, *, key=None, address="192.0.2.1", **details):
        headers = details.pop("headers", {}) | ({"Authorization": f"Bearer {key}"} if key else {})
        details |= {} if body is None else {"json": body}
        return self.app.test_client().open(
            path, method=method, headers=headers, environ_base={"REMOTE_ADDR": address}, **details
        )

    def ask(self, method, path, body=None, **details):
        return self.request(method, f"/api/v1{path}", body, **details)

    def table(self, game="farkle", players=2, **fields):
        names = list(NAMES[:players]) if isinstance(players, int) else players
        made = ok(self.ask("POST", "/tables", {"game": game, "players": names, **fields}), 201)
        return ApiTable(self, made["code"], made["host_key"])


class ApiTable:
    """Asks with the host's key, unless given another or None."""

    def __init__(self, api, code, host_key):
        self.api, self.code, self.host_key = api, code, host_key

    def on(self, api):
        return ApiTable(api, self.code, self.host_key)

    def ask(self, method, path="", body=None, **details):
        details.setdefault("key", self.host_key)
        return self.api.ask(method, f"/tables/{self.code}{path}", body, **details)

    def view(self, seat=None, **details):
        return ok(self.ask("GET", "" if seat is None else f"?seat={seat}", **details))

    def send(self, seat, kind, *, key=..., version=None, id=None, **fields):
        body = {"seat": seat, "move": {"type": kind, **fields}, "version": version, "id": id}
        body = {name: value for name, value in body.items() if value is not None}
        return self.ask("POST", "/moves", body, key=self.host_key if key is ... else key)

    def move(self, seat, kind, **fields):
        return ok(self.send(seat, kind, **fields))

    def claim(self, seat):
        return ok(self.ask("POST", f"/seats/{seat}", key=None))["key"]

    def history(self):
        return ok(self.ask("GET", "/moves"))["events"]

    def follow(self, game, **fields):
        """End this game if need be, and give the next."""
        if not self.view()["over"]:
            ok(self.ask("POST", "/finish"))
        made = ok(self.ask("POST", "/next", {"game": game, **fields}), 201)
        return ApiTable(self.api, made["code"], self.host_key)

    def column(self, field):
        return [player[field] for player in self.view()["players"]]


def ok(answer, status=200):
    assert answer.status_code == status, answer.text
    return answer.json


def refused(answer, status, code):
    """Check the shape of a refusal, and give its sentence."""
    error = ok(answer, status)["error"]
    assert error["code"] == code, error
    assert error["message"].endswith((".", "?", "…")), error
    return error["message"]
