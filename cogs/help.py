"""`/help` and `/rules`."""

from functools import cache

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Kozyr
from cogs.command_tree import command_with, game_option
from cogs.delivery.click import Click
from cogs.screens.help import help_screen, rules_screen
from engine.ai import Level, choose
from engine.errors import Refusal
from engine.game import Header, View
from engine.games import GAMES
from engine.playthrough import Playthrough


class Help(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        bot.router.add({"rules": self._clicked})
        bot.tree.add_command(command_with("rules", [game_option()], _rules))

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        await click.reply(help_screen(click.reader))

    async def _clicked(self, click: Click) -> None:
        game = click.word(0)
        if game not in GAMES:
            raise Refusal("stale")
        # The Rules button on a table carries no page, and must leave the table as it is.
        if click.word(1):
            await click.show(rules_screen(game, click.number(1), _sample(game), click.reader))
        else:
            await click.reply(rules_screen(game, 0, _sample(game), click.reader))


async def _rules(interaction: discord.Interaction, game: str) -> None:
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
