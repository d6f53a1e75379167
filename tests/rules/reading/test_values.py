from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.rules.errors import BadInput
from gamenight.rules.reading.entry import READERS
from gamenight.rules.reading.own_games import read_own_games
from gamenight.rules.reading.player_range import player_range
from support.spreadsheets import saved, workbook

RANGES = {
    (2, 4): [
        *("2-4", "2–4", "2 — 4", "2 to 4", "2-4 players", "Two to four Players", "2, 3 or 4"),
        *("'2-4", '="2-4"', "２－４"),
        # What spreadsheets in several countries make of 2-4:
        *("4-Feb", "02-Apr", "Feb-04", "02. Apr", "04-févr", "2月4日", "2/4/2025", "2/4/25"),
        *("02.04.2025", "2025-02-04", "2025-04-02 00:00:00", "2/4/2025 0:00"),
    ],
    (2, 20): ["2+", "2 + players", "2 or more", "at least 2", "2-6+", "Feb-20"],
    (2, 2): ["2", "2.0", "2 players", "two"],
    (1, 6): ["up to 6", "6-Jan"],
    (1, 20): ["any"],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, pair) for pair, texts in RANGES.items() for text in texts]
)
def test_a_range_of_players(text, expected):
    assert player_range(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("45692", "Excel turned into a date"),
        ("2025-12-25", "Excel turned this into the date"),
        ("2016-02-01", "Excel turned this into the date"),  # from 1-2, or from 2-16
        ("4-2", "Did you mean 2-4"),
        ("0", "1 to 20"),
        ("21+", "1 to 20"),
        ("lots", "like 2, 2-4 or 2"),
        ("2.4", "like 2, 2-4 or 2"),
        ("2 or 4", "like 2, 2-4 or 2"),
        ("2 maybe", "like 2, 2-4 or 2"),
    ],
)
def test_a_doubtful_range_is_refused(text, words):
    with pytest.raises(BadInput, match=words):
        player_range(text)


@pytest.mark.parametrize(
    ("value", "shown_as", "expected"),
    [
        (datetime(2025, 2, 4), "d-mmm", (2, 4)),
        (date(2025, 4, 2), "dd-mmm", (2, 4)),
        (date(2025, 6, 1), "d-mmm", (1, 6)),
        (date(2016, 2, 1), "mmm-yy", (2, 16)),
    ],
)
def test_a_workbook_s_date_is_the_range_that_was_typed(tmp_path, value, shown_as, expected):
    def show(book):
        book.active["C2"].number_format = shown_as

    rows = [["name", "rules", "players"], ["Pig", "Roll.", value]]
    (game,) = read_own_games([saved(tmp_path, "g.xlsx", workbook(rows, show))]).games
    assert (game.min_players, game.max_players) == expected


@pytest.mark.parametrize(
    "text",
    ["10000", "10,000", "10.000", "10 000", "10\u202f000", "10’000", "10000.0", "10.000,00", "1e4"],
)
def test_ten_thousand(text):
    assert READERS["target"](text) == 10_000


@pytest.mark.parametrize("text", ["10.5", "1,00,0", "-5", "1000001", "ten-ish", "inf", "000"])
def test_a_doubtful_target_is_refused(text):
    with pytest.raises(BadInput, match="whole number from 1 to 1,000,000"):
        READERS["target"](text)


@given(st.integers(1, 1_000_000), st.sampled_from(["", ",", ".", " ", "'"]))
def test_any_target_with_any_separator(number, separator):
    assert READERS["target"](f"{number:,}".replace(",", separator)) == number


@given(st.sampled_from(list(READERS)), st.text() | st.text("0123456789-+./, eto²٣"))
def test_any_text_is_read_or_refused_in_one_line(key, text):
    try:
        READERS[key](text)
    except BadInput as error:
        assert str(error).isprintable()
