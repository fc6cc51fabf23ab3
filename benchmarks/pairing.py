"""Tournament pairing: repeat meetings, speed, and whether table size gives an edge."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.report import Row, parser, progress, report
from engine.ai import Level, choose
from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.tournament.pairing import next_round, rounds_in_all
from engine.tournament.plan import MOST_ROUNDS, Format, Plan
from engine.tournament.ranking import standings
from engine.tournament.rounds import GameResult, Kind, Match, Round
from engine.tournament.scoresheet import Scoresheet

FORMATS_IN_ROUNDS = (Format.SWISS, Format.KNOCKOUT, Format.LEAGUE)
Pairer = Callable[[Scoresheet], Round | None]

EDGE_CASES = (
    (Format.SWISS, 3, 7),
    (Format.SWISS, 4, 7),
    (Format.SWISS, 4, 14),
    (Format.SWISS, 4, 30),
    (Format.SWISS, 6, 11),
    (Format.SWISS, 10, 19),
    (Format.LEAGUE, 4, 11),
    (Format.KNOCKOUT, 4, 14),
    (Format.SWISS, 2, 7),
)
"""Sunny tournaments with two sizes of table: the format, the table size and the entrants."""


class Dealer:
    """Results drawn from real games between Medium players, played once for each table size."""

    def __init__(self, game: str, games: int) -> None:
        self.game, self.games = game, games
        self.dice = Random(game)
        self.pool = cache(self._pool)

    def _pool(self, seats: int) -> list[tuple[int, ...]]:
        pool = []
        for number in range(self.games):
            game = Playthrough.begin(Header(self.game, seats, seed=f"pairing:{number}"))
            events = list(game.opening)
            while game.result is None:
                game = game.play(choose(Level.MEDIUM, game.view(game.turn), events, str(number)))
                events += game.steps[-1].events
            pool.append(game.result.ranks)
        return pool

    def results(self, seats: int, games: int) -> list[GameResult]:
        """A match. The pool's games were dealt by seat 0, so each is turned to its dealer."""
        drawn = self.dice.choices(self.pool(seats), k=games)
        return [
            GameResult(tuple(ranks[(seat - dealer) % seats] for seat in range(seats)))
            for dealer, ranks in enumerate(drawn)
        ]

    def play(self, plan: Plan, entrants: int, pair: Pairer = next_round) -> Scoresheet:
        cup = Scoresheet.begin(plan, range(entrants))
        while round_ := pair(cup):
            matches = tuple(
                Match(match.seats, match.games, tuple(self.results(len(match.seats), match.games)))
                for match in round_.matches
            )
            cup = cup.with_round(Round(round_.kind, matches, round_.byes, round_.prize))
        return cup.close()


def by_score_alone(cup: Scoresheet) -> Round | None:
    """The yardstick: tables from the top of the standings down, equal points in any order."""
    if len(cup.rounds) == cup.plan.rounds:
        return None
    lots = Random(f"{cup.plan.seed}:{len(cup.rounds)}")
    rows = sorted(standings(cup), key=lambda row: (-row.points, lots.random()))
    order, size = [row.entrant.id for row in rows], cup.plan.full_table
    tables = (tuple(order[first : first + size]) for first in range(0, len(order), size))
    return Round(Kind.REGULAR, tuple(Match(table, cup.plan.games_at(size)) for table in tables))


def repeats(cup: Scoresheet) -> int:
    tables = (match.entrants for round_ in cup.regular_rounds for match in round_.matches)
    pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


def last_gap(cup: Scoresheet) -> float:
    """The points between the best and worst of a table as the last regular round began."""
    *earlier, last = cup.regular_rounds
    before = standings(Scoresheet(cup.plan, cup.entrants, tuple(earlier)))
    points = {row.entrant.id: row.points for row in before}
    tables = ([points[entrant] for entrant in match.entrants] for match in last.matches)
    return fmean(max(table) - min(table) for table in tables)


def slowest_round(dealer: Dealer, format_: Format, size: int, entrants: int) -> float:
    """The longest that any round of one tournament takes to pair, in seconds of CPU."""
    times = []

    def timed(cup: Scoresheet) -> Round | None:
        began = time.process_time()
        round_ = next_round(cup)
        times.append(time.process_time() - began)
        return round_

    rounds = MOST_ROUNDS if format_ is Format.SWISS else None
    dealer.play(Plan(format_, GAMES[dealer.game].seats, size, rounds), entrants, timed)
    return max(times)


