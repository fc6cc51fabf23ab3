"""Rematches: the button that asks for one, and the running score."""

from collections.abc import Sequence

from cogs.games.names import names
from cogs.table.logic.showing import ShownTable
from cogs.ui.addresses import Address
from cogs.ui.parts import Button, Style
from cogs.ui.reader import Reader
from data.scores.series import players
from data.tables.rematch import Rematch
from data.tables.table import Seat, Table

MOST_SCORED = 10
"""A lobby can hold a crowd, and a line of the score only a table's worth."""


class AskForRematch(Address, handler="rematch"):
    table_id: int
    version: str | None = None
    """Of the game, in place of the rules that were played."""


def rematch_button(table: Table | ShownTable, reader: Reader) -> Button:
    return Button(reader("button-rematch"), AskForRematch(table.id).text, Style.GREEN)


def version_button(table: ShownTable, version: str, reader: Reader) -> Button:
    return Button(reader(f"choice-version-{version}"), AskForRematch(table.id, version).text)


def series_lines(rematch: Rematch | None, seats: Sequence[Seat], reader: Reader) -> str | None:
    """The score of those in `seats`. A series that has changed its game may have two lines."""
    if rematch is None:
        return None
    score, lines = rematch.score, []
    named = list(zip(names(seats, reader), players(seat.user_id for seat in seats), strict=True))
    for key, counts in (("series-fools", score.fools), ("series-wins", score.wins)):
        if counts is not None:
            scored = [(name, counts.get(player, 0)) for name, player in named]
            ranked = sorted(scored, key=lambda pair: -pair[1])[:MOST_SCORED]
            listed = " · ".join(f"{name}\u00a0**{count}**" for name, count in ranked)
            lines.append(reader(key, games=score.games, score=listed))
    return "\n".join(lines)
