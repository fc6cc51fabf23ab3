from dataclasses import replace
from random import Random

import pytest

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.look import Look
from cogs.drawing.palette import BLUE, GOLD, GREEN, PAPER, TRUMP_PAPER
from cogs.drawing.spread import capacity, in_rows, lay_row, step_for
from cogs.games.hand_picture import sorted_hand
from data.settings.preferences import HandOrder
from engine.cards import hand_of, rank_of, suit_of
from engine.game import Header
from engine.playthrough import Playthrough
from tests.engine.examples import bout
from tests.flows.pictures import box_of, cards, changed, draw_hand, hand, opened, pixels

MIXED = "6H 7S 8D 9C TH JC"


def sunny(held):
    return replace(bout("2C", "3C", trump="H", deck=52).view(1), hand=hand(held))


def jumma(held, **options):
    view = Playthrough.begin(Header("jumma", 3, options=options)).view(0)
    return replace(view, hand=hand(held))


@pytest.mark.parametrize(
    ("view", "order", "expected"),
    [
        (jumma(MIXED), HandOrder.USUAL, MIXED),
        (jumma(MIXED), HandOrder.SUIT, "9C JC 8D 7S 6H TH"),
        (sunny(MIXED), HandOrder.USUAL, "9C JC 8D 7S 6H TH"),
        (replace(sunny(MIXED), trump=0), HandOrder.USUAL, "8D 7S 6H TH 9C JC"),
        (sunny(MIXED), HandOrder.RANK, MIXED),
    ],
)
def test_order(view, order, expected):
    assert sorted_hand(view, order) == cards(expected)


def test_the_picture_follows_the_order():
    usual, rank, suit = (draw_hand(sunny(MIXED), Look(order=order)) for order in HandOrder)
    assert usual == suit != rank


def test_only_a_new_card_is_marked():
    view = sunny("6C 7C 8C")
    plain = draw_hand(view, Look())
    first, last = (box_of(draw_hand(view, Look(), hand(new)), BLUE) for new in ("6C", "8C"))
    assert box_of(plain, BLUE) is None
    assert first[2] < last[0]
    assert draw_hand(view, Look(), hand("AS")) == plain


def test_only_unplayable_cards_are_dimmed():
    view = bout("7C", "6C 8C 9C", moves=["attack 7C"], trump="H", deck=52).view(1)
    lit, dimmed = draw_hand(replace(view, legal=()), Look()), draw_hand(view, Look())
    left, _, right, _ = changed(lit, dimmed)
    assert right - left < deck.MEDIUM + 10
    assert right < opened(lit).width / 2
    assert pixels(dimmed, PAPER) < 0.75 * pixels(lit, PAPER)


@pytest.mark.parametrize(
    "header", [Header("sunny", 2), Header("jumma", 3, options={"draw": "either"})]
)
def test_nothing_is_dimmed_while_the_choice_is_on_the_table(header):
    game = Playthrough.begin(header)
    view = replace(game.view(game.turn), hand=hand(MIXED))
    assert view.legal
    assert draw_hand(view, Look()) == draw_hand(replace(view, legal=()), Look())


@pytest.mark.parametrize(("card", "colour"), [("9C", GREEN), ("9D", BLUE)])
def test_four_colours_change_clubs_and_diamonds(card, colour):
    two, four = (draw_hand(sunny(card), Look(four_colour=on)) for on in (False, True))
    assert pixels(two, colour) < 50 < 1000 < pixels(four, colour)


def test_four_colours_leave_hearts_and_spades():
    assert draw_hand(sunny("9H 9S"), Look(four_colour=True)) == draw_hand(sunny("9H 9S"), Look())


def test_a_trump_is_golden():
    trump, plain = (pixels(draw_hand(sunny(card), Look()), TRUMP_PAPER) for card in ("6H", "6D"))
    assert trump - plain > deck.MEDIUM**2 / 2


def test_jumma_shows_how_near_a_combination_is():
    pair, three = (draw_hand(jumma(held), Look()) for held in ("2C 2D 3H 4S", "2C 2D 2H 3S"))
    assert pixels(three, GOLD) > pixels(pair, GOLD) + 500
    assert pixels(draw_hand(jumma("2C 2D 3H 3S"), Look()), GOLD) > pixels(three, GOLD) + 500


@pytest.mark.parametrize("order", [HandOrder.RANK, HandOrder.SUIT])
@pytest.mark.parametrize("size", [0, 1, 13, 14, 27, 40, 50, 52])
def test_a_hand_of_any_size_stays_landscape(size, order):
    held = hand_of(Random(size).sample(range(52), size))
    opened(draw_hand(replace(sunny(""), hand=held), Look(order=order), held))


@pytest.mark.parametrize("group", [rank_of, suit_of])
def test_rows_keep_every_index_in_sight(group):
    for size in range(53):
        held = sorted(Random(size).sample(range(52), size), key=group)
        rows = in_rows(held, capacity(812, deck.LARGE), group)
        assert [card for row in rows for card in row] == held
        assert len({*map(group, held)}) == sum(len({*map(group, row)}) for row in rows)
        for row in rows:
            assert step_for(len(row), 812, deck.LARGE) >= deck.LARGE * deck.INDEX_WIDTH


@pytest.mark.parametrize("width", [deck.SMALL, deck.MEDIUM, deck.LARGE])
def test_leaving_out_hidden_parts_changes_nothing(width):
    quick, slow = Canvas(240, Look()), Canvas(240, Look())
    row = range(39, 52)
    for card, x in zip(
        row, lay_row(quick, row, 420, 120, width * 11 // 2, width, None), strict=True
    ):
        slow.put(deck.face(card, width, Look()), x, 120)
    assert quick.image.tobytes() == slow.image.tobytes()


def test_no_two_cards_have_the_same_corner():
    corner = (0, 0, round(deck.LARGE * deck.INDEX_WIDTH), deck.LARGE * 2 // 3)
    corners = {
        deck.face(card, deck.LARGE, Look()).colours.crop(corner).tobytes() for card in range(52)
    }
    assert len(corners) == 52
