"""Games worked out from the rules, move by move."""

import json
from pathlib import Path

import pytest

from support.playing import Play

SCRIPTS = json.loads(Path(__file__).with_name("scripts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script["name"])
def test_script(script):
    play = Play(script["game"], script["players"], **script.get("options", {}))
    for step in script["steps"]:
        fields = dict(step["move"])
        kind = fields.pop("type")
        if step.get("refused"):
            assert play.refused(step["seat"], kind, **fields).endswith((".", "?"))
        else:
            play.move(step["seat"], kind, **fields)
        found = play.view() | {"scores": play.scores}
        expected = step.get("expect", {})
        assert {key: found[key] for key in expected} == expected, step
