"""Time zones as people type them: "Europe/Berlin", "München", "PST" or "UTC+5:30"."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from data.text.texts import LANGUAGES

_OFFSET = re.compile(r"(?P<base>[^\W\d]*)(?P<sign>[+-])(?P<h>\d\d??)(?:[:.]?(?P<m>[0-5]\d))?")
_RESTATED = re.compile(r"([^\W\d]{3,4}?) ?\(?((?:utc|gmt)? ?[+−-][\d: ]+)\)?", re.IGNORECASE)
_COUNTED_FROM = ("UTC", "Europe/Moscow")
"""Russia counts its zones from Moscow. After any other name, an offset is from UTC."""
_FIXED = re.compile(r"Etc/GMT([+-])(\d+)")
# The names of fixed zones have the sign the other way round.
_OPPOSITE = {"+": "-", "-": "+"}
_SHORTEST_GUESSED = 5
"""Shorter words are abbreviations, where one letter makes another zone."""


class Named(NamedTuple):
    zone: str
    offset: timedelta | None = None
    """What an abbreviation such as EST says, though its zone leaves it in summer."""
    listed: bool = False
    """Whether it is from `zone_names.txt`, whose names cannot be taken for everyday words."""


def find_zone(typed: str) -> str | None:
    """The zone's proper name, unless there are several. The first call reads the disk."""
    if (offset := read_offset(typed)) is not None:
        return zone_at(offset)
    found = zones_called(typed) or zones_called(anyascii(typed)) or zones_restated(typed)
    return found[0].zone if len(found) == 1 else None


def guess_zone(typed: str) -> str | None:
    """The zone that was probably meant by a name that `find_zone` does not accept."""
    names = [name for name in _names() if len(name) >= _SHORTEST_GUESSED]
    names = [name for name in names if name.replace("/", "").isalpha()]
    words = [word for word in re.split(r"\W+", typed) if _key(word) in names]
    for name in (typed, *get_close_matches(_key(typed), names, 1, 0.8), *words):
        if found := zones_called(name):
            return found[0].zone
    return None


def zones_called(typed: str) -> tuple[Named, ...]:
    return _names().get(_key(typed), ())


def own_abbreviation(typed: str, zone: str, year: int) -> tuple[Named, ...]:
    """The zone itself, if it goes by this abbreviation: CST is not Chicago's in Shanghai."""
    days = (datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7))
    offsets = {day.utcoffset() for day in days if day.tzname() == typed.upper()}
    return tuple(Named(zone, offset) for offset in offsets)


def zones_restated(typed: str) -> tuple[Named, ...]:
    """Of an abbreviation that is followed by its own offset: `EST-5` or `CET (UTC+1)`."""
    found = _RESTATED.fullmatch(typed.strip())
    if found is None or (offset := read_offset(found[2])) is None:
        return ()
    return tuple(named for named in zones_called(found[1]) if named.offset == offset)


def read_offset(typed: str) -> timedelta | None:
    """Of `+3`, `UTC-5:30` or `MSK+2`."""
    found = _OFFSET.fullmatch(re.sub(r"\s", "", typed.lower()).replace("−", "-").replace("–", "-"))
    if found is None:
        return None
    called = zones_called(found["base"] or "utc")
    bases = [named.offset for named in called if named.zone in _COUNTED_FROM]
    if len(bases) != 1 or bases[0] is None:
        return None
    size = timedelta(hours=int(found["h"]), minutes=int(found["m"] or 0))
    offset = bases[0] + (size if found["sign"] == "+" else -size)
    return offset if timedelta(hours=-12) <= offset <= timedelta(hours=14) else None


def zone_name(zone: str) -> str:
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{_OPPOSITE[fixed[1]]}{fixed[2]}" if fixed else zone.replace("_", " ")


def zone_at(offset: timedelta) -> str | None:
    """Only whole hours have zones of their own. For the rest, a place that keeps that time."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        return f"Etc/GMT{-hours:+}" if hours else "UTC"

    def fits(zone: str) -> int:
        days = (datetime(2026, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        return sum(day.utcoffset() == offset for day in days)

    best = max([*(named.zone for _, named in _listed()), *_known()], key=fits)
    return best if fits(best) else None


def _key(name: str) -> str:
    """Without case, accents, spaces or dashes. Cyrillic stays, or Friday's `пт` would be `PT`."""
    letters = (
        one if "а" <= one <= "я" else anyascii(one) for one in name.lower().replace("ё", "е")
    )
    return re.sub(r"[\s_.,'’]|-(?!\d)", "", "".join(letters).lower())


@cache
def _known() -> list[str]:
    """Where a city has an old name too, the shorter one comes first."""
    # Some systems list files of their own among the zones, such as localtime.
    known = {zone for zone in available_timezones() if zone[0].isupper()} - {"Factory"}
    return sorted(known, key=lambda zone: (len(zone), zone))


def _listed() -> Iterator[tuple[str, Named]]:
    for line in Path(__file__).with_name("zone_names.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            zone, _, names = line.partition(": ")
            for name, _, hours in (one.partition("=") for one in names.split(", ")):
                yield name, Named(zone, timedelta(hours=float(hours)) if hours else None, True)


def _local_names(locale: Locale) -> Iterator[tuple[str, str]]:
    """Of cities, of zones such as Eastern Time, and of countries that have only one."""
    for zone, names in locale.time_zones.items():
        if "city" in names:
            yield names["city"], str(get_global("zone_aliases").get(zone, zone))
    for zone in dict.fromkeys(named.zone for _, named in _listed()):
        names = locale.meta_zones.get(get_global("meta_zones").get(zone), {})
        yield from ((name, zone) for name in names.get("long", {}).values())
    for country, zones in get_global("territory_zones").items():
        if len(zones) == 1 and country in locale.territories:
            yield locale.territories[country], zones[0]


@cache
def _names() -> dict[str, tuple[Named, ...]]:
    """Our own list goes first, then the tz database's names, then Babel's."""
    names: dict[str, tuple[Named, ...]] = {}
    for name, named in _listed():
        for key in _spellings(name):
            names[key] = tuple(dict.fromkeys([*names.get(key, ()), named]))
    known = set(_known())
    for name, zone in (
        *((zone, zone) for zone in _known()),
        *((zone.rpartition("/")[2], zone) for zone in _known() if not _FIXED.fullmatch(zone)),
        *(pair for one in LANGUAGES for pair in _local_names(Locale.parse(one, sep="-"))),
    ):
        if zone in known:
            for key in _spellings(name):
                names.setdefault(key, (Named(zone),))
    return names


def _spellings(name: str) -> set[str]:
    return {_key(name), _key(name.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue"))}
