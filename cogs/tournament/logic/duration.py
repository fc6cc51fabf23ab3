"""How long a tournament takes. Everything here is slow at first: call it off the event loop.

It plays the tournament through many times, with the lengths and results of sample games. Pairing
in earnest would take too long, so players simply sit in the order of their points.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from data.tables.table import Speed
from data.tournaments.options import TournamentOptions
from engine.ai import Level, choose
from engine.game import Header, OptionValue
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.shuffle import seed_hash
from engine.tournament.knockout import knockout_fields, knockout_sizes, places
from engine.tournament.pairing import rounds_in_all
from engine.tournament.plan import Format, Plan
from engine.tournament.play_offs import MOST_PLAY_OFFS, play_off_games
from engine.tournament.rounds import Round
from engine.tournament.tables import Tables, by_lot, divide, table_sizes

DECISION_SECONDS = {Speed.FAST: 5, Speed.NORMAL: 8, Speed.RELAXED: 60, Speed.SLOW: 3600}
"""A guess at what a person takes, with the screen's way there and back."""
FORCED_SECONDS = 1
CALL_SECONDS = 20
"""For the taps and the shout of Jumma's ritual call."""
SAMPLE_MOVES = 3000
"""Of the sample games at a full table. Other tables are rare, and get a fifth as many."""
SEATINGS = 800
"""Divided by the players, how often a tournament is played through."""
LEAST_CAP_MINUTES = 15


class Pace(NamedTuple):
    """All that the length depends on, besides the plan and the number of players."""

    game: str
    rules: tuple[tuple[str, OptionValue], ...]
    speed: Speed
    break_minutes: int

    @classmethod
    def of(cls, setup: TournamentOptions) -> "Pace":
        return cls(setup.game, tuple(setup.rules.items()), setup.speed, setup.break_minutes)


class _Sample(NamedTuple):
    decisions: int
    forced: int
    gains: tuple[int, ...]
    """For each seat, how many it beat less how many beat it."""


