"""What may be shown of a table's game. Screens get this, and never a state or a live seed."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from cogs.tables import turns
from data.tables import Status, Table
from engine.game import Events, View
from engine.playthrough import Playthrough
from engine.scoring import Mover
from engine.shuffle import seed_hash

RECENT = 4
"""Events on the public table."""
FOUL_SHOWN_FOR = 6
"""Moves of the new deal for which the public table still shows the foul."""


class Foul(NamedTuple):
    events: Events
    seat: int
    shout: str | None
    seed: str


@dataclass(frozen=True)
class Showing:
    table: Table
    """Without its game."""
    onlooker: View | None = None
    """None before the deal."""
    own: View | None = None
    news: Events = ()
    """For a player, all since their last decision. For onlookers, the latest few."""
    foul: Foul | None = None
    caller: int | None = None
    """Whose shout ended the game."""
    awaited: int | None = None
    seed_hash: str = ""
    seed: str | None = None
    """None until the table is over."""
    chance: str = ""
    """Only for the mover."""


def show(table: Table, user_id: int | None = None) -> Showing:
    """A table as this person may see it. Anyone who has no seat is an onlooker."""
    play = table.play
    bare = replace(table, play=None, void=None)
    if play is None:
        return Showing(bare)
    seat = None if user_id is None else table.seat_of(user_id)
    if seat is None:
        news, fresh = _latest(play), len(play.steps) < FOUL_SHOWN_FOR
    else:
        news, fresh = _since_last_decision(play, table.movers, seat)
    moving = table.status is Status.PLAYING and seat == play.turn
    return Showing(
        bare,
        onlooker=play.view(None),
        own=None if seat is None else play.view(seat),
        news=news,
        foul=_foul(table) if fresh else None,
        caller=None if table.shout is None else play.steps[-1].seat,
        awaited=table.awaited,
        seed_hash=seed_hash(play.header.seed),
        seed=play.header.seed if table.is_over else None,
        chance=turns.chance(table) if moving else "",
    )


def _latest(play: Playthrough) -> Events:
    return tuple(chain(play.opening, *(step.events for step in play.steps[-RECENT:])))[-RECENT:]


def _since_last_decision(play: Playthrough, movers: str, seat: int) -> tuple[Events, bool]:
    """The events, and whether they reach back to the deal."""
    for number in reversed(range(len(play.steps))):
        if play.steps[number].seat == seat and movers[number] == Mover.PERSON:
            return tuple(chain(*(step.events for step in play.steps[number:]))), False
    return play.events, True


def _foul(table: Table) -> Foul | None:
    if table.void is None:
        return None
    last = table.void.play.steps[-1]
    return Foul(last.events, last.seat, table.void.shout, table.void.play.header.seed)
