"""`/tournament create` and `edit`, Run again, and settling the start time."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

import discord
from discord.app_commands import Choice

from cogs.common import permissions
from cogs.common.allowance import POST
from cogs.common.audience import home_for
from cogs.common.command_tree import command_with
from cogs.core.clock import Scheduler
from cogs.core.luck import Luck
from cogs.delivery.click import Click
from cogs.delivery.readers import Readers
from cogs.tournament import options
from cogs.tournament.announcer import Announcer
from cogs.tournament.commands import TournamentCommands
from cogs.tournament.logic import organising, progress, series
from cogs.tournament.logic.director import Director
from cogs.tournament.publicity import is_announced, is_for_everyone
from cogs.tournament.screens.addresses import AskTime, ChosenRule, ChosenTime
from cogs.tournament.screens.organise import (
    TIME_LENGTH,
    house_rules_screen,
    organise_screen,
    time_form,
    time_question,
)
from cogs.tournament.times.autocomplete import readings
from cogs.tournament.times.start_time import Doubt, Reading, as_text, read_time
from cogs.ui.markup import timestamp
from cogs.ui.parts import Screen
from data.db.documents import Documents
from data.settings.servers import Server
from data.text.texts import LANGUAGES, texts_for
from data.tournaments.options import TournamentOptions
from data.tournaments.repeat import Repeat
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal


@dataclass(eq=False)
class Planning:
    scheduler: Scheduler
    luck: Luck
    servers: Documents[Server]
    readers: Readers
    commands: TournamentCommands
    director: Director
    announcer: Announcer

    def add_commands(self) -> None:
        create = command_with("create", options.for_creating(), self._create)
        self.commands.group.add_command(create)
        edit = self.commands.add_command(
            "edit", self._edit, lambda latest, _: _is_editable(latest), options.for_editing()
        )
        for command in (create, edit):
            command.autocomplete("start")(self._suggest_start)
        self.commands.for_organisers |= {
            "time": self._ask,
            "typed": self._typed,
            "at": self._chosen,
            "rule": self._rule,
            "again": self._again,
        }

    async def _suggest_start(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        reader = await self.readers.person(interaction.user.id, interaction.locale.value)
        zone = (await self.servers.get(interaction.guild_id or 0)).time_zone
        editing = interaction.command is not None and interaction.command.name == "edit"
        now = self.scheduler.now()
        return await asyncio.to_thread(readings, typed, zone, now, reader.texts, editing=editing)

    async def _create(self, interaction: discord.Interaction, game: str, **given: Any) -> None:
        click = Click.of(interaction)
        await self.commands.require_organiser(click)
        await permissions.require_playable(self.servers, click)
        server = await self.servers.get(click.guild_id)
        name, rules = await self._usual_name(click, game), server.house_rules(game)
        reading = await self._read(given.get("start"), server, None)
        reading = _asking_about_a_series(reading, settled="repeat" in given)
        usual = TournamentOptions(name, game, rules, server.speed, has_usual_length=True)
        setup = options.changed(usual, given, server)
        tournament = self._new_tournament(click, organising.check(_timed(setup, reading)))
        tournament = _settled(tournament, given, reading, server, self.scheduler.now())
        tournament = await self._open(click, tournament, server)
        if reading and reading.doubt:
            zone = server.time_zone
            await click.reply(
                time_question(tournament, given["start"], reading, zone, click.reader)
            )

    async def _again(self, click: Click, tournament: Tournament) -> None:
        """A tournament on the same terms, which waits for its start time."""
        if tournament.phase is not Phase.FINISHED:
            raise Refusal("stale")
        if tournament.series and tournament.series.next_id:
            raise Refusal("series-followed")
        await permissions.require_playable(self.servers, click)
        rerun = self._new_tournament(click, replace(tournament.setup, starts_at=None))
        rerun = progress.advertise(replace(rerun, rerun_of=tournament.id), self.scheduler.now())
        rerun = await self._open(click, rerun, await self.servers.get(click.guild_id))
        await click.mention_in_passing(organise_screen(rerun, click.reader))

    def _new_tournament(self, click: Click, setup: TournamentOptions) -> Tournament:
        where = (click.guild_id, home_for(click.interaction), click.channel_id)
        return Tournament(*where, setup, self.luck.seed())

    async def _open(self, click: Click, tournament: Tournament, server: Server) -> Tournament:
        """Store a new tournament, and answer with its live message."""
        guild = click.interaction.guild
        # The sign-up sheet, and its announcement.
        self.commands.spend_allowance(click, 2 * POST)
        tournament = await self.director.create(tournament)
        if not await self.announcer.live_message(tournament).post(click):
            await click.reply(await self.announcer.screen(tournament, click.reader))
        await self.commands.log(click, "create", tournament)
        await permissions.name_what_is_lacking(
            click, threads=permissions.home_of(click) == click.channel_id
        )
        if guild and server.announce_channel and not is_announced(guild, tournament, server):
            await click.mention_in_passing(click.reader("tournament-not-advertised"))
        if guild and server.scheduled_events and not is_for_everyone(guild, tournament):
            await click.mention_in_passing(click.reader("tournament-not-in-calendar"))
        return tournament

    async def _edit(
        self, click: Click, tournament: Tournament, only_this: bool | None = None, **given: Any
    ) -> None:
        tournament, reading = await self._change(click, tournament, given, only_this)
        if reading and reading.doubt:
            zone = (await self.servers.get(click.guild_id)).time_zone
            await click.show(
                time_question(tournament, given["start"], reading, zone, click.reader, only_this)
            )
        else:
            await click.show(await self._saved(click, tournament))

    async def _change(
        self, click: Click, tournament: Tournament, given: dict[str, Any], only_this: bool | None
    ) -> tuple[Tournament, Reading | None]:
        if not _is_editable(tournament):
            organising.require_unstarted(tournament)
        if not given:
            raise Refusal("tournament-nothing-to-edit")
        if only_this and "repeat" in given:
            raise Refusal("series-repeat-only-this")
        server = await self.servers.get(click.guild_id)
        if "game" in given and tournament.setup.name == await self._usual_name(
            click, tournament.setup.game
        ):
            given.setdefault("name", await self._usual_name(click, given["game"]))
        day = series.day_to_keep(tournament, server.time_zone, self.scheduler.now())
        reading = await self._read(given.get("start"), server, day)
        as_it_does = reading and tournament.series and tournament.series.repeat is reading.repeat
        settled = only_this or "repeat" in given or (tournament.recurs and as_it_does)
        reading = _asking_about_a_series(reading, settled=bool(settled))
        zone = server.time_zone if reading and not reading.doubt else None
        kept_day = day if given.get("time_only") or (reading and reading.time_only) else None

        def change(setup: TournamentOptions) -> TournamentOptions:
            return _timed(options.changed(setup, given, server), reading)

        def step(tournament: Tournament, now: float) -> Tournament:
            if tournament.series and not only_this:
                tournament = series.edit(tournament, change, now, zone, kept_day)
            else:
                tournament = organising.edit(tournament, change(tournament.setup), now)
            return _settled(tournament, given, reading, server, now)

        self.commands.spend_allowance(click, POST)
        tournament = await self.director.change(tournament.id, step)
        await self.commands.log(click, "edit", tournament)
        return tournament, reading

    async def _ask(self, click: Click, tournament: Tournament) -> None:
        if not _is_editable(tournament):
            organising.require_unstarted(tournament)
        await click.ask(time_form(tournament, click.reader, AskTime.read(click.address).only_this))

    async def _typed(self, click: Click, tournament: Tournament) -> None:
        typed = click.fields.get("start", "")[:TIME_LENGTH]
        await self._edit(click, tournament, AskTime.read(click.address).only_this, start=typed)

    async def _chosen(self, click: Click, tournament: Tournament) -> None:
        chosen = ChosenTime.read(click.address)
        given: dict[str, Any] = {"repeat": chosen.repeat} if chosen.repeat else {}
        given |= {"start": as_text(chosen.moment, chosen.zone), "time_only": chosen.time_only}
        await self._edit(click, tournament, chosen.only_this, **given)

    async def _rule(self, click: Click, tournament: Tournament) -> None:
        organising.require_unstarted(tournament)
        if rule := ChosenRule.read(click.address).rule:
            if rule not in tournament.setup.rules:
                raise Refusal("stale")
            tournament, _ = await self._change(click, tournament, {rule: click.value}, None)
        await click.show(house_rules_screen(tournament, click.reader))

    async def _saved(self, click: Click, tournament: Tournament) -> Screen:
        if tournament.phase.is_running:
            starts_at = series.next_date(tournament, self.scheduler.now())
            told = click.reader("series-saved", date=timestamp(starts_at or 0, "F"))
            return Screen.of(told if starts_at else click.reader("tournament-done"))
        screen = await self.announcer.screen(tournament, click.reader)
        return screen.headed(click.reader("tournament-saved"))

    async def _read(self, typed: str | None, server: Server, day: date | None) -> Reading | None:
        """None if no time was given, and a reading of no moments for a start by hand."""
        if typed is None:
            return None
        by_hand = {texts_for(language)("tournament-by-hand").casefold() for language in LANGUAGES}
        if typed.strip().casefold() in {"", *by_hand}:
            return Reading(())
        return await asyncio.to_thread(
            read_time, typed, server.time_zone, self.scheduler.now(), day
        )

    async def _usual_name(self, click: Click, game: str) -> str:
        reader = await self.readers.server(click.guild_id)
        return reader("tournament-usual-name", game=reader(f"game-{game}"))


def _is_editable(tournament: Tournament) -> bool:
    """A series can be edited while an edition is played."""
    return tournament.phase.is_before or (tournament.phase.is_running and tournament.recurs)


def _timed(setup: TournamentOptions, reading: Reading | None) -> TournamentOptions:
    """A time in doubt changes nothing until the organiser has answered."""
    if reading is None or reading.doubt:
        return setup
    starts_at = next(iter(reading.moments), None)
    return replace(setup, starts_at=starts_at, zone=reading.zones.get(starts_at or 0))


def _asking_about_a_series(reading: Reading | None, *, settled: bool) -> Reading | None:
    """Words such as "every friday" are questioned, unless it is `settled` whether it repeats."""
    if reading is None or reading.repeat is None:
        return reading
    if settled:
        return reading._replace(repeat=None)
    return reading._replace(doubt=reading.doubt or Doubt.REPEATS)


def _settled(
    tournament: Tournament,
    given: dict[str, Any],
    reading: Reading | None,
    server: Server,
    now: float,
) -> Tournament:
    """Make it repeat if that was asked for, and advertise it unless its start is in doubt."""
    in_doubt = reading is not None and reading.doubt is not None
    if "repeat" in given:
        tournament = series.repeating(tournament, Repeat(given["repeat"]), server.time_zone)
        if not in_doubt and tournament.series and tournament.series.setup.starts_at is None:
            raise Refusal("series-needs-time")
    return tournament if in_doubt else progress.advertise(tournament, now)
