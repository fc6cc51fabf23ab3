from datetime import UTC, datetime

import pytest

from cogs.tournament.times.autocomplete import readings
from cogs.tournament.times.start_time import read_time
from data.text.texts import LANGUAGES, texts_for

THURSDAY = datetime(2026, 1, 1, 13, tzinfo=UTC).timestamp()


def labels(typed):
    return [choice.name for choice in readings(typed, "Europe/Berlin", THURSDAY, texts_for("en"))]


def test_each_reading_is_shown_while_it_is_typed():
    assert labels("") == ["by hand"]
    assert labels("sat") == ["“sat”: not a time that I can read yet"]
    assert labels("yesterday 8pm") == ["“yesterday 8pm”: not within the next year"]
    assert labels("sat 8") == [
        "Sat 2026-01-03 08:00 (Europe/Berlin)",
        "Sat 2026-01-03 20:00 (Europe/Berlin)",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zone", ["UTC", "America/New_York", "Etc/GMT-3", "Etc/GMT+5"])
def test_a_choice_means_the_same_by_its_label_as_by_its_value(language, zone):
    for month in range(1, 13):
        typed = f"2026-{month:02}-1{month % 9} {7 + month}:30"
        (choice,) = readings(typed, zone, THURSDAY, texts_for(language))
        meant = read_time(typed, zone, THURSDAY)[:2]
        assert read_time(choice.value, zone, THURSDAY)[:2] == meant
        assert read_time(choice.name, zone, THURSDAY)[:2] == meant, choice.name
