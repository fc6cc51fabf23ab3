"""Durak's deal, its draws and its records. The worked cases cover its bouts."""

import pytest

from engine.cards import CODES, cards_in, hand_of, parse_card
from engine.errors import BadRecord
from engine.game import Header
from engine.games import GAMES
from engine.record import parse_record
from tests.engine.examples import case, played, random_game


def record(hands, stock, *moves, game="durak", **options):
    start = {"hands": [hand.split() for hand in hands], "trump": "S", "attacker": 0}
    start |= {} if stock is None else {"stock": stock.split()}
    fields = {"game": game, "players": len(hands), "options": options}
    return fields | {"start": start, "moves": moves}


def codes(hand):
    return " ".join(CODES[card] for card in cards_in(hand))


@pytest.mark.parametrize(("deck", "most"), [(24, 4), (36, 6), (52, 6)])
def test_the_pack_decides_the_seats(deck, most):
    assert GAMES["durak"].seats_for({"deck": deck}) == range(2, most + 1)
    assert played({"game": "durak", "players": most, "options": {"deck": deck}}).legal


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "durak", "players": 5, "options": {"deck": 24}}, "pack-too-small"),
        ({"game": "durak", "players": 7}, "record-range"),
        ({"game": "sunny", "players": 2, "options": {"deck": 24}}, "unknown-value"),
        (record(["6C", "7C"], "8S 8C"), "record-stock-trump"),
        (record(["6C", "7C", ""], "8S"), "record-empty-hand"),
        (record(["6C", "7C"], "7C 8S"), "record-repeated-card"),
        (record(["6C", "7C"], "8S 8S"), "record-repeated-card"),
        (record(["6C", "7C"], "2S"), "record-foreign-card"),
        (record(["6C", "7C"], "8S", game="sunny"), "record-no-stock"),
        (record(["6C", "7C"], "", game="sunny"), "record-no-stock"),
    ],
)
def test_a_bad_record_names_its_fault(fields, code):
    with pytest.raises(BadRecord) as caught:
        played(fields)
    assert (caught.value.code, caught.value.move) == (code, None)


@pytest.mark.parametrize("stock", [None, "", "9h 10♠"])
def test_a_start_is_written_as_it_is_read(stock):
    written = played(record(["6C", "7C"], stock)).record
    assert parse_record(written.to_json()) == written
    assert len(written.header.start.stock) == len((stock or "").split())


def test_an_empty_hand_is_not_out_while_it_may_draw():
    assert not played(record(["6C", "7C 8C"], "9S", "attack 6C")).is_out(0)
    assert played(record(["6C", "7C 8C"], "", "attack 6C")).is_out(0)


def test_of_drawn_cards_the_table_sees_only_the_trump_card():
    stock = "AC AD AH KC KD KH QD 9S"
    position = played(record(["6C", "7C 8D"], stock, "attack 6C", "beat 7C"))
    draws = [(kind, seat, cards) for kind, seat, cards, _ in position.events[-2:]]
    assert draws == [("draw", 0, ()), ("draw-last", 1, (parse_card("9S"),))]
    drawn = [codes(position.view(seat).drawn) for seat in (0, 1, None)]
    assert drawn == ["KC KD KH AC AD AH", "9S QD", ""]


def test_a_card_that_was_drawn_by_another_is_not_drawn_for_its_taker():
    stock = "AC AD AH KC KD KH QD 9S"
    moves = "attack 6C", "beat 7C", "attack QD", "take"
    view = played(record(["6C", "7C 8D"], stock, *moves)).view(0)
    assert codes(view.hand & ~view.drawn) == "QD"


@pytest.mark.parametrize("players", [2, 3, 6])
def test_an_event_names_no_card_before_it_is_face_up(players):
    positions = list(random_game(Header("durak", players, 1, "secrets", {"variant": "transfer"})))
    shown = hand_of(card for event in positions[0].opening for card in event.cards)
    assert shown.bit_count() <= 2
    for position in positions[1:]:
        step = position.steps[-1]
        shown |= hand_of(step.move.cards)
        assert not hand_of(card for event in step.events for card in event.cards) & ~shown


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("the first bout has five cards at most", ["trump", "lowest-trump"]),
        ("with no trump in any hand the dealer's left leads", ["trump", "no-trumps"]),
        ("with no stock the last card dealt names trumps", ["dealers-trump", "lowest-trump"]),
    ],
)
def test_the_deal_is_told(name, kinds):
    assert [event.kind for event in played(case(name)).opening] == ["deal", *kinds, "first-lead"]
