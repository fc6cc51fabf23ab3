"""The screens on the way to a game: lobbies of every kind, help, and the small private ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cogs.help.screens import commands_screen, greeting_screen, help_screen
from cogs.settings.screens.preferences import preferences_screen
from cogs.table.logic.lobby import MOST_PEOPLE
from cogs.table.logic.play_options import PlayOptions
from cogs.table.screens.alerts import alerts_screen
from cogs.table.screens.lobby import lobby_screen
from cogs.table.screens.lobby_options import options_screen
from cogs.table.screens.my_games import games_screen
from cogs.table.screens.starting import offer_screen
from cogs.ui.parts import Screen
from cogs.ui.reader import Reader
from data.settings.servers import Server
from data.tables.table import Seat, Table
from engine.games import GAMES


def lobbies(names: Sequence[str], channel_id: int, now: float) -> list[Table]:
    """For each game: open ones from one person to the most, a challenge and a slow one. Pairs."""
    seats = [Seat(n + 1, names[n % len(names)], username=f"player{n}") for n in range(MOST_PEOPLE)]

    def lobby(game: str, people: int, friends: int = 0, **given: Any) -> Table:
        called = seats[people : people + friends]
        table = PlayOptions(game, given).lobby(
            Server(), (1, channel_id, channel_id), seats[0], called
        )
        return replace(table, seats=(*table.seats, *seats[1:people])).with_clock(deadline=now + 900)

    tables = []
    for name, game in GAMES.items():
        tables += [lobby(name, people) for people in (1, 2, 4, 5, 10, MOST_PEOPLE)]
        unusual = {rule: values[-1] for rule, values in game.house_rules.items()}
        tables += [lobby(name, 1, 2), lobby(name, 2, computers=1, speed="slow", **unusual)]
    tables.append(lobby("durak", 2, 1, sides="pairs"))
    return [replace(table, id=number) for number, table in enumerate(tables, 1)]


def on_the_way(tables: Sequence[Table], reader: Reader) -> Iterator[tuple[str, Screen]]:
    """Each screen with its kind."""
    for screen in (greeting_screen, help_screen, commands_screen):
        yield "help", screen(reader)
    for table in tables:
        kind = "lobby" if len(table.people) < MOST_PEOPLE else f"lobby of {MOST_PEOPLE}"
        yield kind, lobby_screen(table, reader)
    yield "small screens", games_screen(tables, tables[0].people[0], 0, reader)
    yield "small screens", offer_screen(tables[1], PlayOptions(tables[1].terms.game, {}), reader)
    for table in {table.terms.game: table for table in tables[::-1]}.values():
        yield "small screens", options_screen(table, reader)
    yield "small screens", preferences_screen(reader, in_server=True)
    yield "small screens", alerts_screen(list(GAMES), reader)
