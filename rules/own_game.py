"""Turn a user's own game into rule data like any other's, played on the score pad."""

import re

from msgspec.structs import replace

from .catalog import built_in, slug
from .edition import literal
from .game import Card, Game, Need, OwnGame, Paragraph, Seating

SCORE_PAD = "score-pad"
DICE_NEEDED = re.compile(
    r"\b(?P<count>\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
    r"(?:\s*d6|\s+(?:[a-z-]+\s+)?(?:dice|die))\b(?P<each>\s+(?:each|(?:a|per|for each) player))?"
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def game_from_own(own: OwnGame) -> Game:
    """
    >>> pig = game_from_own(OwnGame(name="Pig", rules="Roll.", wins="highest", target=100))
    >>> pig.id, pig.options["target"].default
    ('pig', 100)
    """
    paragraphs = (line.strip() for line in own.rules.splitlines())
    game = Game(
        id=slug(own.name),
        name=own.name,
        summary=literal(own.summary or _first_sentence(own.rules)),
        credit=own.designer,
        minutes=own.minutes,
        age=own.age,
        players=(Seating(min=own.min_players, max=own.max_players),),
        needs=_dice_in(own.needs),
        cards=(Card(paragraphs=tuple(Paragraph(text=literal(p)) for p in paragraphs if p)),),
        own=own,
    )
    return _with_pad(game, own) if own.wins else game


def _with_pad(game: Game, own: OwnGame) -> Game:
    pad = built_in().find(SCORE_PAD)
    defaults = {"wins": own.wins, "target": own.target or 0, "rounds": own.rounds or 0}
    options = {
        name: replace(option, default=defaults[name]) for name, option in pad.options.items()
    }
    # The user's words cannot be rewritten, so a house rule is added below them.
    house_rules = (
        Paragraph(lead="House rule.", text=f"{{{name}_rule}}", unless={name: option.default})
        for name, option in options.items()
    )
    return replace(
        game,
        referee=SCORE_PAD,
        revision=pad.revision,
        options=options,
        phrases=pad.phrases,
        sheet=pad.sheet,
        cards=(Card(paragraphs=(*game.cards[0].paragraphs, *house_rules)),),
    )


def _first_sentence(text: str) -> str:
    sentence = re.split(r"(?<=[.!?])\s", " ".join(text.split()), maxsplit=1)[0]
    return sentence if len(sentence) <= 160 else sentence[:160].rsplit(" ", 1)[0] + "…"


def _dice_in(needs: str) -> tuple[Need, ...]:
    """The dice that free text asks for, so that `--dice` can count them."""
    found = []
    for match in DICE_NEEDED.finditer(needs.casefold()):
        word = match["count"]
        count = int(word) if word.isdigit() else 1
        if word in NUMBER_WORDS:
            count = NUMBER_WORDS.index(word) + 1
        name = "die" if count == 1 else "dice"
        found.append(Need(icon="die", name=name, count=count, each=bool(match["each"])))
    return tuple(found)
