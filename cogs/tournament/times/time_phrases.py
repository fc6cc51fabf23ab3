"""Takes a typed time apart into phrases. A wording counts only if nothing of it is left over."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from cogs.tournament.times.clock_words import WORD_ENDS, Words, any_of
from data.text.time_zones import Named, read_offset, zones_called, zones_restated
from data.tournaments.repeat import Repeat

_UNITS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86_400, "weeks": 604_800}
_DAYS_ON = {"yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
_DATE_AT_AN_END = re.compile(r"\.(?:0[1-46-9]|1[12])")
"""Nothing runs from 15.01 until 20:00, though something may from 15.05."""
_INITIALS = re.compile(r"\w\. ?\w\.?")
"""They are no zone: after a German time, `c.t.` means a quarter past, and not Central Time."""
_MOST_WORDS_IN_A_ZONE = 4
_LONGEST_ABBREVIATION = 4
_EARLIEST_HOUR = 7
"""By itself, `2h` is no time of day for a start, but `20h` may be."""


class TimeOfDay(NamedTuple):
    hour: int
    minute: int
    either_half: bool = False
    """`8:30` may be the evening's, but `08:30` is not."""
    sure: bool = True
    """Whether it could be nothing but a time of day."""


MIDNIGHT = TimeOfDay(0, 0, either_half=True)
"""It may begin a day or end it."""


class Date(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None
    year_first: bool = False
    """Whoever writes that also uses the 24-hour clock."""


class Wait(NamedTuple):
    seconds: float
    months: int = 0
    in_days: bool = False
    """It names no hours, and so no time of day."""


@dataclass(frozen=True)
class Wording:
    """All that a text says. It may repeat a thing, but not contradict it."""

    time: TimeOfDay | None = None
    part: str | None = None
    """Of the day: morning, afternoon, evening or night."""
    days_on: int | None = None
    weekday: int | None = None
    next: str | None = None
    date: Date | None = None
    year: int | None = None
    """One that stands apart from its date."""
    wait: Wait | None = None
    zones: tuple[Named, ...] | None = None
    bare_place: bool | None = None
    """Its zone is a word that only may be a place's name, such as Christmas."""
    zone_word: str | None = None
    """The name of its zone, as it was typed."""
    repeat: Repeat | None = None


_Says = dict[str, Any]
_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], Iterator[_Says]]]


def wordings(text: str, language: str) -> set[Wording]:
    """Every way of reading all of a tidied text in one language."""
    grammar = _grammar(language)
    text = grammar.words.plain(text)

    @cache
    def read_on(place: int, so_far: Wording) -> frozenset[Wording]:
        place += len(text[place:]) - len(text[place:].lstrip(" "))
        if place == len(text):
            return frozenset([so_far])
        return frozenset(
            wording
            for end, says in grammar.phrases(text, place)
            if all(getattr(so_far, name) in (None, said) for name, said in says.items())
            for wording in read_on(end, replace(so_far, **says))
        )

    found = set(read_on(0, Wording()))
    if any(one.wait and not one.wait.in_days and not one.time for one in found):
        # In "in 1d 2h" the hours belong to the wait.
        found = {one for one in found if not (one.time and one.time.hour < _EARLIEST_HOUR)}
    return grammar.bare_wait(text, found)


