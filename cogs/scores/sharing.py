"""Share: posts a leaderboard, a profile or a finished game in the channel."""

import secrets
from dataclasses import dataclass

import discord

from cogs.common.allowance import POST, Allowance
from cogs.common.command_tree import known_game
from cogs.common.permissions import may_speak_in
from cogs.core.clock import Scheduler
from cogs.core.limits import RateLimit
from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS
from cogs.delivery.outgoing import prepare
from cogs.delivery.readers import Readers
from cogs.delivery.router import handles
from cogs.delivery.sender import Sender
from cogs.scores.lookups import board_at, game_in_reach
from cogs.scores.screens.addresses import PastMove, ShareBoard, ShareProfile
from cogs.scores.screens.history import HistoryFilter
from cogs.scores.screens.leaderboard import board_picture_screen, my_rank_button
from cogs.scores.screens.past_game import past_game_screen
from cogs.scores.screens.profile import profile_screen
from cogs.table.logic.room import Room
from cogs.ui.addresses import whole_number
from cogs.ui.links import ShareGame
from cogs.ui.markup import channel_link, escaped, small, timestamp
from cogs.ui.parts import Accent, Button, Picture, Screen, rows
from cogs.ui.reader import Reader
from data.db.database import Database
from data.messages.postings import Posting
from data.moderation.bars import Bars
from data.puzzles import day_at, streak_of
from data.scores.boards import read_page
from data.scores.history import StoredGame
from data.scores.members import name_of
from data.scores.profiles import load_profile
from data.tables.no_server import NO_SERVER
from engine.errors import Refusal

PAUSE_SECONDS = 60
"""Before one person shares the same thing again."""
SHARE_COST = 3 * POST
"""More than other posts, since nobody asked to see it and its picture fills the screen."""


@dataclass(eq=False)
class Sharing:
    client: discord.Client
    database: Database
    scheduler: Scheduler
    bars: Bars
    readers: Readers
    sender: Sender
    allowance: Allowance
    room: Room

    def __post_init__(self) -> None:
        self._pauses = RateLimit(self.scheduler.monotonic)

    @handles
    async def _board(self, click: Click, at: ShareBoard) -> None:
        reader = await self.readers.server(click.guild_id)
        board = board_at(at, click.guild_id)
        page = await read_page(self.database, board, whole_number(at.page))
        screen, button = board_picture_screen(page, reader), my_rank_button(page.board, reader)
        await self.post_here(click, _shared_screen(screen, click.name, button, reader))

    @handles
    async def _profile(self, click: Click, at: ShareProfile) -> None:
        database, guild_id = self.database, click.guild_id
        reader = await self.readers.server(guild_id)
        name = await name_of(database, guild_id, at.user_id)
        # Read as by its owner, which leaves out the sharer's record against them.
        found = await load_profile(database, guild_id, known_game(at.game), at.user_id, at.user_id)
        streak = await streak_of(database, at.user_id, day_at(self.scheduler.now()))
        screen = profile_screen(found, at.user_id, name, streak, False, reader)
        await self.post_here(click, _shared_screen(screen, click.name, None, reader))

    @handles
    async def _game(self, click: Click, at: ShareGame) -> None:
        game = await game_in_reach(self.database, click, at.number)
        reader = await self.readers.server(click.interaction.guild_id or game.guild_id)
        end = past_game_screen(game, len(game.record.moves), HistoryFilter(), 0, False, reader)
        replay = Button(reader("button-step-through"), PastMove(*HistoryFilter(), game.id, 0).text)
        # Only its player can open a private game.
        is_open = game.guild_id != NO_SERVER
        screen = _shared_screen(end, click.name, replay if is_open else None, reader)
        if click.interaction.guild_id:
            await self.post_here(click, screen)
        else:
            await self._post_where_played(click, game, screen)

    async def post_here(self, click: Click, screen: Screen) -> None:
        interaction = click.interaction
        self.bars.require_free(click.guild_id, click.user_id)
        self._require_may_post(click, interaction.channel, interaction.permissions)
        await click.reply(screen, public=True)

    async def _post_where_played(self, click: Click, game: StoredGame, screen: Screen) -> None:
        """From a DM, a game goes to the channel where its table was opened."""
        elsewhere = Refusal("share-from-channel", number=str(game.id))
        table = await self.room.find(game.table_id)
        channel = self.client.get_channel(table.home_id) if table else None
        if not (isinstance(channel, discord.abc.GuildChannel) and may_speak_in(channel)):
            raise elsewhere
        self.bars.require_free(channel.guild.id, click.user_id)
        try:
            member = await channel.guild.fetch_member(click.user_id)
            self._require_may_post(click, channel, channel.permissions_for(member))
            posting = Posting(channel.id, secrets.randbits(31), 0)
            await self.sender.send(posting, await prepare(screen, self.sender.pictures))
        except DISCORD_ERRORS:
            raise elsewhere from None
        await click.reply(click.reader("shared-in", channel=channel_link(channel.id)))

    def _require_may_post(
        self, click: Click, channel: discord.abc.Snowflake | None, allowed: discord.Permissions
    ) -> None:
        """Refuse unless they could write there themselves right now, slow mode included."""
        if channel is None or not _may_write(channel, allowed):
            raise Refusal("cannot-share-here")
        again, here = (click.user_id, click.address), (click.user_id, channel.id)
        if self._pauses.wait(again):
            raise Refusal("shared-already")
        if wait := self._pauses.wait(here):
            raise Refusal("share-later", time=timestamp(self.scheduler.now() + wait, "R"))
        self.allowance.spend(click.user_id, SHARE_COST)
        self._pauses.charge(again, PAUSE_SECONDS)
        if not allowed.bypass_slowmode:
            self._pauses.charge(here, getattr(channel, "slowmode_delay", 0))


def _shared_screen(screen: Screen, sharer: str, button: Button | None, reader: Reader) -> Screen:
    """The words and pictures of a private screen, with at most one button for its controls."""
    shown = (part for part in screen.parts if isinstance(part, str | Picture))
    credit = small(reader("shared-by", name=escaped(sharer)))
    return Screen.of(*shown, credit, *rows([button]), accent=Accent.GOLD)


def _may_write(channel: object, allowed: discord.Permissions) -> bool:
    if isinstance(channel, discord.Thread):
        return allowed.send_messages_in_threads and (allowed.manage_threads or not channel.locked)
    return allowed.send_messages
