"""Builds the bot, for `bot.py` and the tests, and runs it."""

import asyncio
import gc
import logging
import signal
import ssl
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import certifi
import discord
import yarl
from discord.ext import commands

from cogs.client import Kozyr
from cogs.common import command_tree
from cogs.common.permissions import PERMISSIONS
from cogs.core.clock import Clock
from cogs.core.luck import Luck
from cogs.delivery import private_api
from cogs.delivery.faults import DISCORD_ERRORS, describe
from cogs.operations import logins, ownership
from data.config.discord_check import DiscordCheck
from data.config.settings import Settings
from data.config.version import version
from data.db.backups import require_no_lost_database
from data.db.database import Database
from data.db.file import inspect
from data.db.ownership import hand_over, note_owner, owner_of
from data.text.texts import texts_for
from engine.errors import Refusal

try:
    from uvloop import new_event_loop
except ImportError:  # Windows has no uvloop.
    from asyncio import new_event_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

FEATURES = (
    *("table", "scores", "tournament", "moderation", "roles", "settings"),
    *("puzzle", "coach", "help", "privacy", "checkup"),
)
"""Each is the extension `cogs/<feature>/extension.py`, and may use only those before it."""
AUTHENTICATION_FAILED = 4004

# The bot has no use for voice, so its operator need not hear that it lacks the libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class App(Kozyr):
    """The bot with its features."""

    async def setup_hook(self) -> None:
        assert self.application_id is not None
        await ownership.require_own(self, self.database.path)
        await self.database.upgrade()
        await note_owner(self.database, self.application_id)
        self.router.invite = self.invite
        await self.recover()
        await self.load_features(*FEATURES)
        try:
            await command_tree.sync(self)
        except DISCORD_ERRORS as error:
            log.error("Commands were not synced, so the old ones stay: %s", describe(error))

    async def load_features(self, *features: str) -> None:
        for feature in features:
            try:
                await self.load_extension(f"cogs.{feature}.extension")
            except commands.ExtensionFailed as failure:
                raise failure.original from None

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
        await self.load_features(*FEATURES)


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
        async with _Inspector(settings, database, Clock(), Luck(), connector=_connector()) as bot:
            with _talking_to_discord(settings) as token:
                await bot.login(token)
                yield bot


async def _serve(settings: Settings) -> None:
    async with await build(settings, Clock(), Luck(), connector=_connector()) as bot:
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
    log.info("Kozyr %s is starting on %s", version(), bot.settings.database.resolve())
    with _talking_to_discord(bot.settings) as token:
        await bot.login(token)
        await bot.load_features("operations")
        texts = texts_for(bot.settings.language)
        print(texts("logged-in", name=str(bot.user), invite=bot.invite), flush=True)
        # What is loaded by now stays for good, and need not slow each collection.
        gc.freeze()
        # A full collection stops every table for about 0.1 s, so let it come seldom.
        gc.set_threshold(5000)
        await logins.wait_for_turn(bot)
        await bot.connect()


def trusting_context() -> ssl.SSLContext:
    """The system's certificates and Mozilla's, since python.org's Python on macOS has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _connector() -> aiohttp.TCPConnector:
    return aiohttp.TCPConnector(limit=0, ssl=trusting_context())


@contextmanager
def _talking_to_discord(settings: Settings) -> Iterator[str]:
    """Point discord.py where the settings say, and put its failures in plain words."""
    if settings.token is None:
        raise Refusal("token-missing")
    private_api.point_at(settings.api_url, settings.gateway_url)
    try:
        yield settings.token.get_secret_value()
    except discord.LoginFailure:
        raise Refusal("token-rejected") from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise Refusal("token-rejected") from None
        raise Refusal("gateway-closed", code=str(error.code)) from None
    except (*DISCORD_ERRORS, discord.GatewayNotFound) as error:
        host = yarl.URL(settings.api_url or "https://discord.com").host or ""
        raise Refusal("no-network", host=host, reason=describe(error)[:200]) from None
