"""A server's tournaments, open and past."""

from collections.abc import Sequence

from cogs.tournament.screens.addresses import ListPage, PickEvent
from cogs.ui.markup import escaped, heading, plain, small, timestamp
from cogs.ui.paging import pager
from cogs.ui.parts import Choice, Screen, Select, rows
from cogs.ui.reader import Reader
from data.tournaments.tournament import NUMBERED_LENGTH
from data.tournaments.tournament_store import Listing

PAGE = 10
LABEL_LENGTH = 50
"""Half of what a choice allows, since an emoji may count twice."""


def list_screen(events: Sequence[Listing], page: int, pages: int, reader: Reader) -> Screen:
    choices = tuple(
        Choice(plain(event.name, LABEL_LENGTH), str(event.id), description=_facts(event, reader))
        for event in events
    )
    return Screen.of(
        heading(reader("tourney-list")),
        *(_entry(event, reader) for event in events),
        Select(reader("tourney-select-event"), PickEvent().text, choices),
        *rows(pager(page, pages, reader, ListPage)),
    )


def _entry(event: Listing, reader: Reader) -> str:
    when = f" · {timestamp(event.ended_at, 'D')}" if event.ended_at else ""
    return f"**{escaped(event.name, NUMBERED_LENGTH)}**\n{small(_facts(event, reader) + when)}"


def _facts(event: Listing, reader: Reader) -> str:
    players = reader("tourney-players", count=event.players)
    return f"{reader(f'game-{event.game}')} · {players} · {reader(f'tourney-phase-{event.phase}')}"
