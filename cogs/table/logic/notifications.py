"""Who should be told what about a table, besides that it is their move."""

import math
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from cogs.table.logic import lobby
from data.tables.table import ArenaStage, Closure, Speed, Status, Table
from engine.scoring import Mover

REST_SECONDS = 3600
_UNWATCHED = (Speed.RELAXED, Speed.SLOW)
"""Speeds at which people put their phones away between moves."""


class Occasion(StrEnum):
    WANTED = "wanted"
    """Somebody is looking for a game. It goes to those who asked to hear of that."""
    READY = "ready"
    FULL = "full"
    HOST_AWAY = "host-away"
    CLOSED = "closed"
    ENDED = "ended"
    PAUSED = "paused"
    """An arena has paused them for letting their clock run out."""


class Notification(NamedTuple):
    occasion: Occasion
    user_id: int = 0
    """0 if it is not for one person."""


def host_patience(table: Table) -> float:
    """How many seconds a ready lobby waits for its host before anyone may start it."""
    return {Speed.RELAXED: 600, Speed.SLOW: 3600}.get(table.terms.speed, 120)


def due_in_lobby(table: Table) -> set[Notification]:
    """A lobby's notifications. Each is deleted once it no longer holds."""
    notifications: set[Notification] = set()
    if table.status is not Status.LOBBY:
        return notifications
    if not (table.lobby.invited or table.rematch):
        notifications.add(Notification(Occasion.WANTED))
    if lobby.is_ready(table) and table.lobby.host_id:
        if table.size > 2:
            notifications.add(Notification(Occasion.READY, table.lobby.host_id))
        if not lobby.has_room(table):
            notifications.add(Notification(Occasion.FULL, table.lobby.host_id))
        if table.lobby.anyone_starts:
            notifications |= {
                Notification(Occasion.HOST_AWAY, p)
                for p in table.people
                if p != table.lobby.host_id
            }
    return notifications


class StandingNotifications:
    """Keeps someone who comes and goes at a lobby from ringing the same phone again and again."""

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
            return any(now - time >= REST_SECONDS for time in times)

        self.standing = {c for c in due_in_lobby(table) if c in self.standing or is_news(c)}
        self._told_at |= dict.fromkeys(product(self.standing, table.people), now)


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
    if table.terms.speed not in _UNWATCHED or not table.has_clock:
        return told
    watching = last_to_decide(table) if table.status is Status.FINISHED else None
    waiting = (seat.user_id for seat in table.seats if seat.attends)
    return told | {
        Notification(Occasion.ENDED, user_id)
        for user_id in waiting
        if user_id and user_id != watching and user_id not in paused
    }


def last_to_decide(table: Table) -> int | None:
    """The person who made the latest move that anyone waited for. They are still looking."""
    waited_for = table.movers.rstrip(Mover.COMPUTER + Mover.FORCED)
    if table.play is None or not waited_for.endswith(Mover.PERSON):
        return None
    return table.seats[table.play.steps[len(waited_for) - 1].seat].user_id
