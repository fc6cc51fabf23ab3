"""The rules of Jumma.

Three players hold 12 cards each. A turn draws a 13th, and then discards one or throws a hand that
holds a combination. A throw with a foul voids the game, and turn 150 ends it in a draw.
"""

from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from engine.cards import Card, Hand, cards_in, hand_of
from engine.game import (
    Event,
    Events,
    Game,
    Header,
    Outcome,
    Result,
    View,
    refuse,
    seen_from,
    with_hand,
)
from engine.jumma.call import FOULS
from engine.jumma.combinations import has_combination
from engine.moves import ONE_CARD, Move, Verb, card_by_card
from engine.shuffle import shuffle

PLAYERS = 3
DEALT = 36
LAST_TURN = 150

DRAW = Move("draw")
PICK = Move("pick")
THROW = Move("throw")

_discards = card_by_card("discard")
_DISCARDED = tuple(
    tuple((Event("discard", seat, (card,)),) for card in range(52)) for seat in range(PLAYERS)
)


class JummaSetup(NamedTuple):
    dealer: int
    seed: str
    sets: int
    draw: str


class JummaState(NamedTuple):
    setup: JummaSetup
    turn: int | None
    legal: tuple[Move, ...]
    hands: tuple[Hand, ...]
    reserve: tuple[Card, ...]
    """Top card first."""
    pile: tuple[Card, ...]
    """Top card last."""
    turn_number: int
    shuffles: int
    taken: Card | None = None
    """The mover's 13th card."""
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class JummaView(View):
    top: Card | None
    """The face-up card of the pile. There is none just after its only card was picked."""
    pile: int
    reserve: int
    turn_number: int
    taken: Card | None
    """The card that this seat has just drawn or picked."""
    discards: tuple[Card, ...] = ()
    """The whole pile, top card last. Everyone saw each card go there."""

    @property
    def buried(self) -> Hand:
        """The cards of the pile that nobody can get before it is shuffled."""
        return hand_of(self.discards[:-1] if self.options["draw"] == "either" else self.discards)


class Jumma(Game[JummaState, JummaView]):
    name = "jumma"
    seats = range(PLAYERS, PLAYERS + 1)
    most_beaten = PLAYERS - 1
    verbs = MappingProxyType(
        {"draw": Verb(), "pick": Verb(), "discard": ONE_CARD, "throw": Verb(fouls=FOULS)}
    )
    options = MappingProxyType({"sets": (1, 3), "draw": ("reserve", "either")})
    customs = MappingProxyType({"call": ("ritual", "quick")})
    versions = MappingProxyType({"original": {"sets": 3, "draw": "either"}})
    takes_start = False

    def start(self, header: Header) -> tuple[JummaState, Events]:
        options = self.with_defaults(header.options)
        setup = JummaSetup(header.dealer, header.seed, int(options["sets"]), str(options["draw"]))
        deck = self.deck(header)
        first = (header.dealer + 1) % PLAYERS
        hands = tuple(
            hand_of(deck[(seat - first) % PLAYERS : DEALT : PLAYERS]) for seat in range(PLAYERS)
        )
        pile = (deck[DEALT],)
        state = _open_turn(setup, first, hands, deck[DEALT + 1 :], pile, 1, 0)
        return state, (Event("deal", header.dealer, pile),)

    def apply(self, state: JummaState, move: Move) -> tuple[JummaState, Events]:
        setup, seat, hands = state.setup, state.turn, state.hands
        reserve, pile = state.reserve, state.pile
        number, shuffles = state.turn_number, state.shuffles
        verb, cards, fouls = move.verb, move.cards, move.fouls
        if seat is None or (move._replace(fouls=()) if fouls else move) not in state.legal:
            refuse(state, move)
        if verb == "throw" or fouls:
            return _throw(state, seat, move)
        if verb == "draw":
            drawn = _take(setup, seat, hands, reserve[1:], pile, number, shuffles, reserve[0], 0)
            return drawn, (Event("draw", seat),)
        if verb == "pick":
            top = pile[-1]
            picked = _take(setup, seat, hands, reserve, pile[:-1], number, shuffles, top, 1 << top)
            return picked, (Event("pick", seat, (top,)),)

        card = cards[0]
        hands = with_hand(hands, seat, hands[seat] ^ 1 << card)
        events: Events = _DISCARDED[seat][card]
        if number == LAST_TURN:
            draw = Result(Outcome.DRAW, (1,) * PLAYERS, (1,) * PLAYERS)
            ended = _end(state._replace(hands=hands, pile=pile + cards), draw)
            return ended, (*events, Event("stalled"))
        if not reserve:
            shuffles += 1
            events += (Event("reshuffle", None, tuple(sorted(pile))),)
            reserve, pile = shuffle(pile, setup.seed, shuffles), ()
        seat = (seat + 1) % PLAYERS
        return _open_turn(setup, seat, hands, reserve, pile + cards, number + 1, shuffles), events

    def view(self, state: JummaState, seat: int | None) -> JummaView:
        setup = state.setup
        return JummaView(
            self.name,
            {"sets": setup.sets, "draw": setup.draw},
            setup.dealer,
            *seen_from(state, seat),
            top=state.pile[-1] if state.pile else None,
            pile=len(state.pile),
            reserve=len(state.reserve),
            turn_number=state.turn_number,
            taken=state.taken if seat == state.turn else None,
            discards=state.pile,
        )


def _open_turn(
    setup: JummaSetup,
    seat: int,
    hands: tuple[Hand, ...],
    reserve: tuple[Card, ...],
    pile: tuple[Card, ...],
    number: int,
    shuffles: int,
) -> JummaState:
    if setup.draw == "either":
        return JummaState(setup, seat, (DRAW, PICK), hands, reserve, pile, number, shuffles)
    return _take(setup, seat, hands, reserve[1:], pile, number, shuffles, reserve[0], 0)


def _take(
    setup: JummaSetup,
    seat: int,
    hands: tuple[Hand, ...],
    reserve: tuple[Card, ...],
    pile: tuple[Card, ...],
    number: int,
    shuffles: int,
    card: Card,
    must_keep: Hand,
) -> JummaState:
    hand = hands[seat] | 1 << card
    legal = _discards(hand ^ must_keep)
    if has_combination(hand, setup.sets):
        legal += (THROW,)
    hands = with_hand(hands, seat, hand)
    return JummaState(setup, seat, legal, hands, reserve, pile, number, shuffles, taken=card)


def _throw(state: JummaState, seat: int, move: Move) -> tuple[JummaState, Events]:
    if move.verb != "throw" or len(set(move.fouls).intersection(FOULS)) < len(move.fouls):
        refuse(state, move)
    thrown = Event("throw", seat, cards_in(state.hands[seat]))
    if move.fouls:
        fouls = (Event(foul, seat) for foul in FOULS if foul in move.fouls)
        return _end(state, Result(Outcome.VOID)), (thrown, *fouls)
    places = tuple(1 if other == seat else 2 for other in range(PLAYERS))
    return _end(state, Result(Outcome.WIN, places, places)), (thrown, Event("win", seat))


def _end(state: JummaState, result: Result) -> JummaState:
    return state._replace(turn=None, legal=(), taken=None, result=result)
