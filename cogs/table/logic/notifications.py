"""Who should be told what about a table, besides that it is their move."""

import math
from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from cogs.table.logic import lobby, turns
from data.tables.table import ArenaStage, Closure, Presence, Speed, Status, Table

REST_SECONDS = 3600


class Occasion(StrEnum):
    WANTED = "wanted"
    """Somebody is looking for a game. It goes to those who asked to hear of that."""
    INVITED = "invited"
    """The host has invited people to a lobby that was open already."""
    DECLINED = "declined"
    UNANSWERED = "unanswered"
    CHANGED = "changed"
    READY = "ready"
    FULL = "full"
    HOST_AWAY = "host-away"
    CLOSED = "closed"
    ENDED = "ended"
    PAUSED = "paused"
    """An arena has paused them for letting their clock run out."""
    REMOVED = "removed"
    DEALT_ALONE = "dealt-alone"
    STOOD_IN = "stood-in"
    SEAT_TAKEN = "seat-taken"
    ABORT_OFFERED = "abort-offered"
    OTHERS_LEFT = "others-left"
    WON_BY_FORFEIT = "won-by-forfeit"


IN_A_GAME = frozenset(
    {
        Occasion.DEALT_ALONE,
        Occasion.STOOD_IN,
        Occasion.SEAT_TAKEN,
        Occasion.ABORT_OFFERED,
        Occasion.OTHERS_LEFT,
        Occasion.WON_BY_FORFEIT,
    }
)
ABOUT_ABSENCE = frozenset({Occasion.STOOD_IN, Occasion.SEAT_TAKEN})


class Notification(NamedTuple):
    occasion: Occasion
    user_id: int = 0
    """0 if it is not for one person."""
    number: int = 0
    """Tells apart those of one occasion that should each ring, such as a second Decline."""


def patience(table: Table) -> float:
    """How many seconds a lobby that could start waits for an answer, or else for its host."""
    speed = table.terms.speed
    if speed is Speed.SLOW and lobby.awaited(table) and not table.lobby.overdue:
        return speed.seconds
    return {Speed.RELAXED: 600, Speed.SLOW: 3600}.get(speed, 120)


def due_in_lobby(table: Table) -> set[Notification]:
    """A lobby's notifications. Each is deleted once it no longer holds."""
    if table.status is not Status.LOBBY:
        return set()
    due = {
        Notification(Occasion.INVITED, 0, seat.invitation)
        for seat in table.lobby.invited
        if seat.invitation
    }
    due |= {
        Notification(Occasion.CHANGED, seat.user_id or 0, seat.agreed_to or 0)
        for seat in lobby.yet_to_agree(table)
    }
    if not table.terms.speed.is_watched:
        due |= {Notification(Occasion.REMOVED, user_id) for user_id in table.lobby.removed}
    if not table.rematch:
        due.add(Notification(Occasion.WANTED))
    return due | set(_about_starting(table))


def _about_starting(table: Table) -> Iterator[Notification]:
    host, declines = table.lobby.host_id, table.lobby.declines
    if host is None:
        return
    # After each of these, that the game can start is news again.
    setbacks = declines + table.lobby.changes + table.lobby.invitations
    if lobby.is_ready(table):
        if table.size > 2:
            yield Notification(Occasion.READY, host, setbacks)
        if not lobby.has_room(table):
            yield Notification(Occasion.FULL, host, setbacks)
    elif lobby.could_start(table) and table.lobby.overdue:
        yield Notification(Occasion.UNANSWERED, host, setbacks)
    elif table.lobby.declined:
        # The notes above name those who declined, so that one Decline rings once.
        yield Notification(Occasion.DECLINED, host, declines)
    if lobby.could_start(table) and table.lobby.anyone_starts:
        for user_id in set(lobby.without_awaited(table).people) - {host}:
            yield Notification(Occasion.HOST_AWAY, user_id, setbacks - declines)


def due_in_game(table: Table) -> set[Notification]:
    """What an edit would not tell someone who has put their phone away."""
    if table.status is not Status.PLAYING or table.terms.speed.is_watched:
        return set()
    return {
        Notification(occasion, seat.user_id)
        for number, seat in enumerate(table.seats)
        if seat.user_id and seat.attends
        for occasion in _occasions_for(table, number)
    }


def _occasions_for(table: Table, seat: int) -> Iterator[Occasion]:
    own, others = table.seats[seat], table.seats[:seat] + table.seats[seat + 1 :]
    if own.presence is Presence.AWAY:
        yield Occasion.SEAT_TAKEN
    elif own.expiries:
        yield Occasion.STOOD_IN
    is_offered = any(other.wants_abort for other in others) and not own.wants_abort
    if is_offered and own.presence is Presence.HERE:
        yield Occasion.ABORT_OFFERED
    if any(other.attends for other in others):
        return
    left = [other.presence is Presence.LEFT for other in others]
    if all(left) and turns.is_safe(table, seat):
        yield Occasion.WON_BY_FORFEIT
    elif any(left):
        yield Occasion.OTHERS_LEFT
    elif table.split_from and not table.has_clock and table.looking is None:
        yield Occasion.DEALT_ALONE


class StandingNotifications:
    """Keeps someone who comes and goes, or offers and withdraws, from ringing a phone each time."""

    def __init__(self) -> None:
        self.standing: set[Notification] = set()
        self._told_at: dict[tuple[Notification, int], float] = {}
        """When each notification last held with a certain person seated."""

    def follow(self, table: Table, now: float) -> None:
        """A notification that was deleted is sent again only for somebody new, or after a rest."""

        def is_news(notification: Notification) -> bool:
            times = (
                self._told_at.get((notification, person), -math.inf) for person in table.people
            )
            is_rested = any(now - time >= REST_SECONDS for time in times)
            return is_rested or notification.occasion in ABOUT_ABSENCE

        before, due = self.standing, due_in_lobby(table) | due_in_game(table)
        self.standing = {c for c in due if c in self.standing or is_news(c)}
        self._told_at |= dict.fromkeys(product(self.standing, table.people), now)
        # A lobby that is full as soon as it is ready rings its host once.
        self.standing -= {
            full._replace(occasion=Occasion.READY)
            for full in self.standing
            if full.occasion is Occasion.FULL
        } - before


def due_at_the_end(table: Table) -> set[Notification]:
    """For those who were waiting when a lobby closed or an unhurried game ended."""
    if not table.is_over or table.closure is Closure.SERVER_GONE:
        return set()
    if table.play is None:
        closer = table.lobby.host_id if table.closure is Closure.CANCELLED else None
        return {
            Notification(Occasion.CLOSED, user_id) for user_id in table.people if user_id != closer
        }
    is_pausing = table.terms.arena is ArenaStage.SEATING and table.scores
    paused = {s.user_id for s in table.seats if is_pausing and s.attends and s.is_absent}
    told = {Notification(Occasion.PAUSED, user_id) for user_id in paused if user_id}
    if table.terms.speed.is_watched or not table.has_clock:
        return told
    watching = table.looking if table.status is Status.FINISHED else None
    waiting = (seat.user_id for seat in table.seats if seat.attends)
    return told | {
        Notification(Occasion.ENDED, user_id)
        for user_id in waiting
        if user_id and user_id != watching and user_id not in paused
    }
