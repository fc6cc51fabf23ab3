"""A start time as a person types it."""

import re
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

from data.texts import LANGUAGES

FURTHEST_SECONDS = 366 * 24 * 3600

_TIMESTAMP = re.compile(r"<t:(-?\d{1,13})(?::\w)?>", re.ASCII)
_YEAR_FIRST = re.compile(r"\b\d{4}[-./]\d")
_EITHER_FIRST = re.compile(r"\b\d\d?[/-]\d")
_BARE_HOUR = re.compile(r"(?<![\d:./+-])(\d\d?)(?::00)?(?:\s*uhr)?$")
_TWELVE_HOUR = re.compile(
    r"(?<![\d:+-])([1-9]|1[01])(:\d\d)(?![\d:]|\s*([ap]\.?m|uhr|утра|вечера))"
)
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


def read_time(text: str, zone: str, now: float) -> Reading:
    """Slow at first: call it off the event loop."""
    text = " ".join(text.lower().split())
    if stamp := _TIMESTAMP.fullmatch(text):
        return _judge({int(stamp[1])}, now)
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    first = _parse(text, local)
    if not first.has_time:
        with_minutes = _BARE_HOUR.sub(r"\1:00", text)
        guessed = with_minutes != text and _parse(with_minutes, local).has_time
        guesses = _readings(with_minutes, local) if guessed else first.moments
        if not guesses:
            return Reading((), Doubt.UNREADABLE)
        # Midnight is only the parser's word for a day with no time.
        timed = {one for one in guesses if guessed or f"{_at(one, local):%H%M}" != "0000"}
        return Reading(_judge(timed, now).moments, Doubt.VAGUE)

    moments = _readings(text, local)
    nearest = _parse(text, local, prefer="current_period").moments
    today = {moment for moment in nearest if _at(moment, local).date() == local.date()}
    reading = _judge(moments | today, now)
    passed_today = today and max(today) < now and len(reading.moments) == 1
    return reading._replace(doubt=Doubt.PAST) if passed_today else reading


def _judge(moments: set[int], now: float) -> Reading:
    coming = sorted(moment for moment in moments if moment > now)
    possible = tuple(moment for moment in coming if moment <= now + FURTHEST_SECONDS)
    if not possible:
        return Reading((), Doubt.FAR if coming else Doubt.PAST)
    return Reading(possible, Doubt.AMBIGUOUS if len(moments) > 1 else None)


def _readings(text: str, local: datetime) -> set[int]:
    """With the day or the month first, and in the morning or the evening, where either may be."""
    has_year = _YEAR_FIRST.search(text)
    orders = ("DMY", "MDY") if _EITHER_FIRST.search(text) and not has_year else ("DMY",)
    evening = text if has_year else _TWELVE_HOUR.sub(lambda m: f"{int(m[1]) + 12}{m[2]}", text)
    return {
        moment
        for wording in {text, evening}
        for order in orders
        for moment in _parse(wording, local, order).moments
    }


def _parse(text: str, local: datetime, order: str = "DMY", prefer: str = "future") -> _Parsed:
    # Imported late: it is large, and most runs of the bot never need it.
    from dateparser.date import DateDataParser  # type: ignore[import-untyped]

    # The parser is given the wall clock as if it were UTC, since it mixes zones up near midnight.
    base = local.replace(tzinfo=None, microsecond=_MARK)
    settings = {
        "RELATIVE_BASE": base,
        "TIMEZONE": "UTC",
        "DATE_ORDER": "YMD" if _YEAR_FIRST.search(text) else order,
        "PREFER_DATES_FROM": prefer,
        "RETURN_TIME_AS_PERIOD": True,
    }
    languages = sorted({language.partition("-")[0] for language in LANGUAGES})
    try:
        found = DateDataParser(languages=languages, settings=settings).get_date_data(text)
        when: datetime | None = found.date_obj
        if when is None:
            return _Parsed()
        has_time = found.period == "time"
        if when.microsecond == _MARK and has_time:
            moments = [local.timestamp() + (when.replace(tzinfo=None) - base).total_seconds()]
        elif when.tzinfo:
            moments = [when.astimezone(UTC).timestamp()]
        else:
            moments = [when.replace(tzinfo=local.tzinfo, fold=n).timestamp() for n in (0, 1)]
        return _Parsed(frozenset(int(_at(one, local).timestamp()) for one in moments), has_time)
    except (ValueError, OverflowError, OSError):
        return _Parsed()


def _at(moment: float, local: datetime) -> datetime:
    return datetime.fromtimestamp(moment, local.tzinfo)
