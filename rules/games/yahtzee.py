"""Yahtzee: up to three rolls of five dice, then fill one of thirteen boxes.

Moves: roll {hold}, score {box}, write {box, score, extra_yahtzee}. Options: yahtzee_bonus, joker.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Self

from ..dice import FACES, offer_rerolls, offer_roll, rolled, spoken
from ..errors import IllegalMove, quoted, suggestion
from ..game import Options
from ..moves import Field, Json, Move, Offer, Roll, offer, offer_pad
from ..names import listed, who
from ..referee import Action, Entry, State, put
from ..turns import SoloTurns

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three_of_a_kind",
    "four_of_a_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "yahtzee",
    "chance",
)
BOXES = UPPER + LOWER
FIXED = {"full_house": 25, "small_straight": 30, "large_straight": 40, "yahtzee": 50}
UPPER_GOAL = 63
UPPER_BONUS = 35
ROLLS = 3


class Score(Move, frozen=True):
    box: str


class Write(Move, frozen=True):
    box: str
    score: int
    extra_yahtzee: bool = False


class Yahtzee(SoloTurns, frozen=True, kw_only=True):
    MOVES = (Roll, Score, Write)
    DICE = 5

    yahtzee_bonus: int
    joker: str
    cards: tuple[dict[str, int], ...]
    extras: tuple[int, ...]  # points for further Yahtzees
    rolls_made: int = 0

    def apply(self, action: Action) -> State:
        if isinstance(action.move, Write):
            return write(self, action.seat, action.move)
        self.require_turn(action.seat)
        match action.move:
            case Roll() as move:
                if self.rolls_made == ROLLS:
                    raise IllegalMove("You have had three rolls. Now choose a box.")
                dice = rolled(self.dice, 5, move)
                state = self.but(dice=dice, rolls_made=self.rolls_made + 1)
                return state.say(f"{who(self.turn)} has {spoken(dice)}")
            case Score(box):
                return score(self, box)
        raise NotImplementedError

    def worth(self) -> dict[str, int]:
        """What the dice would score in each box that they may go in."""
        return choices(self.dice, self.cards[self.turn], self.joker) if self.dice else {}

    def fresh_turn(self) -> Self:
        return self.but(dice=(), rolls_made=0)

    def offers(self, seat: int) -> list[Offer]:
        pad = [offer_write(self.cards[seat])] if self.may_write(seat) else []
        if seat != self.turn:
            return pad
        if not self.dice:
            return offer_roll(5) + pad
        rerolls = offer_rerolls(self.dice, range(5)) if self.rolls_made < ROLLS else []
        return rerolls + [
            offer(f"Score {points} in {box_name(box)}", Score(box))
            for box, points in self.worth().items()
        ]

    def prompt(self) -> str:
        tasks = {0: "roll", ROLLS: "choose a box"}
        return f"{who(self.turn)} to {tasks.get(self.rolls_made, 'roll again or choose a box')}"

    def show(self) -> Json:
        return {
            "cards": [{box: card.get(box) for box in BOXES} for card in self.cards],
            "upper": [upper_total(card) for card in self.cards],
            "bonus": [upper_bonus(card) for card in self.cards],
            "extras": list(self.extras),
            "rolls_left": ROLLS - self.rolls_made,
            "worth": self.worth(),
        }

    def join(self) -> Self:
        return super().join().but(cards=(*self.cards, {}), extras=(*self.extras, 0))


def start(players: int, options: Options) -> Yahtzee:
    return Yahtzee(
        scores=(0,) * players,
        turns=len(BOXES),
        turns_played=(0,) * players,
        yahtzee_bonus=int(options["yahtzee_bonus"]),
        joker=str(options["joker"]),
        cards=({},) * players,
        extras=(0,) * players,
    )


def box_name(box: str) -> str:
    return box.replace("_", " ").capitalize()


def box_score(box: str, dice: Sequence[int], wild: bool = False) -> int:
    """`wild` dice count as a full house and as either straight.

    >>> box_score("full_house", [2, 2, 5, 5, 5]), box_score("fives", [2, 2, 5, 5, 5])
    (25, 15)
    """
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    faces = set(dice)
    alike = max(map(dice.count, faces))
    match box:
        case "three_of_a_kind" | "four_of_a_kind":
            return sum(dice) if alike >= (3 if box == "three_of_a_kind" else 4) else 0
        case "full_house":
            fits = wild or (alike == 3 and len(faces) == 2)
        case "small_straight" | "large_straight":
            length = 4 if box == "small_straight" else 5
            fits = wild or any(faces.issuperset(range(low, low + length)) for low in (1, 2, 3))
        case "yahtzee":
            fits = alike == 5
        case _:
            return sum(dice)
    return FIXED[box] if fits else 0


def choices(dice: Sequence[int], filled: Collection[str], joker: str) -> dict[str, int]:
    """The boxes that these dice may go in, with what each scores, bonuses apart."""
    empty = [box for box in BOXES if box not in filled]
    if joker == "none" or "yahtzee" not in filled or len(set(dice)) > 1:
        return {box: box_score(box, dice) for box in empty}
    matching = UPPER[dice[0] - 1]
    if joker == "forced":
        empty = [matching] if matching in empty else [b for b in empty if b in LOWER] or empty
    return {box: box_score(box, dice, wild=matching in filled) for box in empty}


@cache
def possible_scores(box: str) -> tuple[int, ...]:
    return tuple(sorted({box_score(box, d) for d in combinations_with_replacement(FACES, 5)}))


def upper_total(card: dict[str, int]) -> int:
    return sum(card.get(box, 0) for box in UPPER)


def upper_bonus(card: dict[str, int]) -> int:
    return UPPER_BONUS if upper_total(card) >= UPPER_GOAL else 0


def offer_write(card: dict[str, int]) -> Offer:
    scores = {box: possible_scores(box) for box in BOXES if box not in card}
    fields = {
        "box": Field(choices=tuple(scores)),
        "score": Field(min=0, max=50, depends_on="box", choices_for=scores),
    }
    if card.get("yahtzee"):
        fields["extra_yahtzee"] = Field(choices=(False, True), optional=True)
    return offer_pad("Write a score", **fields)


def require_empty(card: dict[str, int], box: str) -> None:
    if box not in BOXES:
        raise IllegalMove(f"There is no box {quoted(box)}. {suggestion(box, BOXES)}")
    if box in card:
        raise IllegalMove(f"{box_name(box)} is already filled.")


def score(state: Yahtzee, box: str) -> Yahtzee:
    if not state.dice:
        raise IllegalMove("Roll the dice first.")
    card, worth = state.cards[state.turn], state.worth()
    require_empty(card, box)
    if box not in worth:
        raise IllegalMove(f"A joker must go in {listed(map(box_name, worth), 'or')}.")
    extra = len(set(state.dice)) == 1 and bool(card.get("yahtzee"))
    return fill(state, state.turn, box, worth[box], extra)


def write(state: Yahtzee, seat: int, move: Write) -> Yahtzee:
    state.require_may_write(seat)
    require_empty(state.cards[seat], move.box)
    possible = possible_scores(move.box)
    if move.score not in possible:
        valid = listed(possible, "or") if len(possible) < 7 else "5 to 30"
        zero = "0, or " if len(possible) >= 7 and 0 in possible else ""
        raise IllegalMove(f"{box_name(move.box)} scores {zero}{valid}.")
    if move.extra_yahtzee and not state.cards[seat].get("yahtzee"):
        raise IllegalMove("A further Yahtzee counts only while the Yahtzee box holds 50.")
    return fill(state, seat, move.box, move.score, move.extra_yahtzee)


def fill(state: Yahtzee, seat: int, box: str, points: int, extra_yahtzee: bool) -> Yahtzee:
    card = state.cards[seat] | {box: points}
    bonus = upper_bonus(card) - upper_bonus(state.cards[seat])
    extra = state.yahtzee_bonus if extra_yahtzee else 0
    extras = put(state.extras, seat, state.extras[seat] + extra)
    state = state.but(cards=put(state.cards, seat, card), extras=extras)
    state = state.say(f"{who(seat)} scored {points} in {box_name(box)}")
    state = state.note(Entry(box, seat, str(points)))
    if box in UPPER:
        state = state.note(Entry("upper", seat, str(upper_total(card))))
        if upper_bonus(card) or all(upper in card for upper in UPPER):
            state = state.note(Entry("bonus", seat, str(upper_bonus(card))))
    if bonus:
        state = state.say(f"that earns the bonus of {bonus}")
    if extra:
        state = state.say(f"another Yahtzee adds {extra}")
        state = state.note(Entry("extras", seat, f"{extras[seat]:,}"))
    return state.end_turn(seat, points + bonus + extra)
