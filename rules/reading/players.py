"""Who is playing: a count, names as typed, or a file of names."""

import re
from pathlib import Path

from ..errors import BadInput, quoted
from ..names import clean_names

MAX_NAMES = 2000
SEPARATOR = re.compile(r"[,;\n\r\t，、،]")


def parse_players(text: str) -> tuple[str, ...]:
    """What `--players` takes. A count gives that many empty names.

    >>> parse_players("2"), parse_players("Ann, Bo")
    (('', ''), ('Ann', 'Bo'))
    """
    text = text.strip()
    if text.startswith("@"):
        return split_names(Path(text[1:]).expanduser().read_text(encoding="utf-8-sig"))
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
