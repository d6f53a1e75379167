"""Behind a proxy."""

import re

import pytest

from support.nginx import nginx
from support.processes import free_port
from support.server import Server, request
from support.streams import Stream


def guess(server, number, forwarded_for):
    headers = {"X-Forwarded-For": forwarded_for}
    return server.api("GET", f"/tables/{number:08}", headers=headers).status


@pytest.mark.parametrize("arguments", [[], ["--trusted-proxy", "10.0.0.0/8, 127.0.0.2"]])
def test_forwarded_headers_from_anyone_else_do_not_count(arguments):
    # uvicorn by itself would trust this variable, and loopback without it.
    with Server(*arguments, env={"FORWARDED_ALLOW_IPS": "*"}) as server:
        assert [guess(server, n, f"192.0.2.{n}") for n in range(61)] == [404] * 60 + [429]
        page = server.request("GET", "/cards/farkle", headers={"X-Forwarded-Proto": "https"})
        assert f"{server.url}/" in page.text
        assert "https://127.0.0.1" not in page.text


def test_a_trusted_proxy_tells_guests_apart_and_only_its_own_word_counts():
    with Server("--trusted-proxy", "127.0.0.1") as server:
        claims = [f"198.51.100.{n}, 192.0.2.1" for n in range(61)]
        assert [guess(server, n, claim) for n, claim in enumerate(claims)] == [404] * 60 + [429]
        assert guess(server, 0, "192.0.2.2") == 404
        page = server.request("GET", "/cards/farkle", headers={"X-Forwarded-Proto": "https"})
        assert f"https://127.0.0.1:{server.port}/" in page.text


@pytest.mark.parametrize("prefix", ["", "/games", "/dice"])
def test_the_manuals_nginx_recipe(prefix, tmp_path):
    port = free_port()
    public = f"https://club.test:{port}{prefix}"
    with (
        Server("--url", public, "--trusted-proxy", "127.0.0.1") as server,
        nginx(port, server, tmp_path, prefix) as tls,
    ):

        def ask(method, path, body=None, **settings):
            return request(port, method, path, body, tls=tls, **settings)

        made = ask("POST", f"{prefix}/api/v1/tables", {"game": "farkle", "players": ["A", "B"]})
        table, code, key = made.headers["Location"], made.json["code"], made.json["host_key"]
        with Stream(port, code, prefix=prefix, tls=tls) as stream:
            assert stream.next() == 0
            assert (
                ask("POST", f"{table}/moves", {"seat": 0, "move": {"type": "roll"}}, key=key).status
                == 200
            )
            assert stream.after(0) == 1

        # Every address on every kind of page leads somewhere, through the proxy.
        pages = ["/", "/new/farkle", f"/t/{code}", "/dice", "/print", "/cards/farkle", "/docs"]
        links = set()
        for path in pages:
            page = ask("GET", prefix + path)
            assert page.status == 200, path
            assert "127.0.0.1" not in page.text, path
            links |= set(re.findall(r'(?:href|src)="(/[^"#?]*)', page.text))
        assert len(links) > 10
        assert [link for link in links if not link.startswith(f"{prefix}/")] == []
        assert [link for link in links if ask("GET", link).status >= 400] == []
        assert ask("GET", f"{prefix}/openapi.json").json["servers"] == [{"url": prefix or "/"}]

        # A guest cannot choose their own address.
        for number in range(61):
            claim = {"X-Forwarded-For": f"192.0.2.{number}"}
            answer = ask("GET", f"{prefix}/api/v1/tables/{number:08}", headers=claim)
        assert answer.status == 429
    assert code not in (tmp_path / "log").read_text()
