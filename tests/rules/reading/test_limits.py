"""Each limit, just under and far over, in a process whose memory and time are capped."""

import io
import struct
import subprocess
import zipfile

import pytest

from support.command import GAMENIGHT
from support.spreadsheets import saved, workbook

resource = pytest.importorskip("resource")
MB = 1024 * 1024
ONE_GAME = "name,rules\nPig,Roll.\n"


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (300 * MB, 300 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def check(path):
    command = [*GAMENIGHT, "check", path]
    return subprocess.run(command, capture_output=True, encoding="utf-8", preexec_fn=cap)


def games(count):
    return "name,rules\n" + "".join(f"Game {number},Roll.\n" for number in range(count))


def padded_workbook(megabytes):
    """A sound workbook whose sheet ends in that much white space."""
    data = io.BytesIO()
    sound = zipfile.ZipFile(io.BytesIO(workbook([["name", "rules"], ["Pig", "Roll."]])))
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in sorted(sound.namelist(), key=lambda name: "sheet1" in name):
            with archive.open(name, "w") as part:
                part.write(sound.read(name))
                for _ in range(megabytes if "sheet1" in name else 0):
                    part.write(b" " * MB)
    return data.getvalue()


def understated(data):
    """The same archive, claiming that its last part is small."""
    size_at = data.rindex(b"PK\x01\x02") + 24
    return data[:size_at] + struct.pack("<I", 1000) + data[size_at + 4 :]


def far_cell(book):
    book.active["XFD1048576"] = "x"


UNDER = {
    "games.csv": lambda: games(5000),
    "words.csv": lambda: "name,rules\nPig," + "roll " * 2000,
    "bytes.csv": lambda: ONE_GAME.ljust(10 * MB, "\n"),
    "empty-cells.csv": lambda: ONE_GAME + ",,,,,,,,\n" * 1_048_000,
    "unpacked.xlsx": lambda: padded_workbook(9),
    "far-cell.xlsx": lambda: workbook([["name", "rules"], ["Pig", "Roll."]], far_cell),
}
OVER = {
    "one-more.csv": (lambda: games(5001), "over 5,000 games"),
    "games.csv": (lambda: games(500_000), "over 5,000 games"),
    "games.toml": (lambda: '[[game]]\nname = "A"\nrules = "R"\n' * 300_000, "over 5,000 games"),
    "one-more-word.csv": (lambda: "name,rules\nPig," + "roll " * 2001, "limit is 2,000"),
    "words.csv": (lambda: 'name,rules\nPig,"' + "roll " * 2_000_000 + '"', "2,000 words"),
    "one-more-byte.csv": (lambda: ONE_GAME.ljust(10 * MB + 1, "\n"), "over 10 MB"),
    "cells.csv": (lambda: ONE_GAME + "a," * 5_000_000, "cells"),
    "quotes.csv": (lambda: ONE_GAME + '"' * 10_000_001, "not closed"),
    "accents.csv": (lambda: (ONE_GAME + "é,é\n" * 2_500_000).encode("cp1252"), "over 5,000"),
    "unpacked.xlsx": (lambda: padded_workbook(100), "Unpacked, it is over 10 MB"),
    "understated.xlsx": (lambda: understated(padded_workbook(400)), "damaged"),
}


@pytest.mark.parametrize("name", UNDER)
def test_just_under_a_limit(tmp_path, name):
    result = check(saved(tmp_path, name, UNDER[name]()))
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("name", OVER)
def test_over_a_limit(tmp_path, name):
    content, words = OVER[name]
    result = check(saved(tmp_path, name, content()))
    assert result.returncode == 2, result.stderr
    assert words in result.stderr.splitlines()[0]


def test_a_huge_file_is_not_read(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(2000 * MB)
    assert "over 10 MB" in check(tmp_path / "huge.csv").stderr


def test_the_limit_on_games_counts_every_file(tmp_path):
    saved(tmp_path, "a.csv", games(5000))
    saved(tmp_path, "b.csv", ONE_GAME)
    assert "b.csv, row 2: There are over 5,000 games" in check(tmp_path).stderr
