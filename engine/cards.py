"""Cards as numbers and hands as bit masks.

A card is `rank * 4 + suit`, so numeric order is card order. A hand has bit `card` set for each
card in it, which is fast and iterates alike in every process.
"""

from collections.abc import Iterable
from typing import TypeAlias

from engine.errors import MalformedMove, excerpt

Card: TypeAlias = int
Hand: TypeAlias = int

RANKS = "23456789TJQKA"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)
"""Each card as records write it."""

RANK_MASKS = tuple(0b1111 << 4 * rank for rank in range(13))
SUIT_MASKS = tuple(sum(1 << 4 * rank + suit for rank in range(13)) for suit in range(4))

_CARD_OF_CODE = {code: card for card, code in enumerate(CODES)}
_PLAIN_SUITS = str.maketrans(SUIT_SYMBOLS, SUITS, "\ufe0f")


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def pack(size: int) -> tuple[Card, ...]:
    """The highest `size` cards: 52 is the full pack, 36 runs from six to ace."""
    return tuple(range(52 - size, 52))


def hand_of(cards: Iterable[Card]) -> Hand:
    hand = 0
    for card in cards:
        hand |= 1 << card
    return hand


def cards_in(hand: Hand) -> tuple[Card, ...]:
    """The cards of a hand, in card order."""
    cards = []
    while hand:
        lowest = hand & -hand
        cards.append(lowest.bit_length() - 1)
        hand ^= lowest
    return tuple(cards)


def parse_card(text: str) -> Card:
    """Read `TH`, `10h` or `10♥`."""
    card = _CARD_OF_CODE.get(_plain(text).replace("10", "T"))
    if card is None:
        raise MalformedMove("unknown-card", text=excerpt(text))
    return card


def parse_suit(text: str) -> int:
    """Read `H`, `h` or `♥`."""
    letter = _plain(text)
    if len(letter) != 1 or letter not in SUITS:
        raise MalformedMove("unknown-suit", text=excerpt(text))
    return SUITS.index(letter)


def _plain(text: str) -> str:
    return text.translate(_PLAIN_SUITS).strip().upper()
