"""Hard at Sunny: its memory, its rollouts, and the budget that Durak shares."""

from random import Random

import pytest

from engine.ai import Level, coach, review
from engine.ai.bout import search
from engine.ai.bout.race import Race
from engine.ai.bout.rollout import roll_out, spot_of
from engine.ai.bout.solver import Solver
from engine.ai.mind import MOVE_WORK
from engine.ai.sunny.memory import recall_bout, recall_hands, unseen_stock
from engine.ai.sunny.rollout import roll_out_sun
from engine.cards import hand_of
from engine.game import Header
from engine.sunny.sun import SunState
from tests.engine.ai.games import decisions, game_of, move_of, play_on, seen
from tests.engine.examples import SETUPS, bout, random_game

every_setup = pytest.mark.parametrize(
    "options", [options for name, options in SETUPS if name == "sunny"], ids=str
)


@every_setup
@pytest.mark.parametrize("players", [2, 5])
def test_memory_equals_the_true_position(options, players):
    for position in list(random_game(Header("sunny", players, 1, "memory", options)))[:-1][:250]:
        state, (view, events) = position.state, seen(position)
        assert recall_hands(view, events) == state.hands
        if isinstance(state, SunState):
            assert unseen_stock(view, state.hands) == tuple(sorted(state.stock[:-1]))
        else:
            assert recall_bout(view, events) == state


@every_setup
@pytest.mark.parametrize("players", [2, 3, 4, 7])
def test_a_rollout_without_slips_is_greedy_play_by_the_rules(options, players):
    strayed = game_of("sunny", options, "rollout", players, Level.EASY)
    for position in decisions([each for each in strayed if each.view(0).bout], 5):
        state, seat = position.state, position.turn
        end = next(
            later.state
            for later in play_on(position)
            if later.result or later.state.bout.places[seat]
        )
        ending = roll_out(state.setup, spot_of(state), seat, [0] * players, Random(0).random)
        assert tuple(ending.hands) == end.hands


@every_setup
def test_a_rollout_of_the_sun_is_greedy_play_by_the_rules(options):
    positions = game_of("sunny", options, "sun", 4)
    first = positions[0].state
    stock, circle = (first.turned, *first.stock), hand_of(first.circle)
    spot = roll_out_sun(first.setup, first.hands, first.turn, circle, stock)
    begun = next(each.state for each in positions if each.view(0).bout)
    assert (spot.hands, spot.attacker) == (begun.hands, begun.turn)


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_rollouts_with_slips_reach_only_endings_that_the_rules_allow(variant):
    position = bout("6C 6S", "6D 7S", "7C 8C", variant=variant)
    state, roll = position.state, Random(0).random
    allowed, frontier, visited = set(), [state], set()
    while frontier:
        here = frontier.pop()
        here = here._replace(bout=here.bout._replace(takes=0))
        if here.result or here.bout.places[0]:
            allowed.add(here.hands)
        elif here not in visited:
            visited.add(here)
            frontier += [position.game.apply(here, move)[0] for move in here.legal]
    endings = [roll_out(state.setup, spot_of(state), 0, [0.5] * 3, roll) for _ in range(1000)]
    reached = {tuple(ending.hands) for ending in endings}
    assert len(reached) > 5
    assert reached <= allowed


@pytest.fixture
def spent(monkeypatch):
    """A function that gives the work of all searches since it was last called."""
    meters = []

    class MeteredSolver(Solver):
        def __init__(self, setup, work):
            super().__init__(setup, work)
            meters.append(lambda: work - self.work)

    begin_race = Race.__init__

    def metered_race(race, *arguments):
        begin_race(race, *arguments)
        meters.append(lambda: race.spent)

    monkeypatch.setattr(search, "Solver", MeteredSolver)
    monkeypatch.setattr(Race, "__init__", metered_race)
    return lambda: sum(meters.pop()() for _ in range(len(meters)))


@pytest.mark.parametrize(
    ("name", "players"), [("sunny", 2), ("sunny", 10), ("durak", 2), ("durak", 6)]
)
def test_the_budget_bounds_a_move(name, players, spent):
    works = []
    options = {"deck": 52, "variant": "transfer"}
    for position in decisions(game_of(name, options, "budget", players, Level.EASY), 25):
        move_of(Level.HARD, position)
        works.append(spent())
    # Durak for two judges a bout in place of playing the game out, which needs less.
    least = MOVE_WORK / (30 if (name, players) == ("durak", 2) else 15)
    assert least < max(works) <= MOVE_WORK


def test_the_budget_holds_when_the_solver_cannot_finish(monkeypatch, spent):
    monkeypatch.setattr(search, "solvable", lambda state: True)
    hands = "6C 7D 8H 9C TD JH QC KD AH 6S 8S", "6D 7H 8C 9D TH JC QD KH AC 7S 9S"
    position = bout(*hands, variant="transfer")
    assert move_of(Level.HARD, position) in position.legal
    assert search.SOLVER_WORK < spent() < 1.05 * MOVE_WORK


@pytest.mark.parametrize("name", ["sunny", "durak"])
def test_the_budget_bounds_a_review(name, spent):
    options = {"deck": 52, "variant": "transfer"}
    assert review(game_of(name, options, "long", 2, Level.EASY)[-1].record, 0)
    assert spent() <= coach.FIRST_LOOK_WORK + coach.SUSPECTS * coach.SECOND_LOOK_WORK
