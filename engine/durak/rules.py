"""Durak as one game: its options, its deal and its view. The play is in `engine.bout`.

Each player gets six cards. The next names trumps and lies face up under the stock. The holder of
the lowest trump shows it and leads, and bouts have five cards at most until one is beaten off.
In the fool's rematch the first lead is at the dealer instead.
"""

from dataclasses import dataclass
from types import MappingProxyType

from engine.bout.rules import FULL_HAND, VERBS, Bout, BoutState, begin, first_lead, play
from engine.bout.setup import BoutSetup
from engine.bout.view import BoutView
from engine.cards import Card, Hand, cards_in, hand_of, pack, suit_of
from engine.game import Event, Events, Game, Header, Options, Start, refuse, seen_from
from engine.moves import Move
from engine.pairs import PLAYERS, SIDES, in_pairs, partner_of

FIRST_LIMIT = 5


@dataclass(frozen=True, slots=True)
class DurakView(BoutView):
    trump: int
    stock: int
    trump_card: Card | None
    discarded: int
    """The number of cards that have left the game."""
    bout: Bout
    attacks: tuple[Card, ...]
    defences: tuple[Card, ...]
    taking: bool
    drawn: Hand = 0
    """The cards in this seat's hand that it got at its latest draw."""

    @property
    def sides(self) -> tuple[tuple[int, int], ...]:
        """The seats of each pair. Empty if everyone plays alone."""
        return SIDES if in_pairs(self.options) else ()

    @property
    def chairs_left(self) -> dict[int, int]:
        """Each seat that is out while its pair plays on, and the partner who plays its chair."""
        if not self.sides or self.result:
            return {}
        return {seat: partner_of(seat) for seat, place in enumerate(self.bout.places) if place}


class Durak(Game[BoutState, DurakView]):
    name = "durak"
    seats = range(2, 7)
    most_beaten = 1
    has_fool = True
    verbs = VERBS
    options = MappingProxyType(
        {
            "deck": (36, 24, 52),
            "variant": ("throw-in", "transfer"),
            "throwers": ("all", "neighbours"),
        }
    )
    arrangements = MappingProxyType(
        {"sides": ("solo", "pairs"), "lead": ("lowest-trump", "at-dealer")}
    )
    takes_start = True
    takes_stock = True

    def seats_for(self, options: Options) -> range:
        if in_pairs(options):
            return range(PLAYERS, PLAYERS + 1)
        hands = self.pack_size(options) // FULL_HAND
        return range(self.seats[0], min(hands, self.seats[-1]) + 1)

    def start(self, header: Header) -> tuple[BoutState, Events]:
        if header.start is not None:
            return self._begin_at(header, header.start)
        deck, players, dealer = self.deck(header), header.players, header.dealer
        dealt = players * FULL_HAND
        if dealt > len(deck):
            raise ValueError(f"{len(deck)} cards do not go round {players} players")
        hands = tuple(
            hand_of(deck[(seat - dealer - 1) % players : dealt : players])
            for seat in range(players)
        )
        stock = deck[dealt + 1 :] + deck[dealt : dealt + 1]
        shown = stock[-1:] or deck[-1:]
        setup = self._setup(header, suit_of(shown[0]))
        if header.options.get("lead") == "at-dealer":
            attacker, why = (dealer - 1) % players, Event("at-dealer", dealer)
        else:
            attacker, lowest = first_lead(setup, hands)
            why = Event("lowest-trump", attacker, lowest) if lowest else Event("no-trumps")
        events = [
            *_partners(setup),
            Event("deal", dealer),
            Event("trump", None, shown) if stock else Event("dealers-trump", dealer, shown),
            why,
        ]
        return begin(setup, hands, attacker, events, stock, FIRST_LIMIT)

    def apply(self, state: BoutState, move: Move) -> tuple[BoutState, Events]:
        seat = state.turn
        if seat is None or move not in state.legal:
            refuse(state, move)
        return play(state, seat, move)

    def view(self, state: BoutState, seat: int | None) -> DurakView:
        setup, stock = state.setup, state.stock
        in_play = sum(state.hands).bit_count() + len(stock + state.attacks + state.defences)
        return DurakView(
            self.name,
            dict(setup.options),
            setup.dealer,
            *seen_from(state, seat),
            trump=setup.trump,
            stock=len(stock),
            trump_card=stock[-1] if stock else None,
            discarded=setup.deck - in_play,
            bout=state.bout,
            attacks=state.attacks,
            defences=state.defences,
            taking=state.taking,
            drawn=0 if seat is None else state.drawn & state.hands[seat],
        )

    def is_out(self, state: BoutState, seat: int) -> bool:
        return not state.hands[seat] and not state.stock

    def _begin_at(self, header: Header, start: Start) -> tuple[BoutState, Events]:
        """A start stands for bouts that were played, so everyone has seen the discarded cards."""
        setup = self._setup(header, start.trump)
        gone = hand_of(pack(setup.deck)) & ~sum(start.hands) & ~hand_of(start.stock)
        events = _partners(setup)
        if gone:
            events.append(Event("discarded", None, cards_in(gone)))
        if start.stock:
            events.append(Event("trump", None, start.stock[-1:]))
        return begin(setup, start.hands, start.attacker, events, start.stock)

    def _setup(self, header: Header, trump: int) -> BoutSetup:
        return BoutSetup.of(header.dealer, trump, self.with_defaults(header.options))


def _partners(setup: BoutSetup) -> list[Event]:
    return [Event("partners", one, other=other) for one, other in SIDES if setup.pairs]
