"""Each person's allowance for whatever makes the bot post, ping or open a thread.

It is kept in memory and by nothing but their id, so deleting one's data does not reset it.
"""

from cogs.limits import RateLimit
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
        self._now = clock.now
        self._limit = RateLimit(clock.monotonic, MOST * SECONDS_TO_EARN_ONE)

    def spend(self, user_id: int, cost: int) -> None:
        if wait := self._limit.wait(user_id, cost * SECONDS_TO_EARN_ONE):
            raise Refusal("allowance-spent", time=timestamp(self._now() + wait))
        self._limit.charge(user_id, cost * SECONDS_TO_EARN_ONE)

    def give_back(self, user_id: int, cost: int) -> None:
        self._limit.charge(user_id, -cost * SECONDS_TO_EARN_ONE)


def cost_of(lobby: Table) -> int:
    """Its own message, its thread, and the call to those for whom it keeps a seat."""
    call = POST + PING * len(lobby.kept) if lobby.kept else 0
    return 0 if lobby.is_private else POST + THREAD * lobby.wants_thread + call
