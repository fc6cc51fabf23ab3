"""What may be shown of a table's game. Screens get this, and never a state or a live seed."""

from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from cogs.table.logic import turns
from data.scores.results import Receipt
from data.tables.table import Closure, Pending, Rematch, Seat, Status, Table, TableClock, Terms
from engine.game import Events, View
from engine.playthrough import Playthrough
from engine.scoring import Mover, Score
from engine.shuffle import seed_hash

RECENT = 4
"""The events that an onlooker is given at least."""
FOUL_SHOWN_FOR = 6
"""Moves of the new deal for which the public table still shows the foul."""


class ShownTable(NamedTuple):
    """The parts of a `Table` that hold no secret, under the same names."""

    id: int
    channel_id: int
    terms: Terms
    seats: tuple[Seat, ...]
    status: Status
    closure: Closure | None
    rematch: Rematch | None
    stamp: int
    pending: Pending
    shout: str | None
    scores: tuple[Score, ...]
    receipt: Receipt | None
    clock: TableClock
    awaited: int | None
    is_over: bool
    is_private: bool
    is_rated: bool
    has_clock: bool
    gives_hints: bool
    can_abort: bool
    only_watching: bool
    stood_in: dict[int, str]
    timed_out: int | None


_shown_parts = attrgetter(*ShownTable._fields)


class Foul(NamedTuple):
    events: Events
    seat: int
    shout: str | None
    seed: str
    fresh: bool
    """Whether it is still news to this person."""


@dataclass(frozen=True)
class Showing:
    table: ShownTable
    lobby: Table | None = None
    """The whole table for as long as it is a lobby, which has nothing to hide."""
    user_id: int | None = None
    """Whom it is shown to. None for everyone."""
    view: View | None = None
    """The person's own, or an onlooker's. None before the deal."""
    onlooker: View | None = None
    """Given once the table is over, when everyone is shown the same."""
    news: Events = ()
    """For a player, all since their last decision. For onlookers, the latest few."""
    foul: Foul | None = None
    """What voided the deal before this one."""
    caller: int | None = None
    """Whose shout ended the game."""
    seed_hash: str = ""
    seed: str | None = None
    """None until the table is over."""
    chance: str = ""
    """Decides what goes wrong in Jumma's call. Only the mover is given it."""


def shown(table: Table) -> ShownTable:
    return ShownTable._make(_shown_parts(table))


def show(table: Table, user_id: int | None = None) -> Showing:
    """A table as this person may see it. Anyone who has no seat is an onlooker."""
    play = table.play
    if play is None:
        return Showing(shown(table), table if table.status is Status.LOBBY else None, user_id)
    seat = None if user_id is None else table.seat_of(user_id)
    if seat is None:
        news, fresh = _latest(play, table.movers), len(play.steps) < FOUL_SHOWN_FOR
    else:
        news, fresh = _since_last_decision(play, table.movers, seat)
    moving = table.status is Status.PLAYING and seat == play.turn
    return Showing(
        shown(table),
        user_id=user_id,
        view=play.view(seat),
        onlooker=play.view(None) if table.is_over else None,
        news=news,
        foul=_foul(table, fresh),
        caller=None if table.shout is None else play.steps[-1].seat,
        seed_hash=seed_hash(play.header.seed),
        seed=play.header.seed if table.is_over else None,
        chance=turns.chance(table) if moving else "",
    )


def _latest(play: Playthrough, movers: str) -> Events:
    """The last few events, or all of a longer run that no person had a part in."""
    since = movers.rfind(Mover.PERSON) + 1
    run = tuple(chain(*(step.events for step in play.steps[since:])))
    if len(run) > RECENT:
        return run
    return tuple(chain(play.opening, *(step.events for step in play.steps[-RECENT:])))[-RECENT:]


def _since_last_decision(play: Playthrough, movers: str, seat: int) -> tuple[Events, bool]:
    """The events, and whether they reach back to the deal."""
    for number in reversed(range(len(play.steps))):
        if play.steps[number].seat == seat and movers[number] == Mover.PERSON:
            return tuple(chain(*(step.events for step in play.steps[number:]))), False
    return play.events, True


def _foul(table: Table, fresh: bool) -> Foul | None:
    if table.void is None:
        return None
    last = table.void.play.steps[-1]
    return Foul(last.events, last.seat, table.void.shout, table.void.play.header.seed, fresh)
