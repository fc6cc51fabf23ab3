"""What a host does to a lobby that is open: changing its terms, and inviting people."""

from dataclasses import dataclass
from functools import partial

from cogs.common import permissions
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.table import access
from cogs.table.lobby.seating import Seating, seats_for
from cogs.table.logic import lobby, terms
from cogs.table.logic.room import Room
from cogs.table.logic.showing import show
from cogs.table.messages.presenter import Presenter
from cogs.table.screens.lobby_controls import Invite, LobbyOption
from cogs.table.screens.lobby_options import DRAW_SIDES, GAME, options_screen
from cogs.table.screens.public import table_screen
from cogs.ui.addresses import whole_number
from data.db.documents import Documents
from data.settings.servers import Server
from data.tables.table import Seat, Table
from engine.errors import Refusal
from engine.games import GAMES


@dataclass(eq=False)
class Hosting:
    servers: Documents[Server]
    room: Room
    presenter: Presenter
    seating: Seating

    @handles
    async def _option(self, click: Click, at: LobbyOption) -> None:
        table = await access.table_for(self.room, click, at.table_id)
        lobby.require_host(table, click.user_id)
        if at.name is None:
            await click.reply(options_screen(table, click.reader))
            return
        server = await self.servers.get(table.guild_id)
        table = await self.room.change(table.id, partial(_chosen, click, at.name, server))
        await click.show(options_screen(table, click.reader))

    @handles
    async def _invite(self, click: Click, at: Invite) -> None:
        table = await access.table_for(self.room, click, at.table_id)
        lobby.require_host(table, click.user_id)
        friends, refusals = await self._picked(click, table)
        public = self.presenter.public(table)
        with public.held():
            if friends:
                table = await self.seating.invite(table, click.user_id, friends)
            # Also if nobody was invited, since only an edit empties the picker.
            if click.message and click.message.id == public.writer.message_id:
                await public.answer(click)
            else:
                await click.show(table_screen(show(table), click.reader))
        if refusals:
            said = dict.fromkeys(map(click.reader.texts.refusal, refusals))
            await click.mention_in_passing("\n".join(said))

    async def _picked(self, click: Click, table: Table) -> tuple[list[Seat], list[Refusal]]:
        """A seat for each picked person who may be invited, and why the others may not."""
        there = {seat.user_id for seat in table.seats + table.lobby.invited}
        picked = dict.fromkeys(map(whole_number, click.values))
        friends, refusals = [], []
        for user_id in [user_id for user_id in picked if user_id not in there]:
            try:
                member = await access.member_of(permissions.guild_of(click), user_id)
                (seat,) = seats_for(click, [member])
                await self.seating.require_invitable(click, [seat], table.channel_id)
                friends.append(seat)
            except Refusal as refusal:
                refusals.append(refusal)
        return friends, refusals


def _chosen(click: Click, name: str, server: Server, table: Table) -> Table:
    if name == DRAW_SIDES:
        return lobby.draw_sides(table, click.user_id)
    if name == GAME and table.rematch and click.value in GAMES:
        wanted = terms.with_game(table.terms, GAMES[str(click.value)], server.rules)
    else:
        wanted = terms.with_choice(table.terms, name, click.value)
    return lobby.change_terms(table, click.user_id, wanted)
