"""The addresses of a lobby's controls, and the buttons that several of its screens share."""

from enum import StrEnum

from cogs.table.logic import lobby
from cogs.table.logic.terms import digest
from cogs.ui.addresses import Address
from cogs.ui.parts import Button, Style
from cogs.ui.reader import Reader
from data.tables.table import Table


class LobbyAction(StrEnum):
    JOIN = "join"
    AGREE = "agree"
    SIDE_A = "side-a"
    SIDE_B = "side-b"
    EITHER_SIDE = "either-side"
    DECLINE = "decline"
    LEAVE = "leave"
    START = "start"
    CANCEL = "cancel"
    ADD_COMPUTER = "add-computer"
    LEVEL = "level"
    REMOVE = "remove"
    RATE = "rate"


SIDE_ACTIONS = {LobbyAction.SIDE_A: 0, LobbyAction.SIDE_B: 1, LobbyAction.EITHER_SIDE: None}
ACCEPTING = frozenset({LobbyAction.JOIN, LobbyAction.AGREE, *SIDE_ACTIONS})
"""The actions by which someone accepts the terms that are shown beside the button."""


class LobbyTap(Address, handler="lobby"):
    """On the lobby itself, and answered with the lobby."""

    table_id: int
    action: LobbyAction
    number: int | None = None
    """The digest of the terms or the seats that were seen, a select's page, or 1 and 0 for on and
    off."""


class SeatTap(LobbyTap, handler="seat"):
    """On an invitation or a person's own screen, and answered with their own screen."""


class Invite(Address, handler="invite"):
    table_id: int


class LobbyOption(Address, handler="lobby-option"):
    table_id: int
    name: str | None = None
    """None only opens the options."""


def seat_button(
    table: Table,
    action: LobbyAction,
    reader: Reader,
    style: Style = Style.GREY,
    label: str | None = None,
) -> Button:
    shown = digest(table.terms) if action in ACCEPTING else None
    return Button(reader(f"button-{label or action}"), SeatTap(table.id, action, shown).text, style)


def start_button(table: Table, reader: Reader) -> Button:
    """Green unless starting would leave somebody out."""
    style = Style.GREY if lobby.awaited(table) else Style.GREEN
    return seat_button(table, LobbyAction.START, reader, style)


def options_button(table: Table, reader: Reader) -> Button:
    return Button(reader("button-options"), LobbyOption(table.id).text)


def answer_buttons(table: Table, reader: Reader) -> tuple[Button, Button]:
    """For someone who is invited."""
    label = "join" if table.rematch else "accept"
    accept = seat_button(table, LobbyAction.JOIN, reader, Style.GREEN, label)
    return accept, seat_button(table, LobbyAction.DECLINE, reader)
