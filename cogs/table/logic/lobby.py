"""What can happen to a table before its game: each step returns the table as it would then be."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.core.luck import Luck
from cogs.table.logic import dealing, sides, turns
from cogs.table.logic.terms import digest
from data.tables.table import Closure, Seat, Speed, Status, Table, Terms
from engine.ai import Level
from engine.errors import Refusal

MOST_PEOPLE = 50


def free_seats(table: Table) -> int:
    """Seats that are neither taken nor kept for someone invited. Below 0 the lobby will split."""
    return table.size - len(table.seats) - len(table.lobby.invited)


def has_room(table: Table) -> bool:
    """Whether one more person would play at this very table, if need be in a computer's seat."""
    return headcount(table) < table.size


def headcount(table: Table) -> int:
    """The people who are seated or invited."""
    return len(table.people) + len(table.lobby.invited)


def room_to_invite(table: Table) -> int:
    """The table grows for those whom the host invites, as far as the game allows."""
    return table.game.seats_for(table.terms.rules)[-1] - headcount(table)


def yet_to_agree(table: Table) -> tuple[Seat, ...]:
    """The people who sat down to other terms than the present ones."""
    now = (None, digest(table.terms))
    return tuple(seat for seat in table.seats if seat.agreed_to not in now)


def must_agree(table: Table, user_id: int | None) -> bool:
    return any(seat.user_id == user_id for seat in yet_to_agree(table))


def awaited(table: Table) -> tuple[Seat, ...]:
    """Everyone who owes the lobby an answer."""
    return yet_to_agree(table) + table.lobby.invited


def without_awaited(table: Table) -> Table:
    """The lobby as Start would deal it now."""
    left_out = yet_to_agree(table)
    seats = tuple(seat for seat in table.seats if seat not in left_out)
    return replace(table, seats=seats).with_lobby(invited=())


def could_start(table: Table) -> bool:
    """Whether people could play each other now, if need be without those who are awaited."""
    return table.status is Status.LOBBY and len(table.people) - len(yet_to_agree(table)) > 1


def is_ready(table: Table) -> bool:
    """Whether people could play each other now, with nobody else expected."""
    return could_start(table) and not awaited(table)


def offers_sides(table: Table) -> bool:
    """A lobby that will split draws its sides along with its tables."""
    return table.in_pairs and headcount(table) <= table.size


def invitation_of(table: Table, user_id: int) -> Seat | None:
    return next((seat for seat in table.lobby.invited if seat.user_id == user_id), None)


def join(table: Table, person: Seat) -> Table:
    """`person.agreed_to` is what they were shown. One who is seated can agree to new terms so."""
    _require_open(table)
    assert person.user_id is not None
    if must_agree(table, person.user_id):
        return agree(table, person.user_id, person.agreed_to)
    if person.user_id in table.people:
        raise Refusal("already-seated")
    if kept := invitation_of(table, person.user_id):
        return replace(
            _released(table, kept), seats=(*table.seats, replace(person, side=kept.side))
        )
    if person.user_id in table.lobby.removed:
        raise Refusal("removed-by-host")
    if table.lobby.invited and not has_room(table):
        raise Refusal("seats-kept")
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("lobby-full", most=MOST_PEOPLE)
    table = _without_computers(table, 1 if free_seats(table) <= 0 else 0)
    return _forgetting_declines(replace(table, seats=(*table.seats, person)), [person])


def agree(table: Table, user_id: int, shown: int | None) -> Table:
    _require_open(table)
    if (seat := table.seat_of(user_id)) is None:
        raise Refusal("not-seated")
    if not must_agree(table, user_id):
        raise Refusal("already-seated")
    if shown != digest(table.terms):
        raise Refusal("terms-changed")
    return turns.with_seat(table, seat, agreed_to=shown)


def deal_if_due(before: Table, table: Table, luck: Luck) -> list[Table]:
    """After somebody has joined or agreed."""
    is_due = deals_itself(table, all_came=bool(before.lobby.invited))
    return dealing.deal(table, luck) if is_due else [table]


def deals_itself(table: Table, *, all_came: bool) -> bool:
    """No Start is needed once the table is as it was planned, or a slow lobby is full."""
    if awaited(table) or (offers_sides(table) and sides.need_a_lot(table.seats)):
        return False
    as_planned = all_came and not table.lobby.waits_for_start
    is_full = table.terms.speed is Speed.SLOW and free_seats(table) <= 0
    return as_planned or is_full or dealing.all_are_back(table)


