from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, product
from random import Random

import pytest

from cogs.drawing import deck
from cogs.drawing.look import Look, Sitter
from cogs.drawing.palette import BLUE
from cogs.games.open_hands_picture import draw_open_hands
from cogs.games.painters import PAINTERS
from cogs.games.turn_picture import draw_seat_view
from data.text.texts import LANGUAGES, texts_for
from engine.cards import hand_of, pack
from engine.game import Header, Outcome, Result
from engine.games import GAMES
from engine.moves import Move
from engine.playthrough import Playthrough
from tests.engine.examples import bout
from tests.flows.pictures import cards, changed, opened, pixels, played, sitters


def headers():
    """Every set of options and every number of seats, of every game."""
    for name, game in GAMES.items():
        for values, seats in zip(product(*game.options.values()), cycle(game.seats)):
            options = dict(zip(game.options, values, strict=True))
            seats = min(seats, game.seats_for(options)[-1])
            yield Header(name, seats, seed=str(values), options=options)


def table(view):
    return draw_seat_view(replace(view, seat=None), sitters(len(view.counts)), Look())


def roles(game):
    view = game.view(None)
    found = (PAINTERS[view.game].role(view, seat, texts_for()) for seat in range(len(view.counts)))
    return [role and role.words for role in found]


def test_every_game_and_number_of_seats_is_covered():
    assert set(PAINTERS) >= set(GAMES)
    offered = {(name, seats) for name, game in GAMES.items() for seats in game.seats}
    assert {(header.game, header.players) for header in headers()} == offered


