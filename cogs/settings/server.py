"""`/settings`: what moderators choose for their server."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.command_tree import known_game
from cogs.common.moderators_log import ModeratorsLog
from cogs.common.permissions import asking_for, guild_of, may_speak_in, moderators_click, picked
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles_for_moderators
from cogs.settings.screens.announcing import announcing_screen
from cogs.settings.screens.server import (
    Announcing,
    HouseRule,
    Setting,
    chosen_rule,
    chosen_setting,
    house_rules_screen,
    settings_screen,
    time_zone_form,
)
from cogs.ui.markup import escaped
from cogs.ui.parts import Screen
from data.db.database import Database
from data.db.documents import Documents
from data.scores import seasons
from data.settings.servers import Server
from data.text.time_zones import find_zone, guess_zone, zone_name
from engine.errors import Refusal

SHOWN_LENGTH = 40


@dataclass(eq=False)
class ServerSettings(commands.Cog):
    database: Database
    scheduler: Scheduler
    signals: Signals
    servers: Documents[Server]
    moderators_log: ModeratorsLog

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        await click.reply(await self._screen(click))

    @handles_for_moderators
    async def _clicked(self, click: Click, at: Setting) -> None:
        name, warning = at.name, None
        if name == "zone":
            await click.ask(time_zone_form(click.reader))
            return
        if name:
            try:
                await self._change(click, await self._asked_for(click, name))
            except Refusal as refusal:
                warning = click.reader.warning(refusal)
        await click.show((await self._screen(click)).headed(warning))

    @handles_for_moderators
    async def _house_rules(self, click: Click, at: HouseRule) -> None:
        servers, game = self.servers, known_game(at.game)
        if at.name:
            rule = chosen_rule(game, at.name, click.value)

            def amend(server: Server) -> Server:
                return replace(
                    server, rules=server.rules | {game: server.rules.get(game, {}) | rule}
                )

            await servers.change(click.guild_id, amend)
            await self.moderators_log.add(click, "house-rules", game=game)
        await click.show(house_rules_screen(await servers.get(click.guild_id), game, click.reader))

    @handles_for_moderators
    async def _announcing(self, click: Click, at: Announcing) -> None:
        warning = None
        if at.name:
            try:
                await self._change(click, {at.name: _for_announcing(click, at)})
            except Refusal as refusal:
                warning = click.reader.warning(refusal)
        server = await self.servers.get(click.guild_id)
        screen = announcing_screen(server, _existing(click), click.reader)
        await click.show(screen.headed(warning or _hindrance(click, server)))

    async def _change(self, click: Click, change: dict[str, Any]) -> None:
        guild_id = click.guild_id
        await self.servers.change(guild_id, lambda server: replace(server, **change))
        async with self.database.transaction() as connection:
            await seasons.keep_up(connection, guild_id, self.scheduler.now())
        self.signals.settings_changed.emit(guild_id)
        for name in change:
            await self.moderators_log.add(click, f"setting-{name}")

    async def _screen(self, click: Click) -> Screen:
        server = await self.servers.get(click.guild_id)
        return settings_screen(server, _existing(click), self.scheduler.now(), click.reader)

    async def _asked_for(self, click: Click, name: str) -> dict[str, Any]:
        guild = guild_of(click)
        match name:
            case "channels":
                return {"channels": tuple(each.id for each in picked(click, guild.channels))}
            case "role":
                role_id = next((role.id for role in picked(click, guild.roles)), None)
                rewards = (await self.servers.get(guild.id)).rewards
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
