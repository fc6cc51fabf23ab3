"""A table's deadline: setting it, stopping it and giving time back."""

from cogs.table.logic import throwers
from data.tables.table import HURRIED_SECONDS, Presence, Status, Table

SECONDS_TO_TAP_AGAIN = 20
CALL_SECONDS = 45
"""What each tap in Jumma's call leaves on the clock at least: enough to type the shout."""


def after_change(before: Table | None, table: Table, now: float, lobby_seconds: float) -> Table:
    """The deadline that a change calls for. A turn keeps its clock until it is over."""
    if table.is_over:
        return table.with_clock(deadline=None)
    if table.status is Status.LOBBY:
        active = before is None or _plan(before) != _plan(table)
        seconds = max(lobby_seconds, table.terms.speed.lobby_seconds)
        return _set(table, now, seconds) if active else table
    if before and throwers.turn_of(before) == throwers.turn_of(table):
        if throwers.are_up(table) and _somebody_came_back(before, table):
            # They join the throwers' clock, which may be about to run out.
            return _set(table, now, table.clock_seconds)
        short = table.clock.deadline is not None and table.clock.deadline < now + CALL_SECONDS
        further = table.pending.call_taps > before.pending.call_taps
        return _set(table, now, CALL_SECONDS) if short and further else table
    return _set(table, now, table.clock_seconds)


def _plan(table: Table) -> object:
    return table.seats, table.lobby.invited, table.terms


def _somebody_came_back(before: Table, table: Table) -> bool:
    seats = zip(before.seats, table.seats, strict=True)
    return any((a.presence, b.presence) == (Presence.AWAY, Presence.HERE) for a, b in seats)


def give_back(table: Table, left: float, now: float) -> Table:
    """Set the clock to what should be left of it, and at least to enough for tapping again."""
    return _set(table, now, max(left, min(SECONDS_TO_TAP_AGAIN, table.clock_seconds)))


def shift(table: Table, seconds: float) -> Table:
    assert table.clock.deadline is not None
    return table.with_clock(
        deadline=table.clock.deadline + seconds, set_at=table.clock.set_at + seconds
    )


def pause(table: Table, now: float) -> Table:
    if table.clock.deadline is None:
        return table
    return table.with_clock(deadline=None, paused_with=max(0.0, table.clock.deadline - now))


def resume(table: Table, now: float) -> Table:
    if table.clock.paused_with is None:
        return table
    return _set(table.with_clock(paused_with=None), now, table.clock.paused_with)


def hurry(table: Table, now: float) -> Table:
    """Drop the clocks to a few seconds, the running one included."""
    if table.clock.hurried or table.is_over:
        return table
    left = (
        table.clock.deadline - now
        if table.clock.deadline is not None
        else table.clock.paused_with or 0.0
    )
    return _set(table.with_clock(hurried=True), now, min(left, HURRIED_SECONDS))


def _set(table: Table, now: float, seconds: float) -> Table:
    if table.clock.paused_with is not None:
        return table.with_clock(paused_with=seconds)
    return table.with_clock(deadline=now + seconds, set_at=now)
