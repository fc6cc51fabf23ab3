"""A server's tournaments, open and past."""

from collections.abc import Sequence

from cogs.tournament.screens.addresses import ListPage
from cogs.ui.markup import escaped, heading, plain, small, timestamp
from cogs.ui.paging import pager
from cogs.ui.parts import DESCRIPTION_LENGTH, Choice, Screen, Select, rows
from cogs.ui.reader import Reader
from data.tournaments.options import NUMBERED_LENGTH
from data.tournaments.tournament_store import Listing

PAGE = 10


def list_screen(tournaments: Sequence[Listing], page: int, pages: int, reader: Reader) -> Screen:
    choices = tuple(
        Choice(plain(one.name, DESCRIPTION_LENGTH), str(one.id), description=_facts(one, reader))
        for one in tournaments
    )
    return Screen.of(
        heading(reader("tournament-list")),
        *(_entry(tournament, reader) for tournament in tournaments),
        Select(reader("tournament-select"), ListPage().text, choices),
        *rows(pager(page, pages, reader, lambda to: ListPage(str(to)))),
    )


def _entry(tournament: Listing, reader: Reader) -> str:
    when = f" · {timestamp(tournament.ended_at, 'D')}" if tournament.ended_at else ""
    name = escaped(tournament.name, NUMBERED_LENGTH)
    return f"**{name}**\n{small(_facts(tournament, reader) + when)}"


def _facts(tournament: Listing, reader: Reader) -> str:
    players = reader("tournament-players", count=tournament.players)
    phase = reader(f"tournament-phase-{tournament.phase}")
    return f"{reader(f'game-{tournament.game}')} · {players} · {phase}"
