"""A table's plain messages, which unlike its screens make a phone ring."""

from cogs.screens.markup import mention
from cogs.screens.parts import Note
from cogs.screens.reader import Reader
from cogs.screens.seats import title
from cogs.screens.table import hand_button
from data.tables import Status, Table


def start_note(table: Table, reader: Reader) -> Note:
    called = tuple(seat.user_id for seat in table.seats if seat.user_id and seat.attends)
    text = reader("start-call", table=title(table, reader), players=" ".join(map(mention, called)))
    return Note(text, called, (hand_button(table, reader),))


def rematch_note(table: Table, reader: Reader) -> Note | None:
    """Calls the last game's other people, who may have only their DMs in view."""
    before = table.rematch.people if table.rematch and table.status is Status.LOBBY else ()
    called = tuple(user_id for user_id in before if user_id and user_id not in table.people)
    if not called:
        return None
    players = " ".join(map(mention, called))
    return Note(reader("rematch-call", table=title(table, reader), players=players), called)


def nudge_note(table: Table, user_id: int, reader: Reader) -> Note:
    text = reader("nudge", table=title(table, reader), player=mention(user_id))
    return Note(text, (user_id,), (hand_button(table, reader),))


def closed_dms_note(table: Table, reader: Reader) -> Note:
    return Note(reader("dms-closed"), buttons=(hand_button(table, reader),))
