"""What can happen to a table before its game: each step returns the table as it would then be."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cogs.core.luck import Luck
from cogs.table.logic import turns
from data.tables.no_server import NO_CHANNEL, NO_SERVER
from data.tables.table import Closure, Lobby, Rematch, Seat, Speed, Status, Table, Terms
from engine.ai import Level
from engine.errors import Refusal

MOST_PEOPLE = 50


def free_seats(table: Table) -> int:
    """Seats that are neither taken nor kept for someone invited. Below 0 the lobby will split."""
    return table.size - len(table.seats) - len(table.lobby.invited)


def has_room(table: Table) -> bool:
    """Whether one more person would play at this very table, if need be in a computer's seat."""
    return len(table.people) + len(table.lobby.invited) < table.size


def is_ready(table: Table) -> bool:
    """Whether people could play each other now, with nobody else expected."""
    return table.status is Status.LOBBY and len(table.people) > 1 and not table.lobby.invited


def invitation_of(table: Table, user_id: int) -> Seat | None:
    return next((seat for seat in table.lobby.invited if seat.user_id == user_id), None)


def join(table: Table, user_id: int, name: str, username: str = "") -> Table:
    _require_open(table)
    seat = Seat(user_id, name, username=username)
    if user_id in table.people:
        raise Refusal("already-seated")
    if kept := invitation_of(table, user_id):
        seat = replace(seat, series_wins=kept.series_wins)
        return replace(_released(table, kept), seats=(*table.seats, seat))
    if user_id in table.lobby.removed:
        raise Refusal("removed-by-host")
    if table.lobby.invited and not has_room(table):
        raise Refusal("seats-kept")
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("lobby-full", most=MOST_PEOPLE)
    seats = list(table.seats)
    computers = [number for number, other in enumerate(seats) if other.user_id is None]
    if computers and free_seats(table) <= 0:
        del seats[computers[-1]]
    return replace(table, seats=(*seats, seat))


def join_and_deal_if_due(table: Table, person: Seat, luck: Luck) -> list[Table]:
    """No Start is needed once the last invited person has come, or a slow lobby is full."""
    assert person.user_id is not None
    joined = join(table, person.user_id, person.name, person.username)
    all_came = table.lobby.invited and not joined.lobby.invited
    full = table.terms.speed is Speed.SLOW and not joined.lobby.invited and free_seats(joined) <= 0
    return _start(joined, luck) if all_came or full else start_if_all_are_back(joined, luck)


def decline(table: Table, user_id: int) -> Table:
    _require_open(table)
    kept = invitation_of(table, user_id)
    if kept is None:
        raise Refusal("already-seated" if user_id in table.people else "not-called")
    table = _released(table, kept)
    return table if table.lobby.invited or is_ready(table) else turns.close(table, Closure.DECLINED)


def leave(table: Table, user_id: int) -> Table:
    _require_open(table)
    if user_id not in table.people:
        raise Refusal("not-seated")
    table = replace(table, seats=tuple(seat for seat in table.seats if seat.user_id != user_id))
    if not table.people:
        return turns.close(table, Closure.CANCELLED)
    if table.lobby.host_id == user_id:
        return table.with_lobby(host_id=table.people[0], anyone_starts=False)
    return table.with_lobby(anyone_starts=table.lobby.anyone_starts and is_ready(table))


def add_computer(table: Table, host_id: int, seats_seen: int) -> Table:
    _require_host(table, host_id)
    if seats_seen != len(table.seats):
        raise Refusal("stale")
    if free_seats(table) <= 0:
        raise Refusal("no-free-seat")
    return replace(table, seats=(*table.seats, Seat(None, level=table.lobby.level)))


def set_level(table: Table, host_id: int, computer: int, level: Level) -> Table:
    _require_host(table, host_id)
    return turns.with_seat(table, _seat_of_computer(table, computer), level=level)


def set_every_level(table: Table, host_id: int, level: Level) -> Table:
    """Set the level of the computers that are seated, and of those that will be."""
    _require_host(table, host_id)
    seats = tuple(replace(seat, level=level) if seat.level else seat for seat in table.seats)
    return replace(table, seats=seats).with_lobby(level=level)


def rate_beside_computer(table: Table, host_id: int, rated: bool) -> Table:
    _require_host(table, host_id)
    return replace(table, terms=replace(table.terms, rated_beside_computer=rated))


def remove_computer(table: Table, host_id: int, computer: int) -> Table:
    _require_host(table, host_id)
    seat = _seat_of_computer(table, computer)
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def remove_person(table: Table, host_id: int, user_id: int) -> Table:
    """A seat that is only kept is set free, and its person may still join like anyone."""
    _require_host(table, host_id)
    if kept := invitation_of(table, user_id):
        return _released(table, kept)
    if user_id == host_id or user_id not in table.people:
        raise Refusal("stale")
    return leave(table, user_id).with_lobby(removed=(*table.lobby.removed, user_id))


