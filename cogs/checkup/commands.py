"""`/checkup`: tries for real each thing that play relies on, and reports how it went."""

import asyncio
import logging
import platform
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from cogs.checkup.screens import (
    CARDS,
    Check,
    CheckResult,
    CheckupReply,
    Reply,
    card_screen,
    checkup_form,
    question_screen,
    report_screen,
    waiting_screen,
)
from cogs.common.permissions import PERMISSIONS
from cogs.core.clock import Scheduler
from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS, Fault, Postponed, describe, fault_of
from cogs.delivery.outgoing import Outgoing
from cogs.delivery.router import handles
from cogs.ui.parts import Picture, Screen
from data.config.version import version
from engine.errors import Refusal

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10.0
KEPT_SECONDS = 15 * 60


@dataclass
class _Run:
    number: int
    now: Callable[[], float]
    asked: Check = Check.ANSWER
    """The picture that the moderator is being asked about."""
    outcomes: dict[Check, CheckResult] = field(default_factory=dict)
    chores: list[Callable[[], Awaitable[object]]] = field(default_factory=list)
    """What undoes the things made so far, oldest first."""

    @asynccontextmanager
    async def trying(self, check: Check) -> AsyncIterator[None]:
        """Time the block, and note Discord's refusal in place of raising it."""
        began = self.now()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield
        except DISCORD_ERRORS as error:
            self.outcomes[check] = CheckResult(
                self.now() - began, describe(error), _advice(check, error)
            )
            log.warning("Checkup: %s failed: %s", check, describe(error))
        else:
            self.outcomes[check] = CheckResult(self.now() - began)

    def passed(self, check: Check) -> bool:
        return check in self.outcomes and not self.outcomes[check].error


@dataclass(eq=False)
class Checkup(commands.Cog):
    client: discord.Client
    scheduler: Scheduler

    def __post_init__(self) -> None:
        self._runs = TTLCache[int, _Run](1000, KEPT_SECONDS, self.scheduler.monotonic)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def checkup(self, interaction: discord.Interaction) -> None:
        click = Click.of(interaction)
        click.require_moderator()
        run = self._runs[interaction.id] = _Run(interaction.id, self.scheduler.monotonic)
        run.outcomes[Check.PERMISSIONS] = _permissions(click)
        await _ask(run, Check.ANSWER, click, click.answers.whisper)

    @handles(CheckupReply)
    async def _clicked(self, click: Click) -> None:
        click.require_moderator()
        given = CheckupReply.read(click.address)
        run = self._runs.get(given.run)
        if run is None:
            raise Refusal("checkup-over")
        if given.reply in (Reply.SEEN, Reply.UNSEEN):
            if given.check is not run.asked:
                raise Refusal("stale")
            if given.reply is Reply.UNSEEN and run.passed(given.check):
                took, unseen = run.outcomes[given.check].seconds, click.reader("checkup-unseen")
                run.outcomes[given.check] = CheckResult(took, unseen, "picture")
            if await self._go_on(run, click):
                return
        elif given.reply is Reply.FORM:
            took = run.outcomes.get(Check.FORM, CheckResult()).seconds
            empty = CheckResult(took, click.reader("checkup-no-answer"), "report")
            run.outcomes[Check.FORM] = CheckResult(took) if click.fields.get("word") else empty
        await click.update(report_screen(run.outcomes, _versions(), click.reader))

    async def _go_on(self, run: _Run, click: Click) -> bool:
        """Answer with the next step. False if only the report is left."""
        if run.asked is Check.ANSWER:
            await _ask(run, Check.CLICK, click, click.answers.rewrite)
        elif run.asked is Check.CLICK:
            run.asked = Check.TOKEN
            token = await click.update(waiting_screen(click.reader))
            await self._try_the_rest(run, click)
            await _ask(run, Check.TOKEN, click, token.edit)
        else:
            async with run.trying(Check.FORM):
                await click.ask(checkup_form(run.number, click.reader))
            if not run.passed(Check.FORM):
                return False
            # It has passed only once its answer is back.
            took = run.outcomes[Check.FORM].seconds
            run.outcomes[Check.FORM] = CheckResult(took, click.reader("checkup-no-answer"), "form")
        return True

    async def _try_the_rest(self, run: _Run, click: Click) -> None:
        """What needs nobody's eyes: a message in the channel, a DM and a thread."""
        first, second = [
            await _drawn(card_screen(card, click.reader)) for card in list(CARDS.values())[:2]
        ]

        async def send(channel_id: int) -> discord.Message:
            channel = self.client.get_partial_messageable(channel_id)
            message = await channel.send(**first.for_sending(), silent=True)
            run.chores.append(message.delete)
            return message

        left_archived = False
        try:
            async with run.trying(Check.MESSAGE):
                await (await send(click.channel_id)).edit(**second.for_editing())
            async with run.trying(Check.DM):
                direct = await send((await self.client.create_dm(click.interaction.user)).id)
            if run.passed(Check.DM):
                async with run.trying(Check.DM_EDIT):
                    await direct.edit(**second.for_editing())
            if home := _threaded_channel(click):
                async with run.trying(Check.THREAD):
                    thread = await _open_thread(home, click.reader("checkup-thread"))
                    left_archived = not home.permissions_for(home.guild.me).manage_threads
                    run.chores += [
                        home.get_partial_message(thread.id).delete,
                        partial(thread.edit, archived=True) if left_archived else thread.delete,
                    ]
                    await send(thread.id)
        finally:
            await _tidy(run)
        if left_archived and run.passed(Check.TIDY):
            run.outcomes[Check.TIDY] = run.outcomes[Check.TIDY]._replace(advice="archived")


