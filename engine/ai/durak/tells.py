"""What a player's moves suggest about the cards that they have not shown.

The guess is that people lead and beat as cheaply as they can, add what is no trump, and take only
when they must. It holds for the cards that they had then, and not for those drawn since.
"""

from collections.abc import Sequence

from engine.ai.bout.position import ranks_of
from engine.bout.rules import FULL_HAND
from engine.bout.setup import BEATERS_OF
from engine.cards import SUIT_MASKS, Card, Hand, hand_of
from engine.durak.rules import FIRST_LIMIT, DurakView
from engine.game import Event


class Tells:
    """One player's hand, as the table has followed it."""

    def __init__(self) -> None:
        self.shown: Hand = 0
        """The cards that everyone knows them to hold."""
        self.lacks: list[Hand] = [0] * FULL_HAND
        """For each of their other cards, the longest held first, what it probably is not."""
        self.predictable = True
        """Nothing has contradicted the guess so far."""

    def draw(self) -> None:
        self.lacks += [0] * (FULL_HAND - self.shown.bit_count() - len(self.lacks))

    def reveal(self, card: Card) -> None:
        if self.shown >> card & 1:
            return
        self.shown |= 1 << card
        fitting = [index for index, lacked in enumerate(self.lacks) if not lacked >> card & 1]
        if self.lacks:
            self.predictable &= bool(fitting)
            del self.lacks[fitting[0] if fitting else -1]

    def play(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            self.reveal(card)
        self.shown &= ~hand_of(cards)

    def pass_over(self, cards: Hand) -> None:
        """They would have played one of these, had they held it."""
        self.predictable &= not cards & self.shown
        self.lacks = [lacked | cards for lacked in self.lacks]


def read_tells(view: DurakView, events: Sequence[Event]) -> list[Tells]:
    plain, beaters = ~SUIT_MASKS[view.trump], BEATERS_OF[view.trump]
    seats = [Tells() for _ in view.counts]
    attacks: tuple[Card, ...] = ()
    defences: tuple[Card, ...] = ()
    attacker, passed, full_hands = seats[0], False, False
    for kind, seat, cards, _ in events:
        if seat is None:
            full_hands |= kind == "trump"
            continue
        player = seats[seat]
        if kind == "attack":
            attacks, defences, attacker, passed = cards, (), player, False
            player.play(cards)
            player.pass_over(_cheaper(cards[0], plain))
        elif kind in ("add", "transfer"):
            attacks += cards
            attacker = player if kind == "transfer" else attacker
            player.play(cards)
        elif kind == "beat":
            defences, passed = defences + cards[:1], False
            player.play(cards[:1])
            player.pass_over(beaters[cards[1]] & _cheaper(cards[0], plain))
        elif kind == "take":
            player.pass_over(beaters[attacks[len(defences)]])
        elif kind == "pass":
            passed = True
            player.pass_over(ranks_of(attacks + defences) & plain)
        elif kind in ("beaten", "pick-up"):
            # An attacker who was not even asked, though there was room, had nothing to add.
            if full_hands and not passed and len(attacks) < FIRST_LIMIT:
                attacker.pass_over(ranks_of(cards))
            player.shown |= hand_of(cards) if kind == "pick-up" else 0
        elif kind == "draw":
            player.draw()
        elif kind == "draw-last":
            player.shown |= hand_of(cards)
            player.draw()
            full_hands = False
        elif kind in ("lowest-trump", "dealers-trump"):
            player.reveal(cards[0])
    return seats


def _cheaper(card: Card, plain: Hand) -> Hand:
    lower_ranks = (1 << (card & ~3)) - 1
    return lower_ranks & plain if plain >> card & 1 else lower_ranks | plain
