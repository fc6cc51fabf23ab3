"""One interaction (a command, a click or a form) and the ways of answering it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, cast

import discord

from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.painter import Painter
from cogs.delivery.parcel import Parcel, modal, pack
from cogs.screens.parts import Form, Message, Note, Screen
from cogs.screens.reader import Reader
from cogs.tables.clock import Scheduler
from data.texts import texts_for
from engine.errors import Refusal

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
TOKEN_SECONDS = 14.5 * 60
"""Discord's 15 minutes, less time for the request to get there."""


@dataclass(frozen=True)
class Token:
    """Edits one message outside the global limit, for as long as it lasts."""

    interaction: discord.Interaction
    message_id: int
    expires_at: float
    follow_up: bool = False

    async def edit(self, parcel: Parcel) -> None:
        if self.follow_up:
            await self.interaction.followup.edit_message(self.message_id, **parcel.for_editing())
        else:
            await self.interaction.edit_original_response(**parcel.for_editing())


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()
    """Deferring made a private placeholder, which must be filled."""
    ANSWERED = auto()


class Click:
    def __init__(
        self, interaction: discord.Interaction, scheduler: Scheduler, painter: Painter
    ) -> None:
        self.interaction = interaction
        self.reader = Reader(texts_for(interaction.locale.value))
        """Becomes the person's own once their preferences are read."""
        self._data = cast("Mapping[str, Any]", interaction.data or {})
        self._painter = painter
        self._stage = _Stage.UNANSWERED
        self._answering = asyncio.Lock()
        self._expires_at = scheduler.now() + TOKEN_SECONDS
        self._watchdog = scheduler.later(DEFER_SECONDS, self.defer, "a slow click")

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Click":
        """The click that a slash command arrived as."""
        return cast("Click", interaction.extras["click"])

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def name(self) -> str:
        return self.interaction.user.display_name

    @property
    def guild_id(self) -> int:
        """Refuses a click in a DM."""
        if self.interaction.guild_id is None:
            raise Refusal("servers-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def message(self) -> discord.Message | None:
        """The message that was clicked on. A command has none."""
        return self.interaction.message

    @property
    def is_private(self) -> bool:
        """Whether it came from a message that only this person can see."""
        in_dm = self.interaction.guild_id is None
        return self.message is not None and (in_dm or self.message.flags.ephemeral)

    @property
    def address(self) -> str:
        return str(self._data.get("custom_id", ""))

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        return [str(value) for value in self._data.get("values", ())]

    @property
    def value(self) -> str | None:
        return next(iter(self.values), None)

    @property
    def fields(self) -> dict[str, str]:
        """What was typed into a form."""
        return dict(_entries(self._data))

    def word(self, place: int) -> str:
        """A word of the address, from 0 after the handler's name; empty if there is none."""
        words = self.address.split(":")[1:]
        return words[place] if place < len(words) else ""

    def number(self, place: int) -> int:
        return whole_number(self.word(place))

    def require_moderator(self) -> None:
        if not (self.guild_id and self.interaction.permissions.manage_guild):
            raise Refusal("moderators-only")

    async def reply(self, message: Message | str, *, public: bool = False) -> Token:
        """Answer with a new message, which only this person sees unless it is public."""
        message = Note(message) if isinstance(message, str) else message
        painter = self._painter if public else self._own_painter
        return await self.send(await pack(message, painter), public=public)

    async def mention_in_passing(self, message: Message | str) -> None:
        """A private reply that nothing depends on, so that a failure is only logged."""
        try:
            await self.reply(message)
        except DISCORD_ERRORS as error:
            log.warning("A reply was not delivered: %s", describe(error))

    async def update(self, screen: Screen) -> Token:
        """Answer by changing the message that was clicked on."""
        painter = self._own_painter if self.is_private else self._painter
        return await self.rewrite(await pack(screen, painter))

    async def show(self, screen: Screen) -> Token:
        """Turn a private screen into this one, or open it if there is none to turn."""
        turnable = self.is_private and self.message and self.message.flags.ephemeral
        return await (self.update(screen) if turnable else self.reply(screen))

    async def ask(self, form: Form) -> None:
        """A form cannot follow a deferral, so wait for no lock and no disk before this."""
        async with self._answering:
            if self._stage is not _Stage.UNANSWERED:
                raise Refusal("form-too-late")
            await self._answer(lambda: self.interaction.response.send_modal(modal(form)))

    async def defer(self, *, with_placeholder: bool = False) -> None:
        """Tell Discord that an answer is coming. Call it before anything known to be slow.

        A command always shows a private "thinking…" until then, and a click does if asked.
        """
        async with self._answering:
            if self._stage is not _Stage.UNANSWERED:
                return
            thinking = with_placeholder or self.message is None
            response = self.interaction.response
            try:
                await self._answer(lambda: response.defer(ephemeral=thinking, thinking=thinking))
            except DISCORD_ERRORS as error:
                log.warning("A click could not be deferred: %s", describe(error))
            else:
                self._stage = _Stage.THINKING if thinking else _Stage.ANSWERED

    @property
    def can_post(self) -> bool:
        """Whether an answer can still be public."""
        return self._stage is not _Stage.THINKING and not self._answering.locked()

    async def send(self, parcel: Parcel, *, public: bool) -> Token:
        interaction = self.interaction
        async with self._answering:
            if self._stage is _Stage.ANSWERED:
                arguments = parcel.for_sending()
                sent = await interaction.followup.send(**arguments, ephemeral=not public, wait=True)
                return Token(interaction, sent.id, self._expires_at, follow_up=True)
            if self._stage is _Stage.UNANSWERED:
                answer = await self._answer(
                    lambda: interaction.response.send_message(
                        **parcel.for_sending(), ephemeral=not public
                    )
                )
                if answer and answer.message_id:
                    return Token(interaction, answer.message_id, self._expires_at)
            filled = await interaction.edit_original_response(**parcel.for_editing())
            self._stage = _Stage.ANSWERED
            return Token(interaction, filled.id, self._expires_at)

    async def rewrite(self, parcel: Parcel) -> Token:
        message, response = self.message, self.interaction.response
        assert message is not None
        # A plain message becomes a screen only if its text goes.
        extra: dict[str, Any] = {} if message.flags.components_v2 else {"content": None}
        async with self._answering:
            if self._stage is _Stage.UNANSWERED:
                await self._answer(lambda: response.edit_message(**parcel.for_editing(), **extra))
            else:
                await self.interaction.edit_original_response(**parcel.for_editing(), **extra)
        return Token(self.interaction, message.id, self._expires_at)

    @property
    def _own_painter(self) -> Painter | None:
        return None if self.reader.text_only else self._painter

    async def _answer(
        self, respond: Callable[[], Awaitable[discord.InteractionCallbackResponse[Any] | None]]
    ) -> discord.InteractionCallbackResponse[Any] | None:
        """The first answer, tried twice: discord.py does not retry a reset connection."""
        answer = None
        try:
            answer = await respond()
        except DISCORD_ERRORS as error:
            if fault_of(error) is Fault.PASSING:
                try:
                    answer = await respond()
                except discord.HTTPException as again:
                    if fault_of(again) is not Fault.ANSWERED:
                        raise
            elif fault_of(error) is not Fault.ANSWERED:
                raise
        self._watchdog.cancel()
        self._stage = _Stage.ANSWERED
        return answer


def whole_number(text: str | None) -> int:
    """A number out of an address or a select, where only a forger could put anything else."""
    if text and text.isascii() and text.isdigit() and len(text) < 20 and int(text) < 2**63:
        return int(text)
    raise Refusal("stale")


def _entries(node: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in node:
        yield node["custom_id"], node["value"] or ""
    for child in (*node.get("components", ()), *filter(None, [node.get("component")])):
        yield from _entries(child)
