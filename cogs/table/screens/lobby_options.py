"""Where a host sets a lobby's terms. Only they see it."""

from collections.abc import Iterable

from cogs.games.buttons import option_select
from cogs.games.results import game_choices
from cogs.table.logic import lobby, terms
from cogs.table.screens.lobby_controls import LobbyOption, start_button
from cogs.table.screens.outlook import listed
from cogs.table.screens.titles import title
from cogs.ui.markup import heading, small
from cogs.ui.parts import Button, Choice, Screen, Select, rows
from cogs.ui.reader import Reader
from data.tables.table import Speed, Table

GAME, DRAW_SIDES = "game", "draw-sides"


def options_screen(table: Table, reader: Reader) -> Screen:
    def select(name: str, values: Iterable[object], now: object) -> Select:
        return option_select(name, values, now, LobbyOption(table.id, name), reader)

    def address(name: str) -> str:
        return LobbyOption(table.id, name).text

    game, rules = table.game, table.terms.rules
    chosen, doubtful = terms.chosen(game, rules), lobby.yet_to_agree(table)
    games = Select(reader("select-game"), address(GAME), game_choices(game.name, reader))
    rated = tuple(
        Choice(reader(f"choice-rated-{word}"), word, table.terms.rated == (word == "yes"))
        for word in ("yes", "no")
    )
    has_sides = any(seat.side is not None for seat in table.seats + table.lobby.invited)
    draw = Button(reader("button-draw-sides"), address(DRAW_SIDES))
    return Screen.of(
        heading(title(table, reader)),
        reader("lobby-awaits-agreement", names=listed(doubtful, reader))
        if doubtful
        else small(reader("options-intro")),
        games if table.rematch else None,
        *(
            select(n, values, chosen.get(n))
            for n, values in terms.open_choices(game, rules).items()
        ),
        select("speed", Speed, table.terms.speed),
        Select(rated[0].label, address("rated"), rated),
        *rows([start_button(table, reader), draw if has_sides else None]),
    )
