"""Dice notation: 5d6, d20, 2d6+3, 2D6 - d4, 4d6kh3.

templates/static/roller/notation.js reads the same notation in the browser, and one list of
examples tests both.
"""

import re
from collections.abc import Callable, Sequence
from secrets import randbelow

from msgspec import Struct

from .errors import BadInput, quoted

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
MAX_LENGTH = 200

TERM = re.compile(
    r"(?P<count>[0-9]+)? ?d(?P<sides>[0-9]+|%)(?: ?k(?P<which>[hl]?)(?P<keep>[0-9]*))?"
    r"|(?P<number>[0-9]+)"
)
EXAMPLES = "Write it like 5d6, d20, 2d6+3 or 4d6kh3."


class Term(Struct, frozen=True, kw_only=True):
    """Some dice of one kind, added or taken away."""

    count: int
    sides: int
    keep: int
    lowest: bool = False  # which end is kept
    sign: int = 1

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{self.count}d{self.sides}{kept}"

    def dropped(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The positions that do not count. Of equal faces, the earlier is kept."""
        best_first = sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)
        return tuple(sorted(best_first[self.keep :]))


class Notation(Struct, frozen=True):
    terms: tuple[Term, ...]
    modifier: int

    def __str__(self) -> str:
        dice = "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms)
        return dice.removeprefix("+") + (f"{self.modifier:+}" if self.modifier else "")


class Rolled(Struct, frozen=True, kw_only=True):
    dice: str  # the notation, tidied
    faces: tuple[int, ...]  # every die, in the order written
    dropped: tuple[int, ...]  # the positions in `faces` that the total leaves out
    total: int


def parse_notation(text: str) -> Notation:
    """
    >>> str(parse_notation("2D6 - d4 + 1 + 2"))
    '2d6-1d4+3'
    """
    if len(text) > MAX_LENGTH:
        raise BadInput(f"Dice notation can have {MAX_LENGTH} characters, not {len(text):,}.")
    tidy = " ".join(re.sub("[−–]", "-", text.lower()).split())
    pieces = re.split(r" ?([+-]) ?", tidy if tidy.startswith(("+", "-")) else f"+{tidy}")[1:]
    terms, modifier = [], 0
    for mark, piece in zip(pieces[::2], pieces[1::2], strict=True):
        sign = 1 if mark == "+" else -1
        match = TERM.fullmatch(piece)
        if not match:
            raise BadInput(f"{quoted(text)} is not dice notation. {EXAMPLES}")
        if match["number"] is None:
            terms.append(_term(match, sign))
        elif int(piece) > MAX_NUMBER:
            raise BadInput(f"A number to add or take away can be {MAX_NUMBER:,} at most.")
        else:
            modifier += sign * int(piece)
    if not terms:
        raise BadInput(f"{quoted(text)} has no dice in it. {EXAMPLES}")
    if sum(term.count for term in terms) > MAX_DICE:
        raise BadInput(f"One roll can have {MAX_DICE:,} dice at most.")
    return Notation(tuple(terms), modifier)


def fair_face(sides: int) -> int:
    """From the operating system's generator, which nobody can seed or foresee."""
    return randbelow(sides) + 1


def roll_notation(text: str, face: Callable[[int], int] = fair_face) -> Rolled:
    """
    >>> roll_notation("3d6kh2+1", face=lambda sides: sides)
    Rolled(dice='3d6kh2+1', faces=(6, 6, 6), dropped=(2,), total=13)
    """
    notation = parse_notation(text)
    faces: list[int] = []
    dropped: list[int] = []
    total = notation.modifier
    for term in notation.terms:
        rolled = [face(term.sides) for _ in range(term.count)]
        left_out = term.dropped(rolled)
        total += term.sign * (sum(rolled) - sum(rolled[position] for position in left_out))
        dropped += [len(faces) + position for position in left_out]
        faces += rolled
    return Rolled(dice=str(notation), faces=tuple(faces), dropped=tuple(dropped), total=total)


def _term(match: re.Match[str], sign: int) -> Term:
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    keep = count if match["keep"] is None else int(match["keep"] or 1)
    if count < 1:
        raise BadInput(f"{quoted(match[0])} rolls no dice. Roll at least 1.")
    if not 1 <= sides <= MAX_SIDES:
        raise BadInput(f"A die has 1 to {MAX_SIDES:,} sides, unlike {quoted(match[0])}.")
    if not 1 <= keep <= count:
        raise BadInput(f"{quoted(match[0])} must keep at least 1 die, and no more than it rolls.")
    return Term(count=count, sides=sides, keep=keep, lowest=match["which"] == "l", sign=sign)
