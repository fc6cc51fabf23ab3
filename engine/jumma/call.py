"""The call: what can go wrong with a throw, and which shouts are loud."""

import re
import unicodedata
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from engine.cards import Card, Hand, cards_in
from engine.moves import Move

FOULS = ("face-down", "stray", "quiet")

# The M, A and Y of either alphabet look the same, and a keyboard may be switched halfway.
_SHOUT = re.compile("JU+[MМ]{2,}[AАYУ]|ДЖ+[УY]+[MМ]{2,}[AАИ]")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>|:[a-z0-9_+-]+:")


class Fumble(NamedTuple):
    """The cards that would spoil a throw unless the player puts them right."""

    face_down: tuple[Card, ...]
    stuck: tuple[Card, ...]

    def after_fixing(self, fixed: Collection[Card]) -> "Fumble":
        return Fumble(*(tuple(card for card in cards if card not in fixed) for cards in self))


def fumble(hand: Hand, chance: str) -> Fumble:
    """Up to two cards turned over and up to one stuck, the same whenever `chance` is."""
    lot = Random(chance)
    first, second, third = lot.sample(cards_in(hand), 3)
    return Fumble((first, second)[: lot.randint(0, 2)], (third,)[: lot.randint(0, 1)])


def is_loud(shout: str) -> bool:
    """Whether it holds JUMMA, JUMMY, ДЖУММА or ДЖУММИ in capitals, however drawn out or spaced."""
    forms = unicodedata.normalize("NFKD", shout), _CUSTOM_EMOJI.sub("", shout)
    return any(_SHOUT.search("".join(filter(str.isalnum, form))) for form in forms)


def throw(left: Fumble, shout: str) -> Move:
    """The move of a player who throws with `left` unfixed."""
    committed = (bool(left.face_down), bool(left.stuck), not is_loud(shout))
    fouls = tuple(foul for foul, made in zip(FOULS, committed, strict=True) if made)
    return Move("throw", fouls=fouls)
