"""Each person's allowance for whatever makes the bot post, ping or open a thread.

It is kept in memory and by nothing but their id, so deleting one's data does not reset it.
"""

from cachetools import TTLCache

from cogs.screens.markup import timestamp
from cogs.tables.clock import Clock
from data.tables import Table
from engine.errors import Refusal

POST, THREAD, PING = 3, 3, 1
"""What each costs."""
MOST = 36
SECONDS_TO_EARN_ONE = 20


class Allowance:
    def __init__(self, clock: Clock) -> None:
        self.most = MOST
        self._clock = clock
        self._whole_at = TTLCache[int, float](100_000, MOST * SECONDS_TO_EARN_ONE, clock.monotonic)
        """When each person's allowance will be whole again."""

    def spend(self, user_id: int, cost: int) -> None:
        wait = self._owed(user_id) + (min(cost, self.most) - self.most) * SECONDS_TO_EARN_ONE
        if wait > 0:
            raise Refusal("allowance-spent", time=timestamp(self._clock.now() + wait))
        self._add(user_id, cost)

    def give_back(self, user_id: int, cost: int) -> None:
        self._add(user_id, -cost)

    def _add(self, user_id: int, cost: int) -> None:
        owed = self._owed(user_id) + cost * SECONDS_TO_EARN_ONE
        self._whole_at[user_id] = self._clock.monotonic() + owed

    def _owed(self, user_id: int) -> float:
        now = self._clock.monotonic()
        return max(0.0, self._whole_at.get(user_id, now) - now)


def cost_of(lobby: Table) -> int:
    """Its own message, its thread, and the call to those for whom it keeps a seat."""
    call = POST + PING * len(lobby.kept) if lobby.kept else 0
    return 0 if lobby.is_private else POST + THREAD * lobby.wants_thread + call
