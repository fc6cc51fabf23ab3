"""What anyone can do: join, check in, withdraw and watch."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from cogs.common import permissions
from cogs.common.allowance import Allowance
from cogs.common.audience import home_for
from cogs.common.command_tree import command_with
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.delivery.sender import Courier
from cogs.tournament.announcer import Herald
from cogs.tournament.commands import Venue
from cogs.tournament.logic import entries, offers
from cogs.tournament.logic.director import Director
from cogs.tournament.screens import champions, listing, matches, standings
from cogs.tournament.screens.addresses import YES, EventPage, ListPage, Withdrawal
from cogs.tournament.screens.naming import event_name
from cogs.ui.addresses import whole_number
from cogs.ui.markup import timestamp
from cogs.ui.parts import Button, Note, Screen, Style, batches, rows
from data.db.documents import Documents
from data.moderation.bars import Bars
from data.settings.servers import Server
from data.tournaments.tournament import Event
from engine.errors import Refusal
from engine.tournament import Format, schedule


@dataclass(eq=False)
class Players:
    servers: Documents[Server]
    bars: Bars
    courier: Courier
    allowance: Allowance
    venue: Venue
    director: Director
    herald: Herald

    def add_commands(self) -> None:
        self.venue.add_command("show", self._show, lambda event, _: True, organisers=False)
        self.venue.group.add_command(command_with("list", [], self._list_command))
        self.venue.add_command("withdraw", self._withdraw, _is_in, organisers=False)
        self.venue.for_anyone |= {
            "join": partial(self._enter, entries.join),
            "check-in": partial(self._enter, entries.check_in),
            "withdraw": self._withdraw,
            "seat": self._seat,
            "players": self._players,
            "standings": self._standings,
            "scoring": self._scoring,
            "tables": self._tables,
            "csv": self._csv,
            "champions": self._champions,
            "take": partial(self._answer_offer, True),
            "pass": partial(self._answer_offer, False),
        }

    async def _enter(
        self, step: Callable[[Event, int, str], Event], click: Click, event: Event
    ) -> None:
        is_new = event.person(click.user_id) is None

        def enter(event: Event, _now: float) -> Event:
            self.bars.require_free(event.guild_id, click.user_id)
            return step(event, click.user_id, click.name)

        event = await self.director.change(event.id, enter)
        person, starts_at = event.person(click.user_id), event.setup.starts_at
        assert person is not None
        position = 0
        if event.phase.is_running:
            how = "late"
        elif person in event.waiting:
            how, position = "waiting", event.waiting.index(person) + 1
        else:
            how = "checked-in" if person.checked_in else "timed" if starts_at else "by-hand"
        await click.reply(
            click.reader(
                f"tourney-joined-{how}",
                event=event_name(event),
                position=position,
                time=timestamp(starts_at or 0),
                opens=timestamp((starts_at or 0) - event.setup.check_in_seconds),
            )
        )
        if is_new:
            # Opened now, since opening every player's DM at the start could get the bot blocked.
            hello = Note(click.reader("tourney-joined-dm", event=event_name(event)))
            warn = partial(click.mention_in_passing, click.reader("tourney-dms-closed"))
            self.courier.dms.tell(click.user_id, hello, warn)

    async def _answer_offer(self, takes: bool, click: Click, event: Event) -> None:
        step = partial(offers.answer, user_id=click.user_id, takes=takes)
        await self.director.change(event.id, lambda latest, _: step(latest))
        told = click.reader("tourney-took" if takes else "tourney-passed", event=event_name(event))
        await click.show(Screen.of(told))

    async def withdraw_barred(self, guild_id: int, user_id: int) -> None:
        for event in await self.director.events.live(guild_id):
            with suppress(Refusal):
                await self.director.change(event.id, lambda e, _: _without_barred(e, user_id))

    async def _withdraw(self, click: Click, event: Event) -> None:
        entries.entered(event, click.user_id)
        reader = click.reader
        sure = click.address and Withdrawal.read(click.address).answer == YES
        if event.phase.is_running and not sure:
            yes = Button(
                reader("tourney-sure-withdraw.yes"),
                Withdrawal(event.id, "withdraw", YES).text,
                Style.RED,
            )
            asked = reader("tourney-sure-withdraw", event=event_name(event))
            await click.reply(Screen.of(asked, *rows([yes])))
            return
        await self.director.change(event.id, lambda e, _: entries.withdraw(e, click.user_id))
        await click.show(Screen.of(reader("tourney-withdrew", event=event_name(event))))

    async def _seat(self, click: Click, event: Event) -> None:
        entries.require_open(event)
        person = event.person(click.user_id)
        if person is None or not event.phase.is_running:
            raise Refusal("tourney-not-entered")
        tables = self.director.tables(event.id).values()
        table = next((table for table in tables if table.is_attended_by(click.user_id)), None)
        await click.reply(matches.seat_screen(event, person.number, table, click.reader))

    async def _players(self, click: Click, event: Event) -> None:
        if event.rounds:
            await self._standings(click, event)
        else:
            await click.show(standings.players_screen(event, _page(click) or 0, click.reader))

    async def _standings(self, click: Click, event: Event) -> None:
        _require_begun(event)
        page = _page(click) or 0
        await click.show(standings.standings_screen(event, page, click.user_id, click.reader))

    async def _scoring(self, click: Click, event: Event) -> None:
        await click.show(standings.scoring_screen(event, click.reader))

    async def _tables(self, click: Click, event: Event) -> None:
        _require_begun(event)
        cup, channels = event.cup, self.herald.channels(event)
        # After a withdrawal a league's later rounds are seated afresh.
        fixed = cup.plan.format is Format.LEAGUE and cup.active == cup.starters
        planned = await asyncio.to_thread(schedule, cup) if fixed and not cup.closed else []
        to_come = planned[len(cup.rounds) :] if event.phase.is_running else []
        await click.show(
            matches.matches_screen(event, channels, to_come, _page(click), click.reader)
        )

    async def _champions(self, click: Click, event: Event) -> None:
        if event.series is None:
            raise Refusal("series-none")
        store = self.director.events
        pages = list(batches(await store.finished_editions(event), champions.PAGE)) or [()]
        page = min(_page(click) or 0, len(pages) - 1)
        editions = [edition for each in pages[page] if (edition := await store.find(each))]
        await click.show(
            champions.champions_screen(event, editions, page, len(pages), click.reader)
        )

    async def _csv(self, click: Click, event: Event) -> None:
        _require_begun(event)
        await click.reply(standings.results_file(event, click.reader))

    async def _show(self, click: Click, event: Event) -> None:
        """Bring the live message down in its own channel, and show a private copy elsewhere.

        An organiser can also move an event that has lost its channel.
        """
        if not event.phase.is_over:
            board = self.herald.board(event)
            with board.held():
                elsewhere = click.channel_id != event.channel_id
                if (
                    elsewhere
                    and await self.venue.is_organiser(click)
                    and await self.venue.is_lost(event)
                ):
                    await permissions.require_playable(self.servers, click)
                    home_id, channel_id = home_for(click.interaction), click.channel_id
                    moved = partial(replace, home_id=home_id, channel_id=channel_id, threads={})
                    event = await self.director.change(event.id, lambda e, _: moved(e))
                here = click.channel_id == event.channel_id
                if here and self.allowance.spend_on_a_repost(click) and await board.post(click):
                    return
        await click.reply(await self.herald.screen(event, click.reader))

    async def _list_command(self, interaction: discord.Interaction) -> None:
        await self._list(Click.of(interaction), 0)

    @handles(ListPage)
    async def _list_clicked(self, click: Click) -> None:
        if click.value is None:
            await self._list(click, ListPage.read(click.address).page)
        else:
            event = await self.venue.event(click, whole_number(click.value))
            await click.reply(await self.herald.screen(event, click.reader))

    async def _list(self, click: Click, page: int) -> None:
        events = await self.venue.listed(click.interaction)
        pages = math.ceil(len(events) / listing.PAGE)
        if not pages:
            raise Refusal("tourney-none-yet")
        page = min(page, pages - 1)
        listed = events[page * listing.PAGE :][: listing.PAGE]
        await click.show(listing.list_screen(listed, page, pages, click.reader))


def _is_in(event: Event, click: Click) -> bool:
    person = event.person(click.user_id)
    return person is not None and event.needs(person)


def _without_barred(event: Event, user_id: int) -> Event:
    """One who is knocked out has nothing to withdraw from, but must inherit no place."""
    person = entries.entered(event, user_id)
    if event.needs(person):
        return entries.withdraw(event, user_id)
    return event.with_cup(event.cup.retire(person.number))


def _page(click: Click) -> int | None:
    return EventPage.read(click.address).page


def _require_begun(event: Event) -> None:
    if not event.rounds:
        raise Refusal("tourney-over" if event.phase.is_over else "tourney-not-started")
