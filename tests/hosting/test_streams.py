"""Live updates, and their cap."""

import socket
import struct
from contextlib import ExitStack

from support.command import GAMENIGHT
from support.hosted_pad import Pad
from support.processes import wait_until
from support.server import Server
from support.streams import Stream


def with_open_files(soft, hard):
    return ["sh", "-c", f'ulimit -Sn {soft} && ulimit -Hn {hard} && exec "$@"', "sh", *GAMENIGHT]


def test_a_stream_gives_the_current_version_then_each_change_and_ends_with_its_table(server):
    pad, other = Pad(server), Pad(server)
    pad.write()
    as_typed = f"{pad.code[:4]}-{pad.code[4:]}".lower()
    with Stream(server.port, as_typed, headers={"Origin": "https://blog.example"}) as stream:
        assert stream.response.headers.get_content_type() == "text/event-stream"
        assert stream.response.headers["Access-Control-Allow-Origin"] == "*"
        assert stream.next() == 1
        for version in (2, 3, 4):
            other.write()
            pad.write()
            assert stream.after(version - 1) == version
        server.api("DELETE", pad.path, key=pad.key)
        assert stream.after(4) is None


def test_head_and_preflight_are_answered_at_once(server):
    path = f"{Pad(server).path}/events"
    assert server.api("HEAD", path).status == 200
    assert "GET" in server.api("OPTIONS", path).headers["Access-Control-Allow-Methods"]


def test_a_stream_is_no_way_round_the_limit_on_guessing():
    with Server() as server:
        pad = Pad(server)
        answers = [server.api("GET", f"/tables/{n:08}/events") for n in range(61)]
        assert [answer.status for answer in answers] == [404] * 60 + [429]
        assert answers[0].json["error"]["code"] == "not_found"
        assert answers[0].headers["Access-Control-Allow-Origin"] == "*"
        assert int(answers[-1].headers["Retry-After"]) > 0
        assert server.api("GET", pad.path).status == 429


def test_few_open_files_cap_the_streams_and_never_stop_play():
    # Raised from 64 to 200, less 128 of its own: 72 connections, half of them for streams.
    with Server(command=with_open_files(64, 200)) as server, ExitStack() as stack:
        pad = Pad(server)
        held = [stack.enter_context(Stream(server.port, pad.code)) for _ in range(36)]
        with Stream(server.port, pad.code) as one_more:
            assert one_more.response.read() == b'retry: 2000\ndata: {"version": 0}\n\n'

        # More silent connections than it has files: the oldest make room.
        for count in range(300):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            if count % 20 == 0:
                assert server.request("GET", "/healthz").status == 200
        assert pad.write().status == 200
        assert {(stream.next(), stream.after(0)) for stream in held} == {(0, 1)}

        # A phone that is cut off gives its place to the next.
        held[0].connection.sock.setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
        )
        held[0].__exit__()
        wait_until(
            lambda: stack.enter_context(Stream(server.port, pad.code)).response.chunked, "it"
        )
        assert "Traceback" not in server.log
