"""Where the rate limits count. The library's MemoryStorage starts a thread on nearly every hit."""

import threading
import time

from limits.storage import Storage

SWEEP_SECONDS = 10


class Counters(Storage):
    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[str, tuple[int, float]] = {}  # hits, and when the window ends
        self._lock = threading.Lock()
        self._next_sweep = 0.0

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            now = time.time()
            if now >= self._next_sweep:
                self._windows = {
                    k: window for k, window in self._windows.items() if window[1] > now
                }
                self._next_sweep = now + SWEEP_SECONDS
            hits, end = self._window(key)
            self._windows[key] = (hits + amount, end if hits else now + expiry)
            return hits + amount

    def get(self, key: str) -> int:
        return self._window(key)[0]

    def get_expiry(self, key: str) -> float:
        return self._window(key)[1]

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def reset(self) -> None:
        self._windows = {}

    def check(self) -> bool:
        return True

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def _window(self, key: str) -> tuple[int, float]:
        now = time.time()
        hits, end = self._windows.get(key, (0, now))
        return (hits, end) if end > now else (0, now)