class _Grammar:
    def __init__(self, words: Words) -> None:
        self.words = w = words
        month = rf"(?P<month>{any_of(w.months)})\.?"
        day = rf"(?P<day>\d\d?)(?:{w['ordinal']})?"
        year = rf"(?:[ -]?(?P<year>20\d\d|(?<!\d)(?:2[5-9]|3\d))(?: ?{w['year']}\.?)?)?"
        hour, minute = r"(?P<hour>\d\d?)", r"(?P<minute>[0-5]\d)"
        at = rf"(?:(?P<at>{w['at after']}) ?)?"
        half = rf"(?: ?(?P<am>{w['am']}|(?<=\d)am{WORD_ENDS})| ?(?P<pm>{w['pm']}))"
        mark = rf"(?: ?(?P<mark>{w['oclock clock-hours']}))"
        self._amount = rf"(\d{{1,5}}(?:[.,]\d\d?)?) ?({w[' '.join([*_UNITS, 'months'])]})\.?"
        whole_amounts = rf"(?:{self._amount} ?(?:{w['filler']} )?)+"
        self._amounts = rf"{whole_amounts}(?:[0-5]?\d(?![\d:.]))?"
        weekday = rf"(?P<weekday>{any_of(w.weekdays)})\.?"
        rules: dict[str, Callable[[re.Match[str]], Iterator[_Says]]] = {
            rf"{w['at filler']}|[.-](?= |$)|(?<=[^\W\d])[:/]|(?<=[\d.])-(?=\d)": _saying(),
            **{w[kind]: _saying(days_on=days) for kind, days in _DAYS_ON.items()},
            **{w[kind]: _saying(next=kind) for kind in ("next", "next-week")},
            **{
                w[kind]: _saying(part=kind) for kind in ("morning", "afternoon", "evening", "night")
            },
            w["every"]: _saying(repeat=Repeat.WEEKLY),
            w["daily"]: _saying(repeat=Repeat.DAILY),
            rf"(?:12(?::00)? )?{w['noon']}": _saying(time=TimeOfDay(12, 0)),
            rf"(?:12(?::00)? )?{w['midnight']}": _saying(time=MIDNIGHT),
            weekday: self._weekday,
            rf"{weekday} (?P<day>\d\d?)(?= \d| {w['at']})": self._weekday_and_day,
            rf"{day} ?(?:{w['filler']} |-)?{month}": self._date,
            rf"{day} ?(?:{w['filler']} |-)?{month}{year}": self._date,
            rf"{month} ?(?:{w['filler']} |-)?{day}": self._date,
            rf"{month} ?(?:{w['filler']} |-)?{day}{year}": self._date,
            r"20\d\d(?= |$)": _year,
            rf"(?P<day>\d\d?) ?{w['ordinal']}(?!\d)": self._date,
            r"(?P<year>\d{4})([-./])(?P<month>\d\d?)\2(?P<day>\d\d?)(?:t(?=\d))?": self._date,
            rf"(?P<day>\d\d?)(?P<joint>[-./])(?P<month>\d\d?)"
            rf"(?:(?P=joint)(?P<year>\d{{4}}|\d\d)(?: ?{w['year']})?)?\.?": self._date,
            rf"{at}{hour}(?P<joint>[:.h-]){minute}(?::[0-5]\d(?:\.\d+)?)?{half}?{mark}?": _time,
            rf"{at}{hour}{half}?{mark}?": _time,
            rf"{at}(?P<hour>[012]\d){minute}{mark}": _time,
            rf"{at}{hour}{mark} ?(?P<minute>[0-5]?\d)(?: ?{w['minutes']}\.?)?{half}?": _time,
            rf"{at}{hour} {minute}{half}": _time,
            rf"(?P<at>{w['at']}) {hour} {minute}": _time,
            rf"(?P<fraction>{any_of(w.fractions)}) {hour}(?:{w['ordinal']})?"
            rf"{half}?{mark}?": self._fraction,
            rf"{at}{hour}(?:[:.]{minute})?{half}?{mark}?(?P<link> ?(?:-|{w['until']}) ?)"
            rf"(?P<last>\d\d?)(?P<last_minute>[:.][0-5]\d)?"
            rf"(?: ?(?P<last_am>{w['am']})| ?(?P<last_pm>{w['pm']}))?"
            rf"(?P<last_mark> ?{w['oclock clock-hours']})?": _range,
            rf"{w['in']} (?P<amounts>{self._amount})": self._wait,
            rf"{w['in']} (?P<amounts>{whole_amounts})": self._wait,
            rf"{w['in']} (?P<amounts>{self._amounts})": self._wait,
            rf"(?:{w['in']} )?(?P<amounts>{self._amounts}) ?{w['later']}": self._wait,
            rf"(?!{w['after']}){w['in']} {hour}:{minute}": _wait_as_clock,
            r"(?:[^\W\d]{1,4} ?)?[+-] ?\d\d?(?::?[0-5]\d)?": _offset,
            r"[^\W\d]{3,4} ?(?:utc|gmt)? ?[+-] ?\d\d?(?::?[0-5]\d)?": _zone_with_offset,
        }
        # No phrase ends in the middle of a number.
        self._rules: list[_Rule] = [
            (re.compile(rf"(?:{pattern})(?:(?<!\d)|(?![\d:]|[.,/]\d))"), read)
            for pattern, read in rules.items()
        ]

    def phrases(self, text: str, place: int) -> Iterator[tuple[int, _Says]]:
        """Each phrase that may begin here: where it ends, and what it says."""
        for pattern, read in self._rules:
            if found := pattern.match(text, place):
                yield from ((found.end(), says) for says in read(found))
        yield from self._zones(text, place)

    def bare_wait(self, text: str, others: set[Wording]) -> set[Wording]:
        """`2h 30m` is a wait and `20h30` a time of day, but `20h` and `1h30` may be either."""
        found = re.fullmatch(f"(?P<amounts>{self._amounts})", text)
        if found is None:
            return others
        waits = {Wording(**says) for says in self._wait(found)}
        hours, *more = (int(number) for number in re.findall(r"\d+", text))
        if more and text[-1].isdigit():
            return others if others and hours > 12 else others | waits
        return waits if more or hours < _EARLIEST_HOUR else others | waits

    def _weekday(self, found: re.Match[str]) -> Iterator[_Says]:
        yield {"weekday": self.words.weekdays[found["weekday"]]}

    def _weekday_and_day(self, found: re.Match[str]) -> Iterator[_Says]:
        for says in self._date(found):
            yield says | {"weekday": self.words.weekdays[found["weekday"]]}

    def _date(self, found: re.Match[str]) -> Iterator[_Says]:
        given = found.groupdict()
        day, name = int(given["day"]), given.get("month")
        month = None if name is None else self.words.months.get(name) or int(name)
        year = None if given.get("year") is None else int(given["year"])
        year = 2000 + year if year is not None and year < 100 else year
        orders = [(day, month)]
        if month is not None and given.get("joint") and (given["joint"] != "." or month > 12):
            orders.append((month, day))
        for day, month in orders:
            if 1 <= day <= 31 and (month is None or 1 <= month <= 12):
                yield {"date": Date(day, month, year, found[0][:4].isdigit())}

    def _fraction(self, found: re.Match[str]) -> Iterator[_Says]:
        for says in _time(found):
            named = says["time"]
            minutes = 60 * named.hour + self.words.fractions[found["fraction"]]
            hour, minute = divmod(minutes % (24 * 60), 60)
            either = not (found["am"] or found["pm"]) and 1 <= named.hour <= 12
            yield {"time": TimeOfDay(hour, minute, either)}

    def _wait(self, found: re.Match[str]) -> Iterator[_Says]:
        kinds = {word: kind for kind in (*_UNITS, "months") for word in self.words.listed(kind)}
        given = [
            (kinds[unit], float(number.replace(",", ".")))
            for number, unit in re.findall(self._amount, found["amounts"])
        ]
        if minutes := re.search(r"\d+$", found["amounts"]):
            if given[-1][0] != "hours":
                return
            given.append(("minutes", int(minutes[0])))
        amounts = dict(given)
        months = amounts.pop("months", 0.0)
        if len(dict(given)) == len(given) and months.is_integer():
            seconds = sum(_UNITS[kind] * number for kind, number in amounts.items())
            in_days = amounts.keys() <= {"days", "weeks"} and seconds % _UNITS["days"] == 0
            yield {"wait": Wait(seconds, int(months), in_days)}
        clock = re.match(r"(\d+)[.,](?!25)([0-5]\d)", found["amounts"])
        if clock and [kind for kind, _ in given] == ["hours"]:
            # "1.30h" is more often an hour and a half than 78 minutes.
            yield {"wait": Wait(3600 * int(clock[1]) + 60 * int(clock[2]))}

    def _zones(self, text: str, place: int) -> Iterator[tuple[int, _Says]]:
        before = re.compile(rf"{self.words['zone-before']} ").match(text, place)
        start = before.end() if before else place
        ends = [word.end() for word in re.compile(r"[^\s\d+]+").finditer(text, start)]
        for end in ends[:_MOST_WORDS_IN_A_ZONE]:
            name = text[start:end]
            if _INITIALS.fullmatch(name):
                continue
            after = re.compile(rf" {self.words['zone-after']}").match(text, end)
            names = [name]
            if (before or after) and name.isalpha() and len(name) > _LONGEST_ABBREVIATION:
                # As a place is declined in "Berliner Zeit", "по Москве" and "киевскому времени".
                names += [name[:-1], name[:-2], name[:-1] + "а", name[:-1] + "ь"]
                names.append(name.removesuffix("скому"))
            if zones := next(filter(None, map(zones_called, names)), None):
                bare = not (before or after or "/" in name or zones[0].listed or " " in name)
                says = {"zones": zones, "bare_place": bare, "zone_word": name}
                yield after.end() if after else end, says