class Edge(NamedTuple):
    titles: float
    """Titles won by those who began at a smaller table or with a bye, over their fair share."""
    margin: float
    """Two standard errors of that."""
    points: float
    """Their mean points less the others'."""
    play_offs: float


def edge(cups: Iterable[Scoresheet]) -> Edge:
    count: Counter[str] = Counter()
    points: dict[bool, list[int]] = {True: [], False: []}
    for cup in cups:
        tables = [match.entrants for match in cup.rounds[0].matches]
        largest = max(map(len, tables))
        at_large = {entrant for table in tables if len(table) == largest for entrant in table}
        rows = standings(cup)
        count.update(events=1, titles=rows[0].entrant.id not in at_large)
        count["play-offs"] += sum(round_.kind is Kind.PLAY_OFF for round_ in cup.rounds)
        for row in rows:
            points[row.entrant.id in at_large].append(row.points)
    events = count["events"]
    fair = len(points[False]) / (len(points[False]) + len(points[True]))
    return Edge(
        count["titles"] / events / fair,
        2 * sqrt((1 - fair) / fair / events),
        fmean(points[False]) - fmean(points[True]),
        count["play-offs"] / events,
    )


def swiss_figures(jumma: Dealer) -> dict[str, float]:
    plans = [Plan(Format.SWISS, GAMES["jumma"].seats, rounds=4, seed=str(n)) for n in range(100)]
    ours = [jumma.play(plan, 27) for plan in plans]
    plain = [jumma.play(plan, 27, by_score_alone) for plan in plans]
    return {
        "repeat_ratio": sum(map(repeats, ours)) / sum(map(repeats, plain)),
        "repeats": fmean(map(repeats, ours)),
        "repeats_by_score": fmean(map(repeats, plain)),
        "table_gap": fmean(map(last_gap, ours)),
        "table_gap_by_score": fmean(map(last_gap, plain)),
    }


def main() -> None:
    args = parser(__doc__).parse_args()
    games, events = (60, 150) if args.quick else (500, 2000)
    sizes: Sequence[int] = (2, 4, 10) if args.quick else GAMES["sunny"].seats
    jumma, sunny = Dealer("jumma", games), Dealer("sunny", games)
    seats = GAMES["sunny"].seats

    with progress(args) as bar:
        swiss = swiss_figures(jumma)
        tables = [(jumma, 3), *((sunny, size) for size in sizes)]
        times = {
            f"{format_}, {dealer.game} at {size}": slowest_round(dealer, format_, size, 256)
            for dealer, size in bar.track(tables, description="Pairing 256")
            for format_ in FORMATS_IN_ROUNDS
        }
        edges = {}
        for format_, size, entrants in bar.track(EDGE_CASES, description="Table sizes"):
            plans = [Plan(format_, seats, size, seed=str(number)) for number in range(events)]
            rounds = rounds_in_all(plans[0], entrants)
            name = f"{format_}, {entrants} at tables of {size}, {rounds} rounds"
            edges[name] = edge(sunny.play(plan, entrants) for plan in plans)

    slowest = max(times, key=times.__getitem__)
    ratio = swiss["repeat_ratio"]
    rows = [
        Row("Repeats over those by score alone", f"{ratio:.3f}", "0.1", ratio <= 0.1),
        Row("Repeats an event", "{repeats:.2f} against {repeats_by_score:.2f}".format(**swiss)),
        Row(
            "Points across a table",
            "{table_gap:.0f} against {table_gap_by_score:.0f}".format(**swiss),
        ),
        Row(f"Pairing 256 ({slowest})", f"{times[slowest]:.2f} s", "1 s", times[slowest] < 1),
        *(
            Row(
                f"Starting short: {name}",
                f"titles ×{each.titles:.2f} ±{each.margin:.2f}, points {each.points:+.1f}",
            )
            for name, each in edges.items()
        ),
    ]
    figures = {
        **swiss,
        "pair_256_s": times[slowest],
        "pair_256_each_s": times,
        "starting_short": {name: each._asdict() for name, each in edges.items()},
    }
    report(args, "Pairing", rows, figures)


if __name__ == "__main__":
    main()
