"""Builds the bot, for `bot.py` and the tests, and runs it."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import discord
import yarl
from discord.gateway import DiscordWebSocket

from cogs import command_tree, ownership
from cogs.access import PERMISSIONS
from cogs.calls import Calls
from cogs.checkup import Checkup
from cogs.client import Kozyr
from cogs.delivery.faults import DISCORD_ERRORS, describe
from cogs.help import Help
from cogs.history import History
from cogs.leaderboard import Leaderboard
from cogs.learn import Learn
from cogs.lobby import Lobbies
from cogs.moderation import Moderation
from cogs.my_games import MyGames
from cogs.operations import operating
from cogs.play import Play
from cogs.preferences import PersonalPreferences
from cogs.privacy import Privacy
from cogs.profile import Profiles
from cogs.puzzle.attempts import Puzzle
from cogs.puzzle.daily import DailyPuzzle
from cogs.results import Results
from cogs.review import Review
from cogs.rewards import Rewards
from cogs.scores.podiums import Podiums
from cogs.scores.posted import PostedBoards
from cogs.scores.role_giver import RoleGiver
from cogs.scores.upkeep import Upkeep
from cogs.seating import Seating
from cogs.settings import ServerSettings
from cogs.sharing import Sharing
from cogs.tables.clock import Clock
from cogs.tables.luck import Luck
from cogs.tournament import Tournaments
from data.backups import require_no_lost_database
from data.database import Database
from data.database_file import inspect
from data.ownership import hand_over, note_owner, owner_of
from data.settings import Settings
from data.texts import texts_for
from engine.errors import Refusal

try:
    from uvloop import new_event_loop
except ImportError:  # Windows has no uvloop.
    from asyncio import new_event_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

COGS = (
    Lobbies,
    Calls,
    MyGames,
    Play,
    Seating,
    PersonalPreferences,
    Help,
    Learn,
    DailyPuzzle,
    Puzzle,
    Review,
    Leaderboard,
    Profiles,
    History,
    Sharing,
    Results,
    Moderation,
    Rewards,
    RoleGiver,
    ServerSettings,
    Privacy,
    PostedBoards,
    Podiums,
    Upkeep,
    Tournaments,
    Checkup,
)

AUTHENTICATION_FAILED = 4004

# The bot has no use for voice, so its operator need not hear that it lacks the libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DiscordCheck(NamedTuple):
    name: str
    invite: str
    commands_current: bool
    has_privacy_policy: bool
    owns_database: bool


class App(Kozyr):
    """The bot with its cogs."""

    async def setup_hook(self) -> None:
        assert self.application_id is not None
        await ownership.require_own(self, self.database.path)
        await self.database.upgrade()
        await note_owner(self.database, self.application_id)
        self.router.invite = self.invite
        await self.recover()
        await self.add_cogs()
        try:
            await command_tree.sync(self)
        except DISCORD_ERRORS as error:
            log.error("Commands were not synced, so the old ones stay: %s", describe(error))

    async def add_cogs(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self))

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        chosen = yarl.URL(self.settings.gateway_url or gateway)
        await super().launch_shard(chosen, shard_id, initial=initial)

    @property
    def invite(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)


class _Inspector(App):
    """Logs in and looks, but changes nothing."""

    async def setup_hook(self) -> None:
        await self.add_cogs()


async def build(settings: Settings, clock: Clock, luck: Luck, **options: Any) -> App:
    """Claims the database first, so that a second process is turned away before it logs in."""
    await asyncio.to_thread(require_no_lost_database, settings.database, settings.backups_in)
    return App(settings, await Database.claim(settings.database), clock, luck, **options)


def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C. What stops it sooner is raised as a `Refusal`."""
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings))


async def check_discord(settings: Settings) -> DiscordCheck:
    """Try the token and compare the commands, without disturbing a bot that is running."""
    async with _inspecting(settings) as bot:
        assert bot.application is not None
        owns_database = True
        # A database that cannot be read has a finding of its own.
        with suppress(Refusal):
            owns_database = await ownership.is_own(bot, owner_of(settings.database))
        return DiscordCheck(
            str(bot.user),
            bot.invite,
            await command_tree.is_synced(bot),
            bool(bot.application.privacy_policy_url),
            owns_database,
        )


async def adopt(settings: Settings, agrees: Callable[[str, str, int], bool]) -> bool:
    """Hand the database over to the token's application. False if it has it already.

    `agrees` is given the bot's name, its invite link, and how many of the servers it is not in.
    """
    if not inspect(settings.database).version:
        raise Refusal("database-missing", path=str(settings.database))
    database = await Database.claim(settings.database)
    try:
        async with _inspecting(settings) as bot:
            application_id, owner = bot.application_id, owner_of(settings.database)
            if application_id is None or await ownership.is_own(bot, owner):
                return False
            lacking = await ownership.servers_lacking(bot, owner)
            question = (str(bot.user), bot.invite, len(lacking))
        if not agrees(*question):
            raise Refusal("not-confirmed")
        await hand_over(database, application_id)
        return True
    finally:
        await database.close()


@asynccontextmanager
async def _inspecting(settings: Settings) -> AsyncIterator[App]:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "unused.db"))
        async with _Inspector(settings, database, Clock(), Luck()) as bot:
            with _talking_to_discord(settings) as token:
                await bot.login(token)
                yield bot


async def _serve(settings: Settings) -> None:
    async with await build(settings, Clock(), Luck()) as bot:
        running = asyncio.create_task(_run(bot))
        stop = asyncio.Event()
        running.add_done_callback(lambda _: stop.set())
        for number in (signal.SIGTERM, signal.SIGINT):
            # Windows has no such handlers. There Ctrl-C cancels this task, which closes the bot.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await stop.wait()
        if running.done():
            running.result()
            return
        log.info("Shutting down")
        running.cancel()


async def _run(bot: App) -> None:
    with operating(bot), _talking_to_discord(bot.settings) as token:
        await bot.login(token)
        texts = texts_for(bot.settings.language)
        print(texts("logged-in", name=str(bot.user), invite=bot.invite), flush=True)
        # What is loaded by now stays for good, and need not slow each collection.
        gc.freeze()
        # A full collection stops every table for about 0.1 s, so let it come seldom.
        gc.set_threshold(5000)
        await bot.connect()


@contextmanager
def _talking_to_discord(settings: Settings) -> Iterator[str]:
    """Point discord.py where the settings say, and put its failures in plain words."""
    if settings.token is None:
        raise Refusal("token-missing")
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    try:
        yield settings.token.get_secret_value()
    except discord.LoginFailure:
        raise Refusal("token-rejected") from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise Refusal("token-rejected") from None
        raise Refusal("gateway-closed", code=str(error.code)) from None
    except (*DISCORD_ERRORS, discord.GatewayNotFound) as error:
        host = yarl.URL(discord.http.Route.BASE).host or ""
        raise Refusal("no-network", host=host, reason=describe(error)[:200]) from None
