"""What comes next in a tournament, and how long one will take."""

from random import Random

from engine.tournament.knockout import knockout_fields, knockout_tables, prospects
from engine.tournament.league import league_rounds, league_tables
from engine.tournament.plan import Format, Plan
from engine.tournament.play_offs import Cut, cut, play_off, play_off_points
from engine.tournament.points import totals
from engine.tournament.rounds import Kind, Prize, Round
from engine.tournament.scoresheet import Scoresheet, Stage, swiss_rounds
from engine.tournament.seating import seat
from engine.tournament.tables import Meetings, round_for


def rounds_in_all(plan: Plan, entrants: int) -> int:
    """Of a tournament that nobody leaves: with the final, and without play-offs."""
    if entrants < 2:
        return 0
    if plan.format is Format.KNOCKOUT:
        return len(knockout_fields(plan, entrants))
    return _regular_rounds(plan, entrants) + plan.final


def next_round(scoresheet: Scoresheet) -> Round | None:
    """The round to begin now, or None if the tournament is over. The last must be complete."""
    if not scoresheet.between_rounds:
        raise ValueError("the round is still in play")
    if scoresheet.closed or len(scoresheet.available) < 2:
        return None
    plan, stages = scoresheet.plan, scoresheet.stages
    lots = Random(f"{plan.seed}:{len(scoresheet.rounds)}")
    if stages and stages[-1].round.kind is Kind.FINAL:
        return _title_play_off(scoresheet, totals([stages[-1].round]), lots)
    if plan.format is Format.KNOCKOUT:
        return _knockout_round(scoresheet, lots)

    played = scoresheet.regular_rounds
    points = totals(played)
    if to_come := rounds_to_come(scoresheet):
        if plan.format is Format.LEAGUE:
            tables = league_tables(scoresheet, lots)
        else:
            later = 0 if plan.legacy else to_come - 1
            tables = seat(plan, scoresheet.active, points, Meetings.of(played), lots, later)
        return round_for(plan, Kind.REGULAR, tables, lots)
    if not plan.final:
        return _title_play_off(scoresheet, points, lots)
    finalists = _finalists(scoresheet)
    if finalists.tied:
        return play_off(plan, Prize.GOING_ON, [finalists.tied], lots)
    return round_for(plan, Kind.FINAL, [finalists.above], lots)


def contenders(scoresheet: Scoresheet) -> frozenset[int]:
    """Who is still in the running. Everyone else has left or is knocked out."""
    available, stages = frozenset(scoresheet.available), scoresheet.stages
    if not stages:
        return available
    if stages[-1].round.kind is Kind.FINAL:
        return available.intersection(stages[-1].round.entrants)
    if scoresheet.plan.format is Format.KNOCKOUT:
        judged = prospects(scoresheet)
        return judged.through | judged.undecided
    if scoresheet.rounds[-1].prize is Prize.TITLE:
        return available.intersection(scoresheet.rounds[-1].entrants)
    if scoresheet.plan.final and stages[-1].round.complete and not rounds_to_come(scoresheet):
        finalists = _finalists(scoresheet)
        return frozenset((*finalists.above, *finalists.tied))
    return available


def heirs(scoresheet: Scoresheet) -> frozenset[int]:
    """The contenders who would be out if nobody had left during or after the latest round."""
    if not scoresheet.rounds or scoresheet.plan.legacy:
        return frozenset()
    as_played = scoresheet.reinstating(set(scoresheet.stages[-1].round.entrants))
    return contenders(scoresheet) - contenders(as_played)


def _finalists(scoresheet: Scoresheet) -> Cut:
    round_, play_offs = scoresheet.stages[-1]
    played = Stage(round_, tuple(play_off for play_off in play_offs if play_off.complete))
    points, records = totals(scoresheet.regular_rounds), play_off_points(played, Prize.GOING_ON)
    return cut(scoresheet.available, scoresheet.plan.full_table, points, records)


def rounds_to_come(scoresheet: Scoresheet) -> int:
    """The regular rounds of a Swiss or a league that have not begun."""
    in_all = _regular_rounds(scoresheet.plan, len(scoresheet.starters))
    return max(0, in_all - len(scoresheet.regular_rounds))


def _regular_rounds(plan: Plan, entrants: int) -> int:
    return (league_rounds if plan.format is Format.LEAGUE else swiss_rounds)(plan, entrants)


def _knockout_round(scoresheet: Scoresheet, lots: Random) -> Round | None:
    plan, field = scoresheet.plan, scoresheet.active
    if scoresheet.rounds:
        through, _, _, ties, prize = prospects(scoresheet)
        if ties:
            return play_off(plan, prize, ties, lots)
        field = tuple(entrant for entrant in field if entrant in through)
    if len(field) < 2:
        return None
    kind = Kind.REGULAR if len(field) > plan.full_table else Kind.FINAL
    return round_for(plan, kind, knockout_tables(scoresheet, field), lots)


def _title_play_off(scoresheet: Scoresheet, points: dict[int, int], lots: Random) -> Round | None:
    """A leader who has withdrawn keeps their points, but concedes a tie."""
    if not scoresheet.plan.title_play_off:
        return None
    barred = {entrant.id for entrant in scoresheet.entrants if entrant.disqualified}
    top = max((points[entrant] for entrant in points.keys() - barred), default=0)
    leaders = [entrant for entrant in scoresheet.available if points.get(entrant) == top]
    tied = cut(leaders, 1, points, play_off_points(scoresheet.stages[-1], Prize.TITLE)).tied
    return play_off(scoresheet.plan, Prize.TITLE, [tied], lots) if tied else None