def decline(table: Table, user_id: int) -> Table:
    """A lobby that was opened for its guests closes when the last of them declines."""
    _require_open(table)
    kept = invitation_of(table, user_id)
    if kept is None:
        raise Refusal("already-seated" if user_id in table.people else "not-invited")
    table = _released(table, kept).with_lobby(
        declined=(*table.lobby.declined, kept),
        declines=table.lobby.declines + 1,
        waits_for_start=True,
    )
    stays_open = headcount(table) > 1 or table.lobby.invitations
    return table if stays_open else turns.close(table, Closure.DECLINED)


def leave(table: Table, user_id: int) -> Table:
    _require_open(table)
    if user_id not in table.people:
        raise Refusal("not-seated")
    table = replace(table, seats=tuple(seat for seat in table.seats if seat.user_id != user_id))
    if not table.people:
        return turns.close(table, Closure.CANCELLED)
    table = table.with_lobby(waits_for_start=True)
    if table.lobby.host_id == user_id:
        heir = (without_awaited(table).people or table.people)[0]
        return table.with_lobby(host_id=heir, anyone_starts=False)
    return table.with_lobby(anyone_starts=table.lobby.anyone_starts and could_start(table))


def invite(table: Table, host_id: int, friends: Sequence[Seat]) -> Table:
    """Keep a seat for each, if need be a computer's. The host may want more, so they start it."""
    require_host(table, host_id)
    if any(f.user_id in table.people or invitation_of(table, f.user_id or 0) for f in friends):
        raise Refusal("stale")
    if len(friends) > room_to_invite(table):
        most = table.game.seats_for(table.terms.rules)[-1]
        raise Refusal("too-few-seats", seats=most, wanted=headcount(table) + len(friends))
    number, asked = table.lobby.invitations + 1, {friend.user_id for friend in friends}
    table = _forgetting_declines(table, friends).with_lobby(
        invited=(*table.lobby.invited, *(replace(friend, invitation=number) for friend in friends)),
        removed=tuple(user_id for user_id in table.lobby.removed if user_id not in asked),
        invitations=number,
        waits_for_start=True,
        overdue=False,
        anyone_starts=False,
    )
    return fitted(table)


def change_terms(table: Table, host_id: int, terms: Terms) -> Table:
    """Everyone else who is seated then has to agree, unless these are the terms they accepted."""
    require_host(table, host_id)
    if terms == table.terms:
        return table

    def agreement(seat: Seat) -> int | None:
        if seat.user_id in (None, host_id):
            return None
        return digest(table.terms) if seat.agreed_to is None else seat.agreed_to

    seats = tuple(replace(seat, agreed_to=agreement(seat)) for seat in table.seats)
    changed = replace(table, terms=terms, seats=seats)
    reseated = table.game.seats_for(table.terms.rules) != changed.game.seats_for(terms.rules)
    changed = changed.with_lobby(
        changes=table.lobby.changes + 1,
        waits_for_start=table.lobby.waits_for_start or reseated,
        overdue=False,
        anyone_starts=False,
    )
    return fitted(changed if changed.in_pairs else _without_sides(changed))


def fitted(table: Table) -> Table:
    """With a seat for each person as far as the game allows, and no computer too many."""
    possible, size = table.game.seats_for(table.terms.rules), table.terms.size
    if size:
        size = min(max(size, headcount(table), possible[0]), possible[-1])
    table = replace(table, terms=replace(table.terms, size=size))
    return _without_computers(table, -free_seats(table))


def choose_side(table: Table, user_id: int, side: int | None) -> Table:
    """None leaves it to the lot."""
    _require_open(table)
    if (seat := table.seat_of(user_id)) is None:
        raise Refusal("not-seated")
    if not offers_sides(table):
        raise Refusal("stale")
    others = (other for other in table.seats + table.lobby.invited if other.user_id != user_id)
    if side is not None and sum(other.side == side for other in others) >= sides.PAIR:
        raise Refusal("side-full")
    if len(table.people) == headcount(table) == sides.PAIR:
        # Two people are shown on one side, and whoever takes the other wants to be an opponent.
        shown = sides.settled(table.seats)
        if side not in (None, shown[seat].side):
            table = replace(table, seats=tuple(shown))
    return turns.with_seat(table, seat, side=side)