async def _ask(
    run: _Run, check: Check, click: Click, deliver: Callable[[Outgoing], Awaitable[object]]
) -> None:
    """Show a question with its picture, or without if that fails."""
    run.asked = check
    outgoing = await _drawn(question_screen(run.number, check, click.reader))
    async with run.trying(check):
        await deliver(outgoing)
    if not run.passed(check):
        await deliver(Outgoing(outgoing.message, {}))


async def _drawn(screen: Screen) -> Outgoing:
    """Not by the painter, which leaves pictures out under load or by a setting."""
    pictures = [part for part in screen.parts if isinstance(part, Picture)]
    return Outgoing(screen, {each.name: await asyncio.to_thread(each.draw) for each in pictures})


async def _open_thread(home: discord.TextChannel, name: str) -> discord.Thread:
    kind = discord.ChannelType.news_thread if home.is_news() else discord.ChannelType.public_thread
    return await home.create_thread(name=name, type=kind, auto_archive_duration=60)


async def _tidy(run: _Run) -> None:
    """Every chore is tried, and a failure of any is the one reported."""
    began, failure = run.now(), None
    while run.chores:
        async with run.trying(Check.TIDY):
            # Discord's own notice of a new thread may not be there.
            with suppress(discord.NotFound):
                await run.chores.pop()()
        if not run.passed(Check.TIDY):
            failure = run.outcomes[Check.TIDY]
    run.outcomes[Check.TIDY] = failure or CheckResult(run.now() - began)


def _threaded_channel(click: Click) -> discord.TextChannel | None:
    """Where tables opened here would get their threads. Voice channels and forums have none."""
    channel = click.interaction.channel
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    return home if isinstance(home, discord.TextChannel) else None


def _permissions(click: Click) -> CheckResult:
    texts, held = click.reader.texts, click.interaction.app_permissions
    names = ["view_channel" if name == "read_messages" else name for name, on in PERMISSIONS if on]
    keys = [f"permission-{name}" for name in names if not getattr(held, name)]
    lacking = ", ".join(texts(key) if texts.has(key) else key for key in keys)
    return CheckResult(None, lacking, "permissions" if lacking else "")


def _advice(check: Check, error: BaseException) -> str:
    if check is Check.TIDY:
        return "tidy"
    if check is Check.THREAD and isinstance(error, Postponed):
        return "thread-wait"
    return {
        Fault.DMS_CLOSED: "dms",
        Fault.NO_SHARED_SERVER: "dms",
        Fault.BARRED: "permissions",
        Fault.PASSING: "network",
        Fault.TOKEN_DEAD: "network",
    }.get(fault_of(error), "report")


def _versions() -> list[str]:
    return [
        f"Kozyr {version()}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()}",
        f"SQLite {sqlite3.sqlite_version}",
    ]
