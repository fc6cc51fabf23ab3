from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.tables.tournament.start_time import Doubt, read_time
from data.texts import LANGUAGES, texts_for

BERLIN = "Europe/Berlin"
NEW_YORK = "America/New_York"
FRIDAY = "2026-12-25 14:00"


def moment(text, zone=BERLIN):
    when = datetime.fromisoformat(text)
    return int((when if when.tzinfo else when.replace(tzinfo=ZoneInfo(zone))).timestamp())


@pytest.mark.parametrize(
    ("typed", "doubt", "meant"),
    [
        ("in 2h", None, ["2026-12-25 16:00"]),
        ("  In 1h30m ", None, ["2026-12-25 15:30"]),
        ("20:00", None, ["2026-12-25 20:00"]),
        ("8pm", None, ["2026-12-25 20:00"]),
        ("8:30 PM", None, ["2026-12-25 20:30"]),
        ("20:00 UTC", None, ["2026-12-25 21:00"]),
        ("tomorrow 09:00", None, ["2026-12-26 09:00"]),
        ("monday 19:00", None, ["2026-12-28 19:00"]),
        ("2027-01-05 19:30", None, ["2027-01-05 19:30"]),
        ("2027-01-05 9:30", None, ["2027-01-05 09:30"]),
        ("5.1.2027 19:30", None, ["2027-01-05 19:30"]),
        ("1/15/2027 19:30", None, ["2027-01-15 19:30"]),
        ("5 Jan 19:30", None, ["2027-01-05 19:30"]),
        ("in 2 Stunden", None, ["2026-12-25 16:00"]),
        ("morgen um 20:00 Uhr", None, ["2026-12-26 20:00"]),
        ("через 2 часа", None, ["2026-12-25 16:00"]),
        ("завтра в 20:00", None, ["2026-12-26 20:00"]),
        ("20 Uhr", None, ["2026-12-25 20:00"]),
        ("20 Uhr 30", None, ["2026-12-25 20:30"]),
        ("morgen 20 Uhr", None, ["2026-12-26 20:00"]),
        ("morgen 20.30", None, ["2026-12-26 20:30"]),
        ("heute abend 8 Uhr", None, ["2026-12-25 20:00"]),
        ("в 20 часов", None, ["2026-12-25 20:00"]),
        ("в 20 ч 30 мин", None, ["2026-12-25 20:30"]),
        ("сегодня в 19 часов", None, ["2026-12-25 19:00"]),
        ("завтра в 20 часов", None, ["2026-12-26 20:00"]),
        ("завтра в 8 вечера", None, ["2026-12-26 20:00"]),
        ("завтра в 10 утра", None, ["2026-12-26 10:00"]),
        ("завтра в 19-30", None, ["2026-12-26 19:30"]),
        ("через 2 дня в 20 часов", None, ["2026-12-27 20:00"]),
        ("20:00 мск", None, ["2026-12-25 18:00"]),
        ("20:00 CET", None, ["2026-12-25 20:00"]),
        ("tomorrow 20h", None, ["2026-12-26 20:00"]),
        ("2h", None, ["2026-12-25 16:00"]),
        ("30m", None, ["2026-12-25 14:30"]),
        ("in 1h30", None, ["2026-12-25 15:30"]),
        ("in 20h", None, ["2026-12-26 10:00"]),
        ("20h", Doubt.AMBIGUOUS, ["2026-12-25 20:00", "2026-12-26 10:00"]),
        ("в двадцать часов", Doubt.VAGUE, ["2026-12-26 10:00"]),
        ("20.11", Doubt.VAGUE, ["2026-12-25 20:11"]),
        ("<t:1799000000:F>", None, ["2027-01-03 18:13:20+00:00"]),
        ("<t:1799000000>", None, ["2027-01-03 18:13:20+00:00"]),
        ("05/01/2027 19:30", Doubt.AMBIGUOUS, ["2027-01-05 19:30", "2027-05-01 19:30"]),
        ("tomorrow 8:30", Doubt.AMBIGUOUS, ["2026-12-26 08:30", "2026-12-26 20:30"]),
        ("8:30", Doubt.AMBIGUOUS, ["2026-12-25 20:30", "2026-12-26 08:30"]),
        ("friday 20:00", Doubt.AMBIGUOUS, ["2026-12-25 20:00", "2027-01-01 20:00"]),
        ("2027-10-31 02:30", Doubt.AMBIGUOUS, ["2027-10-31 02:30+02", "2027-10-31 02:30+01"]),
        ("2027-03-28 02:30", Doubt.AMBIGUOUS, ["2027-03-28 01:30", "2027-03-28 03:30"]),
        ("13:00", Doubt.PAST, ["2026-12-26 13:00"]),
        ("yesterday 20:00", Doubt.PAST, []),
        ("2026-01-05 19:30", Doubt.PAST, []),
        ("<t:5:R>", Doubt.PAST, []),
        ("2030-01-05 19:30", Doubt.FAR, []),
        ("<t:9999999999999>", Doubt.FAR, []),
        ("2027-01-05", Doubt.VAGUE, []),
        ("tomorrow", Doubt.VAGUE, ["2026-12-26 14:00"]),
        ("tomorrow at 8", Doubt.VAGUE, ["2026-12-26 08:00", "2026-12-26 20:00"]),
        ("20", Doubt.VAGUE, ["2026-12-25 20:00"]),
        ("whenever", Doubt.UNREADABLE, []),
        ("25:61", Doubt.UNREADABLE, []),
        ("in 99999999999 years", Doubt.UNREADABLE, []),
    ],
)
def test_reading(typed, doubt, meant):
    assert read_time(typed, BERLIN, moment(FRIDAY)) == (tuple(map(moment, meant)), doubt)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles", "Asia/Kolkata"])
