"""How often anyone may do what. Each process counts for itself."""

import ipaddress
import math
import time
from typing import Literal

from limits import RateLimitItem, parse
from limits.strategies import FixedWindowRateLimiter

from .errors import RateLimited
from .rate_counters import Counters

Activity = Literal["guesses", "tables", "seats", "moves", "documents"]

LIMITS: dict[Activity, tuple[RateLimitItem, str]] = {
    "guesses": (parse("60 per minute"), "Too many wrong table codes have come from here."),
    "tables": (parse("120 per minute"), "Too many tables have been started from here."),
    "seats": (parse("240 per minute"), "Too many seats have been taken from here."),
    "moves": (parse("300 per 10 seconds"), "That is too many moves at once."),
    "documents": (parse("120 per minute"), "Too many documents have been asked for from here."),
}
ONCE_A_MINUTE = parse("1 per minute")


class RateLimits:
    def __init__(self, enabled: bool = True):
        self._limiter = FixedWindowRateLimiter(Counters()) if enabled else None

    def spend(self, activity: Activity, who: str) -> None:
        """Count one for an address or a key, and refuse it if it is one too many."""
        if self._limiter and not self._limiter.hit(LIMITS[activity][0], activity, _party(who)):
            raise _refusal(self._limiter, activity, who)

    def check_guessing(self, address: str) -> None:
        """Refuse a guesser right codes too, or a refusal would tell them which are wrong."""
        limit = LIMITS["guesses"][0]
        if self._limiter and not self._limiter.test(limit, "guesses", _party(address)):
            raise _refusal(self._limiter, "guesses", address)

    def guessed_wrong(self, address: str, code: str) -> None:
        """Phones that keep asking for one deleted table make only one guess between them."""
        self.check_guessing(address)
        if self._limiter and self._limiter.hit(ONCE_A_MINUTE, _party(address), code[:16]):
            self.spend("guesses", address)


def _refusal(limiter: FixedWindowRateLimiter, activity: Activity, who: str) -> RateLimited:
    limit, sentence = LIMITS[activity]
    reset = limiter.get_window_stats(limit, activity, _party(who)).reset_time
    wait = max(1, math.ceil(reset - time.time()))
    return RateLimited(f"{sentence} Try again in {wait} s.", wait)


def _party(who: str) -> str:
    """A household has a whole /64 of IPv6 addresses to choose from."""
    if ":" not in who:
        return who
    try:
        address = ipaddress.IPv6Address(who)
    except ValueError:
        return who
    return str(address.ipv4_mapped or address.packed[:8].hex())
