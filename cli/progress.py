"""A progress bar that shows itself only on a terminal, and only once the work proves slow."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import click

PATIENCE = 0.5  # seconds


@contextmanager
def slow_progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the steps done and the steps in all."""
    started, bar = monotonic(), None
    with ExitStack() as stack:

        def show(done: int, steps: int) -> None:
            nonlocal bar
            if bar is None and monotonic() - started > PATIENCE and sys.stderr.isatty():
                bar = stack.enter_context(
                    click.progressbar(length=steps, label=label, file=sys.stderr)
                )
            if bar is not None:
                bar.update(done - bar.pos)

        yield show
