"""Recurring tournaments. Each edition carries its series, and opens the next as it ends.

Both happen in one transaction, so an edition is made exactly once and needs no timer.
"""

from collections.abc import Callable
from dataclasses import replace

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
    series = tournament.series
    if series is None:
        organising.require_unstarted(tournament)
        return replace(
            tournament, series=Series(repeat, zone, tournament.setup, tournament.setup.starts_at)
        )
    entries.require_open(tournament)
    if repeat is not series.repeat and series.date is not None:
        series = replace(series, setup=replace(series.setup, starts_at=series.date))
    return replace(tournament, series=replace(series, repeat=repeat, stopped=False))


def edit(
    tournament: Tournament,
    change: Callable[[TournamentOptions], TournamentOptions],
    zone: str,
    now: float,
) -> Tournament:
    """Change the editions to come, and this one too unless it has started."""
    series, started = tournament.series, tournament.phase.is_running
    assert series is not None
    if not started:
        tournament = organising.edit(tournament, change(tournament.setup), now)
    setup = organising.check(change(series.setup))
    if setup.starts_at != series.setup.starts_at:
        if setup.starts_at is None and not series.stopped:
            raise Refusal("series-needs-time")
        series = replace(series, zone=zone, date=None if started else setup.starts_at)
    edited = replace(tournament, series=replace(series, setup=setup))
    return edited.announcing("series-edited") if started and edited != tournament else edited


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
    # An edition that was skipped or cancelled before its start is not counted.
    if now + 1 < (
        tournament.setup.starts_at or tournament.clock.set_at + progress.UNSTARTED_SECONDS
    ):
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
    series, date = tournament.series, next_date(tournament, now)
    if series is None or date is None:
        return None
    first_id = series.first_id or tournament.id
    series = replace(series, date=date, edition=series.edition + 1, first_id=first_id)
    where = tournament.guild_id, tournament.home_id, tournament.channel_id
    setup = replace(series.setup, starts_at=date)
    return progress.advertise(
        Tournament(*where, setup, luck.seed(), clock=TournamentClock(set_at=now), series=series),
        now,
    )


def _series_of(tournament: Tournament) -> Series:
    entries.require_open(tournament)
    if tournament.series is None or tournament.series.stopped:
        raise Refusal("series-none")
    return tournament.series
