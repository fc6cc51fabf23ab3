"""The buttons of a hand screen."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from cogs.core.workers import Workers
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.choosing import chosen_move, tapped
from cogs.games.game_screen import ActedMove, is_under_way
from cogs.table import access
from cogs.table.logic import throwers, throwing, turns
from cogs.table.logic.autoplay import Autoplay
from cogs.table.logic.room import Room
from cogs.table.logic.showing import show
from cogs.table.messages.hands import HandMessages
from cogs.table.messages.presenter import Presenter
from cogs.table.screens.addresses import (
    AddSeveral,
    AllEvents,
    AtTable,
    ComeBack,
    Done,
    Hint,
    InTurn,
    MakeMove,
    OpenForm,
    PartOfMove,
    PassBout,
    Refresh,
    Said,
    ShowSeed,
    SkipToEnd,
    Throw,
)
from cogs.table.screens.ending import seed_screen
from cogs.table.screens.hand import acted_move_of, hand_screen, hint_notice
from cogs.table.screens.news import news_screen
from cogs.ui.parts import Notice
from data.privacy.carry_over import CarryOver
from data.tables.table import Table
from engine.ai import hint
from engine.errors import Refusal
from engine.game import View

Action = Callable[[Click, Table], Awaitable[Notice | None]]
"""What a button does. It may return a notice for the screen."""
Decision = Callable[[Click, Table, int], Table]
"""What a tap of the seat that is to move makes of the table."""


@dataclass(eq=False)
class Moves:
    workers: Workers
    carry_over: CarryOver
    room: Room
    presenter: Presenter
    autoplay: Autoplay

    @handles(
        MakeMove,
        PartOfMove,
        Said,
        Throw,
        Done,
        Hint,
        ComeBack,
        Refresh,
        SkipToEnd,
        PassBout,
        AddSeveral,
    )
    async def _on_a_hand(self, click: Click) -> None:
        actions: dict[str, Action] = {
            Throw.handler: self._throw,
            Done.handler: self._done,
            PassBout.handler: self._done,
            AddSeveral.handler: self._outdated,
            Hint.handler: self._hint,
            ComeBack.handler: self._come_back,
            Refresh.handler: self._refresh,
            SkipToEnd.handler: self._skip,
        }
        await self._answer_with_hand(actions.get(click.handler, self._decide), click)

    async def _answer_with_hand(self, action: Action, click: Click) -> None:
        """Whatever comes of the click, its answer is the person's screen as it now stands."""
        table = await self._table(click)
        if click.user_id not in table.people or table.id not in self.room.tables:
            refusal = Refusal("table-over" if table.is_over else "not-seated")
            warning = None if action == self._refresh else click.reader.warning(refusal)
            screen = hand_screen(show(table, click.user_id), click.reader)
            answer = click.update if click.is_private else click.reply
            await answer(screen.noting(warning))
            return
        hand = self.presenter.hand(table, click.user_id)
        with hand.clicked(click) as source:
            try:
                if action != self._refresh and self._may_show_undone_moves(click, hand):
                    raise Refusal("stale")
                notice = await action(click, table)
            except Refusal as refusal:
                notice = Notice(click.reader.warning(refusal))
            await (source.answer if source else hand.open)(click, notice)

    def _may_show_undone_moves(self, click: Click, hand: HandMessages) -> bool:
        """After a restore the game reaches its move numbers again, but with other cards."""
        kept_up = (
            hand.dm.writer.message_id,
            hand.in_channel.writer.has_token and hand.in_channel.writer.message_id,
        )
        if click.message is None or click.message.id in kept_up:
            return False
        return click.message.created_at.timestamp() < self.carry_over.restored_at

    async def _table(self, click: Click) -> Table:
        return await access.table_for(self.room, click, AtTable.read(click.address).table_id)

    async def _decide(self, click: Click, table: Table) -> None:
        decisions: dict[str, Decision] = {
            MakeMove.handler: _move,
            PartOfMove.handler: _step,
            Said.handler: _said,
        }
        decide = decisions[click.handler]
        await self.room.change(table.id, lambda now: decide(click, now, _mover(click, now)))

    async def _throw(self, click: Click, table: Table) -> None:
        tap = Throw.read(click.address)
        edit = throwing.choose if tap.wanted else throwing.take_back
        await self.room.change(table.id, lambda now: edit(now, click.user_id, tap.stamp, tap.place))

    async def _done(self, click: Click, table: Table) -> None:
        stamp = Done.read(click.address).stamp
        await self.room.change(table.id, lambda now: throwing.done(now, click.user_id, stamp))

    async def _outdated(self, click: Click, table: Table) -> None:
        raise Refusal("stale")

    @handles(OpenForm)
    async def _open_form(self, click: Click) -> None:
        async def ask(click: Click, table: Table) -> None:
            _mover(click, table)
            acted_move = _acted_move_under_way(table)
            said = Said(table.id, table.stamp, acted_move.verb)
            await click.ask(acted_move.form(click.reader, said.text))

        try:
            await ask(click, await self._table(click))
        except Refusal:
            # The same refusal again, this time with a fresh screen.
            await self._answer_with_hand(ask, click)

    async def _hint(self, click: Click, table: Table) -> Notice:
        view = _view_to_decide(click, table)
        if not table.gives_hints:
            raise Refusal("no-hints")
        events, chance = turns.told_events(turns.game_of(table)), turns.chance(table)
        advice = await self.workers.think_for(
            click.user_id, (table.id, chance, view.seat), hint, view, events
        )
        table = self.room.tables.get(table.id, table)
        if advice.move not in _view_to_decide(click, table).legal:
            raise Refusal("stale")
        return hint_notice(advice, show(table, click.user_id), click.reader)

    async def _come_back(self, click: Click, table: Table) -> None:
        await self.room.change(table.id, partial(turns.come_back, user_id=click.user_id))

    async def _skip(self, click: Click, table: Table) -> None:
        turns.attended_seat(table, click.user_id)
        await self.autoplay.skip(table.id)

    async def _refresh(self, click: Click, table: Table) -> None:
        """Nothing changes: the answer is a fresh screen, which can be kept up to date again."""

    @handles(AllEvents)
    async def _news(self, click: Click) -> None:
        table, page = await self._table(click), AllEvents.read(click.address).page
        if table.play is None:
            raise Refusal("not-started")
        screen = news_screen(show(table, click.user_id), page or 0, click.reader)
        await (click.reply if page is None else click.show)(screen)

    @handles(ShowSeed)
    async def _show_seed(self, click: Click) -> None:
        at = ShowSeed.read(click.address)
        if not at.seed.isalnum():
            raise Refusal("stale")
        await click.reply(seed_screen(at.seed, at.game_id, click.reader))


