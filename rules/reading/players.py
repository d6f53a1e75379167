"""Who is playing: a count, names as typed, or a file of names."""

import os
import re
from pathlib import Path

from ..errors import BadInput, quoted
from ..names import MAX_NAMES, clean_names
from .name_list import read_names

SEPARATOR = re.compile(r"[,;\n\r\t，、،]")
LOOKS_LIKE_FILE = re.compile(r"[^,]+\.(csv|tsv|txt|xlsx)", re.IGNORECASE)


def parse_players(text: str) -> tuple[str, ...]:
    """What `--players` takes. A count gives that many empty names.

    >>> parse_players("2"), parse_players("Ann, Bo")
    (('', ''), ('Ann', 'Bo'))
    """
    text = text.strip()
    if text.startswith("@"):
        if text == "@":
            raise BadInput("Name the file straight after the @, as in @class.csv.")
        # A shell leaves the ~ of @~/class.csv alone.
        return clean_names(read_names(Path(os.path.expanduser(text[1:]))))  # noqa: PTH111
    if LOOKS_LIKE_FILE.fullmatch(text):
        raise BadInput(f"To read names from a file, put @ before it: {quoted('@' + text)}.")
    if re.fullmatch(r"[0-9]+ ?[-–] ?[0-9]+", text):
        raise BadInput(f"Give one number of players, not the range {quoted(text)}.")
    if not re.fullmatch(r"[-+]?[0-9]+([.][0-9]+)?", text):
        return split_names(text)
    if not (text.isdigit() and len(text) < 9 and 1 <= int(text) <= MAX_NAMES):
        raise BadInput(f"The number of players is 1 to {MAX_NAMES:,}, not {quoted(text)}.")
    return ("",) * int(text)


def split_names(text: str) -> tuple[str, ...]:
    """Names between commas, semicolons or line ends. It never opens a file.

    >>> split_names("Ann, Bo;ann,")
    ('Ann', 'Bo', 'ann 2')
    """
    names = [name for name in SEPARATOR.split(text) if name.strip()]
    if not names:
        raise BadInput('Name at least one player, as in "Ann, Bo".')
    if len(names) > MAX_NAMES:
        raise BadInput(f"There can be {MAX_NAMES:,} names, not {len(names):,}.")
    return clean_names(names)
