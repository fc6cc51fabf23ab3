"""Time zones as people type them: "Europe/Berlin", "new york" or "UTC+3"."""

import re
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])0?(\d{1,2})(?::?00)?")
_FIXED = re.compile(r"Etc/GMT([+-])(\d+)")
# The names of fixed zones have the sign the other way round.
_OPPOSITE = {"+": "-", "-": "+"}


def find_zone(typed: str) -> str | None:
    """The zone's proper name. The first call reads the disk."""
    key = _key(typed)
    if offset := _OFFSET.fullmatch(key):
        sign, hours = offset.groups()
        key = f"etc/gmt{_OPPOSITE[sign]}{int(hours)}" if int(hours) else "utc"
    return _zones().get(key)


def guess_zone(typed: str) -> str | None:
    """What a name that is no zone may have been meant for."""
    names = [name for name in _zones() if not any(sign.isdigit() for sign in name)]
    return next((_zones()[name] for name in get_close_matches(_key(typed), names, 1, 0.8)), None)


def zone_name(zone: str) -> str:
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{_OPPOSITE[fixed[1]]}{fixed[2]}" if fixed else zone.replace("_", " ")


def _key(name: str) -> str:
    return re.sub(r"[\s_]", "", anyascii(name).lower())


@cache
def _zones() -> dict[str, str]:
    """By full name and by city. Where a city has an old name too, the shorter one is taken."""
    # Some systems list files of their own among the zones, such as localtime.
    known = {zone for zone in available_timezones() if zone[0].isupper()} - {"Factory"}
    zones = sorted(known, key=lambda zone: (len(zone), zone), reverse=True)
    cities = {_key(zone.rpartition("/")[2]): zone for zone in zones}
    return cities | {_key(zone): zone for zone in zones}
