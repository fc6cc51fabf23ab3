"""A start time as a person types it. What could be misread is questioned instead."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple
from zoneinfo import ZoneInfo

from cogs.tournament.times.clock_words import tidy
from cogs.tournament.times.time_phrases import MIDNIGHT, Date, Wait, Wording, wordings
from data.dates import DAY, add_months
from data.text.texts import LANGUAGES
from data.text.time_zones import find_zone, own_abbreviation, zone_at
from data.tournaments.repeat import Repeat

FURTHEST_SECONDS = 366 * DAY
LATELY = timedelta(days=30)
"""A date with no year that was this recent is more likely a slip than next year's."""

_TIMESTAMP = re.compile(
    r"<t:(-?\d{1,13})(?::\w)?>(?: (?P<zone>\S+))?|(?P<bare>\d{10})(?:\d{3})?", re.ASCII
)
_MINUTES_A_DAY = 24 * 60
_NIGHT_ENDS = 6
_LATE_MORNING = 10


class Doubt(StrEnum):
    """Why a time is questioned. Its text is `tournament-time-<doubt>`."""

    UNREADABLE = "unreadable"
    PAST = "past"
    FAR = "far"
    VAGUE = "vague"
    AMBIGUOUS = "ambiguous"
    PLACE = "place"
    REPEATS = "repeats"
    """It sounds like a series, which nobody has asked for."""


class Reading(NamedTuple):
    moments: tuple[int, ...]
    """The one that was meant or, with a doubt, those that may have been. All are possible."""
    doubt: Doubt | None = None
    zones: Mapping[int, str] = MappingProxyType({})
    """For each moment, the zone that the text named, if it did."""
    time_only: bool = False
    """It names a time of day, and no day."""
    repeat: Repeat | None = None


def read_time(text: str, zone: str, now: float, day: date | None = None) -> Reading:
    """A time alone is on `day`, or else today. Slow at first: call it off the event loop."""
    text = tidy(text)
    if stamp := _TIMESTAMP.fullmatch(text):
        moment, named = int(stamp[1] or stamp["bare"]), stamp["zone"] and find_zone(stamp["zone"])
        if named or not stamp["zone"]:
            return _judge({moment}, None, now)._replace(zones={moment: named} if named else {})
    readings = [
        reading
        for wording in {one for language in LANGUAGES for one in wordings(text, language)}
        for clocks in _clocks(wording, zone, now)
        if (reading := _read_on(day, wording, datetime.fromtimestamp(now, clocks)))
    ]
    # A wording that has a clear time of day explains the text better than one that has none.
    readings = [one for one in readings if one.doubt is not Doubt.VAGUE] or readings
    if not readings:
        return Reading((), Doubt.UNREADABLE)
    moments = {moment for reading in readings for moment in reading.moments}
    doubts = {reading.doubt for reading in readings}
    return _judge(moments, next((doubt for doubt in Doubt if doubt in doubts), None), now)._replace(
        # Backwards, so that a place goes before the fixed offset that gives the same moment.
        zones={moment: name for one in readings[::-1] for moment, name in one.zones.items()},
        time_only=all(one.time_only for one in readings),
        repeat=next((one.repeat for one in readings if one.repeat), None),
    )


def as_text(moment: int, zone: str | None) -> str:
    """What `read_time` reads as this moment, named in this zone."""
    return f"<t:{moment}> {zone or ''}".strip()


def _judge(moments: set[int], doubt: Doubt | None, now: float) -> Reading:
    coming = sorted(moment for moment in moments if moment > now)
    possible = tuple(moment for moment in coming if moment <= now + FURTHEST_SECONDS)
    if doubt is Doubt.VAGUE:
        return Reading(possible, doubt)
    if not possible:
        return Reading((), Doubt.FAR if coming else Doubt.PAST)
    several = len(possible) > 1 or (len(moments) > 1 and doubt is None)
    return Reading(possible, Doubt.AMBIGUOUS if several else doubt)


def _clocks(wording: Wording, own: str, now: float) -> list[tzinfo]:
    """People write `CET` in summer too, when they mean the clocks of the places that use it."""
    if wording.zones is None:
        return [ZoneInfo(own)]
    year = datetime.fromtimestamp(now, UTC).year
    zones = own_abbreviation(wording.zone_word or "", own, year) or wording.zones
    places: list[tzinfo] = [ZoneInfo(named.zone) for named in zones if named.zone]
    return places + [timezone(one.offset) for one in zones if one.offset is not None]


def _read_on(day: date | None, wording: Wording, now: datetime) -> Reading | None:
    if wording.repeat is Repeat.WEEKLY and wording.weekday is None:
        return None
    days = (wording.days_on, wording.weekday, wording.next, wording.date, wording.wait)
    time_only = days == (None,) * 5 and wording.time is not None and wording.year is None
    if time_only and day:
        wording = replace(wording, date=Date(day.day, day.month, day.year))
    if (reading := _read(wording, now)) is None:
        return None
    zone = None
    if wording.zones:
        clocks = now.tzinfo
        zone = (
            clocks.key if isinstance(clocks, ZoneInfo) else zone_at(now.utcoffset() or timedelta())
        )
    zones = dict.fromkeys(reading.moments, zone) if zone else {}
    return reading._replace(zones=zones, time_only=time_only, repeat=wording.repeat)


