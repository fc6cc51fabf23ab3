"""Puzzles out of games that were played."""

from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

from engine.ai.bout.search import solvable
from engine.ai.bout.solver import OutOfWork
from engine.bout.rules import BoutState
from engine.durak.rules import Durak
from engine.game import Header, Start
from engine.playthrough import Playthrough, positions, replay
from engine.puzzle.making import PROOF_WORK
from engine.puzzle.solving import WIN, Analysis, start_of_bout
from engine.record import Record

DECISIONS_SEARCHED = 12
"""From the end of a lost game. Each may take `PROOF_WORK`."""


def ending_at(position: Playthrough) -> Playthrough | None:
    """The same position as Durak for two, in which the seat to move has seat 0.

    None unless it is an ending that the solver takes on. The moves of the bout so far come along.
    """
    state, seat = position.state, position.turn
    if seat is None or not (isinstance(state, BoutState) and solvable(state)):
        return None
    record, lead = position.record, start_of_bout(position)
    before = replay(record, lead)
    own = before.state.hands[seat]
    hands = own, sum(before.state.hands) - own
    start = Start(hands, state.setup.trump, attacker=int(before.turn != seat))
    options = Durak().with_defaults({"deck": state.setup.deck, "variant": state.setup.variant})
    return replay(Record(Header(Durak.name, 2, options=options, start=start), record.moves[lead:]))


def ending_after(record: Record, moves: int) -> tuple[Record, int] | None:
    """The ending after so many moves of a game, and the result that its mover can force."""
    ending = ending_at(replay(record, moves))
    return None if ending is None else (ending.record, Analysis(ending).result(ending))


def missed_win(record: Record, seat: int, skip: Collection[int] = ()) -> Record | None:
    """The last ending in which `seat` could force a win and made a move that could not.

    `skip` holds the numbers of moves that somebody else made for this seat.
    """
    decisions = [
        (before, after.steps[-1].move)
        for number, (before, after) in enumerate(pairwise(positions(record)))
        if before.turn == seat and len(before.legal) > 1 and number not in skip
    ]
    for position, played in reversed(decisions[-DECISIONS_SEARCHED:]):
        if ending := ending_at(position):
            analysis = Analysis(ending, PROOF_WORK)
            with suppress(OutOfWork):
                if analysis.result(ending) == WIN != analysis.result(ending.play(played)):
                    return ending.record
    return None
