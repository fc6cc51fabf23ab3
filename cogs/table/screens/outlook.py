"""A lobby's terms, and what will come of it, in words."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.games.names import names, terms_line
from cogs.table.logic import dealing, lobby, sides
from cogs.ui.reader import Reader
from data.tables.table import Seat, Speed, Table

GROUPS_LISTED = 4
MOST_NAMED = 10


def terms_of(table: Table, reader: Reader) -> str:
    """One person has no clock. An unusual speed is still named, for whoever thinks of joining."""
    clock = lobby.headcount(table) > 1 or table.terms.speed is not Speed.NORMAL
    return terms_line(table.terms, reader, clock=clock)


def listed(seats: Sequence[Seat], reader: Reader) -> str:
    return ", ".join(names(seats[:MOST_NAMED], reader)) + (", …" if seats[MOST_NAMED:] else "")


def outlook(table: Table, reader: Reader) -> list[str]:
    """What the lobby waits for, who will play whom, and whether it will be rated."""
    said = _next_step(table, reader)
    if lobby.headcount(table) == 1:
        return [*said, reader("lobby-alone")]
    said += [*_seating(_with_everyone(table), reader), *shortfalls(table, reader)]
    if table.lobby.anyone_starts:
        said.append(reader("lobby-anyone-starts"))
    return said


def shortfalls(table: Table, reader: Reader) -> list[str]:
    """What a lack of people will mean: computers in their seats, and no rating."""
    tables, said = dealing.forecast(table), []
    mixed = [each for each in tables if len(each.people) < len(each.seats)]
    if sum(len(each.seats) for each in tables) > len(table.seats) + len(table.lobby.invited):
        said.append(reader("lobby-computers-fill"))
    if table.terms.rated and mixed:
        unrated = sum(not each.is_rated for each in mixed)
        if not unrated:
            said.append(reader("lobby-rated-between-people"))
        elif len(tables) > 1:
            said.append(reader("lobby-tables-unrated", count=unrated))
        else:
            said.append(reader("lobby-unrated"))
    return said


def declines(table: Table, reader: Reader) -> list[str]:
    seats = table.lobby.declined
    return (
        [reader("lobby-declines", names=listed(seats, reader), count=len(seats))] if seats else []
    )


def _next_step(table: Table, reader: Reader) -> list[str]:
    tables, said = dealing.forecast(table), declines(table, reader)
    if doubtful := lobby.yet_to_agree(table):
        said.append(reader("lobby-awaits-agreement", names=listed(doubtful, reader)))
    elif table.lobby.invited:
        by_itself = lobby.deals_itself(_with_everyone(table), all_came=True)
        said.append(reader("lobby-awaits" if by_itself else "lobby-awaits-start"))
    elif table.terms.speed is Speed.SLOW and lobby.free_seats(table) > 0:
        said.append(reader("lobby-deals-when-full", seats=table.size))
    elif len(table.people) > 1 and len(tables) == 1:
        said.append(reader("lobby-can-start", free=table.size - len(table.people)))
    if len(tables) > GROUPS_LISTED:
        most = max(len(each.people) for each in tables)
        said.append(reader("lobby-will-split-many", count=len(tables), most=most))
    elif len(tables) > 1:
        groups = " + ".join(str(len(each.people)) for each in tables)
        said.append(reader("lobby-will-split", count=len(tables), groups=groups))
    return said


def _seating(table: Table, reader: Reader) -> list[str]:
    said = []
    if lobby.offers_sides(table) and len(table.people) == sides.PAIR:
        together = len({seat.side for seat in sides.settled(table.seats) if seat.user_id}) == 1
        said += [reader("lobby-two-together")] if together else []
    if (fool := dealing.dealing_fool(table)) is not None:
        name = names(dealing.forecast(table)[0].seats, reader)[fool]
        said.append(reader("lobby-fool-deals", name=name))
    return said


def _with_everyone(table: Table) -> Table:
    return replace(table, seats=table.seats + table.lobby.invited).with_lobby(invited=())
