from datetime import datetime
from itertools import chain
from random import Random
from zoneinfo import ZoneInfo

import pytest

from cogs.tournament.times.start_time import Doubt, read_time
from data.text.texts import LANGUAGES, texts_for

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
        ("в двадцать часов", None, ["2026-12-25 20:00"]),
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
    assert read_time(typed, BERLIN, moment(FRIDAY))[:2] == (tuple(map(moment, meant)), doubt)


THURSDAY = "2026-01-01 14:00"
TAKEN = {
    "01-01 15:30": ["in 1h 30", "in 1:30", "in an hour and a half", "in 1,5 Stunden", "90m"],
    "01-01 16:30": ["через 2 часа 30", "in 2 hours and 30 minutes", "2h 30m"],
    "01-01 14:30": ["in half an hour", "через полчаса", "in einer halben Stunde", "30 min later"],
    "01-01 20:00": ["20:00 Berlin time", "tonight at 8", "20 Uhr Berliner Zeit", "20h00", "в 20"],
    "01-01 18:00": ["в 20:00 по Москве", "20:00 по московскому времени", "20:00+03:00"],
    "01-02 00:00": ["tonight at midnight", "midnight", "heute 24 Uhr", "в полночь", "12am"],
    "01-02 02:00": ["8pm eastern", "8pm Eastern Time", "20:00 America/New_York", "5pm PT"],
    "01-02 12:00": ["завтра в полдень", "tomorrow noon", "morgen Mittag", "tomorrow 12pm"],
    "01-02 16:00": ["in 1d2h", "через 1 день 2 часа"],
    "01-08 20:00": ["next week 8pm", "через неделю в 20:00", "in einer Woche um 20 Uhr"],
    "01-02 19:30": [
        "morgen Abend um halb 8",
        "tomorrow half past 7pm",
        "завтра полвосьмого вечера",
    ],
    "01-02 20:00": ["tmrw 8pm", "пт 20:00", "Fr. 20 Uhr", "friday, 8 p.m.", "8pm tomorrow!"],
    "01-03 19:00": ["sat 8pm UTC +2", "Samstag 19-21 Uhr", "sat 7-9pm", "Sa von 19 bis 21 Uhr"],
    "01-03 18:00": ["sat 20:00 (UTC+3)", "2026-01-03T17:00:00Z", "2026-01-03T12:00:00-05:00"],
    "01-03 16:00": ["в субботу в 20:00 мск+2"],
    "01-03 20:00": ["am Samstag um 20 Uhr", "diesen Samstag 20 Uhr", "в эту субботу в 20:00"],
    "01-05 20:00": ["next monday 8pm", "monday next week 8pm"],
    "01-09 20:00": ["1767985200", "1767985200000", "friday 9 jan 8pm", "Jan 9th, 2026 at 8pm"],
    "01-16 20:00": ["16.01 в 20:00", "16 января в 20:00", "am 16. um 20 Uhr", "1/16 8pm"],
}
QUESTIONED = {
    "1h30": ["01-01 15:30", "01-02 01:30", "01-02 13:30"],
    "saturday midnight": ["01-03 00:00", "01-04 00:00"],
    "tomorrow 8pm IST": ["01-02 15:30", "01-02 19:00", "01-02 20:00", "01-02 21:00"],
    "friday 10 jan 8pm": ["01-09 20:00", "01-10 20:00"],
    "next sat 8pm": ["01-03 20:00", "01-10 20:00"],
    "halb 8": ["01-01 19:30", "01-02 07:30"],
    "um 8 am Samstag": ["01-03 08:00", "01-03 20:00"],
    "в полдень": ["01-02 12:00"],
    "в субботу 19-21": ["01-03 19:00", "01-03 19:21"],
    "30 dec 20:00": ["12-30 20:00"],
    "tomorrow 8pm christmas": ["01-02 14:00"],
    "tomorrow 8pm or 9pm": [],
    "sat 8pm 17": [],
    "in 2h 20:00": [],
    "31 feb 20:00": [],
    "20:00 morning": [],
    "sat 8pm UTC+25": [],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, each in TAKEN.items() for t in each])
def test_what_people_type_is_taken(typed, meant):
    assert read_time(typed, BERLIN, moment(THURSDAY))[:2] == ((moment(f"2026-{meant}"),), None)


