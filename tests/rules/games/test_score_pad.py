import pytest

from gamenight.rules import actions
from gamenight.rules.errors import BadInput
from support.playing import Play


def test_it_runs_in_any_order_until_someone_finishes_it():
    play = Play("score-pad").move(1, "write", score=-5).move(1, "write", score=20)
    assert (play.scores, play.to_move) == ([0, 15], [0])
    assert play.do(actions.finish).winners == [1]


def test_rounds_end_it():
    play = Play("score-pad", rounds=1, wins="lowest").move(0, "write", score=3)
    assert "no turns left" in play.refused(0, "write", score=1)
    assert play.move(1, "write", score=4).winners == [0]


def test_a_target_ends_it_at_once_but_where_low_wins_the_round_is_played_out():
    assert Play("score-pad", target=50).move(0, "write", score=50).winners == [0]
    play = Play("score-pad", target=50, wins="lowest").move(0, "write", score=50)
    assert play.winners == []
    assert play.move(1, "write", score=60).winners == [0]


def test_it_has_no_virtual_dice_to_insist_on():
    with pytest.raises(BadInput, match="score pad"):
        Play("score-pad", settings={"rolling": "virtual"})
