"""How tall an iframe must be for its card, as no script on the host's page can measure it.

This repeats the layout of rule-card.css and cards/embed.css, erring on the tall side; a test in
a browser holds the two together. A card that is taller all the same scrolls.
"""

import math
import unicodedata

from ...rules.edition import Edition
from ...rules.game import Card

NARROWEST = 240
CARD_WIDTH = 360
WIDEST = 1000

_LINE = 1.4
_GAP = 0.75
_COLUMN = 19
# Arial's letters by width in em, rounded up. Roboto and Helvetica are much the same.
_WIDTHS = {
    letter: width
    for width, letters in (
        (0.23, "ijl'’"),
        (0.28, " \xa0ftI.,:;!/"),
        (0.34, "r-()“”·"),
        (0.50, "cksvxyzJ"),
        (0.56, "abdeghnopquL0123456789?–"),
        (0.73, "wABCDEFHKNPRSTUVXYZ+&"),
        (0.84, "mGMOQ"),
        (1.40, "⚀⚁⚂⚃⚄⚅"),
    )
    for letter in letters
}
_BOLD = 1.12
_HEADING = 1.25  # bold Georgia


def frame_height(edition: Edition, width: int = CARD_WIDTH) -> int:
    """For a frame of this width. One no wider than a card may also be squeezed by a phone."""
    widths = [width, *range(NARROWEST, width, 20)] if width <= CARD_WIDTH else [width]
    return max(_deck_height(edition, each) for each in widths)


def fitted_frame(edition: Edition, max_width: float, max_height: float) -> tuple[int, int]:
    """A width and height within the limits: wider than a card only if that saves scrolling."""
    usual = int(min(CARD_WIDTH, max_width))
    for width in range(usual, int(min(WIDEST, max_width)) + 1, 40):
        if (height := frame_height(edition, width)) <= max_height:
            return width, height
    return usual, int(max_height)


def _deck_height(edition: Edition, width: int) -> int:
    em = min(max(7 + width / 40, 13), 16)
    room = max(width, 100) / em
    across = max(1, int((room + _GAP) / (_COLUMN + _GAP)))
    cards = edition.cards
    height = 0.0
    for start in range(0, len(cards), across):
        row = cards[start : start + across]
        inside = (room + _GAP) / len(row) - _GAP - 1  # less the border and padding
        height += _GAP + max(_card_height(edition, card, inside) for card in row)
    return math.ceil(height * em)


def _card_height(edition: Edition, card: Card, room: float) -> float:
    game, first = edition.game, card is edition.cards[0]
    size = 1.65 if first else 1.2
    title = f"{game.name}: {card.subtitle}" if card.subtitle else game.name
    height = 3.1 + _lines(title, "", (room - 1.4) / size / _HEADING) * size * 1.15
    for paragraph in card.paragraphs:
        height += _paragraph(paragraph.text, paragraph.lead, room, boxed=paragraph.example)
    if not first:
        return height
    if edition.note:
        height += _paragraph(edition.note, "", room, boxed=True)
    if game.emblem:
        height += 1.5
    if edition.house_rules:
        height += 1.65
    facts = f"{edition.players_text}\xa0players · {game.minutes}\xa0min · age\xa0{game.age}+"
    height += (0.3 + _lines(facts, "", (room - 1.4) / 0.875) * _LINE) * 0.875
    if edition.needs_text:
        height += 1.05 + _lines(edition.needs_text, "You need", room / 0.875 - 1.4) * _LINE * 0.875
    credit = f"{game.credit}. After {game.source}."
    return height + 0.9 + max(2.5, _lines(credit, "", (room - 6.5) / 0.78) * _LINE * 0.78)


def _paragraph(text: str, lead: str, room: float, *, boxed: bool) -> float:
    lines = _lines(text, lead, room - (2.65 if boxed else 1.2))
    return lines * _LINE + (1.35 if boxed else 0.55)


def _lines(text: str, bold_lead: str, room: float) -> int:
    words = [_width(word) * _BOLD for word in bold_lead.split(" ") if word]
    words += map(_width, text.split(" "))
    room, lines, used = max(room, 2), 1, 0.0
    for word in words:
        if used and used + word > room:
            lines, used = lines + 1, 0
        # A word longer than a line is broken, and may leave a letter's room at each break.
        while word > room:
            lines, word = lines + 1, word - (room - 1)
        used += word + _WIDTHS[" "]
    return lines


def _width(word: str) -> float:
    return sum(_WIDTHS.get(letter) or _other_width(letter) for letter in word)


def _other_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1
    return 1 if letter.isupper() or letter in "@%—…" else 0.65
