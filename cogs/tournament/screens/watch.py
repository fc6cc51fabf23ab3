"""An onlooker's private screens in an arena: the games in play, and one of them."""

from collections.abc import Mapping

from cogs.table.logic.showing import Showing
from cogs.table.screens.public import table_screen
from cogs.tournament.screens.addresses import WatchedGame
from cogs.tournament.screens.naming import bare_name, tournament_heading
from cogs.ui.markup import plain
from cogs.ui.parts import (
    DESCRIPTION_LENGTH,
    MOST_CHOICES,
    Button,
    Choice,
    Row,
    Screen,
    Select,
    rows,
)
from cogs.ui.reader import Reader
from data.tables.fixture import Fixture
from data.tournaments.tournament import Tournament

CHOOSE = 0
"""In place of a table's id, it opens the list."""


def games_screen(
    tournament: Tournament, table_ids: Mapping[Fixture, int], reader: Reader
) -> Screen:
    """The leaders' games come first."""
    places = {row.entrant.id: row.place for row in tournament.standings}
    games = sorted(
        (sorted((places[one], one) for one in tournament.rounds[fixture.round].entrants), table_id)
        for fixture, table_id in table_ids.items()
    )
    choices = [
        Choice(
            plain(
                " · ".join(bare_name(tournament, one, reader) for _, one in players),
                DESCRIPTION_LENGTH,
            ),
            str(table_id),
            description=reader("watch-places", places=", ".join(str(n) for n, _ in players)),
        )
        for players, table_id in games
    ]
    menus = (
        Select(
            reader("tournament-select-game"),
            WatchedGame(tournament.id, "watch", CHOOSE, menu).text,
            tuple(choices[first : first + MOST_CHOICES]),
        )
        for menu, first in enumerate(range(0, len(choices), MOST_CHOICES))
    )
    return Screen.of(
        tournament_heading(tournament, reader),
        reader("watch-which" if choices else "watch-none"),
        *menus,
        *rows([_button(tournament.id, "button-refresh", CHOOSE, reader)]),
    )


def watched_screen(tournament_id: int, showing: Showing, reader: Reader) -> Screen:
    """The public table, with an onlooker's buttons in place of the players'."""
    table, screen = showing.table, table_screen(showing, reader)
    refresh = None if table.is_over else _button(tournament_id, "button-refresh", table.id, reader)
    return Screen.of(
        *(part for part in screen.parts if not isinstance(part, Row)),
        *rows([_button(tournament_id, "watch-others", CHOOSE, reader), refresh]),
        accent=screen.accent,
    )


def _button(tournament_id: int, label: str, table_id: int, reader: Reader) -> Button:
    return Button(reader(label), WatchedGame(tournament_id, "watch", table_id).text)
