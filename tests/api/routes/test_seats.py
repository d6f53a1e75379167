from sqlalchemy import select

from gamenight.api.storage.schema import metadata
from support.api import ok, refused


def test_a_seats_key_moves_for_it_and_the_host_holds_the_rest(api):
    table = api.table()
    ann = table.claim(0)
    assert table.column("claimed") == [True, False]
    refused(table.ask("POST", "/seats/0", key=None), 409, "conflict")
    refused(table.send(0, "roll", key=None), 401, "no_key")
    refused(table.send(0, "roll", key=api.table().host_key), 401, "unknown_key")
    refused(table.send(0, "roll"), 403, "forbidden")
    refused(table.send(1, "roll", key=ann), 403, "forbidden")
    table.move(0, "write", score=50, key=ann)
    table.move(1, "write", score=100)
    table.move(0, "write", score=200)  # the host writes on the pad for anyone
    assert table.column("score") == [250, 100]


def test_a_seats_view_takes_its_key(api):
    table = api.table()
    ann = table.claim(0)
    for route in ("", "/moves", "/export.json", "/export.csv", "/sheet.pdf", "/advice"):
        refused(table.ask("GET", f"{route}?seat=0", key=None), 401, "no_key")
        refused(table.ask("GET", f"{route}?seat=0"), 403, "forbidden")
        refused(table.ask("GET", f"{route}?seat=1", key=ann), 403, "forbidden")
        refused(table.ask("GET", f"{route}?seat=2"), 404, "not_found")
        refused(table.ask("GET", f"{route}?seat=me"), 400, "bad_request")
    assert table.view(0, key=ann)["legal_moves"] and not table.view(key=ann)["legal_moves"]


def test_a_key_can_ask_what_it_holds(api):
    table = api.table(players=4, bots=[3])
    bo = table.claim(1)
    assert ok(table.ask("GET", "/me", key=bo)) == {"role": "player", "seats": [1]}
    assert ok(table.ask("GET", "/me")) == {"role": "host", "seats": [0, 2]}
    refused(table.ask("GET", "/me", key=None), 401, "no_key")
    refused(table.ask("POST", "/seats/3", key=None), 409, "conflict")


def test_freeing_a_seat_revokes_its_key_in_every_process(api, start_api):
    table = api.table()
    elsewhere = table.on(start_api(api.database))
    ann, bo = table.claim(0), table.claim(1)
    elsewhere.view(0, key=ann)
    refused(table.ask("DELETE", "/seats/0", key=bo), 403, "forbidden")
    ok(table.ask("DELETE", "/seats/0"))
    ok(table.ask("DELETE", "/seats/1", key=bo))
    refused(elsewhere.send(0, "roll", key=ann), 401, "unknown_key")
    refused(table.ask("GET", key=bo), 401, "unknown_key")
    elsewhere.move(0, "roll", key=table.claim(0))
    kinds = [event["kind"] for event in table.history()]
    assert kinds == ["claim", "claim", "free", "free", "claim", "move"]


def test_at_a_locked_table_only_the_host_gives_out_seats(api):
    table = api.table()
    ok(table.ask("PATCH", "", {"locked": True}))
    refused(table.ask("POST", "/seats/0", key=None), 403, "forbidden")
    refused(table.ask("POST", "/seats", {"name": "Cy"}, key=None), 403, "forbidden")
    table.move(0, "roll", key=ok(table.ask("POST", "/seats/0"))["key"])


def test_a_latecomer_takes_the_last_seat(api):
    table = api.table()
    table.move(0, "write", score=300)
    view = ok(table.ask("POST", "/seats", {"name": "bo"}, key=None), 201)
    assert (view["seat"], view["players"][2]["name"]) == (2, "bo 2")
    key = table.claim(2)
    table.move(1, "write", score=0)
    table.move(2, "write", score=50, key=key)
    assert table.column("score") == [300, 0, 50]


def test_a_game_with_no_room_says_why(api):
    table = api.table("take-back-toe")
    answer = table.ask("POST", "/seats", {"name": "Cy"})
    assert "only 2 players" in refused(answer, 422, "illegal_move")
    assert table.view()["version"] == 0


def test_a_player_renames_themself_and_the_host_anyone(api):
    table = api.table()
    ann = table.claim(0)
    refused(table.ask("PATCH", "/seats/1", {"name": "Oaf"}, key=ann), 403, "forbidden")
    ok(table.ask("PATCH", "/seats/0", {"name": "Zoë"}, key=ann))
    ok(table.ask("PATCH", "/seats/1", {"name": "ZOË"}))
    assert table.column("name") == ["Zoë", "ZOË 2"]


def test_no_key_is_stored(api):
    table = api.table()
    ann = table.claim(0)
    table.move(0, "roll", key=ann, id="first")
    stored = str([api.services.database.rows(select(t)) for t in metadata.tables.values()])
    assert table.code in stored
    assert ann[:16] not in stored and table.host_key[:16] not in stored


def test_a_proxys_own_password_is_not_taken_for_a_key(api):
    table = api.table()
    ok(table.ask("GET", key=None, headers={"Authorization": "Basic Y2x1YjpkaWNl"}))
    ok(table.ask("GET", "/me", key=None, headers={"Authorization": f"bearer {table.host_key}"}))
    refused(table.ask("GET", key=None, headers={"Authorization": "Bearer é"}), 401, "unknown_key")
