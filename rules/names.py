"""Players' names and other short text that people type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from .errors import BadInput, quoted

MAX_NAME = 40
MAX_NAMES = 2000  # in a file or a pack
SEAT_MARK = re.compile(r"<(\d{1,2})>")


def clean_text(text: str, what: str, limit: int) -> str:
    """One line with its spacing tidied; `what` names it in a refusal."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > limit:
        raise BadInput(f"{what} can have {limit} characters; {quoted(text)} has {len(text):,}.")
    kinds = {unicodedata.category(character) for character in text}
    if kinds & {"Cc", "Cs"} or "\ufffe" in text or "\uffff" in text:
        raise BadInput(f"{what} cannot hold control characters, as {quoted(text)} does.")
    if not kinds - {"Cf", "Zs"}:
        raise BadInput(f"{what} cannot be empty.")
    return text


def clean_name(name: str, taken: Iterable[str] = ()) -> str:
    """A name fit for a sheet, numbered if someone has it already.

    >>> clean_name("  ann ", taken=["Ann"])
    'ann 2'
    """
    return _numbered(clean_text(name, "A name", MAX_NAME), {other.casefold() for other in taken})


def clean_names(names: Iterable[str]) -> tuple[str, ...]:
    cleaned, taken = [], set()
    for name in names:
        cleaned.append(_numbered(clean_text(name, "A name", MAX_NAME), taken))
        taken.add(cleaned[-1].casefold())
    return tuple(cleaned)


def _numbered(name: str, taken: set[str]) -> str:
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name[: MAX_NAME - 1 - len(str(number))].rstrip()} {number}"
    return candidate


def who(seat: int) -> str:
    """Stands for a player in a referee's sentence: referees know seats, and names can change."""
    return f"<{seat}>"


def with_names(sentence: str, names: Sequence[str]) -> str:
    return SEAT_MARK.sub(
        lambda mark: names[int(mark[1])] if int(mark[1]) < len(names) else mark[0], sentence
    )


def listed(words: Iterable[object], last: str = "and") -> str:
    """
    >>> listed([1, 2, 3])
    '1, 2 and 3'
    """
    *rest, final = map(str, words)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "die", "dice"), counted(2000, "point")
    ('1 die', '2,000 points')
    """
    return f"{number:,} {one if number == 1 else many or one + 's'}"
