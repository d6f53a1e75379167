"""Rows from an XLSX workbook, each cell as the text that a CSV file would hold."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.escape import unescape

from ..errors import BadInput
from .files import MAX_BYTES
from .row import MAX_CELLS, TOO_MANY_CELLS, Row, column_letters
from .values import NO_RESULT

MAX_COLUMNS = 100
EXCEL_ROWS = 1_048_576
NOT_A_WORKBOOK = "It is damaged, or not an Excel workbook. Save it again as XLSX or CSV."
FORMULA = re.compile(rb"<(\w+:)?f[ >]")
MERGE = re.compile(rb'mergeCell ref="([A-Z]+)([0-9]+):[A-Z]+([0-9]+)"')


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows that hold something, for each sheet that is not hidden."""
    try:
        with warnings.catch_warnings(action="ignore"):  # they are about styles and extensions
            return _sheets(_unpacked(data))
    except (BadInput, MemoryError):
        raise
    except Exception:  # a damaged file can make openpyxl raise nearly anything
        raise BadInput(NOT_A_WORKBOOK) from None


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression, so that nothing in it can swell past the limit."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise BadInput(
                "Unpacked, it is over 10 MB, the limit for one file. Split it, or save it as CSV."
            )
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInput(NOT_A_WORKBOOK)
            with archive.open(part) as file:
                # Asked for everything, zipfile would unpack more than the stated size.
                copy.writestr(part.filename, file.read(part.file_size))
    return plain.getvalue()


def _sheets(data: bytes) -> dict[str, list[Row]]:
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = None
    if FORMULA.search(data):
        formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    sheets, count = {}, 0
    for sheet in results.worksheets:
        if sheet.sheet_state != "visible":
            continue
        unsolved = _formula_places(formulas[sheet.title]) if formulas else set()
        rows = sheets[sheet.title] = []
        merged = _Merged(sheet)
        for number, cells in _written_rows(sheet):
            texts = {c: _text(cell, (number, c) in unsolved) for c, cell in cells.items()}
            if filled := {column: text for column, text in texts.items() if text}:
                rows.append(Row(number, merged.filled_down(number, filled), MAX_COLUMNS))
            if (count := count + len(filled)) > MAX_CELLS:
                raise BadInput(TOO_MANY_CELLS)
    return sheets


class _Merged:
    """A cell merged down several rows is saved in the first, but shows in them all."""

    def __init__(self, sheet: Any):
        with sheet._get_source() as source:  # a read-only sheet does not list its merges
            found = MERGE.findall(source.read())
        self._ends = {(letters.decode(), int(top)): int(end) for letters, top, end in found}
        self._running: dict[int, tuple[int, str]] = {}

    def filled_down(self, number: int, cells: dict[int, str]) -> dict[int, str]:
        for column, text in cells.items():
            if end := self._ends.get((column_letters(column), number)):
                self._running[column] = end, text
        above = {column: text for column, (end, text) in self._running.items() if number <= end}
        return dict(sorted((above | cells).items()))


def _written_rows(sheet: Any) -> Iterator[tuple[int, dict[int, Any]]]:
    sheet.reset_dimensions()  # some programs state the wrong size
    previous = None
    for number, cells in enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS), EXCEL_ROWS), 1):
        # One and the same tuple stands for every row of a gap.
        if cells is not previous:
            yield number, {c: cell for c, cell in enumerate(cells) if cell is not EMPTY_CELL}
        previous = cells


def _formula_places(sheet: Any) -> set[tuple[int, int]]:
    return {
        (number, column)
        for number, cells in _written_rows(sheet)
        for column, cell in cells.items()
        if cell.data_type == "f"
    }


def _text(cell: Any, is_formula: bool) -> str:
    value = cell.value
    if value is None:
        return NO_RESULT if is_formula and cell.data_type == "n" else ""
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n").replace("\r", "\n").strip()
    if isinstance(value, date):
        if cell.number_format.casefold().replace("\\", "") == "mmm-yy":
            return f"{value:%m-%Y}"
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, int | float) and not isinstance(value, bool) and value == round(value, 0):
        return f"{int(value):,}" if "#,##" in cell.number_format else str(int(value))
    return str(value)
