"""Playing by the coach's advice, or at random, through the real referee with seeded dice."""

from math import sqrt
from statistics import mean, stdev

from gamenight.rules import actions
from gamenight.rules.odds.coach import advise
from gamenight.rules.view import View

from .playing import clock


def dice_from(rng):
    return lambda count: tuple(rng.choices(range(1, 7), k=count))


def view_of(table, seat):
    return View(table, actions.viewer_for(table, actions.HOST, seat))


def by_advice(view):
    return advise(view).choices[0].move


def at_random(rng):
    """Any legal move that plays the dice: nothing on the pad."""
    return lambda view: rng.choice([o.move for o in view.offers() if o.move and o.type != "write"])


def step(table, seat, move, rng):
    return actions.play(table, seat, move.as_json(), at=clock(table), roll=dice_from(rng))


def play_until(table, choose, rng, done=lambda state: False):
    while not (table.state.over or done(table.state)):
        seat = table.state.to_move()[0]
        table = step(table, seat, choose(view_of(table, seat)), rng)
    return table


def standard_error(samples):
    return stdev(samples) / sqrt(len(samples))


def assert_averages(samples, expected):
    assert abs(mean(samples) - expected) < 3 * standard_error(samples), mean(samples)