@pytest.mark.parametrize(("typed", "offered"), QUESTIONED.items())
def test_what_could_be_misread_is_questioned(typed, offered):
    reading = read_time(typed, BERLIN, moment(THURSDAY))
    assert reading.doubt
    assert reading.moments == tuple(moment(f"2026-{each}") for each in offered)


RANGES = {
    "sat 22:00 - 02:00": ["01-03 22:00"],
    "sat 21:00 - 00:00": ["01-03 21:00"],
    "Sa 22-2 Uhr": ["01-03 22:00"],
    "сб с 22 до 2": ["01-03 22:00"],
    "sat 09:00 - 12:00": ["01-03 09:00"],
    "sat 8-10pm": ["01-03 20:00"],
    "sat 22:00-02:00": ["01-03 22:00", "01-04 01:00"],
    "15.01-20:00": ["01-15 20:00"],
    "15.01 - 20 Uhr": ["01-15 20:00"],
    "20:00 - 10.01": ["01-10 20:00"],
    "19.10-21 Uhr": ["01-01 19:10", "10-19 21:00"],
    "sat 20:00 -05:00": ["01-04 02:00"],
    "2026-01-03T20:00-05:00": ["01-04 02:00"],
    "tomorrow at ten to 8pm": ["01-02 10:00", "01-02 19:50"],
    "20 to 9pm": ["01-01 20:00", "01-01 20:40"],
}
PARTS_OF_THE_DAY = {
    "завтра в 11 дня": ["01-02 11:00"],
    "morgen halb 12 mittags": ["01-02 11:30"],
    "morgen Mittag um 12": ["01-02 12:00"],
    "tomorrow afternoon 11am": ["01-02 11:00"],
    "friday evening 1am": ["01-02 01:00", "01-03 01:00"],
    "friday night 6am": ["01-02 06:00", "01-03 06:00"],
    "tomorrow evening 8am": ["01-02 08:00", "01-02 20:00"],
}
WAITS = {
    "after 19:30": ["01-01 19:30"],
    "tomorrow after 8pm": ["01-02 20:00"],
    "in 30 min from now": ["01-01 14:30"],
    "after 2h": ["01-01 16:00"],
    "in 20:00": ["01-01 20:00", "01-02 10:00"],
    "in 1.30h": ["01-01 15:18", "01-01 15:30"],
    "in 1.25 hours": ["01-01 15:15"],
    "in 1 week 2 days 8pm": ["01-10 20:00"],
    "heute in einer Woche 20 Uhr": ["01-08 20:00"],
    "morgen in einer Woche 20 Uhr": ["01-09 20:00"],
}
ZONES_WITH_THEIR_OFFSETS = {
    "8pm EST-5": ["01-02 02:00"],
    "20:00 CET+1": ["01-01 20:00"],
    "20:00 МСК (GMT+3)": ["01-01 18:00"],
    "20:00 MSK+3": ["01-01 15:00", "01-01 18:00"],
    "20:00 CET+2": [],
}
WORDS = {
    "we start at 8pm": ["01-01 20:00"],
    "so gegen 20 Uhr": ["01-01 20:00", "01-04 20:00"],
    "in twenty-five minutes": ["01-01 14:25"],
    "in fifty minutes": ["01-01 14:50"],
    "через сорок пять минут": ["01-01 14:45"],
    "um siebzehn Uhr": ["01-01 17:00"],
    "двадцать пятого января в 20:00": ["01-25 20:00"],
    "двадцать первое января 20:00": ["01-21 20:00"],
    "20:00 CEDT": ["01-01 19:00", "01-01 20:00"],
    "пятого в 20:00": ["01-05 20:00"],
    "завтра в половине восьмого вечера": ["01-02 19:30"],
    "в 20:00 по Казани": ["01-01 18:00"],
    "в 20:00 по киевскому времени": ["01-01 19:00"],
}
LAYOUTS = {
    typed: ["01-10 20:00"]
    for typed in [
        "Sat Jan 10 20:00:00 CET 2026",
        "2026 Jan 10 20:00",
        "10-Jan-26 20:00",
        "Jan-10-2026 20:00",
        "2026-01-10T19:00:00.123Z",
        "Sat 10 8pm",
        "Jan 10 | ~8pm?",
        "10 January: 8pm",
    ]
}


