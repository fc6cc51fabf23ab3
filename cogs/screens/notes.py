"""A table's plain messages, which unlike its screens make a phone ring."""

from cogs.screens.markup import mention
from cogs.screens.parts import Note
from cogs.screens.reader import Reader
from cogs.screens.seats import title
from cogs.screens.table import hand_button
from data.tables import Table


def start_note(table: Table, reader: Reader) -> Note:
    players = " ".join(map(mention, table.people))
    text = reader("start-call", table=title(table, reader), players=players)
    return Note(text, table.people, (hand_button(table, reader),))


def nudge_note(table: Table, user_id: int, reader: Reader) -> Note:
    text = reader("nudge", table=title(table, reader), player=mention(user_id))
    return Note(text, (user_id,), (hand_button(table, reader),))


def closed_dms_note(table: Table, reader: Reader) -> Note:
    return Note(reader("dms-closed"), buttons=(hand_button(table, reader),))
