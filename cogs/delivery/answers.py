"""The requests that answer one interaction, and the rule that keeps a private answer private.

Discord takes one first answer. What "the original response" then means depends on which one it
took, and a lost reply hides that: it may be the public table. So private content goes only into a
new message asked for as private, or through a `Token`, which knows who can see its message.
A placeholder is always private, since a follow-up may fill it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.core.clock import Clock, Scheduler
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.outgoing import Attached, Outgoing, modal
from cogs.delivery.requests import Requests
from cogs.delivery.time_limit import TRY_SECONDS, time_limit
from cogs.ui.parts import Form
from engine.errors import Refusal

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
LEAST_TRY_SECONDS = 0.5
"""An upload with less time than this before the deferral is not begun. Other answers get it."""
TOKEN_SECONDS = 14.5 * 60
"""Discord's 15 minutes, less time for the request to get there."""
SLOWEST_BYTES_A_SECOND = 50_000
UNSETTLED_SECONDS = 2.0
"""After refusing a second answer, Discord may not find the original response for a moment."""

T = TypeVar("T")
Callback = discord.InteractionCallbackResponse[Any]
Respond = Callable[[], Awaitable[Callback | None]]


@dataclass(frozen=True)
class Token:
    """Edits one message outside the global limit, for as long as it lasts."""

    interaction: discord.Interaction
    clock: Clock
    message_id: int
    only_for: int | None
    """The one person who can see the message, by Discord's word. None if it is public."""
    expires_at: float
    """On the monotonic clock."""
    follow_up: bool = False
    attached: Attached = field(default_factory=dict)
    """The pictures that the answer left on the message."""
    in_doubt: bool = False
    """A second answer may reach Discord at any time, so a message not found may yet be there."""

    async def edit(self, outgoing: Outgoing) -> Attached:
        return await outgoing.deliver(self.edit_as_it_is)

    async def edit_as_it_is(self, outgoing: Outgoing, **extra: Any) -> Attached:
        """For a caller that has its own way on if Discord rejects it."""
        outgoing.require_seen_only_by(self.only_for)

        async def request() -> discord.Message:
            arguments = outgoing.for_editing() | extra
            async with _limit_for(self.clock, outgoing):
                if self.follow_up:
                    return await self.interaction.followup.edit_message(
                        self.message_id, **arguments
                    )
                return await self.interaction.edit_original_response(**arguments)

        return outgoing.attached_to(await _once_found(request, self.in_doubt))


class _First(Enum):
    """The kinds of first answer, by what they make the original response."""

    CLICKED = auto()
    PLACEHOLDER = auto()
    MESSAGE = auto()
    FORM = auto()


