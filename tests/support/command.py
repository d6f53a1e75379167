"""Running the gamenight command as a user does."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAMENIGHT = [sys.executable, "-m", "gamenight.cli"]


def gamenight(*arguments, cwd=None, env=None):
    return subprocess.run(
        [*GAMENIGHT, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, **(env or {})},
        timeout=300,
    )


def refusal(*arguments, **settings):
    """Run a user's mistake, check that it is refused in the promised way, and give the message."""
    result = gamenight(*arguments, **settings)
    assert result.returncode == 2, result.stderr
    assert 1 <= len(result.stderr.splitlines()) <= 2, result.stderr
    return result.stderr
