"""A person's tables, those that wait for them first."""

import math
from collections.abc import Sequence

from cogs.games.buttons import play_button
from cogs.games.names import bare_names
from cogs.table.logic import lobby, throwers
from cogs.table.screens.addresses import OpenHand
from cogs.table.screens.lobby_controls import answer_buttons
from cogs.table.screens.outlook import terms_of
from cogs.table.screens.titles import table_name
from cogs.ui.addresses import Address
from cogs.ui.markup import escaped, small, timestamp
from cogs.ui.paging import page_of, pager
from cogs.ui.parts import Button, Part, Row, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.table import Presence, Status, Table
from engine.games import GAMES

PAGE = 5
COMPANY_LENGTH = 36
_WAITING_FOR_THEM = ("your-move", "away", "invited", "changed", "your-start")


class MyGamesPage(Address, handler="games"):
    page: int


def games_screen(tables: Sequence[Table], user_id: int, page: int, reader: Reader) -> Screen:
    if not tables:
        return Screen.of(reader("games-none"), *rows(play_button(g, reader) for g in GAMES))

    def urgency(table: Table) -> tuple[bool, float]:
        return _state(table, user_id) not in _WAITING_FOR_THEM, table.clock.deadline or math.inf

    listed, page, pages = page_of(sorted(tables, key=urgency), PAGE, page)
    entries = (part for table in listed for part in _entry(table, user_id, reader))
    return Screen.of(*entries, *rows(pager(page, pages, reader, MyGamesPage)))


def _entry(table: Table, user_id: int, reader: Reader) -> list[Part]:
    state, everyone = _state(table, user_id), table.seats + table.lobby.invited
    named = zip(everyone, bare_names(everyone, reader), strict=True)
    company = ", ".join(name for seat, name in named if seat.user_id != user_id)
    line = reader(f"games-{state}", table=table_name(table, reader))
    if state == "your-move" and table.has_clock and table.clock.deadline:
        line += " " + reader("games-due", time=timestamp(table.clock.deadline))
    if company:
        line += "\n" + small(escaped(company, COMPANY_LENGTH))
    if state == "invited":
        return [line, small(terms_of(table, reader)), Row(answer_buttons(table, reader))]
    style = Style.GREEN if state in _WAITING_FOR_THEM else Style.GREY
    return [line, Row((Button(table_name(table, reader), OpenHand(table.id).text, style),))]


def _state(table: Table, user_id: int) -> str:
    seat = table.seat_of(user_id)
    if seat is None:
        return "invited"
    if table.status is Status.LOBBY:
        if lobby.must_agree(table, user_id):
            return "changed"
        is_due = lobby.is_ready(table) or (lobby.could_start(table) and table.lobby.overdue)
        theirs = is_due and lobby.may_start(table, user_id)
        return "your-start" if theirs else "lobby"
    if table.seats[seat].presence is Presence.AWAY:
        return "away"
    return "your-move" if throwers.is_deciding(table, seat) else "their-move"