@pytest.mark.parametrize(
    ("typed", "meant"),
    (RANGES | PARTS_OF_THE_DAY | WAITS | ZONES_WITH_THEIR_OFFSETS | WORDS | LAYOUTS).items(),
)
def test_a_time_is_taken_only_if_it_has_one_meaning(typed, meant):
    reading = read_time(typed, BERLIN, moment(THURSDAY))
    assert reading.moments == tuple(moment(f"2026-{each}") for each in meant)
    assert (reading.doubt is None) == (len(meant) == 1)


@pytest.mark.parametrize(
    "typed", ["tomorrow 8pm 2027", "10 jan 2026 8pm 2027", "after tomorrow 8pm"]
)
def test_a_year_or_a_word_that_fits_nothing_is_not_dropped(typed):
    assert read_time(typed, BERLIN, moment(THURSDAY)).doubt


def test_noon_is_taken_while_it_is_still_to_come():
    reading = read_time("в полдень", BERLIN, moment("2026-01-01 09:00"))
    assert reading[:2] == ((moment("2026-01-01 12:00"),), None)


@pytest.mark.parametrize("stray", ["77", "not", "kein", "не"])
def test_nothing_that_is_not_understood_is_dropped(stray):
    for typed in (typed for each in TAKEN.values() for typed in each):
        words = typed.split()
        for place in range(len(words) + 1):
            spoilt = " ".join([*words[:place], stray, *words[place:]])
            assert read_time(spoilt, BERLIN, moment(THURSDAY)).doubt, spoilt


def test_no_jumble_of_phrases_is_an_error():
    dice = Random(1)
    words = [word for typed in (*QUESTIONED, *chain(*TAKEN.values())) for word in typed.split()]
    words += ["0000-01-01", "9999-12-31", "99999", "weeks", "months", "24:00", "0", "-", "٣"]
    for _ in range(1500):
        typed = " ".join(dice.sample(words, dice.randint(1, 4)))
        reading = read_time(typed, BERLIN, moment(THURSDAY))
        assert reading.doubt or len(reading.moments) == 1, typed


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles", "Asia/Kolkata"])
@pytest.mark.parametrize("now", ["00:10", "23:40"])
def test_today_is_the_servers_today(zone, now):
    reading = read_time("23:50", zone, moment(f"2026-12-31 {now}", zone))
    assert reading[:2] == ((moment("2026-12-31 23:50", zone),), None)


@pytest.mark.parametrize(
    ("typed", "zone", "now", "doubt", "meant"),
    [
        ("20:00 CET", BERLIN, "07-01 12:00", Doubt.AMBIGUOUS, ["07-01 20:00", "07-01 21:00"]),
        ("8pm EST", NEW_YORK, "07-01 12:00", Doubt.AMBIGUOUS, ["07-01 20:00", "07-01 21:00"]),
        ("8pm EST", BERLIN, "07-01 12:00", Doubt.AMBIGUOUS, ["07-02 02:00", "07-02 03:00"]),
        ("8pm ET", BERLIN, "07-01 12:00", None, ["07-02 02:00"]),
        ("20:00 MESZ", BERLIN, "07-01 12:00", None, ["07-01 20:00"]),
        ("8pm EST", BERLIN, "01-05 01:00", None, ["01-05 02:00"]),
        ("23:00 UTC", "Europe/Moscow", "01-05 01:00", None, ["01-05 02:00"]),
        ("01:00 UTC", NEW_YORK, "01-05 19:10", None, ["01-05 20:00"]),
        ("00:30", BERLIN, "01-31 23:00", Doubt.PAST, ["02-01 00:30"]),
    ],
)
def test_summer_time_and_the_turn_of_the_day(typed, zone, now, doubt, meant):
    now, *meant = (moment(f"2027-{each}", zone) for each in (now, *meant))
    assert read_time(typed, zone, now)[:2] == (tuple(meant), doubt)


def test_hours_from_now_are_real_hours_when_the_clocks_change():
    now = moment("2027-03-28 01:00")
    assert read_time("in 3h", BERLIN, now)[:2] == ((now + 3 * 3600,), None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_that_we_give_can_be_read(language):
    examples = texts_for(language)("tournament-time-unreadable", typed="").split("`")[1::2]
    assert len(examples) == 3
    for example in examples:
        assert read_time(example, BERLIN, moment(FRIDAY)).doubt is None, example
