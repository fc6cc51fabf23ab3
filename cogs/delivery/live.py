"""A message that keeps up with the state behind it.

One write is under way at a time, and each shows the state as it is by then. So updates merge, and
an older screen never overwrites a newer one.
"""

import asyncio
import logging
import math
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from cogs.delivery.answers import Token
from cogs.delivery.budget import URGENT, until_landed
from cogs.delivery.click import Click
from cogs.delivery.courier import Courier
from cogs.delivery.faults import DISCORD_ERRORS, Fault, Postponed, describe, fault_of
from cogs.delivery.parcel import Attached, Parcel, pack, pictures_in
from cogs.screens.parts import Message, Note, Notice, Picture, Screen
from cogs.tables.clock import Timer
from data.database import StorageTrouble
from data.message_keys import Key
from data.messages import Posting

log = logging.getLogger(__name__)

LONGEST_RETRY_SECONDS = 60.0
STRAGGLER_SECONDS = 60.0
"""An edit that timed out may yet land on a newer one, so it is written over this much later."""
BATCH_SECONDS = 0.25
"""Writes that pause for long fall due together. In a row they take less CPU than one by one."""
REMEDIES = 4
"""How many faults in a row one write works around before it waits and starts again."""
_IN_MEMORY = re.compile(r" at 0x\w+>")


class Content(NamedTuple):
    message: Message
    pictures: bool = True
    worth_posting: bool = True
    """If not, it replaces what is there but is never sent anew."""
    follows: bool = False
    """Whether a `Note` is edited when its words change, as a `Screen` always is."""

    @property
    def is_edited(self) -> bool:
        return self.follows or isinstance(self.message, Screen)

    def digest(self) -> str:
        """The same in every process."""
        message, pictures = self.message, self.pictures
        said: object = message
        if isinstance(message, Screen):
            parts = [(p.alt, p.subject) if isinstance(p, Picture) else p for p in message.parts]
            said = parts, message.accent, pictures
        return blake2b(_IN_MEMORY.sub("", repr(said)).encode(), digest_size=12).hexdigest()


Render = Callable[[], Awaitable[Content | None]]
"""What the message should be now. None deletes it."""
Destination = Callable[[], Awaitable[int]]
"""The channel where it belongs now."""


