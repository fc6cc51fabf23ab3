"""Recurring tournaments. Each edition carries its series, and opens the next as it ends.

Both happen in one transaction, so an edition is made exactly once and needs no timer.
"""

from collections.abc import Callable
from dataclasses import replace

from cogs.core.luck import Luck
from cogs.tournament.logic import entries, organising, progress
from data.tournaments.repeat import Repeat
from data.tournaments.tournament import Event, Phase, Series, Setup
from engine.errors import Refusal

MOST_UNENTERED = 3
"""A series stops when nobody has entered so many editions in a row."""


def repeating(event: Event, repeat: Repeat, zone: str) -> Event:
    """Make an event the first of a series, or change how often its series comes round."""
    series = event.series
    if series is None:
        organising.require_unstarted(event)
        return replace(event, series=Series(repeat, zone, event.setup, event.setup.starts_at))
    entries.require_open(event)
    if repeat is not series.repeat and series.date is not None:
        series = replace(series, setup=replace(series.setup, starts_at=series.date))
    return replace(event, series=replace(series, repeat=repeat, stopped=False))


def edit(event: Event, change: Callable[[Setup], Setup], zone: str, now: float) -> Event:
    """Change the editions to come, and this one too unless it has started."""
    series, started = event.series, event.phase.is_running
    assert series is not None
    if not started:
        event = organising.edit(event, change(event.setup), now)
    setup = organising.check(change(series.setup))
    if setup.starts_at != series.setup.starts_at:
        if setup.starts_at is None and not series.stopped:
            raise Refusal("series-needs-time")
        series = replace(series, zone=zone, date=None if started else setup.starts_at)
    edited = replace(event, series=replace(series, setup=setup))
    return edited.announcing("series-edited") if started and edited != event else edited


def skip(event: Event, now: float) -> Event:
    _series_of(event)
    if event.phase.is_running:
        raise Refusal("series-skip-started")
    return progress.end(event, Phase.CALLED_OFF, now).announcing("skipped")


def stop(event: Event, _now: float) -> Event:
    """This edition is still played."""
    return replace(event, series=replace(_series_of(event), stopped=True)).announcing("stopped")


def counting_entries(event: Event, now: float) -> Event:
    """For an edition that has just ended: stop a series that nobody enters any more."""
    series = event.series
    if series is None or series.stopped:
        return event
    if event.people:
        return replace(event, series=replace(series, unentered=0))
    # One that an organiser skipped or cancelled never had its chance.
    if now + 1 < (event.setup.starts_at or event.wound_at + progress.UNSTARTED_SECONDS):
        return event
    series = replace(series, unentered=series.unentered + 1)
    if series.unentered < MOST_UNENTERED:
        return replace(event, series=series)
    return replace(event, series=replace(series, stopped=True)).announcing("unentered")


def next_date(event: Event, now: float) -> float | None:
    """When the next edition starts if this one ends now: the first date with time to check in."""
    series = event.series
    if series is None or series.stopped or series.setup.starts_at is None:
        return None
    after = max(series.date or 0.0, now + series.setup.check_in_seconds)
    return series.repeat.next_after(after, series.setup.starts_at, series.zone)


def next_edition(event: Event, now: float, luck: Luck) -> Event | None:
    series, date = event.series, next_date(event, now)
    if series is None or date is None:
        return None
    first_id = series.first_id or event.id
    series = replace(series, date=date, edition=series.edition + 1, first_id=first_id)
    where = event.guild_id, event.home_id, event.channel_id
    setup = replace(series.setup, starts_at=date)
    return progress.advertise(Event(*where, setup, luck.seed(), wound_at=now, series=series), now)


def _series_of(event: Event) -> Series:
    entries.require_open(event)
    if event.series is None or event.series.stopped:
        raise Refusal("series-none")
    return event.series
