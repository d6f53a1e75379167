import pytest

from gamenight.rules import actions
from gamenight.rules.errors import BadInput, IllegalMove
from support.playing import Play


def faces(text):
    return [int(face) for face in text]


def test_the_server_times_a_finish_from_go():
    play = Play("tenzi").move(0, "go").move(1, "roll").move(1, "write")
    assert (play.scores, play.winners) == ([None, 2], [1])


def test_a_teams_time_is_its_slowest_members():
    play = Play("tenzi", 4, teams=2, timed=True).move(0, "go")
    for seat, seconds in enumerate([5, 11, 30, 12]):
        play.move(seat, "write", seconds=seconds)
    assert (play.scores, play.winners) == ([5, 11, 30, 12], [1, 3])
    assert [player["rank"] for player in play.view()["players"]] == [3, 1, 3, 1]


def test_a_full_tower_that_does_not_suit_the_team_falls():
    play = Play("tenzi", 4, teams=2, tower=True).move(0, "go")
    for seat, face in ((0, 6), (2, 5)):
        play.move(seat, "roll", faces=[face] * 10)
        for die in range(10):
            play.move(seat, "stack", die=die)
    assert play.to_move == [1, 2, 3]
    assert play.view()["state"]["racers"][2]["held"] == []


def test_a_splitzi_steal_takes_no_more_than_the_goal_can_use():
    play = Play("tenzi", splitzi=True, stealzi=True).move(0, "go")
    play.move(0, "roll", faces=faces("3333511111"))
    play.move(0, "roll", hold=[0, 1, 2, 3, 4], faces=faces("12121"))
    play.move(1, "roll").move(1, "roll", faces=faces("3335266666")).move(0, "steal", **{"from": 1})
    assert play.view(0)["dice"] == faces("3333535121")
    assert play.view(1)["dice"] == faces("1332266666")


def test_one_steal_can_finish_both():
    play = Play("tenzi", stealzi=True).move(0, "go")
    for seat, (goal, miss) in enumerate([(3, 5), (5, 3)]):
        play.move(seat, "roll", faces=[goal] * 9 + [1])
        play.move(seat, "roll", hold=list(range(9)), faces=[miss])
    assert play.move(0, "steal", **{"from": 1}).winners == [0, 1]


def test_a_team_goes_on_without_its_leaver():
    play = Play("tenzi", 4, teams=2).move(0, "go").move(0, "write").move(2, "leave")
    assert play.winners == [0]


def test_latecomers_race_unless_there_are_teams():
    play = Play("tenzi", target="common").move(0, "declare", numbers=[4]).move(0, "go")
    assert play.do(actions.join, "Cy").move(2, "roll", faces=[4] * 10).winners == [2]
    with pytest.raises(IllegalMove, match="unequal"):
        Play("tenzi", 4, teams=2).do(actions.join, "Ed")


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (3, {"teams": 2}),
        (2, {"teams": 1}),
        (1, {}),
        (5, {}),
        (4, {"teams": 2, "target": "common", "team_goal": "different"}),
    ],
)
def test_tables_that_cannot_be_played(players, options):
    with pytest.raises(BadInput):
        Play("tenzi", players, **options)


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), 10**400, "9", True])
def test_a_time_is_a_number_above_zero(seconds):
    assert Play("tenzi").move(0, "go").refused(0, "write", seconds=seconds)
