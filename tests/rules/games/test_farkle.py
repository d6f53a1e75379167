from fractions import Fraction
from itertools import product

import pytest

from gamenight.rules import actions
from gamenight.rules.games.farkle import worth
from support.playing import Play


def values(**options):
    return Play("farkle", **options).table.state.values


@pytest.mark.parametrize(
    ("faces", "options", "points"),
    [
        ("1111", {}, 1100),
        ("2222", {}, 0),
        ("222222", {}, 400),
        ("123456", {}, 0),
        ("1115", {"triple_ones": 300}, 350),
        ("1111", {"combos": "extended"}, 1100),  # better split than four alike
        ("11111", {"combos": "extended"}, 2000),
        ("111155", {"combos": "extended"}, 1500),
        ("222233", {"three_pairs": 750}, 0),  # each pair must show a different face
        ("444444", {"two_triples": 2500}, 800),
        ("111555", {"combos": "extended", "two_triples": 0}, 1500),
        ("123456", {"combos": "extended", "straight": 3000}, 3000),
    ],
)
def test_worth(faces, options, points):
    assert worth(map(int, faces), values(**options)) == points


@pytest.mark.parametrize(("dice", "chance"), [(1, "2/3"), (2, "4/9"), (3, "5/18"), (4, "17/108")])
def test_the_known_chances_of_a_farkle(dice, chance):
    kept = 6 - dice
    play = Play("farkle").move(0, "roll", faces=[1] * 6).move(0, "keep", dice=list(range(kept)))
    start, farkles = play.table, 0
    for faces in product(range(1, 7), repeat=dice):
        play.table = start
        farkles += play.move(0, "roll", faces=list(faces)).table.state.turn == 1
    assert Fraction(farkles, 6**dice) == Fraction(chance)


def test_a_latecomer_has_a_turn_in_the_last_round():
    play = Play("farkle", target=500, ending="last-turn").move(0, "write", score=500)
    play.do(actions.join, "Cy").move(1, "write", score=0).move(2, "write", score=600)
    assert play.winners == [2]


def test_the_last_round_is_off_if_its_leader_leaves():
    play = Play("farkle", 3, target=500, ending="last-turn").move(0, "write", score=500)
    play.move(0, "leave").move(1, "write", score=50).move(2, "write", score=0)
    assert play.to_move == [1]


def test_an_adjustment_can_reach_the_target():
    assert Play("farkle", target=500).move(1, "adjust", points=500, reason="a bet").winners == [1]
