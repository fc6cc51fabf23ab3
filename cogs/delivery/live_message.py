"""A message that keeps up with the state behind it: when it is written, and written again.

One write is under way at a time, and each shows the state as it is by then. So updates merge, and
an older screen never overwrites a newer one.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from cogs.core.clock import Timer
from cogs.core.limits import next_wait
from cogs.delivery.budget import URGENT
from cogs.delivery.click import Click
from cogs.delivery.content import Content, Destination, Render
from cogs.delivery.faults import DISCORD_ERRORS, Fault, Postponed, describe, fault_of
from cogs.delivery.sender import Sender
from cogs.delivery.writer import Writer
from cogs.ui.parts import Notice
from data.db.database import StorageTrouble
from data.messages.keys import Key
from data.messages.postings import Posting

log = logging.getLogger(__name__)

LONGEST_RETRY_SECONDS = 60.0
STRAGGLER_SECONDS = 60.0
"""An edit that timed out may yet land on a newer one, so it is written over this much later."""
WORKAROUNDS = 4
"""How many faults in a row one write works around before it waits and starts again."""


class WriteState(Enum):
    RESTING = auto()
    """Nothing has changed since its last write began."""
    DUE = auto()
    """It is to be written after its usual pause."""
    DUE_AT_ONCE = auto()
    FAILED = auto()
    """Its last write failed, and is tried again after a wait that grows."""


@dataclass
class _NextWrite:
    state: WriteState = WriteState.RESTING
    not_before: float = -math.inf
    wait: float = 0.0
    """The last one after a failure."""
    then: list[Callable[[], None]] = field(default_factory=list)


class LiveMessage:
    """A `Screen` is edited in place. A `Note` is sent once, since only sending notifies.

    With no destination it is a message that only its reader sees, and lives as long as its token.
    With an `owner`, nothing can write it where anyone else would see it.
    `key` is stored with where the message is, and heads its log lines.
    """

    def __init__(
        self,
        sender: Sender,
        key: Key | str,
        render: Render,
        destination: Destination | None,
        owner: int | None = None,
    ) -> None:
        self.key = str(key)
        self.writer = Writer(sender, self.key, destination, owner)
        posting = self.writer.posting
        self.blocked = Fault.__members__.get(posting.shown or "") if posting else None
        """Why it cannot be delivered. It is not tried again until `unblock`."""
        self.on_blocked: Callable[[Fault], None] = lambda fault: None
        self.pause: Callable[[], float] = lambda: 0.0
        """The least time between two writes."""
        self.is_urgent: Callable[[], bool] = lambda: True
        """Whether somebody waits for it, so that its requests go before others."""
        self._sender = sender
        self._render = render
        self._next = _NextWrite()
        self._holds = 0
        self._writing = asyncio.Lock()
        self._timer: Timer | None = None
        self._overwriting: Timer | None = None

    def refresh(self, then: Callable[[], None] | None = None, *, at_once: bool = False) -> None:
        """Bring it up to date soon. `then` is called once it is, or once it cannot be."""
        if then is None and self.writer.is_unopened and not self._holds:
            return
        if self._next.state in (WriteState.RESTING, WriteState.DUE):
            self._next.state = WriteState.DUE_AT_ONCE if at_once else WriteState.DUE
        self._next.then += [then] if then else []
        self._schedule()

    def unblock(self) -> None:
        if self.blocked or self.writer.pictures_barred:
            self.blocked, self.writer.pictures_barred = None, False
            self.writer.forget_what_it_shows()
            self.refresh()

    def hurry(self) -> None:
        """Forget what it was waiting for, because it is going somewhere else now."""
        self._next = _NextWrite(WriteState.DUE_AT_ONCE, then=self._next.then)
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
        await self._by_click(lambda content: self.writer.answer(click, content, notice))

    async def post(self, click: Click, notice: Notice | str | None = None) -> bool:
        """Answer a click with this message, which replaces any earlier one. Says if it did."""

        async def write(content: Content) -> bool:
            self.blocked = None
            return await self.writer.post(click, content, notice)

        return await self._by_click(write)

    async def _by_click(self, write: Callable[[Content], Awaitable[bool]]) -> bool:
        with self.held():
            async with self._writing:
                this, self._next, done = self._next, _NextWrite(), False
                try:
                    content = await self._render()
                    done = content is not None and await write(content)
                except DISCORD_ERRORS as error:
                    self._note_fault(error)
                finally:
                    self._settle(this, done, WriteState.DUE)
                return done

    @property
    def _may_write(self) -> bool:
        is_free = not (self._holds or self._writing.locked())
        is_limited = self.writer.rate_limited and not self.writer.rate_limited.done()
        return self._next.state is not WriteState.RESTING and is_free and not is_limited

    def _schedule(self) -> None:
        if self._may_write:
            if self._timer:
                self._timer.cancel()
            scheduler, due = self._sender.scheduler, self._next.not_before
            if self._next.state is WriteState.DUE:
                due = max(due, self.writer.written_at + self.pause())
            self._timer = scheduler.later(due - scheduler.monotonic(), self._write, self.key)

    async def _write(self) -> None:
        if not self._may_write:
            return
        URGENT.set(self.is_urgent())
        with self.held():
            async with self._writing:
                this, self._next = self._next, _NextWrite()
                try:
                    done = self.blocked is not None or await self._deliver()
                except StorageTrouble:
                    done = False
                except Exception:
                    # Trying again would fail again, and the table must not wait for it.
                    log.exception("%s: unexpected error", self.key)
                    done = True
                if not done:
                    this.wait = next_wait(this.wait, first=1, longest=LONGEST_RETRY_SECONDS)
                    this.not_before = self._sender.scheduler.monotonic() + this.wait
                if self.writer.rate_limited:
                    self.writer.rate_limited.add_done_callback(lambda _: self._schedule())
                self._settle(this, done, WriteState.FAILED)

    def _settle(self, this: _NextWrite, done: bool, if_not: WriteState) -> None:
        if done:
            for callback in this.then:
                callback()
        else:
            not_before = max(this.not_before, self._next.not_before)
            self._next = _NextWrite(if_not, not_before, this.wait, this.then + self._next.then)

    async def _deliver(self) -> bool:
        """False if it should be tried again later."""
        writer = self.writer
        for _ in range(WORKAROUNDS):
            if writer.is_unopened and writer.posting is None:
                return True
            content = await self._render()
            if writer.is_unopened:
                writer.is_behind = content is not None and not writer.shows(content)
                return True
            try:
                await (writer.write(content) if content else writer.remove())
            except DISCORD_ERRORS as error:
                fault = self._note_fault(error)
                if fault is Fault.PASSING:
                    return False
                if await writer.work_around(fault, content):
                    continue
                writer.is_behind = fault is Fault.REJECTED
                if not writer.is_behind:
                    self._block(fault)
                    if self.blocked is None:
                        continue
            return True
        return False

    def _block(self, fault: Fault) -> None:
        self.blocked = fault
        if fault.closes_dms:
            self._sender.digests.showing(self.key, lambda: fault.name)
        self.on_blocked(fault)

    def _note_fault(self, error: BaseException) -> Fault:
        scheduler, fault = self._sender.scheduler, fault_of(error)
        level = {Fault.REJECTED: logging.ERROR, Fault.PASSING: logging.WARNING}.get(fault)
        if isinstance(error, Postponed):
            self._next.not_before = scheduler.monotonic() + error.seconds
            level = logging.DEBUG if error.seconds < LONGEST_RETRY_SECONDS else level
        elif isinstance(error, TimeoutError) and self.writer.message_id:
            if self._overwriting:
                self._overwriting.cancel()
            overwrite = partial(self._overwrite, self.writer.posting)
            self._overwriting = scheduler.later(STRAGGLER_SECONDS, overwrite, self.key)
        log.log(level or logging.INFO, "%s: %s", self.key, describe(error))
        return fault

    async def _overwrite(self, then: Posting | None) -> None:
        if self.writer.posting and self.writer.posting.message_id:
            self.writer.forget_what_it_shows()
            self.refresh()
        else:
            await self.writer.repeat_last(then)
