from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from data.tournaments.repeat import Repeat

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("repeat", "dates"),
    [
        ("weekly", ["03-20 20:00", "03-27 20:00", "04-03 20:00"]),
        ("fortnightly", ["10-16 20:00", "10-30 20:00", "11-13 20:00"]),
        ("monthly", ["01-31 19:30", "02-28 19:30", "03-31 19:30", "04-30 19:30"]),
        ("daily", ["03-28 02:30", "03-29 03:30", "03-30 02:30"]),
        ("daily", ["10-24 02:30", "10-25 02:30", "10-26 02:30"]),
    ],
)
def test_dates_keep_their_local_time_across_clock_changes_and_short_months(repeat, dates):
    first = moment = datetime.fromisoformat(f"2026-{dates[0]}").replace(tzinfo=BERLIN).timestamp()
    for date in dates[1:]:
        moment = Repeat(repeat).next_after(moment, first, BERLIN.key)
        assert f"{datetime.fromtimestamp(moment, BERLIN):%m-%d %H:%M}" == date


def test_a_month_turns_into_the_next_year_and_a_first_date_still_to_come_is_next():
    first = datetime(2026, 12, 5, 20, tzinfo=BERLIN).timestamp()
    assert Repeat.MONTHLY.next_after(first - 1, first, BERLIN.key) == first
    later = Repeat.MONTHLY.next_after(first, first, BERLIN.key)
    assert later == datetime(2027, 1, 5, 20, tzinfo=BERLIN).timestamp()
