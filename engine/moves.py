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


def lister(moves_of: Callable[[Hand], tuple[Move, ...]]) -> Callable[[Hand], tuple[Move, ...]]:
    """Speed up `moves_of`, which must treat each rank by itself.

    Listing moves is much of a game's cost, so they are looked up for each byte of a hand, which
    is two ranks.
    """
    by_rank = [[moves_of(suits << 4 * rank) for suits in range(16)] for rank in range(13)]
    twos, fours, sixes, eights, tens, queens = (
        [lower + higher for higher in by_rank[rank + 1] for lower in by_rank[rank]]
        for rank in range(0, 12, 2)
    )
    aces = by_rank[12]

    def moves(hand: Hand) -> tuple[Move, ...]:
        a, b, c, d, e, f, g = hand.to_bytes(7, "little")
        return twos[a] + fours[b] + sixes[c] + eights[d] + tens[e] + queens[f] + aces[g]

    return moves


def card_by_card(verb: str) -> Callable[[Hand], tuple[Move, ...]]:
    """A function that lists `verb X` for each card X of a hand."""
    each = tuple(Move(verb, (card,)) for card in range(52))
    return lister(lambda hand: tuple(each[card] for card in cards_in(hand)))
