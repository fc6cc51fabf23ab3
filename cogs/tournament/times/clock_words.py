"""One language's words for times, as patterns."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from babel import Locale

from data.text.texts import texts_for

WORD_ENDS = r"(?![^\W\d])"


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("ё’–—−", "е'---"))
    return " ".join(re.sub(r"[()\[\]`\"«»„“”!?~|]|,(?!\d)|(?<!\d),", " ", text).split())


class Words:
    def __init__(self, language: str) -> None:
        self._texts = texts_for(language)
        locale = Locale.parse(language, sep="-")
        self.weekdays = _numbered(locale.days)
        self.months = _numbered(locale.months)
        self.fractions = {name: int(minutes) for name, minutes in self._pairs("fractions").items()}
        """Such as "half past", with the minutes that it adds to the hour after it."""
        self._same = self._pairs("same")
        tens, ones = self._standing_for(r"[2-9]0"), self._standing_for(r"[1-9](-\w+)?")
        self._compound = re.compile(rf"(?<!\w)({tens})[ -]({ones})")
        self._other_wording = re.compile(rf"(?<!\w){any_of(self._same)}")

    def listed(self, kind: str) -> list[str]:
        words = (tidy(word) for word in self._texts(f"time-words.{kind}").split(","))
        return [word for word in words if word != "-"]

    def __getitem__(self, kinds: str) -> str:
        """A pattern for any word of these kinds."""
        return any_of(word for kind in kinds.split() for word in self.listed(kind))

    def plain(self, text: str) -> str:
        """With numbers as digits, and other wordings as the usual ones."""
        same = self._same
        text = self._compound.sub(lambda found: same[found[1]][0] + same[found[2]], text)
        return self._other_wording.sub(lambda found: same[found[0]], text)

    def _standing_for(self, pattern: str) -> str:
        return any_of(word for word, same in self._same.items() if re.fullmatch(pattern, same))

    def _pairs(self, kind: str) -> dict[str, str]:
        return dict(pair.split("=") for pair in self.listed(kind))


def any_of(words: Iterable[str]) -> str:
    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'}){WORD_ENDS}"


def _numbered(names: Mapping[str, Mapping[str, Mapping[int, str]]]) -> dict[str, int]:
    return {
        tidy(name).rstrip("."): number
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in names[context][width].items()
    }
