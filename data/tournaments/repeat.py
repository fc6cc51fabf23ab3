"""The dates of something that comes round again at the same local time."""

from datetime import datetime, timedelta
from enum import StrEnum
from itertools import count
from zoneinfo import ZoneInfo

from data.dates import add_months


class Repeat(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"

    def next_after(self, moment: float, first: float, zone: str) -> float:
        """The earliest date later than `moment`, of those that begin with `first`.

        Each is counted from the first, so neither a short month nor a skipped hour moves the rest.
        """
        if first > moment:
            return first
        local = datetime.fromtimestamp(first, ZoneInfo(zone))
        dates = (self._later(local, times).timestamp() for times in count(1))
        return next(date for date in dates if date > moment)

    def _later(self, local: datetime, times: int) -> datetime:
        if self is not Repeat.MONTHLY:
            return local + timedelta(days=_DAYS[self] * times)
        return add_months(local, times)


_DAYS = {Repeat.DAILY: 1, Repeat.WEEKLY: 7, Repeat.FORTNIGHTLY: 14}