def cancel(table: Table, host_id: int) -> Table:
    _require_host(table, host_id)
    return turns.close(table, Closure.CANCELLED)


def let_anyone_start(table: Table) -> Table:
    return table.with_lobby(anyone_starts=True) if is_ready(table) else table


def may_start(table: Table, user_id: int) -> bool:
    return user_id == table.lobby.host_id or (table.lobby.anyone_starts and user_id in table.people)


def forecast(table: Table) -> list[Table]:
    """The tables that there will be if everyone invited comes and nobody else, still undealt."""
    seats = table.seats + table.lobby.invited
    count = math.ceil(len(seats) / table.size)
    return [_filled(table, seats[n::count]) for n in range(count)]


def start(table: Table, host_id: int, luck: Luck) -> list[Table]:
    """Deal at this table, and at new ones for those who do not fit. Computers fill short tables."""
    _require_open(table)
    if not may_start(table, host_id):
        raise Refusal("host-starts" if host_id in table.people else "host-only")
    return _start(table, luck)


def practice(terms: Terms, player: Seat, computers: int, level: Level, luck: Luck) -> Table:
    """A private game, dealt. The last computer deals, so that the person's turn comes soon."""
    table = Table(
        NO_SERVER, NO_CHANNEL, NO_CHANNEL, terms, (), lobby=Lobby(player.user_id, level=level)
    )
    table = _filled(table, (player, *[Seat(None, level=level)] * computers))
    return turns.deal(table, len(table.seats) - 1, luck.seed())


def rematch(before: Table, user_id: int) -> Table:
    """A lobby with the same terms and computers. The other people's seats are kept for them."""
    if before.status is not Status.FINISHED or before.terms.fixture or before.play is None:
        raise Refusal("stale")
    if user_id not in before.people:
        raise Refusal("not-seated")
    seats = [
        Seat(s.user_id, s.name, s.level, username=s.username, series_wins=s.series_wins + score.won)
        for s, score in zip(before.seats, before.scores, strict=True)
    ]
    order = tuple(seat.user_id for seat in before.seats)
    invited = tuple(seat for seat in seats if seat.user_id not in (None, user_id))
    games = before.rematch.games + 1 if before.rematch else 1
    return Table(
        before.guild_id,
        before.home_id,
        before.channel_id,
        before.terms,
        tuple(seat for seat in seats if seat.user_id in (None, user_id)),
        rematch=Rematch(before.id, order, before.play.header.dealer, games),
        lobby=Lobby(user_id, invited=invited, level=before.lobby.level),
        open_to_all=before.open_to_all,
    )


def start_if_all_are_back(table: Table, luck: Luck) -> list[Table]:
    """A rematch needs no Start once the same people are seated again."""
    before = {user_id for user_id in table.rematch.people if user_id} if table.rematch else None
    return _start(table, luck) if before == set(table.people) else [table]


def _start(table: Table, luck: Luck) -> list[Table]:
    count = math.ceil(len(table.seats) / table.size)
    seats = list(table.seats)
    if count > 1:
        luck.shuffle(seats)
        seats.sort(key=lambda seat: seat.user_id != table.lobby.host_id)
    elif table.rematch:
        seats = _as_before(seats, table.rematch)
    another = replace(table, id=0, split_from=table.id, wants_thread=True)
    return [_deal(_filled(another if n else table, seats[n::count]), luck) for n in range(count)]


def _filled(table: Table, seats: Sequence[Seat]) -> Table:
    missing = table.game.seats_for(table.terms.rules)[0] - len(seats)
    return replace(
        table, seats=(*seats, *[Seat(None, level=table.lobby.level)] * missing)
    ).with_lobby(invited=())


def _deal(table: Table, luck: Luck) -> Table:
    dealer = table.rematch.dealer + 1 if table.rematch else luck.lot(len(table.seats))
    return turns.deal(table, dealer % len(table.seats), luck.seed())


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


def _released(table: Table, kept: Seat) -> Table:
    return table.with_lobby(invited=tuple(seat for seat in table.lobby.invited if seat != kept))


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
    if user_id != table.lobby.host_id:
        raise Refusal("host-only")


def unseat(table: Table, user_id: int) -> Table:
    """Take someone out of a lobby or a game without their asking, if they are still in it."""
    if not table.is_attended_by(user_id):
        return table
    return (leave if table.status is Status.LOBBY else turns.leave)(table, user_id)
