"""What holds for every game, under every option and at every size of table."""

from itertools import combinations, dropwhile, islice, pairwise
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from data.text.narration import name_move, tell
from data.text.texts import texts_for
from engine.cards import cards_in, hand_of, pack
from engine.errors import IllegalMove
from engine.game import Header, Outcome
from engine.games import GAMES
from engine.moves import Move
from engine.playthrough import replay
from engine.record import parse_record
from engine.sunny.sun import SunState
from tests.engine.examples import SETUPS, random_game

LONGEST = 20_000


def jumma_table(state):
    return state.reserve + state.pile


def sunny_table(state):
    if isinstance(state, SunState):
        return (*state.circle, *state.stock, state.turned)
    return state.attacks + state.defences


def durak_table(state):
    return state.attacks + state.defences + state.stock


def jumma_redealt(state, seat, dice):
    hands, reserve = redeal(state.hands, seat, state.reserve, dice)
    state = state._replace(hands=hands, reserve=reserve, setup=state.setup._replace(seed="other"))
    if state.taken is not None and seat != state.turn:
        state = state._replace(taken=dice.choice(cards_in(hands[state.turn])))
    return state


def stock_redealt(state, seat, dice):
    hands, stock = redeal(state.hands, seat, state.stock[:-1], dice)
    return state._replace(hands=hands, stock=stock + state.stock[-1:])


def redeal(hands, seat, face_down, dice):
    others = [cards_in(hand) for other, hand in enumerate(hands) if other != seat]
    unseen = [card for cards in (face_down, *others) for card in cards]
    dice.shuffle(unseen)
    cards = iter(unseen)
    new = [
        hand if other == seat else hand_of(islice(cards, hand.bit_count()))
        for other, hand in enumerate(hands)
    ]
    return tuple(new), tuple(cards)


# All that the suite must be told about a game: its cards outside the hands, the events that take
# cards out of play, and how to redeal what a seat cannot see.
ON_TABLE = {"jumma": jumma_table, "sunny": sunny_table, "durak": durak_table}
REMOVING = {"jumma": (), "sunny": ("aside", "beaten"), "durak": ("beaten",)}
REDEALT = {"jumma": jumma_redealt, "sunny": stock_redealt, "durak": stock_redealt}


def conforms(check):
    """Run `check(positions)` on seeded random games of every setup."""

    @pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
    @settings(max_examples=5, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(data=st.data())
    def test(name, options, data):
        players = data.draw(st.sampled_from(GAMES[name].seats_for(options)))
        dealer = data.draw(st.integers(0, players - 1))
        header = Header(name, players, dealer, data.draw(st.text(max_size=8)), options)
        check(list(islice(random_game(header), LONGEST)))

    return test


def some(positions, count):
    return Random(len(positions)).sample(positions, min(count, len(positions)))


@conforms
def test_cards_are_conserved(positions):
    game = positions[0].game
    whole = list(pack(game.pack_size(positions[0].header.options)))
    gone = []
    for position in positions:
        for event in position.steps[-1].events if position.steps else position.opening:
            gone += event.cards if event.kind in REMOVING[game.name] else ()
        held = [card for hand in position.state.hands for card in cards_in(hand)]
        assert sorted([*held, *ON_TABLE[game.name](position.state), *gone]) == whole


@conforms
def test_games_end_with_a_place_for_everyone(positions):
    *live, last = positions
    for position in live:
        assert position.result is None
        assert position.turn in range(position.header.players)
        assert len(set(position.legal)) == len(position.legal) > 0
    assert (last.turn, last.legal) == (None, ())
    outcome, places, ranks = last.result
    assert outcome != Outcome.VOID
    assert len(places) == len(ranks) == last.header.players
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    by_place = [rank for _, rank in sorted(zip(places, ranks, strict=True))]
    assert all(better <= worse for better, worse in pairwise(by_place))


@conforms
def test_every_listed_move_applies_and_no_other_does(positions):
    game = positions[0].game
    card_sets = [(), *((card,) for card in range(52))]
    for position in (*some(positions, 2), positions[-1]):
        state = position.state
        held = cards_in(state.hands[state.turn or 0])[:6]
        several = [cards for size in (2, 3) for cards in combinations(held, size)]
        twice = [(card, card) for card in held]
        moves = {Move(verb, cards) for verb in game.verbs for cards in card_sets + several + twice}
        moves |= {move._replace(fouls=("sneeze",)) for move in state.legal} | {Move("dance")}
        for move in state.legal:
            assert game.parse_move(str(move)) == move
            assert game.apply(state, move)[0] != state
        assert not [move for move in moves - set(state.legal) if applies(game, state, move)]


def applies(game, state, move):
    try:
        game.apply(state, move)
    except IllegalMove:
        return False
    return True


@conforms
def test_a_record_replays_to_the_same_game(positions):
    for position in (*some(positions, 1), positions[-1]):
        assert replay(parse_record(position.record.to_json())) == position


@conforms
def test_redealing_unseen_cards_changes_no_view(positions):
    game, dice = positions[0].game, Random(0)
    for position in some(positions[:-1], 6):
        for seat in (None, *range(position.header.players)):
            other = REDEALT[game.name](position.state, seat, dice)
            if seat != position.turn:
                other = other._replace(legal=())
            assert game.view(other, seat) == position.view(seat)


@conforms
def test_redealing_unseen_cards_changes_no_event(positions):
    """Whatever a move sets off, such as drawing, names only cards that were in plain sight."""
    game, dice = positions[0].game, Random(0)
    # The sun's cards are turned up for all to see.
    moves = [pair for pair in pairwise(positions) if not isinstance(pair[0].state, SunState)]
    for before, after in some(moves, 40):
        step = after.steps[-1]
        other = REDEALT[game.name](before.state, step.seat, dice)
        events = game.apply(other, step.move)[1]
        # Whether anybody can add is the one thing that other hands decide, and the table sees it.
        shorter = min(len(events), len(step.events))
        assert events[:shorter] == step.events[:shorter]


@conforms
def test_a_seat_that_is_out_never_holds_a_card_again(positions):
    for seat in range(positions[0].header.players):
        since_out = list(dropwhile(lambda each, seat=seat: not each.is_out(seat), positions))
        assert not [each for each in since_out if each.state.hands[seat] or each.turn == seat]
        assert since_out or positions[-1].state.hands[seat]


@conforms
def test_a_seat_sees_its_own_hand_and_all_hands_at_the_end(positions):
    for position in (*some(positions, 3), positions[-1]):
        hands = position.state.hands
        for seat, hand in enumerate(hands):
            view = position.view(seat)
            assert (view.hand, view.counts[seat]) == (hand, hand.bit_count())
            assert view.legal == (position.legal if seat == position.turn else ())
            assert view.shown == (hands if position.result else ())


@conforms
def test_every_kind_of_event_and_move_has_words(positions):
    last, texts = positions[-1], texts_for("en")
    names = [f"P{seat}" for seat in range(last.header.players)]
    for event in {event.kind: event for event in last.events}.values():
        assert tell(last.game.name, event, names, texts).endswith((".", "!"))
    for move in {step.move.verb: step.move for step in last.steps}.values():
        assert texts.cards(move.cards) in name_move(move, texts)
