"""Breaking text into lines. Nothing is markup, and nothing is ever cut off."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from unicodedata import combining

from .fonts import Fonts
from .scripts import breaks_anywhere, left_to_right, printable, reads_leftwards

PT = 25.4 / 72  # in millimetres
LEADING = 1.2

Span = tuple[str, bool]  # some words, and whether they are bold
Word = tuple[str, bool, float]  # the same, and the width in em


class Line(NamedTuple):
    spans: tuple[Span, ...]  # left to right
    width: float


class Block(NamedTuple):
    """Lines of one size, in points. Widths and heights are in millimetres."""

    lines: tuple[Line, ...]
    size: float
    leading: float = LEADING
    leftwards: bool = False
    split_a_word: bool = False

    @property
    def line_height(self) -> float:
        return self.size * PT * self.leading

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)

    def part(self, start: int, end: int | None = None) -> "Block":
        return self._replace(lines=self.lines[start:end])


class Typesetter:
    def __init__(self, fonts: Fonts):
        self.fonts = fonts

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.fonts.width(printable(text), bold) * size * PT

    def longest_word(self, text: str, size: float, bold: bool = False) -> float:
        return max((self.width(word, size, bold) for word in text.split()), default=0)

    def wrap(self, text: str, size: float, width: float = 1e6, bold: bool = False) -> Block:
        return self.wrap_spans([(text, bold)], size, width)

    def fit(
        self, text: str, sizes: Sequence[float], width: float, bold: bool = False, lines: int = 1
    ) -> Block:
        """At the first size that takes that few lines with every word whole, or else the last."""
        for size in sizes[:-1]:
            block = self.wrap(text, size, width, bold)
            if len(block.lines) <= lines and not block.split_a_word:
                return block
        return self.wrap(text, sizes[-1], width, bold)

    def wrap_spans(
        self, spans: Sequence[Span], size: float, width: float, leading: float = LEADING
    ) -> Block:
        measure, em = self.fonts.width, size * PT
        room, space = width / em + 1e-6, measure(" ", False)
        spans = [(printable(text), bold) for text, bold in spans if text]
        lines: list[list[Word]] = []
        used, split = room, False
        for text, bold in spans:
            for word in text.split():
                length = measure(word, bold)
                if lines and used + space + length <= room:
                    lines[-1].append((word, bold, length))
                    used += space + length
                elif length <= room:
                    lines.append([(word, bold, length)])
                    used = length
                else:
                    split = split or not breaks_anywhere(word[0])
                    lines += [[piece] for piece in self._pieces(word, bold, room)]
                    used = lines[-1][0][2]
        leftwards = bool(spans) and reads_leftwards(spans[0][0])
        done = tuple(self._line(words, leftwards, space, em) for words in lines)
        return Block(done, size, leading, leftwards, split)

    def _pieces(self, word: str, bold: bool, room: float) -> Iterator[Word]:
        """A word wider than the line, broken after a hyphen if it has one, or where it must be."""
        start = 0
        while start < len(word):
            end, used = start + 1, self.fonts.width(word[start], bold)
            while end < len(word):
                used += self.fonts.width(word[end], bold)
                if used > room and not combining(word[end]):
                    end = word.rfind("-", start + 1, end) + 1 or end
                    break
                end += 1
            yield word[start:end], bold, self.fonts.width(word[start:end], bold)
            start = end

    def _line(self, words: list[Word], leftwards: bool, space: float, em: float) -> Line:
        spans = [
            (left_to_right(" ".join([word[0] for word in run]), leftwards), bold)
            for bold, run in groupby(words, lambda word: word[1])
        ]
        width = sum([word[2] for word in words]) + space * (len(words) - 1)
        return Line(tuple(spans[::-1] if leftwards else spans), width * em)
