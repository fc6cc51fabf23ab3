"""Cards as people type them: `10h`, `10 h`, `7c7h`, `queen of spades`, `Pik Dame`, `дама пик`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from data.text.texts import LANGUAGES, Texts, texts_for
from engine.cards import RANKS, SUIT_SYMBOLS, SUITS, Card

LONGEST = 120
"""Characters beyond which no move is looked for."""
MOST_CARDS = 4

# Cyrillic letters, and the Latin ones that look the same.
_CYRILLIC, _LATIN = "авкстн", "abkcth"
_TWINS = dict(zip(_CYRILLIC + _LATIN, _LATIN + _CYRILLIC, strict=True))


class CardsMeant(NamedTuple):
    words: tuple[str, ...]
    """Those that are no part of a card."""
    cards: tuple[Card, ...]


class _Name(NamedTuple):
    pattern: re.Pattern[str]
    value: int


def readings(typed: str, texts: Texts) -> list[CardsMeant]:
    """The ways to read a line that leave the fewest words over. Mostly there is one."""
    words = [word for word in _plain(typed).split() if word not in _fillers()]
    line = " ".join(words)
    if len(line) > LONGEST:
        return [CardsMeant(tuple(words), ())]

    @cache
    def read(at: int, room: int, mid_word: bool) -> frozenset[CardsMeant]:
        if at >= len(line):
            return frozenset({CardsMeant((), ())})
        found = set()
        for card, end in _cards_at(line, at, texts) if room else ():
            glued = line[end : end + 1].strip() != ""
            for rest in read(end + (not glued), room - 1, glued):
                found.add(CardsMeant(rest.words, tuple(sorted((card, *rest.cards)))))
        if not mid_word:
            word = line[at:].partition(" ")[0]
            rests = read(at + len(word) + 1, room, False)
            found |= {CardsMeant((word, *rest.words), rest.cards) for rest in rests}
        fewest = min((len(each.words) for each in found), default=0)
        return frozenset(each for each in found if len(each.words) == fewest)

    return sorted(read(0, MOST_CARDS, False))


def _cards_at(line: str, at: int, texts: Texts) -> Iterator[tuple[Card, int]]:
    """Each card that can begin here, and where it ends."""
    ranks, suits = _names(texts)
    for rank, middle in _matches(ranks, line, at):
        for suit, end in _matches(suits, line, middle):
            yield 4 * rank + suit, end
    for suit, middle in _matches(suits, line, at):
        for rank, end in _matches(ranks, line, middle):
            # Of two single letters, the rank comes first.
            if not re.fullmatch(r"[^\W\d] ?[^\W\d]", line[at:end]):
                yield 4 * rank + suit, end


def _matches(names: list[_Name], line: str, at: int) -> Iterator[tuple[int, int]]:
    return ((value, found.end()) for pattern, value in names if (found := pattern.match(line, at)))


@cache
def _names(texts: Texts) -> tuple[list[_Name], list[_Name]]:
    """Words are taken in every language, but letters only in this one and as in records."""
    every = [texts_for(language) for language in LANGUAGES]
    ranks, suits = [], []
    for rank, code in enumerate(RANKS):
        own = texts.ranks[rank]
        keys = f"rank-{code}.spoken", f"typed-ranks.r{code}"
        words = [word for each in every for key in keys for word in each(key).split()]
        ranks += [_name(name, rank) for name in (*words, *_look_alikes(code, own))]
    for suit, code in enumerate(SUITS):
        keys = f"suit-{code}", f"typed-suits.{code}"
        words = [word for each in every for key in keys for word in each(key).split()]
        signs = code, texts.suit(suit)[0], SUIT_SYMBOLS[suit], "♧♢♡♤"[suit]
        suits += [_name(name, suit) for name in (*words, *signs)]
    return ranks, suits


def _look_alikes(code: str, own: str) -> set[str]:
    """A rank's letters, and the twin of the one shown: in Russian, `T` is ten or ace."""
    return {code, own, _TWINS.get(own.lower(), own), *("А" if code == "A" else "")}


def _name(name: str, value: int) -> _Name:
    """A name that ends in `*` is a stem, which takes any short ending."""
    ending = r"[^\W\d]{0,5}\b" if name.endswith("*") else ""
    return _Name(re.compile(f" ?{re.escape(_plain(name.removesuffix('*')))}{ending}"), value)


@cache
def _fillers() -> frozenset[str]:
    return frozenset(" ".join(texts_for(each)("typed-fillers") for each in LANGUAGES).split())


def _plain(text: str) -> str:
    """In lower case, and without accents, variation selectors and punctuation."""
    letters = unicodedata.normalize("NFKD", text.lower())
    bare = "".join(sign for sign in letters if unicodedata.category(sign) not in ("Mn", "Cf"))
    return re.sub(r"[-,.!:;+&/\"'«»„“”]", " ", bare)
