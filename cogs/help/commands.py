"""`/help`, `/rules`, and the greeting of a new server."""

import logging
from dataclasses import dataclass
from functools import cache

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.command_tree import known_game
from cogs.core.clock import Scheduler
from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS, describe
from cogs.delivery.outgoing import prepare
from cogs.delivery.readers import Readers
from cogs.delivery.router import handles
from cogs.help.screens import OpenHelp, commands_screen, greeting_screen, help_screen, rules_screen
from cogs.ui.links import OpenRules
from data.db.documents import Documents
from data.settings.servers import Server
from engine.ai import Level, choose
from engine.game import Header, View
from engine.games import GAMES
from engine.playthrough import Playthrough

log = logging.getLogger(__name__)

NEW_FOR_SECONDS = 3600
"""discord.py takes any server that arrives without `unavailable` for one just joined."""


@dataclass(eq=False)
class Help(commands.Cog):
    client: discord.Client
    scheduler: Scheduler
    servers: Documents[Server]
    readers: Readers

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(help_screen(click.reader))

    async def greet(self, guild_id: int) -> None:
        """Where the server welcomes its members, or else in the first channel open to all."""
        if (guild := self.client.get_guild(guild_id)) is None:
            return
        joined_at = guild.me.joined_at
        if joined_at and self.scheduler.now() - joined_at.timestamp() > NEW_FOR_SECONDS:
            return
        allowed = (await self.servers.get(guild.id)).channels
        possible = [
            channel
            for channel in filter(None, [guild.system_channel, *guild.text_channels])
            if channel.permissions_for(guild.me).send_messages
            and (not allowed or channel.id in allowed)
        ]
        open_to_all = (c for c in possible if c.permissions_for(guild.default_role).send_messages)
        channel = next(open_to_all, guild.system_channel)
        if channel is None or channel not in possible:
            return
        outgoing = await prepare(greeting_screen(await self.readers.server(guild.id)), None)
        try:
            # The nonce makes one greeting of a join that the gateway tells of twice.
            await channel.send(**outgoing.for_sending(), nonce=guild.id)
        except DISCORD_ERRORS as error:
            log.info("server %d: no greeting: %s", guild.id, describe(error))

    @handles
    async def _help_clicked(self, click: Click, at: OpenHelp) -> None:
        screen = commands_screen if at.commands else help_screen
        await click.show(screen(click.reader))

    @handles
    async def _rules_clicked(self, click: Click, tap: OpenRules) -> None:
        screen = rules_screen(known_game(tap.game), tap.page or 0, _sample(tap.game), click.reader)
        await (click.reply if tap.page is None else click.show)(screen)

    async def rules(self, interaction: discord.Interaction, game: str) -> None:
        click = Click.of(interaction)
        await click.reply(rules_screen(game, 0, _sample(game), click.reader))


@cache
def _sample(game: str) -> tuple[View, ...]:
    """One game between computers, as an onlooker saw it, for the pictures in the rules."""
    seats = GAMES[game].seats
    play = Playthrough.begin(Header(game, 3 if 3 in seats else seats[0], seed="rules"))
    views = [play.view(None)]
    while play.turn is not None:
        play = play.play(choose(Level.MEDIUM, play.view(play.turn), play.events, str(len(views))))
        views.append(play.view(None))
    return tuple(views)
