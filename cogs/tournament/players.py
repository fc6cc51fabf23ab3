"""What anyone can do: join, check in, pause in an arena, withdraw and look on."""

import asyncio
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
from cogs.delivery.sender import Sender
from cogs.table.access import require_member
from cogs.table.screens.arena import pause_button
from cogs.tournament.announcer import Announcer
from cogs.tournament.commands import TournamentCommands
from cogs.tournament.logic import entries, offers
from cogs.tournament.logic.director import Director
from cogs.tournament.screens import champions, listing, matches, standings
from cogs.tournament.screens.addresses import YES, ListPage, TournamentPage, Withdrawal
from cogs.tournament.screens.naming import text_key, tournament_name
from cogs.ui.addresses import whole_number
from cogs.ui.links import PauseInArena
from cogs.ui.markup import timestamp
from cogs.ui.paging import page_of
from cogs.ui.parts import Button, Note, Screen, Style, rows
from data.db.documents import Documents
from data.moderation.bars import Bars
from data.settings.servers import Server
from data.tournaments.tournament import Tournament
from engine.errors import Refusal
from engine.tournament.league import schedule
from engine.tournament.plan import Format


@dataclass(eq=False)
class Players:
    servers: Documents[Server]
    bars: Bars
    sender: Sender
    allowance: Allowance
    commands: TournamentCommands
    director: Director
    announcer: Announcer

    def add_commands(self) -> None:
        self.commands.add_command("show", self._show, lambda tournament, _: True, organisers=False)
        self.commands.group.add_command(command_with("list", [], self._list_command))
        self.commands.add_command("withdraw", self._withdraw, _is_in, organisers=False)
        self.commands.for_anyone |= {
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
        self,
        step: Callable[[Tournament, int, str], Tournament],
        click: Click,
        tournament: Tournament,
    ) -> None:
        is_new = tournament.person(click.user_id) is None

        def enter(tournament: Tournament, _now: float) -> Tournament:
            self.bars.require_free(tournament.guild_id, click.user_id)
            return step(tournament, click.user_id, click.name)

        tournament = await self.director.change(tournament.id, enter)
        person, starts_at = tournament.person(click.user_id), tournament.setup.starts_at
        assert person is not None
        position = 0
        if tournament.phase.is_running:
            how = "late"
        elif person in tournament.waiting:
            how, position = "waiting", tournament.waiting.index(person) + 1
        else:
            how = "checked-in" if person.checked_in else "timed" if starts_at else "by-hand"
        name = tournament_name(tournament)
        joined = click.reader(
            text_key(tournament, f"tournament-joined-{how}", click.reader),
            tournament=name,
            position=position,
            time=timestamp(starts_at or 0),
            opens=timestamp((starts_at or 0) - tournament.setup.check_in_seconds),
        )
        await click.reply(joined)
        if is_new:
            # Opened now, since opening every player's DM at the start could get the bot blocked.
            hello = Note(click.reader("tournament-joined-dm", tournament=name))
            closed = text_key(tournament, "tournament-dms-closed", click.reader)
            warn = partial(click.mention_in_passing, click.reader(closed))
            self.sender.dms.tell(click.user_id, hello, warn)

    @handles
    async def _pause(self, click: Click, at: PauseInArena) -> None:
        """Only for the arena's own players, who may press it in their DM."""
        tournament = await self.director.store.find(at.tournament_id)
        if tournament is None or tournament.person(click.user_id) is None:
            raise Refusal("tournament-not-entered")
        if not at.paused:
            await require_member(click, tournament.guild_id)
            await self._enter(entries.join, click, tournament)
            return
        tournament = await self.director.change(
            tournament.id, lambda latest, _: entries.pause(latest, click.user_id)
        )
        is_playing = entries.entered(tournament, click.user_id).number in tournament.arena_players
        text = click.reader("arena-you-pause" if is_playing else "arena-you-paused")
        back = pause_button(tournament.id, click.reader, paused=False)
        await click.reply(Note(text, buttons=(back,)))

    async def _answer_offer(self, takes: bool, click: Click, tournament: Tournament) -> None:
        step = partial(offers.answer, user_id=click.user_id, takes=takes)
        await self.director.change(tournament.id, lambda latest, _: step(latest))
        key = "tournament-took" if takes else "tournament-passed"
        await click.show(Screen.of(click.reader(key, tournament=tournament_name(tournament))))

    async def withdraw_barred(self, guild_id: int, user_id: int) -> None:
        for tournament in await self.director.store.live(guild_id):
            with suppress(Refusal):
                await self.director.change(
                    tournament.id, lambda latest, _: _without_barred(latest, user_id)
                )

    async def _withdraw(self, click: Click, tournament: Tournament) -> None:
        entries.entered(tournament, click.user_id)
        reader, name = click.reader, tournament_name(tournament)
        sure = click.address and Withdrawal.read(click.address).answer == YES
        if tournament.phase.is_running and not sure:
            confirmed = Withdrawal(tournament.id, "withdraw", YES)
            yes = Button(reader("tournament-sure-withdraw.yes"), confirmed.text, Style.RED)
            asked = reader(
                text_key(tournament, "tournament-sure-withdraw", reader), tournament=name
            )
            await click.reply(Screen.of(asked, *rows([yes])))
            return
        await self.director.change(
            tournament.id, lambda latest, _: entries.withdraw(latest, click.user_id)
        )
        await click.show(Screen.of(reader("tournament-withdrew", tournament=name)))

    async def _seat(self, click: Click, tournament: Tournament) -> None:
        entries.require_open(tournament)
        person = tournament.person(click.user_id)
        if person is None or not tournament.phase.is_running:
            raise Refusal("tournament-not-entered")
        tables = self.director.tables(tournament.id).values()
        table = next((table for table in tables if table.is_attended_by(click.user_id)), None)
        await click.reply(matches.seat_screen(tournament, person.number, table, click.reader))

    async def _players(self, click: Click, tournament: Tournament) -> None:
        if tournament.rounds:
            await self._standings(click, tournament)
        else:
            await click.show(standings.players_screen(tournament, _page(click) or 0, click.reader))

    async def _standings(self, click: Click, tournament: Tournament) -> None:
        if not (tournament.is_arena and tournament.entrants):
            _require_begun(tournament)
        page = _page(click) or 0
        await click.show(standings.standings_screen(tournament, page, click.user_id, click.reader))

    async def _scoring(self, click: Click, tournament: Tournament) -> None:
        await click.show(standings.scoring_screen(tournament, click.reader))

    async def _tables(self, click: Click, tournament: Tournament) -> None:
        _require_begun(tournament)
        scoresheet, channels = tournament.scoresheet, self.announcer.channels(tournament)
        # After a withdrawal a league's later rounds are seated afresh.
        fixed = scoresheet.plan.format is Format.LEAGUE and scoresheet.active == scoresheet.starters
        planned = (
            await asyncio.to_thread(schedule, scoresheet) if fixed and not scoresheet.closed else []
        )
        to_come = planned[len(scoresheet.rounds) :] if tournament.phase.is_running else []
        await click.show(
            matches.matches_screen(tournament, channels, to_come, _page(click), click.reader)
        )

    async def _champions(self, click: Click, tournament: Tournament) -> None:
        if tournament.series is None:
            raise Refusal("series-none")
        store = self.director.store
        finished = await store.finished_editions(tournament)
        ids, page, pages = page_of(finished, champions.PAGE, _page(click) or 0)
        editions = [edition for each in ids if (edition := await store.find(each))]
        await click.show(
            champions.champions_screen(tournament, editions, page, pages, click.reader)
        )

    async def _csv(self, click: Click, tournament: Tournament) -> None:
        _require_begun(tournament)
        await click.reply(await asyncio.to_thread(standings.results_file, tournament, click.reader))

    async def _show(self, click: Click, tournament: Tournament) -> None:
        """Bring the live message down in its own channel, and show a private copy elsewhere.

        An organiser can also move a tournament that has lost its channel.
        """
        if not tournament.phase.is_over:
            live = self.announcer.live_message(tournament)
            with live.held():
                elsewhere = click.channel_id != tournament.channel_id
                if (
                    elsewhere
                    and await self.commands.is_organiser(click.interaction)
                    and await self.commands.is_lost(tournament)
                ):
                    await permissions.require_playable(self.servers, click)
                    home_id, channel_id = home_for(click.interaction), click.channel_id
                    moved = partial(replace, home_id=home_id, channel_id=channel_id)
                    tournament = await self.director.change(
                        tournament.id, lambda latest, _: moved(latest).with_messages(threads={})
                    )
                here = click.channel_id == tournament.channel_id
                if here and self.allowance.spend_on_a_repost(click) and await live.post(click):
                    return
        await click.reply(await self.announcer.screen(tournament, click.reader))

    async def _list_command(self, interaction: discord.Interaction) -> None:
        await self._list(Click.of(interaction), 0)

    @handles
    async def _list_clicked(self, click: Click, at: ListPage) -> None:
        if click.value is None:
            await self._list(click, whole_number(at.page))
        else:
            tournament = await self.commands.tournament(click, whole_number(click.value))
            await click.reply(await self.announcer.screen(tournament, click.reader))

    async def _list(self, click: Click, page: int) -> None:
        tournaments = await self.commands.listed(click.interaction)
        if not tournaments:
            raise Refusal("tournament-none-yet")
        await click.show(
            listing.list_screen(*page_of(tournaments, listing.PAGE, page), click.reader)
        )


def _is_in(tournament: Tournament, click: Click) -> bool:
    person = tournament.person(click.user_id)
    return person is not None and tournament.needs(person)


def _without_barred(tournament: Tournament, user_id: int) -> Tournament:
    """One who is knocked out has nothing to withdraw from, but must inherit no place."""
    person = entries.entered(tournament, user_id)
    if tournament.needs(person):
        return entries.withdraw(tournament, user_id)
    return tournament.with_scoresheet(tournament.scoresheet.retire(person.number))


def _page(click: Click) -> int | None:
    return TournamentPage.read(click.address).page


def _require_begun(tournament: Tournament) -> None:
    if not tournament.rounds:
        raise Refusal("tournament-over" if tournament.phase.is_over else "tournament-not-started")
