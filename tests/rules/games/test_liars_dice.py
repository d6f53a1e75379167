import pytest

from gamenight.rules import actions
from gamenight.rules.games.liars_dice import Bid, is_raise
from support.playing import Play


@pytest.mark.parametrize(
    ("bidding", "old", "new", "allowed"),
    [
        ("face-first", (8, 5), (1, 6), True),
        ("face-first", (8, 5), (9, 4), False),
        ("face-first", (8, 5), (8, 5), False),
        ("quantity-first", (8, 5), (9, 1), True),
        ("quantity-first", (8, 5), (7, 6), False),
        ("dudo", (5, 4), (3, 1), True),
        ("dudo", (5, 4), (2, 1), False),
        ("dudo", (3, 1), (3, 1), False),
        ("dudo", (3, 1), (4, 1), True),
        ("dudo", (3, 1), (6, 6), False),
        ("dudo", (3, 1), (7, 2), True),
    ],
)
def test_raises(bidding, old, new, allowed):
    assert is_raise(Bid(*old), Bid(*new), bidding) == allowed


def bidding_has_begun():
    play = Play("liars-dice", 3, dice=2)
    for seat in range(3):
        play.move(seat, "roll", faces=[seat + 1, 4])
    return play.move(0, "bid", quantity=4, face=4)


def test_a_challenge_shows_every_hand_and_marks_the_matches():
    state = bidding_has_begun().move(1, "challenge").view()["state"]
    assert state["last"] == [[1, 4], [2, 4], [3, 4]]
    assert state["challenge"]["matching"] == [[True, True], [False, True], [False, True]]
    assert state["challenge"]["loser"] == 1


def test_leaving_during_the_bidding_restarts_the_round_unseen():
    play = bidding_has_begun().move(1, "leave")
    assert (play.to_move, play.scores) == ([0, 2], [2, 2, 2])
    assert play.view(0)["dice"] == play.view()["state"]["last"] == []


def test_a_latecomer_sits_out_the_bidding_and_gets_the_fewest_dice():
    play = bidding_has_begun().do(actions.join, "Di")
    assert "next round" in play.refused(3, "roll")
    play.move(1, "bid", quantity=5, face=4).move(2, "challenge").do(actions.join, "Ed")
    assert (play.scores, play.to_move) == ([2, 1, 2, 2, 1], [0, 1, 2, 3, 4])
