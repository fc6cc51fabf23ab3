"""When a server's seasons end."""

from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from zoneinfo import ZoneInfo

from data.dates import add_months


class SeasonLength(StrEnum):
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"


_MONTHS = {SeasonLength.MONTHLY: 1, SeasonLength.QUARTERLY: 3}


@dataclass(frozen=True)
class Calendar:
    season_length: SeasonLength = SeasonLength.MONTHLY
    time_zone: str = "UTC"

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone)).date()

    def start_of(self, day: date) -> float:
        return datetime.combine(day, time(), ZoneInfo(self.time_zone)).timestamp()

    def next_turn(self, moment: float) -> date | None:
        """The first day of the next month or quarter. None if seasons are ended by hand."""
        months = _MONTHS.get(self.season_length)
        if months is None:
            return None
        today = self.day_of(moment)
        return add_months(today.replace(day=1), months - (today.month - 1) % months)