@cache
def _grammar(language: str) -> _Grammar:
    return _Grammar(Words(language))


def _saying(**says: Any) -> Callable[[re.Match[str]], Iterator[_Says]]:
    return lambda _: iter([says])


def _time(found: re.Match[str]) -> Iterator[_Says]:
    given = found.groupdict()
    hour, minute = int(given["hour"]), int(given.get("minute") or 0)
    if given.get("am") or given.get("pm"):
        # "8-10pm" is from when until when.
        if not (given.get("joint") == "-" and 1 <= minute <= 12):
            yield from _in_half(hour, minute, afternoon=bool(given["pm"]))
    elif (hour, minute) <= (24, 0):
        if given.get("joint") == "-" and given["mark"] and hour < minute <= 24:
            # "19-21 Uhr" is from when until when.
            return
        marked = given.get("mark") or given.get("joint") in (":", "h")
        if given.get("minute") is None:
            sure = marked or (given.get("at") and hour > 12)
        else:
            may_be_a_date = 1 <= minute <= 12 or (given.get("joint") == "-" and hour <= 12)
            sure = marked or given.get("at") or not may_be_a_date
        either = 1 <= hour <= 11 and given["hour"][0] != "0"
        yield {"time": TimeOfDay(hour, minute, either, bool(sure))}


