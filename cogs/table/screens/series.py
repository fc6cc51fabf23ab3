"""Rematches: the button that asks for one, and the running score."""

from typing import Protocol

from cogs.games.names import names
from cogs.ui.addresses import Address
from cogs.ui.parts import Button, Style
from cogs.ui.reader import Reader
from data.tables.table import Rematch, Seat
from engine.scoring import Score


class AskForRematch(Address, handler="rematch"):
    table_id: int


class _Sitting(Protocol):
    """A table, or as much of one as a screen is shown."""

    @property
    def id(self) -> int: ...
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def scores(self) -> tuple[Score, ...]: ...
    @property
    def rematch(self) -> Rematch | None: ...


def rematch_button(table: _Sitting, reader: Reader) -> Button:
    return Button(reader("button-rematch"), AskForRematch(table.id).text, Style.GREEN)


def series_line(table: _Sitting, reader: Reader) -> str | None:
    """Everyone's wins so far, this game's included once it is over. None for a first game."""
    if table.rematch is None:
        return None
    won = [score.won for score in table.scores] or [False] * len(table.seats)
    wins = [seat.series_wins + now for seat, now in zip(table.seats, won, strict=True)]
    ranked = sorted(zip(names(table.seats, reader), wins, strict=True), key=lambda pair: -pair[1])
    score = " · ".join(f"{name}\u00a0**{count}**" for name, count in ranked)
    return reader("series-score", games=table.rematch.games + bool(table.scores), score=score)
