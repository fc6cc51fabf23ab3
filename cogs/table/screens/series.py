"""Rematches: the button that asks for one, and the running score."""

from cogs.games.names import names
from cogs.table.logic.showing import ShownTable
from cogs.ui.addresses import Address
from cogs.ui.parts import Button, Style
from cogs.ui.reader import Reader
from data.tables.table import Table


class AskForRematch(Address, handler="rematch"):
    table_id: int


def rematch_button(table: Table | ShownTable, reader: Reader) -> Button:
    return Button(reader("button-rematch"), AskForRematch(table.id).text, Style.GREEN)


def series_line(table: Table | ShownTable, reader: Reader) -> str | None:
    """Everyone's wins so far, this game's included once it is over. None for a first game."""
    if table.rematch is None:
        return None
    won = [score.won for score in table.scores] or [False] * len(table.seats)
    wins = [seat.series_wins + now for seat, now in zip(table.seats, won, strict=True)]
    ranked = sorted(zip(names(table.seats, reader), wins, strict=True), key=lambda pair: -pair[1])
    score = " · ".join(f"{name}\u00a0**{count}**" for name, count in ranked)
    return reader("series-score", games=table.rematch.games + bool(table.scores), score=score)
