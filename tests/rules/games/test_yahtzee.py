from itertools import product

import pytest

from gamenight.rules import actions
from gamenight.rules.games.yahtzee import LOWER, UPPER, box_score, choices
from support.playing import Play


@pytest.mark.parametrize(
    ("box", "ways"),
    [
        ("yahtzee", 6),
        ("four_of_a_kind", 6 + 6 * 5 * 5),
        ("full_house", 6 * 5 * 10),
        ("three_of_a_kind", 156 + 6 * 10 * 25),
        ("large_straight", 2 * 120),
        ("small_straight", 1200),
    ],
)
def test_how_many_of_the_7776_rolls_fit(box, ways):
    assert sum(bool(box_score(box, dice)) for dice in product(range(1, 7), repeat=5)) == ways


def test_a_forced_joker_goes_up_then_down_then_anywhere():
    fours = [4] * 5
    assert choices(fours, {"yahtzee"}, "forced") == {"fours": 20}
    lower = choices(fours, {"yahtzee", "fours"}, "forced")
    assert set(lower) == set(LOWER) - {"yahtzee"} and lower["large_straight"] == 40
    assert choices(fours, {"fours", *LOWER}, "forced") == dict.fromkeys(set(UPPER) - {"fours"}, 0)


def test_a_free_joker_is_wild_only_once_its_upper_box_is_filled():
    assert choices([4] * 5, {"yahtzee"}, "free")["full_house"] == 0
    assert choices([4] * 5, {"yahtzee", "fours"}, "free")["full_house"] == 25
    assert choices([4] * 5, {"yahtzee", "fours"}, "none")["full_house"] == 0


def test_the_bonus_follows_a_correction():
    play = Play("yahtzee", 1)
    for box, points in {"sixes": 30, "fives": 25, "fours": 4}.items():
        play.move(0, "write", box=box, score=points)
    play.do(actions.correct, 3, {"type": "write", "box": "fours", "score": 8})
    column = {row.label: row.cells[0].text for row in play.seen().sheet().grids[0].rows}
    assert (column["Upper total"], column["Bonus"], column["Grand total"]) == ("63", "35", "98")
