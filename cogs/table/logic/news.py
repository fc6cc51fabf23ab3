"""A game's story as the table is told it. Passes are left out until the game is over."""

from itertools import chain
from typing import NamedTuple

from data.tables.table import Table
from engine.bout.rules import PASS, TAKE
from engine.game import Events
from engine.scoring import Mover

RECENT = 4
"""The events that an onlooker is given at least."""


class ToldMove(NamedTuple):
    number: int
    """Its place in the record."""
    seat: int
    mover: str
    events: Events

    @property
    def is_personal(self) -> bool:
        """A person's take always counts, or the news would show whether they had a choice."""
        is_take = self.events[0].kind == TAKE.verb
        return self.mover == Mover.PERSON or (is_take and self.mover != Mover.COMPUTER)


def told_moves(table: Table) -> list[ToldMove]:
    """What follows an untold pass, such as the end of the bout, goes with the move before it."""
    moves: list[ToldMove] = []
    steps = table.play.steps if table.play else ()
    for number, (step, mover) in enumerate(zip(steps, table.movers, strict=True)):
        if step.move != PASS or table.is_over:
            moves.append(ToldMove(number, step.seat, mover, step.events))
        elif len(step.events) > 1:
            moves[-1] = moves[-1]._replace(events=moves[-1].events + step.events[1:])
    return moves


def latest(opening: Events, moves: list[ToldMove]) -> Events:
    """The last few events, or all of a longer run that no person had a part in."""
    run = events_of(_since_a_person_moved(moves))
    return run if len(run) > RECENT else (opening + events_of(moves[-RECENT:]))[-RECENT:]


def last_decision(table: Table, moves: list[ToldMove], seat: int) -> int | None:
    """Where in `moves` a player's news begin: at their own move, or the last before they chose."""
    chose_at = table.seats[seat].chose_at
    for place in reversed(range(len(moves))):
        move = moves[place]
        if chose_at is None:
            if (move.seat, move.mover) == (seat, Mover.PERSON):
                return place
        elif move.number < chose_at:
            return place
    return None


def _since_a_person_moved(moves: list[ToldMove]) -> list[ToldMove]:
    places = (place for place in reversed(range(len(moves))) if moves[place].is_personal)
    return moves[next(places, -1) + 1 :]


def events_of(moves: list[ToldMove]) -> Events:
    return tuple(chain.from_iterable(move.events for move in moves))
