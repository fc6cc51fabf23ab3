"""What a seat can know of the other cards in Durak, and deals that fit it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.ai.durak.tells import read_tells
from engine.ai.mind import Place
from engine.cards import Card, Hand, cards_in, hand_of, pack
from engine.durak.rules import DurakView
from engine.game import Event

TRUST, DISTRUST = 0.9, 0.3
"""How often a sampled hand fits a player's tells: until they have proved false, and after."""

_GONE = frozenset({"beaten", "discarded"})


class DurakMemory(NamedTuple):
    known: tuple[Hand, ...]
    """The cards that each seat certainly holds."""
    unseen: Hand
    """The rest of the hands, and the face-down stock."""
    lacks: tuple[tuple[Hand, ...], ...]
    """For a seat's hidden cards, the longest held first, what each probably is not."""
    predictable: tuple[bool, ...]
    """Whether each seat has played, for all that can be seen, as Greedy does."""

    @property
    def unlikely(self) -> tuple[Hand, ...]:
        """Cards that each seat would probably have played since it last drew, had it held them."""
        return tuple(lacks[-1] if lacks else 0 for lacks in self.lacks)

    def deal(self, view: DurakView, dice: Random) -> tuple[tuple[Hand, ...], tuple[Card, ...]]:
        """Hands and a stock that fit all that was seen."""
        cards, hands = list(cards_in(self.unseen)), list(self.known)
        guesses = [
            ((self.unseen & ~lacked).bit_count(), seat, lacked)
            for seat, lacks in enumerate(self.lacks)
            if lacks and dice.random() < (TRUST if self.predictable[seat] else DISTRUST)
            for lacked in lacks
            if lacked & self.unseen
        ]
        # The card with the fewest likely values is chosen first.
        for _, seat, lacked in sorted(guesses):
            card = dice.choice([card for card in cards if not lacked >> card & 1] or cards)
            cards.remove(card)
            hands[seat] |= 1 << card
        dice.shuffle(cards)
        for seat, count in enumerate(view.counts):
            missing = count - hands[seat].bit_count()
            hands[seat] |= hand_of(cards[:missing])
            del cards[:missing]
        return tuple(hands), () if view.trump_card is None else (*cards, view.trump_card)


def recall(view: DurakView, events: Sequence[Event]) -> DurakMemory:
    """`view` must be a seat's own."""
    assert view.seat is not None
    tells = read_tells(view, events)
    known = [player.shown for player in tells]
    gone = hand_of(card for event in events if event.kind in _GONE for card in event.cards)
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
    lacks = tuple(
        tuple(player.lacks[: count - hand.bit_count()])
        for player, count, hand in zip(tells, view.counts, known, strict=True)
    )
    return DurakMemory(tuple(known), unseen, lacks, tuple(player.predictable for player in tells))


def places(view: DurakView, events: Sequence[Event]) -> Iterator[Place]:
    """It leaves out what only counting tells: cards that were drawn and never shown."""
    shown = hand_of(card for event in events for card in event.cards)
    for seat, known in enumerate(recall(view, events).known):
        yield Place("holds", known & shown, seat)
    yield Place("gone", hand_of(card for e in events if e.kind in _GONE for card in e.cards))