def _mover(click: Click, table: Table) -> int:
    return turns.require_turn(table, click.user_id, InTurn.read(click.address).stamp)


def _move(click: Click, table: Table, seat: int) -> Table:
    legal, detail = turns.game_of(table).legal, MakeMove.read(click.address).detail
    move = chosen_move(legal, acted_move_of(table), table.pending.taps, detail, click.value)
    return turns.own_move(table, seat, move)


def _step(click: Click, table: Table, seat: int) -> Table:
    view, tap = (
        turns.game_of(table).view(seat),
        click.value or PartOfMove.read(click.address).detail,
    )
    taps = tapped(view, acted_move_of(table), turns.chance(table), table.pending.taps, tap)
    table = table.with_pending(taps=taps)
    return turns.go_on_with_call(table, seat) if is_under_way(acted_move_of(table), taps) else table


def _said(click: Click, table: Table, seat: int) -> Table:
    view, said = turns.game_of(table).view(seat), next(iter(click.fields.values()), "")
    move = _acted_move_under_way(table).move(view, turns.chance(table), table.pending.taps, said)
    return turns.own_move(table, seat, move, said)


def _view_to_decide(click: Click, table: Table) -> View:
    """A thrower who is asked may have a hint, whoever has the first right to add."""
    seat = turns.attended_seat(table, click.user_id)
    if throwers.is_asked(table, seat) and (view := throwers.bout_view(table, seat)):
        return throwers.as_if_asked(view, throwers.addable(table, seat))
    return turns.game_of(table).view(_mover(click, table))


def _acted_move_under_way(table: Table) -> ActedMove:
    acted_move = acted_move_of(table)
    if acted_move is None or not is_under_way(acted_move, table.pending.taps):
        raise Refusal("stale")
    return acted_move
