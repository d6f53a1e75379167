"""Games from a TOML file: one at the top, or several, each under [[game]] or a [heading]."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from ..errors import BadInput, quoted, suggestion
from .entry import MAX_GAMES, READERS, TOO_MANY_GAMES, Entry, Findings
from .files import decode

KEY_LINE = re.compile(r"^[ \t]*[\"']?([\w-]+)[\"']?[ \t]*=[ \t]*(.*)", re.MULTILINE)
NAME_LINE = re.compile(r"^[ \t]*name[ \t]*=", re.MULTILINE | re.IGNORECASE)


def toml_entries(name: str, data: bytes, findings: Findings) -> Iterator[Entry]:
    text = decode(data).replace("\xa0", " ")  # text pasted from a web page has no-break spaces
    if len(NAME_LINE.findall(text)) > MAX_GAMES:  # parsing that many would take seconds
        raise BadInput(TOO_MANY_GAMES)
    try:
        # Read as a float, a target of 10.000 would be ten.
        document = tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        findings.faults.append(_syntax_fault(name, text, str(error)))
        return
    except (RecursionError, ValueError):
        raise BadInput("It has a number too long, or brackets too deep, to read.") from None
    tables = _game_tables(document)
    if not tables:
        raise BadInput('It is empty. A game needs at least name = "…" and rules = "…".')
    lines = _key_lines(text, tables)
    for number, table in enumerate(tables, 1):
        place = f"{name}, game {number}" if len(tables) > 1 else name
        texts, places = {}, {}
        for typed, value in table.items():
            key, line = typed.strip().casefold(), next(lines[typed], None)
            where = f"{name}, line {line}" if line else place
            if key not in READERS:
                hint = suggestion(key, READERS)
                findings.faults.append(f"{where}: There is no key {quoted(typed)}. {hint}")
            elif key in texts:
                findings.faults.append(f"{where}: The game has {key} twice.")
            else:
                texts[key], places[key] = _text(key, value), f"{where} ({key})"
                if texts[key] is None:
                    findings.faults.append(f'{places[key]}: Write this as text, in "quotes".')
        if None not in texts.values():
            yield Entry(place, texts, places)


def _game_tables(document: dict[str, Any]) -> list[dict[str, Any]]:
    top, below = {}, []
    for key, value in document.items():
        items = value if isinstance(value, list) else [value]
        if key not in READERS and items and all(isinstance(item, dict) for item in items):
            below += items
        else:
            top[key] = value
    return [top, *below] if top else below


def _key_lines(text: str, tables: list[dict[str, Any]]) -> dict[str, Iterator[int]]:
    """The lines of each key, which tomllib does not keep; none where they are in doubt."""
    lines = defaultdict(list)
    line, position = 1, 0
    for match in KEY_LINE.finditer(text):
        line += text.count("\n", position, match.start())
        position = match.start()
        lines[match[1]].append(line)
    uses = Counter(key for table in tables for key in table)
    return {key: iter(lines[key] if len(lines[key]) == uses[key] else ()) for key in uses}


def _text(key: str, value: object) -> str | None:
    """The value as a spreadsheet's cell would hold it."""
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, list | dict) for item in items):
        return None
    joints = {"rules": "\n\n", "players": "-" if len(items) == 2 else ", "}
    return joints.get(key, ", ").join(map(str, items))


def _syntax_fault(name: str, text: str, error: str) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", error, re.DOTALL)
    if not found:
        return f"{name}: It ends too soon. Close every quotation mark and bracket."
    reason, number, column = found.groups()
    line = text.split("\n", int(number))[int(number) - 1]
    setting = KEY_LINE.match(line)
    if "overwrite" in reason:
        hint = "A key comes twice. For several games, put [[game]] above each."
    elif "\\" in line:
        hint = "Write a backslash as \\\\."
    elif setting and setting[2].startswith(tuple("“”„‘’«")):
        hint = 'Use straight quotation marks ("), not curly ones.'
    elif setting and setting[2].startswith('"'):
        hint = 'Text with line breaks or quotation marks goes between """three marks""".'
    elif setting and len(setting[2]) < 40 and setting[2].isprintable():
        hint = f'Put quotation marks around the value: {setting[1]} = "{setting[2].strip()}"'
    else:
        hint = f'{reason[:80]}. A line reads like name = "Pig".'
    return f"{name}, line {number}, column {column}: This is not valid TOML. {hint}"
