"""Games from a spreadsheet, one to a row."""

from collections.abc import Iterator
from difflib import get_close_matches

from ..errors import BadInput, quoted
from .entry import READERS, REQUIRED, Entry, Findings
from .row import Row
from .spreadsheet import QUOTE_COMMAS, Spreadsheet, heading_key, read_spreadsheets

# These count only where the usual heading is missing.
OTHER_HEADINGS = {
    "name": ("gamename", "nameofgame", "game", "title"),
    "rules": ("rule", "gamerules", "rulestext", "howtoplay", "instructions"),
    "players": ("numberofplayers", "noofplayers", "ofplayers", "playercount"),
    "target": ("targetscore",),
    "rounds": ("numberofrounds",),
}
NEEDED = "The headings name and rules are needed, above one game to a row."


def row_entries(name: str, data: bytes, findings: Findings) -> Iterator[Entry]:
    sheets = read_spreadsheets(name, data, _columns)
    with_games = [sheet for sheet in sheets if all(key in sheet.columns for key in REQUIRED)]
    if not sheets:
        raise BadInput(f"It is empty. {NEEDED}")
    for sheet in sheets:
        if sheet in with_games:
            yield from _entries(sheet, findings)
        elif not with_games:
            findings.faults.append(_missing_headings(sheet))
        elif len(sheet.columns) > 1:
            findings.notices.append(f"{_missing_headings(sheet)} This sheet is left out.")


def _columns(row: Row) -> dict[str, int]:
    found = {heading_key(text): column for column, text in reversed(row.cells.items())}
    columns = {}
    for key in READERS:
        if word := next((w for w in (key, *OTHER_HEADINGS.get(key, ())) if w in found), None):
            columns[key] = found[word]
    return columns


def _missing_headings(sheet: Spreadsheet) -> str:
    if sheet.headings is None:
        return f"{sheet.name}: No row has headings. {NEEDED}"
    missing = next(key for key in REQUIRED if key not in sheet.columns)
    near = [text for text in sheet.headings.cells.values() if _near(text, [missing])]
    hint = f"Is {quoted(near[0])} meant to be?" if near else NEEDED
    return f"{sheet.place(sheet.headings)}: No column is headed {missing}. {hint}"


def _near(heading: str, keys: list[str]) -> list[str]:
    return get_close_matches(heading_key(heading), keys, n=1, cutoff=0.75)


def _check_other_headings(sheet: Spreadsheet, headings: Row, findings: Findings) -> None:
    unused = [key for key in READERS if key not in sheet.columns]
    for column, text in headings.cells.items():
        if column in sheet.columns.values():
            continue
        place = sheet.place(headings, column)
        if text.casefold() in sheet.columns:
            findings.faults.append(f"{place}: Two columns are headed {text}. Rename one.")
        elif near := _near(text, unused):
            findings.notices.append(f"{place}: {quoted(text)} is left out. Did you mean {near[0]}?")


def _entries(sheet: Spreadsheet, findings: Findings) -> Iterator[Entry]:
    assert sheet.headings
    _check_other_headings(sheet, sheet.headings, findings)
    columns = {key: sheet.column(at) for key, at in sheet.columns.items()}
    overruns = 0
    for row in sheet.rows:
        texts = {key: row.cells[at] for key, at in sheet.columns.items() if at in row.cells}
        if fault := sheet.misshapen(row):
            findings.faults.append(fault)
        elif texts:
            if row.width > sheet.headings.width and (overruns := overruns + 1) == 1:
                findings.notices.append(
                    f"{sheet.place(row)}: It has more cells than there are headings. {QUOTE_COMMAS}"
                )
            place = sheet.place(row)
            yield Entry(place, texts, {key: place + column for key, column in columns.items()})
