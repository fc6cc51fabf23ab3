"""Sends, edits, finds and deletes messages, and remembers where each one is."""

import logging
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TypeVar

import discord

from cogs.core.clock import Scheduler
from cogs.delivery.digests import Digests
from cogs.delivery.dms import DirectMessages
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.outgoing import Attached, Outgoing, prepare
from cogs.delivery.pictures import Pictures
from cogs.delivery.requests import Requests
from cogs.delivery.threads import Threads
from cogs.ui.parts import Message, Note
from data.db.database import Database
from data.db.documents import Documents
from data.messages import postings
from data.messages.keys import Key
from data.messages.postings import Posting
from data.settings.preferences import Preferences

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Key)

SEARCHED = 100
"""Among how many messages since its intent one is looked for, if its send was not heard from."""
SKEW_SECONDS = 10
"""How far our idea of Discord's clock may be ahead of it."""


class Sender:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        scheduler: Scheduler,
        pictures: Pictures,
        preferences: Documents[Preferences],
        requests: Requests,
        pace: float,
    ) -> None:
        self.scheduler = scheduler
        self.pictures = pictures
        self.postings: dict[str, Posting] = {}
        self.digests = Digests(database, scheduler, self.postings)
        self.dms = DirectMessages(client, scheduler, pictures, preferences, pace)
        self.threads = Threads(client, scheduler)
        self._requests = requests
        self._client = client
        self._database = database
        self._newest_id = 0

    async def recover(self) -> None:
        self.postings.update(await postings.load(self._database))

    def keys(self, kind: type[K]) -> list[K]:
        """Those of the known messages that are of this kind, or of one that extends it."""
        return [key for text in self.postings if (key := kind.read(text))]

    async def intend(self, key: str, channel_id: int) -> Posting:
        """Note a message before it is sent, so that no crash can have it sent twice."""
        # The nonce doubles as a component's id: 32 bits, and clear of those Discord hands out.
        nonce = 1000 + secrets.randbelow(2**31 - 1000)
        # Ids grow with time. The newest that we were given also rules out what the skew lets in.
        now = self._requests.discord_time() or self.scheduler.now()
        just_now = datetime.fromtimestamp(now - SKEW_SECONDS, UTC)
        after_id = max(discord.utils.time_snowflake(just_now), self._newest_id)
        return await self.note(key, Posting(channel_id, nonce, after_id))

    async def note(self, key: str, posting: Posting) -> Posting:
        await postings.save(self._database, key, posting)
        self.postings[key] = posting
        self._newest_id = max(self._newest_id, posting.message_id or 0)
        return posting

    async def forget(self, keys: Iterable[Key | str]) -> None:
        """Stop keeping track of messages, which stay as they are."""
        if known := [key for key in map(str, keys) if key in self.postings]:
            async with self._database.transaction() as connection:
                await postings.delete(connection, known)
            for key in known:
                self.postings.pop(key, None)

    async def send(self, posting: Posting, outgoing: Outgoing) -> tuple[int, Attached]:
        """The new message's id and pictures."""
        await self._require_fit_place(posting, outgoing)
        channel = self._client.get_partial_messageable(posting.channel_id)

        async def request(outgoing: Outgoing) -> tuple[int, Attached]:
            sent = await channel.send(**outgoing.for_sending(), nonce=posting.nonce)
            return sent.id, outgoing.attached_to(sent)

        return await outgoing.deliver(request)

    async def edit(self, posting: Posting, outgoing: Outgoing) -> Attached:
        await self._require_fit_place(posting, outgoing)

        async def request(outgoing: Outgoing) -> Attached:
            return outgoing.attached_to(await self._message(posting).edit(**outgoing.for_editing()))

        return await outgoing.deliver(request)

    async def correct(self, channel_id: int, message_id: int, message: Message) -> bool:
        """Write over a message that nothing keeps up to date. False if it must be tried again.

        What it says must not stay, so one that cannot be edited is deleted.
        """
        try:
            await self._edit_or_delete(Posting(channel_id, 0, 0, message_id), message)
        except DISCORD_ERRORS as error:
            log.info("message %d: not corrected: %s", message_id, describe(error))
            return False
        return True

    async def _edit_or_delete(self, posting: Posting, message: Message) -> None:
        try:
            await self.threads.wake(posting.channel_id)
            await self.edit(posting, await prepare(message, self.pictures))
        except discord.HTTPException as error:
            if error.status == 429 or error.status >= 500:
                raise
            await self.delete(posting)

    async def delete(self, posting: Posting) -> None:
        """Raises only what is worth trying again."""
        try:
            await self._message(posting).delete()
        except DISCORD_ERRORS as error:
            if fault_of(error) is Fault.PASSING:
                raise

    async def find(self, posting: Posting, message: Message | None) -> int | None:
        """The id of a message whose send was not heard back from, if it got through."""
        channel = self._client.get_partial_messageable(posting.channel_id)
        since = discord.Object(posting.after_id)
        try:
            async for seen in channel.history(limit=SEARCHED, after=since):
                if seen.author == self._client.user and _is_same(seen, posting, message):
                    return seen.id
        except (discord.Forbidden, discord.NotFound):
            # The nonce still guards a repeat within a few minutes.
            pass
        return None

    async def _require_fit_place(self, posting: Posting, outgoing: Outgoing) -> None:
        if owner := outgoing.only_for:
            is_their_dm = posting.channel_id == await self.dms.channel(owner)
            outgoing.require_seen_only_by(owner if is_their_dm else None)

    def _message(self, posting: Posting) -> discord.PartialMessage:
        assert posting.message_id is not None
        channel = self._client.get_partial_messageable(posting.channel_id)
        return channel.get_partial_message(posting.message_id)


def _is_same(seen: discord.Message, posting: Posting, message: Message | None) -> bool:
    if isinstance(message, Note):
        # A note has no nonce to be known by.
        return seen.content == message.text
    return any(
        isinstance(part, discord.Container) and part.id == posting.nonce for part in seen.components
    )
