"""The small private screens about a table: which one, leaving it, and ending it."""

from collections.abc import Sequence

from cogs.screens.hand import abort_button
from cogs.screens.markup import heading, plain, small
from cogs.screens.news import page_buttons
from cogs.screens.parts import (
    MOST_CHOICES,
    Button,
    Choice,
    Screen,
    Select,
    Style,
    address,
    batches,
    rows,
)
from cogs.screens.reader import Reader
from cogs.screens.seats import bare_names, names, table_name, title
from data.tables import Status, Table

DESCRIPTION_LENGTH = 50
"""Half of what a choice allows, since an emoji may count twice."""


def which_table(tables: Sequence[Table], purpose: str, page: int, reader: Reader) -> Screen:
    """`purpose` names the question, and what is done with the answer."""
    pages = list(batches(tables, MOST_CHOICES))
    page = min(page, len(pages) - 1)
    choices = tuple(
        Choice(_label(table, reader), str(table.id), description=_who(table, reader))
        for table in pages[page]
    )
    return Screen.of(
        reader(f"which-{purpose}", count=len(tables)),
        Select(reader("select-table"), address("which", purpose), choices),
        *rows(page_buttons(page, len(pages), reader, "which", purpose)),
    )


def menu_screen(table: Table, seat: int, safe: bool, reader: Reader) -> Screen:
    """`safe` is whether the player has nothing left to lose, and may leave for nothing."""
    leave = Button(reader("button-leave-for-good"), address("leave", table.id), Style.RED)
    preferences = Button(reader("button-preferences"), address("preferences"))
    abort = abort_button(table, not table.seats[seat].wants_abort, reader)
    return Screen.of(
        heading(title(table, reader)),
        reader("menu-leave-safe" if safe else "menu-leave"),
        reader("menu-abort") if table.can_abort else None,
        *rows([leave, abort if table.can_abort else None, preferences]),
    )


def end_table_screen(table: Table, reader: Reader) -> Screen:
    """A tournament's game must count somehow, so its director handles the choice."""
    if table.terms.fixture:
        question = reader("end-fixture-question")
        buttons = [
            Button(reader(f"button-end-{how}"), address("fixture-end", table.id, how), Style.RED)
            for how in ("replay", "forfeit")
        ]
    else:
        question = reader("end-table-question")
        buttons = [Button(reader("button-end-table"), address("end", table.id), Style.RED)]
    return Screen.of(
        heading(title(table, reader)),
        small(", ".join(names(table.seats[:10], reader))),
        question,
        *rows(buttons),
    )


def _label(table: Table, reader: Reader) -> str:
    name = table_name(table, reader)
    return reader("table-in-lobby", table=name) if table.status is Status.LOBBY else name


def _who(table: Table, reader: Reader) -> str:
    return plain(", ".join(bare_names(table.seats, reader)), DESCRIPTION_LENGTH)
