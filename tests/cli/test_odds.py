import json

import pytest

from support.command import gamenight, refusal


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_CACHE", str(tmp_path))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["Yahtzee", "--set", "yahtzee.yahtzee_bonus=0"], {"expected_score": 245.870775}),
        (["shut-the-box"], {"shut_chance": 0.097614, "expected_turn": 11.009209}),
        (["cinq-o", "--set", "cinq-o.rolls=5"], {"expected_turn": 16.353416}),
        (["tenzi", "--set", "tenzi.splitzi=true"], {"expected_rolls": 10.682230}),
        (["farkle"], {"farkle_chance": [2 / 3, 4 / 9, 5 / 18, 17 / 108, 25 / 324, 5 / 162]}),
        (["golden-sixteen"], {"bust_chance": 10 / 216}),
    ],
)
def test_json_has_the_figures_for_these_house_rules(arguments, expected):
    found = json.loads(gamenight("odds", *arguments, "--json").stdout)
    for key, value in expected.items():
        assert found[key] == pytest.approx(value, abs=5e-7)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("farkle", ["446.571440", "6 dice  0.030864  (3.1%)", "When to bank"]),
        ("Liar's Dice", ["at least 4   0.440736", "0.069728"]),
        ("666", ["111  0.004630", "654  0.027778", "666  0.004630"]),
        ("knizia", ["12  0.972222"]),
    ],
)
def test_text_is_readable_in_a_plain_terminal(game, words):
    text = gamenight("odds", game).stdout
    assert all(word in text for word in words), text
    assert max(map(len, text.splitlines())) <= 80


def test_a_game_without_odds_is_refused_with_those_that_have_them():
    assert "These games do: catego" in refusal("odds", "take-back-toe")
    assert "Did you mean farkle?" in refusal("odds", "farkl")
