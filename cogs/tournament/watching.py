"""Watch: an arena's tables have no public message, so each onlooker gets a private one."""

from dataclasses import dataclass
from functools import partial

from cogs.delivery.click import Click
from cogs.delivery.content import Content
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.table.logic.showing import show
from cogs.tournament.commands import TournamentCommands
from cogs.tournament.logic.director import Director
from cogs.tournament.screens.addresses import WatchedGame
from cogs.tournament.screens.watch import games_screen, watched_screen
from cogs.ui.addresses import whole_number
from data.messages.keys import WatchKey
from data.tables.fixture import Fixture
from data.tables.table import Table
from data.tournaments.tournament import Tournament
from engine.errors import Refusal

EDIT_SECONDS = 2.0


@dataclass
class _Onlooker:
    message: LiveMessage
    table: Table | None = None
    """As it last stood. None while they are choosing one."""


@dataclass(eq=False)
class Watching:
    sender: Sender
    readers: Readers
    pace: float
    commands: TournamentCommands
    director: Director

    def __post_init__(self) -> None:
        self._onlookers: dict[WatchKey, _Onlooker] = {}

    def add_commands(self) -> None:
        self.commands.for_anyone["watch"] = self._watch

    def follow(self, table: Table) -> None:
        for key, onlooker in self._onlookers.items():
            if onlooker.table and onlooker.table.id == table.id:
                onlooker.table = table
                onlooker.message.refresh(partial(self._let_go, key) if table.is_over else None)

    async def sweep(self) -> None:
        """After a restart nothing can edit the screens that were open."""
        await self.sender.forget(set(self.sender.keys(WatchKey)) - self._onlookers.keys())

    async def _watch(self, click: Click, tournament: Tournament) -> None:
        if not tournament.is_arena:
            raise Refusal("stale")
        tables = list(self._in_play(tournament.id).values())
        wanted = WatchedGame.read(click.address).table_id
        if click.value:
            wanted = whole_number(click.value)
        elif wanted is None and len(tables) == 1:
            wanted = tables[0].id
        key = WatchKey(tournament.id, click.user_id)
        if key not in self._onlookers:
            message = LiveMessage(self.sender, key, partial(self._render, key), None, key.user)
            message.pause = lambda: EDIT_SECONDS * min(self.pace, 1.0)
            message.is_urgent = lambda: False
            self._onlookers[key] = _Onlooker(message)
        onlooker = self._onlookers[key]
        onlooker.table = next((table for table in tables if table.id == wanted), None)
        notice = click.reader("watch-over") if wanted and onlooker.table is None else None
        await (onlooker.message.answer if click.is_private else onlooker.message.post)(
            click, notice
        )
        self._let_go(key)

    def _let_go(self, key: WatchKey) -> None:
        """Unless they are following a game that goes on."""
        onlooker = self._onlookers.get(key)
        if onlooker and (onlooker.table is None or onlooker.table.is_over):
            del self._onlookers[key]
            self.sender.scheduler.spawn(self.sender.forget([key]), str(key))

    def _in_play(self, tournament_id: int) -> dict[Fixture, Table]:
        tables = self.director.tables(tournament_id)
        return {fixture: table for fixture, table in tables.items() if not table.is_over}

    async def _render(self, key: WatchKey) -> Content | None:
        reader, onlooker = await self.readers.person(key.user), self._onlookers.get(key)
        if onlooker and onlooker.table:
            # Shown to nobody in particular, so that it has no hand even for one of its players.
            screen = watched_screen(key.tournament, show(onlooker.table), reader)
            return Content(screen, not reader.text_only, only_news=not onlooker.table.is_over)
        tournament = await self.director.store.find(key.tournament)
        if tournament is None:
            return None
        table_ids = {fixture: table.id for fixture, table in self._in_play(tournament.id).items()}
        return Content(games_screen(tournament, table_ids, reader))
