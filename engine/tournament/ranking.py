"""The standings, derived afresh from pairings and results."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from engine.tournament.arena import tallies
from engine.tournament.knockout import prospects
from engine.tournament.plan import Format
from engine.tournament.play_offs import MOST_PLAY_OFFS, play_off_points
from engine.tournament.points import totals
from engine.tournament.rounds import Kind, Prize, Round
from engine.tournament.scoresheet import Entrant, Scoresheet


class TieBreak(StrEnum):
    """More is better in each. The texts name and explain one as `tie-break-<value>`."""

    OPPONENTS = "opponents"
    HEAD_TO_HEAD = "head-to-head"
    WINS = "wins"


TIE_BREAKS: Mapping[Format, tuple[TieBreak, ...]] = {
    Format.SWISS: (TieBreak.OPPONENTS, TieBreak.HEAD_TO_HEAD, TieBreak.WINS),
    Format.LEAGUE: (TieBreak.HEAD_TO_HEAD, TieBreak.WINS),
    Format.KNOCKOUT: (TieBreak.WINS, TieBreak.OPPONENTS),
    Format.ARENA: (TieBreak.WINS, TieBreak.OPPONENTS),
}


class Placement(NamedTuple):
    place: int
    """From 1, and never shared: seeding settles what nothing else does."""
    entrant: Entrant
    seed: int
    """From 1."""
    rounds: int
    """Regular and final rounds with a seat or a bye: in a knockout, how far they got.

    In an arena, the games that they have finished.
    """
    points: int
    """From the regular rounds; in a knockout, from the last of those they played."""
    final: int | None
    """Points at the final table, for those who sat there."""
    play_offs: tuple[int, ...]
    """Points in each play-off for the title or, failing those, for a seat at the final table."""
    tie_breaks: tuple[int, ...]
    """In the order of `TIE_BREAKS[format]`."""


def standings(scoresheet: Scoresheet) -> tuple[Placement, ...]:
    """Every entrant, best first, at any moment. At the finish this is the final ranking."""
    if scoresheet.plan.format is Format.ARENA:
        return _arena_standings(scoresheet)
    stages, regular = scoresheet.stages, scoresheet.regular_rounds
    knockout = scoresheet.plan.format is Format.KNOCKOUT
    final = totals(stage.round for stage in stages if stage.round.kind is Kind.FINAL)
    played = Counter(entrant for stage in stages for entrant in stage.round.entrants)
    points = totals(regular)
    breaks = _tie_breaks(regular, points)
    gone_on: Counter[int] = Counter()
    play_offs: dict[int, tuple[int, ...]] = {}
    if knockout:
        points = Counter(dict(pair for each in regular for pair in totals([each]).items()))
        gone_on.update(entrant for stage in through(scoresheet) for entrant in stage)
    elif regular:
        for_final = play_off_points(stages[len(regular) - 1], Prize.GOING_ON)
        play_offs = {entrant: for_final[entrant] for entrant in for_final.keys() - final.keys()}
    if stages:
        play_offs |= play_off_points(stages[-1], Prize.TITLE)

    def level(row: Placement) -> tuple[object, ...]:
        return (
            not row.entrant.disqualified,
            row.final is not None,
            gone_on[row.entrant.id],
            row.rounds > 0,
            row.points if row.final is None else row.final,
            row.entrant.left is None,
        )

    def merit(row: Placement) -> tuple[object, ...]:
        # Those still level after the last play-off go straight to seeding.
        exhausted = len(row.play_offs) >= MOST_PLAY_OFFS
        breaks = () if exhausted else (row.points, *row.tie_breaks)
        return (level(row), row.play_offs, breaks, -row.seed)

    rows = [
        Placement(
            place=0,
            entrant=entrant,
            seed=seed,
            rounds=played[entrant.id],
            points=points[entrant.id],
            final=final.get(entrant.id),
            play_offs=play_offs.get(entrant.id, ()),
            tie_breaks=tuple(
                breaks[name][entrant.id] for name in TIE_BREAKS[scoresheet.plan.format]
            ),
        )
        for seed, entrant in enumerate(scoresheet.entrants, 1)
    ]
    if any(round_.corrected for round_ in scoresheet.rounds):
        rows = _without_obsolete_play_offs(rows, level)
    rows.sort(key=merit, reverse=True)
    return tuple(row._replace(place=place) for place, row in enumerate(rows, 1))


def _arena_standings(scoresheet: Scoresheet) -> tuple[Placement, ...]:
    played = [round_ for round_ in scoresheet.rounds if round_.complete]
    tally = tallies(played)
    points = Counter({entrant: own.points for entrant, own in tally.items()})
    opponents = _tie_breaks(played, points)[TieBreak.OPPONENTS]
    rows = []
    for seed, entrant in enumerate(scoresheet.entrants, 1):
        own = tally[entrant.id]
        breaks = (own.wins, opponents[entrant.id])
        rows.append(Placement(0, entrant, seed, own.games, own.points, None, (), breaks))

    def merit(row: Placement) -> tuple[object, ...]:
        stayed = row.entrant.left is None
        return not row.entrant.disqualified, row.points, row.rounds > 0, stayed, row.tie_breaks

    # The sort is stable, so seeding settles the rest.
    rows.sort(key=merit, reverse=True)
    return tuple(row._replace(place=place) for place, row in enumerate(rows, 1))


def through(scoresheet: Scoresheet) -> tuple[frozenset[int], ...]:
    """Who went on from each of a knockout's `regular_rounds`; from the latest, who has so far."""
    if scoresheet.plan.format is not Format.KNOCKOUT:
        raise ValueError("only a knockout has a bracket")
    stages = scoresheet.stages
    known = tuple(frozenset(stage.round.entrants) for stage in stages[1:])
    if stages and stages[-1].round.kind is Kind.REGULAR:
        return (*known, prospects(scoresheet).through)
    return known


def _without_obsolete_play_offs(
    rows: list[Placement], level: Callable[[Placement], Hashable]
) -> list[Placement]:
    """A play-off counts only if everyone who is level up to then took part in it."""
    for depth in range(MOST_PLAY_OFFS):
        missed = {(level(row), row.play_offs) for row in rows if len(row.play_offs) == depth}
        rows = [
            row._replace(play_offs=row.play_offs[:depth])
            if (level(row), row.play_offs[:depth]) in missed
            else row
            for row in rows
        ]
    return rows


def _tie_breaks(rounds: Sequence[Round], points: Counter[int]) -> dict[TieBreak, Counter[int]]:
    faced: defaultdict[int, list[int]] = defaultdict(list)
    head_to_head: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for match in (match for round_ in rounds for match in round_.matches):
        people = [(seat, each) for seat, each in enumerate(match.seats) if each is not None]
        games = [result.scored for result in match.results]
        for seat, entrant in people:
            wins[entrant] += sum(seat in result.winners for result in match.results)
        for (seat, entrant), (other_seat, other) in permutations(people, 2):
            faced[entrant].append(points[other])
            if points[entrant] == points[other]:
                won = sum(ranks[seat] < ranks[other_seat] for ranks in games)
                head_to_head[entrant] += won
                head_to_head[other] -= won
    opponents = Counter({entrant: round(sum(met) / len(met)) for entrant, met in faced.items()})
    return {TieBreak.OPPONENTS: opponents, TieBreak.HEAD_TO_HEAD: head_to_head, TieBreak.WINS: wins}
