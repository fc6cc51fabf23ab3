import pytest

from cogs.drawing.look import Look
from cogs.tournament.screens.bracket_picture import BracketRound, BracketSeat, draw_bracket
from tests.flows.pictures import opened


def knockout(entrants, seats):
    names, rounds = [f"Guest {number}" for number in range(entrants)], []
    while len(names) > 1:
        tables = [names[first : first + seats] for first in range(0, len(names), seats)]
        seated = (tuple(BracketSeat(name, "1", name == t[0]) for name in t) for t in tables)
        rounds.append(BracketRound(f"Round {len(rounds) + 1}", tuple(seated)))
        names = [table[0] for table in tables]
    return tuple(rounds)


def bracket(rounds):
    return opened(draw_bracket("Cup", rounds, Look())).tobytes()


@pytest.mark.parametrize(("entrants", "seats"), [(2, 2), (9, 3), (256, 2), (256, 3), (256, 10)])
def test_each_stage_of_a_knockout_has_its_picture(entrants, seats):
    rounds = knockout(entrants, seats)
    assert len({bracket(rounds[:played]) for played in range(len(rounds) + 1)}) == len(rounds) + 1


def test_what_is_left_out_is_counted():
    rounds = knockout(256, 2)
    assert bracket(rounds) != bracket(rounds[1:])
    assert bracket(rounds) == bracket((rounds[1], *rounds[1:]))
    title, tables = rounds[0]
    assert bracket((rounds[0],)) != bracket((BracketRound(title, tables[:-1]),))


def test_score_and_going_through_show():
    seats = [
        BracketSeat("Ada", "1", False),
        BracketSeat("Ada", "2", False),
        BracketSeat("Ada", "1", True),
    ]
    assert len({bracket((BracketRound("Final", ((seat,),)),)) for seat in seats}) == 3


def test_a_withdrawal_and_a_play_off_are_marked_and_explained():
    plain = BracketSeat("Ada", "1", False)
    seats = [plain, plain._replace(left=True), plain._replace(played_off=True)]
    pictures = [bracket((BracketRound("Final", ((seat,),)),)) for seat in seats]
    bare = len(pictures[0])
    assert len({picture[: bare // 10 * 9] for picture in pictures}) == 3
    assert all(len(picture) > bare for picture in pictures[1:])
