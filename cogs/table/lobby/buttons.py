"""The buttons of a lobby and of its invitations, and Rematch."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

from cogs.common import permissions
from cogs.core.clock import Scheduler
from cogs.core.luck import Luck
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.names import names
from cogs.table import access
from cogs.table.lobby.seating import Seating, seat_for
from cogs.table.logic import lobby
from cogs.table.logic.room import Edit, Room
from cogs.table.logic.showing import show
from cogs.table.messages.presenter import Presenter
from cogs.table.screens.lobby import EVERY_COMPUTER, LobbyAction, LobbyTap, SeatTap, waiting_screen
from cogs.table.screens.public import table_screen
from cogs.table.screens.series import AskForRematch
from cogs.ui.addresses import whole_number
from cogs.ui.markup import channel_link
from cogs.ui.parts import Screen
from data.db.database import Database
from data.db.documents import Documents
from data.settings.servers import Server
from data.tables import invitations
from data.tables.table import Status, Table
from engine.ai import Level
from engine.errors import Refusal


@dataclass(eq=False)
class LobbyButtons:
    database: Database
    scheduler: Scheduler
    luck: Luck
    servers: Documents[Server]
    room: Room
    presenter: Presenter
    seating: Seating

    @handles(LobbyTap)
    async def _on_the_lobby(self, click: Click) -> None:
        tap = LobbyTap.read(click.address)
        table = await access.table_for(self.room, click, tap.table_id)
        try:
            if table.is_over:
                raise Refusal("table-over")
            public = self.presenter.public(table)
            with public.held():
                changed = await self._apply(click, table, tap)
                if click.message and click.message.id == public.writer.message_id:
                    await public.answer(click)
                else:
                    await click.show(table_screen(show(changed), click.reader))
        except Refusal as refusal:
            table = self.room.tables.get(table.id, table)
            if refusal.code == "already-seated":
                fresh = waiting_screen(table, click.reader, click.user_id)
            else:
                fresh = table_screen(show(table), click.reader)
            await click.reply(fresh.noting(click.reader.warning(refusal)))
            return
        if tap.action is LobbyAction.JOIN:
            if changed.status is Status.PLAYING and (own := self._table_of(click, changed)):
                await self.seating.show_seat(click, own)
            self.seating.tell_if_dms_are_closed(click, table)

    @handles(SeatTap)
    async def _on_a_seat(self, click: Click) -> None:
        tap = SeatTap.read(click.address)
        table = await access.table_for(self.room, click, tap.table_id)
        if tap.action is LobbyAction.JOIN:
            await access.require_member(click, table.guild_id)
        try:
            table = await self._apply(click, table, tap)
        except Refusal as refusal:
            # Somebody else was quicker to start, or it was a double tap: they want their seat.
            wanted = tap.action in (LobbyAction.JOIN, LobbyAction.START) and self._table_of(
                click, table
            )
            if not (wanted and refusal.code in ("already-started", "already-seated")):
                raise
        if own := self._table_of(click, table):
            await self.seating.show_seat(click, own, in_place=True)
            if tap.action is LobbyAction.JOIN:
                self.seating.tell_if_dms_are_closed(click, own)
        else:
            said = {LobbyAction.DECLINE: "lobby-declined", LobbyAction.CANCEL: "closed-cancelled"}
            await click.show(Screen.of(click.reader(said.get(tap.action, "lobby-left"))))

    def _table_of(self, click: Click, table: Table) -> Table | None:
        """Where they sit now: a lobby that split may have sent them to another table."""
        tables = self.room.attended_by(click.user_id)
        return next((own for own in tables if table.id in (own.id, own.split_from)), None)

    async def _apply(self, click: Click, table: Table, tap: LobbyTap) -> Table:
        """Make the change, and note the answer of someone who was invited."""
        user_id = click.user_id
        invited, action = lobby.invitation_of(table, user_id), tap.action
        if invited and action is LobbyAction.LEAVE:
            action = LobbyAction.DECLINE
        async with (
            self.seating.one_at_a_time(user_id) if action is LobbyAction.JOIN else nullcontext()
        ):
            changed = await self.room.change(table.id, self._edit(click, action, tap.number or 0))
        if invited and table.lobby.host_id:
            pair = (self.database, table.lobby.host_id, user_id)
            if action is LobbyAction.JOIN:
                self.scheduler.spawn(invitations.note_accepted(*pair), f"table {table.id}")
            else:
                await invitations.note_declined(*pair, self.scheduler.now())
        return changed

    def _edit(self, click: Click, action: LobbyAction, number: int) -> Edit:
        user_id = click.user_id
        whose, _, detail = (click.value or "").partition(":")
        match action:
            case LobbyAction.JOIN:
                return partial(self._join, click)
            case LobbyAction.DECLINE:
                return partial(lobby.decline, user_id=user_id)
            case LobbyAction.LEAVE:
                return partial(lobby.leave, user_id=user_id)
            case LobbyAction.START:
                return partial(lobby.start, host_id=user_id, luck=self.luck)
            case LobbyAction.CANCEL:
                return partial(lobby.cancel, host_id=user_id)
            case LobbyAction.ADD_COMPUTER:
                return partial(lobby.add_computer, host_id=user_id, seats_seen=number)
            case LobbyAction.RATE:
                return partial(lobby.rate_beside_computer, host_id=user_id, rated=bool(number))
            case LobbyAction.LEVEL if detail in list(Level) and whose == EVERY_COMPUTER:
                return partial(lobby.set_every_level, host_id=user_id, level=Level(detail))
            case LobbyAction.LEVEL if detail in list(Level):
                return lambda t: lobby.set_level(t, user_id, whole_number(whose), Level(detail))
            case LobbyAction.REMOVE:
                remove = lobby.remove_computer if whose == "computer" else lobby.remove_person
                return lambda table: remove(table, user_id, whole_number(detail))
        raise Refusal("stale")

    def _join(self, click: Click, table: Table) -> list[Table]:
        tables = lobby.join_and_deal_if_due(table, seat_for(click), self.luck)
        self.room.require_space_for(click.user_id)
        return tables

    @handles(AskForRematch)
    async def _rematch(self, click: Click) -> None:
        before = await access.table_for(
            self.room, click, AskForRematch.read(click.address).table_id
        )
        offer = lobby.rematch(before, click.user_id)
        if not before.is_private:
            await access.require_member(click, before.guild_id)
        async with self.seating.one_at_a_time(click.user_id, before.guild_id):
            offered = [
                table
                for table in self.room.in_server(before.guild_id)
                if table.rematch and table.rematch.table_id == before.id
            ]
            table = (
                offered[0] if offered else await self._invite_back(click, offer, before.touched_at)
            )
        if table.is_private:
            await self.seating.show_seat(click, table)
        elif not offered:
            await self.seating.announce(click, table)
            if uninvited := [
                seat for seat in offer.lobby.invited if seat not in table.lobby.invited
            ]:
                who = ", ".join(names(uninvited, click.reader))
                await click.mention_in_passing(click.reader("rematch-not-called", names=who))
        elif table.status is Status.LOBBY:
            await self._apply(click, table, LobbyTap(table.id, LobbyAction.JOIN))
            await click.reply(click.reader("lobby-joined", channel=channel_link(table.channel_id)))
        else:
            raise Refusal("rematch-started")
        self.seating.tell_if_dms_are_closed(click, table)

    async def _invite_back(self, click: Click, offer: Table, ended_at: float) -> Table:
        await permissions.require_allowed(self.servers, click, offer.guild_id, offer.home_id)
        just_played = self.scheduler.now() - ended_at < invitations.PEACE_SECONDS
        where = (offer.guild_id, offer.channel_id)
        why_not = partial(self.seating.why_not_invite, click, *where, just_played=just_played)
        kept = [seat for seat in offer.lobby.invited if not await why_not(seat)]
        at_home = offer.channel_id == offer.home_id and not offer.is_private
        in_the_way = at_home and self.room.has_table_in(offer.home_id)
        offer = replace(offer, wants_thread=in_the_way).with_lobby(invited=tuple(kept))
        return await self.seating.open(lobby.start_if_all_are_back(offer, self.luck)[0])
