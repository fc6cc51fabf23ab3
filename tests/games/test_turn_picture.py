from dataclasses import replace
from functools import partial
from statistics import mean

import pytest

from cogs.drawing.look import Look, Sitter
from cogs.drawing.palette import BLUE, GOLD
from cogs.games import turn_picture
from cogs.games.painters import PAINTERS
from cogs.games.turn_picture import draw_seat_view, subject_of
from engine.cards import hand_of, pack
from engine.durak.rules import Durak
from engine.game import Header
from engine.scoring import score
from tests.engine.examples import bout
from tests.flows.pictures import box_of, cards, changed, hand, opened, played, sitters

ON_A_PHONE = 265 / 640


def own(view, new=0):
    return draw_seat_view(view, sitters(len(view.counts)), Look(), new)


def durak(deck=None, players=3):
    state, _ = Durak().start(Header("durak", players, deck=deck))
    return lambda seat: Durak().view(state, seat)


@pytest.mark.parametrize("seat", range(4))
def test_the_player_sits_between_the_table_and_their_hand(seat):
    view = bout("6C", "7C", "8C", "9C", trump="H", deck=52).view(seat)

    def name_of(other):
        renamed = tuple(Sitter("W" * 9) if n == other else s for n, s in enumerate(sitters(4)))
        return changed(own(view), draw_seat_view(view, renamed, Look()))

    mine, left, opposite, right = (name_of((seat + step) % 4) for step in range(4))
    held = changed(own(view), own(replace(view, hand=hand("AS"))))
    assert left[0] < opposite[0] < right[0]
    assert opposite[3] < mine[1] < mine[3] < held[1]


def test_the_picture_is_as_tall_as_what_lies_there():
    game = bout("6C 6D 7S", "7C 8C 9C", trump="H", deck=52)
    bare, attacked = game.view(1), game.play(game.game.parse_move("attack 6C")).view(1)
    loaded = replace(attacked, hand=hand_of(range(30)))
    heights = [opened(own(view)).height for view in (bare, attacked, loaded)]
    assert heights[0] < heights[1] - 100 < heights[2] - 150


def test_fifty_new_cards_at_the_fullest_table_fit_a_phone():
    view = bout(
        *["2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC"], trump="H", deck=52
    ).view(1)
    lying = {"attacks": cards("2D 3D 4D 5D 6D 7D"), "defences": cards("8D 9D TD JD QD KD")}
    view = replace(view, hand=hand_of(range(50)), **lying)
    assert opened(own(view, view.hand)).height * ON_A_PHONE <= 265
    for card in range(0, 50, 7):
        assert own(replace(view, hand=view.hand ^ 1 << card | 1 << 51)) != own(view)


def test_the_marks_and_bars_of_jumma_are_kept():
    view = next(g for g in played(Header("jumma", 3)) if g.state.taken is not None)
    view = view.view(view.turn)
    assert box_of(own(view, 1 << view.taken), GOLD)[3] > opened(own(view)).height - 20
    assert own(view, 1 << view.taken) != own(view)
    assert opened(own(view, 1 << view.taken)).height * ON_A_PHONE <= 175


def test_the_limit_of_a_bout_shows():
    game = bout("6C 6D", "7C 8C 9C", trump="H", deck=52)
    for view in (game.view(None), game.play(game.game.parse_move("attack 6C")).view(None)):
        assert own(view) != own(replace(view, bout=view.bout._replace(limit=2)))


@pytest.mark.parametrize(
    "change",
    [{"stock": 1}, {"stock": 7}, {"trump_card": 0}, {"discarded": 4}, {"trump_card": None}],
)
def test_the_stock_and_discards_of_durak_show(change):
    view = durak()(None)
    assert own(replace(view, **change)) != own(view)


def test_durak_shows_no_card_of_the_stock_or_of_another_hand():
    deck = list(pack(36))
    other = deck.copy()
    other[1], other[30] = other[30], other[1]
    one, two = durak(tuple(deck)), durak(tuple(other))
    assert [own(one(seat)) == own(two(seat)) for seat in (None, 0, 1, 2)].count(False) == 1
    assert own(one(None)) == own(two(None))


def test_equal_subjects_are_equal_pictures_and_files_are_small():
    drawn = {}
    for game in played(Header("sunny", 3, seed="a"))[:50] + played(Header("jumma", 3))[:12]:
        for seat in (None, 0):
            view = game.view(seat)
            assert drawn.setdefault(subject_of(view, sitters(3), Look()), own(view)) == own(view)
    assert mean(map(len, drawn.values())) < 22_000


@pytest.mark.parametrize(
    "header",
    [Header("jumma", 3), Header("jumma", 3, options={"sets": 3}), Header("durak", 2, seed="a")],
)
def test_a_hand_that_is_kept_looks_as_if_drawn_anew(header):
    def all_ways(view):
        turned = [replace(view, trump=(view.trump + 1) % 4)] if header.game == "durak" else []
        other_rules = replace(view, options={**view.options, "sets": 2})
        for shown in (view, replace(view, legal=()), other_rules, *turned):
            for look, new in ((Look(), 0), (Look(), view.hand), (Look("ru", True), 0)):
                yield partial(draw_seat_view, shown, sitters(header.players), look, new)

    draws = [draw for game in played(header)[:4] for draw in all_ways(game.view(game.turn))]
    for kept, draw in [(draw(), draw) for draw in draws]:
        turn_picture._hand_strips.cache_clear()
        assert draw() == kept


def ending(game, forfeits):
    view, scores = game.view(None), score(game, forfeits)
    seated = sitters(len(view.counts))
    roles = [
        seat.role.words for seat in PAINTERS[view.game].seats(view, seated, Look(), scores=scores)
    ]

    def is_named(seat):
        """Whether a name stands in the middle as well as on its plate."""
        renamed = tuple(Sitter("Ada") if n == seat else s for n, s in enumerate(seated))
        _, top, _, bottom = changed(
            *(draw_seat_view(view, s, Look(), scores=scores) for s in (seated, renamed))
        )
        return bottom - top > 42

    return roles, [seat for seat in range(len(seated)) if is_named(seat)]


def test_the_cap_goes_to_whoever_is_scored_last():
    game = bout("6C", "7D 8D", moves=["attack 6C", "take"], trump="H", deck=52)
    assert ending(game, []) == (["out · #1", "fool"], [1])
    assert ending(game, [0]) == (["forfeit", "winner"], [0])
    assert box_of(
        draw_seat_view(game.view(None), sitters(2), Look(), scores=score(game, [0])), BLUE
    )


def test_the_crown_goes_to_whoever_is_scored_the_winner():
    *_, last, won = played(Header("jumma", 3, seed="end"))
    stayer, other = (last.turn + 1) % 3, (last.turn + 2) % 3
    assert ending(won, [other])[1] == [last.turn]
    assert ending(won, [last.turn])[1] == []
    roles, named = ending(won, [last.turn, other])
    assert (roles[stayer], named) == ("winner", [stayer])
