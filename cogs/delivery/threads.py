"""Opens tables' threads, and archives those that are done with."""

import logging
from collections.abc import Callable

import discord
from cachetools import TLRUCache

from cogs.core.clock import Scheduler
from cogs.delivery.faults import DISCORD_ERRORS, Fault, Postponed, describe, fault_of
from cogs.delivery.time_limit import time_limit

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8.0
"""Discord can hold a new thread back for minutes, and nobody sees the table meanwhile."""
REST_SECONDS = 60.0
LINGER_SECONDS = 300.0
"""A finished table's thread stays open this long, for a word and a rematch."""


class Threads:
    def __init__(self, client: discord.Client, scheduler: Scheduler) -> None:
        self._client = client
        self._scheduler = scheduler
        self._resting: TLRUCache[int, float] = TLRUCache(
            10_000, lambda _, seconds, now: now + seconds, scheduler.monotonic
        )
        """The servers where asking for a thread is no use, and for how long."""

    async def open(self, channel_id: int, name: str) -> int | None:
        """Our thread of this name, made if there is none. None if that cannot be done quickly."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return None
        if known := _ours(channel, name):
            return known
        allowed = channel.permissions_for(channel.guild.me)
        barred = not (allowed.create_public_threads and allowed.send_messages_in_threads)
        if barred or channel.guild.id in self._resting:
            return None
        kinds = discord.ChannelType
        kind = kinds.news_thread if channel.is_news() else kinds.public_thread
        try:
            async with time_limit(self._scheduler.clock, PATIENCE_SECONDS):
                return (await channel.create_thread(name=name, type=kind)).id
        except DISCORD_ERRORS as error:
            log.info("channel %d: no thread: %s", channel_id, describe(error))
            if isinstance(error, Postponed):
                self._resting[channel.guild.id] = error.seconds
            elif isinstance(error, TimeoutError):
                self._resting[channel.guild.id] = REST_SECONDS
        # It may have been made all the same, in which case the gateway has told of it.
        return _ours(channel, name)

    async def wake(self, channel_id: int) -> None:
        """Reopen it if it is an archived thread, which takes no edits."""
        channel = self._client.get_channel(channel_id)
        channel = channel or await self._client.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.archived:
            await channel.edit(archived=False)

    def archive(self, thread_id: int, in_use: Callable[[int], bool]) -> None:
        """In a while, if it is our own and not in use by then.

        A restart forgets this, and leaves the thread to Discord's own archiving.
        """

        async def archive() -> None:
            thread = self._client.get_channel(thread_id)
            if isinstance(thread, discord.Thread) and _is_ours(thread) and not in_use(thread_id):
                try:
                    await thread.edit(archived=True)
                except DISCORD_ERRORS as error:
                    log.info("thread %d: not archived: %s", thread_id, describe(error))
                    if fault_of(error) is Fault.PASSING:
                        self.archive(thread_id, in_use)

        self._scheduler.later(LINGER_SECONDS, archive, f"thread {thread_id}")


def _ours(channel: discord.TextChannel, name: str) -> int | None:
    return next((t.id for t in channel.threads if t.name == name and _is_ours(t)), None)


def _is_ours(thread: discord.Thread) -> bool:
    return thread.owner_id == thread.guild.me.id and not thread.archived
