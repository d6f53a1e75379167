"""A table's event stream, read as a browser reads it."""

import json

from .server import connect


class Stream:
    def __init__(self, port, code, *, prefix="", headers=None, tls=None):
        self.connection = connect(port, tls=tls)
        path = f"{prefix}/api/v1/tables/{code}/events"
        self.connection.request("GET", path, headers=headers or {})
        self.response = self.connection.getresponse()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.response.close()
        self.connection.close()

    def next(self):
        """The next event's version, or None when the stream ends."""
        for line in self.response:
            if line.startswith(b"data:"):
                event = json.loads(line.removeprefix(b"data:"))
                assert list(event) == ["version"]
                return event["version"]
        return None

    def after(self, version):
        """Like `next`, but skips a heartbeat that repeats this version."""
        first = self.next()
        return self.next() if first == version else first
