import html
import re

from gamenight.api.app import create_app
from gamenight.api.context import services
from gamenight.api.tables.service import Tables
from support.api import ok, refused


def test_another_site_may_call_the_api_without_credentials(api):
    table, origin = api.table(), {"Origin": "https://blog.example"}
    asking = {"Access-Control-Request-Method": "PATCH"}
    preflight = table.ask("OPTIONS", key=None, headers=origin | asking)
    assert preflight.status_code == 200
    assert "PATCH" in preflight.headers["Access-Control-Allow-Methods"]
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    answers = [table.ask("GET", route, headers=origin) for route in ("", "/events", "/nothing")]
    for answer in (preflight, *answers, api.request("GET", "/openapi.json")):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in answer.headers
        assert "Set-Cookie" not in answer.headers
    assert "ETag" in answers[0].headers["Access-Control-Expose-Headers"]


def test_pages_have_a_strict_policy_and_only_embeds_may_be_framed(api):
    for path in ("/", "/docs", "/nothing", f"/t/{api.table().code}", "/embed/farkle"):
        policy = api.request("GET", path).headers["Content-Security-Policy"]
        assert "default-src" in policy and "unsafe" not in policy
        assert ("frame-ancestors 'self'" in policy) == (path != "/embed/farkle"), path


def test_a_program_gets_json_and_a_person_a_page(api):
    refused(api.ask("GET", "/nothing"), 404, "not_found")
    wrong = api.ask("DELETE", "/games")
    refused(wrong, 405, "method_not_allowed")
    assert "GET" in wrong.headers["Allow"]
    page = api.request("GET", "/t/ZZZZZZZZ")
    assert (page.status_code, page.mimetype) == (404, "text/html")
    assert "no table with that code" in page.text
    as_json = api.request("GET", "/t/ZZZZZZZZ", headers={"Accept": "application/json"})
    refused(as_json, 404, "not_found")


def test_a_fault_tells_the_log_but_not_the_caller(api, monkeypatch, caplog):
    table = api.table()
    monkeypatch.setattr(Tables, "night", lambda *_: 1 / 0)
    assert "division" not in refused(table.ask("GET", "/night"), 500, "internal")
    assert "ZeroDivisionError" in caplog.text
    assert table.code not in caplog.text and table.host_key not in caplog.text


def test_the_docs_page_has_every_operation_and_loads_nothing_from_elsewhere(api):
    page = api.request("GET", "/docs", base_url="http://club.example/night")
    document = ok(api.request("GET", "/openapi.json", base_url="http://club.example/night"))
    assert document["servers"] == [{"url": "/night"}]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            assert f"{method.upper()}</b> <code>{path}</code>" in page.text
            assert operation["summary"] in html.unescape(page.text)
    ids = set(re.findall(r'\bid="(.*?)"', page.text))
    for link in re.findall(r'(?:href|src)="(.*?)"', page.text):
        assert link.startswith("/night/") or link.removeprefix("#") in ids, link


def test_a_wsgi_server_sets_it_up_by_variables(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_DATABASE", f"sqlite:///{tmp_path}/new folder?/100%.sqlite")
    app = create_app()
    assert ok(app.test_client().get("/healthz")) == {"status": "ok"}
    services(app).close()
    assert (tmp_path / "new folder?" / "100%.sqlite").stat().st_size > 0
