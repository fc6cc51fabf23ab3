"""Every interaction comes in here, and none goes unanswered."""

import logging
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable

import discord

from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS, Fault, describe, fault_of
from cogs.delivery.painter import Painter
from cogs.delivery.readers import Readers
from cogs.tables.clock import Scheduler
from engine.errors import Refusal

log = logging.getLogger(__name__)

Handler = Callable[[Click], Awaitable[object]]

BURST_SECONDS = 3.0


class Router:
    def __init__(
        self, scheduler: Scheduler, painter: Painter, readers: Readers, clicks_per_second: float
    ) -> None:
        self._scheduler = scheduler
        self._painter = painter
        self._readers = readers
        self._cost = 1 / clicks_per_second
        self._paid_until: OrderedDict[int, float] = OrderedDict()
        self._handlers: dict[str, Handler] = {}

    def add(self, handlers: dict[str, Handler]) -> None:
        """Each handler gets the clicks and forms whose address begins with its name."""
        if taken := handlers.keys() & self._handlers.keys():
            raise ValueError(f"two handlers for {sorted(taken)}")
        self._handlers.update(handlers)

    async def greet(self, interaction: discord.Interaction) -> Click | None:
        """Start an interaction's clock. None if it was turned away."""
        click = interaction.extras["click"] = Click(interaction, self._scheduler, self._painter)
        try:
            self._charge(click.user_id)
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
            handler = self._handlers.get(click.address.partition(":")[0])
            if handler is None:
                raise Refusal("stale")
            await handler(click)
        except Exception as error:
            await self.explain(click, error)
        await click.defer()

    async def explain(self, click: Click, error: BaseException) -> None:
        """A person's mistake is explained to them. Ours is logged, and they get its id."""
        command = click.interaction.command
        what = f"/{command.qualified_name}" if command else repr(click.address)
        if isinstance(error, Refusal):
            text = click.reader.texts.refusal(error)
        elif isinstance(error, DISCORD_ERRORS) and fault_of(error) is Fault.TOKEN_DEAD:
            log.warning("The answer to %s came too late: %s", what, describe(error))
            return
        else:
            incident = secrets.token_hex(4)
            log.error("Incident %s in %s", incident, what, exc_info=error)
            text = click.reader("apology", id=incident)
        await click.mention_in_passing(text)

    def _charge(self, user_id: int) -> None:
        now = self._scheduler.now()
        while self._paid_until and next(iter(self._paid_until.values())) < now:
            self._paid_until.popitem(last=False)
        paid = max(self._paid_until.get(user_id, now), now)
        if paid > now and paid + self._cost > now + BURST_SECONDS + 1e-3:
            raise Refusal("too-fast")
        self._paid_until[user_id] = paid + self._cost
        self._paid_until.move_to_end(user_id)