@lru_cache(maxsize=4096)
def plan_seconds(pace: Pace, plan: Plan, entrants: int) -> float:
    """On average, from the first deal to the podium."""
    lots = Random(0)
    runs = min(max(SEATINGS // entrants, 5), 100)
    return fmean(_Rehearsal(pace, plan, lots).run(entrants) for _ in range(runs))


def usual_cap(setup: TournamentOptions, round_: Round) -> int:
    """Minutes: twice what the round's longest match should take, rounded up to five."""
    longest = max(
        (match.games * game_seconds(setup, len(match.seats)) for match in round_.matches), default=0
    )
    return max(LEAST_CAP_MINUTES, 5 * math.ceil(2 * longest / 300))


def game_seconds(setup: TournamentOptions, seats: int) -> float:
    return fmean(seconds for seconds, _ in _games(Pace.of(setup), seats, setup.plan().full_table))


class _Rehearsal:
    """One tournament, played through."""

    def __init__(self, pace: Pace, plan: Plan, lots: Random) -> None:
        self._pace, self._plan, self._lots = pace, plan, lots
        self._seconds = 0.0

    def run(self, entrants: int) -> float:
        is_knockout = self._plan.format is Format.KNOCKOUT
        points = self._knockout(entrants) if is_knockout else self._on_points(entrants)
        if self._plan.title_play_off:
            self._play_off([(list(points), 1)], points)
        return self._seconds - 60 * self._pace.break_minutes

    def _on_points(self, entrants: int) -> Counter[int]:
        plan, field = self._plan, list(range(entrants))
        sizes, points = table_sizes(entrants, plan.full_table), Counter[int]()
        for _ in range(rounds_in_all(plan, entrants) - plan.final):
            field = by_lot(field, self._lots)
            if plan.format is Format.SWISS:
                field.sort(key=points.__getitem__, reverse=True)
            points.update(self._round(divide(field, sizes)))
        if not plan.final:
            return points
        self._play_off([(field, plan.full_table)], points)
        return self._round([field[: plan.full_table]])

    def _knockout(self, entrants: int) -> Counter[int]:
        *fields, finalists = knockout_fields(self._plan, entrants)
        for field in fields:
            sizes = knockout_sizes(self._plan, field)
            tables, (each, in_all) = (
                divide(range(field), sizes),
                places(sizes, self._plan.full_table),
            )
            points = self._round(tables)
            # Each seat for a runner-up spares about one table its play-off.
            contested = tables[in_all - each * len(tables) :]
            self._play_off([(table, each) for table in contested], points)
        return self._round([range(finalists)])

    def _play_off(self, lines: Sequence[tuple[Sequence[int], int]], points: Counter[int]) -> None:
        """Each line is a group of players, and how many of them go on."""
        for _ in range(MOST_PLAY_OFFS):
            lines = [tie for line in lines if (tie := _tie(*line, points))]
            if not lines:
                return
            most = self._plan.seats[-1]
            tables = [t for tied, _ in lines for t in divide(tied, table_sizes(len(tied), most))]
            points = self._round(tables, is_play_off=True)

    def _round(self, tables: Tables, *, is_play_off: bool = False) -> Counter[int]:
        """It lasts as long as its slowest table, and a break follows."""
        plan, points, slowest = self._plan, Counter[int](), 0.0
        for table in tables:
            points.update(dict.fromkeys(table, 0))
            if len(table) < 2:
                continue
            seats = max(len(table), plan.seats[0])
            count = play_off_games(plan, len(table)) if is_play_off else plan.games_at(seats)
            games = self._lots.choices(_games(self._pace, seats, plan.full_table), k=count)
            slowest = max(slowest, sum(seconds for seconds, _ in games))
            for _, gains in games:
                turn = self._lots.randrange(seats)
                for seat, player in enumerate(table):
                    points[player] += gains[seat - turn]
        self._seconds += slowest + 60 * self._pace.break_minutes
        return points


def _tie(players: Sequence[int], go_on: int, points: Counter[int]) -> tuple[list[int], int] | None:
    """Those who are level across the line, and how many of them go on."""
    order = sorted((points[player] for player in players), reverse=True)
    if len(order) <= go_on or order[go_on] != (level := order[go_on - 1]):
        return None
    return [player for player in players if points[player] == level], go_on - order.index(level)


@lru_cache(maxsize=256)
def _games(pace: Pace, seats: int, full_table: int) -> list[tuple[float, tuple[int, ...]]]:
    """The seconds and the gains of each sample game."""
    options = tuple(GAMES[pace.game].with_defaults(dict(pace.rules)).items())
    moves = SAMPLE_MOVES if seats == full_table else SAMPLE_MOVES // 5
    call = CALL_SECONDS if ("call", "ritual") in pace.rules else 0
    return [
        (decisions * DECISION_SECONDS[pace.speed] + forced * FORCED_SECONDS + call, gains)
        for decisions, forced, gains in _samples(pace.game, options, seats, moves)
    ]


@lru_cache(maxsize=256)
def _samples(
    game: str, options: tuple[tuple[str, OptionValue], ...], seats: int, moves: int
) -> list[_Sample]:
    """Games between Medium players, until they have made so many moves."""
    samples: list[_Sample] = []
    while moves > 0:
        seed = seed_hash(f"sample {len(samples)}")
        play = Playthrough.begin(Header(game, seats, 0, seed, dict(options)))
        while play.turn is not None:
            play = play.play(choose(Level.MEDIUM, play.view(play.turn), play.events, seed))
        assert play.result is not None
        ranks, forced = play.result.ranks, sum(step.forced for step in play.steps)
        gains = tuple(sum((rank < other) - (rank > other) for other in ranks) for rank in ranks)
        samples.append(_Sample(len(play.steps) - forced, forced, gains))
        moves -= len(play.steps)
    return samples
