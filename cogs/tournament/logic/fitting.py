"""Chooses what the organiser left open, so that a tournament takes about its length.

It is slow at first: call it off the event loop.
"""

import math
from dataclasses import replace
from typing import NamedTuple

from cogs.tournament.logic.duration import Pace, plan_seconds
from data.tournaments.options import Fit, TournamentOptions
from engine.tournament.pairing import rounds_in_all
from engine.tournament.plan import MOST_GAMES, MOST_ROUNDS, Format, Plan
from engine.tournament.scoresheet import swiss_rounds

FILLED, OVERRUN = 0.85, 1.05
"""A plan between these shares of the length is as good as one that meets it."""
PLAY_OFF_SHARE = 0.15
"""If playing off the title would take more of the length, the tie-breaks decide it instead.

A game with one fool leaves many level on points, and everyone else would sit out those games.
"""
CAP_OVER_A_ROUND = 1.5
LEAST_CAP_MINUTES = 5


class Forecast(NamedTuple):
    seconds: float
    rounds: int
    games: int


def forecast(setup: TournamentOptions, entrants: int) -> Forecast:
    """What the tournament would be with so many players."""
    if setup.format is Format.ARENA:
        return Forecast(60 * setup.arena_minutes, 0, 1)
    plan = fit.applied_to(setup.plan()) if (fit := fit_for(setup, entrants)) else setup.plan()
    games = plan.games_at(max(plan.seats[0], min(entrants, plan.full_table)))
    seconds = plan_seconds(Pace.of(setup), plan, entrants)
    return Forecast(seconds, rounds_in_all(plan, entrants), games)


def fit_for(setup: TournamentOptions, entrants: int) -> Fit | None:
    """None if it has no length to keep to."""
    if setup.fitted_minutes is None or entrants < 2:
        return None
    pace, length = Pace.of(setup), 60.0 * setup.fitted_minutes
    is_knockout = setup.format is Format.KNOCKOUT
    plan = _closest(pace, replace(setup.plan(), title_play_off=is_knockout), entrants, length)
    with_play_off = replace(plan, title_play_off=True)
    play_off = plan_seconds(pace, with_play_off, entrants) - plan_seconds(pace, plan, entrants)
    if not is_knockout and play_off <= PLAY_OFF_SHARE * length:
        open_plan = replace(setup.plan(), title_play_off=False)
        plan = replace(_closest(pace, open_plan, entrants, length - play_off), title_play_off=True)
    a_round = _round_seconds(pace, plan, entrants)
    cap = min(CAP_OVER_A_ROUND * a_round, max(length, a_round))
    cap_minutes = setup.cap_minutes or max(LEAST_CAP_MINUTES, math.ceil(cap / 60))
    return Fit(plan.rounds, plan.games, cap_minutes, plan.title_play_off)


def _closest(pace: Pace, plan: Plan, entrants: int, length: float) -> Plan:
    """Of the plans that fill the length, the one nearest to the usual number of rounds."""
    seconds: dict[Plan, float] = {}
    for games in [plan.games] if plan.games else range(1, MOST_GAMES + 1):
        option = replace(plan, games=games)
        if plan.format is not Format.SWISS or plan.rounds:
            seconds[option] = plan_seconds(pace, option, entrants)
            continue
        first = plan_seconds(pace, replace(option, rounds=1), entrants)
        further = _round_seconds(pace, option, entrants) + 60 * pace.break_minutes
        for rounds in range(1, MOST_ROUNDS + 1):
            seconds[replace(option, rounds=rounds)] = first + (rounds - 1) * further
    usual = swiss_rounds(plan, entrants)

    def flaws(option: Plan) -> tuple[float, ...]:
        share = seconds[option] / length
        overrun, unfilled = max(share - OVERRUN, 0), max(FILLED - share, 0)
        # Running over is worse than ending early.
        return 2 * overrun + unfilled, abs((option.rounds or usual) - usual), abs(share - 1)

    return min(seconds, key=flaws)


def _round_seconds(pace: Pace, plan: Plan, entrants: int) -> float:
    one_round = replace(plan, format=Format.SWISS, rounds=1, final=False, title_play_off=False)
    return plan_seconds(pace, one_round, entrants)
