import time

import pytest

from support.api import ok, refused

HERE, THERE = "192.0.2.1", "192.0.2.2"
NEW_TABLE = {"game": "yahtzee", "players": ["Ann"]}


@pytest.fixture
def clock(monkeypatch):
    """Stands still until a test moves it."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


@pytest.fixture
def limited(start_api, clock):
    return start_api(rate_limits=True)


def guess(api, count, address=HERE):
    codes = (f"{number:08}" for number in range(count))
    return [api.ask("GET", f"/tables/{code}", address=address).status_code for code in codes]


def test_a_guesser_learns_nothing_until_the_minute_is_over(limited, clock):
    table = limited.table()
    assert guess(limited, 70) == [404] * 60 + [429] * 10
    for key in (None, "made-up"):
        for code in (table.code, "ZZZZZZZZ"):
            for method, route in (("GET", ""), ("GET", "/events"), ("POST", "/seats/0")):
                answer = limited.ask(method, f"/tables/{code}{route}", key=key)
                refused(answer, 429, "rate_limited")
    assert answer.headers["Retry-After"] == "60"
    table.move(0, "roll")
    table.view()
    table.view(key=None, address=THERE)
    clock[0] += 61
    table.view(key=None)


def test_one_household_is_one_guesser_under_ipv6(limited):
    guess(limited, 60, "2001:db8::1")
    assert guess(limited, 1, "2001:db8::2") == [429]
    assert guess(limited, 1, "2001:db8:1::1") == [404]


def test_asking_for_a_deleted_table_is_not_guessing(limited):
    table = limited.table()
    table.ask("DELETE")
    assert {table.ask("GET", key=None).status_code for _ in range(100)} == {404}


def test_tables_are_limited_by_address(limited):
    statuses = [limited.ask("POST", "/tables", NEW_TABLE).status_code for _ in range(125)]
    assert statuses == [201] * 120 + [429] * 5
    ok(limited.ask("POST", "/tables", NEW_TABLE, address=THERE), 201)


def test_moves_are_limited_by_key(limited, clock):
    table = limited.table("score-pad")
    ann, bo = table.claim(0), table.claim(1)
    statuses = [table.send(0, "write", score=1, key=ann).status_code for _ in range(305)]
    assert statuses == [200] * 300 + [429] * 5
    table.move(1, "write", score=1, key=bo)
    clock[0] += 11
    assert table.move(0, "write", score=1, key=ann)["players"][0]["score"] == 301


def test_claims_and_documents_are_limited_by_address(limited):
    table = limited.table()
    claims = [table.ask("POST", "/seats/0", key=None).status_code for _ in range(241)]
    assert claims == [200] + [409] * 239 + [429]
    exports = [table.ask("GET", "/export.csv").status_code for _ in range(121)]
    assert exports == [200] * 120 + [429]


def test_thirty_phones_behind_one_router_racing_at_tenzi_meet_no_limit(limited, clock):
    tables = [limited.table("tenzi", 3, options={"mega": True}) for _ in range(10)]
    phones = [(table, seat, table.claim(seat)) for table in tables for seat in range(3)]
    passed_round = limited.table("tenzi", 4, options={"mega": True})
    passed_round.move(0, "go")
    for table, _, key in phones[::3]:
        table.move(0, "go", key=key)
    for tenth in range(101):
        for table, seat, key in phones if tenth < 5 else phones[:1]:
            table.move(seat, "roll", key=key)
        for seat in range(4):
            passed_round.move(seat, "roll")
        clock[0] += 0.1
    assert passed_round.view()["version"] == 405


def test_limits_can_be_turned_off(start_api):
    assert set(guess(start_api(rate_limits=False), 70)) == {404}
