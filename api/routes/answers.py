"""What answers hold, for the OpenAPI document. Routes write their JSON directly, for speed, and
the tests hold it to these models. A later version may add fields."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

Json = dict[str, Any]


class Problem(BaseModel):
    code: str = Field(description="Stable: programs may rely on it.")
    message: str = Field(description="A sentence for a person.")
    progress: float | None = Field(default=None, description="With `solving`: from 0 to 1.")


class Error(BaseModel):
    error: Problem


class Game(BaseModel):
    id: str
    name: str
    aliases: list[str]
    summary: str
    min_players: int
    max_players: int
    minutes: int | None
    age: int | None
    dice: int = Field(description="How many the fewest players need.")
    needs: str
    credit: str
    rules: str = Field(description="The first card's text.")
    more_rules: list[str]
    note: str
    playable: bool = Field(description="False for an own game that has no score pad.")
    options: dict[str, Json] = Field(description="Each has `label`, `kind` and `default`.")


class Roll(BaseModel):
    dice: str
    faces: list[int]
    dropped: list[int] = Field(description="The positions that the total leaves out.")
    total: int


class Seat(BaseModel):
    name: str
    score: float | None
    rank: int
    claimed: bool = Field(description="Whether it has a key of its own.")
    bot: bool
    left: bool


class Watcher(BaseModel):
    number: int = Field(description="Names them among the `seats` of the next game.")
    name: str
    bot: bool
    left: bool


class LegalMove(BaseModel):
    type: str
    label: str
    move: Json | None = Field(default=None, description="Can be posted as it is.")
    fields: dict[str, Json] | None = Field(default=None, description="Ranges, in place of `move`.")


class View(BaseModel):
    code: str
    game: str
    options: Json
    rolling: Literal["any", "virtual"]
    hints: bool
    locked: bool
    version: int = Field(description="0 at first, and one more with every change.")
    seat: int | None = Field(description="Whose view this is; null for the public one.")
    players: list[Seat]
    watchers: list[Watcher] = Field(description="Who is in the night but not in this game.")
    over: bool
    winners: list[int]
    next: str | None = Field(description="The code of the following game.")
    summary: str = Field(description="What just happened, and who is to do what.")
    to_move: list[int]
    dice: list[int] = Field(description="This turn's faces, as far as this viewer may see them.")
    legal_moves: list[LegalMove]
    state: Json = Field(description="The rest, by game.")


class CreatedTable(View):
    host_key: str


class Key(BaseModel):
    key: str
    seat: int


class Holder(BaseModel):
    role: Literal["host", "player", "watcher"]
    seats: list[int] = Field(description="The seats that the key moves for.")


class Event(BaseModel):
    version: int
    seat: int | None
    at: datetime
    kind: str = Field(
        description="move, undo, correction, claim, free, join, rename, finish, settings or next."
    )
    by: str = Field(description="host, player, bot or guest.")
    move: Json | None = Field(default=None, description="A secret roll has no faces.")
    virtual: bool = Field(default=False, description="The server rolled these dice.")
    target: int | None = Field(default=None, description="The move undone or corrected.")


class ToldEvent(Event):
    text: str
    undone: bool = False
    corrected: bool = False


class History(BaseModel):
    events: list[ToldEvent]


class Export(BaseModel):
    format: int
    code: str
    game: str
    options: Json
    version: int
    players: list[Seat]
    over: bool
    winners: list[int]
    setup: Json = Field(description="The table as it started.")
    events: list[Event]


class NightGame(BaseModel):
    code: str
    game: str
    name: str
    over: bool
    players: list[str]
    winners: list[int] = Field(description="Seats in that game.")


class NightPlayer(BaseModel):
    name: str
    wins: int
    played: int = Field(description="How many finished games they had a seat in.")
    rank: int
    bot: bool


class Night(BaseModel):
    games: list[NightGame]
    players: list[NightPlayer] = Field(description="Most wins first.")


class Choice(BaseModel):
    move: Json
    label: str
    value: float
    shown: str = Field(description="The value in words.")


class Advice(BaseModel):
    choices: list[Choice] = Field(description="Best first; none if it is not this seat's move.")
    goal: str = Field(description="What the advice aims for.")
    unit: str
    lowest_best: bool
    exact: bool = Field(description="False for a rule of thumb.")
    sentence: str


class Account(BaseModel):
    seat: int
    score: int
    expected: float
    luck: float
    cost: float = Field(description="What the player's choices cost, in points.")
    sentence: str


class Review(BaseModel):
    players: list[Account] = Field(description="Empty where there is nothing to review.")


class Health(BaseModel):
    status: Literal["ok"]
