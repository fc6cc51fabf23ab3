"""The buttons of a hand screen."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from discord.ext import commands

from cogs import access
from cogs.client import Kozyr
from cogs.delivery.click import Click, whole_number
from cogs.screens.controls import FORM, MOVE, STEP, after_tap
from cogs.screens.game_screen import Ceremony
from cogs.screens.hand import ceremony_of, hand_screen, turn_controls
from cogs.screens.news import news_screen
from cogs.screens.parts import offers
from cogs.tables import turns
from cogs.tables.showing import show
from data.tables import Table
from engine.ai import hint
from engine.errors import Refusal

Action = Callable[[Click, Table], Awaitable[str | None]]
"""What a button does. It may return a line to put on top of the screen."""


class Play(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        actions: dict[str, Action] = {
            MOVE: self._move,
            STEP: self._step,
            "said": self._said,
            "hint": self._hint,
            "return": self._come_back,
        }
        bot.router.add(
            {name: partial(self._answer_with_hand, act) for name, act in actions.items()}
        )
        bot.router.add({FORM: self._open_form, "news": self._news})

    async def _answer_with_hand(self, action: Action, click: Click) -> None:
        """Whatever comes of the click, its answer is the person's screen as it now stands."""
        table = await access.table_for(self.bot, click, click.number(0))
        if click.user_id not in table.people or table.id not in self.bot.room.tables:
            refusal = Refusal("table-over" if table.is_over else "not-seated")
            screen = hand_screen(show(table, click.user_id), click.reader)
            answer = click.update if click.is_private else click.reply
            await answer(screen.headed(click.reader.warning(refusal)))
            return
        hand = self.bot.presenter.hand(table, click.user_id)
        with hand.clicked(click) as source:
            try:
                notice = await action(click, table)
            except Refusal as refusal:
                notice = click.reader.warning(refusal)
            await (source.answer if source else hand.open)(click, notice)

    async def _move(self, click: Click, table: Table) -> None:
        def play(table: Table) -> Table:
            seat = _require_offered(click, table, click.address)
            move = turns.game_of(table).legal[whole_number(click.value or click.word(2))]
            return turns.own_move(table, seat, move)

        await self.bot.room.change(table.id, play)

    async def _step(self, click: Click, table: Table) -> None:
        def tap(table: Table) -> Table:
            _require_offered(click, table, click.address)
            return replace(table, choosing=after_tap(table.choosing, click.value or click.word(2)))

        await self.bot.room.change(table.id, tap)

    async def _open_form(self, click: Click) -> None:
        async def ask(click: Click, table: Table) -> None:
            ceremony = _require_ceremony(click, table)
            await click.ask(ceremony.form(click.reader, click.address.replace(FORM, "said", 1)))

        try:
            await ask(click, await access.table_for(self.bot, click, click.number(0)))
        except Refusal:
            # The same refusal again, this time with a fresh screen.
            await self._answer_with_hand(ask, click)

    async def _said(self, click: Click, table: Table) -> None:
        said = next(iter(click.fields.values()), "")

        def play(table: Table) -> Table:
            ceremony = _require_ceremony(click, table)
            showing = show(table, click.user_id)
            assert showing.own and showing.own.seat is not None
            move = ceremony.move(showing.own, showing.chance, table.choosing, said)
            return turns.own_move(table, showing.own.seat, move, said)

        await self.bot.room.change(table.id, play)

    async def _hint(self, click: Click, table: Table) -> str:
        seat = turns.require_turn(table, click.user_id, click.number(1))
        if not table.gives_hints:
            raise Refusal("no-hints")
        play, reader = turns.game_of(table), click.reader
        advice = await self.bot.thinker.think(
            hint, play.view(seat), play.events, turns.chance(table)
        )
        turns.require_turn(self.bot.room.tables.get(table.id, table), click.user_id, table.stamp)
        return reader("hand-hint", move=reader.move(advice.move), reason=reader.reason(advice))

    async def _come_back(self, click: Click, table: Table) -> None:
        await self.bot.room.change(table.id, partial(turns.come_back, user_id=click.user_id))

    async def _news(self, click: Click) -> None:
        table = await access.table_for(self.bot, click, click.number(0))
        if table.play is None:
            raise Refusal("not-started")
        turning = bool(click.word(1))
        page = click.number(1) if turning else 0
        screen = news_screen(show(table, click.user_id), page, click.reader)
        await (click.show if turning else click.reply)(screen)


def _require_offered(click: Click, table: Table, control: str) -> int:
    """The mover's seat, if their screen as it now stands has this control."""
    seat = turns.require_turn(table, click.user_id, click.number(1))
    controls = turn_controls(show(table, click.user_id), click.reader)
    if not offers(controls, control, click.value):
        raise Refusal("stale")
    return seat


def _require_ceremony(click: Click, table: Table) -> Ceremony:
    _require_offered(click, table, f"{FORM}:{click.address.partition(':')[2]}")
    ceremony = ceremony_of(table)
    assert ceremony is not None
    return ceremony
