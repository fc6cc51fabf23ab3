"""How soon something may be tried again, and how often it may be done."""

from collections.abc import Callable, Hashable

from cachetools import TLRUCache


def next_wait(last: float, *, first: float, longest: float) -> float:
    """Before another try at what has failed. `last` is 0 after the first failure."""
    return min(max(2 * last, first), longest)


class RateLimit:
    """Each use costs some seconds, which pass by themselves. Up to `burst` of them may be owed."""

    def __init__(self, now: Callable[[], float], burst: float = 0.0) -> None:
        self._now = now
        self._burst = burst
        self._paid_at = TLRUCache[Hashable, float](100_000, lambda _, paid_at, __: paid_at, now)

    def wait(self, key: Hashable, cost: float = 0.0) -> float:
        """The seconds until a use of this cost is within the limit, or 0."""
        over = self._owed(key) + cost - max(self._burst, cost)
        return over if over > 0.001 else 0.0

    def charge(self, key: Hashable, cost: float) -> None:
        """A negative cost gives something back."""
        owed = self._owed(key) + cost
        self._paid_at.pop(key, None)
        self._paid_at[key] = self._now() + owed

    def _owed(self, key: Hashable) -> float:
        now = self._now()
        return self._paid_at.get(key, now) - now
