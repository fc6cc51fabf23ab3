"""The call: what can go wrong with a throw, and which shouts are loud."""

import re
import unicodedata
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from engine.cards import Card, Hand, cards_in
from engine.moves import Move

FOULS = ("face-down", "stray", "quiet")

_SHOUT = re.compile("J+U+MM+(A+|Y+)|Д+Ж+У+ММ+(А+|И+)")
_KEYCAP = re.compile("[0-9]\ufe0f?\u20e3|ℹ")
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
    """JUMMA, JUMMY, ДЖУММА or ДЖУММИ in capitals, however drawn out or decorated."""
    bare = _CUSTOM_EMOJI.sub("", _KEYCAP.sub("", shout))
    kept = "".join(sign for sign in bare if sign.isspace() or unicodedata.category(sign)[0] in "LN")
    return _SHOUT.fullmatch(kept.strip()) is not None


def throw(left: Fumble, shout: str) -> Move:
    """The move of a player who throws with `left` unfixed."""
    committed = (bool(left.face_down), bool(left.stuck), not is_loud(shout))
    fouls = tuple(foul for foul, made in zip(FOULS, committed, strict=True) if made)
    return Move("throw", fouls=fouls)
