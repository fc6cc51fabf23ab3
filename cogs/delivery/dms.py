"""Opens people's DMs, slowly enough that Discord does not take it for spam."""

import asyncio
import logging
import secrets
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from cogs.core.clock import Job, Scheduler
from cogs.core.limits import RateLimit, next_wait
from cogs.delivery.faults import DISCORD_ERRORS, Fault, Postponed, describe, fault_of
from cogs.delivery.outgoing import Outgoing, prepare
from cogs.delivery.pictures import Pictures
from cogs.ui.parts import Message
from data.db.documents import Documents
from data.settings.preferences import Preferences

log = logging.getLogger(__name__)

SECONDS_AN_OPENING = 0.2
BURST = 12
OPENED_TOO_FAST = 40003
REST_SECONDS = 30.0
LONGEST_WAIT_SECONDS = 16.0
"""A DM that fails even after this is given up."""


class DirectMessages:
    def __init__(
        self,
        client: discord.Client,
        scheduler: Scheduler,
        pictures: Pictures,
        preferences: Documents[Preferences],
        pace: float,
    ) -> None:
        self._client = client
        self._scheduler = scheduler
        self._pictures = pictures
        self._preferences = preferences
        self._gap = SECONDS_AN_OPENING * min(pace, 1.0)
        self._line = RateLimit(scheduler.monotonic, BURST * self._gap)
        self._rests_until = float("-inf")
        self._turns: LRUCache[int, float] = LRUCache(10_000)
        """When each person who is waiting in line may have theirs opened."""
        self._openings: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def channel(self, user_id: int) -> int:
        """Stored, since discord.py remembers only 128. Raises `Postponed` until their turn."""
        if known := (await self._preferences.get(user_id)).dm_channel_id:
            return known
        # A second message for them waits for this opening, and not for a turn of its own.
        async with self._openings.setdefault(user_id, asyncio.Lock()):
            return (await self._preferences.get(user_id)).dm_channel_id or await self._open(user_id)

    def tell(self, user_id: int, message: Message, if_closed: Job | None = None) -> None:
        """Send a DM soon, which is the only way to learn that they are closed. It is not stored."""
        nonce, wait, about = secrets.token_hex(12), 0.0, "a DM"

        async def send(outgoing: Outgoing) -> None:
            channel = self._client.get_partial_messageable(await self.channel(user_id))
            await channel.send(**outgoing.for_sending(), nonce=nonce)

        async def attempt() -> None:
            nonlocal wait
            try:
                await (await prepare(message, self._pictures)).deliver(send)
            except Postponed as postponed:
                self._scheduler.later(postponed.seconds, attempt, about)
            except DISCORD_ERRORS as error:
                log.info("%s: %s", about, describe(error))
                fault = fault_of(error)
                if fault is Fault.PASSING and wait < LONGEST_WAIT_SECONDS:
                    wait = next_wait(wait, first=2, longest=LONGEST_WAIT_SECONDS)
                    self._scheduler.later(wait, attempt, about)
                elif fault.closes_dms and if_closed:
                    await if_closed()

        self._scheduler.later(0, attempt, about)

    async def _open(self, user_id: int) -> int:
        self._require_turn(user_id)
        try:
            opened = (await self._client.create_dm(discord.Object(user_id))).id
        except Postponed as postponed:
            self._rest(postponed.seconds)
            raise
        except discord.HTTPException as error:
            if error.code == OPENED_TOO_FAST:
                log.warning("DMs were opened too fast, so none is for %.0f s", REST_SECONDS)
                self._rest(REST_SECONDS)
            raise
        await self._preferences.change(user_id, lambda own: replace(own, dm_channel_id=opened))
        return opened

    def _rest(self, seconds: float) -> None:
        """Those who were waiting line up again after it."""
        self._rests_until = self._scheduler.monotonic() + seconds
        self._line.charge(None, seconds + BURST * self._gap)

    def _require_turn(self, user_id: int) -> None:
        now, turn = self._scheduler.monotonic(), self._turns.pop(user_id, None)
        if turn is None or turn < self._rests_until:
            turn = now + self._line.wait(None, self._gap)
            self._line.charge(None, self._gap)
        if turn > now + 0.01:
            self._turns[user_id] = turn
            raise Postponed(turn - now)
