"""What may be shown of a table's game. Screens get this, and never a state or a live seed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from cogs.games.bout.last_bout import LastBout, last_bout_of
from cogs.table.logic import news, throwers, throwing, turns
from data.scores.results import Receipt
from data.tables.rematch import Rematch
from data.tables.table import Closure, Presence, Seat, Status, Table, TableClock, Terms
from engine.cards import Card, cards_in, hand_of
from engine.game import Events, View
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.scoring import Mover, Score
from engine.shuffle import seed_hash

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
    button_stamp: int
    shout: str | None
    scores: tuple[Score, ...]
    receipt: Receipt | None
    clock: TableClock
    is_over: bool
    is_private: bool
    is_rated: bool
    has_clock: bool
    gives_hints: bool
    can_abort: bool
    only_watching: bool
    stood_in: dict[int, str]
    timed_out: int | None


class Offer(NamedTuple):
    """What a thrower's screen has for them."""

    cards: dict[Card, int]
    """Those with a button, each with the place by which its button names it."""
    chosen: tuple[Card, ...]
    missed: tuple[Card, ...]
    is_open: bool
    """Whether some card is neither chosen nor declined."""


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
    played: Playthrough | None = None
    """The whole game, once it is finished and has no secrets left."""
    deciding: bool = False
    """Whether it is this person's move."""
    throwers_are_up: bool = False
    """The view then names nobody as the mover."""
    shows_clock: bool = False
    offer: Offer | None = None
    last_bout: LastBout | None = None
    stand_ins_last_move: tuple[int, Move] | None = None
    """The seat and the move, if a stand-in ended the game."""
    taps: tuple[str, ...] = ()
    chance: str = ""
    """Decides what goes wrong in Jumma's call. Only the mover is given it, and the taps."""


def shown(table: Table, user_id: int | None = None) -> ShownTable:
    parts = ShownTable._make(getattr(table, name) for name in ShownTable._fields)
    if table.is_over or not any(seat.absence_untold for seat in table.seats):
        return parts
    seats = (
        replace(seat, presence=Presence.HERE)
        if seat.user_id != user_id and seat.seems_present
        else seat
        for seat in table.seats
    )
    return parts._replace(seats=tuple(seats))


def show(table: Table, user_id: int | None = None) -> Showing:
    """A table as this person may see it. Anyone who has no seat is an onlooker."""
    play = table.play
    if play is None:
        return Showing(shown(table), table if table.status is Status.LOBBY else None, user_id)
    seat = None if user_id is None else table.seat_of(user_id)
    moves, last_bout = news.told_moves(table), None
    if seat is None:
        events, fresh = news.latest(play.opening, moves), len(play.steps) < FOUL_SHOWN_FOR
    else:
        since = news.last_decision(table, moves, seat)
        fresh = since is None
        events = (play.opening if fresh else ()) + news.events_of(moves[since:])
        last_bout = last_bout_of([move.events for move in moves], since, seat)
    throwers_are_up = throwers.are_up(table)
    moving = seat is not None and seat == table.turn and not throwers_are_up
    offer = None if seat is None else _offer(table, seat)
    view = play.view(seat)
    if throwers_are_up:
        view = replace(view, turn=None, legal=())
    if offer and offer.cards:
        # The picture dims the cards that are in no legal move.
        view = replace(view, legal=tuple(Move("add", (card,)) for card in offer.cards))
    by_stand_in = table.status is Status.FINISHED and table.movers.endswith(Mover.STAND_IN)
    return Showing(
        shown(table, user_id),
        user_id=user_id,
        view=view,
        onlooker=play.view(None) if table.is_over else None,
        news=events,
        foul=_foul(table, fresh),
        caller=None if table.shout is None else play.steps[-1].seat,
        seed_hash=seed_hash(play.header.seed),
        seed=play.header.seed if table.is_over else None,
        played=play if table.status is Status.FINISHED else None,
        deciding=seat is not None and throwers.is_deciding(table, seat),
        throwers_are_up=throwers_are_up,
        shows_clock=table.has_clock and _seems_to_wait(table),
        offer=offer,
        last_bout=last_bout,
        stand_ins_last_move=play.steps[-1][:2] if by_stand_in else None,
        taps=table.pending.taps if moving else (),
        chance=turns.chance(table) if moving else "",
    )


def _seems_to_wait(table: Table) -> bool:
    """In a bout, whether a person really has a choice depends on their hand, and must not show."""
    if table.turn is None or throwers.bout_view(table) is None:
        return table.awaited is not None
    return throwers.are_up(table) or table.seats[table.turn].seems_present


def _offer(table: Table, seat: int) -> Offer | None:
    choices, is_open = throwers.choices_of(table, seat), bool(throwers.undecided(table, seat))
    if table.turn is None or table.seats[seat].presence is not Presence.HERE:
        return None
    if not (is_open or choices.chosen or choices.missed):
        return None
    offered = cards_in(throwers.addable(table, seat) if is_open else hand_of(choices.chosen))
    places = throwing.hand_at_the_lead(table, seat)
    return Offer({c: places.index(c) for c in offered}, choices.chosen, choices.missed, is_open)


def _foul(table: Table, fresh: bool) -> Foul | None:
    if table.void is None:
        return None
    last = table.void.play.steps[-1]
    return Foul(last.events, last.seat, table.void.shout, table.void.play.header.seed, fresh)
