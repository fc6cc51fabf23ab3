"""`/settings`: what moderators choose for their server."""

import asyncio
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.scores.deeds import log_deed
from cogs.scores.permissions import asking_for, may_speak_in
from cogs.scores.shared import guild_of, known_game, moderators_click, picked, tell_of_server
from cogs.screens.announcing import announcing_screen
from cogs.screens.markup import escaped
from cogs.screens.parts import Screen
from cogs.screens.settings import (
    Announcing,
    HouseRule,
    Setting,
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
        bot.router.add(
            {
                Setting.handler: self._clicked,
                HouseRule.handler: self._house_rules,
                Announcing.handler: self._announcing,
            }
        )

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        await click.reply(await self._screen(click))

    async def _clicked(self, click: Click) -> None:
        click.require_moderator()
        name, warning = Setting.read(click.address).name, None
        if name == "zone":
            await click.ask(time_zone_form(click.reader))
            return
        if name:
            try:
                await self._change(click, await self._asked_for(click, name))
            except Refusal as refusal:
                warning = click.reader.warning(refusal)
        await click.show((await self._screen(click)).headed(warning))

    async def _house_rules(self, click: Click) -> None:
        click.require_moderator()
        at, servers = HouseRule.read(click.address), self.bot.servers
        game = known_game(at.game)
        if at.name:
            rule = chosen_rule(game, at.name, click.value)

            def amend(server: Server) -> Server:
                return replace(
                    server, rules=server.rules | {game: server.rules.get(game, {}) | rule}
                )

            await servers.change(click.guild_id, amend)
            await log_deed(self.bot, click, "house-rules", game=game)
        await click.show(house_rules_screen(await servers.get(click.guild_id), game, click.reader))

    async def _announcing(self, click: Click) -> None:
        click.require_moderator()
        at, warning = Announcing.read(click.address), None
        if at.name:
            try:
                await self._change(click, {at.name: _for_announcing(click, at)})
            except Refusal as refusal:
                warning = click.reader.warning(refusal)
        server = await self.bot.servers.get(click.guild_id)
        screen = announcing_screen(server, _existing(click), click.reader)
        await click.show(screen.headed(warning or _hindrance(click, server)))

    async def _change(self, click: Click, change: dict[str, Any]) -> None:
        bot, guild_id = self.bot, click.guild_id
        await bot.servers.change(guild_id, lambda server: replace(server, **change))
        async with bot.database.transaction() as connection:
            await seasons.keep_up(connection, guild_id, bot.scheduler.now())
        tell_of_server(bot, guild_id)
        if "language" in change:
            for table in bot.room.in_server(guild_id):
                bot.presenter.public(table).refresh()
        for name in change:
            await log_deed(bot, click, f"setting-{name}")

    async def _screen(self, click: Click) -> Screen:
        server = await self.bot.servers.get(click.guild_id)
        return settings_screen(server, _existing(click), self.bot.scheduler.now(), click.reader)

    async def _asked_for(self, click: Click, name: str) -> dict[str, Any]:
        guild = guild_of(click)
        match name:
            case "channels":
                return {"channels": tuple(each.id for each in picked(click, guild.channels))}
            case "role":
                role_id = next((role.id for role in picked(click, guild.roles)), None)
                rewards = (await self.bot.servers.get(guild.id)).rewards
                if any(reward.role_id == role_id for reward in rewards):
                    raise Refusal("role-organises")
                return {"organiser_role": role_id}
            case "typed-zone":
                return {"time_zone": await asyncio.to_thread(_zone, click.fields.get("zone", ""))}
        return chosen_setting(name, click.value)


def _for_announcing(click: Click, at: Announcing) -> int | None:
    guild = guild_of(click)
    match at.name:
        case "scheduled_events":
            return bool(at.switch_on)
        case "announce_channel" | "puzzle_channel":
            for channel in picked(click, guild.channels):
                if not may_speak_in(channel):
                    raise Refusal("cannot-announce", channel=channel.mention)
                return channel.id
            return None
        case "announce_role":
            for role in picked(click, guild.roles):
                # Through the bot, a moderator may ping only whom they could ping themselves.
                may_ping = role.mentionable or click.interaction.permissions.mention_everyone
                if role.is_default() or not may_ping:
                    raise Refusal("role-not-pingable", role=role.mention)
                return role.id
            return None
    raise Refusal("stale")


def _hindrance(click: Click, server: Server) -> str | None:
    """The first thing that keeps an announcement from working as it is set."""
    guild, warning = guild_of(click), click.reader.warning
    for channel_id in (server.announce_channel, server.puzzle_channel):
        if (channel := guild.get_channel(channel_id or 0)) and not may_speak_in(channel):
            return warning(Refusal("cannot-announce", channel=channel.mention))
    role = guild.get_role(server.announce_role or 0)
    if role and not (role.mentionable or guild.me.guild_permissions.mention_everyone):
        return warning(Refusal("role-not-pingable", role=role.mention))
    return asking_for("create_events", click) if server.scheduled_events else None


def _zone(typed: str) -> str:
    if zone := find_zone(typed):
        return zone
    shown = escaped(typed, SHOWN_LENGTH)
    if guess := guess_zone(typed):
        raise Refusal("misspelt-time-zone", zone=shown, guess=zone_name(guess))
    raise Refusal("unknown-time-zone", zone=shown)


def _existing(click: Click) -> set[int]:
    guild = guild_of(click)
    return {channel.id for channel in guild.channels} | {role.id for role in guild.roles}
