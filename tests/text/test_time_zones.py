from zoneinfo import available_timezones

import pytest

from data.text.time_zones import find_zone, guess_zone, zones_called

NAMES = {
    "America/New_York": ["EST", "edt", "ET", "Eastern Time", "Нью-Йорк", "NYC", "EST-5"],
    "America/Indiana/Indianapolis": ["Indiana"],
    "America/Denver": ["MST"],
    "America/Los_Angeles": ["PST", "San Francisco", "Pacific Standard Time"],
    "Europe/Moscow": ["MSK", "мск", "Москва", "Moskau", "Saint Petersburg", "St. Petersburg"],
    "Europe/Berlin": ["CEST", "MEZ", "München", "Muenchen", "Munich", "Мюнхен", "Deutschland"],
    "Europe/Athens": ["EET+2", "EEST (UTC+3)"],
    "Etc/GMT-6": ["МСК+3"],
    "Europe/Vienna": ["Wien", "Вена", "Österreich"],
    "Asia/Kolkata": ["Mumbai", "UTC+5:30", "+0530", "GMT +5.30", "Indien", "Калькутта"],
    "Asia/Kathmandu": ["UTC+5:45"],
    "Asia/Shanghai": ["Beijing", "Peking", "Пекин"],
    "Asia/Omsk": ["Омск", "Omsk"],
    "Etc/GMT-5": ["МСК+2", "UTC +5", "Etc/GMT-5"],
    "UTC": ["GMT", "UTC-0"],
}


@pytest.mark.parametrize(("typed", "zone"), [(t, z) for z, each in NAMES.items() for t in each])
def test_a_zone_is_found_by_what_people_call_it(typed, zone):
    assert find_zone(typed) == zone


@pytest.mark.parametrize(
    "typed", ["Europe/Berln", "Europa/Berlin", "Berlin time", "Berlin, Germany", "europe\\berlin"]
)
def test_a_name_that_is_nearly_right_gets_a_suggestion(typed):
    assert (find_zone(typed), guess_zone(typed)) == (None, "Europe/Berlin")


def test_a_name_of_several_zones_is_asked_about():
    assert (find_zone("IST"), guess_zone("IST")) == (None, "Asia/Kolkata")


@pytest.mark.parametrize("typed", ["MSQ", "CESX", "UTC+5:17", "ET+1", "CET+2"])
def test_an_unknown_abbreviation_or_offset_is_not_guessed_at(typed):
    assert (find_zone(typed), guess_zone(typed)) == (None, None)


def test_every_zone_is_found_by_its_full_name():
    for zone in available_timezones():
        if "/" in zone and zone[0].isupper():
            assert [named.zone for named in zones_called(zone)] == [zone]
