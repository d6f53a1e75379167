"""Requests at each limit and far over it, to a server whose memory and time are capped."""

import json

import psutil
import pytest

from support.hosted_pad import Pad
from support.server import Server

MB = 2**20


@pytest.fixture(scope="module")
def server():
    with Server("--no-rate-limits") as running:
        if not hasattr(psutil, "RLIMIT_DATA"):
            pytest.skip("Only Linux can cap a running process.")
        process = psutil.Process(running.process.pid)  # its worker inherits the caps
        process.rlimit(psutil.RLIMIT_DATA, (400 * MB, 400 * MB))
        process.rlimit(psutil.RLIMIT_CPU, (30, 30))
        yield running
        assert "Traceback" not in running.log


def table(**fields):
    return {"game": "farkle", "players": ["Ann", "Bo"], **fields}


def nested(depth):
    return b'{"game": "farkle", "options": ' + b"[" * depth + b"]" * depth + b"}"


@pytest.mark.parametrize(
    ("path", "most", "far_over"),
    [
        ("/rolls", {"dice": "1000d1000"}, {"dice": f"{10**18}d6"}),
        ("/rolls", {"dice": "d1000"}, {"dice": "d" + "9" * 60_000}),
        ("/tables", table(players=["a" * 40, "b"]), table(players=["a" * 60_000, "b"])),
        ("/tables", table(players=["a"] * 20), table(players=["a"] * 12_000)),
        ("/tables", table(note="a" * 200), table(note="a" * 60_000)),
        ("/tables", table(options={"target": 10**6}), table(options={"target": 10**400})),
        ("/tables", table(), nested(30_000)),
        ("/packs", {"only": ["sheets"], "copies": 30}, {"copies": 50, "groups": 30}),
        ("/packs", {"games": ["farkle"], "players": 200}, {"players": 10**12}),
    ],
    ids=["dice", "sides", "name", "players", "note", "option", "depth", "pages", "pack players"],
)
def test_the_most_is_taken_and_far_more_is_refused(server, path, most, far_over):
    refusal = server.api("POST", path, far_over)
    assert (refusal.status, refusal.json["error"]["code"]) == (400, "bad_request")
    assert len(refusal.json["error"]["message"]) < 300
    assert server.api("POST", path, most).status in (200, 201)


def test_a_body_far_over_64_kb_is_not_kept(server):
    pad = Pad(server)
    body = json.dumps({"seat": 0, "move": {"type": "write", "score": 1}}).encode()
    path, far_over = f"{pad.path}/moves", {"Content-Length": str(10**12)}
    assert server.api("POST", path, body, key=pad.key, headers=far_over).status == 413
    assert server.api("POST", path, body.ljust(64 * 1024), key=pad.key).status == 200
    assert pad.standing() == (1, 1)
