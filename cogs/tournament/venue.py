"""The one door to a tournament: which one a command or click means, and who may organise it."""

from collections.abc import Awaitable, Callable, Iterable
from inspect import Parameter
from typing import Any

import discord
from discord import app_commands

from cogs import access
from cogs.client import Kozyr
from cogs.command_tree import command_with, optional
from cogs.delivery.click import Click
from cogs.delivery.herald import Herald
from cogs.screens.markup import plain
from cogs.screens.parts import MOST_CHOICES
from cogs.tables.tournament.director import Director
from data.event import Event
from engine.errors import Refusal

Handler = Callable[[Click, Event], Awaitable[object]]
Wish = Callable[[Event, Click], object]
"""Whether a command that names no tournament could mean this one."""

_OPTION = "tournament"
_LABEL_LENGTH = 40


class Venue:
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self.director = Director(
            bot.database,
            bot.room,
            bot.scheduler,
            bot.thinker,
            bot.uptime,
            lambda guild_id: bot.get_guild(guild_id) is not None,
        )
        self.herald = Herald(self.director, bot.courier, bot.readers, bot.settings.pace)
        self.group = app_commands.Group(name="tournament", description="…", guild_only=True)
        self.for_anyone: dict[str, Handler] = {}
        """By action, the handlers of `tourney:<event>:<action>`."""
        self.for_organisers: dict[str, Handler] = {}
        """The same for `organise:<event>:<action>`."""
        bot.tree.add_command(self.group)
        bot.router.add({"tourney": self._clicked, "organise": self._clicked_by_organiser})
        bot.uptime.on_return.append(self.herald.sweep)

    def add_command(
        self,
        name: str,
        run: Callable[..., Awaitable[object]],
        wish: Wish,
        options: Iterable[Parameter] = (),
        *,
        organisers: bool = True,
    ) -> None:
        """A command about one tournament. `run` gets the click, the event and the options."""

        async def callback(interaction: discord.Interaction, **given: Any) -> None:
            click = Click.of(interaction)
            if organisers:
                await self.require_organiser(click)
            await run(click, await self._meant(click, given.pop(_OPTION, None), wish), **given)

        command = command_with(name, [*options, optional(_OPTION, str)], callback)
        command.autocomplete(_OPTION)(self._suggester())
        self.group.add_command(command)

    async def event(self, click: Click, event_id: int) -> Event:
        """An event of the click's own server, whatever id it carries."""
        guild_id = click.guild_id
        event = await self.director.events.find(event_id)
        if event is None or event.guild_id != guild_id:
            raise Refusal("tourney-unknown")
        return event

    async def is_organiser(self, click: Click) -> bool:
        role_id = (await self.bot.servers.get(click.guild_id)).organiser_role
        member, allowed = click.interaction.user, click.interaction.permissions
        if allowed.manage_guild or allowed.manage_events:
            return True
        if role_id is None or not isinstance(member, discord.Member):
            return False
        # Everyone has the role that shares the server's id, though no member lists it.
        return role_id == click.guild_id or member.get_role(role_id) is not None

    async def require_organiser(self, click: Click) -> None:
        if not await self.is_organiser(click):
            raise Refusal("tourney-organisers-only")

    def home(self, click: Click) -> int:
        """Where tables open: beside the click's thread if there can be more, or else right here."""
        parent = self.bot.get_channel(access.home_of(click))
        return parent.id if isinstance(parent, discord.TextChannel) else click.channel_id

    async def _clicked(self, click: Click) -> None:
        await self._route(click, self.for_anyone)

    async def _clicked_by_organiser(self, click: Click) -> None:
        await self.require_organiser(click)
        await self._route(click, self.for_organisers)

    async def _route(self, click: Click, handlers: dict[str, Handler]) -> None:
        if click.word(1) not in handlers:
            raise Refusal("stale")
        await handlers[click.word(1)](click, await self.event(click, click.number(0)))

    async def _meant(self, click: Click, typed: str | None, wish: Wish) -> Event:
        """The one named, by suggestion or in full; or else the only one that makes sense."""
        if typed is not None:
            number = typed.rpartition("#")[2].strip()
            if "#" in typed and number.isascii() and number.isdigit() and len(number) < 18:
                named = await self.director.events.find(int(number))
                if named and named.guild_id == click.guild_id:
                    return named
            matches = await self.director.events.named(click.guild_id, typed, MOST_CHOICES)
            exact = [one for one in matches if one.name.casefold() == typed.casefold()] or matches
            exact = [one for one in exact if not one.phase.is_over] or exact
            if len(exact) > 1:
                raise Refusal("tourney-which")
            return await self.event(click, exact[0].id if exact else 0)
        live = await self.director.events.live(click.guild_id)
        fitting = [event for event in live if wish(event, click)]
        # One that does not fit is still worth choosing, since its refusal says why.
        events = fitting or live
        events = [event for event in events if not event.phase.is_over] or events
        here = (click.channel_id, access.home_of(click))
        events = [event for event in events if event.channel_id in here] or events
        if not events:
            raise Refusal("tourney-none")
        if all(event.ended_at for event in events):
            return max(events, key=lambda event: event.ended_at or 0)
        if len(events) > 1:
            raise Refusal("tourney-which")
        return events[0]

    def _suggester(self) -> Any:
        async def suggest(
            interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[str]]:
            found = await self.director.events.named(interaction.guild_id or 0, typed, MOST_CHOICES)
            return [
                app_commands.Choice(
                    name=f"{plain(event.name, _LABEL_LENGTH)} #{event.id}", value=f"#{event.id}"
                )
                for event in found
            ]

        return suggest
