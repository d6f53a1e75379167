import json
import re

from support.command import gamenight, refusal


def test_json_gives_faces_and_total():
    rolled = json.loads(gamenight("roll", "2D6", "-", "d4", "-1", "--json").stdout)
    first, second, third = rolled["faces"]
    assert rolled["total"] == first + second - third - 1


def test_dropped_dice_show_in_brackets():
    assert gamenight("roll", "3d1kh2+5").stdout == "3d1kh2+5: 1 1 (1)\nTotal: 7\n"


def test_one_die_by_default():
    assert re.fullmatch(r"1d6: ([1-6])\nTotal: \1\n", gamenight("roll").stdout)


def test_mistakes():
    assert "like 5d6" in refusal("roll", "lots")
    assert "--json" in refusal("roll", "d6", "--jsn")
