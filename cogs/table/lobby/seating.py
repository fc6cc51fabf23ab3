"""Seats people at tables within the limits, and shows them the way there."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import discord

from cogs.common import audience, permissions
from cogs.common.allowance import PING, POST, THREAD, Allowance
from cogs.core.clock import Scheduler
from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS
from cogs.delivery.readers import Readers
from cogs.table.logic import lobby
from cogs.table.logic.room import Room
from cogs.table.messages.placing import Placing
from cogs.table.messages.presenter import Presenter
from cogs.table.screens.notes import closed_dms_note
from cogs.table.screens.titles import table_name
from cogs.ui.markup import channel_link, escaped, timestamp
from data.db.database import Database
from data.db.documents import Documents
from data.moderation.bars import Bars
from data.settings.preferences import Preferences
from data.tables import invitations
from data.tables.table import Presence, Seat, Status, Table
from engine.errors import Refusal

Someone = discord.Member | discord.User


@dataclass(eq=False)
class Seating:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    preferences: Documents[Preferences]
    bars: Bars
    readers: Readers
    allowance: Allowance
    room: Room
    presenter: Presenter
    placing: Placing

    def __post_init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
        self._paid: dict[int, Counter[int]] = {}
        """For each lobby, what opening it and inviting people took of its hosts' allowances."""

    def give_back_if_people_played(self, table: Table) -> None:
        """Refund the host's allowance: a table where people finished a game was no nuisance."""
        if table.is_over and (paid := self._paid.pop(table.id, None)):
            stayed = [
                seat for seat in table.seats if seat.user_id and seat.presence is not Presence.LEFT
            ]
            if table.status is Status.FINISHED and len(stayed) > 1:
                for host_id, cost in paid.items():
                    self.allowance.give_back(host_id, cost)

    @asynccontextmanager
    async def one_at_a_time(self, user_id: int, guild_id: int = 0) -> AsyncIterator[None]:
        """Lock a person, and a server if given, so that two taps cannot both pass a table limit."""
        person = self._locks.setdefault(("person", user_id), asyncio.Lock())
        server = self._locks.setdefault(("server", guild_id), asyncio.Lock())
        async with person, server if guild_id else asyncio.Lock():
            yield

    async def open(self, table: Table) -> Table:
        """Store a new table and count its invitations. Use it only inside `one_at_a_time`."""
        host_id = table.people[0]
        self.room.require_space_for(host_id)
        if not table.is_private:
            self.room.require_space_in(table.guild_id)
        cost = cost_of(table)
        self.allowance.spend(host_id, cost)
        try:
            # Before opening: any await after it would give the lobby time to be posted twice.
            if invited := [seat.user_id for seat in table.lobby.invited if seat.user_id]:
                await invitations.note_sent(self.database, host_id, invited, self.scheduler.now())
            table = await self.room.open(table)
        except Refusal:
            self.allowance.give_back(host_id, cost)
            raise
        if table.status is Status.LOBBY:
            self._paid[table.id] = Counter({host_id: cost})
        return table

    async def invite(self, table: Table, host_id: int, friends: Sequence[Seat]) -> Table:
        """Keep seats at a lobby that is open already, and count the invitations."""
        cost = POST + PING * len(friends)
        self.allowance.spend(host_id, cost)
        try:
            edit = partial(lobby.invite, host_id=host_id, friends=friends)
            table = await self.room.change(table.id, edit)
        except Refusal:
            self.allowance.give_back(host_id, cost)
            raise
        self._paid.setdefault(table.id, Counter())[host_id] += cost
        invited = [seat.user_id for seat in friends if seat.user_id]
        await invitations.note_sent(self.database, host_id, invited, self.scheduler.now())
        return table

    async def require_invitable(
        self, click: Click, friends: Sequence[Seat], channel_id: int | None = None
    ) -> None:
        """To a table in that channel, or else in the click's."""
        for friend in friends:
            where = (click.guild_id, channel_id or click.channel_id)
            if refusal := await self.why_not_invite(click, *where, friend):
                raise refusal

    async def why_not_invite(
        self,
        click: Click,
        guild_id: int,
        channel_id: int,
        friend: Seat,
        *,
        just_played: bool = False,
    ) -> Refusal | None:
        """`just_played` lets a rematch invite even someone who has turned challenges off."""
        assert friend.user_id is not None
        name = escaped(friend.name)
        willing = just_played or (await self.preferences.get(friend.user_id)).challenges
        if not willing or self.bars.holds(guild_id, friend.user_id):
            return Refusal("takes-no-challenges", name=name)
        moment = await invitations.next_allowed_at(self.database, click.user_id, friend.user_id)
        if moment > self.scheduler.now():
            return Refusal("invited-too-often", name=name, time=timestamp(moment))
        channel = await audience.find_channel(self.client, channel_id, click.interaction)
        # A mention would let them into a private thread.
        if audience.is_private_thread(channel) and not await audience.has(channel, friend.user_id):
            return Refusal("friend-cannot-see", name=name)
        return None

    async def announce(self, click: Click, table: Table) -> None:
        """Answer with the new table itself if it is here, or else say where it is."""
        presenter = self.presenter
        here = table.channel_id == click.channel_id and not table.wants_thread
        if here and await presenter.public(table).post(click):
            return
        try:
            channel_id = await self.placing.place(table.id)
        except DISCORD_ERRORS:
            channel_id = table.channel_id
        where = channel_link(channel_id)
        if channel_id == click.channel_id or table.rematch:
            await click.reply(click.reader("lobby-joined", channel=where))
            return
        reader = await self.readers.server(table.guild_id)
        words = {"name": escaped(click.name), "table": table_name(table, reader), "channel": where}
        await click.reply(reader("lobby-elsewhere", **words), public=True)

    async def show_seat(self, click: Click, table: Table, *, in_place: bool = False) -> None:
        """Answer with the person's own screen, which turns into their hand at the deal.

        `in_place` edits the screen that was clicked on instead, if only they can see it.
        """
        hand = self.presenter.hand(table, click.user_id)
        if in_place:
            with hand.clicked(click) as source:
                if source:
                    await source.answer(click)
                    return
        if click.interaction.guild_id is not None or not await hand.dm.post(click):
            await hand.open(click)

    def tell_if_dms_are_closed(self, click: Click, table: Table) -> None:
        """Only a send shows whether DMs are open, so this waits for the one that joining began."""
        current = self.room.tables.get(table.id)
        if current is None or current.is_private or not current.is_attended_by(click.user_id):
            return
        dm = self.presenter.hand(current, click.user_id).dm

        def tell() -> None:
            if dm.blocked:
                note = closed_dms_note(table, click.reader)
                self.scheduler.spawn(click.mention_in_passing(note), f"table {table.id}")

        dm.refresh(tell)


def seat_for(click: Click) -> Seat:
    return Seat(click.user_id, click.name, username=click.interaction.user.name)


def seats_for(click: Click, friends: Sequence[Someone]) -> list[Seat]:
    """A seat for each friend, however often they were named, if they could take it."""
    home = click.interaction.client.get_channel(permissions.home_of(click))
    for friend in friends:
        if friend.id == click.user_id:
            raise Refusal("challenge-self")
        if friend.bot:
            raise Refusal("challenge-bot")
        if not isinstance(friend, discord.Member):
            raise Refusal("friend-not-here")
        in_view = not isinstance(home, discord.abc.GuildChannel) or (
            home.permissions_for(friend).view_channel
        )
        if not in_view:
            raise Refusal("friend-cannot-see", name=escaped(friend.display_name))
    return list({f.id: Seat(f.id, f.display_name, username=f.name) for f in friends}.values())


def cost_of(table: Table) -> int:
    """Its own message, its thread, and the invitation to those for whom it keeps a seat."""
    invitation = POST + PING * len(table.lobby.invited) if table.lobby.invited else 0
    return 0 if table.is_private else POST + THREAD * table.wants_thread + invitation
