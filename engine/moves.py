"""Moves and their notation, shared by all games."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.cards import CODES, Card, Hand, cards_in, parse_card
from engine.errors import MalformedMove, excerpt


class Move(NamedTuple):
    verb: str
    cards: tuple[Card, ...] = ()
    fouls: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *(CODES[card] for card in self.cards), *self.fouls))


class Verb(NamedTuple):
    """What may follow a verb."""

    fewest_cards: int = 0
    most_cards: int = 0
    fouls: tuple[str, ...] = ()


ONE_CARD = Verb(1, 1)


def parse_move(text: str, verbs: Mapping[str, Verb]) -> Move:
    """Read a move, whatever its letter case, spacing and order of cards or fouls."""
    name, *words = text.lower().split() or [""]
    verb = verbs.get(name)
    if verb is not None and verb.fouls:
        fouls = tuple(foul for foul in verb.fouls if foul in words)
        if len(fouls) == len(words):
            return Move(name, fouls=fouls)
    elif verb is not None and verb.fewest_cards <= len(words) <= verb.most_cards:
        return Move(name, tuple(sorted(parse_card(word) for word in words)))
    raise MalformedMove("malformed-move", move=excerpt(text))


class _Lookup(dict[Hand, tuple[Move, ...]]):
    def __init__(self, moves_of: Callable[[Hand], tuple[Move, ...]]) -> None:
        self._moves_of = moves_of

    def __missing__(self, part: Hand) -> tuple[Move, ...]:
        moves = self[part] = self._moves_of(part)
        return moves


def lister(moves_of: Callable[[Hand], tuple[Move, ...]]) -> Callable[[Hand], tuple[Move, ...]]:
    """Speed up `moves_of`, which must treat each rank by itself.

    Listing moves is most of a game's cost, so they are remembered for three ranks at a time.
    """
    known = _Lookup(moves_of)

    def moves(hand: Hand) -> tuple[Move, ...]:
        return (
            known[hand & 0xFFF]
            + known[hand & 0xFFF << 12]
            + known[hand & 0xFFF << 24]
            + known[hand & 0xFF << 36]
            + known[hand & 0xFF << 44]
        )

    return moves


def card_by_card(verb: str) -> Callable[[Hand], tuple[Move, ...]]:
    """A function that lists `verb X` for each card X of a hand."""
    each = tuple(Move(verb, (card,)) for card in range(52))
    return lister(lambda hand: tuple(each[card] for card in cards_in(hand)))
