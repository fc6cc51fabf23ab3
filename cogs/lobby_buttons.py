"""The buttons of a lobby and of its calls, and Rematch."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from cogs import access
from cogs.delivery.click import Click
from cogs.screens.addresses import whole_number
from cogs.screens.lobby import EVERY_COMPUTER, Deed, LobbyTap, SeatTap, waiting_screen
from cogs.screens.markup import channel_link
from cogs.screens.parts import Screen
from cogs.screens.seats import names
from cogs.screens.series import AskForRematch
from cogs.screens.table import table_screen
from cogs.tables import lobby
from cogs.tables.room import Edit
from cogs.tables.showing import show
from cogs.usher import Usher, seat_for
from data import challenges
from data.tables import Status, Table
from engine.ai import Level
from engine.errors import Refusal


class LobbyButtons:
    def __init__(self, usher: Usher) -> None:
        self.bot = usher.bot
        self._usher = usher
        self.bot.router.add(
            {
                LobbyTap.handler: self._on_the_lobby,
                SeatTap.handler: self._on_a_seat,
                AskForRematch.handler: self._rematch,
            }
        )

    async def _on_the_lobby(self, click: Click) -> None:
        tap, room = LobbyTap.read(click.address), self.bot.room
        table = await access.table_for(self.bot, click, tap.table_id)
        try:
            if table.is_over:
                raise Refusal("table-over")
            public = self.bot.presenter.public(table)
            with public.held():
                changed = await self._do(click, table, tap)
                if click.message and click.message.id == public.message_id:
                    await public.answer(click)
                else:
                    await click.show(table_screen(show(changed), click.reader))
        except Refusal as refusal:
            table = room.tables.get(table.id, table)
            if refusal.code == "already-seated":
                fresh = waiting_screen(table, click.reader, click.user_id)
            else:
                fresh = table_screen(show(table), click.reader)
            await click.reply(fresh.noting(click.reader.warning(refusal)))
            return
        if tap.deed is Deed.JOIN:
            if changed.status is Status.PLAYING and (own := self._own(click, changed)):
                await self._usher.show_seat(click, own)
            self._usher.tell_if_dms_are_closed(click, table)

    async def _on_a_seat(self, click: Click) -> None:
        tap = SeatTap.read(click.address)
        table = await access.table_for(self.bot, click, tap.table_id)
        if tap.deed is Deed.JOIN:
            await access.require_member(self.bot, click, table.guild_id)
        try:
            table = await self._do(click, table, tap)
        except Refusal as refusal:
            # Somebody else was quicker to start, or it was a double tap: they want their seat.
            wanted = tap.deed in (Deed.JOIN, Deed.START) and self._own(click, table)
            if not (wanted and refusal.code in ("already-started", "already-seated")):
                raise
        if own := self._own(click, table):
            await self._usher.show_seat(click, own, in_place=True)
            if tap.deed is Deed.JOIN:
                self._usher.tell_if_dms_are_closed(click, own)
        else:
            said = {Deed.DECLINE: "lobby-declined", Deed.CANCEL: "closed-cancelled"}
            await click.show(Screen.of(click.reader(said.get(tap.deed, "lobby-left"))))

    def _own(self, click: Click, table: Table) -> Table | None:
        """Where they sit now: a lobby that split may have sent them to another table."""
        tables = self.bot.room.attended_by(click.user_id)
        return next((own for own in tables if table.id in (own.id, own.split_from)), None)

    async def _do(self, click: Click, table: Table, tap: LobbyTap) -> Table:
        """Make the change, and note the answer of someone who was called."""
        bot, user_id = self.bot, click.user_id
        called, deed = lobby.kept_for(table, user_id), tap.deed
        if called and deed is Deed.LEAVE:
            deed = Deed.DECLINE
        async with self._usher.one_at_a_time(user_id) if deed is Deed.JOIN else nullcontext():
            changed = await bot.room.change(table.id, self._edit(click, deed, tap.number or 0))
        if called and table.host_id:
            pair = (bot.database, table.host_id, user_id)
            if deed is Deed.JOIN:
                bot.scheduler.spawn(challenges.note_accepted(*pair), f"table {table.id}")
            else:
                await challenges.note_declined(*pair, bot.scheduler.now())
        return changed

    def _edit(self, click: Click, deed: Deed, number: int) -> Edit:
        user_id = click.user_id
        whose, _, detail = (click.value or "").partition(":")
        match deed:
            case Deed.JOIN:
                return partial(self._join, click)
            case Deed.DECLINE:
                return partial(lobby.decline, user_id=user_id)
            case Deed.LEAVE:
                return partial(lobby.leave, user_id=user_id)
            case Deed.START:
                return partial(lobby.start, host_id=user_id, luck=self.bot.luck)
            case Deed.CANCEL:
                return partial(lobby.cancel, host_id=user_id)
            case Deed.ADD_COMPUTER:
                return partial(lobby.add_computer, host_id=user_id, seats_seen=number)
            case Deed.RATE:
                return partial(lobby.rate_beside_computer, host_id=user_id, rated=bool(number))
            case Deed.LEVEL if detail in list(Level) and whose == EVERY_COMPUTER:
                return partial(lobby.set_every_level, host_id=user_id, level=Level(detail))
            case Deed.LEVEL if detail in list(Level):
                return lambda t: lobby.set_level(t, user_id, whole_number(whose), Level(detail))
            case Deed.REMOVE:
                remove = lobby.remove_computer if whose == "computer" else lobby.remove_person
                return lambda table: remove(table, user_id, whole_number(detail))
        raise Refusal("stale")

    def _join(self, click: Click, table: Table) -> list[Table]:
        tables = lobby.join_and_deal_if_due(table, seat_for(click), self.bot.luck)
        self.bot.room.require_space_for(click.user_id)
        return tables

    async def _rematch(self, click: Click) -> None:
        bot, usher = self.bot, self._usher
        before = await access.table_for(bot, click, AskForRematch.read(click.address).table_id)
        offer = lobby.rematch(before, click.user_id)
        if not before.is_private:
            await access.require_member(bot, click, before.guild_id)
        async with usher.one_at_a_time(click.user_id, before.guild_id):
            offered = [
                table
                for table in bot.room.in_server(before.guild_id)
                if table.rematch and table.rematch.table_id == before.id
            ]
            table = (
                offered[0] if offered else await self._call_back(click, offer, before.touched_at)
            )
        if table.is_private:
            await usher.show_seat(click, table)
        elif not offered:
            await usher.announce(click, table)
            if uncalled := [seat for seat in offer.kept if seat not in table.kept]:
                who = ", ".join(names(uncalled, click.reader))
                await click.mention_in_passing(click.reader("rematch-not-called", names=who))
        elif table.status is Status.LOBBY:
            await self._do(click, table, LobbyTap(table.id, Deed.JOIN))
            await click.reply(click.reader("lobby-joined", channel=channel_link(table.channel_id)))
        else:
            raise Refusal("rematch-started")
        usher.tell_if_dms_are_closed(click, table)

    async def _call_back(self, click: Click, offer: Table, ended_at: float) -> Table:
        bot = self.bot
        await access.require_allowed(bot, offer.guild_id, offer.home_id)
        just_played = bot.scheduler.now() - ended_at < challenges.PEACE_SECONDS
        where = (offer.guild_id, offer.channel_id)
        why_not = partial(self._usher.why_not_call, click, *where, just_played=just_played)
        kept = [seat for seat in offer.kept if not await why_not(seat)]
        at_home = offer.channel_id == offer.home_id and not offer.is_private
        in_the_way = at_home and bot.room.has_table_in(offer.home_id)
        offer = replace(offer, kept=tuple(kept), wants_thread=in_the_way)
        return await self._usher.open(lobby.start_if_all_are_back(offer, bot.luck)[0])
