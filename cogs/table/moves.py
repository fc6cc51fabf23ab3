"""The buttons of a hand screen."""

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
    Choosing,
    ComeBack,
    Done,
    Hint,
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

HandTap = MakeMove | PartOfMove | Said | Throw | Done | Hint | ComeBack | Refresh | SkipToEnd
OldHandTap = PassBout | AddSeveral


@dataclass(eq=False)
class Moves:
    workers: Workers
    carry_over: CarryOver
    room: Room
    presenter: Presenter
    autoplay: Autoplay

    @handles
    async def _on_a_hand(self, click: Click, at: HandTap | OldHandTap) -> None:
        await self._answer_with_hand(click, at)

    async def _answer_with_hand(self, click: Click, at: AtTable) -> None:
        """Whatever comes of the click, its answer is the person's screen as it now stands."""
        table = await access.table_for(self.room, click, at.table_id)
        if click.user_id not in table.people or table.id not in self.room.tables:
            refusal = Refusal("table-over" if table.is_over else "not-seated")
            warning = None if isinstance(at, Refresh) else click.reader.warning(refusal)
            screen = hand_screen(show(table, click.user_id), click.reader)
            answer = click.update if click.is_private else click.reply
            await answer(screen.noting(warning))
            return
        hand = self.presenter.hand(table, click.user_id)
        with hand.clicked(click) as source:
            try:
                if not isinstance(at, Refresh) and self._may_show_undone_moves(click, hand):
                    raise Refusal("stale")
                notice = await self._carry_out(click, at, table)
            except Refusal as refusal:
                notice = Notice(click.reader.warning(refusal))
            await (source.answer if source else hand.open)(click, notice)

    async def _carry_out(self, click: Click, at: AtTable, table: Table) -> Notice | None:
        """Refresh does nothing: its answer is a screen that can be kept up to date again."""
        user_id, change = click.user_id, partial(self.room.change, table.id)
        match at:
            case Hint():
                return await self._hint(click, at, table)
            case AddSeveral():
                raise Refusal("stale")
            case OpenForm():
                turns.require_turn(table, user_id, at.stamp)
                acted_move = _acted_move_under_way(table)
                said = Said(table.id, table.stamp, acted_move.verb)
                await click.ask(acted_move.form(click.reader, said.text))
            case Choosing():
                await change(partial(_decided, click, at))
            case Throw():
                edit = throwing.choose if at.wanted else throwing.take_back
                await change(partial(edit, user_id=user_id, stamp=at.stamp, place=at.place))
            case Done():
                await change(partial(throwing.done, user_id=user_id, stamp=at.stamp))
            case ComeBack():
                await change(partial(turns.come_back, user_id=user_id))
            case SkipToEnd():
                turns.attended_seat(table, user_id)
                await self.autoplay.skip(table.id)
        return None

    def _may_show_undone_moves(self, click: Click, hand: HandMessages) -> bool:
        """After a restore the game reaches its move numbers again, but with other cards."""
        kept_up = (
            hand.dm.writer.message_id,
            hand.in_channel.writer.has_token and hand.in_channel.writer.message_id,
        )
        if click.message is None or click.message.id in kept_up:
            return False
        return click.message.created_at.timestamp() < self.carry_over.restored_at

    @handles
    async def _open_form(self, click: Click, at: OpenForm) -> None:
        try:
            await self._carry_out(click, at, await access.table_for(self.room, click, at.table_id))
        except Refusal:
            # The same refusal again, this time with a fresh screen.
            await self._answer_with_hand(click, at)

    async def _hint(self, click: Click, at: Hint, table: Table) -> Notice:
        view = _view_to_decide(click, at, table)
        if not table.gives_hints:
            raise Refusal("no-hints")
        events, chance = turns.told_events(turns.game_of(table)), turns.chance(table)
        advice = await self.workers.think_for(
            click.user_id, (table.id, chance, view.seat), hint, view, events
        )
        table = self.room.tables.get(table.id, table)
        if advice.move not in _view_to_decide(click, at, table).legal:
            raise Refusal("stale")
        return hint_notice(advice, show(table, click.user_id), click.reader)

    @handles
    async def _news(self, click: Click, at: AllEvents) -> None:
        table = await access.table_for(self.room, click, at.table_id)
        if table.play is None:
            raise Refusal("not-started")
        screen = news_screen(show(table, click.user_id), at.page or 0, click.reader)
        await (click.reply if at.page is None else click.show)(screen)

    @handles
    async def _show_seed(self, click: Click, at: ShowSeed) -> None:
        if not at.seed.isalnum():
            raise Refusal("stale")
        await click.reply(seed_screen(at.seed, at.game_id, click.reader))


def _decided(click: Click, at: Choosing, table: Table) -> Table:
    """What a tap of the seat that is to move makes of the table."""
    seat = turns.require_turn(table, click.user_id, at.stamp)
    play, acted_move, taps = turns.game_of(table), acted_move_of(table), table.pending.taps
    if isinstance(at, MakeMove):
        move = chosen_move(play.legal, acted_move, taps, at.detail, click.value)
        return turns.own_move(table, seat, move)
    view, chance = play.view(seat), turns.chance(table)
    if isinstance(at, Said):
        said = next(iter(click.fields.values()), "")
        move = _acted_move_under_way(table).move(view, chance, taps, said)
        return turns.own_move(table, seat, move, said)
    taps = tapped(view, acted_move, chance, taps, click.value or at.detail)
    table = table.with_pending(taps=taps)
    return turns.go_on_with_call(table, seat) if is_under_way(acted_move, taps) else table


def _view_to_decide(click: Click, at: Hint, table: Table) -> View:
    """A thrower who is asked may have a hint, whoever has the first right to add."""
    seat = turns.attended_seat(table, click.user_id)
    if throwers.is_asked(table, seat) and (view := throwers.bout_view(table, seat)):
        return view.as_if_asked(throwers.addable(table, seat))
    return turns.game_of(table).view(turns.require_turn(table, click.user_id, at.stamp))


def _acted_move_under_way(table: Table) -> ActedMove:
    acted_move = acted_move_of(table)
    if acted_move is None or not is_under_way(acted_move, table.pending.taps):
        raise Refusal("stale")
    return acted_move
