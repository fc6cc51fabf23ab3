"""What stays fixed through a game of bouts, and which card beats which."""

from typing import NamedTuple

from engine.cards import Card, hand_of, suit_of
from engine.game import Options, OptionValue
from engine.pairs import in_pairs


class BoutSetup(NamedTuple):
    dealer: int
    trump: int
    deck: int
    variant: str
    throwers: str
    leftovers: str = "aside"
    """Only Sunny has any."""
    pairs: bool = False
    options: tuple[tuple[str, OptionValue], ...] = ()
    """All that the game has, for its views. Only one that the rules read needs a field above."""

    @classmethod
    def of(cls, dealer: int, trump: int, options: Options) -> "BoutSetup":
        """`options` must hold all that the game has."""
        return cls(
            dealer,
            trump,
            deck=int(options["deck"]),
            variant=str(options["variant"]),
            throwers=str(options["throwers"]),
            leftovers=str(options.get("leftovers", "aside")),
            pairs=in_pairs(options),
            options=tuple(options.items()),
        )


def beats(card: Card, other: Card, trump: int) -> bool:
    """A card beats a lower one of its own suit, and a trump beats any non-trump."""
    return card > other if suit_of(card) == suit_of(other) else suit_of(card) == trump


_PACK = range(52)

BEATEN_BY = tuple(
    tuple(hand_of(other for other in _PACK if beats(card, other, trump)) for card in _PACK)
    for trump in range(4)
)
"""`BEATEN_BY[trump][card]` is the cards that `card` beats."""

BEATERS_OF = tuple(
    tuple(hand_of(other for other in _PACK if beats(other, card, trump)) for card in _PACK)
    for trump in range(4)
)
"""`BEATERS_OF[trump][card]` is the cards that beat `card`."""
