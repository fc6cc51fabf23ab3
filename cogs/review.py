"""The Review button of a finished game."""

from dataclasses import replace

from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.screens.history import seats_of
from cogs.screens.review import clean_review, review_screen
from cogs.screens.scene import Scene
from cogs.screens.table_addresses import OpenReview
from data.history import load_game
from data.no_server import is_in_reach
from engine.ai import review
from engine.errors import Refusal
from engine.playthrough import replay
from engine.scoring import Mover


class Review(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        bot.router.add({OpenReview.handler: self._clicked})

    async def _clicked(self, click: Click) -> None:
        asked = OpenReview.read(click.address)
        game = await load_game(self.bot.database, asked.game_id)
        people = [player.user_id for player in game.players] if game else []
        if not game or click.user_id not in people:
            raise Refusal("review-not-yours")
        if not is_in_reach(game.guild_id, click.interaction.guild_id):
            raise Refusal("review-not-yours")
        seat, reader = people.index(click.user_id), click.reader
        turning = asked.page is not None
        if not turning:
            await click.defer(with_placeholder=True)
        not_theirs = [number for number, by in enumerate(game.movers) if by != Mover.PERSON]
        mistakes = await self.bot.thinker.think_for(
            click.user_id, (game.id, seat), review, game.record, seat, not_theirs
        )
        screen = clean_review(reader)
        if mistakes:
            page = min(asked.page or 0, len(mistakes) - 1)
            moves = mistakes[page].number
            play = replay(replace(game.record, moves=game.record.moves[:moves]))
            scene = Scene(play.view(seat), seats_of(game, reader), reader)
            screen = review_screen(game.id, mistakes, page, scene)
        await (click.show if turning else click.reply)(screen)
