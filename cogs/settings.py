"""`/settings`: what moderators choose for their server."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click, whole_number
from cogs.scores.posted import PostedBoards
from cogs.scores.shared import cog_of, known_game
from cogs.screens.markup import escaped
from cogs.screens.parts import Screen
from cogs.screens.settings import (
    chosen_rule,
    chosen_setting,
    house_rules_screen,
    settings_screen,
    time_zone_form,
)
from data import seasons
from data.servers import Server
from data.time_zones import find_zone, guess_zone, zone_name
from engine.errors import Refusal

SHOWN_LENGTH = 40


class ServerSettings(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({"settings": self._clicked, "house-rules": self._house_rules})

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        click.require_moderator()
        await click.reply(await self._screen(click))

    async def _clicked(self, click: Click) -> None:
        click.require_moderator()
        name, warning = click.word(0), None
        if name == "zone":
            await click.ask(time_zone_form(click.reader))
            return
        if name:
            try:
                await self._change(click.guild_id, await _asked_for(click, name))
            except Refusal as refusal:
                warning = click.reader.warning(refusal)
        await click.show((await self._screen(click)).headed(warning))

    async def _house_rules(self, click: Click) -> None:
        click.require_moderator()
        game, servers = known_game(click.word(0)), self.bot.servers
        if name := click.word(1):
            rule = chosen_rule(game, name, click.value)

            def amend(server: Server) -> Server:
                return replace(
                    server, rules=server.rules | {game: server.rules.get(game, {}) | rule}
                )

            await servers.change(click.guild_id, amend)
        await click.show(house_rules_screen(await servers.get(click.guild_id), game, click.reader))

    async def _change(self, guild_id: int, change: dict[str, Any]) -> None:
        bot = self.bot
        await bot.servers.change(guild_id, lambda server: replace(server, **change))
        async with bot.database.transaction() as connection:
            await seasons.keep_up(connection, guild_id, bot.scheduler.now())
        cog_of(bot, PostedBoards).refresh(guild_id)
        if "language" in change:
            for table in bot.room.in_server(guild_id):
                bot.presenter.public(table).refresh()

    async def _screen(self, click: Click) -> Screen:
        server, guild = await self.bot.servers.get(click.guild_id), _guild(click)
        existing = _ids(guild.channels) | _ids(guild.roles)
        return settings_screen(server, existing, self.bot.scheduler.now(), click.reader)


async def _asked_for(click: Click, name: str) -> dict[str, Any]:
    match name:
        case "channels":
            return {"channels": _picked(click, _guild(click).channels)}
        case "role":
            return {"organiser_role": next(iter(_picked(click, _guild(click).roles)), None)}
        case "typed-zone":
            return {"time_zone": await asyncio.to_thread(_zone, click.fields.get("zone", ""))}
    return chosen_setting(name, click.value)


def _zone(typed: str) -> str:
    if zone := find_zone(typed):
        return zone
    shown = escaped(typed, SHOWN_LENGTH)
    if guess := guess_zone(typed):
        raise Refusal("misspelt-time-zone", zone=shown, guess=zone_name(guess))
    raise Refusal("unknown-time-zone", zone=shown)


def _picked(click: Click, among: Iterable[discord.abc.Snowflake]) -> tuple[int, ...]:
    picked = tuple(map(whole_number, click.values))
    if not _ids(among).issuperset(picked):
        raise Refusal("stale")
    return picked


def _guild(click: Click) -> discord.Guild:
    assert click.interaction.guild is not None
    return click.interaction.guild


def _ids(things: Iterable[discord.abc.Snowflake]) -> set[int]:
    return {thing.id for thing in things}
