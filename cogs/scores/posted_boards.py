"""Keeps the boards that moderators have posted up to date."""

from dataclasses import dataclass
from functools import partial

import discord

from cogs.core.clock import Scheduler
from cogs.delivery.click import Click
from cogs.delivery.content import Content
from cogs.delivery.faults import Fault
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.readers import Readers
from cogs.delivery.sender import Sender
from cogs.scores.screens.leaderboard import posted_screen
from data.db.database import Database
from data.messages.keys import BoardKey
from data.scores import posted_boards
from data.scores.boards import Board, read_page
from data.scores.posted_boards import PostedBoard
from data.tables.table import Table
from engine.games import GAMES

SECONDS_BETWEEN_EDITS = 15.0


@dataclass(eq=False)
class PostedBoards:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    readers: Readers
    sender: Sender

    def __post_init__(self) -> None:
        self._posted: dict[tuple[int, str], PostedBoard] = {}
        self._messages: dict[tuple[int, str], LiveMessage] = {}

    async def load(self) -> None:
        for posted in await posted_boards.load(self.database):
            self._posted[posted.board.guild, posted.board.game] = posted

    def channels_in(self, guild_id: int) -> list[int]:
        boards = (self._posted.get((guild_id, game)) for game in GAMES)
        return [posted.channel_id for posted in boards if posted]

    async def post(self, click: Click, board: Board) -> None:
        """Answer the command with the board, which replaces any earlier one of that game."""
        posted = PostedBoard(board, click.channel_id)
        message = self._message(board.guild, board.game)
        with message.held():
            await posted_boards.save(self.database, posted)
            self._posted[board.guild, board.game] = posted
            if not await message.post(click):
                message.refresh()

    async def take_down(self, guild_id: int, game: str) -> bool:
        """Says whether there was one."""
        if (guild_id, game) not in self._posted:
            return False
        await posted_boards.delete(self.database, guild_id, game)
        self._posted.pop((guild_id, game), None)
        message = self._message(guild_id, game)
        if self.client.get_guild(guild_id) is None:
            await self.sender.forget([message.key])
        else:
            message.unblock()
            message.refresh()
        return True

    async def take_all_down(self, guild_id: int) -> None:
        for game in GAMES:
            await self.take_down(guild_id, game)

    def refresh(self, guild_id: int) -> None:
        for game in GAMES:
            if (guild_id, game) in self._posted and self.client.get_guild(guild_id):
                self._message(guild_id, game).refresh()

    def try_again_in(self, guild_id: int) -> None:
        for game in GAMES:
            if message := self._messages.get((guild_id, game)):
                message.unblock()

    async def refresh_all(self) -> None:
        for guild_id in {guild_id for guild_id, _ in self._posted}:
            self.refresh(guild_id)

    def follow(self, table: Table) -> None:
        if table.receipt:
            self.refresh(table.guild_id)

    def _message(self, guild_id: int, game: str) -> LiveMessage:
        which, key = (guild_id, game), BoardKey(guild_id, game)
        if which in self._messages:
            return self._messages[which]
        channel_id = 0

        async def render() -> Content | None:
            nonlocal channel_id
            if which not in self._posted:
                return None
            board, channel_id = self._posted[which]
            page = await read_page(self.database, board)
            return Content(posted_screen(page, board, await self.readers.server(guild_id)))

        async def destination() -> int:
            return channel_id

        def drop_if_gone(fault: Fault) -> None:
            if fault is Fault.CHANNEL_GONE:
                self.scheduler.later(0, partial(self.take_down, *which), str(key))

        message = self._messages[which] = LiveMessage(self.sender, key, render, destination)
        message.is_urgent = lambda: False
        message.pause = lambda: SECONDS_BETWEEN_EDITS if which in self._posted else 0.0
        message.on_blocked = drop_if_gone
        return message
