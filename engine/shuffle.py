"""The shuffle that anyone can check: cards sorted by a hash of the seed."""

from collections.abc import Iterable
from hashlib import sha256

from engine.cards import CODES, Card

_CODES = tuple(code.encode() for code in CODES)


def shuffle(cards: Iterable[Card], seed: str, number: int) -> tuple[Card, ...]:
    """Shuffle `number` of a game (0 is the deal), top card first."""
    prefix = f"{seed}:{number}:".encode()
    return tuple(sorted(cards, key=lambda card: sha256(prefix + _CODES[card]).digest()))


def seed_hash(seed: str) -> str:
    """What a table shows before the first move, to prove that the cards are fixed."""
    return sha256(seed.encode()).hexdigest()
