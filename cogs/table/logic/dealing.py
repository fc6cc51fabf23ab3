"""From a lobby to its games: who plays at which table and in which seat, and who deals."""

import math
from collections.abc import Sequence
from dataclasses import replace

from cogs.core.luck import Luck
from cogs.table.logic import sides, turns
from data.scores.series import players
from data.tables.no_server import NO_CHANNEL, NO_SERVER
from data.tables.rematch import Rematch
from data.tables.table import Lobby, Seat, Table, Terms
from engine.ai import Level

_FOOLS_LEAD = {"lead": "at-dealer"}


def forecast(table: Table) -> list[Table]:
    """The tables that there will be if everyone invited comes and nobody else, still undealt."""
    seats = table.seats + table.lobby.invited
    count = math.ceil(len(seats) / table.size)
    return [_filled(table, seats[n::count]) for n in range(count)]


def all_are_back(table: Table) -> bool:
    """Whether a rematch would be dealt to the very players of the last game, at one table."""
    if table.rematch is None or len(table.seats) > table.size:
        return False
    now = players(seat.user_id for seat in _filled(table, table.seats).seats)
    return set(now) == set(players(table.rematch.people))


def dealing_fool(table: Table) -> int | None:
    """The seat of the last game's fool, if custom has them deal to those who are seated."""
    before = table.rematch
    if not (before and before.fool is not None and all_are_back(table)):
        return None
    if not _FOOLS_LEAD.keys() <= table.game.arrangements.keys():
        return None
    now = players(seat.user_id for seat in _filled(table, table.seats).seats)
    return now.index(players(before.people)[before.fool])


def deal(table: Table, luck: Luck) -> list[Table]:
    """Deal at this table, and at new ones for those who do not fit. Computers fill short tables."""
    count = math.ceil(len(table.seats) / table.size)
    seats = list(table.seats)
    if count > 1:
        seats = [replace(seat, side=None) for seat in seats]
        luck.shuffle(seats)
        seats.sort(key=lambda seat: seat.user_id != table.lobby.host_id)
    elif table.rematch:
        seats = _as_before(list(_filled(table, seats).seats), table.rematch)
    # A series has one table at a time, so each further table begins its own.
    another = replace(table, id=0, split_from=table.id, wants_thread=True, rematch=None)
    return [_dealt(_filled(another if n else table, seats[n::count]), luck) for n in range(count)]


def practice(terms: Terms, player: Seat, computers: int, level: Level, luck: Luck) -> Table:
    """A private game, dealt. The last computer deals, so that the person's turn comes soon."""
    table = Table(
        NO_SERVER, NO_CHANNEL, NO_CHANNEL, terms, (), lobby=Lobby(player.user_id, level=level)
    )
    table = _filled(table, (player, *[Seat(None, level=level)] * computers))
    return turns.deal(table, len(table.seats) - 1, luck.seed())


def _filled(table: Table, seats: Sequence[Seat]) -> Table:
    missing = table.game.seats_for(table.terms.rules)[0] - len(seats)
    return replace(
        table, seats=(*seats, *[Seat(None, level=table.lobby.level)] * missing)
    ).with_lobby(invited=(), declined=())


def _dealt(table: Table, luck: Luck) -> Table:
    if table.in_pairs:
        table = replace(table, seats=tuple(sides.arranged(table.seats, luck)))
    if (dealer := dealing_fool(table)) is not None:
        table = replace(table, terms=replace(table.terms, rules=table.terms.rules | _FOOLS_LEAD))
    else:
        dealer = table.rematch.dealer + 1 if table.rematch else luck.lot(len(table.seats))
    return turns.deal(table, dealer % len(table.seats), luck.seed())


def _as_before(seats: list[Seat], before: Rematch) -> list[Seat]:
    """Everyone in their old seat. Newcomers take the seats of those who stayed away."""
    now = dict(zip(players(seat.user_id for seat in seats), seats, strict=True))
    then = players(before.people)
    newcomers = [seat for player, seat in now.items() if player not in then]
    ordered = []
    for player in then:
        if player in now:
            ordered.append(now[player])
        elif newcomers:
            ordered.append(newcomers.pop(0))
    return ordered + newcomers
