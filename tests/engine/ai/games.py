"""Games and planted positions for the computer to think about."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from engine.ai import Level, choose
from engine.ai.bout.position import after
from engine.ai.bout.solver import Solver
from engine.cards import hand_of, pack, parse_card, parse_suit
from engine.errors import BadRecord
from engine.game import Header, Outcome, Start
from engine.games import GAMES
from engine.playthrough import Playthrough, replay


def cards(text):
    return tuple(parse_card(word) for word in text.split())


def seen(position):
    """The view and the events that the seat to move is given."""
    return position.view(position.turn), position.events


def move_of(level, position, seed="dice"):
    return choose(level, *seen(position), seed)


def play_on(position, level=Level.MEDIUM):
    """Every position from this one to the end, with one level in all seats."""
    positions = [position]
    while position.legal:
        position = position.play(move_of(level, position))
        positions.append(position)
    return positions


def game_of(name, options, seed, players=3, level=Level.MEDIUM):
    return play_on(Playthrough.begin(Header(name, players, 0, str(seed), options)), level)


def decisions(positions, count):
    """At most `count` positions with a choice, spread evenly and ending with the last."""
    open_ones = [position for position in positions if len(position.legal) > 1]
    return open_ones[:: -(len(open_ones) // count + 1)]


def then(position, *moves):
    for move in moves:
        position = position.play(position.game.parse_move(move))
    return position


def durak(*hands, stock="", **options):
    """Spades are trumps, and seat 0 is to lead."""
    held = tuple(hand_of(cards(hand)) for hand in hands)
    start = Start(held, parse_suit("S"), 0, cards(stock))
    return Playthrough.begin(Header("durak", len(hands), options=options, start=start))


def jumma(hand, top, reserve, **options):
    """Seat 0 begins with these 12 cards. The reserve starts as given; the rest is shuffled."""
    named = cards(f"{hand} {top} {reserve}")
    rest = [card for card in pack(52) if card not in named]
    Random(0).shuffle(rest)
    dealt = [card for own in named[:12] for card in (own, rest.pop(), rest.pop())]
    deck = (*dealt, *named[12:], *rest)
    return Playthrough.begin(Header("jumma", 3, 2, options=options, deck=deck))


def redealt(position, seat, dice):
    """The same moves from another pack, in which the cards that `seat` never saw changed places."""
    view, header = position.view(seat), position.header
    known = view.hand | hand_of(card for event in position.events for card in event.cards)
    if getattr(view, "turned", None) is not None:
        known |= 1 << view.turned
    deck = GAMES[header.game].deck(header)
    unseen = [place for place, card in enumerate(deck) if not known >> card & 1]
    for _ in range(20 if len(unseen) > 1 else 0):
        other, (first, second) = list(deck), dice.sample(unseen, 2)
        other[first], other[second] = deck[second], deck[first]
        # Some swaps would have shown: they change who leads, or who is skipped as a thrower.
        with suppress(BadRecord):
            again = replay(replace(position.record, header=replace(header, deck=tuple(other))))
            if (again.events, again.turn) == (position.events, position.turn):
                position, deck = again, other
    return position


def brute_force(root):
    """Seat 0's result, 1, 0 or -1, in every position that can be reached."""
    values, stack = {}, [(root, None)]
    while stack:
        state, children = stack.pop()
        if children:
            values[state] = (min if state.turn else max)(values[child] for child in children)
        elif state.result:
            values[state] = (state.result.outcome == Outcome.FOOL) * (-1 if state.hands[0] else 1)
        elif state not in values:
            children = [after(state, move) for move in state.legal]
            stack += [(state, children), *((child, None) for child in children)]
    return values


def assert_agrees(root, sample=40):
    values = brute_force(root)
    live = [state for state in values if not state.result]
    shared = Solver(root.setup, PLENTY)
    for state in (root, *Random(0).sample(live, min(sample, len(live)))):
        for solver in (shared, Solver(root.setup, PLENTY)):
            assert solver.wins(state, 0) - solver.wins(state, 1) == values[state]
            win, move = -1 if state.turn else 1, solver.winning_move(state, state.legal)
            assert values[after(state, move)] == win if move else values[state] != win
    return values


PLENTY = 10**9