def draw_sides(table: Table, host_id: int) -> Table:
    require_host(table, host_id)
    return _without_sides(table)


def add_computer(table: Table, host_id: int, seats_seen: int) -> Table:
    require_host(table, host_id)
    if seats_seen != len(table.seats):
        raise Refusal("stale")
    if free_seats(table) <= 0:
        raise Refusal("no-free-seat")
    return replace(table, seats=(*table.seats, Seat(None, level=table.lobby.level)))


def set_level(table: Table, host_id: int, computer: int, level: Level) -> Table:
    require_host(table, host_id)
    return turns.with_seat(table, _seat_of_computer(table, computer), level=level)


def set_every_level(table: Table, host_id: int, level: Level) -> Table:
    """Set the level of the computers that are seated, and of those that will be."""
    require_host(table, host_id)
    seats = tuple(replace(seat, level=level) if seat.level else seat for seat in table.seats)
    return replace(table, seats=seats).with_lobby(level=level)


def rate_beside_computer(table: Table, host_id: int, rated: bool) -> Table:
    require_host(table, host_id)
    return replace(table, terms=replace(table.terms, rated_beside_computer=rated))


def remove_computer(table: Table, host_id: int, computer: int) -> Table:
    require_host(table, host_id)
    seat = _seat_of_computer(table, computer)
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def remove_person(table: Table, host_id: int, user_id: int) -> Table:
    """A seat that is only kept is set free, and its person may still join like anyone."""
    require_host(table, host_id)
    if kept := invitation_of(table, user_id):
        return _released(table, kept).with_lobby(waits_for_start=True)
    if user_id == host_id or user_id not in table.people:
        raise Refusal("stale")
    return leave(table, user_id).with_lobby(removed=(*table.lobby.removed, user_id))


def cancel(table: Table, host_id: int) -> Table:
    require_host(table, host_id)
    return turns.close(table, Closure.CANCELLED)


def lose_patience(table: Table) -> Table:
    """First with those who have not answered, and then with the host."""
    if not could_start(table):
        return table
    if awaited(table) and not table.lobby.overdue:
        return table.with_lobby(overdue=True)
    return table if table.lobby.anyone_starts else table.with_lobby(anyone_starts=True)


def may_start(table: Table, user_id: int) -> bool:
    return user_id == table.lobby.host_id or (table.lobby.anyone_starts and user_id in table.people)


def start(table: Table, user_id: int, luck: Luck) -> list[Table]:
    """Nobody is dealt in on terms that they have not accepted, nor left out before their time."""
    _require_open(table)
    if must_agree(table, user_id):
        raise Refusal("terms-changed")
    if not may_start(table, user_id):
        raise Refusal("host-starts" if user_id in table.people else "host-only")
    if yet_to_agree(table) and not table.lobby.overdue:
        raise Refusal("not-agreed")
    return dealing.deal(without_awaited(table), luck)


def _without_computers(table: Table, count: int) -> Table:
    """Without the last so many of them."""
    computers = [number for number, seat in enumerate(table.seats) if seat.user_id is None]
    gone = computers[::-1][: max(0, count)]
    return replace(table, seats=tuple(s for n, s in enumerate(table.seats) if n not in gone))


def _without_sides(table: Table) -> Table:
    seats, invited = (
        tuple(replace(seat, side=None) for seat in some)
        for some in (table.seats, table.lobby.invited)
    )
    return replace(table, seats=seats).with_lobby(invited=invited)


def _forgetting_declines(table: Table, people: Sequence[Seat]) -> Table:
    back = {person.user_id for person in people}
    return table.with_lobby(
        declined=tuple(s for s in table.lobby.declined if s.user_id not in back)
    )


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


def require_host(table: Table, user_id: int) -> None:
    _require_open(table)
    if user_id != table.lobby.host_id:
        raise Refusal("host-only")


def unseat(table: Table, user_id: int) -> Table:
    """Take someone out of a lobby or a game without their asking, if they are still in it."""
    if not table.is_attended_by(user_id):
        return table
    return (leave if table.status is Status.LOBBY else turns.leave)(table, user_id)
