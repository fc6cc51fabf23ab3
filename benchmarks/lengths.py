"""How near the sign-up sheet's estimate comes to the length of simulated tournaments.

Each event takes the bot's own steps, with its real pairing and play-offs. Its games are drawn from
deals that the estimate has not seen, played at a real table by people who take the speed's usual
time over a decision, give or take half.
"""

import argparse
from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.report import Row, parser, progress, report
from cogs.table.logic import throwers, turns
from cogs.table.logic.autoplay import STEPS
from cogs.tournament.logic import entries, fixtures, organising
from cogs.tournament.logic.duration import CALL_SECONDS, DECISION_SECONDS
from cogs.tournament.logic.fitting import forecast
from cogs.tournament.logic.progress import go_on, pair
from data.tables.table import Seat, Speed, Status, Table, Terms
from data.tournaments.options import TournamentOptions
from data.tournaments.tournament import Tournament
from engine.games import GAMES
from engine.scoring import Score, score
from engine.shuffle import seed_hash
from engine.tournament.plan import Format

EVENTS, DEALS = 30, 80
QUICK_EVENTS, QUICK_DEALS = 8, 30
TOLERANCE = 0.2
CASES: list[tuple[str, int, dict[str, Any]]] = [
    ("durak", 16, {}),
    ("jumma", 16, {"length_minutes": 45, "speed": Speed.FAST}),
    ("jumma", 9, {"format": Format.KNOCKOUT}),
    ("sunny", 16, {}),
    ("sunny", 6, {"length_minutes": 30, "speed": Speed.FAST}),
    ("durak", 10, {"table_size": 2}),
    ("durak", 40, {"length_minutes": 120, "final": True}),
    ("durak", 16, {"format": Format.KNOCKOUT}),
    ("sunny", 11, {"format": Format.KNOCKOUT, "table_size": 2}),
    ("jumma", 7, {"format": Format.LEAGUE}),
    ("durak", 16, {"rounds": 4, "games": 3}),
]


class Played(NamedTuple):
    decisions: float
    """In units of the usual time for one."""
    seconds: float
    """Those that do not depend on the speed."""
    scores: tuple[Score, ...]


def setup_for(game: str, choices: dict[str, Any]) -> TournamentOptions:
    rules = {name: values[0] for name, values in GAMES[game].house_rules.items()}
    return TournamentOptions("Cup", game, rules, has_usual_length=True, **choices)


@cache
def played(game: str, seats: int, deal: int) -> Played:
    dice, rules = Random(deal), setup_for(game, {}).rules
    table = Table(1, 1, 1, Terms(game, rules), tuple(Seat(n + 1) for n in range(seats)))
    table = turns.deal(table, deal % seats, seed_hash(f"simulated {deal}"))
    decisions, seconds, run = 0.0, CALL_SECONDS * (rules.get("call") == "ritual"), 0
    decided: set[tuple[object, int]] = set()
    while table.turn is not None:
        if table.awaited:
            turn, run = throwers.turn_of(table), 0
            # Throwers think at the same time, so the table waits only for the slowest.
            if (turn, table.awaited) not in decided:
                decided = {(turn, user_id) for user_id in throwers.waited_for(table)}
                decisions += max(dice.uniform(0.5, 1.5) for _ in decided)
            decided.discard((turn, table.awaited))
        else:
            run += 1
            seconds += run <= STEPS
        table = turns.play_as_medium(table)
    assert table.play is not None
    return Played(decisions, seconds, score(table.play))


def event_seconds(setup: TournamentOptions, players: int, deals: int, dice: Random) -> float:
    event, now = Tournament(1, 1, 1, setup, str(dice.random()), id=1), 0.0
    for number in range(1, players + 1):
        event = entries.join(event, number, f"Player {number}")
    event = organising.start(event, now, {})
    while not event.phase.is_over:
        if not event.scoresheet.between_rounds:
            event, seconds = _play_round(event, deals, dice)
            now += seconds
        elif event.phase == "break":
            now = event.clock.deadline or now
        event = go_on(event, now, pair(event.scoresheet, event.setup, event.fit))
    return now


def _play_round(event: Tournament, deals: int, dice: Random) -> tuple[Tournament, float]:
    seconds = [0.0] * len(event.rounds[-1].matches)
    while games := fixtures.current(event):
        for fixture in games:
            table = fixtures.table_for(event, fixture, "unplayed")
            game = played(event.setup.game, len(table.seats), dice.randrange(deals))
            seconds[fixture.match] += game.decisions * DECISION_SECONDS[event.setup.speed]
            seconds[fixture.match] += game.seconds
            ended = replace(table, status=Status.FINISHED, scores=game.scores)
            event = fixtures.table_ended(event, ended, 0.0)
    return event, max(seconds)


def measure(game: str, players: int, choices: dict[str, Any], *, quick: bool) -> dict[str, Any]:
    setup, dice = setup_for(game, choices), Random(players)
    events, deals = (QUICK_EVENTS, QUICK_DEALS) if quick else (EVENTS, DEALS)
    lengths = [event_seconds(setup, players, deals, dice) for _ in range(events)]
    told = forecast(setup, players)
    return {
        "event": " ".join([f"{game}, {players}", *(f"{k}={v}" for k, v in choices.items())]),
        "rounds": told.rounds,
        "games": told.games,
        "estimate_min": round(told.seconds / 60),
        "mean_min": round(fmean(lengths) / 60),
        "error": round(told.seconds / fmean(lengths) - 1, 3),
        "share_within": round(fmean(abs(told.seconds / s - 1) <= TOLERANCE for s in lengths), 2),
    }


def run(args: argparse.Namespace) -> list[dict[str, Any]]:
    with progress(args) as bar:
        cases = bar.track(CASES[:3] if args.quick else CASES, description="Events")
        return [measure(*case, quick=args.quick) for case in cases]


def main() -> None:
    args = parser(__doc__).parse_args()
    cases = run(args)
    told = "{estimate_min} min for {mean_min}; {share_within:.0%} of events within a fifth"
    rows = [
        Row(case["event"], told.format(**case), "a fifth", abs(case["error"]) <= TOLERANCE)
        for case in cases
    ]
    figures = {"worst_error": max(abs(case["error"]) for case in cases), "cases": cases}
    report(args, "The estimate against simulated events", rows, figures)


if __name__ == "__main__":
    main()
