"""Paging buttons stay under the thumb. `assert_fits` checks their place on every other screen."""

from dataclasses import replace

import pytest

from cogs.help.commands import _sample
from cogs.help.screens import rules_pages, rules_screen
from cogs.scores.screens.leaderboard import leaderboard_screen
from cogs.table.screens.my_games import PAGE, games_screen
from cogs.ui.reader import Reader
from data.scores.boards import Board, BoardLine, Page
from data.scores.seasons import Season
from data.tables.table import Lobby, Seat, Speed, Table, Terms
from data.text.texts import texts_for
from engine.games import GAMES
from engine.rating import Standing
from tests.flows.limits import place_of_paging

READER = Reader(texts_for("en"))


def assert_paging_stays(screens):
    (place,) = {place_of_paging(screen) for screen in screens}
    assert place is not None


@pytest.mark.parametrize("game", GAMES)
def test_the_rules(game):
    sample = _sample(game)
    pages = range(len(list(rules_pages(game, sample, READER))))
    assert_paging_stays(rules_screen(game, page, sample, READER) for page in pages)


def test_a_leaderboard():
    lines = [BoardLine(n, n, "Ann", Standing()) for n in range(1, 11)]
    page = Page(
        Board(1, "sunny", period=1), [Season(1, 1, True, True, None, None)], 0, 99, lines, lines[0]
    )
    pages = (replace(page, number=number) for number in (0, 1, page.pages - 1))
    assert_paging_stays(leaderboard_screen(each, READER) for each in pages)


def test_a_players_tables():
    table = Table(1, 2, 2, Terms("durak", {}, Speed.NORMAL), (Seat(7, "Ann"),), lobby=Lobby(7))
    tables = [replace(table, id=number) for number in range(2 * PAGE + 1)]
    assert_paging_stays(games_screen(tables, 7, page, READER) for page in range(3))
