"""Another puzzle, as often as one likes, and a review's ending played out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from cogs.core.luck import Luck
from cogs.core.workers import Workers
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.puzzle.dealing import deal_in_steps
from cogs.puzzle.screens.position import why_not
from cogs.puzzle.screens.practice import AnotherPuzzle, PracticeMove, practice_screen
from cogs.scores.lookups import game_in_reach
from cogs.ui.addresses import whole_number
from cogs.ui.links import PlayEnding
from cogs.ui.parts import Screen
from data import practice
from data.db.database import Database
from data.practice import FIRST_LEVEL, Practice, Source
from data.scores.history import load_game
from engine.ai.bout.solver import OutOfWork
from engine.errors import Refusal
from engine.puzzle.endings import ending_after, missed_win
from engine.puzzle.making import try_seed
from engine.puzzle.solving import LOSS, WIN, Refutation, answer
from engine.record import Record
from engine.scoring import not_by_people

FROM_A_GAME_EVERY = 3
"""One puzzle in so many is the ending of a lost game, while there are any."""


@dataclass(eq=False)
class PracticePuzzles:
    database: Database
    workers: Workers
    luck: Luck

    @handles
    async def _another(self, click: Click, at: AnotherPuzzle) -> None:
        old = await practice.load(self.database, click.user_id)
        # Only the button on an unsolved puzzle itself gives it up. Any other leads back to it.
        if old is None or old.solved or old.number == at.after:
            await click.defer(with_placeholder=not click.is_private)
            await practice.save(self.database, old, await self._following(click.user_id, old))
        await click.update(await self._screen(click))

    async def _following(self, user_id: int, old: Practice | None) -> Practice:
        number, level = (old.number + 1, old.next_level) if old else (1, FIRST_LEVEL)
        searched, kind, puzzle = old.searched_game_id if old else 0, Source.LOST, None
        if number % FROM_A_GAME_EVERY == 0:
            searched, puzzle = await self._lost_ending(user_id, searched)
        if puzzle is None:
            kind, seed = Source.DEALT, self.luck.seed()
            puzzle = await deal_in_steps(self.workers, user_id, try_seed, seed, level)
        return Practice(user_id, number, kind, level, puzzle, searched_game_id=searched)

    async def _lost_ending(self, user_id: int, searched: int) -> tuple[int, Record | None]:
        """The last game that was searched, and its ending if they could have won it."""
        for game_id, seat in await practice.lost_games(self.database, user_id, searched):
            searched = game_id
            if game := await load_game(self.database, game_id):
                ending = await self.workers.think_for(
                    user_id,
                    (game_id, seat),
                    missed_win,
                    game.record,
                    seat,
                    not_by_people(game.movers),
                )
                if ending:
                    return searched, ending
        return searched, None

    @handles
    async def _play_ending(self, click: Click, at: PlayEnding) -> None:
        user_id = click.user_id
        game = await game_in_reach(self.database, click, at.game_id)
        if user_id not in [player.user_id for player in game.players]:
            raise Refusal("review-not-yours")
        await click.defer(with_placeholder=True)
        with _within_reach_of_the_solver():
            found = await self.workers.think_for(user_id, at, ending_after, game.record, at.number)
        if found is None or found[1] == LOSS:
            raise Refusal("stale")
        ending, result = found
        old = await practice.load(self.database, user_id)
        new = Practice(
            user_id, 1, Source.WIN if result == WIN else Source.DRAW, FIRST_LEVEL, ending
        )
        if old:
            level = old.next_level if old.solved else old.level
            new = replace(
                new, number=old.number + 1, level=level, searched_game_id=old.searched_game_id
            )
        await practice.save(self.database, old, new)
        await click.reply(await self._screen(click))

    @handles
    async def _move(self, click: Click, at: PracticeMove) -> None:
        old = await self._stored(click)
        position, place = old.position, whole_number(click.value or at.place)
        if (at.number, at.moves) != (old.number, len(old.moves)) or place >= len(position.legal):
            notice = None if at.number == old.number else f"⚠️ {click.reader('practice-replaced')}"
            await click.update((await self._screen(click)).noting(notice))
            return
        move, refuted = position.legal[place], None
        with _within_reach_of_the_solver():
            answered = await self.workers.think_for(
                click.user_id, (position.record.to_json(), move), answer, position, move
            )
        if isinstance(answered, Refutation):
            refuted = why_not(move, answered, position, click.name, click.reader)
            mistakes = dict.fromkeys([*old.mistakes, f"{at.moves} {move}"])
            new = replace(old, mistakes=tuple(mistakes))
        else:
            moves = answered.record.moves[len(old.record.moves) :]
            new = replace(old, moves=moves, solved=answered.result is not None)
        is_saved = await practice.save(self.database, old, new)
        await click.update(await self._screen(click, refuted if is_saved else None))

    async def _screen(self, click: Click, refuted: str | None = None) -> Screen:
        """Of what is stored, since another click of theirs may have come first."""
        return practice_screen(await self._stored(click), click.name, click.reader, refuted)

    async def _stored(self, click: Click) -> Practice:
        if stored := await practice.load(self.database, click.user_id):
            return stored
        raise Refusal("practice-gone")


@contextmanager
def _within_reach_of_the_solver() -> Iterator[None]:
    try:
        yield
    except OutOfWork:
        raise Refusal("ending-too-large") from None
