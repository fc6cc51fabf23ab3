"""Sunny as one game: its options, its view, and the join between its two halves."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import TypeAlias

from engine.bout.rules import VERBS, Bout, BoutState, begin, play
from engine.bout.setup import BoutSetup
from engine.bout.view import BoutView
from engine.cards import Card, cards_in, suit_of
from engine.game import Event, Events, Game, Header, refuse, seen_from
from engine.moves import ONE_CARD, Move
from engine.sunny import sun
from engine.sunny.sun import SunState

SunnyState: TypeAlias = SunState | BoutState


@dataclass(frozen=True, slots=True)
class SunnyView(BoutView):
    trump: int

    circle: tuple[Card, ...] = ()
    stock: int = 0
    """Cards yet to be turned up, the trump card among them."""
    trump_card: Card | None = None
    """The card under the stock, until it is turned up."""
    turned: Card | None = None
    """The card that must now capture."""

    bout: Bout | None = None
    """None during the sun."""
    attacks: tuple[Card, ...] = ()
    defences: tuple[Card, ...] = ()
    taking: bool = False


class Sunny(Game[SunnyState, SunnyView]):
    name = "sunny"
    seats = range(2, 11)
    most_beaten = 1
    has_fool = True
    verbs = MappingProxyType({"capture": ONE_CARD, **VERBS})
    options = MappingProxyType(
        {
            "deck": (36, 52),
            "variant": ("throw-in", "transfer"),
            "throwers": ("all", "neighbours"),
            "leftovers": ("aside", "take"),
        }
    )
    takes_start = True

    def start(self, header: Header) -> tuple[SunnyState, Events]:
        if header.start is None:
            deck = self.deck(header)
            return sun.deal(self._setup(header, suit_of(deck[sun.RAYS])), header.players, deck)
        start = header.start
        # The start stands for a sun that was played, where everyone saw each hand fill.
        seen = [
            Event("holds", seat, cards_in(hand)) for seat, hand in enumerate(start.hands) if hand
        ]
        return begin(self._setup(header, start.trump), start.hands, start.attacker, seen)

    def apply(self, state: SunnyState, move: Move) -> tuple[SunnyState, Events]:
        seat = state.turn
        if seat is None or move not in state.legal:
            refuse(state, move)
        if isinstance(state, SunState):
            return sun.capture(state, move.cards[0])
        return play(state, seat, move)

    def view(self, state: SunnyState, seat: int | None) -> SunnyView:
        setup = state.setup
        common = (
            self.name,
            dict(setup.options),
            setup.dealer,
            *seen_from(state, seat),
            setup.trump,
        )
        if isinstance(state, SunState):
            return SunnyView(
                *common,
                circle=state.circle,
                stock=len(state.stock),
                trump_card=state.stock[-1] if state.stock else None,
                turned=state.turned,
            )
        return SunnyView(
            *common,
            bout=state.bout,
            attacks=state.attacks,
            defences=state.defences,
            taking=state.taking,
        )

    def is_out(self, state: SunnyState, seat: int) -> bool:
        return isinstance(state, BoutState) and not state.hands[seat]

    def _setup(self, header: Header, trump: int) -> BoutSetup:
        return BoutSetup.of(header.dealer, trump, self.with_defaults(header.options))
