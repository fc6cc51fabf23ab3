"""Rematch: every such button of a series leads to its one current lobby."""

from dataclasses import dataclass, replace
from functools import partial

from cogs.common import audience, permissions
from cogs.core.clock import Scheduler
from cogs.core.luck import Luck
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.names import names
from cogs.table import access
from cogs.table.lobby.buttons import LobbyButtons
from cogs.table.lobby.seating import Seating, seat_for
from cogs.table.logic import lobby, rematch, terms
from cogs.table.logic.room import Room
from cogs.table.screens.lobby_controls import LobbyAction, LobbyTap
from cogs.table.screens.series import AskForRematch
from cogs.ui.markup import channel_link
from data.db.database import Database
from data.db.documents import Documents
from data.scores import series
from data.scores.series import SeriesScore
from data.settings.servers import Server
from data.tables import invitations
from data.tables.table import Status, Table, Terms
from engine.errors import Refusal


@dataclass(eq=False)
class Rematches:
    database: Database
    scheduler: Scheduler
    luck: Luck
    servers: Documents[Server]
    room: Room
    seating: Seating
    buttons: LobbyButtons

    async def recount(self) -> None:
        """Give its score to each lobby that was stored without one, as those of 0.2.0 were."""
        for table in list(self.room.tables.values()):
            if table.status is Status.LOBBY and table.rematch and not table.rematch.score.games:
                score = await series.score_of(self.database.read, table.series)
                await self.room.tend(table.id, partial(_with_score, score))

    @handles
    async def _clicked(self, click: Click, asked: AskForRematch) -> None:
        clicked = await access.table_for(self.room, click, asked.table_id)
        rematch.require_possible(clicked, click.user_id)
        if not clicked.is_private:
            await access.require_member(click, clicked.guild_id)
        async with self.seating.one_at_a_time(click.user_id, clicked.guild_id):
            live = (t for t in self.room.in_server(clicked.guild_id) if t.series == clicked.series)
            current = next(live, None)
            latest = current or await self._last_finished(clicked)
            await _require_in_view(click, clicked, latest)
            if current is None:
                table = await self._open(click, latest, asked.version)
        if current:
            await self._enter(click, current, _in_version(clicked.terms, asked.version), asked)
        elif table.is_private:
            await self.seating.show_seat(click, table)
        else:
            await self._announce(click, table, latest)
        self.seating.tell_if_dms_are_closed(click, current or table)

    async def _last_finished(self, clicked: Table) -> Table:
        """It may be an earlier one, since a table goes when a player deletes their data."""
        for table_id in await series.tables_of(self.database.read, clicked.series):
            table = await self.room.find(table_id)
            if table and table.status is Status.FINISHED:
                return table
        return clicked

    async def _open(self, click: Click, before: Table, version: str | None) -> Table:
        score = await series.score_of(self.database.read, before.series)
        offer = rematch.lobby_after(before, seat_for(click), score)
        await permissions.require_allowed(self.servers, click, offer.guild_id, offer.home_id)
        is_fresh = self.scheduler.now() - before.touched_at < invitations.PEACE_SECONDS
        just_played = is_fresh and click.user_id in before.people
        where = (offer.guild_id, offer.channel_id)
        why_not = partial(self.seating.why_not_invite, click, *where, just_played=just_played)
        kept = [seat for seat in offer.lobby.invited if not await why_not(seat)]
        at_home = offer.channel_id == offer.home_id and not offer.is_private
        in_the_way = at_home and self.room.has_table_in(offer.home_id)
        offer = replace(offer, terms=_in_version(offer.terms, version), wants_thread=in_the_way)
        offer = offer.with_lobby(invited=tuple(kept))
        return await self.seating.open(lobby.deal_if_due(offer, offer, self.luck)[0])

    async def _announce(self, click: Click, table: Table, before: Table) -> None:
        await self.seating.announce(click, table)
        expected = {seat.user_id for seat in table.seats + table.lobby.invited}
        if left_out := [s for s in before.seats if s.user_id and s.user_id not in expected]:
            who = ", ".join(names(left_out, click.reader))
            await click.mention_in_passing(click.reader("rematch-not-invited", names=who))

    async def _enter(self, click: Click, table: Table, wanted: Terms, asked: AskForRematch) -> None:
        """They have seen only the terms of the game that their button is under."""
        user_id = click.user_id
        if table.status is not Status.LOBBY and not table.is_private:
            raise Refusal("rematch-started")
        if table.status is Status.LOBBY and user_id not in table.people:
            join = LobbyTap(table.id, LobbyAction.JOIN, terms.digest(wanted))
            table = await self.buttons.apply(click, table, join)
            if not lobby.must_agree(table, user_id):
                where = channel_link(table.channel_id)
                await click.reply(click.reader("lobby-joined", channel=where))
                return
        elif table.status is Status.LOBBY and asked.version and user_id == table.lobby.host_id:
            table = await self.room.change(
                table.id,
                lambda t: lobby.change_terms(t, user_id, _in_version(t.terms, asked.version)),
            )
        await self.seating.show_seat(click, table)


def _in_version(played: Terms, version: str | None) -> Terms:
    return terms.with_choice(played, terms.VERSION, version) if version else played


def _with_score(score: SeriesScore, table: Table) -> Table:
    assert table.rematch is not None
    if table.rematch.score == score:
        return table
    return replace(table, rematch=replace(table.rematch, score=score))


async def _require_in_view(click: Click, clicked: Table, latest: Table) -> None:
    """The series may have moved, without this person, to a channel that is closed to them."""
    seats = latest.seats + latest.lobby.invited
    if latest.home_id == clicked.home_id or any(s.user_id == click.user_id for s in seats):
        return
    place = await audience.find_channel(click.interaction.client, latest.channel_id)
    if not await audience.has(place, click.user_id):
        raise Refusal("rematch-moved")
