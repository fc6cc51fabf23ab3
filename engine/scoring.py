"""From a game's result to each seat's score, once those who walked away are put last."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.game import Outcome
from engine.pairs import in_pairs, opponents_of
from engine.playthrough import Playthrough

FEWEST_STAND_IN_MOVES = 5
"""With fewer, a stand-in has not "mostly" played: one missed clock may cover a short game."""


class Mover(StrEnum):
    """Who made a move. The letters are stored."""

    PERSON = "p"
    FORCED = "f"
    COMPUTER = "c"
    STAND_IN = "s"


class Score(NamedTuple):
    """One seat's share of a result. A void game gives no places and no ranks."""

    place: int | None
    """The engine's place, whoever played the cards."""
    scored_place: int | None
    rank: int | None
    """By the game's own aim, forfeits last: what ratings and tournaments count."""
    won: bool = False
    fool: bool = False
    forfeit: bool = False
    foul: bool = False


def score(play: Playthrough, forfeits: Collection[int] = ()) -> tuple[Score, ...]:
    """Score a finished game. Forfeits share the last place, and the others keep their order.

    A pair wins or loses together, by the cards, unless both of its players forfeit.
    """
    result = play.result
    assert result is not None
    seats = range(play.header.players)
    if result.outcome is Outcome.VOID:
        return tuple(Score(None, None, None, foul=seat == play.steps[-1].seat) for seat in seats)

    places = _with_forfeits_last(result.places, forfeits)
    ranks = _with_forfeits_last(result.ranks, forfeits)
    decided = result.outcome is not Outcome.DRAW
    pairs = in_pairs(play.header.options)

    def won(seat: int) -> bool:
        rivals = opponents_of(seat) if pairs else [other for other in seats if other != seat]
        unopposed = all(rival in forfeits for rival in rivals)
        return seat not in forfeits and (unopposed or (decided and result.ranks[seat] == 1))

    def lost(seat: int) -> bool:
        return not won(seat) if pairs else ranks[seat] == max(ranks)

    return tuple(
        Score(
            result.places[seat],
            places[seat],
            ranks[seat],
            won=won(seat),
            fool=result.outcome is Outcome.FOOL and lost(seat),
            forfeit=seat in forfeits,
        )
        for seat in seats
    )


def score_by_forfeit(players: int, forfeits: Collection[int]) -> tuple[Score, ...]:
    """Score a game that was not played out: those who did not forfeit it tie."""
    ranks = _with_forfeits_last([1] * players, forfeits)
    return tuple(Score(None, r, r, forfeit=seat in forfeits) for seat, r in enumerate(ranks))


def decisions(play: Playthrough, movers: Sequence[str], seat: int) -> str:
    """Who made each of a seat's moves that had an alternative, as `Mover` letters."""
    made = zip(play.steps, movers, strict=True)
    return "".join(mover for step, mover in made if step.seat == seat and not step.forced)


def not_by_people(movers: Sequence[str]) -> list[int]:
    """The numbers of the moves that no person chose."""
    return [number for number, mover in enumerate(movers) if mover != Mover.PERSON]


def mostly_stood_in(decided: str) -> bool:
    moves = decided.count(Mover.STAND_IN)
    return moves >= FEWEST_STAND_IN_MOVES and 2 * moves > len(decided)


def _with_forfeits_last(order: Sequence[int], forfeits: Collection[int]) -> list[int]:
    keys = [(1, 0) if seat in forfeits else (0, place) for seat, place in enumerate(order)]
    return [1 + sum(other < key for other in keys) for key in keys]
