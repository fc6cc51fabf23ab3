"""What the seat to move knows of a bout, and the facts about a move that follow from it."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from engine.ai.bout.habits import cost, greedy
from engine.ai.bout.position import after
from engine.bout.rules import BoutState, next_holder, play
from engine.bout.setup import BEATERS_OF
from engine.cards import RANK_MASKS, SUIT_MASKS, Card, Hand, cards_in, hand_of, rank_of
from engine.durak.rules import Durak
from engine.moves import Move

Hands = tuple[Hand, ...]


class Course(NamedTuple):
    """How a bout ends if everyone goes on by rule of thumb."""

    played: Hand
    """By the seat to move, beginning with the move in question."""
    taker: int | None
    hands: Hands
    """After the drawing."""


class Knowledge(NamedTuple):
    """A fact that takes `hands` is certain with `known`, and cannot be ruled out with `possible`.

    A fact about one kind of move is false or empty for every other kind.
    """

    state: BoutState
    """A position that fits it. Cards that are not `known` are only a guess."""
    known: Hands
    possible: Hands

    @property
    def seat(self) -> int:
        assert self.state.turn is not None
        return self.state.turn

    @property
    def hand(self) -> Hand:
        return self.state.hands[self.seat]

    @property
    def trumps(self) -> Hand:
        return SUIT_MASKS[self.state.setup.trump]

    @property
    def is_complete(self) -> bool:
        return self.known == self.possible

    def beaters(self, card: Card) -> Hand:
        return BEATERS_OF[self.state.setup.trump][card]

    def price(self, cards: Hand) -> int:
        """What the cheapest of these cards is worth."""
        return min(cost(card, self.state.setup.trump)[0] for card in cards_in(cards))

    def spends_trump(self, move: Move) -> bool:
        return bool(hand_of(move.cards) & self.trumps)

    def is_cheapest(self, move: Move) -> bool:
        alike = (card for each in self.state.legal if each.verb == move.verb for card in each.cards)
        return bool(move.cards) and self.price(hand_of(move.cards)) == self.price(hand_of(alike))

    def mates(self, move: Move) -> Hand:
        """The other cards in hand of the rank that is played."""
        return same_rank(self.hand, move.cards[0]) ^ 1 << move.cards[0] if move.cards else 0

    def must_be_answered(self, move: Move) -> bool:
        return move.verb in ("attack", "add") and not self.state.taking

    def answers(self, move: Move, hands: Hands) -> Hand:
        """The defender's cards that beat the first card of this attack."""
        if not self.must_be_answered(move):
            return 0
        return hands[self.state.bout.defender] & self.beaters(move.cards[0])

    def transfers(self, move: Move, hands: Hands) -> Hand:
        """The cards with which this lead or transfer can be passed on."""
        if self.state.setup.variant != "transfer" or move.verb not in ("attack", "transfer"):
            return 0
        ahead = after(self.state, move)
        defender = ahead.bout.defender
        target = next_holder(ahead.hands, defender)
        if target == defender or ahead.hands[target].bit_count() <= len(ahead.attacks):
            return 0
        return same_rank(hands[defender], move.cards[0])

    def addable(self, move: Move, hands: Hands) -> Hand:
        """What can be added against the defender, once they have made this move."""
        state = self.state
        if len(state.attacks) == state.bout.limit:
            return 0
        ranks = state.open_ranks | (RANK_MASKS[rank_of(move.cards[0])] if move.cards else 0)
        return ranks & reduce(or_, (hands[seat] for seat in state.bout.throwers))

    def invites(self, move: Move, hands: Hands) -> Hand:
        """The cards that can be added only because of this answer."""
        return self.addable(move, hands) & ~self.state.open_ranks if move.verb == "beat" else 0

    def unanswered(self, move: Move, threats: Hand) -> Hand:
        """Those of `threats` that nothing beats of what this move leaves in hand."""
        kept = self.hand & ~hand_of(move.cards)
        return hand_of(card for card in cards_in(threats) if not kept & self.beaters(card))

    def course(self, move: Move) -> Course:
        """Unless knowledge is complete, this is only one of the ways it may go."""
        state, played = self.state, 0
        while True:
            assert state.turn is not None
            played |= hand_of(move.cards) if state.turn == self.seat else 0
            state, events = play(state, state.turn, move)
            if not state.attacks:
                taker = next((event.seat for event in events if event.kind == "pick-up"), None)
                return Course(played, taker, state.hands)
            move = greedy(Durak().view(state, state.turn))


def same_rank(hand: Hand, card: Card) -> Hand:
    return hand & RANK_MASKS[rank_of(card)]
