"""Puts content into one message in Discord, and knows what that message shows."""

import asyncio
import logging
import math
from contextlib import nullcontext, suppress

from cogs.delivery.answers import Token
from cogs.delivery.budget import until_landed
from cogs.delivery.click import Click
from cogs.delivery.content import Content, Destination
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe
from cogs.delivery.outgoing import Attached, Outgoing, pictures_in, prepare
from cogs.delivery.sender import Sender
from cogs.ui.parts import Message, Note, Notice, Screen
from data.db.database import StorageTrouble
from data.messages.postings import Posting

log = logging.getLogger(__name__)


class Writer:
    """It makes one try at a time, and leaves errors to its `LiveMessage`."""

    def __init__(
        self, sender: Sender, key: str, destination: Destination | None, owner: int | None
    ) -> None:
        self.pictures_barred = False
        self.written_at = -math.inf
        self.is_behind = False
        """Whether the message shows something old, and trying again would not help."""
        self.rate_limited: asyncio.Task[None] | None = None
        """Ends when the route of the last edit takes another. A click opens a new route."""
        self._sender = sender
        self._key = key
        self._destination = destination
        self._owner = owner
        self._token: Token | None = None
        self._attached: Attached = {}
        self._shown: Content | None = None

    @property
    def posting(self) -> Posting | None:
        return self._sender.postings.get(self._key)

    @property
    def message_id(self) -> int | None:
        known = self._token or self.posting
        return known.message_id if known else None

    @property
    def has_token(self) -> bool:
        return self._token is not None and self._token.clock.monotonic() < self._token.expires_at

    @property
    def shows_a_picture(self) -> bool:
        return bool(self._attached)

    @property
    def is_unopened(self) -> bool:
        """Whether it is one that only its reader can open, and they have not, or long ago."""
        return self._destination is None and not self.has_token

    def shows(self, content: Content) -> bool:
        if self._shown is None and self.posting and self.posting.shown:
            return self.posting.shown == content.digest()
        return content == self._shown

    def forget_what_it_shows(self) -> Attached:
        """Until a write is heard back from. Returns the pictures that it had."""
        attached, self._attached, self._shown = self._attached, {}, None
        self._sender.digests.changing(self._key)
        return attached

    async def answer(self, click: Click, content: Content, notice: Notice | str | None) -> bool:
        """Write over the message that was clicked on."""
        if click.message is None or not click.answers.can_rewrite:
            return False
        attached = self.forget_what_it_shows()
        is_known = click.message.id == self.message_id
        with self._sender.pictures.load.timing():
            outgoing = await self._pack(content, notice, attached if is_known else {})
            token = await click.answers.rewrite(outgoing)
        await self._answered(click, token, content)
        return True

    async def post(self, click: Click, content: Content, notice: Notice | str | None) -> bool:
        """Answer with a new message, in place of any earlier one."""
        self._token = None
        self.forget_what_it_shows()
        if self._destination is None:
            token = await click.answers.whisper(await self._pack(content, notice))
            await self._answered(click, token, content)
            return True
        posting = await self._start_anew(click.channel_id)
        posted = self._token = await click.answers.post(await self._pack(content, notice))
        if posted:
            await self._sender.note(self._key, posting._replace(message_id=posted.message_id))
            await self._answered(click, posted, content)
        return posted is not None

    async def write(self, content: Content) -> None:
        """Edit the message, or send it if it is not where it belongs."""
        if self._destination is None:
            await self._edit(None, content)
            return
        posting = await self._locate(content.message)
        if posting and posting.message_id:
            if not content.is_edited:
                return
            # Sending a note anew would ring every phone again.
            if isinstance(content.message, Note) or posting.channel_id == await self._destination():
                await self._edit(posting, content)
                return
        if content.worth_posting and await self._send(await self._destination(), content):
            await self._edit(self.posting, content)

    async def remove(self) -> None:
        posting = await self._locate(None) if self._destination else None
        if posting and posting.message_id:
            await self._sender.delete(posting)
        await self._lose_track()

    async def work_around(self, fault: Fault, content: Content | None) -> bool:
        """Clear the way for another try, if anything can."""
        has_pictures = content and content.pictures and pictures_in(content.message)
        if self._token and fault is not Fault.REJECTED:
            self._token = None
        elif fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE):
            old = self.posting
            await self._lose_track()
            if fault is Fault.UNEDITABLE and content and content.worth_posting:
                # Later, since it is the new message that wakes a sleeping thread.
                self._discard(old, after=5.0)
        elif fault is Fault.BARRED and not self.pictures_barred and has_pictures:
            self.pictures_barred = True
        else:
            return False
        return True

    async def repeat_last(self, posting: Posting | None) -> None:
        """For a public message that nobody keeps up to date any more."""
        if posting and posting.message_id and self._shown and self._owner is None:
            with suppress(*DISCORD_ERRORS):
                await self._sender.edit(posting, await self._pack(self._shown))

    async def _answered(self, click: Click, token: Token, content: Content) -> None:
        self._token, self._attached, self.rate_limited = token, token.attached, None
        is_noted = self.posting and self.posting.message_id == token.message_id
        if self._destination is None and not is_noted and not click.answers.in_dm:
            # Only its token reaches it. This tells a restarted bot that it stands there frozen.
            frozen = Posting(click.channel_id, 0, 0, token.message_id)
            with suppress(StorageTrouble):
                await self._sender.note(self._key, frozen)
        self._wrote(content)

    async def _locate(self, message: Message | None) -> Posting | None:
        posting = self.posting
        if posting and posting.message_id is None:
            found = self.message_id or await self._sender.find(posting, message)
            if found:
                return await self._sender.note(self._key, posting._replace(message_id=found))
        return posting

    async def _edit(self, posting: Posting | None, content: Content) -> None:
        if self.shows(content) or not content.is_edited:
            self.is_behind = False
            return
        outgoing = await self._pack(content, attached=self.forget_what_it_shows())
        if not self.has_token:
            self._token = None
        token, attached = self._token, self._attached
        if not (token or posting):
            self.is_behind = True
            return

        async def request() -> None:
            # Into this edit's own dict, since it may end after a later write has begun.
            if token:
                attached.update(await token.edit(outgoing))
            elif posting:
                attached.update(await self._sender.edit(posting, outgoing))

        with self._sender.pictures.load.timing() if token else nullcontext():
            self.rate_limited = await until_landed(request())
        self._wrote(content)

    async def _send(self, channel_id: int, content: Content) -> bool:
        """Whether it was a second try, which Discord may answer with the first one's message."""
        posting = self.posting
        repeat = posting and posting.message_id is None and posting.channel_id == channel_id
        if posting is None or not repeat:
            posting = await self._start_anew(channel_id)
        self.forget_what_it_shows()
        message_id, attached = await self._sender.send(posting, await self._pack(content))
        await self._sender.note(self._key, posting._replace(message_id=message_id))
        if not repeat:
            self._attached = attached
            self._wrote(content)
        return bool(repeat)

    async def _start_anew(self, channel_id: int) -> Posting:
        """The old message goes only once the disk has taken note of the new one."""
        old, posting = self.posting, await self._sender.intend(self._key, channel_id)
        self._discard(old)
        self._token = None
        return posting

    async def _lose_track(self) -> None:
        await self._sender.forget([self._key])
        self._token = None
        self.forget_what_it_shows()

    def _discard(self, posting: Posting | None, after: float = 0.0) -> None:
        async def delete(old: Posting) -> None:
            try:
                await self._sender.delete(old)
            except DISCORD_ERRORS as error:
                log.warning("%s: %s", self._key, describe(error))

        if posting and posting.message_id:
            self._sender.scheduler.later(after, lambda: delete(posting), self._key)

    async def _pack(
        self, content: Content, notice: Notice | str | None = None, attached: Attached | None = None
    ) -> Outgoing:
        message = content.message
        if notice and isinstance(message, Screen):
            message = message.noting(notice)
        maker = self._sender.pictures if content.pictures and not self.pictures_barred else None
        marker = self.posting.nonce if self.posting and self._destination else None
        return await prepare(
            message,
            maker,
            marker,
            only_for=self._owner,
            attached=attached,
            only_news=content.only_news,
        )

    def _wrote(self, content: Content) -> None:
        self._shown, self.is_behind = content, False
        self.written_at = self._sender.scheduler.monotonic()
        if content.is_edited:
            self._sender.digests.showing(self._key, content.digest)
