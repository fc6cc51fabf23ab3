"""The Review button of a finished game, and the taps inside a review."""

from dataclasses import dataclass

from cogs.coach.screens.memory import seen_screen
from cogs.coach.screens.review import (
    ANSWER,
    BETTER,
    PLAYED,
    SEEN,
    ReviewPage,
    ReviewTap,
    answer_screen,
    clean_screen,
    question_screen,
)
from cogs.core.workers import Workers
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.controls import MOVE, STEP, after_tap, ranks_led_together
from cogs.ui.addresses import whole_number
from cogs.ui.links import OpenReview
from cogs.ui.parts import Screen
from data.db.database import Database
from data.scores.history import StoredGame, load_game
from data.tables.no_server import is_in_reach
from engine.ai import Mistake, cards_seen, is_sound, review
from engine.errors import Refusal
from engine.lines.comparing import compare
from engine.moves import Move
from engine.playthrough import replay
from engine.scoring import not_by_people


@dataclass(eq=False)
class Review:
    database: Database
    workers: Workers

    @handles
    async def _opened(self, click: Click, asked: OpenReview) -> None:
        game, seat = await self._own_game(click, asked.game_id)
        turning = asked.page is not None
        if not turning:
            await click.defer(with_placeholder=True)
        page = await self._page(click, game, seat, asked.page or 0)
        if page is None:
            screen = clean_screen(game, seat, click.reader)
        elif page.mistake.played.fouls:
            # The move was the right one, so there is no better one to look for.
            screen = answer_screen(page, None)
        else:
            screen = question_screen(page)
        await (click.show if turning else click.reply)(screen)

    @handles
    async def _tapped(self, click: Click, tap: ReviewTap) -> None:
        page = await self._page(click, *await self._own_game(click, tap.game_id), tap.page)
        if page is None or page.mistake.number != tap.number or page.mistake.played.fouls:
            raise Refusal("stale")
        detail, legal = click.value or tap.detail, page.position.legal
        if tap.action == ANSWER:
            await click.show(
                await self._answer(click, page, BETTER if detail == BETTER else PLAYED)
            )
        elif tap.action == SEEN:
            scene = page.scene
            await click.reply(seen_screen(cards_seen(scene.view, page.position.events), scene))
        elif tap.action == STEP:
            ranks = [str(rank) for rank in ranks_led_together(legal)]
            taps = tuple(rank for rank in after_tap((), detail) if rank in ranks)
            await click.show(question_screen(page, taps))
        elif tap.action == MOVE and whole_number(detail) < len(legal):
            await click.show(await self._tried(click, page, legal[whole_number(detail)]))
        else:
            raise Refusal("stale")

    async def _tried(self, click: Click, page: ReviewPage, move: Move) -> Screen:
        reader, mistake, position = click.reader, page.mistake, page.position
        if move == mistake.played:
            return question_screen(page).noting(f"❌ {reader('review-same-move')}")
        if move == mistake.better.move:
            return await self._answer(click, page, praise=reader("review-found"))
        question = page.game.id, mistake.number, move
        if await self.workers.think_for(
            click.user_id, question, is_sound, page.scene.view, position.events, move
        ):
            return await self._answer(
                click, page, praise=reader("review-found-other", move=reader.move(move))
            )
        verdict = reader("review-no-better", move=reader.move(move))
        return question_screen(page).noting(f"❌ {verdict}")

    async def _answer(
        self, click: Click, page: ReviewPage, shown: str = PLAYED, praise: str | None = None
    ) -> Screen:
        game, mistake = page.game, page.mistake
        lines = await self.workers.think_for(
            click.user_id, (game.id, mistake.number), compare, game.record, mistake
        )
        return answer_screen(page, lines, shown, praise)

    async def _own_game(self, click: Click, game_id: int) -> tuple[StoredGame, int]:
        game = await load_game(self.database, game_id)
        people = [player.user_id for player in game.players] if game else []
        here = click.interaction.guild_id
        if not (game and click.user_id in people and is_in_reach(game.guild_id, here)):
            raise Refusal("review-not-yours")
        return game, people.index(click.user_id)

    async def _page(
        self, click: Click, game: StoredGame, seat: int, number: int
    ) -> ReviewPage | None:
        """None if they made no costly move."""
        mistakes: tuple[Mistake, ...] = await self.workers.think_for(
            click.user_id, (game.id, seat), review, game.record, seat, not_by_people(game.movers)
        )
        if not mistakes:
            return None
        number = min(number, len(mistakes) - 1)
        position = replay(game.record, mistakes[number].number)
        return ReviewPage(game, number, len(mistakes), mistakes[number], position, click.reader)
