"""Names from a file: one to a line, or a class list with headings."""

import re
from itertools import dropwhile, islice
from pathlib import Path

from ..errors import BadInput, quoted
from ..names import MAX_NAME, MAX_NAMES, clean_text
from .files import read_bytes
from .row import Row
from .spreadsheet import Spreadsheet, heading_key, read_spreadsheets
from .values import checked_cell

ONE_PERSON = "student|pupil|player|child|member|participant|attendee|learner"
PERSON = f"{ONE_PERSON}|guest|kid"
WHOSE = f"(?:(?:{PERSON})s?|legal)?"
# The best kind of heading comes first.
HEADINGS = {
    "first name": (f"{WHOSE}(?:first|given|christian|fore|f)names?|first|vorname|prenom|voornaam",),
    "last name": (
        f"{WHOSE}(?:last|family|sur|l)names?|last|nachname|familienname|nomdefamille|apellidos?"
        "|cognome|sobrenome|achternaam",
    ),
    "name": (
        f"{WHOSE}(?:full|display)?names?|nameof(?:{PERSON})|namen|noms?|nombres?|nome|naam",
        f"(?:{PERSON})s|children|people|(?:preferred|nick)name|spieler|schuler|eleves?|alumnos?",
    ),
}
# In a list without headings, or below one, these are not people.
TITLE = re.compile(
    r"\b(class|list|roster|register|report|grade|year|period|club|game night|names|players|guests"
    r"|students|pupils)\b|:$",
    re.IGNORECASE,
)
FOOTER = re.compile(r"(total|count|printed|exported|generated|page)\b.*\d.*|total:?", re.IGNORECASE)
NOT_A_NAME = re.compile(r"[\W\d_]+|\S+@\S+\.\S+|[A-Za-z]{0,2}\d+[A-Za-z]?")
LIST_MARK = re.compile(r"^(\d{1,4}[.)]|[-*•–])\s+")
SUFFIX = re.compile(r"[JS]r\.?|II|III|IV")


class _Placed(BadInput):
    """A refusal that names its file already."""


def read_names(path: Path) -> list[str]:
    try:
        sheets = read_spreadsheets(str(path), read_bytes(path), _columns)
        sheets = [sheet for sheet in sheets if sheet.headings] or sheets
        if len(sheets) > 1:
            raise BadInput("Several sheets could hold the names. Save the one you want as CSV.")
        names = _names(sheets[0]) if sheets else []
        if not names:
            raise BadInput("It has no names. Write one on each line.")
        if len(names) > MAX_NAMES:
            raise BadInput(f"It has over {MAX_NAMES:,} names, which is the limit.")
    except _Placed:
        raise
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return names


def _columns(row: Row) -> dict[str, int]:
    keys = {column: heading_key(text) for column, text in islice(row.cells.items(), 100)}
    columns = {}
    for kind, patterns in HEADINGS.items():
        found = [at for pattern in patterns for at in keys if re.fullmatch(pattern, keys[at])]
        if found:
            columns[kind] = found[0]
    # Alone on a line further down, Player is somebody's name.
    people = [at for at in keys if re.fullmatch(ONE_PERSON, keys[at])]
    if people and not columns and (row.number == 1 or len(keys) > 1):
        columns["name"] = people[0]
    return columns


def _names(sheet: Spreadsheet) -> list[str]:
    rows = [row for row in islice(sheet.rows, 2 * MAX_NAMES) if not _is_footer(row)]
    if next(sheet.rows, None):
        raise BadInput(f"It has over {MAX_NAMES:,} names, which is the limit.")
    found = _under_headings(sheet, rows) if sheet.headings else _without_headings(sheet, rows)
    names, faults = [], []
    for row, columns in found:
        try:
            if fault := sheet.misshapen(row):
                faults.append(fault)
            else:
                names.append(_name([row.cells[at] for at in columns if at in row.cells]))
        except BadInput as error:
            faults.append(f"{sheet.place(row, columns[0])}: {error}")
    if faults:
        more = f"\nOther rows with faults: {len(faults) - 1:,}." if len(faults) > 1 else ""
        raise _Placed(faults[0] + more)
    return names


def _is_footer(row: Row) -> bool:
    first = next(iter(row.cells.values()))
    return len(first) < 200 and bool(FOOTER.fullmatch(first))


def _name(parts: list[str]) -> str:
    name = LIST_MARK.sub("", " ".join(map(checked_cell, parts)))
    return clean_text(name, "A name", MAX_NAME)


def _under_headings(sheet: Spreadsheet, rows: list[Row]) -> list[tuple[Row, list[int]]]:
    """Each person's row, and the columns that make up their name."""
    first, last, whole = map(sheet.columns.get, ("first name", "last name", "name"))
    if first is not None and last is not None:
        columns = [first, last]
    elif whole is None or _holds_whole_names(rows, whole, last if first is None else first):
        columns = [next(at for at in (whole, first, last) if at is not None)]
    else:
        # Beside a first name, Name or Nom is the last name; beside a surname, the first.
        columns = [at for at in (first, whole, last) if at is not None]
    # Below a title such as Students, the real heading may follow.
    people = dropwhile(lambda row: len(row.cells) == 1 and _columns(row), rows)
    return [(row, columns) for row in people if _has_person(row, columns)]


def _holds_whole_names(rows: list[Row], whole: int, part: int | None) -> bool:
    pairs = [(row.cells.get(whole, ""), row.cells[part]) for row in rows if part in row.cells]
    return all(piece in name for name, piece in pairs)


def _has_person(row: Row, columns: list[int]) -> bool:
    """A row with an address but no name is a fault; one that is only numbered is empty."""
    return any(at in columns or "@" in text for at, text in row.cells.items())


def _without_headings(sheet: Spreadsheet, rows: list[Row]) -> list[tuple[Row, list[int]]]:
    if len(rows) > 1 and _is_title(*rows[:2]):
        rows = rows[1:]
    people = [(row, _people_in(row)) for row in rows]
    counts = [len(found) for _, found in people]
    is_running_list = len(rows) == 1 or (len(set(counts)) > 1 and min(counts[:-1]) > 1)
    for row, found in people:
        if len(found) > 1 and not is_running_list:
            raise _Placed(
                f"{sheet.place(row)}: Is {quoted(', '.join(row.cells.values()))} one person or"
                " several? Put a heading above the names (Name, or First name and Last name)."
            )
    return [(row, columns) for row, found in people for columns in found]


def _is_title(row: Row, following: Row) -> bool:
    """Class 4B is one, unless Class 4C follows. Ann List is not, unless a gap follows."""
    text, next_text = (" ".join(r.cells.values())[:200] for r in (row, following))
    if not TITLE.search(text) or TITLE.search(next_text):
        return False
    set_apart = following.number > row.number + 1
    return set_apart or bool(TITLE.match(text) or re.search(r"\d|:$", text))


def _people_in(row: Row) -> list[list[int]]:
    """Numbers, dates and addresses beside a name are not people, and Jr. belongs to one."""
    people: list[list[int]] = []
    for column, text in row.cells.items():
        if people and SUFFIX.fullmatch(text):
            people[-1].append(column)
        elif len(text) > 200 or not NOT_A_NAME.fullmatch(text):
            people.append([column])
    return people or [[column] for column in row.cells]
