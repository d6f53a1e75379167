"""Live updates: every open event stream is told its table's version."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
POLL_SECONDS = 0.25


@dataclass(eq=False, slots=True)
class Watcher:
    code: str
    version: int
    ended: bool = False
    wake: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self) -> None:
        self.ended = True
        self.wake.set()


class Streams:
    """Belongs to the event loop: other threads reach it by `call_soon_threadsafe`."""

    def __init__(self, most: int):
        self._places = most
        self._closed = False
        self._watchers: dict[str, set[Watcher]] = {}

    def join(self, code: str, version: int) -> Watcher | None:
        """A place for one more stream, if there is one. It must be given back by `leave`."""
        if self._closed or not self._places:
            return None
        self._places -= 1
        watcher = Watcher(code, version)
        self._watchers.setdefault(code, set()).add(watcher)
        return watcher

    def leave(self, watcher: Watcher) -> None:
        self._places += 1
        self._watchers[watcher.code].remove(watcher)
        if not self._watchers[watcher.code]:
            del self._watchers[watcher.code]

    def announce(self, code: str, version: int | None) -> None:
        """A table has reached this version, or with None is gone."""
        for watcher in self._watchers.get(code, ()):
            if version is None:
                watcher.end()
            elif version > watcher.version:
                watcher.version = version
                watcher.wake.set()

    def close(self) -> None:
        self._closed = True
        for code in self._watchers:
            self.announce(code, None)

    async def poll(self, versions: Callable[[list[str]], Mapping[str, int]]) -> None:
        """Find the moves that other processes have stored."""
        failing = False
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not (codes := list(self._watchers)):
                continue
            try:
                found = await asyncio.to_thread(versions, codes)
            except Exception as error:
                if not failing:
                    log.warning("Live updates are waiting for the database: %s", error)
                failing = True
                continue
            failing = False
            for code in codes:
                self.announce(code, found.get(code))


async def relay(watcher: Watcher, write: Callable[[bytes], Awaitable[None]]) -> None:
    """Write an event for each change and each heartbeat, until the watcher is ended."""
    loop = asyncio.get_running_loop()
    while not watcher.ended:
        heartbeat = loop.call_later(HEARTBEAT_SECONDS, watcher.wake.set)
        await watcher.wake.wait()
        watcher.wake.clear()
        heartbeat.cancel()
        if not watcher.ended:
            await write(b'data: {"version": %d}\n\n' % watcher.version)