class LiveMessage:
    """A `Screen` is edited in place. A `Note` is sent once, since only sending notifies.

    With no destination it is a message that only its reader sees, and lives as long as its token.
    With an `owner`, nothing can write it where anyone else would see it.
    `key` is stored with where the message is, and heads its log lines.
    """

    def __init__(
        self,
        courier: Courier,
        key: Key | str,
        render: Render,
        destination: Destination | None,
        owner: int | None = None,
    ) -> None:
        self.key = str(key)
        self.blocked: Fault | None = None
        """Why it cannot be delivered. It is not tried again until `unblock`."""
        self.on_blocked: Callable[[Fault], None] = lambda fault: None
        self.is_behind = False
        """Whether it shows something old, and trying again would not help."""
        self.interval: Callable[[], float] = lambda: 0.0
        """The least time between two writes. At 0 its requests also go first."""
        self._courier = courier
        self._scheduler = courier.scheduler
        self._render = render
        self._destination = destination
        self._owner = owner
        self._token: Token | None = None
        self._attached: Attached = {}
        self._pictures_barred = False
        self._shown: Content | None = None
        self._written_at = self._not_before = -math.inf
        self._failures = 0
        self._stale = False
        self._may_pause = True
        self._waiting: list[Callable[[], None]] = []
        self._holds = 0
        self._timer: Timer | None = None
        self._overwriting: Timer | None = None
        self._writing = asyncio.Lock()
        self._refilling: asyncio.Task[None] | None = None
        """While the way of the last edit is rate-limited. A click opens a new way."""
        if self.posting and self.posting.shown:
            self.blocked = Fault.__members__.get(self.posting.shown)

    @property
    def posting(self) -> Posting | None:
        return self._courier.postings.get(self.key)

    @property
    def message_id(self) -> int | None:
        if self._token:
            return self._token.message_id
        return self.posting.message_id if self.posting else None

    @property
    def has_token(self) -> bool:
        return self._token is not None and self._scheduler.monotonic() < self._token.expires_at

    @property
    def _is_unopened(self) -> bool:
        """Whether it is one that only its reader can open, and they have not, or long ago."""
        return self._destination is None and not self.has_token

    def refresh(self, then: Callable[[], None] | None = None) -> None:
        """Bring it up to date soon. `then` is called once it is, or once it cannot be."""
        if then is None and self._is_unopened and not self._holds:
            return
        self._stale = True
        if then:
            self._waiting.append(then)
        self._schedule()

    def unblock(self) -> None:
        if self.blocked or self._pictures_barred:
            self.blocked, self._pictures_barred = None, False
            self._changing()
            self.refresh()

    def skip_pause(self) -> None:
        """Let the next write come without waiting for `interval`."""
        self._may_pause = False

    def hurry(self) -> None:
        """Forget what it was waiting for, because it is going somewhere else now."""
        self._failures, self._not_before = 0, -math.inf
        self.unblock()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Write nothing in the background, because a click's answer is about to do it."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self._schedule()

    async def answer(self, click: Click, notice: Notice | str | None = None) -> None:
        """Answer a click on this very message with its latest screen, and a notice if given."""
        await self._through(lambda: self._rewrite(click, notice))

    async def post(self, click: Click, notice: Notice | str | None = None) -> bool:
        """Answer a click with this message, which replaces any earlier one. Says if it did."""
        return await self._through(lambda: self._post(click, notice))

    async def _through(self, write: Callable[[], Awaitable[bool]]) -> bool:
        with self.held():
            async with self._writing:
                waiting = self._take_waiting()
                done = False
                try:
                    done = await write()
                    self._refilling, self._not_before = None, -math.inf
                except DISCORD_ERRORS as error:
                    self._note_fault(error)
                finally:
                    self._settle(waiting, done)
                return done

    async def _rewrite(self, click: Click, notice: Notice | str | None) -> bool:
        content = await self._render()
        if content is None or click.message is None or not click.answers.can_rewrite:
            return False
        attached = self._changing()
        is_known = click.message.id == self.message_id
        parcel = await self._pack(content, notice, attached if is_known else {})
        await self._answered(click, await click.answers.rewrite(parcel), content)
        return True

    async def _post(self, click: Click, notice: Notice | str | None) -> bool:
        content = await self._render()
        if content is None:
            return False
        self.blocked, self._token = None, None
        self._changing()
        if self._destination is None:
            token = await click.answers.whisper(await self._pack(content, notice))
            await self._answered(click, token, content)
            return True
        posting = await self._start_anew(click.channel_id)
        posted = self._token = await click.answers.post(await self._pack(content, notice))
        if posted:
            await self._courier.note(self.key, posting._replace(message_id=posted.message_id))
            await self._answered(click, posted, content)
        return posted is not None

    async def _answered(self, click: Click, token: Token, content: Content) -> None:
        self._token, self._attached = token, token.attached
        is_noted = self.posting and self.posting.message_id == token.message_id
        if self._destination is None and not is_noted and not click.answers.in_dm:
            # Only its token reaches it. This tells a restarted bot that it stands there frozen.
            with suppress(StorageTrouble):
                await self._courier.note(
                    self.key, Posting(click.channel_id, 0, 0, token.message_id)
                )
        self._wrote(content)

    @property
    def _may_flush(self) -> bool:
        refilling = self._refilling and not self._refilling.done()
        return self._stale and not (self._holds or self._writing.locked() or refilling)

    def _schedule(self) -> None:
        if not self._may_flush:
            return
        if self._timer:
            self._timer.cancel()
        retry = min(2.0 ** min(self._failures - 1, 6), LONGEST_RETRY_SECONDS)
        gap = retry if self._failures else self._may_pause * self.interval()
        due = max(self._written_at + gap, self._not_before)
        if gap > 1 and math.isfinite(due):
            due += -due % BATCH_SECONDS
        self._timer = self._scheduler.later(
            due - self._scheduler.monotonic(), self._flush, self.key
        )

    async def _flush(self) -> None:
        if not self._may_flush:
            return
        URGENT.set(self.interval() == 0)
        with self.held():
            async with self._writing:
                waiting = self._take_waiting()
                try:
                    done = self.blocked is not None or await self._deliver()
                except StorageTrouble:
                    done = False
                except Exception:
                    # Trying again would fail again, and the table must not wait for it.
                    log.exception("%s: unexpected error", self.key)
                    done = True
                if not done:
                    self._failures += 1
                    self._written_at = self._scheduler.monotonic()
                self._settle(waiting, done)

    def _take_waiting(self) -> list[Callable[[], None]]:
        waiting, self._waiting, self._stale = self._waiting, [], False
        self._may_pause = True
        return waiting

    def _settle(self, waiting: list[Callable[[], None]], done: bool) -> None:
        if done:
            self._failures = 0
            for callback in waiting:
                callback()
        else:
            self._stale = True
            self._waiting[:0] = waiting

    async def _deliver(self) -> bool:
        """False if it should be tried again later."""
        for _ in range(REMEDIES):
            if self._is_unopened and self.posting is None:
                return True
            content = await self._render()
            if self._is_unopened:
                self.is_behind = content is not None and not self._shows(content)
                return True
            try:
                await (self._write(content) if content else self._remove())
            except DISCORD_ERRORS as error:
                fault = self._note_fault(error)
                if fault is Fault.PASSING:
                    return False
                if await self._remedy(fault, content):
                    continue
                self.is_behind = fault is Fault.REJECTED
                if not self.is_behind:
                    self._block(fault)
                    if self.blocked is None:
                        continue
            return True
        return False

    async def _write(self, content: Content) -> None:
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
        if content.worth_posting:
            await self._send(await self._destination(), content)

    async def _locate(self, message: Message | None) -> Posting | None:
        posting = self.posting
        if posting and posting.message_id is None:
            found = self.message_id or await self._courier.find(posting, message)
            if found:
                return await self._courier.note(self.key, posting._replace(message_id=found))
        return posting

    async def _edit(self, posting: Posting | None, content: Content) -> None:
        if self._shows(content):
            self.is_behind = False
            return
        parcel = await self._pack(content, attached=self._changing())
        if not self.has_token:
            self._token = None
        token, attached = self._token, self._attached
        if not (token or posting):
            self.is_behind = True
            return

        async def request() -> None:
            # Into this edit's own dict, since it may end after a later write has begun.
            if token:
                attached.update(await token.edit(parcel))
            elif posting:
                attached.update(await self._courier.edit(posting, parcel))

        self._refilling = await until_landed(request())
        if self._refilling:
            self._refilling.add_done_callback(lambda _: self._schedule())
        self._wrote(content)

    async def _send(self, channel_id: int, content: Content) -> None:
        posting = self.posting
        repeat = posting and posting.message_id is None and posting.channel_id == channel_id
        if posting is None or not repeat:
            posting = await self._start_anew(channel_id)
        self._changing()
        message_id, self._attached = await self._courier.send(posting, await self._pack(content))
        await self._courier.note(self.key, posting._replace(message_id=message_id))
        self._wrote(content)
        if repeat:
            # A repeated nonce gets the first message back, which may show something older.
            self._stale = True
            self._changing()

    async def _start_anew(self, channel_id: int) -> Posting:
        """The old message goes only once the disk has taken note of the new one."""
        old, posting = self.posting, await self._courier.intend(self.key, channel_id)
        self._discard(old)
        self._token = None
        return posting

    async def _remove(self) -> None:
        posting = await self._locate(None) if self._destination else None
        if posting and posting.message_id:
            await self._courier.delete(posting)
        await self._lose_track()

    async def _remedy(self, fault: Fault, content: Content | None) -> bool:
        """Clear the way for another try, if anything can."""
        if self._token and fault is not Fault.REJECTED:
            self._token = None
        elif fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE):
            old = self.posting
            await self._lose_track()
            if fault is Fault.UNEDITABLE and content and content.worth_posting:
                # Later, since it is the new message that wakes a sleeping thread.
                self._discard(old, after=5.0)
        elif fault is Fault.BARRED and not self._pictures_barred and _has_pictures(content):
            self._pictures_barred = True
        else:
            return False
        return True

    async def _lose_track(self) -> None:
        await self._courier.forget([self.key])
        self._token = None
        self._changing()

    def _discard(self, posting: Posting | None, after: float = 0.0) -> None:
        async def delete(old: Posting) -> None:
            try:
                await self._courier.delete(old)
            except DISCORD_ERRORS as error:
                _log_fault(self.key, error)

        if posting and posting.message_id:
            self._scheduler.later(after, lambda: delete(posting), self.key)

    async def _pack(
        self, content: Content, notice: Notice | str | None = None, attached: Attached | None = None
    ) -> Parcel:
        message = content.message
        if notice and isinstance(message, Screen):
            message = message.noting(notice)
        painter = self._courier.painter if content.pictures and not self._pictures_barred else None
        marker = self.posting.nonce if self.posting and self._destination else None
        return await pack(message, painter, marker, only_for=self._owner, attached=attached)

    def _shows(self, content: Content) -> bool:
        if self._shown is None and self.posting and self.posting.shown:
            return self.posting.shown == content.digest()
        return content == self._shown

    def _changing(self) -> Attached:
        """Forget what it shows, until a write is heard back from. Returns the pictures it had."""
        attached, self._attached, self._shown = self._attached, {}, None
        self._courier.digests.changing(self.key)
        return attached

    def _wrote(self, content: Content) -> None:
        self._shown, self._written_at = content, self._scheduler.monotonic()
        self.is_behind = False
        if content.is_edited:
            self._courier.digests.showing(self.key, content.digest)

    def _block(self, fault: Fault) -> None:
        self.blocked = fault
        if fault.closes_dms:
            self._courier.digests.showing(self.key, lambda: fault.name)
        self.on_blocked(fault)

    def _note_fault(self, error: BaseException) -> Fault:
        if isinstance(error, Postponed):
            self._not_before = self._scheduler.monotonic() + error.seconds
        elif isinstance(error, TimeoutError) and self.message_id:
            if self._overwriting:
                self._overwriting.cancel()
            overwrite = partial(self._overwrite, self.posting)
            self._overwriting = self._scheduler.later(STRAGGLER_SECONDS, overwrite, self.key)
        return _log_fault(self.key, error)

    async def _overwrite(self, then: Posting | None) -> None:
        if self.posting and self.posting.message_id:
            self._changing()
            self.refresh()
        elif then and then.message_id and self._shown and self._owner is None:
            # Nobody keeps it up to date any more, so its last screen is what should stand.
            with suppress(*DISCORD_ERRORS):
                await self._courier.edit(then, await self._pack(self._shown))


def _has_pictures(content: Content | None) -> bool:
    return bool(content and content.pictures and pictures_in(content.message))


def _log_fault(key: str, error: BaseException) -> Fault:
    fault = fault_of(error)
    level = {Fault.REJECTED: logging.ERROR, Fault.PASSING: logging.WARNING}.get(fault, logging.INFO)
    if isinstance(error, Postponed) and error.seconds < LONGEST_RETRY_SECONDS:
        level = logging.DEBUG
    log.log(level, "%s: %s", key, describe(error))
    return fault
