"""Spells the clock time in a typed start as `20:30`, the one form the parser never mistakes."""

import re
from functools import cache
from typing import NamedTuple

from data.texts import LANGUAGES, texts_for

YEAR_FIRST = re.compile(r"\b\d{4}[-./]\d")

_HOUR = r"(?<![\d:.,/+-])(?P<hour>[01]?\d|2[0-3])"
_TWELVE_HOUR = re.compile(r"(?<![\d:+-])([1-9]|1[01])(:\d\d)(?![\d:]|\s*[ap]\.?m)")
_AMOUNTS = re.compile(r"(\d+([.,]\d+)? ?[^\W\d]+\.? ?)+")
_EARLIEST_HOUR = 7
"""By itself, `2h` is no time of day for a start, but `20h` may be."""


class Spelling(NamedTuple):
    wordings: tuple[str, ...]
    """What may have been meant, the most literal first."""
    sure: bool = True


def spell(text: str) -> Spelling:
    text, mornings = re.subn(_any("morning"), "", text)
    text, evenings = re.subn(_any("evening"), "", text)
    text = " ".join(text.split())
    (text, *others), sure = _with_colon(text, marked=bool(mornings or evenings))
    evening = _TWELVE_HOUR.sub(lambda found: f"{int(found[1]) + 12}{found[2]}", text)
    if mornings or evenings:
        # Twelve in the evening is midnight, and of which day is anyone's guess.
        return Spelling((evening if evenings else text,), sure and "12:" not in text)
    return Spelling((text, *others, *[evening] * (not YEAR_FIRST.search(text))), sure)


def is_a_wait(text: str) -> bool:
    """Whether it is worded as a length of time, such as `in two hours` or `1h 30m`."""
    return bool(re.search(_any("in"), text) or _AMOUNTS.fullmatch(text))


def with_usual_zone(text: str) -> str:
    for pair in _words("zones"):
        own, _, usual = pair.partition("=")
        text = re.sub(rf"\b{re.escape(own)}\b", usual, text)
    return text


def _with_colon(text: str, marked: bool) -> Spelling:
    """`marked` says that a part of the day was named, so that a number is an hour."""
    found = _clock_in(text)
    if found is None or (":" in text and found["joint"] != ":"):
        return Spelling((text,))
    before, after = text[: found.start()], text[found.end() :]
    hour, minutes = int(found["hour"]), int(found["minutes"] or 0)
    late = re.fullmatch(rf" ?([0-5]?\d)(?: ?{_any('minutes')}\.?)?", after)
    if late and (found["oclock"] or (found["hours"] and (marked or found["at"]))):
        minutes, after = int(late[1]), ""
    spelled = f"{before}{found['hour']}:{minutes:02}{after}"
    if found["joint"] == ":" and re.search(_any("in") + " $", before):
        # `in 1:30` is more likely a wait than a time of day.
        return Spelling((spelled,), sure=False)
    if found["oclock"] or found["joint"] == ":":
        return Spelling((spelled,))
    if not (found["hours"] or found["joint"]):
        the_only_one = found["at"] or not re.search(r"\d", before + after)
        return Spelling((spelled,), bool(the_only_one)) if marked else Spelling((text,))
    if marked or found["at"]:
        return Spelling((spelled,))
    if re.search(_any("in"), text):
        return Spelling((re.sub(r"(\d)h(\d\d)\b", r"\1h \2m", text),))
    if not found["hours"] and found["joint"] != "h":
        may_be_a_date = 1 <= minutes <= 12 or (found["joint"] == "-" and hour <= 12)
        return Spelling((spelled,), sure=not may_be_a_date)
    if not _AMOUNTS.fullmatch(text):
        return Spelling((spelled,))
    if after or hour < _EARLIEST_HOUR:
        return Spelling((text,))
    return Spelling((spelled, text))


def _clock_in(text: str) -> re.Match[str] | None:
    """The number that looks most like a time of day, or the last of those that do."""
    pattern = (
        rf"(?P<at>{_any('at')} )?{_HOUR}(?:(?P<joint>[:.h-])(?P<minutes>[0-5]\d))?(?![\d:.,/-])"
        rf"(?: ?(?P<oclock>{_any('oclock')})| ?(?P<hours>{_any('hours')}))?"
    )
    return max(
        reversed(list(re.finditer(pattern, text))),
        key=lambda one: (
            one["joint"] == ":",
            *(bool(one[part]) for part in ("oclock", "at", "hours", "joint")),
        ),
        default=None,
    )


@cache
def _words(kind: str) -> tuple[str, ...]:
    """Of every language, longest first."""
    lists = (texts_for(language)(f"tourney-time-words.{kind}") for language in LANGUAGES)
    words = {word.strip().lower() for each in lists for word in each.split(",")}
    return tuple(sorted(words, key=lambda word: (-len(word), word)))


def _any(kind: str) -> str:
    return rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, _words(kind)))})(?![^\W\d])"
