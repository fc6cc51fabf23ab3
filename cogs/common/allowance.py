"""Each person's allowance for whatever makes the bot post, ping or open a thread.

It is kept in memory and by nothing but their id, so deleting one's data does not reset it.
"""

from contextlib import suppress

from cogs.core.clock import Clock
from cogs.core.limits import RateLimit
from cogs.delivery.click import Click
from cogs.ui.markup import timestamp
from data.moderation.bars import Bars
from engine.errors import Refusal

POST, THREAD, PING = 3, 3, 1
"""What each costs."""
MOST = 36
SECONDS_TO_EARN_ONE = 20


class Allowance:
    def __init__(self, clock: Clock, bars: Bars) -> None:
        self._bars = bars
        self._now = clock.now
        self._limit = RateLimit(clock.monotonic, MOST * SECONDS_TO_EARN_ONE)

    def spend(self, user_id: int, cost: int) -> None:
        if wait := self._limit.wait(user_id, cost * SECONDS_TO_EARN_ONE):
            raise Refusal("allowance-spent", time=timestamp(self._now() + wait))
        self._limit.charge(user_id, cost * SECONDS_TO_EARN_ONE)

    def spend_in(self, click: Click, cost: int) -> None:
        """Spend on a post in the click's server. A member who is barred there is refused."""
        self._bars.require_free(click.guild_id, click.user_id)
        self.spend(click.user_id, cost)

    def spend_on_a_repost(self, click: Click) -> bool:
        """Whether they may have a message posted again. If not, show them a private copy."""
        with suppress(Refusal):
            self.spend_in(click, POST)
            return True
        return False

    def give_back(self, user_id: int, cost: int) -> None:
        self._limit.charge(user_id, -cost * SECONDS_TO_EARN_ONE)
