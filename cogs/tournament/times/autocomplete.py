"""Shows how a start time is read while it is being typed."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime
from discord.app_commands import Choice

from cogs.tournament.times.start_time import Doubt, as_text, read_time
from cogs.ui.markup import plain
from data.text.texts import Texts
from data.text.time_zones import zone_name

QUOTED_LENGTH = 25
LONGEST_VALUE = 100


def readings(
    typed: str, zone: str, now: float, texts: Texts, *, editing: bool = False
) -> list[Choice[str]]:
    """A reading's label can be read as well, since an edited choice is sent as its label."""
    by_hand, typed = texts("tournament-by-hand"), typed.strip()[:LONGEST_VALUE]
    reading, locale = read_time(typed, zone, now), Locale.parse(texts.language, sep="-")
    choices = []
    if editing and reading.time_only:
        label = texts("time-keeps-day", typed=plain(typed, QUOTED_LENGTH))
        choices.append(Choice(name=label, value=typed))
    for moment in reading.moments:
        local = datetime.fromtimestamp(moment, ZoneInfo(zone))
        date = format_datetime(local, "EEE y-MM-dd HH:mm", locale=locale)
        label = texts("time-reading", date=date, zone=zone_name(zone))
        # Words such as "every" must reach the command, which then offers a series.
        value = typed if reading.repeat else as_text(moment, reading.zones.get(moment))
        choices.append(Choice(name=label, value=value))
    if by_hand.casefold().startswith(typed.casefold()):
        choices.append(Choice(name=by_hand, value=by_hand))
    if choices:
        return choices
    why = "time-not-possible" if reading.doubt in (Doubt.PAST, Doubt.FAR) else "time-not-yet"
    return [Choice(name=texts(why, typed=plain(typed, QUOTED_LENGTH)), value=typed)]
