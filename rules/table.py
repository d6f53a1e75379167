"""A table is its setup and its events; everything else here is a replay of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from .catalog import built_in
from .edition import Edition
from .errors import BadInput, Conflict, IllegalMove
from .events import Event, Rolling, Setup
from .game import Game
from .games import referee_module
from .moves import Adjust, Leave, Move, parse_move
from .names import clean_names, counted, who, with_names
from .own_game import game_from_own
from .referee import Action, State, put

MAX_ADJUSTMENT = 1_000_000


class Step(Struct, frozen=True):
    """A move, join or finish that still stands, linked to the one before. The first has none."""

    state: State
    event: Event | None = None  # as corrected
    move: Move | None = None
    before: "Step | None" = None


class Log(Struct, frozen=True):
    event: Event
    before: "Log | None"


class Standing(Struct, frozen=True):
    event: Event
    move: Move | None


class Table(Struct, frozen=True, kw_only=True):
    """Immutable. Steps and log are linked lists, so one more event costs the same at any length."""

    setup: Setup
    edition: Edition
    step: Step
    log: Log | None = None
    version: int = 0
    names: tuple[str, ...]
    claimed: frozenset[int]
    changed_hands: tuple[int, ...]  # for each seat, the version of its latest claim or freeing
    locked: bool
    hints: bool
    next: str | None = None
    had_secrets: bool = False

    @property
    def state(self) -> State:
        """Secrets included: anything shown to a person goes through `view.View`."""
        return self.step.state

    def events(self, after: int = 0) -> list[Event]:
        """Secrets included, oldest first."""
        events, log = [], self.log
        while log and log.event.version > after:
            events.append(log.event)
            log = log.before
        return events[::-1]

    def steps_back(self) -> Iterator[Step]:
        """The steps that stand, newest first, down to the opening one."""
        step: Step | None = self.step
        while step:
            yield step
            step = step.before

    def after(self, events: Iterable[Event]) -> "Table":
        """Replay further events. Undos and corrections are settled first, so each move that
        stands is refereed once however often the past was changed."""
        table, step, log = self, self.step, self.log
        standing: dict[int, Standing] = {}
        for event in events:
            log = Log(event, log)
            table = _with_seating(table, event)
            if event.target is not None:
                step, standing = _unwound(step, standing, event.target)
            if event.kind == "undo":
                _take_back(standing, event.target or 0)
            elif event.kind == "correction":
                corrected = replace(standing[event.target or 0].event, move=event.move)
                standing[corrected.version] = self._standing(corrected)
            elif event.kind in ("move", "join", "finish"):
                standing[event.version] = self._standing(event)
        for item in standing.values():
            step = Step(table._refereed(step.state, item, log), item.event, item.move, step)
        return replace(table, step=step, log=log, version=log.event.version if log else 0)

    def _standing(self, event: Event) -> Standing:
        return Standing(event, parse_move(event.move, self.state.MOVES) if event.move else None)

    def _refereed(self, state: State, item: Standing, log: Log | None) -> State:
        try:
            return _referee(self, replace(state, said="", wrote=()), item)
        except IllegalMove as error:
            reason = with_names(str(error), self.names)
            latest, event = log.event if log else item.event, item.event
            if event.version in (latest.version, latest.target):
                raise IllegalMove(reason) from None
            what = with_names(event.said, self.names) or f"{event.name} joined"
            raise Conflict(
                f"Then move {event.version} ({what}) would no longer stand. {reason}"
            ) from None


def new_table(
    game: Game | str,
    players: Sequence[str],
    options: Mapping[str, object] | None = None,
    *,
    rolling: Rolling = "any",
    bots: Sequence[int] = (),
    hints: bool = True,
    note: str = "",
    claimed: Sequence[int] = (),
    locked: bool = False,
) -> Table:
    """
    >>> new_table("farkle", ["Ann", "ann"], {"target": 4000}).names
    ('Ann', 'ann 2')
    """
    game = built_in().find(game) if isinstance(game, str) else game
    if game.sheet is None:
        raise BadInput(f"{game.name} has no score pad: its file does not say who `wins`.")
    edition = Edition(game, options, note)
    edition.check_players(len(players))
    if len(set(bots)) != len(bots) or not all(0 <= seat < len(players) for seat in bots):
        raise BadInput(f"Bots are different seats from 0 to {len(players) - 1}.")
    if len(bots) == len(players):
        raise BadInput("A table needs at least one person.")
    setup = Setup(
        game=game.id,
        revision=game.revision,
        players=clean_names(players),
        options=edition.options,
        rolling=rolling,
        bots=tuple(sorted(bots)),
        hints=hints,
        note=edition.note,
        claimed=tuple(claimed),
        locked=locked,
        own=game.own,
    )
    table = replay(setup)
    if rolling == "virtual" and not table.state.has_dice():
        raise BadInput(f"{game.name} is a score pad, so it cannot insist on virtual dice.")
    return table


def replay(setup: Setup, events: Iterable[Event] = ()) -> Table:
    game = game_from_own(setup.own) if setup.own else built_in().find(setup.game)
    if setup.revision > game.revision:
        raise Conflict(f"This game of {game.name} was played on a newer version of gamenight.")
    edition = Edition(game, setup.options, setup.note)
    state: State = referee_module(game).start(len(setup.players), edition.options)
    return Table(
        setup=setup,
        edition=edition,
        step=Step(state.but(revision=setup.revision)),
        names=setup.players,
        claimed=frozenset(setup.claimed),
        changed_hands=(0,) * len(setup.players),
        locked=setup.locked,
        hints=setup.hints,
    ).after(events)


def _with_seating(table: Table, event: Event) -> Table:
    """What an event changes outside the game. None of it is ever undone."""
    seat = event.seat or 0
    match event.kind:
        case "move" if event.secret_since is not None:
            return replace(table, had_secrets=True)
        case "claim" | "free":
            claimed = table.claimed | {seat} if event.kind == "claim" else table.claimed - {seat}
            changed_hands = put(table.changed_hands, seat, event.version)
            return replace(table, claimed=claimed, changed_hands=changed_hands)
        case "join":
            names = (*table.names, event.name)
            return replace(table, names=names, changed_hands=(*table.changed_hands, 0))
        case "rename":
            return replace(table, names=put(table.names, seat, event.name or ""))
        case "settings":
            locked = table.locked if event.locked is None else event.locked
            return replace(
                table, locked=locked, hints=table.hints if event.hints is None else event.hints
            )
        case "next":
            return replace(table, next=event.next)
        case _:
            return table


def _unwound(
    step: Step, standing: dict[int, Standing], version: int
) -> tuple[Step, dict[int, Standing]]:
    """Go back to just before that version, and put the steps since in line to be refereed anew."""
    earlier = []
    while step.event and step.before and step.event.version >= version:
        earlier.append((step.event.version, Standing(step.event, step.move)))
        step = step.before
    return step, dict(reversed(earlier)) | standing if earlier else standing


def _take_back(standing: dict[int, Standing], version: int) -> None:
    """Drop everything from that version on, but for joins: whoever came is still here."""
    joins = []
    while standing and next(reversed(standing)) >= version:
        popped = standing.popitem()
        if popped[1].event.kind == "join":
            joins.append(popped)
    standing.update(reversed(joins))


def _referee(table: Table, state: State, item: Standing) -> State:
    event, move, seat = item.event, item.move, item.event.seat or 0
    if event.kind == "finish":
        return state.ended().say("The host ended the game")
    if state.over:
        raise IllegalMove("The game is over.")
    if move is None:
        most = table.edition.max_players
        if len(state.scores) - len(state.left) >= most:
            raise IllegalMove(f"{table.edition.game.name} has room for only {most} players.")
        return state.join()
    if isinstance(move, Adjust):
        return _adjust(state, seat, move.points)
    if seat in state.left:
        raise IllegalMove(f"{who(seat)} has left the game.")
    if isinstance(move, Leave):
        state = state.but(left=state.left | {seat}).say(f"{who(seat)} left")
        only_bots = all(s in state.left or s in table.setup.bots for s in range(len(state.scores)))
        return state.without(seat) if state.can_go_on() and not only_bots else state.ended()
    return state.apply(Action(seat, move, event.version, event.at))


def _adjust(state: State, seat: int, points: int) -> State:
    if not state.POINTS:
        raise IllegalMove("Scores in this game are not points, so they cannot be adjusted.")
    if not 0 < abs(points) <= MAX_ADJUSTMENT:
        raise IllegalMove(f"Adjust a score up or down by 1 to {MAX_ADJUSTMENT:,} points.")
    amount = counted(abs(points), "point")
    change = f"gave {who(seat)} {amount}" if points > 0 else f"took {amount} from {who(seat)}"
    return state.say(f"The host {change}").adjusted(seat, points)
