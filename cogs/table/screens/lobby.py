"""The lobby, and a player's own screen until the deal."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from cogs.games.buttons import rules_button
from cogs.games.names import bare_names, labelled_names, terms_line
from cogs.table.logic import lobby
from cogs.table.screens.alerts import alerts_button
from cogs.table.screens.series import series_line
from cogs.table.screens.titles import title
from cogs.ui.addresses import Address
from cogs.ui.markup import channel_link, escaped, heading, small, timestamp
from cogs.ui.namesakes import told_apart
from cogs.ui.parts import (
    MOST_CHOICES,
    Accent,
    Button,
    Choice,
    Part,
    Screen,
    Select,
    Style,
    batches,
    rows,
)
from cogs.ui.reader import Reader
from data.tables.table import Speed, Table
from engine.ai import Level

LISTED = 5
"""More seats than this run on in one paragraph, and not a line each."""
NAMED = 10
NEWEST = 3
"""Of a crowd greater than `NAMED`, only the first and the newest are named."""
GROUPS_LISTED = 4
EVERY_COMPUTER = "all"
_LABEL_LENGTH = 70


class LobbyAction(StrEnum):
    JOIN = "join"
    DECLINE = "decline"
    LEAVE = "leave"
    START = "start"
    CANCEL = "cancel"
    ADD_COMPUTER = "add-computer"
    LEVEL = "level"
    REMOVE = "remove"
    RATE = "rate"


class LobbyTap(Address, handler="lobby"):
    """On the lobby itself, and answered with the lobby."""

    table_id: int
    action: LobbyAction
    number: int | None = None
    """The seats that were seen, a select's page, or 1 and 0 for on and off."""


class SeatTap(LobbyTap, handler="seat"):
    """On an invitation or a person's own screen, and answered with their own screen."""


def lobby_screen(table: Table, reader: Reader) -> Screen:
    def button(action: LobbyAction, number: int | None = None, style: Style = Style.GREY) -> Button:
        return Button(reader(f"button-{action}"), LobbyTap(table.id, action, number).text, style)

    assert table.clock.deadline is not None
    company = len(table.people) + len(table.lobby.invited) > 1
    seeking = len(table.seats) < 3 and not table.lobby.invited
    # Everyone sees this one message, so its colour goes to what the table needs next.
    due = lobby.is_ready(table) and (table.lobby.anyone_starts or not lobby.has_room(table))
    anyones = [
        button(LobbyAction.JOIN, style=Style.GREY if due else Style.BLUE),
        button(LobbyAction.LEAVE) if company else None,
        rules_button(table.terms.game, reader),
        None if company else alerts_button(reader),
    ]
    hosts = [
        button(LobbyAction.START, style=Style.GREEN if due else Style.GREY),
        button(LobbyAction.CANCEL),
        button(LobbyAction.ADD_COMPUTER, len(table.seats)) if lobby.free_seats(table) > 0 else None,
        _rating_switch(table, reader),
    ]
    return Screen.of(
        heading(title(table, reader)),
        series_line(replace(table, seats=table.seats + table.lobby.invited), reader)
        or (reader(f"game-{table.terms.game}.pitch") if seeking else None),
        small(terms_of(table, reader)),
        _seating(table, reader),
        "\n" + " ".join(_outlook(table, reader)),
        small(reader("lobby-expires", time=timestamp(table.clock.deadline))),
        *rows(anyones),
        *rows(hosts),
        _level_select(table, reader),
        *_remove_selects(table, reader),
        accent=Accent.GOLD,
    )


def waiting_screen(table: Table, reader: Reader, user_id: int | None = None) -> Screen:
    """What one seated person can do, with the button that they need in green."""
    hosting = user_id == table.lobby.host_id
    starts = user_id is not None and lobby.may_start(table, user_id)
    return Screen.of(
        heading(title(table, reader)),
        reader("seat-waiting", channel=channel_link(table.channel_id)),
        *rows(
            [
                start_button(table, reader) if starts else None,
                seat_button(table, LobbyAction.CANCEL if hosting else LobbyAction.LEAVE, reader),
                rules_button(table.terms.game, reader),
            ]
        ),
        accent=Accent.GREY,
    )


def host_screen(table: Table, reader: Reader) -> Screen:
    """Under a new lobby, for its host alone."""
    return Screen.of(reader("lobby-hosting"), *rows([start_button(table, reader)]))


def seat_button(
    table: Table, action: LobbyAction, reader: Reader, style: Style = Style.GREY
) -> Button:
    return Button(reader(f"button-{action}"), SeatTap(table.id, action).text, style)


def start_button(table: Table, reader: Reader) -> Button:
    """Green unless starting would leave out somebody who was invited."""
    return seat_button(
        table, LobbyAction.START, reader, Style.GREY if table.lobby.invited else Style.GREEN
    )


