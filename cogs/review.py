"""The Review button of a finished game."""

import asyncio
from dataclasses import replace

from cachetools import LRUCache
from discord.ext import commands

from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.screens.history import seats_of
from cogs.screens.review import clean_review, review_screen
from cogs.screens.scene import Scene
from cogs.screens.table_addresses import OpenReview
from data.history import StoredGame, load_game
from data.no_server import is_in_reach
from engine.ai import Mistake, review
from engine.errors import Refusal
from engine.playthrough import replay
from engine.scoring import Mover

REMEMBERED = 200


class Review(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        self._reviews: LRUCache[tuple[int, int], tuple[Mistake, ...]] = LRUCache(REMEMBERED)
        self._waiting: set[int] = set()
        # A review takes seconds. One at a time lets Hard players think in between.
        self._reviewing = asyncio.Lock()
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
        mistakes = self._reviews.get((game.id, seat))
        turning = asked.page is not None
        if mistakes is None:
            if click.user_id in self._waiting:
                raise Refusal("review-under-way")
            await click.defer(with_placeholder=not turning)
            mistakes = await self._think(click.user_id, game, seat)

        screen = clean_review(reader)
        if mistakes:
            page = min(asked.page or 0, len(mistakes) - 1)
            moves = mistakes[page].number
            play = replay(replace(game.record, moves=game.record.moves[:moves]))
            scene = Scene(play.view(seat), seats_of(game, reader), reader)
            screen = review_screen(game.id, mistakes, page, scene)
        await (click.show if turning else click.reply)(screen)

    async def _think(self, user_id: int, game: StoredGame, seat: int) -> tuple[Mistake, ...]:
        not_theirs = [number for number, by in enumerate(game.movers) if by != Mover.PERSON]
        self._waiting.add(user_id)
        try:
            async with self._reviewing:
                mistakes = await self.bot.thinker.think(review, game.record, seat, not_theirs)
        finally:
            self._waiting.discard(user_id)
        self._reviews[game.id, seat] = mistakes
        return mistakes
