"""The dates of something that comes round again at the same local time."""

from calendar import monthrange
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import count
from zoneinfo import ZoneInfo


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
        year, month = divmod(12 * local.year + local.month - 1 + times, 12)
        return local.replace(year, month + 1, min(local.day, monthrange(year, month + 1)[1]))


_DAYS = {Repeat.DAILY: 1, Repeat.WEEKLY: 7, Repeat.FORTNIGHTLY: 14}