@pytest.mark.parametrize("now", ["00:10", "23:40"])
def test_today_is_the_servers_today(zone, now):
    reading = read_time("23:50", zone, moment(f"2026-12-31 {now}", zone))
    assert reading == ((moment("2026-12-31 23:50", zone),), None)


@pytest.mark.parametrize(
    ("typed", "zone", "now", "doubt", "meant"),
    [
        ("20:00 CET", BERLIN, "07-01 12:00", Doubt.AMBIGUOUS, ["07-01 20:00", "07-01 21:00"]),
        ("8pm ET", NEW_YORK, "07-01 12:00", Doubt.AMBIGUOUS, ["07-01 20:00", "07-01 21:00"]),
        ("8pm ET", BERLIN, "07-01 12:00", Doubt.AMBIGUOUS, ["07-02 02:00", "07-02 03:00"]),
        ("20:00 MESZ", BERLIN, "07-01 12:00", None, ["07-01 20:00"]),
        ("8pm EST", BERLIN, "01-05 01:00", None, ["01-05 02:00"]),
        ("23:00 UTC", "Europe/Moscow", "01-05 01:00", None, ["01-05 02:00"]),
        ("01:00 UTC", NEW_YORK, "01-05 19:10", None, ["01-05 20:00"]),
        ("00:30", BERLIN, "01-31 23:00", Doubt.PAST, ["02-01 00:30"]),
    ],
)
def test_summer_time_and_the_turn_of_the_day(typed, zone, now, doubt, meant):
    now, *meant = (moment(f"2027-{each}", zone) for each in (now, *meant))
    assert read_time(typed, zone, now) == (tuple(meant), doubt)


def test_hours_from_now_are_real_hours_when_the_clocks_change():
    now = moment("2027-03-28 01:00")
    assert read_time("in 3h", BERLIN, now) == ((now + 3 * 3600,), None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_that_we_give_can_be_read(language):
    examples = texts_for(language)("tourney-time-unreadable", typed="").split("`")[1::2]
    assert len(examples) == 3
    for example in examples:
        assert read_time(example, BERLIN, moment(FRIDAY)).doubt is None, example
