"""Every interaction comes in here, and none goes unanswered."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from inspect import getmembers, signature
from typing import Any, TypeVar, get_args

import discord
from cachetools import FIFOCache

from cogs.core.clock import Scheduler
from cogs.core.limits import RateLimit
from cogs.delivery.answers import Answers
from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.pictures import Pictures
from cogs.delivery.readers import Readers
from cogs.delivery.requests import Requests
from cogs.ui.addresses import Address
from engine.errors import Refusal

log = logging.getLogger(__name__)

Handler = Callable[[Click, Any], Awaitable[object]]

F = TypeVar("F", bound=Callable[[Any, Click, Any], Awaitable[object]])

BURST_SECONDS = 3.0
LAST_WORD_SECONDS = 1.0
REMEMBERED = 20_000
"""Ids of interactions: minutes of them on the busiest bot, and days on a quiet one."""


def handles(method: F) -> F:
    """Marks a method as the answer to the controls with the kinds of address that it takes last."""
    *_, address = signature(method).parameters.values()
    vars(method)["addresses"] = get_args(address.annotation) or [address.annotation]
    return method


def handles_for_moderators(method: F) -> F:
    """The same, for controls that are refused to anyone who cannot manage the server."""
    vars(method)["for_moderators"] = True
    return handles(method)


class Router:
    def __init__(
        self,
        scheduler: Scheduler,
        pictures: Pictures,
        readers: Readers,
        clicks_per_second: float,
        requests: Requests,
    ) -> None:
        self.invite = ""
        """The link that adds the bot to a server, once it has logged in."""
        self._requests = requests
        self._scheduler = scheduler
        self._pictures = pictures
        self._readers = readers
        self._cost = 1 / clicks_per_second
        self._clicks = RateLimit(scheduler.monotonic, BURST_SECONDS)
        self._serving: dict[asyncio.Task[Any], Click] = {}
        self._seen = FIFOCache[int, None](REMEMBERED)
        self._closed = False
        self._handlers: dict[str, tuple[Handler, type[Address]]] = {}

    def add(self, part: object) -> None:
        """Send clicks and forms to those of its methods that are marked with `handles`."""
        for name, member in getmembers(type(part)):
            for address in getattr(member, "addresses", ()):
                if address.handler in self._handlers:
                    raise ValueError(f"two handlers for {address.handler}")
                self._handlers[address.handler] = getattr(part, name), address

    def is_repeat(self, interaction: discord.Interaction) -> bool:
        """The gateway may send any event twice. Asking notes the interaction as seen."""
        was_seen, self._seen[interaction.id] = interaction.id in self._seen, None
        return was_seen

    async def greet(self, interaction: discord.Interaction) -> Click | None:
        """Start an interaction's clock. None if it was turned away."""
        if self.is_repeat(interaction):
            return None
        answers = Answers(interaction, self._scheduler, self._requests)
        click = interaction.extras["click"] = Click(interaction, answers, self._pictures)
        if self._closed:
            await _say_restarting(click)
            return None
        if task := asyncio.current_task():
            self._serving[task] = click
            task.add_done_callback(self._served)
        if answers.came_late:
            # A resume replays what has expired. Only Discord can say for sure whether this has.
            await click.defer()
            if not answers.acknowledged:
                log.info("%s came too late to be answered, and is not carried out", _name(click))
                return None
        try:
            if interaction.guild_id and not interaction.client.get_guild(interaction.guild_id):
                raise Refusal("no-bot-user", invite=self.invite)
            if self._clicks.wait(click.user_id, self._cost):
                raise Refusal("too-fast")
            self._clicks.charge(click.user_id, self._cost)
            locale = interaction.locale.value
            click.reader = await self._readers.person(click.user_id, locale)
            self._scheduler.spawn(self._readers.note_locale(click.user_id, locale), "a locale")
        except Exception as error:
            await self.explain(click, error)
            return None
        return click

    async def route(self, interaction: discord.Interaction) -> None:
        click = await self.greet(interaction)
        if click is None:
            return
        try:
            if click.handler not in self._handlers:
                raise Refusal("stale")
            handler, address = self._handlers[click.handler]
            if hasattr(handler, "for_moderators"):
                click.require_moderator()
            await handler(click, address.read(click.address))
        except Exception as error:
            await self.explain(click, error)
        await click.defer()

    async def explain(self, click: Click, error: BaseException) -> None:
        """A person's mistake is explained to them. Ours is logged, and they get its id."""
        what = _name(click)
        if isinstance(error, Refusal):
            text = click.reader.texts.refusal(error)
        elif isinstance(error, DISCORD_ERRORS) and fault_of(error) is Fault.TOKEN_DEAD:
            log.warning("The answer to %s came too late: %s", what, describe(error))
            return
        elif isinstance(error, DISCORD_ERRORS) and fault_of(error) is Fault.PASSING:
            log.warning("%s was cut short: %s", what, describe(error))
            text = click.reader.texts.refusal(Refusal("not-delivered"))
        else:
            incident = secrets.token_hex(4)
            log.error("Incident %s in %s", incident, what, exc_info=error)
            text = click.reader("apology", id=incident)
        await click.mention_in_passing(text)

    async def close(self, grace: float) -> None:
        """Turn everyone away from now on, and give those being served `grace` seconds."""
        self._closed = True
        if self._serving:
            await asyncio.wait(self._serving, timeout=grace)
        unfinished = {task: click for task, click in self._serving.items() if task.cancel()}
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_WORD_SECONDS):
                told = map(_say_restarting, unfinished.values())
                await asyncio.gather(*unfinished, *told, return_exceptions=True)

    def _served(self, task: asyncio.Task[Any]) -> None:
        """A token keeps the interaction for minutes, and need not keep its click or its message.

        An interaction is a reference cycle, so what it holds waits for a full garbage collection,
        which stops every table for as long as it takes.
        """
        click = self._serving.pop(task)
        if click.answers.acknowledged:
            click.interaction.extras.clear()
            click.interaction.message = None


async def _say_restarting(click: Click) -> None:
    # aiohttp raises this once the bot's last connections have closed.
    with suppress(RuntimeError):
        await click.mention_in_passing(click.reader.texts.refusal(Refusal("restarting")))


def _name(click: Click) -> str:
    command = click.interaction.command
    return f"/{command.qualified_name}" if command else repr(click.address)
