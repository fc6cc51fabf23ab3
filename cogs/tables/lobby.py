"""What can happen to a table before its game: each step returns the table as it would then be."""

import math
import secrets
from dataclasses import replace

from cogs.tables import turns
from data.tables import Closure, Rematch, Seat, Status, Table
from engine.ai import Level
from engine.errors import Refusal

MOST_PEOPLE = 50


def join(table: Table, user_id: int, name: str) -> Table:
    _require_open(table)
    if user_id in table.people:
        raise Refusal("already-seated")
    if user_id in table.barred:
        raise Refusal("removed-by-host")
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("lobby-full", most=MOST_PEOPLE)
    seats = list(table.seats)
    computers = [number for number, seat in enumerate(seats) if seat.user_id is None]
    if computers and len(seats) >= table.size:
        del seats[computers[-1]]
    return replace(table, seats=(*seats, Seat(user_id, name)))


def leave(table: Table, user_id: int) -> Table:
    _require_open(table)
    if user_id not in table.people:
        raise Refusal("not-seated")
    table = replace(table, seats=tuple(seat for seat in table.seats if seat.user_id != user_id))
    if not table.people:
        return turns.close(table, Closure.CANCELLED)
    return replace(table, host_id=table.people[0]) if table.host_id == user_id else table


def add_computer(table: Table, host_id: int, seats_seen: int) -> Table:
    _require_host(table, host_id)
    if seats_seen != len(table.seats):
        raise Refusal("stale")
    if len(table.seats) >= table.size:
        raise Refusal("no-free-seat")
    return replace(table, seats=(*table.seats, Seat(None, level=Level.MEDIUM)))


def set_level(table: Table, host_id: int, computer: int, level: Level) -> Table:
    _require_host(table, host_id)
    return turns.with_seat(table, _seat_of_computer(table, computer), level=level)


def remove_computer(table: Table, host_id: int, computer: int) -> Table:
    _require_host(table, host_id)
    seat = _seat_of_computer(table, computer)
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def remove_person(table: Table, host_id: int, user_id: int) -> Table:
    _require_host(table, host_id)
    if user_id == host_id or user_id not in table.people:
        raise Refusal("stale")
    return replace(leave(table, user_id), barred=(*table.barred, user_id))


def cancel(table: Table, host_id: int) -> Table:
    _require_host(table, host_id)
    return turns.close(table, Closure.CANCELLED)


def tables_needed(table: Table) -> int:
    return math.ceil(len(table.seats) / table.size)


def start(table: Table, host_id: int) -> list[Table]:
    """Deal at this table, and at new ones for those who do not fit. Computers fill short tables."""
    _require_host(table, host_id)
    count = tables_needed(table)
    seats = list(table.seats)
    if count > 1:
        secrets.SystemRandom().shuffle(seats)
        seats.sort(key=lambda seat: seat.user_id != host_id)
    elif table.rematch:
        seats = _as_before(seats, table.rematch)
    another = replace(table, id=0, split_from=table.id, wants_thread=True)
    return [_deal(another if n else table, seats[n::count]) for n in range(count)]


def rematch(before: Table, user_id: int) -> Table:
    """A lobby with the same terms and computers. The other people must say yes themselves."""
    if before.status is not Status.FINISHED or before.terms.fixture or before.play is None:
        raise Refusal("stale")
    if user_id not in before.people:
        raise Refusal("not-seated")
    seats = tuple(
        Seat(seat.user_id, seat.name, seat.level)
        for seat in before.seats
        if seat.user_id in (None, user_id)
    )
    order = tuple(seat.user_id for seat in before.seats)
    carried = Rematch(before.id, order, before.play.header.dealer)
    where = (before.guild_id, before.home_id, before.channel_id)
    return Table(*where, before.terms, seats, host_id=user_id, rematch=carried)


def start_if_all_are_back(table: Table) -> list[Table]:
    """A rematch needs no Start once the same people are seated again."""
    before = {user_id for user_id in table.rematch.people if user_id} if table.rematch else None
    if table.host_id is not None and before == set(table.people):
        return start(table, table.host_id)
    return [table]


def _deal(table: Table, seats: list[Seat]) -> Table:
    seats += [Seat(None, level=Level.MEDIUM)] * (table.game.seats[0] - len(seats))
    dealer = table.rematch.dealer + 1 if table.rematch else secrets.randbelow(len(seats))
    return turns.deal(replace(table, seats=tuple(seats)), dealer % len(seats))


def _as_before(seats: list[Seat], before: Rematch) -> list[Seat]:
    """Everyone in their old seat. Newcomers take the seats of those who stayed away."""
    newcomers = [seat for seat in seats if seat.user_id not in before.people]
    waiting = [seat for seat in seats if seat.user_id in before.people]
    ordered = []
    for user_id in before.people:
        if same := next((seat for seat in waiting if seat.user_id == user_id), None):
            waiting.remove(same)
            ordered.append(same)
        elif newcomers:
            ordered.append(newcomers.pop(0))
    return ordered + newcomers + waiting


def _seat_of_computer(table: Table, computer: int) -> int:
    seats = [number for number, seat in enumerate(table.seats) if seat.user_id is None]
    if computer not in range(len(seats)):
        raise Refusal("stale")
    return seats[computer]


def _require_open(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("table-over" if table.is_over else "already-started")


def _require_host(table: Table, user_id: int) -> None:
    _require_open(table)
    if user_id != table.host_id:
        raise Refusal("host-only")
