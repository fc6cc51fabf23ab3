"""The lobby, and a player's own screen until the deal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cogs.games.buttons import rules_button
from cogs.games.names import bare_names, labelled_names, side_name
from cogs.table.logic import dealing, lobby, sides
from cogs.table.logic.terms import digest
from cogs.table.screens.alerts import alerts_button
from cogs.table.screens.lobby_controls import (
    SIDE_ACTIONS,
    Invite,
    LobbyAction,
    LobbyTap,
    options_button,
    seat_button,
    start_button,
)
from cogs.table.screens.outlook import outlook, terms_of
from cogs.table.screens.series import series_lines
from cogs.table.screens.titles import title
from cogs.ui.markup import channel_link, escaped, heading, small, timestamp
from cogs.ui.namesakes import told_apart
from cogs.ui.parts import (
    MOST_CHOICES,
    Accent,
    Button,
    Choice,
    Part,
    Pickable,
    Picker,
    Screen,
    Select,
    Style,
    batches,
    rows,
)
from cogs.ui.reader import Reader
from data.tables.table import Seat, Table
from engine.ai import Level

LISTED = 5
"""More seats than this run on in one paragraph, and not a line each."""
NAMED = 10
NEWEST = 3
"""Of a crowd greater than `NAMED`, only the first and the newest are named."""
EVERY_COMPUTER = "all"
_LABEL_LENGTH = 70


def lobby_screen(table: Table, reader: Reader) -> Screen:
    def button(action: LobbyAction, number: int | None = None, style: Style = Style.GREY) -> Button:
        return Button(reader(f"button-{action}"), LobbyTap(table.id, action, number).text, style)

    assert table.clock.deadline is not None
    company, shown = lobby.headcount(table) > 1, digest(table.terms)
    seeking = len(table.seats) < 3 and not table.lobby.invited
    # Everyone sees this one message, so its colour goes to what the table needs next.
    due = table.lobby.anyone_starts or (lobby.is_ready(table) and not lobby.has_room(table))
    anyones = [
        button(LobbyAction.AGREE, shown, Style.GREEN) if lobby.yet_to_agree(table) else None,
        button(LobbyAction.JOIN, shown, Style.GREY if due else Style.BLUE),
        button(LobbyAction.LEAVE) if company else None,
        rules_button(table.terms.game, reader),
        None if company else alerts_button(reader),
    ]
    hosts = [
        button(LobbyAction.START, style=Style.GREEN if due else Style.GREY),
        options_button(table, reader),
        button(LobbyAction.CANCEL),
        button(LobbyAction.ADD_COMPUTER, len(table.seats)) if lobby.free_seats(table) > 0 else None,
        _rating_switch(table, reader),
    ]
    return Screen.of(
        heading(title(table, reader)),
        series_lines(table.rematch, table.seats + table.lobby.invited, reader)
        or (reader(f"game-{table.terms.game}.pitch") if seeking else None),
        small(terms_of(table, reader)),
        _seating(table, reader),
        "\n" + " ".join(outlook(table, reader)),
        small(reader("lobby-expires", time=timestamp(table.clock.deadline))),
        *rows(anyones),
        *rows(button(action, shown) for action in SIDE_ACTIONS if lobby.offers_sides(table)),
        *rows(hosts),
        _people_picker(table, reader),
        _level_select(table, reader),
        *_remove_selects(table, reader),
        accent=Accent.GOLD,
    )


def waiting_screen(table: Table, reader: Reader, user_id: int | None = None) -> Screen:
    """What one seated person can do, with the button that they need in green."""
    hosting, asked = user_id == table.lobby.host_id, lobby.must_agree(table, user_id)
    starts = user_id is not None and lobby.may_start(table, user_id) and not asked
    where = channel_link(table.channel_id)
    return Screen.of(
        heading(title(table, reader)),
        small(terms_of(table, reader)),
        reader("seat-changed" if asked else "seat-waiting", channel=where),
        *rows(
            [
                seat_button(table, LobbyAction.AGREE, reader, Style.GREEN) if asked else None,
                start_button(table, reader) if starts else None,
                options_button(table, reader) if hosting else None,
                seat_button(table, LobbyAction.CANCEL if hosting else LobbyAction.LEAVE, reader),
                rules_button(table.terms.game, reader),
            ]
        ),
        accent=Accent.GOLD if asked else Accent.GREY,
    )


def host_screen(table: Table, reader: Reader) -> Screen:
    """Under a new lobby, for its host alone."""
    buttons = [start_button(table, reader), options_button(table, reader)]
    return Screen.of(reader("lobby-hosting"), *rows(buttons))


def _seating(table: Table, reader: Reader) -> str:
    everyone, apart = table.seats + table.lobby.invited, _people(table)
    lines = []
    for seat, name in zip(everyone, labelled_names(everyone, reader), strict=True):
        if seat.user_id is not None:
            name = escaped(apart[seat.user_id], _LABEL_LENGTH)
        if seat.user_id == table.lobby.host_id:
            name = reader("lobby-host", name=name)
        lines.append(reader("lobby-kept", name=name) if seat in table.lobby.invited else name)
    if lobby.offers_sides(table):
        return _by_side(everyone, lines, reader)
    if len(lines) > LISTED:
        shown = lines if len(lines) <= NAMED else [lines[0], "…", *lines[-NEWEST:]]
        return reader("lobby-crowd", count=len(lines), names=", ".join(shown))
    return "\n".join(f"{number}. {name}" for number, name in enumerate(lines, 1))


def _by_side(seats: Sequence[Seat], labels: Sequence[str], reader: Reader) -> str:
    """Computers take the seats that are left, so they have a side once every person has."""
    company = sum(seat.user_id is not None for seat in seats) > 1
    seats = sides.settled(seats) if company else seats
    on: dict[int | None, list[str]] = {0: [], 1: [], None: []}
    for seat, label in sorted(zip(seats, labels, strict=True), key=lambda s: s[0].user_id is None):
        side = seat.side
        if seat.user_id is None and not on[None]:
            side = int(len(on[0]) >= sides.PAIR)
        on[side].append(label)
    lines = [
        reader("lobby-side", side=side_name(side, reader), names=", ".join(on[side]) or "…")
        for side in (0, 1)
    ]
    undecided = [reader("lobby-no-side", names=", ".join(on[None]))] if on[None] else []
    return "\n".join(lines + undecided)


def _people_picker(table: Table, reader: Reader) -> Picker | None:
    room = lobby.room_to_invite(table)
    if room <= 0:
        return None
    return Picker(Pickable.PERSON, reader("select-invite"), Invite(table.id).text, most=room)


def _people(table: Table) -> Mapping[int, str]:
    seats = [seat for seat in table.seats + table.lobby.invited if seat.user_id is not None]
    people = [(seat.user_id or 0, seat.name) for seat in seats]
    labels = told_apart(people, {seat.user_id or 0: seat.username for seat in seats})
    return {user_id: label for (user_id, _), label in zip(people, labels, strict=True)}


def _rating_switch(table: Table, reader: Reader) -> Button | None:
    """Offered only where it would change whether a table is rated."""
    on = table.terms.rated_beside_computer
    switched = replace(table, terms=replace(table.terms, rated_beside_computer=not on))
    now, then = ([each.is_rated for each in dealing.forecast(t)] for t in (table, switched))
    if now == then:
        return None
    label = reader("button-play-unrated" if on else "button-play-rated")
    return Button(label, LobbyTap(table.id, LobbyAction.RATE, int(not on)).text)


def _computers(table: Table, reader: Reader) -> list[tuple[str, Level]]:
    seats = zip(bare_names(table.seats, reader), table.seats, strict=True)
    return [(name, seat.level) for name, seat in seats if seat.level]


def _level_select(table: Table, reader: Reader) -> Select | None:
    """Sets the level of all computers, also before there are any, or of a single one."""
    fills = any(seat.level for each in dealing.forecast(table) for seat in each.seats)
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
