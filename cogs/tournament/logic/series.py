"""Recurring tournaments. Each edition carries its series, and opens the next as it ends.

Both happen in one transaction, so an edition is made exactly once and needs no timer.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from cogs.core.luck import Luck
from cogs.tournament.logic import entries, organising, progress
from data.tournaments.options import Series, TournamentOptions
from data.tournaments.repeat import Repeat
from data.tournaments.running import TournamentClock
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal

MOST_UNENTERED = 3
"""A series stops when nobody has entered so many editions in a row."""


def repeating(tournament: Tournament, repeat: Repeat, zone: str) -> Tournament:
    """Make a tournament the first of a series, or change how often its series comes round."""
    series, setup = tournament.series, tournament.setup
    if series is None:
        organising.require_unstarted(tournament)
        return replace(
            tournament, series=Series(repeat, setup.zone or zone, setup, setup.starts_at)
        )
    entries.require_open(tournament)
    if repeat is not series.repeat and series.date is not None:
        series = replace(series, setup=replace(series.setup, starts_at=series.date))
    return replace(tournament, series=replace(series, repeat=repeat, stopped=False))


def edit(
    tournament: Tournament,
    change: Callable[[TournamentOptions], TournamentOptions],
    now: float,
    zone: str | None = None,
    kept_day: date | None = None,
) -> Tournament:
    """Change the editions to come, and this one too unless it has started.

    `zone` is the server's, and is given if the change sets the start. If that start is a time
    alone, which was read as one on `kept_day`, every edition keeps its day.
    """
    series, started = tournament.series, tournament.phase.is_running
    assert series is not None
    if not started:
        tournament = organising.edit(tournament, change(tournament.setup), now)
    setup = organising.check(change(series.setup))
    if zone:
        if setup.starts_at is None and not series.stopped:
            raise Refusal("series-needs-time")
        zone, this_date = setup.zone or zone, None if started else setup.starts_at
        if kept_day and setup.starts_at and series.setup.starts_at:
            midnight = datetime.combine(kept_day, time(), ZoneInfo(zone))
            since_midnight = datetime.fromtimestamp(setup.starts_at, midnight.tzinfo) - midnight
            retimed = partial(_retimed, series.zone, zone, since_midnight)
            setup = replace(setup, starts_at=retimed(series.setup.starts_at))
            this_date = series.date and retimed(series.date)
        series = replace(series, zone=zone, date=this_date)
    edited = replace(tournament, series=replace(series, setup=setup))
    return edited.announcing("series-edited") if started and edited != tournament else edited


def _retimed(old_zone: str, zone: str, since_midnight: timedelta, moment: float) -> float:
    day = datetime.fromtimestamp(moment, ZoneInfo(old_zone)).date()
    return (datetime.combine(day, time(), ZoneInfo(zone)) + since_midnight).timestamp()


def day_to_keep(tournament: Tournament, zone: str, now: float) -> date | None:
    """The day on which a time alone is read: its own or, while it is played, the next edition's."""
    moment = (
        next_date(tournament, now) if tournament.phase.is_running else tournament.setup.starts_at
    )
    zone = tournament.series.zone if tournament.series else tournament.setup.zone or zone
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date() if moment else None


def skip(tournament: Tournament, now: float) -> Tournament:
    _series_of(tournament)
    if tournament.phase.is_running:
        raise Refusal("series-skip-started")
    return progress.end(tournament, Phase.CALLED_OFF, now).announcing("skipped")


def stop(tournament: Tournament, _now: float) -> Tournament:
    """This edition is still played."""
    return replace(tournament, series=replace(_series_of(tournament), stopped=True)).announcing(
        "stopped"
    )


def counting_entries(tournament: Tournament, now: float) -> Tournament:
    """For an edition that has just ended: stop a series that nobody enters any more."""
    series = tournament.series
    if series is None or series.stopped:
        return tournament
    if tournament.people:
        return replace(tournament, series=replace(series, unentered=0))
    # An edition that was skipped, cancelled or missed in downtime is not counted.
    due = tournament.setup.starts_at or tournament.clock.set_at + progress.UNSTARTED_SECONDS
    if now + 1 < due or any(each.kind == "missed" for each in tournament.messages.outbox):
        return tournament
    series = replace(series, unentered=series.unentered + 1)
    if series.unentered < MOST_UNENTERED:
        return replace(tournament, series=series)
    return replace(tournament, series=replace(series, stopped=True)).announcing("unentered")


def next_date(tournament: Tournament, now: float) -> float | None:
    """When the next edition starts if this one ends now: the first date with time to check in."""
    series = tournament.series
    if series is None or series.stopped or series.setup.starts_at is None:
        return None
    after = max(series.date or 0.0, now + series.setup.check_in_seconds)
    return series.repeat.next_after(after, series.setup.starts_at, series.zone)


def next_edition(tournament: Tournament, now: float, luck: Luck) -> Tournament | None:
    series, starts_at = tournament.series, next_date(tournament, now)
    if series is None or starts_at is None:
        return None
    first_id = series.first_id or tournament.id
    series = replace(series, date=starts_at, edition=series.edition + 1, first_id=first_id)
    where = tournament.guild_id, tournament.home_id, tournament.channel_id
    setup = replace(series.setup, starts_at=starts_at)
    return progress.advertise(
        Tournament(*where, setup, luck.seed(), clock=TournamentClock(set_at=now), series=series),
        now,
    )


def _series_of(tournament: Tournament) -> Series:
    entries.require_open(tournament)
    if tournament.series is None or tournament.series.stopped:
        raise Refusal("series-none")
    return tournament.series
