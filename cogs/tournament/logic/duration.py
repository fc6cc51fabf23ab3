"""How long a tournament takes. Everything here is slow at first: call it off the event loop."""

import math
from functools import lru_cache

from data.tables.table import Speed
from data.tournaments.options import TournamentOptions
from engine.ai import Level, choose
from engine.game import Header, OptionValue
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.shuffle import seed_hash
from engine.tournament import Format, Round, estimate

DECISION_SECONDS = {Speed.FAST: 5, Speed.NORMAL: 8, Speed.RELAXED: 60, Speed.SLOW: 3600}
"""A guess at what a person takes, with the screen's way there and back."""
FORCED_SECONDS = 1
SAMPLE = 8
SLOWEST_TABLE = 1.3
"""A round waits for its slowest table, which takes about this much longer than the average."""
LEAST_CAP_MINUTES = 15


def tournament_seconds(setup: TournamentOptions, entrants: int) -> float:
    """With one play-off of one game wherever there may be one."""
    if setup.format is Format.ARENA:
        return 60 * setup.arena_minutes
    plan = setup.plan()
    length = estimate(plan, entrants)
    seats = max(plan.seats[0], min(entrants, plan.full_table))
    playing = (length.games + length.play_offs) * game_seconds(setup, seats)
    waiting = SLOWEST_TABLE if entrants > plan.full_table else 1
    return playing * waiting + (length.rounds + length.play_offs - 1) * setup.break_minutes * 60


def usual_cap(setup: TournamentOptions, round_: Round) -> int:
    """Minutes: twice what the round's longest match should take, rounded up to five."""
    longest = max(
        (match.games * game_seconds(setup, len(match.seats)) for match in round_.matches), default=0
    )
    return max(LEAST_CAP_MINUTES, 5 * math.ceil(2 * longest / 300))


def game_seconds(setup: TournamentOptions, seats: int) -> float:
    options = GAMES[setup.game].with_defaults(setup.rules)
    decisions, forced = _moves(setup.game, tuple(options.items()), seats)
    return decisions * DECISION_SECONDS[setup.speed] + forced * FORCED_SECONDS


@lru_cache(maxsize=256)
def _moves(
    game: str, options: tuple[tuple[str, OptionValue], ...], seats: int
) -> tuple[float, float]:
    """The decisions and forced moves of an average game, as Medium players make them."""
    forced: list[bool] = []
    for number in range(SAMPLE):
        seed = seed_hash(f"sample {number}")
        play = Playthrough.begin(Header(game, seats, 0, seed, dict(options)))
        while play.turn is not None:
            play = play.play(choose(Level.MEDIUM, play.view(play.turn), play.events, seed))
        forced += (step.forced for step in play.steps)
    return forced.count(False) / SAMPLE, forced.count(True) / SAMPLE