def terms_of(table: Table, reader: Reader) -> str:
    """One person has no clock. An unusual speed is still named, for whoever thinks of joining."""
    clock = (
        len(table.people) + len(table.lobby.invited) > 1 or table.terms.speed is not Speed.NORMAL
    )
    return terms_line(table.terms, reader, clock=clock)


def _seating(table: Table, reader: Reader) -> str:
    everyone, apart = table.seats + table.lobby.invited, _people(table)
    lines = []
    for seat, name in zip(everyone, labelled_names(everyone, reader), strict=True):
        if seat.user_id is not None:
            name = escaped(apart[seat.user_id], _LABEL_LENGTH)
        if seat.user_id == table.lobby.host_id:
            name = reader("lobby-host", name=name)
        lines.append(reader("lobby-kept", name=name) if seat in table.lobby.invited else name)
    if len(lines) > LISTED:
        shown = lines if len(lines) <= NAMED else [lines[0], "…", *lines[-NEWEST:]]
        return reader("lobby-crowd", count=len(lines), names=", ".join(shown))
    return "\n".join(f"{number}. {name}" for number, name in enumerate(lines, 1))


def _people(table: Table) -> Mapping[int, str]:
    seats = [seat for seat in table.seats + table.lobby.invited if seat.user_id is not None]
    people = [(seat.user_id or 0, seat.name) for seat in seats]
    labels = told_apart(people, {seat.user_id or 0: seat.username for seat in seats})
    return {user_id: label for (user_id, _), label in zip(people, labels, strict=True)}


def _outlook(table: Table, reader: Reader) -> list[str]:
    """What will happen, and whether it will be rated."""
    tables = lobby.forecast(table)
    slow = (
        table.terms.speed is Speed.SLOW and lobby.free_seats(table) > 0 and not table.lobby.invited
    )
    said = [reader("lobby-deals-when-full", seats=table.size)] if slow else []
    if table.lobby.invited:
        said.append(reader("lobby-awaits"))
    elif len(table.people) == 1:
        return [*said, reader("lobby-alone")]
    elif len(tables) > GROUPS_LISTED:
        most = max(len(each.people) for each in tables)
        said.append(reader("lobby-will-split-many", count=len(tables), most=most))
    elif len(tables) > 1:
        groups = " + ".join(str(len(each.people)) for each in tables)
        said.append(reader("lobby-will-split", count=len(tables), groups=groups))
    elif not slow:
        said.append(reader("lobby-can-start", free=table.size - len(table.people)))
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
    if table.lobby.anyone_starts:
        said.append(reader("lobby-anyone-starts"))
    return said


def _rating_switch(table: Table, reader: Reader) -> Button | None:
    """Offered only where it would change whether a table is rated."""
    on = table.terms.rated_beside_computer
    switched = replace(table, terms=replace(table.terms, rated_beside_computer=not on))
    now, then = ([each.is_rated for each in lobby.forecast(t)] for t in (table, switched))
    if now == then:
        return None
    label = reader("button-play-unrated" if on else "button-play-rated")
    return Button(label, LobbyTap(table.id, LobbyAction.RATE, int(not on)).text)


def _computers(table: Table, reader: Reader) -> list[tuple[str, Level]]:
    seats = zip(bare_names(table.seats, reader), table.seats, strict=True)
    return [(name, seat.level) for name, seat in seats if seat.level]


def _level_select(table: Table, reader: Reader) -> Select | None:
    """Sets the level of all computers, also before there are any, or of a single one."""
    fills = any(seat.level for each in lobby.forecast(table) for seat in each.seats)
    if not (fills or lobby.has_room(table)):
        return None

    def choice(name: str, whose: object, level: Level) -> Choice:
        label = reader("seat-level", name=name, level=reader(f"level-{level}"))
        return Choice(label, f"{whose}:{level}")

    choices = [choice(reader("lobby-computers"), EVERY_COMPUTER, level) for level in Level] + [
        choice(name, number, level)
        for number, (name, has) in enumerate(_computers(table, reader))
        for level in Level
        if level != has
    ]
    placeholder = choice(reader("lobby-computers"), EVERY_COMPUTER, table.lobby.level).label
    return Select(placeholder, LobbyTap(table.id, LobbyAction.LEVEL, 0).text, tuple(choices))


def _remove_selects(table: Table, reader: Reader) -> list[Part]:
    choices = [
        Choice(label, f"person:{user_id}")
        for user_id, label in _people(table).items()
        if user_id != table.lobby.host_id
    ] + [Choice(name, f"computer:{n}") for n, (name, _) in enumerate(_computers(table, reader))]
    return [
        Select(reader("select-remove"), LobbyTap(table.id, LobbyAction.REMOVE, page).text, batch)
        for page, batch in enumerate(batches(choices, MOST_CHOICES))
    ]
