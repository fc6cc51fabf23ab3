"""Everything that one part of the bot can tell the others. Each `extension.py` says who listens."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import iscoroutinefunction
from typing import Generic, ParamSpec

from cogs.core.clock import Scheduler
from data.db.database import Connection
from data.tables.table import Table
from data.tournaments.tournament import Tournament

P = ParamSpec("P")


class Signal(Generic[P]):
    """A plain listener is called at once. An async one runs soon, and again if it fails."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._listeners: list[Callable[P, object]] = []

    def listen(self, *listeners: Callable[P, object]) -> None:
        self._listeners += listeners

    def emit(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            if iscoroutinefunction(listener):
                self._scheduler.later(0, partial(listener, *args, **kwargs), listener.__qualname__)
            else:
                listener(*args, **kwargs)


class Hook(Generic[P]):
    """Its sender waits for each listener in turn, and fails if one does."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, Awaitable[object]]] = []

    def listen(self, *listeners: Callable[P, Awaitable[object]]) -> None:
        self._listeners += listeners

    async def run(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            await listener(*args, **kwargs)


class Signals:
    def __init__(self, scheduler: Scheduler) -> None:
        self.started = Signal[[]](scheduler)
        """For the first time since its start, the bot can hear Discord and write to its disk."""
        self.outage_began = Signal[[]](scheduler)
        self.outage_ended = Signal[[]](scheduler)
        """Also at the start, since being stopped is an outage too."""
        self.time_lost = Signal[[float]](scheduler)
        """Nobody could act from this moment until now: an outage, or a clock set forward."""
        self.system_clock_set = Hook[[]]()

        self.table_changed = Signal[[Table]](scheduler)
        """Once the change is on disk."""
        self.table_ending = Hook[[Connection, Table]]()
        """Inside the transaction in which a table finishes or closes."""
        self.table_write_refused = Signal[[int]](scheduler)
        """The disk would not take a change to the table with this id."""
        self.reminder_due = Signal[[Table, int]](scheduler)
        """The person with this id should be reminded. It may come more than once a turn."""
        self.tournament_changed = Signal[[int, Tournament | None]](scheduler)
        """Its id, and the tournament unless it is gone."""
        self.games_voided = Signal[[]](scheduler)
        """Or restored, so that some ratings need rebuilding."""
        self.trophies_due = Signal[[]](scheduler)
        """A season was ended by hand, or its ratings were rebuilt."""

        # Each of these is given a server's id first.
        self.permissions_changed = Signal[[int]](scheduler)
        """What Discord refused the bot there may be allowed now."""
        self.settings_changed = Signal[[int]](scheduler)
        self.scores_changed = Signal[[int]](scheduler)
        """Its boards or trophies may have changed."""
        self.member_barred = Signal[[int, int]](scheduler)
        self.member_seen = Hook[[int, int, set[int]]]()
        """A command has shown a member, with the ids of their roles."""
        self.server_joined = Signal[[int]](scheduler)
        self.server_left = Signal[[int]](scheduler)
        self.server_erasing = Hook[[int]]()
        """Before its data is deleted."""

        self.preferences_changed = Signal[[int]](scheduler)
        """Of the person with this id."""
        self.data_deleted = Signal[[]](scheduler)
        """Somebody has deleted theirs, so their name must leave any message that has it."""
        self.click_answered = Signal[[float | None]](scheduler)
        """After so many seconds, or None if it was missed."""
        self.rate_limited = Signal[[]](scheduler)
