"""What anyone can do: join, check in, withdraw and watch."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from cogs import access
from cogs.command_tree import command_with
from cogs.delivery.click import Click, whole_number
from cogs.screens.markup import timestamp
from cogs.screens.parts import Button, Screen, Style, rows
from cogs.screens.tournament import listing, matches, standings
from cogs.screens.tournament.naming import event_name, place
from cogs.tables.tournament import entries
from cogs.tournament.venue import Venue
from data.event import CHECK_IN_SECONDS, Event
from engine.errors import Refusal
from engine.tournament import Format, schedule


class Players:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._director = venue.director
        venue.add_command("show", self._show, lambda event, _: True, organisers=False)
        venue.group.add_command(command_with("list", [], self._list_command))
        venue.add_command("withdraw", self._withdraw, _is_in, organisers=False)
        venue.bot.router.add({"tourneys": self._list_clicked})
        venue.for_anyone |= {
            "join": partial(self._enter, entries.join),
            "check-in": partial(self._enter, entries.check_in),
            "withdraw": self._withdraw,
            "seat": self._seat,
            "players": self._players,
            "standings": self._standings,
            "scoring": self._scoring,
            "tables": self._tables,
            "csv": self._csv,
        }

    async def _enter(
        self, step: Callable[[Event, int, str], Event], click: Click, event: Event
    ) -> None:
        event = await self._director.change(
            event.id, lambda e, _: step(e, click.user_id, click.name)
        )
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
                opens=timestamp((starts_at or 0) - CHECK_IN_SECONDS),
            )
        )

    async def _withdraw(self, click: Click, event: Event) -> None:
        entries.entered(event, click.user_id)
        reader, sure = click.reader, click.word(2) == "yes"
        if event.phase.is_running and not sure:
            yes = Button(
                reader("tourney-sure-withdraw.yes"), place(event, "withdraw", "yes"), Style.RED
            )
            asked = reader("tourney-sure-withdraw", event=event_name(event))
            await click.reply(Screen.of(asked, *rows([yes])))
            return
        await self._director.change(event.id, lambda e, _: entries.withdraw(e, click.user_id))
        await click.show(Screen.of(reader("tourney-withdrew", event=event_name(event))))

    async def _seat(self, click: Click, event: Event) -> None:
        entries.require_open(event)
        person = event.person(click.user_id)
        if person is None or not event.phase.is_running:
            raise Refusal("tourney-not-entered")
        tables = self._director.tables(event.id).values()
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
        cup, channels = event.cup, self._venue.herald.channels(event)
        # After a withdrawal a league's later rounds are seated afresh.
        fixed = cup.plan.format is Format.LEAGUE and cup.active == cup.starters
        planned = await asyncio.to_thread(schedule, cup) if fixed and not cup.closed else []
        to_come = planned[len(cup.rounds) :] if event.phase.is_running else []
        await click.show(
            matches.matches_screen(event, channels, to_come, _page(click), click.reader)
        )

    async def _csv(self, click: Click, event: Event) -> None:
        _require_begun(event)
        await click.reply(standings.results_file(event, click.reader))

    async def _show(self, click: Click, event: Event) -> None:
        """Bring the live message down in its own channel, and show a private copy elsewhere.

        An organiser can also move an event that has lost its channel.
        """
        venue = self._venue
        if not event.phase.is_over:
            board = venue.herald.board(event)
            with board.held():
                elsewhere = click.channel_id != event.channel_id
                if elsewhere and await venue.is_organiser(click) and await venue.is_lost(event):
                    await access.require_playable(venue.bot, click)
                    here = partial(replace, home_id=venue.home(click), channel_id=click.channel_id)
                    event = await self._director.change(event.id, lambda e, _: here(e))
                if click.channel_id == event.channel_id and await board.post(click):
                    return
        await click.reply(await venue.herald.screen(event, click.reader))

    async def _list_command(self, interaction: discord.Interaction) -> None:
        await self._list(Click.of(interaction), 0)

    async def _list_clicked(self, click: Click) -> None:
        if click.value is None:
            await self._list(click, click.number(0))
        else:
            event = await self._venue.event(click, whole_number(click.value))
            await click.reply(await self._venue.herald.screen(event, click.reader))

    async def _list(self, click: Click, page: int) -> None:
        events = await self._venue.listed(click.interaction)
        pages = math.ceil(len(events) / listing.PAGE)
        if not pages:
            raise Refusal("tourney-none-yet")
        page = min(page, pages - 1)
        listed = events[page * listing.PAGE :][: listing.PAGE]
        await click.show(listing.list_screen(listed, page, pages, click.reader))


def _is_in(event: Event, click: Click) -> bool:
    person = event.person(click.user_id)
    return person is not None and event.needs(person)


def _page(click: Click) -> int | None:
    return click.number(2) if click.word(2) else None


def _require_begun(event: Event) -> None:
    if not event.rounds:
        raise Refusal("tourney-over" if event.phase.is_over else "tourney-not-started")
