import pytest

from data.text.texts import texts_for
from engine.tournament.plan import Format
from engine.tournament.points import PAR, match_points
from engine.tournament.ranking import TieBreak, standings
from engine.tournament.rounds import GameResult, Kind, Match, Round
from tests.engine.tournament.playing import SUNNY, begin


def heads_up(format_, *rounds):
    """Rounds of one-game matches, each a winner and a loser."""
    cup = begin(format_, SUNNY, 4, 2, games=1)
    for pairs in rounds:
        matches = tuple(Match(pair, 1, (GameResult((1, 2)),)) for pair in pairs)
        cup = cup.with_round(Round(Kind.REGULAR, matches))
    return standings(cup)


def test_head_to_head_parts_those_level_in_a_league():
    rows = heads_up(Format.LEAGUE, [(1, 0), (3, 2)], [(0, 2), (1, 3)], [(0, 3), (2, 1)])
    assert [(row.entrant.id, row.tie_breaks) for row in rows] == [
        (1, (1, 2)),
        (0, (-1, 2)),
        (3, (1, 1)),
        (2, (-1, 1)),
    ]


def test_stronger_opponents_part_those_level_in_a_swiss():
    rows = heads_up(Format.SWISS, [(3, 2), (1, 0)], [(2, 0)], [(3, 1)], [(3, 2)], [(0, 1)])
    points = {row.entrant.id: row.points for row in rows}
    assert points[0] == points[1] == points[2]
    assert [row.entrant.id for row in rows] == [3, 2, 1, 0]
    assert rows[1].tie_breaks[0] == round((2 * points[3] + points[0]) / 3)


@pytest.mark.parametrize("name", TieBreak)
def test_every_tie_break_is_explained(name):
    assert texts_for("en").has(f"tie-break-{name}.explained")


@pytest.mark.parametrize("seats", SUNNY)
@pytest.mark.parametrize("games", range(1, 7))
def test_the_average_and_the_best_score_are_the_same_at_any_table(seats, games):
    fool = GameResult((1,) * (seats - 1) + (2,))
    points = match_points(Match(tuple(range(seats)), games, (fool,) * games))
    assert sum(points) == PAR * seats
    assert points[0] == 2 * PAR


def test_a_forfeit_is_last_and_earns_no_par():
    won_but_left = GameResult((1, 2, 2), frozenset({0}))
    lost = GameResult((2, 1, 1))
    left, other, _ = match_points(Match((0, 1, 2), 1, (won_but_left,)))
    assert (left + PAR, other, other) == match_points(Match((0, 1, 2), 1, (lost,)))
    assert match_points(Match((0, 1), 1, (GameResult.by_forfeit(2, [0, 1]),))) == (-PAR, -PAR)