def _read(wording: Wording, now: datetime) -> Reading | None:
    """None if its phrases contradict each other or say nothing."""
    if wording.next == "next-week" and (wording.weekday, wording.days_on) == (None, None):
        wording = replace(wording, next=None, days_on=7)
    if wording.year is not None:
        if wording.date is None or wording.date.month is None or wording.date.year:
            return None
        wording = replace(wording, date=wording.date._replace(year=wording.year))
    if wording.date and wording.date.year and abs(wording.date.year - now.year) > 100:
        # Any moment as far off will do, since counting days from this one could overflow.
        return Reading((int(now.timestamp()) + (wording.date.year - now.year) * 365 * DAY,))
    wait, minutes = wording.wait, _minutes(wording)
    dated = (wording.days_on, wording.weekday, wording.date, wait) != (None,) * 4
    if minutes is None or (wording.next and wording.weekday is None):
        return None
    if wait and not wait.in_days:
        if wording != Wording(wait=wait) or wait.months:
            return None
        return Reading((int(now.timestamp() + wait.seconds),))
    days = _days(wording, now.date()) if dated else [now.date()]
    if not minutes:
        if not (dated and days):
            return None
        counted = (wording.weekday, wording.date, wording.part) == (None,) * 3
        same_time = _moments(days[0], 60 * now.hour + now.minute, now) if counted else ()
        return Reading(tuple(same_time), Doubt.VAGUE)

    moments = {one for day in days for minute in minutes for one in _moments(day, minute, now)}
    doubt = Doubt.PLACE if wording.bare_place else None
    passed = max(moments, default=0) <= now.timestamp()
    if again := _comes_again(wording, days, now.date()):
        for minute in minutes:
            over = max(_moments(days[0], minute, now)) <= now.timestamp()
            if over or (wording.weekday is not None and days[0] == now.date()):
                moments.update(_moments(again, minute, now))
        doubt = Doubt.PAST if passed else doubt
    if wording.time and not wording.time.sure and wording.part is None:
        doubt = Doubt.VAGUE
    return Reading(tuple(moments), doubt) if moments else None


def _minutes(wording: Wording) -> list[int] | None:
    """Each time of day that may be meant, in minutes from the start of the day that was named."""
    part, named = wording.part, wording.time
    if named is None:
        return []
    literal, early = 60 * named.hour + named.minute, 60 * (named.hour % 12) + named.minute
    if part == "morning":
        return [literal] if named.hour < 12 else None
    if part == "afternoon" and _LATE_MORNING <= named.hour < 12:
        # "В 11 дня" and "halb 12 mittags" are before noon.
        return [literal]
    said_early = named.hour < 12 and not named.either_half
    small_hours = (
        named.hour % 12 == 0
        or (part == "night" and named.hour < _NIGHT_ENDS)
        or (said_early and named.hour <= _NIGHT_ENDS)
    )
    if named == MIDNIGHT or (part in ("evening", "night") and small_hours):
        # Saturday night at one is on Sunday for some, and on Saturday for others.
        today = not (wording.days_on or wording.date or wording.wait) and wording.weekday is None
        return (
            [early + _MINUTES_A_DAY]
            if today and named.hour % 12 == 0
            else [early, early + _MINUTES_A_DAY]
        )
    if part:
        return [early, early + _MINUTES_A_DAY // 2] if said_early else [early + _MINUTES_A_DAY // 2]
    either = named.either_half and not (wording.date and wording.date.year_first)
    return [literal, early + _MINUTES_A_DAY // 2] if either else [literal]


def _days(wording: Wording, today: date) -> list[date]:
    """Every day that some phrase names. Where they disagree, there are several."""
    days = []
    if wording.date:
        days += _dates(wording.date, today)[:1]
        if not days:
            return []
    if wording.days_on is not None or wording.wait:
        # Both together count on from each other, as in "morgen in einer Woche".
        day = today + timedelta(days=wording.days_on or 0)
        days.append(_after(wording.wait, day) if wording.wait else day)
    if wording.weekday is None:
        return days
    if days:
        return [*days, days[0] + timedelta(days=(wording.weekday - days[0].weekday() + 3) % 7 - 3)]
    this_week = today + timedelta(days=wording.weekday - today.weekday())
    next_week = this_week + timedelta(weeks=1)
    if wording.next == "next" and this_week > today:
        return [this_week, next_week]
    return [next_week if wording.next or this_week < today else this_week]


def _dates(named: Date, today: date) -> list[date]:
    """The days that fit, from those that passed only lately on."""

    def fitting() -> Iterator[date]:
        for year in [named.year] if named.year else range(today.year - 1, today.year + 5):
            for month in [named.month] if named.month else range(1, 13):
                with suppress(ValueError):
                    yield date(year, month, named.day)

    earliest = today - LATELY if named.month else today
    return [day for day in fitting() if named.year or day >= earliest]


def _after(wait: Wait, today: date) -> date:
    day = add_months(today, min(wait.months, 24))
    return day + timedelta(seconds=min(wait.seconds, 2 * FURTHEST_SECONDS))


def _comes_again(wording: Wording, days: list[date], today: date) -> date | None:
    """The next day that fits as well, for a time that has passed on the first."""
    if len(set(days)) != 1 or wording.wait or wording.days_on is not None or wording.next:
        return None
    if wording.date:
        return (
            None
            if wording.weekday is not None
            else next(iter(_dates(wording.date, today)[1:]), None)
        )
    return days[0] + timedelta(days=1 if wording.weekday is None else 7)


def _moments(day: date, minutes: int, now: datetime) -> set[int]:
    """Two where the clocks change."""
    local = datetime.combine(day, time()) + timedelta(minutes=minutes)
    return {int(local.replace(tzinfo=now.tzinfo, fold=fold).timestamp()) for fold in (0, 1)}
