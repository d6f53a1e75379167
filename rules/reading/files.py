"""From a path to bytes, and from bytes to text in whichever encoding they were saved."""

import codecs
import re
from pathlib import Path

from ..errors import BadInput

MAX_BYTES = 10 * 1024 * 1024
# UTF-32's mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "compressed",
}
# What Mac, DOS, Cyrillic and other old encodings look like when they are read as Windows-1252.
NOT_WESTERN = re.compile(r"\ufffd|[À-ÿ]{4}|[a-z][‚ƒˆ‰ŠŒŽŸ¤]|[A-Za-z][‚„†‡‹›³¹¿¡¢£][a-z]")
SURELY_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80")
SAVE_AS_UTF8 = "Save it as UTF-8 (in Excel: CSV UTF-8, or XLSX)."


def read_bytes(path: Path) -> bytes:
    """Refusals here and below leave the file's name for the caller to add."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("There is no such file.") from None
    except OSError as error:
        raise BadInput(f"It cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadInput("It is over 10 MB, the limit for one file. Split it into several.")
    return data


def decode(data: bytes) -> str:
    r"""The text, with every line ending in \n.

    >>> decode("Zoë\r\n".encode("cp1252")), decode("Zoë\r".encode("utf-16"))
    ('Zoë\n', 'Zoë\n')
    """
    for start, what in OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadInput(f"It is {what}. Save it as XLSX, CSV or plain text.")
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), None)
    if encoding := encoding or _unmarked_utf16(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise BadInput(f"Its text is damaged or cut short. {SAVE_AS_UTF8}") from None
    else:
        text = _utf8_or_western(data.removeprefix(codecs.BOM_UTF8))
    # Files joined together keep their marks, and DOS ended a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    if "\0" in text:
        raise BadInput("It is not a text file. Save it as XLSX, CSV or plain text.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16, every other byte of Latin letters, spaces and commas is zero."""
    start = data[:4096].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) * 20 <= len(start):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _utf8_or_western(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    if SURELY_UTF8.search(data):
        # Two programs have added to this file, each in its own encoding.
        strays = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
        text = data.decode(errors="surrogateescape").translate(strays)
    else:
        text = data.decode("cp1252", "replace")
    if odd := NOT_WESTERN.search(text):
        line = len(text[: odd.end()].splitlines())
        raise BadInput(f"Line {line} is in neither UTF-8 nor Windows-1252. {SAVE_AS_UTF8}")
    return text
