from gamenight.rules import actions
from support.playing import Play


def rounds(play, *totals):
    for total in totals:
        play.move(play.to_move[0], "write", total=total)
    return play


def test_the_last_chip_goes_to_the_first_of_the_lowest_in_turn_order():
    # Five of the six chips go in three rounds; seat 0 opens the fourth.
    play = rounds(Play("golden-sixteen", 3), 16, 16, 16, 10, 11, 12, 10, 11, 12)
    assert (play.scores, play.view()["state"]["pot"]) == ([1, 2, 2], 1)
    assert rounds(play, 15, 9, 9).scores == [1, 3, 2]
    assert play.view()["state"]["phase"] == 2


def test_a_latecomer_starts_level_with_the_worst_off():
    play = rounds(Play("golden-sixteen"), 17).do(actions.join, "Cy")
    assert play.scores == [1, 0, 1]
    assert rounds(play, 10).to_move == [2]


def test_a_leavers_total_does_not_count_in_the_round():
    play = rounds(Play("golden-sixteen", 3), 3, 10).move(0, "leave")
    assert rounds(play, 11).scores == [0, 1, 0]
