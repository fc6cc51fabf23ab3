"""What a seat can know of the other cards in Durak, and deals that fit it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.ai.bout.position import ranks_of
from engine.ai.mind import Place
from engine.bout.setup import BEATERS_OF
from engine.cards import SUIT_MASKS, Card, Hand, cards_in, hand_of, pack
from engine.durak.rules import DurakView
from engine.game import Event

TRUST = 0.85
"""How often a sampled hand has none of the cards that are unlikely to be in it."""

_SHOWN = frozenset({"pick-up", "lowest-trump", "dealers-trump", "draw-last"})
_PLAYED = frozenset({"attack", "transfer", "add", "beat"})
_GONE = frozenset({"beaten", "discarded"})


class DurakMemory(NamedTuple):
    known: tuple[Hand, ...]
    """The cards that each seat certainly holds."""
    unseen: Hand
    """The rest of the hands, and the face-down stock."""
    unlikely: tuple[Hand, ...]
    """Cards that each seat would probably have played since it last drew, had it held them."""

    def deal(self, view: DurakView, dice: Random) -> tuple[tuple[Hand, ...], tuple[Card, ...]]:
        """Hands and a stock that fit all that was seen."""
        cards = list(cards_in(self.unseen))
        dice.shuffle(cards)
        hands = list(self.known)
        # Those with the fewest likely cards choose first.
        for seat in sorted(
            range(len(hands)), key=lambda seat: (self.unseen & ~self.unlikely[seat]).bit_count()
        ):
            missing = view.counts[seat] - hands[seat].bit_count()
            unlikely = self.unlikely[seat] if dice.random() < TRUST else 0
            if missing and unlikely:
                cards.sort(key=lambda card: unlikely >> card & 1)
            hands[seat] |= hand_of(cards[:missing])
            del cards[:missing]
            if missing and unlikely:
                dice.shuffle(cards)
        return tuple(hands), () if view.trump_card is None else (*cards, view.trump_card)


def recall(view: DurakView, events: Sequence[Event]) -> DurakMemory:
    """`view` must be a seat's own."""
    assert view.seat is not None
    known, gone = [0] * len(view.counts), 0
    for kind, seat, cards, _ in events:
        if kind in _GONE:
            gone |= hand_of(cards)
        elif seat is not None and kind in _SHOWN:
            known[seat] |= hand_of(cards)
        elif seat is not None and kind in _PLAYED:
            known[seat] &= ~hand_of(cards)
    if gone.bit_count() != view.discarded or not any(e.kind == "first-lead" for e in events):
        raise ValueError("these are not all the events that led to this view")
    known[view.seat] = view.hand
    face_up = hand_of(view.attacks + view.defences)
    if view.trump_card is not None:
        face_up |= 1 << view.trump_card
    unseen = hand_of(pack(int(view.options["deck"]))) & ~gone & ~face_up & ~sum(known)

    unsure = [seat for seat, count in enumerate(view.counts) if known[seat].bit_count() < count]
    if len(unsure) == 1 and view.stock <= 1:
        known[unsure[0]] |= unseen
        unseen = 0
    return DurakMemory(tuple(known), unseen, _unlikely(view, events))


def places(view: DurakView, events: Sequence[Event]) -> Iterator[Place]:
    """It leaves out what only counting tells: cards that were drawn and never shown."""
    shown = hand_of(card for event in events for card in event.cards)
    for seat, known in enumerate(recall(view, events).known):
        yield Place("holds", known & shown, seat)
    yield Place("gone", hand_of(card for e in events if e.kind in _GONE for card in e.cards))


def _unlikely(view: DurakView, events: Sequence[Event]) -> tuple[Hand, ...]:
    """Guess that people lead and beat as cheaply as they can, and add what is no trump."""
    plain, beaters = ~SUIT_MASKS[view.trump], BEATERS_OF[view.trump]
    unlikely = [0] * len(view.counts)
    attacks: tuple[Card, ...] = ()
    defences: tuple[Card, ...] = ()
    for kind, seat, cards, _ in events:
        if seat is None:
            continue
        if kind in ("draw", "draw-last"):
            unlikely[seat] = 0
        elif kind == "attack":
            attacks, defences = cards, ()
            unlikely[seat] |= _cheaper(cards[0], plain)
        elif kind in ("add", "transfer"):
            attacks += cards
        elif kind == "beat":
            defences += cards[:1]
            unlikely[seat] |= beaters[cards[1]] & _cheaper(cards[0], plain)
        elif kind == "take":
            unlikely[seat] |= beaters[attacks[len(defences)]]
        elif kind == "pass":
            unlikely[seat] |= ranks_of(attacks + defences) & plain
    return tuple(unlikely)


def _cheaper(card: Card, plain: Hand) -> Hand:
    lower_ranks = (1 << (card & ~3)) - 1
    return lower_ranks & plain if plain >> card & 1 else lower_ranks | plain
