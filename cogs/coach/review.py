"""The Review button of a finished game."""

from dataclasses import dataclass, replace

from cogs.coach.screens.review import review_screen
from cogs.core.workers import Workers
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.scene import Scene
from cogs.scores.screens.history import seats_of
from cogs.ui.links import OpenReview
from cogs.ui.parts import Screen
from data.db.database import Database
from data.scores.history import load_game
from data.tables.no_server import is_in_reach
from engine.ai import review
from engine.errors import Refusal
from engine.playthrough import replay
from engine.scoring import Mover


@dataclass(eq=False)
class Review:
    database: Database
    workers: Workers

    @handles(OpenReview)
    async def _clicked(self, click: Click) -> None:
        asked = OpenReview.read(click.address)
        game = await load_game(self.database, asked.game_id)
        people = [player.user_id for player in game.players] if game else []
        here = click.interaction.guild_id
        if not (game and click.user_id in people and is_in_reach(game.guild_id, here)):
            raise Refusal("review-not-yours")
        seat, reader = people.index(click.user_id), click.reader
        turning = asked.page is not None
        if not turning:
            await click.defer(with_placeholder=True)
        not_theirs = [number for number, by in enumerate(game.movers) if by != Mover.PERSON]
        mistakes = await self.workers.think_for(
            click.user_id, (game.id, seat), review, game.record, seat, not_theirs
        )
        screen = Screen.of(reader("review-clean"))
        if mistakes:
            page = min(asked.page or 0, len(mistakes) - 1)
            moves = mistakes[page].number
            play = replay(replace(game.record, moves=game.record.moves[:moves]))
            scene = Scene(play.view(seat), seats_of(game, reader), reader)
            screen = review_screen(game.id, mistakes, page, scene)
        await (click.show if turning else click.reply)(screen)
