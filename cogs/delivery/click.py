"""One interaction (a command, a click or a form) and the ways of answering it."""

import logging
from collections.abc import Iterator, Mapping
from typing import Any, cast

import discord

from cogs.delivery.answers import Answers, Token
from cogs.delivery.faults import DISCORD_ERRORS, describe
from cogs.delivery.outgoing import Outgoing, prepare
from cogs.delivery.pictures import Pictures
from cogs.ui.parts import Form, Message, Note, Screen
from cogs.ui.reader import Reader
from data.text.texts import texts_for
from engine.errors import Refusal

log = logging.getLogger(__name__)


class Click:
    def __init__(self, interaction: discord.Interaction, answers: Answers, maker: Pictures) -> None:
        self.interaction = interaction
        self.answers = answers
        self.reader = Reader(texts_for(interaction.locale.value))
        """Becomes the person's own once their preferences are read."""
        self._data = cast("Mapping[str, Any]", interaction.data or {})
        self._pictures = maker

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
        return self.message is not None and self.answers.only_viewer_of(self.message) is not None

    @property
    def address(self) -> str:
        return str(self._data.get("custom_id", ""))

    @property
    def handler(self) -> str:
        return self.address.partition(":")[0]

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

    def require_moderator(self) -> None:
        if not (self.guild_id and self.interaction.permissions.manage_guild):
            raise Refusal("moderators-only")

    async def reply(self, message: Message | str, *, public: bool = False) -> Token:
        """Answer with a new message, which only this person sees unless it is public."""
        message = Note(message) if isinstance(message, str) else message
        posted = await self.answers.post(await prepare(message, self._pictures)) if public else None
        return posted or await self.answers.whisper(await self._for_them(message))

    async def mention_in_passing(self, message: Message | str) -> None:
        """A private reply that nothing depends on, so that a failure is only logged."""
        try:
            await self.reply(message)
        except DISCORD_ERRORS as error:
            log.warning("A reply was not delivered: %s", describe(error))

    async def update(self, screen: Screen) -> Token:
        """Change the message that was clicked on if it is private, and otherwise reply."""
        if self.is_private and self.answers.can_rewrite:
            return await self.answers.rewrite(await self._for_them(screen))
        return await self.reply(screen)

    async def show(self, screen: Screen) -> Token:
        """Turn a private screen into this one, or open it if there is none to turn."""
        turnable = self.message and self.message.flags.ephemeral
        return await (self.update(screen) if turnable else self.reply(screen))

    async def ask(self, form: Form) -> None:
        """A form cannot follow a deferral, so wait for no lock and no disk before this."""
        await self.answers.ask(form)

    async def defer(self, *, with_placeholder: bool = False) -> None:
        """Tell Discord that an answer is coming. Call it before anything known to be slow.

        A command always shows a private "thinking…" until then, and a click does if asked.
        """
        await self.answers.defer(with_placeholder=with_placeholder)

    async def _for_them(self, message: Message) -> Outgoing:
        maker = None if self.reader.text_only else self._pictures
        return await prepare(message, maker, only_for=self.user_id)


def _entries(node: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in node:
        yield node["custom_id"], node["value"] or ""
    for child in (*node.get("components", ()), *filter(None, [node.get("component")])):
        yield from _entries(child)
