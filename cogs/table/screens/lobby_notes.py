"""A lobby's plain messages: its invitations, its alert, and what its people are told."""

from collections.abc import Sequence

from cogs.table.logic import lobby
from cogs.table.logic.notifications import Notification, Occasion
from cogs.table.screens.alerts import alerts_button
from cogs.table.screens.lobby_controls import (
    LobbyAction,
    answer_buttons,
    seat_button,
    start_button,
)
from cogs.table.screens.outlook import declines, listed, shortfalls, terms_of
from cogs.table.screens.titles import title
from cogs.ui.markup import channel_link, escaped, mention, small
from cogs.ui.parts import Note, Style
from cogs.ui.reader import Reader
from data.tables.table import Status, Table


def invitation_note(table: Table, reader: Reader, number: int = 0) -> Note | None:
    """Mentions those of one invitation who have yet to answer it."""
    mentioned = tuple(
        s.user_id for s in table.lobby.invited if s.user_id and s.invitation == number
    )
    if table.status is not Status.LOBBY or not mentioned:
        return None
    words = {"table": title(table, reader), "players": " ".join(map(mention, mentioned))}
    key = "invitation-note" if number else "rematch-note" if table.rematch else "challenge-note"
    text = _with_terms(reader(key, host=_host(table), **words), table, reader)
    return Note(text, mentioned, answer_buttons(table, reader))


def wanted_note(table: Table, told: Sequence[int], reader: Reader) -> Note:
    words = {"game": reader(f"game-{table.terms.game}"), "players": " ".join(map(mention, told))}
    if not lobby.has_room(table):
        text = reader("told-wanted-full", host=_host(table), **words)
        return Note(text, tuple(told), (alerts_button(reader),))
    buttons = (seat_button(table, LobbyAction.JOIN, reader, Style.GREEN), alerts_button(reader))
    text = _with_terms(reader("told-wanted", host=_host(table), **words), table, reader)
    return Note(text, tuple(told), buttons)


def seated_note(table: Table, notification: Notification, reader: Reader) -> Note:
    """For someone with a seat: the terms have changed, somebody declined, or they may start."""
    occasion, user_id = notification.occasion, notification.user_id
    dealt, awaited = lobby.without_awaited(table), lobby.awaited(table)
    text = reader(
        f"told-{occasion}",
        player=mention(user_id),
        table=title(table, reader),
        channel=channel_link(table.channel_id),
        names=listed([seat for seat in dealt.seats if seat.user_id not in (None, user_id)], reader),
    )
    if occasion is Occasion.CHANGED:
        agree = seat_button(table, LobbyAction.AGREE, reader, Style.GREEN)
        leave = seat_button(table, LobbyAction.LEAVE, reader)
        return Note(f"{text}\n{terms_of(table, reader)}", (user_id,), (agree, leave))
    said = [text, *declines(table, reader)]
    if awaited:
        key = "told-no-answer" if occasion is Occasion.DECLINED else "told-without"
        said.append(reader(key, names=listed(awaited, reader)))
    if occasion is Occasion.DECLINED:
        return Note(" ".join(said), (user_id,))
    return Note(
        " ".join(said + shortfalls(dealt, reader)), (user_id,), (start_button(table, reader),)
    )


def _with_terms(text: str, table: Table, reader: Reader) -> str:
    return f"{text}\n{small(terms_of(table, reader))}"


def _host(table: Table) -> str:
    return escaped(table.seats[table.seat_of(table.lobby.host_id or 0) or 0].name)
