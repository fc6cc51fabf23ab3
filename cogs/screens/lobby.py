"""The lobby, and what a player's DM says until the deal."""

from cogs.screens.markup import channel_link, heading, plain, small, timestamp
from cogs.screens.parts import (
    MOST_CHOICES,
    Accent,
    Button,
    Choice,
    Part,
    Screen,
    Select,
    Style,
    address,
    batches,
    rows,
)
from cogs.screens.reader import Reader
from cogs.screens.seats import bare_names, labelled_names, terms_line, title
from cogs.tables.lobby import tables_needed
from data.tables import Table
from engine.ai import Level


def lobby_screen(table: Table, reader: Reader) -> Screen:
    def button(action: str, style: Style = Style.GREY) -> Button:
        return Button(reader(f"button-{action}"), address("lobby", table.id, action), style)

    seated = [
        reader("lobby-host", name=name) if seat.user_id == table.host_id else name
        for seat, name in zip(table.seats, labelled_names(table.seats, reader), strict=True)
    ]
    assert table.deadline is not None
    add_computer = Button(
        reader("button-add-computer"),
        address("lobby", table.id, "add-computer", len(table.seats)),
        disabled=len(table.seats) >= table.size,
    )
    return Screen.of(
        heading(title(table, reader)),
        reader("lobby-rematch" if table.rematch else f"game-{table.terms.game}.pitch"),
        small(terms_line(table.terms, reader)),
        "\n".join(f"{number}. {name}" for number, name in enumerate(seated, 1)),
        "\n" + _outlook(table, reader),
        small(reader("lobby-expires", time=timestamp(table.deadline))),
        *rows([button("join", Style.GREEN), button("leave"), rules_button(table, reader)]),
        *rows([button("start", Style.BLUE), add_computer, button("cancel")]),
        *_host_selects(table, reader),
        accent=Accent.GOLD,
    )


def waiting_screen(table: Table, reader: Reader) -> Screen:
    return Screen.of(
        heading(title(table, reader)),
        reader("hand-waiting-for-deal", channel=channel_link(table.channel_id)),
        *rows([rules_button(table, reader)]),
        accent=Accent.GREY,
    )


def rules_button(table: Table, reader: Reader) -> Button:
    return Button(reader("button-rules"), address("rules", table.terms.game))


def _outlook(table: Table, reader: Reader) -> str:
    """What Start would do now."""
    missing = table.game.seats[0] - len(table.seats)
    if missing > 0:
        return reader("lobby-short", count=missing)
    if tables_needed(table) > 1:
        return reader("lobby-splits", count=tables_needed(table))
    return reader("lobby-ready", count=table.size - len(table.seats))


def _host_selects(table: Table, reader: Reader) -> list[Part]:
    seats = list(zip(table.seats, bare_names(table.seats, reader), strict=True))
    computers = [(seat, name) for seat, name in seats if seat.user_id is None]
    levels = tuple(
        Choice(reader("seat-level", name=name, level=reader(f"level-{level}")), f"{number}:{level}")
        for number, (seat, name) in enumerate(computers)
        for level in Level
        if level != seat.level
    )
    removable = [
        Choice(plain(name), f"person:{seat.user_id}")
        for seat, name in seats
        if seat.user_id not in (None, table.host_id)
    ] + [Choice(name, f"computer:{number}") for number, (_, name) in enumerate(computers)]
    return [
        Select(reader(f"select-{action}"), address("lobby", table.id, action, page), batch)
        for action, choices in (("level", levels), ("remove", removable))
        for page, batch in enumerate(batches(choices, MOST_CHOICES))
    ]