@pytest.mark.parametrize("header", [*headers()], ids=lambda h: f"{h.game}-{h.players}-{h.seed}")
def test_a_whole_game_can_be_drawn(header):
    positions = played(header)
    seated = sitters(header.players)
    moments = [*positions[:: len(positions) // 5 + 1], positions[-1]]
    for game, language in zip(moments, cycle(LANGUAGES)):
        look = Look(language)
        opened(draw_seat_view(game.view(None), seated, look))
        opened(draw_seat_view(game.view(game.turn or 0), seated, look))
        opened(draw_seat_view(game.view(game.turn or 0), seated, look))
        opened(draw_open_hands(game.state.hands, seated, game.view(None), look))


def test_hidden_cards_of_jumma_cannot_change_the_table():
    dealt = pack(52)
    hidden = Random(1).sample(dealt[:36] + dealt[37:], 51)
    redealt = (*hidden[:36], dealt[36], *hidden[36:])
    one, other = (Playthrough.begin(Header("jumma", 3, deck=deck)) for deck in (dealt, redealt))
    assert one.state.hands != other.state.hands
    assert table(one.view(None)) == table(other.view(None)) == table(other.view(other.turn))


def test_hidden_cards_of_sunny_cannot_change_the_table():
    one = bout("6C 7C 8C", "9D TD", moves=["attack 6C"], trump="H", deck=52)
    other = bout("6C AH KS", "7C QH", moves=["attack 6C"], trump="H", deck=52)
    assert table(one.view(None)) == table(other.view(None)) == table(other.view(1))


@pytest.mark.parametrize("size", [1, 9, 15, 20, 21, 51])
def test_each_card_of_the_sun_shows(size):
    view = Playthrough.begin(Header("sunny", 10, options={"deck": 52})).view(None)
    circle = tuple(range(size))
    whole = table(replace(view, circle=circle))
    for place in range(0, size, 1 + size // 16):
        other = (*circle[:place], (place + 4) % 52, *circle[place + 1 :])
        assert table(replace(view, circle=other)) != whole


def test_the_sun_marks_what_can_be_captured():
    view = Playthrough.begin(Header("sunny", 2)).view(None)
    view = replace(view, trump=2, turned=cards("9C")[0])
    rims = [
        pixels(table(replace(view, circle=cards(circle))), BLUE)
        for circle in ("TC 6D 6H", "8C 6D 6H", "8C 7C 6H")
    ]
    assert 0 < rims[0] < rims[1] < rims[2]


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("jumma", {"top": 51, "pile": 9, "reserve": 0, "turn_number": 7, "turn": 2, "dealer": 1}),
        ("sunny", {"turned": 0, "trump_card": 0, "stock": 1, "turn": 2, "counts": (1, 2, 30)}),
    ],
)
def test_each_public_fact_shows(name, changes):
    view = Playthrough.begin(Header(name, 3, seed="facts")).view(None)
    for field, value in changes.items():
        assert table(replace(view, **{field: value})) != table(view), field


@pytest.mark.parametrize("seats", [2, 4, 6, 10])
def test_no_seat_hides_a_card_of_the_fullest_bout(seats):
    view = bout(
        *["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC"][:seats], trump="H", deck=52
    ).view(None)
    view = replace(view, attacks=cards("2D 3D 4D 5D 6D 7D"), defences=cards("8D 9D TD JD QD KD"))
    others = replace(view, attacks=cards("2S 3S 4S 5S 6S 7S"), defences=cards("8S 9S TS JS QS KS"))
    lying = changed(table(view), table(others))
    plates = draw_seat_view(view, (Sitter("W" * 32),) * seats, Look())
    shorter = draw_seat_view(view, (Sitter("i"),) * seats, Look())
    assert opened(plates).crop(lying).tobytes() == opened(shorter).crop(lying).tobytes()


def test_a_beating_card_lies_across_the_one_it_beats():
    view = bout("6C 6D", "7C 8C 9C", moves=["attack 6C 6D", "beat 7C"], trump="H", deck=52).view(
        None
    )
    under = changed(table(view), table(replace(view, attacks=cards("AS 6D"))))
    over = changed(table(view), table(replace(view, defences=cards("AS"))))
    assert under[0] < over[0] < under[2]
    assert under[1] < over[1] < under[3]


def test_roles_in_sunny():
    hands = ("6C 6D", "7C 8C", "", "9C")
    assert roles(bout(*hands, trump="H", deck=52)) == ["attacks", "defends", "out · #1", None]
    assert roles(bout(*hands, moves=["attack 6C", "take"], trump="H", deck=52))[1] == "takes"
    assert roles(bout("6C", "7D 8D", moves=["attack 6C", "take"], trump="H", deck=52)) == [
        "out · #1",
        "fool",
    ]
    assert roles(Playthrough.begin(Header("sunny", 2, dealer=1))) == [None, "dealer"]


def test_the_ending_shows_the_fools_cards():
    ends = [
        bout("6C", held, moves=["attack 6C", "take"], trump="H", deck=52).view(None)
        for held in ("7D", "8D")
    ]
    assert table(ends[0]) != table(ends[1])


def test_the_biggest_fool_and_a_draw_can_be_drawn():
    view = bout("6C", "7D", moves=["attack 6C", "take"], trump="H", deck=52).view(None)
    opened(table(replace(view, shown=(0, hand_of(pack(52))), counts=(0, 52))))
    drawn = bout("6C", "7C", moves=["attack 6C", "beat 7C"], trump="H", deck=52).view(None)
    assert drawn.result.outcome == Outcome.DRAW
    assert table(drawn) != table(view)


def test_each_ending_of_jumma_has_its_picture():
    *_, last, won = played(Header("jumma", 3, seed="end"))
    fouled = last.play(Move("throw", fouls=("quiet",)))
    assert (roles(won)[last.turn], roles(fouled)[last.turn]) == ("winner", "foul")
    view = won.view(None)
    stalled = replace(view, counts=(12,) * 3, result=Result(Outcome.DRAW, (1,) * 3, (1,) * 3))
    other_hand = replace(view, shown=(hand_of(range(13)),) * 3)
    assert len({*map(table, (view, fouled.view(None), stalled, other_hand))}) == 4


def test_computers_and_stand_ins_are_marked():
    view = bout("6C", "7C", trump="H", deck=52).view(None)
    kinds = (Sitter("Ada"), Sitter("Ada", computer=True), Sitter("Ada", away=True))
    assert len({draw_seat_view(view, (kind, Sitter("Bo")), Look()) for kind in kinds}) == 3


def test_open_hands_show_every_seat_however_uneven():
    view = bout(
        *["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC"], trump="H", deck=52
    ).view(None)
    hands = (*(1 << card for card in range(9)), hand_of(range(9, 51)))
    whole = draw_open_hands(hands, sitters(10), view, Look())
    opened(whole)
    for seat, held in enumerate(hands):
        other = (*hands[:seat], held & held - 1 | 1 << 51, *hands[seat + 1 :])
        assert draw_open_hands(other, sitters(10), view, Look()) != whole


def test_threads_draw_what_one_thread_draws():
    views = [game.view(None) for game in played(Header("sunny", 4, seed="threads"))[:40]]
    alone = list(map(table, views))
    deck._face.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(table, views)) == alone
