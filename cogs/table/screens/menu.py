"""The small private screens about a table: which one, More, and ending it."""

from collections.abc import Sequence
from functools import partial

from cogs.games.buttons import rules_button
from cogs.games.names import bare_names, names
from cogs.table.logic.showing import Showing, ShownTable
from cogs.table.screens.absence import is_alone
from cogs.table.screens.addresses import EndTable, Leave, WhichTable
from cogs.table.screens.ending import seed_screen
from cogs.table.screens.hand import abort_button, seen_button
from cogs.table.screens.public import terms_of
from cogs.table.screens.titles import scene_of, table_name, title
from cogs.ui.links import EndFixture, Prefer
from cogs.ui.markup import heading, plain, small
from cogs.ui.paging import page_of, pager
from cogs.ui.parts import (
    DESCRIPTION_LENGTH,
    MOST_CHOICES,
    Button,
    Choice,
    Part,
    Screen,
    Select,
    Style,
    rows,
)
from cogs.ui.reader import Reader
from data.tables.table import Presence, Seat, Status, Table
from engine.pairs import in_pairs


def which_table(tables: Sequence[Table], purpose: str, page: int, reader: Reader) -> Screen:
    """`purpose` names the question, and what is done with the answer."""
    listed, page, pages = page_of(tables, MOST_CHOICES, page)
    choices = tuple(
        Choice(_label(table, reader), str(table.id), description=_who(table, reader))
        for table in listed
    )
    return Screen.of(
        reader(f"which-{purpose}", count=len(tables)),
        Select(reader("select-table"), WhichTable(purpose).text, choices),
        *rows(pager(page, pages, reader, partial(WhichTable, purpose))),
    )


def more_screen(showing: Showing, safe: bool, reader: Reader) -> Screen:
    """For anyone: the rules and the deal's hash. For a player also the ways out of the game.

    `safe` is whether the player has nothing left to lose, and may leave for nothing.
    """
    table, view = showing.table, showing.view
    assert view is not None
    if showing.seed is not None:
        return seed_screen(showing.seed, table.receipt.game_id if table.receipt else None, reader)
    preferences = Button(reader("button-preferences"), Prefer().text)
    seat = None if view.seat is None else table.seats[view.seat]
    seen = seen_button(table, reader) if seat and seat.attends else None
    return Screen.of(
        heading(title(table, reader)),
        small(terms_of(table, reader)),
        *(_ways_out(table, seat, safe, reader) if seat and seat.attends else ()),
        reader("deal-hash", hash=showing.seed_hash),
        small(reader("deal-promise")),
        *_void_game(showing, reader),
        *rows([rules_button(table.terms.game, reader), seen, preferences]),
    )


def end_table_screen(table: Table, reader: Reader) -> Screen:
    """A tournament's game must count somehow, so its director handles the choice."""
    if table.counts_in_tournament:
        question = reader("end-fixture-question")
        buttons = [
            Button(reader(f"button-end-{how}"), EndFixture(table.id, how).text, Style.RED)
            for how in ("replay", "forfeit")
        ]
    else:
        question = reader("end-table-question")
        buttons = [Button(reader("button-end-table"), EndTable(table.id).text, Style.RED)]
    return Screen.of(
        heading(title(table, reader)),
        small(", ".join(names(table.seats[:10], reader))),
        question,
        *rows(buttons),
    )


def _ways_out(table: ShownTable, seat: Seat, safe: bool, reader: Reader) -> list[Part | None]:
    leave = Button(reader("button-leave-for-good"), Leave(table.id).text, Style.RED)
    abort = abort_button(table, not seat.wants_abort, reader)
    free = "menu-leave-pairs" if in_pairs(table.terms.rules) else "menu-leave-safe"
    free = "menu-leave-away" if seat.presence is Presence.AWAY else free
    return [
        reader(free if safe else "menu-leave"),
        reader("menu-abort-alone" if is_alone(table) else "menu-abort")
        if table.can_abort
        else None,
        *rows([leave, abort if table.can_abort else None]),
    ]


def _void_game(showing: Showing, reader: Reader) -> list[str]:
    foul = showing.foul
    if foul is None:
        return []
    return [reader("void-seed", seed=foul.seed), *scene_of(showing, reader).told(foul.events[:1])]


def _label(table: Table, reader: Reader) -> str:
    name = table_name(table, reader)
    return reader("table-in-lobby", table=name) if table.status is Status.LOBBY else name


def _who(table: Table, reader: Reader) -> str:
    return plain(", ".join(bare_names(table.seats, reader)), DESCRIPTION_LENGTH)