class Answers:
    def __init__(
        self, interaction: discord.Interaction, scheduler: Scheduler, requests: Requests
    ) -> None:
        self._interaction = interaction
        self._clock = scheduler.clock
        self._requests = requests
        age = requests.age_of(interaction.id)
        self.came_late = age > DEFER_SECONDS
        self.acknowledged = False
        self._sent_at = self._clock.monotonic() - age
        self._tried: list[_First] = []
        """The first answers that Discord may have taken."""
        self._placeholder: Token | None = None
        self._in_doubt = False
        self._reported = False
        self._answering = asyncio.Lock()
        self._watchdog = scheduler.later(DEFER_SECONDS - age, self.defer, "a slow click")

    @property
    def in_dm(self) -> bool:
        return self._interaction.guild_id is None and not self._interaction.context.private_channel

    def only_viewer_of(self, message: discord.Message) -> int | None:
        return self._interaction.user.id if self.in_dm or message.flags.ephemeral else None

    @property
    def can_rewrite(self) -> bool:
        """Whether the message that was clicked on can still be reached."""
        return self._interaction.message is not None and set(self._tried) <= {_First.CLICKED}

    async def defer(self, *, with_placeholder: bool = False) -> None:
        async with self._answering:
            try:
                await self._defer(with_placeholder)
            except DISCORD_ERRORS as error:
                log.warning("A click could not be deferred: %s", describe(error))

    async def ask(self, form: Form) -> None:
        async with self._answering:
            if self.acknowledged or self._tried:
                raise Refusal("form-too-late")
            response = self._interaction.response
            await self._first(_First.FORM, lambda: response.send_modal(modal(form)), TRY_SECONDS)

    async def whisper(self, outgoing: Outgoing) -> Token:
        """A new message that only this person sees."""
        outgoing.require_seen_only_by(self._interaction.user.id)
        token = await outgoing.deliver(lambda outgoing: self._send(outgoing, private=True))
        assert token is not None
        return token

    async def post(self, outgoing: Outgoing) -> Token | None:
        """A new message for the whole channel. None if only a private placeholder is left."""
        outgoing.require_seen_only_by(self._interaction.user.id if self.in_dm else None)
        return await outgoing.deliver(lambda outgoing: self._send(outgoing, private=False))

    async def rewrite(self, outgoing: Outgoing) -> Token:
        """Change the message that was clicked on, which `can_rewrite` must allow."""
        message, response = self._interaction.message, self._interaction.response
        assert message is not None
        outgoing.require_seen_only_by(self.only_viewer_of(message))
        # A plain message becomes a screen only if its text goes.
        extra: dict[str, Any] = {} if message.flags.components_v2 else {"content": None}

        async def request(outgoing: Outgoing) -> Attached:
            answer = await self._answer_or_defer(
                _First.CLICKED,
                outgoing,
                lambda: response.edit_message(**outgoing.for_editing(), **extra),
            )
            if answer:
                return outgoing.attached_to(answer.resource)
            return await self._token(message).edit_as_it_is(outgoing, **extra)

        async with self._answering:
            if not self.can_rewrite:
                raise RuntimeError("the original response may not be the message that was clicked")
            attached = await outgoing.deliver(request)
        return replace(self._token(message), attached=attached)

    async def _send(self, outgoing: Outgoing, *, private: bool) -> Token | None:
        interaction = self._interaction
        async with self._answering:
            earlier = self._tried.count(_First.MESSAGE)
            answer = await self._answer_or_defer(
                _First.MESSAGE,
                outgoing,
                lambda: interaction.response.send_message(
                    **outgoing.for_sending(), ephemeral=private
                ),
            )
            if answer and isinstance(answer.resource, discord.Message):
                return self._token(answer.resource, outgoing)

            may_have_arrived = (earlier, self._tried.count(_First.MESSAGE)) == (0, 1)
            if not self._placeholder and (may_have_arrived or _First.PLACEHOLDER in self._tried):
                original = await self._original()
                if original and original.flags.loading:
                    self._placeholder = self._token(original)
                elif original and may_have_arrived and original != interaction.message:
                    return self._token(original, outgoing)
            if self._placeholder:
                return await self._fill(self._placeholder, outgoing) if private else None
            async with _limit_for(self._clock, outgoing):
                arguments = outgoing.for_sending()
                sent = await interaction.followup.send(**arguments, ephemeral=private, wait=True)
            return replace(self._token(sent, outgoing), follow_up=True)

    async def _original(self) -> discord.Message | None:
        """Asks Discord which first answer it took. A form, for one, leaves no message."""
        try:
            async with time_limit(self._clock, TRY_SECONDS):
                ask = partial(_twice, self._interaction.original_response)
                return await _once_found(ask, self._in_doubt)
        except discord.NotFound:
            return None

    async def _fill(self, placeholder: Token, outgoing: Outgoing) -> Token:
        token = replace(placeholder, attached=await placeholder.edit_as_it_is(outgoing))
        self._tried, self._placeholder = [_First.MESSAGE], None
        return token

    async def _answer_or_defer(
        self, kind: _First, outgoing: Outgoing, respond: Respond
    ) -> Callback | None:
        """Send it as the first answer. One that is slow is broken off, to defer in time."""
        left = self._sent_at + DEFER_SECONDS - self._clock.monotonic()
        hopeless = outgoing.upload_bytes and left < LEAST_TRY_SECONDS
        if not (self.acknowledged or hopeless):
            try:
                return await self._first(kind, respond, max(left, LEAST_TRY_SECONDS))
            except DISCORD_ERRORS as error:
                if fault_of(error) is not Fault.PASSING:
                    raise
        await self._defer()
        return None

    async def _defer(self, with_placeholder: bool = False) -> None:
        if self.acknowledged:
            return
        thinking = with_placeholder or self._interaction.message is None
        kind, response = (
            _First.PLACEHOLDER if thinking else _First.CLICKED,
            self._interaction.response,
        )
        try:
            answer = await self._first(
                kind, lambda: response.defer(ephemeral=thinking, thinking=thinking), TRY_SECONDS
            )
        except DISCORD_ERRORS as error:
            # It may have arrived all the same, and what follows will tell.
            if fault_of(error) is not Fault.PASSING:
                raise
            self._report(None)
            return
        if thinking and answer and answer.message_id and answer.is_ephemeral():
            self._placeholder = self._token_for(answer.message_id, self._interaction.user.id)

    async def _first(self, kind: _First, respond: Respond, seconds: float) -> Callback | None:
        """None if Discord had a first answer already, which may be this very one."""
        self._in_doubt |= bool(self._tried)
        self._tried.append(kind)
        try:
            async with time_limit(self._clock, seconds):
                answer = await _twice(respond)
            self._tried = [kind]
        except discord.HTTPException as error:
            fault, answer = fault_of(error), None
            if fault is Fault.TOKEN_DEAD:
                self._watchdog.cancel()
                self._report(None)
            if fault not in (Fault.ANSWERED, Fault.PASSING):
                self._tried.pop()
            if fault is not Fault.ANSWERED:
                raise
            self._in_doubt = True
        self.acknowledged = True
        self._watchdog.cancel()
        self._report(self._clock.monotonic() - self._sent_at)
        return answer

    def _token(self, message: discord.Message, outgoing: Outgoing | None = None) -> Token:
        token = self._token_for(message.id, self.only_viewer_of(message))
        return replace(token, attached=outgoing.attached_to(message)) if outgoing else token

    def _token_for(self, message_id: int, only_for: int | None) -> Token:
        expires_at = self._sent_at + TOKEN_SECONDS
        return Token(
            self._interaction,
            self._clock,
            message_id,
            only_for,
            expires_at,
            in_doubt=self._in_doubt,
        )

    def _report(self, seconds: float | None) -> None:
        if not self._reported:
            self._reported = True
            self._requests.signals.click_answered.emit(seconds)


async def _twice(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py does not retry a reset connection."""
    try:
        return await request()
    except DISCORD_ERRORS as error:
        if fault_of(error) is not Fault.PASSING:
            raise
    return await request()


async def _once_found(request: Callable[[], Awaitable[T]], in_doubt: bool) -> T:
    tries = 5 if in_doubt else 0
    for _ in range(tries):
        with suppress(discord.NotFound):
            return await request()
        await asyncio.sleep(UNSETTLED_SECONDS / tries)
    return await request()


def _limit_for(clock: Clock, outgoing: Outgoing) -> AbstractAsyncContextManager[None]:
    seconds = TRY_SECONDS + outgoing.upload_bytes / SLOWEST_BYTES_A_SECOND
    return time_limit(clock, seconds, seconds)
