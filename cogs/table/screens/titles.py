"""How a table is named, and its game as a scene."""

from cogs.games.scene import Scene
from cogs.games.screens import SCREENS
from cogs.table.logic.showing import Showing, ShownTable
from cogs.ui.markup import escaped, plain
from cogs.ui.reader import Reader
from data.tables.fixture import Fixture
from data.tables.table import Table
from data.tournaments.options import NUMBERED_LENGTH


def scene_of(showing: Showing, reader: Reader) -> Scene:
    view = showing.onlooker or showing.view
    assert view is not None
    return Scene(view, showing.table.seats, reader, showing.table.scores, showing.last_bout)


TITLE_LENGTH = 60


def table_name(table: Table | ShownTable, reader: Reader) -> str:
    return reader("table-name", game=reader(f"game-{table.terms.game}"), number=str(table.id))


def title(table: Table | ShownTable, reader: Reader) -> str:
    emoji = "" if reader.text_only else f"{SCREENS[table.terms.game].emoji} "
    tournament = f" · {escaped(table.terms.title, TITLE_LENGTH)}" if table.terms.title else ""
    return emoji + table_name(table, reader) + tournament


def thread_name(table: Table | ShownTable, reader: Reader) -> str:
    """A tournament's thread serves every round, so it is named for no one table."""
    if table.terms.title and table.terms.fixture:
        match = reader("tournament-match", number=Fixture.named(table.terms.fixture).match + 1)
        return f"{plain(table.terms.title, NUMBERED_LENGTH)} · {match}"
    return table_name(table, reader)
