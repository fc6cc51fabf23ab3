"""The buttons of a hand screen."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from discord.ext import commands

from cogs import access
from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.delivery.hands import Hand
from cogs.screens.addresses import whole_number
from cogs.screens.choosing import chosen_move, tapped
from cogs.screens.ending import seed_screen
from cogs.screens.game_screen import Ceremony, is_under_way
from cogs.screens.hand import ceremony_of, hand_screen, hint_notice
from cogs.screens.news import news_screen
from cogs.screens.parts import Notice
from cogs.screens.table_addresses import (
    AddSeveral,
    AllEvents,
    AtTable,
    ComeBack,
    Hint,
    InTurn,
    MakeMove,
    OpenForm,
    PassBout,
    Refresh,
    Said,
    ShowSeed,
    SkipToEnd,
    Step,
)
from cogs.screens.throwing import ALL
from cogs.tables import throwing, turns
from cogs.tables.showing import show, shown
from data.tables import Table
from engine.ai import hint
from engine.errors import Refusal

Action = Callable[[Click, Table], Awaitable[Notice | None]]
"""What a button does. It may return a notice for the screen."""
Decision = Callable[[Click, Table, int], Table]
"""What a tap of the seat that is to move makes of the table."""


class Play(commands.Cog):
    def __init__(self, bot: Kozyr) -> None:
        self.bot = bot
        decisions: dict[str, Decision] = {
            MakeMove.handler: _move,
            Step.handler: _step,
            Said.handler: _said,
            PassBout.handler: lambda _, table, seat: throwing.pass_bout(table, seat),
            AddSeveral.handler: _add_several,
        }
        actions: dict[str, Action] = {
            **{name: partial(self._decide, decision) for name, decision in decisions.items()},
            Hint.handler: self._hint,
            ComeBack.handler: self._come_back,
            Refresh.handler: self._refresh,
            SkipToEnd.handler: self._skip,
        }
        bot.router.add(
            {name: partial(self._answer_with_hand, act) for name, act in actions.items()}
        )
        bot.router.add(
            {
                OpenForm.handler: self._open_form,
                AllEvents.handler: self._news,
                ShowSeed.handler: _show_seed,
            }
        )

    async def _answer_with_hand(self, action: Action, click: Click) -> None:
        """Whatever comes of the click, its answer is the person's screen as it now stands."""
        table = await self._table(click)
        if click.user_id not in table.people or table.id not in self.bot.room.tables:
            refusal = Refusal("table-over" if table.is_over else "not-seated")
            warning = None if action == self._refresh else click.reader.warning(refusal)
            screen = hand_screen(show(table, click.user_id), click.reader)
            answer = click.update if click.is_private else click.reply
            await answer(screen.noting(warning))
            return
        hand = self.bot.presenter.hand(table, click.user_id)
        with hand.clicked(click) as source:
            try:
                if action != self._refresh and self._may_show_undone_moves(click, hand):
                    raise Refusal("stale")
                notice = await action(click, table)
            except Refusal as refusal:
                notice = Notice(click.reader.warning(refusal))
            await (source.answer if source else hand.open)(click, notice)

    def _may_show_undone_moves(self, click: Click, hand: Hand) -> bool:
        """After a restore the game reaches its move numbers again, but with other cards."""
        kept_up = (hand.dm.message_id, hand.in_channel.has_token and hand.in_channel.message_id)
        if click.message is None or click.message.id in kept_up:
            return False
        return click.message.created_at.timestamp() < self.bot.carry_over.restored_at

    async def _table(self, click: Click) -> Table:
        return await access.table_for(self.bot, click, AtTable.read(click.address).table_id)

    async def _decide(self, decision: Decision, click: Click, table: Table) -> None:
        await self.bot.room.change(table.id, lambda now: decision(click, now, _mover(click, now)))

    async def _open_form(self, click: Click) -> None:
        async def ask(click: Click, table: Table) -> None:
            _mover(click, table)
            ceremony = _ceremony_under_way(table)
            said = Said(table.id, table.stamp, ceremony.verb)
            await click.ask(ceremony.form(click.reader, said.text))

        try:
            await ask(click, await self._table(click))
        except Refusal:
            # The same refusal again, this time with a fresh screen.
            await self._answer_with_hand(ask, click)

    async def _hint(self, click: Click, table: Table) -> Notice:
        seat = _mover(click, table)
        if not table.gives_hints:
            raise Refusal("no-hints")
        play = turns.game_of(table)
        chance = turns.chance(table)
        advice = await self.bot.thinker.think_for(
            click.user_id, (table.id, chance), hint, play.view(seat), play.events, chance
        )
        _mover(click, self.bot.room.tables.get(table.id, table))
        return hint_notice(advice, play.legal, shown(table), click.reader)

    async def _come_back(self, click: Click, table: Table) -> None:
        await self.bot.room.change(table.id, partial(turns.come_back, user_id=click.user_id))

    async def _skip(self, click: Click, table: Table) -> None:
        turns.attended_seat(table, click.user_id)
        await self.bot.referee.runner.skip(table.id)

    async def _refresh(self, click: Click, table: Table) -> None:
        """Nothing changes: the answer is a fresh screen, which can be kept up to date again."""

    async def _news(self, click: Click) -> None:
        table, page = await self._table(click), AllEvents.read(click.address).page
        if table.play is None:
            raise Refusal("not-started")
        screen = news_screen(show(table, click.user_id), page or 0, click.reader)
        await (click.reply if page is None else click.show)(screen)


async def _show_seed(click: Click) -> None:
    seed = ShowSeed.read(click.address).seed
    if not seed.isalnum():
        raise Refusal("stale")
    await click.reply(seed_screen(seed, click.reader))


def _mover(click: Click, table: Table) -> int:
    return turns.require_turn(table, click.user_id, InTurn.read(click.address).stamp)


def _move(click: Click, table: Table, seat: int) -> Table:
    legal, detail = turns.game_of(table).legal, MakeMove.read(click.address).detail
    move = chosen_move(legal, ceremony_of(table), table.choosing, detail, click.value)
    return turns.own_move(table, seat, move)


def _step(click: Click, table: Table, seat: int) -> Table:
    view, tap = turns.game_of(table).view(seat), click.value or Step.read(click.address).detail
    taps = tapped(view, ceremony_of(table), turns.chance(table), table.choosing, tap)
    table = replace(table, choosing=taps)
    return turns.go_on_with_call(table, seat) if is_under_way(ceremony_of(table), taps) else table


def _said(click: Click, table: Table, seat: int) -> Table:
    view, said = turns.game_of(table).view(seat), next(iter(click.fields.values()), "")
    move = _ceremony_under_way(table).move(view, turns.chance(table), table.choosing, said)
    return turns.own_move(table, seat, move, said)


def _add_several(click: Click, table: Table, seat: int) -> Table:
    if AddSeveral.read(click.address).detail == ALL:
        places = [place for place, move in enumerate(turns.game_of(table).legal) if move.cards]
    else:
        places = [whole_number(value) for value in click.values]
    return throwing.add_several(table, seat, places)


def _ceremony_under_way(table: Table) -> Ceremony:
    ceremony = ceremony_of(table)
    if ceremony is None or not is_under_way(ceremony, table.choosing):
        raise Refusal("stale")
    return ceremony
