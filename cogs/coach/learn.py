"""`/learn`: a private game on a fixed deal, with a coach."""

from dataclasses import replace

import discord

from cogs.coach.screens.lesson import LessonTap, Stop, lesson_controls, lesson_screen
from cogs.common.command_tree import known_game
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.controls import FORM, MOVE, STEP, after_tap
from cogs.ui.addresses import whole_number
from cogs.ui.links import BeginLesson
from cogs.ui.parts import offers
from data.lessons import LEARNER, stops
from engine.errors import Refusal
from engine.moves import Move


class Learn:
    async def learn(self, interaction: discord.Interaction, game: str) -> None:
        click = Click.of(interaction)
        await click.reply(lesson_screen(_stop(game, 0), click.name, click.reader))

    @handles
    async def _begin(self, click: Click, at: BeginLesson) -> None:
        await self.learn(click.interaction, at.game)

    @handles
    async def _clicked(self, click: Click, tap: LessonTap) -> None:
        reader = click.reader
        action, detail = tap.action, click.value or tap.detail
        taps = tuple(filter(None, tap.taps.split(".")))
        stop = replace(_stop(tap.game, tap.stop), taps=taps)
        if not offers(lesson_controls(stop, reader), click.address, click.value):
            raise Refusal("stale")

        notice = None
        if action == STEP:
            stop = replace(stop, taps=after_tap(taps, detail))
        elif action == FORM and stop.acted_move and not click.fields:
            await click.ask(stop.acted_move.form(reader, click.address))
            return
        elif (move := _move_made(stop, click, action, detail)) == stop.move:
            stop = _stop(stop.own.game, stop.number + 1)
        elif move.fouls:
            notice = " ".join(reader(f"lesson-foul-{foul}") for foul in move.fouls)
        else:
            assert stop.move is not None
            notice = reader("lesson-other-move", move=reader.move(stop.move))
            stop = replace(stop, taps=())
        screen = lesson_screen(stop, click.name, reader)
        await click.show(screen.noting(notice and f"⚠️ {notice}"))


def _move_made(stop: Stop, click: Click, action: str, detail: str) -> Move:
    if action == MOVE or stop.acted_move is None:
        return stop.own.legal[whole_number(detail)]
    said = next(iter(click.fields.values()))
    return stop.acted_move.move(stop.own, stop.chance, stop.taps, said)


def _stop(game: str, number: int) -> Stop:
    lesson = stops(known_game(game))
    if number >= len(lesson):
        raise Refusal("stale")
    play = lesson[number]
    moves = [step.move for step in lesson[-1].steps if step.seat == LEARNER]
    move = moves[number] if number < len(moves) else None
    times = sum(move is not None and made.verb == move.verb for made in moves[: number + 1])
    news = play.events[len(lesson[number - 1].events) if number else 0 :]
    # The deal is no secret, so its seed can also decide how a throw is fumbled.
    return Stop(number, len(lesson), play.view(LEARNER), news, move, times, play.header.seed)
