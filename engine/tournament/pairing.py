"""What comes next in a tournament, and how long one will take."""

from random import Random
from typing import NamedTuple

from engine.tournament.knockout import knockout_fields, knockout_tables, prospects, verdict
from engine.tournament.league import league_rounds, league_tables
from engine.tournament.plan import Format, Plan
from engine.tournament.play_offs import Cut, cut, play_off, play_off_points
from engine.tournament.points import totals
from engine.tournament.rounds import Kind, Prize, Round
from engine.tournament.seating import seat
from engine.tournament.tables import History, round_for, table_sizes
from engine.tournament.tournament import Stage, Tournament, swiss_rounds


class Estimate(NamedTuple):
    """The length of a tournament that nobody leaves."""

    rounds: int
    """With the final, and without play-offs."""
    games: int
    """Games one after another in those rounds: tables play side by side."""
    play_offs: int
    """Play-off rounds to allow for, mostly of one game: one for each time a line is drawn."""


def estimate(plan: Plan, entrants: int) -> Estimate:
    if entrants < 2:
        return Estimate(0, 0, 0)
    if plan.format is Format.KNOCKOUT:
        fields = knockout_fields(plan, entrants)
        lines = len(fields)
    else:
        fields = [entrants] * _regular_rounds(plan, entrants)
        fields += [min(entrants, plan.full_table)] * plan.final
        lines = 1 + plan.final
    tables = (max(table_sizes(field, plan.full_table)[0], plan.seats[0]) for field in fields)
    return Estimate(len(fields), sum(map(plan.games_at, tables)), lines)


def next_round(tournament: Tournament) -> Round | None:
    """The round to begin now, or None if the tournament is over. The last must be complete."""
    if not tournament.between_rounds:
        raise ValueError("the round is still in play")
    if tournament.closed or len(tournament.available) < 2:
        return None
    plan, stages = tournament.plan, tournament.stages
    lots = Random(f"{plan.seed}:{len(tournament.rounds)}")
    if stages and stages[-1].round.kind is Kind.FINAL:
        return _title_play_off(tournament, totals([stages[-1].round]), lots)
    if plan.format is Format.KNOCKOUT:
        return _knockout_round(tournament, lots)

    played = tournament.regular_rounds
    points = totals(played)
    if to_come := rounds_to_come(tournament):
        if plan.format is Format.LEAGUE:
            tables = league_tables(tournament, lots)
        else:
            later = 0 if plan.legacy else to_come - 1
            tables = seat(plan, tournament.active, points, History.of(played), lots, later)
        return round_for(plan, Kind.REGULAR, tables, lots)
    if not plan.final:
        return _title_play_off(tournament, points, lots)
    finalists = _finalists(tournament)
    if finalists.tied:
        return play_off(plan, Prize.GOING_ON, [finalists.tied], lots)
    return round_for(plan, Kind.FINAL, [finalists.above], lots)


def contenders(tournament: Tournament) -> frozenset[int]:
    """Who is still in the running. Everyone else has left or is knocked out."""
    available, stages = frozenset(tournament.available), tournament.stages
    if not stages:
        return available
    if stages[-1].round.kind is Kind.FINAL:
        return available.intersection(stages[-1].round.entrants)
    if tournament.plan.format is Format.KNOCKOUT:
        judged, undecided, _ = prospects(tournament, stages[-1])
        return judged.through | undecided
    if tournament.rounds[-1].prize is Prize.TITLE:
        return available.intersection(tournament.rounds[-1].entrants)
    if tournament.plan.final and stages[-1].round.complete and not rounds_to_come(tournament):
        finalists = _finalists(tournament)
        return frozenset((*finalists.above, *finalists.tied))
    return available


def heirs(tournament: Tournament) -> frozenset[int]:
    """The contenders who would be out if nobody had left during or after the latest round."""
    if not tournament.rounds or tournament.plan.legacy:
        return frozenset()
    as_played = tournament.reinstating(set(tournament.stages[-1].round.entrants))
    return contenders(tournament) - contenders(as_played)


def _finalists(tournament: Tournament) -> Cut:
    round_, play_offs = tournament.stages[-1]
    played = Stage(round_, tuple(play_off for play_off in play_offs if play_off.complete))
    points, records = totals(tournament.regular_rounds), play_off_points(played, Prize.GOING_ON)
    return cut(tournament.available, tournament.plan.full_table, points, records)


def rounds_to_come(tournament: Tournament) -> int:
    """The regular rounds of a Swiss or a league that have not begun."""
    in_all = _regular_rounds(tournament.plan, len(tournament.starters))
    return max(0, in_all - len(tournament.regular_rounds))


def _regular_rounds(plan: Plan, entrants: int) -> int:
    return (league_rounds if plan.format is Format.LEAGUE else swiss_rounds)(plan, entrants)


def _knockout_round(tournament: Tournament, lots: Random) -> Round | None:
    plan, field = tournament.plan, tournament.active
    if tournament.rounds:
        through, ties, prize = verdict(tournament, tournament.stages[-1])
        if ties:
            return play_off(plan, prize, ties, lots)
        field = tuple(entrant for entrant in field if entrant in through)
    if len(field) < 2:
        return None
    kind = Kind.REGULAR if len(field) > plan.full_table else Kind.FINAL
    return round_for(plan, kind, knockout_tables(tournament, field), lots)


def _title_play_off(tournament: Tournament, points: dict[int, int], lots: Random) -> Round | None:
    """A leader who has withdrawn keeps their points, but concedes a tie."""
    barred = {entrant.id for entrant in tournament.entrants if entrant.disqualified}
    top = max((points[entrant] for entrant in points.keys() - barred), default=0)
    leaders = [entrant for entrant in tournament.available if points.get(entrant) == top]
    tied = cut(leaders, 1, points, play_off_points(tournament.stages[-1], Prize.TITLE)).tied
    return play_off(tournament.plan, Prize.TITLE, [tied], lots) if tied else None