def _in_half(hour: int, minute: int, *, afternoon: bool) -> Iterator[_Says]:
    if (hour, minute, afternoon) == (12, 0, False):
        yield {"time": MIDNIGHT}
    elif 1 <= hour <= 12 or (afternoon and 12 < hour < 24):
        yield {"time": TimeOfDay(hour % 12 + 12 * afternoon, minute)}


def _range(found: re.Match[str]) -> Iterator[_Says]:
    """From when until when, of which only the beginning matters."""
    hour, minute, last = int(found["hour"]), int(found["minute"] or 0), int(found["last"])
    if _DATE_AT_AN_END.search(found[0]):
        return
    if found["am"] or found["pm"]:
        yield from _time(found)
    elif found["last_am"] or found["last_pm"]:
        past_twelve = hour % 12 > last % 12
        yield from _in_half(hour, minute, afternoon=bool(found["last_pm"]) != past_twelve)
    elif hour < last <= 24:
        either = hour >= 1 and last <= 12 and found["hour"][0] != "0"
        yield {"time": TimeOfDay(hour, minute, either)}
    elif last < 12 < hour < 24 and _may_run_overnight(found):
        yield {"time": TimeOfDay(hour, minute)}


def _may_run_overnight(found: re.Match[str]) -> bool:
    """`22:00-02:00` may, but `22-02` is a date, and `22:00 -02:00` and `T22:00-02:00` offsets."""
    if found["link"] == " -" or re.search(r"\dt$", found.string[: found.start()]):
        return False
    return bool(found["last_minute"] or found["mark"] or found["last_mark"] or found["link"] != "-")


def _year(found: re.Match[str]) -> Iterator[_Says]:
    yield {"year": int(found[0])}


def _wait_as_clock(found: re.Match[str]) -> Iterator[_Says]:
    yield {"wait": Wait(3600 * int(found["hour"]) + 60 * int(found["minute"]))}
    if int(found["hour"]) > 12:
        yield from _time(found)


def _zone_with_offset(found: re.Match[str]) -> Iterator[_Says]:
    if zones := zones_restated(found[0]):
        yield {"zones": zones}


def _offset(found: re.Match[str]) -> Iterator[_Says]:
    # In 19-21, 19:00-21 and 22:00 - 02:00 the dash is no minus.
    if found[0].startswith("- "):
        return
    glued = found[0][0] == "-" and not re.search(r":\d\d:\d\d$| $", found.string[: found.start()])
    offset = read_offset(found[0])
    if offset is not None and not (glued and len(found[0]) < len("-0500")):
        yield {"zones": (Named("", offset),)}
