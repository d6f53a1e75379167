from collections import Counter

import pytest

from support.pdf import Box
from support.printing import printed


def tokens(pdf):
    """Each token's words, and the number of points in its picture."""
    for page in pdf.pages:
        for square in page.outlines(19, 19):
            inside = Box(square.left + 1, square.top + 1, square.right - 1, square.bottom - 1)
            yield page.text_in(square), sum(s.points for s in page.shapes if inside.holds(s.box))


@pytest.mark.parametrize(
    ("players", "settings", "chips", "lives", "tiles", "stackable"),
    [
        (1, [], 4, 6, 9, 40),
        (4, [], 8, 12, 9, 80),
        (5, ["six-six-six.lives=7", "shut-the-box.numbers=12"], 10, 35, 12, 120),
    ],
)
def test_tokens_are_counted_for_every_table(players, settings, chips, lives, tiles, stackable):
    found = list(tokens(printed(only=("tokens",), names=("",) * players, settings=settings)))
    wanted = {"Golden Sixteen": chips, "Six Six Six": lives, "Take-Back-Toe": stackable}
    wanted |= {f"{number} Shut the Box": 1 for number in range(1, tiles + 1)}
    assert Counter(text for text, _ in found) == wanted
    shapes = dict(found)
    assert len({shapes[game] for game in ("Golden Sixteen", "Six Six Six", "Take-Back-Toe")}) == 3


def pips(page, square):
    """A pip is a circle of 14 points, and a face's pips are one filled shape."""
    shapes = [s for s in page.shapes if s.weight is None and s.points > 5 and square.holds(s.box)]
    return round(sum(shape.points for shape in shapes) / 13.5)


def test_a_cube_has_opposite_faces_that_add_up_to_seven():
    page = printed(only=("dice",)).pages[0]
    nets = page.outlines(85.5, 60)
    assert len(nets) == 6 and sum(words.text == "glue" for words in page.words) == 6 * 6
    for left, top, *_ in nets:
        places = [(0, 20), (40, 20), (20, 20), (60, 20), (20, 0), (20, 40)]
        faces = [pips(page, Box(left + x, top + y, left + x + 20, top + y + 20)) for x, y in places]
        assert sorted(faces) == [1, 2, 3, 4, 5, 6]
        assert [faces[i] + faces[i + 1] for i in (0, 2, 4)] == [7, 7, 7]


def test_each_row_of_slips_is_a_whole_die():
    page = printed(only=("dice",)).pages[1]
    faces = [pips(page, slip) for slip in page.outlines(190 / 6, 190 / 6)]
    assert faces == [1, 2, 3, 4, 5, 6] * 8
