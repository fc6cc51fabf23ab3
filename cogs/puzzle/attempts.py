"""`/puzzle`: a person's attempt at the day's puzzle, its solvers, and sharing the result."""

from dataclasses import dataclass, replace
from datetime import date

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.clock import Scheduler
from cogs.core.workers import Workers
from cogs.delivery.click import Click
from cogs.delivery.readers import Readers
from cogs.delivery.router import handles
from cogs.puzzle.daily import DailyPuzzle
from cogs.puzzle.screens.daily import (
    OfDay,
    PuzzleMove,
    PuzzleSolvers,
    SharePuzzle,
    puzzle_screen,
    result_screen,
    solved_screen,
    solvers_screen,
)
from cogs.puzzle.screens.position import why_not
from cogs.scores.sharing import Sharing
from cogs.ui.addresses import whole_number
from cogs.ui.links import OpenPuzzle
from cogs.ui.parts import Screen
from data import puzzles
from data.db.database import Database
from data.moderation.bars import Bars
from data.puzzles import Attempt, Streak
from engine.errors import Refusal
from engine.playthrough import Playthrough, replay
from engine.puzzle.solving import Refutation, answer


@dataclass(eq=False)
class Puzzle(commands.Cog):
    database: Database
    scheduler: Scheduler
    workers: Workers
    bars: Bars
    readers: Readers
    sharing: Sharing
    daily: DailyPuzzle

    @app_commands.command()
    async def puzzle(self, interaction: discord.Interaction) -> None:
        await self._open(Click.of(interaction), None)

    @handles
    async def _opened(self, click: Click, at: OpenPuzzle) -> None:
        await self._open(click, at.day)

    async def _open(self, click: Click, asked: int | None, notice: str | None = None) -> None:
        database, attempt = self.database, await self._attempt_asked_for(click.user_id, asked)
        guild_id = click.interaction.guild_id
        # The board's query cannot know the bar of someone who has since deleted their data.
        if guild_id and not self.bars.holds(guild_id, click.user_id):
            await puzzles.enter(database, guild_id, attempt.day, click.user_id, click.name)
        if not await puzzles.load(database, attempt.day):
            await click.defer(with_placeholder=not click.is_private)
        await click.update((await self._screen(click, attempt)).noting(notice))

    async def _attempt_asked_for(self, user_id: int, asked: int | None) -> Attempt:
        """One in which they have moved comes first, until they have opened today's."""
        database, today = self.database, self._today
        earlier = await puzzles.unfinished(database, user_id, today)
        if earlier and asked == earlier.day.toordinal():
            return earlier
        if earlier and (earlier.moves or earlier.mistakes) and asked != today.toordinal():
            return await puzzles.find_attempt(database, user_id, today) or earlier
        return await puzzles.begin(database, user_id, today)

    @handles
    async def _move(self, click: Click, at: PuzzleMove) -> None:
        database, day = self.database, await self._open_day(at)
        attempt = day and await puzzles.find_attempt(database, click.user_id, day)
        if not attempt:
            await self._open(click, None, click.reader.warning(Refusal("puzzle-over")))
            return
        position, place = await self._position(attempt), whole_number(click.value or at.place)
        refuted = None
        if at.moves == len(attempt.moves) and place < len(position.legal):
            move = position.legal[place]
            answered = await self.workers.think_for(
                click.user_id, (position.record.to_json(), move), answer, position, move
            )
            if isinstance(answered, Refutation):
                refuted = why_not(move, answered, position, click.name, click.reader)
                mistakes = dict.fromkeys([*attempt.mistakes, f"{at.moves} {move}"])
                changed = replace(attempt, mistakes=tuple(mistakes))
            else:
                solved_at = self.scheduler.now() if answered.result else None
                changed = replace(attempt, moves=answered.record.moves, solved_at=solved_at)
            if await puzzles.save(database, attempt, changed):
                attempt = changed
            else:
                # Another click of theirs came first, or they have just deleted their data.
                stored = await puzzles.find_attempt(database, click.user_id, attempt.day)
                attempt, refuted = stored or Attempt(click.user_id, attempt.day), None
        await click.update(await self._screen(click, attempt, refuted))

    @handles
    async def _solvers(self, click: Click, at: PuzzleSolvers) -> None:
        database, guild_id = self.database, click.interaction.guild_id
        day = await self._open_day(at) or self._today
        here = await puzzles.solvers(database, guild_id, day) if guild_id else None
        everywhere = await puzzles.count_solvers(database, day)
        await click.reply(solvers_screen(day, here, everywhere, click.user_id, click.reader))

    @handles
    async def _share(self, click: Click, at: SharePuzzle) -> None:
        day = await self._open_day(at)
        attempt = day and await puzzles.find_attempt(self.database, click.user_id, day)
        if not attempt or attempt.solved_at is None:
            raise Refusal("puzzle-over")
        guild_id = click.interaction.guild_id
        reader = await self.readers.server(guild_id) if guild_id else click.reader
        screen = result_screen(attempt, await self._streak(click), click.name, reader)
        if guild_id:
            await self.sharing.post_here(click, screen)
        else:
            await click.reply(screen, public=True)

    async def _screen(self, click: Click, attempt: Attempt, refuted: str | None = None) -> Screen:
        position, name, reader = await self._position(attempt), click.name, click.reader
        other_day: date | None = self._today
        if attempt.day == self._today:
            earlier = await puzzles.unfinished(self.database, click.user_id, self._today)
            other_day = earlier.day if earlier else None
        if attempt.solved_at is None:
            return puzzle_screen(attempt, position, other_day, name, reader, refuted)
        return solved_screen(attempt, position, other_day, await self._streak(click), name, reader)

    async def _position(self, attempt: Attempt) -> Playthrough:
        puzzle = await self.daily.puzzle_of(attempt.day)
        return replay(replace(puzzle, moves=attempt.moves))

    async def _streak(self, click: Click) -> Streak:
        return await puzzles.streak_of(self.database, click.user_id, self._today)

    @property
    def _today(self) -> date:
        return puzzles.day_at(self.scheduler.now())

    async def _open_day(self, at: OfDay) -> date | None:
        """None if that day's puzzle has closed."""
        today = self._today
        oldest = await puzzles.oldest_open(self.database, today)
        is_open = oldest.toordinal() <= at.day <= today.toordinal()
        return date.fromordinal(at.day) if is_open else None
