from support.playing import Play


def fill_column(play, column, *totals):
    for total in totals:
        play.move(play.to_move[0], "write", column=column, total=total)
    return play


def test_the_sheet_shows_who_won_each_column():
    play = fill_column(fill_column(Play("catego"), 2, 5, 9), 3, 7, 7)
    ann, bo, won_by = play.seen().sheet().grids[0].rows
    assert [cell.text for cell in won_by.cells[:3]] == ["Bo", "tie", ""]
    assert (ann.cells[0].strong, bo.cells[0].strong) == (False, True)
    assert bo.cells[0].written_at == 2 and bo.cells[-1].text == "2"


def test_a_leaver_does_not_win_or_hold_up_a_column():
    play = fill_column(Play("catego", 3), 12, 11, 4)
    play.move(0, "leave")
    assert play.scores == [0, 0, 0]
    assert fill_column(play, 12, 3).scores == [0, 12, 0]

    play = fill_column(Play("catego", 3), 12, 11, 4).move(2, "leave")
    assert (play.scores, play.to_move) == ([12, 0, 0], [0])
