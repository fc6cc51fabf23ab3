"""A start time as a person types it."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from cogs.tables.tournament.clock_words import YEAR_FIRST, is_a_wait, spell, with_usual_zone
from data.texts import LANGUAGES

FURTHEST_SECONDS = 366 * 24 * 3600

_TIMESTAMP = re.compile(r"<t:(-?\d{1,13})(?::\w)?>", re.ASCII)
_EITHER_FIRST = re.compile(r"\b\d\d?[/-]\d")
_BARE_HOUR = re.compile(r"(?<![\d:./+-])(\d\d?)(?::00)?$")
_MARK = 123_457
"""Microseconds, which only a time counted from now inherits."""


class Doubt(StrEnum):
    """Told as `tourney-time-<doubt>`."""

    UNREADABLE = "unreadable"
    PAST = "past"
    FAR = "far"
    VAGUE = "vague"
    AMBIGUOUS = "ambiguous"


class Reading(NamedTuple):
    moments: tuple[int, ...]
    """The one that was meant or, with a doubt, those that may have been. All are possible."""
    doubt: Doubt | None = None


class _Parsed(NamedTuple):
    moments: frozenset[int] = frozenset()
    """Two where the clocks change."""
    has_time: bool = False
    counted: bool = False
    """From now, in hours or less."""


def read_time(text: str, zone: str, now: float) -> Reading:
    """Slow at first: call it off the event loop."""
    text = " ".join(text.lower().split())
    if stamp := _TIMESTAMP.fullmatch(text):
        return _judge({int(stamp[1])}, now)
    text, zones = _zones(with_usual_zone(text), ZoneInfo(zone), now)
    readings = [_read(text, datetime.fromtimestamp(now, each)) for each in zones]
    if len(set(readings)) == 1:
        return readings[0]
    moments = tuple(sorted({moment for reading in readings for moment in reading.moments}))
    return Reading(moments, Doubt.AMBIGUOUS if moments else readings[0].doubt)


def _zones(text: str, own: ZoneInfo, now: float) -> tuple[str, list[tzinfo]]:
    """The text without the zone that it names, and the clocks that may have been meant.

    People write `CET` in summer too, when they mean the clocks of the places that use it.
    """
    # Imported late: it is large, and most runs of the bot never need it.
    from dateparser.timezone_parser import (  # type: ignore[import-untyped]
        pop_tz_offset_from_string,
    )

    rest, named = pop_tz_offset_from_string(text)
    if named is None:
        return text, [own]
    name, offset, year = named.tzname(None), named.utcoffset(None), _at(now, UTC).year
    zones = [timezone(offset), *_places_using(name, offset, year)]
    if any(day.tzname() == name for day in _through(year, own)):
        zones.append(own)
    return rest.strip(" ()"), zones


@lru_cache(maxsize=16)
def _places_using(name: str, offset: timedelta, year: int) -> list[tzinfo]:
    """One zone for each way in which they change their clocks."""
    places: dict[object, tzinfo] = {}
    for zone in map(ZoneInfo, sorted(available_timezones())):
        days = _through(year, zone)
        if any((day.tzname(), day.utcoffset()) == (name, offset) for day in days):
            places.setdefault(tuple(day.utcoffset() for day in days), zone)
    return list(places.values())


def _through(year: int, zone: tzinfo) -> list[datetime]:
    return [datetime(year, month, 15, tzinfo=zone) for month in range(1, 13)]


def _read(typed: str, local: datetime) -> Reading:
    now, spelling = local.timestamp(), spell(typed)
    text = spelling.wordings[0]
    first = _parse(text, local)
    if not first.has_time:
        return _guess(text, first, local)
    moments = _readings(spelling.wordings, local)
    nearest = () if first.counted else _parse(text, local, prefer="current_period").moments
    today = {moment for moment in nearest if _at(moment, local.tzinfo).date() == local.date()}
    reading = _judge(moments | today, now)
    if today and max(today) < now and len(reading.moments) == 1:
        return reading._replace(doubt=Doubt.PAST)
    sure = spelling.sure and (is_a_wait(typed) or not first.counted)
    return reading if sure or reading.doubt else reading._replace(doubt=Doubt.VAGUE)


def _guess(text: str, parsed: _Parsed, local: datetime) -> Reading:
    """For a text with no time of day, unless its last number is one."""
    with_minutes = _BARE_HOUR.sub(r"\1:00", text)
    guessed = with_minutes != text and _parse(with_minutes, local).has_time
    guesses = _readings(spell(with_minutes).wordings, local) if guessed else parsed.moments
    if not guesses:
        return Reading((), Doubt.UNREADABLE)
    # Midnight is only the parser's word for a day with no time.
    timed = {one for one in guesses if guessed or f"{_at(one, local.tzinfo):%H%M}" != "0000"}
    return Reading(_judge(timed, local.timestamp()).moments, Doubt.VAGUE)


def _judge(moments: set[int], now: float) -> Reading:
    coming = sorted(moment for moment in moments if moment > now)
    possible = tuple(moment for moment in coming if moment <= now + FURTHEST_SECONDS)
    if not possible:
        return Reading((), Doubt.FAR if coming else Doubt.PAST)
    return Reading(possible, Doubt.AMBIGUOUS if len(moments) > 1 else None)


def _readings(wordings: tuple[str, ...], local: datetime) -> set[int]:
    """With the day or the month first, where either may be."""
    either = _EITHER_FIRST.search(wordings[0]) and not YEAR_FIRST.search(wordings[0])
    return {
        moment
        for wording in set(wordings)
        for order in (("DMY", "MDY") if either else ("DMY",))
        for moment in _parse(wording, local, order).moments
    }


def _parse(text: str, local: datetime, order: str = "DMY", prefer: str = "future") -> _Parsed:
    # The parser is given the wall clock as if it were UTC, since it mixes zones up near midnight.
    base = local.replace(tzinfo=None, microsecond=_MARK)
    try:
        when, has_time = _ask(text, base, order, prefer)
        if when is None or when.tzinfo:
            # A zone that `_zones` did not find would be applied to the wrong day.
            return _Parsed()
        if when.day == 1 == (base + timedelta(days=1)).day:
            # The parser moves a time that has passed to tomorrow, but keeps today's month.
            nearest, _ = _ask(text, base, order, "current_period")
            if nearest and nearest.date() == base.date():
                when = nearest + timedelta(days=1)
        counted = when.microsecond == _MARK and has_time
        if counted:
            moments = [local.timestamp() + (when - base).total_seconds()]
        else:
            moments = [when.replace(tzinfo=local.tzinfo, fold=n).timestamp() for n in (0, 1)]
        shown = frozenset(int(_at(one, local.tzinfo).timestamp()) for one in moments)
        return _Parsed(shown, has_time, counted)
    except (ValueError, OverflowError, OSError):
        return _Parsed()


def _ask(text: str, base: datetime, order: str, prefer: str) -> tuple[datetime | None, bool]:
    """What the library makes of it, and whether that has a time of day."""
    from dateparser.date import DateDataParser  # type: ignore[import-untyped]

    settings = {
        "RELATIVE_BASE": base,
        "TIMEZONE": "UTC",
        "DATE_ORDER": "YMD" if YEAR_FIRST.search(text) else order,
        "PREFER_DATES_FROM": prefer,
        "RETURN_TIME_AS_PERIOD": True,
    }
    languages = sorted({language.partition("-")[0] for language in LANGUAGES})
    found = DateDataParser(languages=languages, settings=settings).get_date_data(text)
    return found.date_obj, found.period == "time"


def _at(moment: float, zone: tzinfo | None) -> datetime:
    return datetime.fromtimestamp(moment, zone)
