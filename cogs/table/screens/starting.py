"""The small private screens on the way to a table: a seat on offer, and a challenge's game."""

from cogs.games.buttons import game_label
from cogs.games.names import names
from cogs.table.logic.play_options import PlayOptions
from cogs.table.screens.lobby_controls import LobbyAction, seat_button
from cogs.table.screens.outlook import terms_of
from cogs.table.screens.titles import title
from cogs.ui.addresses import Address
from cogs.ui.markup import escaped, small
from cogs.ui.parts import Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.table import Table
from engine.games import GAMES


class OpenOwn(Address, handler="open"):
    game: str
    options: str
    """See `PlayOptions.code`."""


class Challenge(Address, handler="challenge"):
    user_id: int
    game: str


def offer_screen(table: Table, options: PlayOptions | None, reader: Reader) -> Screen:
    """`options` are those of the table that they may open instead."""
    people = ", ".join(names([seat for seat in table.seats if seat.user_id], reader))
    own = (
        Button(reader("button-open-own"), OpenOwn(options.game, options.code).text)
        if options
        else None
    )
    return Screen.of(
        reader("lobby-offer", table=title(table, reader), names=people),
        small(terms_of(table, reader)),
        *rows([seat_button(table, LobbyAction.JOIN, reader, Style.GREEN), own]),
    )


def challenge_screen(user_id: int, name: str, reader: Reader) -> Screen:
    return Screen.of(
        reader("challenge-which", name=escaped(name)),
        *rows(
            Button(game_label(game, reader), Challenge(user_id, game).text, Style.GREEN)
            for game in GAMES
        ),
    )
