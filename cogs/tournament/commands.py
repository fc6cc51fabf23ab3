"""Finds the tournament that a command or click means, and checks who may see or organise it."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from inspect import Parameter
from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs.common import permissions
from cogs.common.allowance import Allowance
from cogs.common.audience import is_private_thread
from cogs.common.command_tree import command_with, optional
from cogs.common.moderators_log import ModeratorsLog
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.tournament.announcer import Announcer
from cogs.tournament.logic.director import Director
from cogs.tournament.publicity import place_of
from cogs.tournament.screens.addresses import AtTournament, ForAnyone, ForOrganisers
from cogs.ui.markup import plain
from cogs.ui.parts import MOST_CHOICES
from data.db.documents import Documents
from data.settings.servers import Server
from data.tournaments.tournament import Tournament
from data.tournaments.tournament_store import Listing
from engine.errors import Refusal

T = TypeVar("T")
TournamentHandler = Callable[[Click, Tournament], Awaitable[object]]
Fits = Callable[[Tournament, Click], object]
"""Whether a command that names no tournament could mean this one."""

_OPTION = "tournament"
_LABEL_LENGTH = 40
_SEARCHED = 500


@dataclass(eq=False)
class TournamentCommands:
    client: discord.Client
    servers: Documents[Server]
    allowance: Allowance
    moderators_log: ModeratorsLog
    director: Director
    announcer: Announcer

    def __post_init__(self) -> None:
        self.group = app_commands.Group(name="tournament", description="…", guild_only=True)
        self.for_anyone: dict[str, TournamentHandler] = {}
        """By action, the handlers of `ForAnyone` addresses."""
        self.for_organisers: dict[str, TournamentHandler] = {}
        """The same for `ForOrganisers`."""

    def add_command(
        self,
        name: str,
        run: Callable[..., Awaitable[object]],
        fits: Fits,
        options: Iterable[Parameter] = (),
        *,
        organisers: bool = True,
    ) -> app_commands.Command[Any, ..., None]:
        """A command about one tournament. `run` gets the click, the tournament and the options."""

        async def callback(interaction: discord.Interaction, **given: Any) -> None:
            click = Click.of(interaction)
            if organisers:
                await self.require_organiser(click)
            typed = given.pop(_OPTION, None)
            meant = (
                self._by_context(click, fits, given.get("player"))
                if typed is None
                else self._by_name(click, typed)
            )
            await run(click, await meant, **given)

        command = command_with(name, [*options, optional(_OPTION, str)], callback)
        command.autocomplete(_OPTION)(self._suggest)
        self.group.add_command(command)
        return command

    async def tournament(self, click: Click, tournament_id: int) -> Tournament:
        """Refuses an id from another server, or of a tournament that the sender may not see."""
        tournament = await self.director.store.find(tournament_id)
        if tournament is None or not await self._is_open_to(click, tournament):
            raise Refusal("tournament-unknown")
        return tournament

    async def listed(self, interaction: discord.Interaction, most: int = -1) -> list[Listing]:
        """Of the server's `most` recent tournaments, those that this person may see."""
        organiser = await self.is_organiser(interaction)
        tournaments = await self.director.store.listed(
            interaction.guild_id or 0, interaction.user.id, most
        )
        return [one for one in tournaments if one.entered or _sees(interaction, one, organiser)]

    async def is_lost(self, tournament: Tournament) -> bool:
        """Discord is asked, since a thread missing from the cache may be merely archived."""
        if self.announcer.live_message(tournament).blocked:
            return True
        try:
            for channel_id in {tournament.channel_id, tournament.home_id}:
                await self.client.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            return True
        return False

    async def is_organiser(self, interaction: discord.Interaction) -> bool:
        if interaction.guild_id is None:
            return False
        role_id = (await self.servers.get(interaction.guild_id)).organiser_role
        member, allowed = interaction.user, interaction.permissions
        if allowed.manage_guild or allowed.manage_events:
            return True
        if role_id is None or not isinstance(member, discord.Member):
            return False
        # Everyone has the role that shares the server's id, though no member lists it.
        return role_id == interaction.guild_id or member.get_role(role_id) is not None

    async def require_organiser(self, click: Click) -> None:
        if not await self.is_organiser(click.interaction):
            raise Refusal("tournament-organisers-only")

    def spend_allowance(self, click: Click, cost: int) -> None:
        """The organisers' role may be everyone's. Those who manage the server are not limited."""
        allowed = click.interaction.permissions
        if not (allowed.manage_guild or allowed.manage_events):
            self.allowance.spend_in(click, cost)

    async def log(
        self,
        click: Click,
        action: str,
        tournament: Tournament,
        player: int | None = None,
        **facts: Any,
    ) -> None:
        """Put what an organiser has done in the moderators' log."""
        await self.moderators_log.add(
            click, f"tournament-{action}", player, tournament=tournament.title, **facts
        )

    async def _is_open_to(self, click: Click, tournament: Tournament) -> bool:
        if tournament.guild_id != click.guild_id:
            return False
        if tournament.person(click.user_id):
            return True
        return _sees(click.interaction, tournament, await self.is_organiser(click.interaction))

    async def _named(self, interaction: discord.Interaction, part: str) -> list[Listing]:
        recent, part = await self.listed(interaction, _SEARCHED), part.strip().casefold()
        return [tournament for tournament in recent if part in tournament.name.casefold()][
            :MOST_CHOICES
        ]

    @handles
    async def _clicked(self, click: Click, at: ForAnyone) -> None:
        await self._route(click, at, self.for_anyone)

    @handles
    async def _clicked_by_organiser(self, click: Click, at: ForOrganisers) -> None:
        await self.require_organiser(click)
        await self._route(click, at, self.for_organisers)

    async def _route(
        self, click: Click, at: AtTournament, handlers: dict[str, TournamentHandler]
    ) -> None:
        if at.action not in handlers:
            raise Refusal("stale")
        await handlers[at.action](click, await self.tournament(click, at.tournament_id))

    async def _by_name(self, click: Click, typed: str) -> Tournament:
        """By a suggestion's id, by its whole name, or by a part that only one name has."""
        matches = await self._named(click.interaction, typed)
        exact = [one for one in matches if one.name.casefold() == typed.strip().casefold()]
        # An edition's name ends like a suggestion, but with its own number and not its id.
        if not exact and (number := re.search(r"#\s*([0-9]{1,17})\s*$", typed)):
            named = await self.director.store.find(int(number[1]))
            if named and await self._is_open_to(click, named):
                return named
        found = _preferring(exact or matches, lambda one: not one.phase.is_over)
        if len(found) > 1:
            raise Refusal("tournament-which")
        return await self.tournament(click, found[0].id if found else 0)

    async def _by_context(
        self, click: Click, fits: Fits, player: discord.User | None
    ) -> Tournament:
        """The only one that makes sense for a command that names none."""
        live = await self.director.store.live(click.guild_id)
        found = [one for one in live if await self._is_open_to(click, one)]
        here = (click.channel_id, permissions.home_of(click))
        # One that does not fit is still worth choosing, since its refusal says why.
        found = _preferring(found, lambda one: fits(one, click))
        if player:
            # They may have just played one edition, and be signed up for the next.
            found = _preferring(found, lambda one: one.person(player.id))
        if not (player and all(one.person(player.id) for one in found)):
            found = _preferring(found, lambda one: not one.phase.is_over)
        found = _preferring(found, lambda one: one.channel_id in here)
        if not found:
            raise Refusal("tournament-none")
        if len(found) > 1 and not all(one.ended_at for one in found):
            raise Refusal("tournament-which")
        return max(found, key=lambda one: one.ended_at or 0)

    async def _suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = await self._named(interaction, typed)
        return [app_commands.Choice(name=_label(one), value=f"#{one.id}") for one in found]


def _preferring(candidates: list[T], is_better: Callable[[T], object]) -> list[T]:
    return list(filter(is_better, candidates)) or candidates


def _label(tournament: Listing) -> str:
    """With its id, unless it has a number of its own, which the id would be taken for."""
    name, mark, number = tournament.name.rpartition(" #")
    if mark and number.isdecimal() and len(number) < 7:
        return f"{plain(name, _LABEL_LENGTH)} #{number}"
    return f"{plain(tournament.name, _LABEL_LENGTH)} #{tournament.id}"


def _sees(
    interaction: discord.Interaction, tournament: Tournament | Listing, organiser: bool
) -> bool:
    """Whether they can view its channel. If that is not to be found, only organisers may."""
    guild, member = interaction.guild, interaction.user
    if interaction.channel_id == tournament.channel_id:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    place = place_of(guild, tournament)
    channel = place.parent if isinstance(place, discord.Thread) else place
    if channel is None:
        return organiser
    allowed = channel.permissions_for(member)
    # A private thread's members are not known here, so they must ask from within it.
    return allowed.view_channel and (allowed.manage_threads or not is_private_thread(place))
