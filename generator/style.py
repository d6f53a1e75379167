"""The look of a document: its colours, its line weights and whether it is in large print."""

from typing import NamedTuple
from zlib import crc32

from .text import Typesetter

LARGE_PRINT = 18
SMALLEST = 6
# In points. Anything finer breaks up on a cheap printer.
THIN, MEDIUM, THICK = 0.5, 0.8, 1.3
GOLD = "#d4a017"
# Each is dark enough to read as text, and comes with its tint.
HUES = (
    ("#b3261e", "#fbe9e6"),
    ("#1f5fa8", "#e6effa"),
    ("#1d6f42", "#e5f3ea"),
    ("#a34a00", "#fdeedd"),
    ("#6a3d9a", "#f0e9f8"),
    ("#0b6b70", "#e1f3f3"),
    ("#a3215e", "#fbe7f0"),
)


class Palette(NamedTuple):
    paper: str = "#ffffff"
    ink: str = "#000000"
    soft: str = "#4a4a4a"  # small print
    rule: str = "#8c8c8c"  # the lines inside a table
    accent: str = "#000000"
    tint: str = "#f0f0f0"


DARK = Palette("#1c1f24", "#f3f1ea", "#c2c4c8", "#7b808a", "#f0c75e", "#2c313a")


class Style(NamedTuple):
    type: Typesetter
    palette: Palette = Palette()
    colour: bool = False
    large: bool = False

    def pt(self, normal: float, large: float = LARGE_PRINT) -> float:
        """A size of type; or any other measure, if both values are given."""
        return large if self.large else normal

    def shrinking(self, normal: float, least: float = SMALLEST, large: float = 18) -> list[float]:
        """The sizes to try for text that has to fit."""
        size, least = (large, LARGE_PRINT) if self.large else (normal, least)
        sizes = []
        while size > least:
            sizes.append(size)
            size = round(size * 0.9 * 2) / 2
        return [*sizes, least]

    def of_game(self, name: str) -> "Style":
        """In colour, each game has a hue of its own, the same in every pack."""
        if not self.colour:
            return self
        accent, tint = HUES[crc32(name.encode(errors="replace")) % len(HUES)]
        return self._replace(palette=self.palette._replace(accent=accent, tint=tint))
