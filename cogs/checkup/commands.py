"""`/checkup`: tries for real each thing that play relies on, and reports how it went."""

import platform
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from cogs.checkup.run import Run, drawn
from cogs.checkup.screens import (
    Check,
    CheckResult,
    CheckupReply,
    Reply,
    checkup_form,
    question_screen,
    report_screen,
    step_note,
    waiting_screen,
)
from cogs.checkup.unattended import Unattended
from cogs.common.permissions import PERMISSIONS, moderators_click
from cogs.core.clock import Scheduler
from cogs.delivery.answers import Token
from cogs.delivery.click import Click
from cogs.delivery.faults import DISCORD_ERRORS
from cogs.delivery.outgoing import Outgoing
from cogs.delivery.router import handles_for_moderators
from data.config.version import version
from engine.errors import Refusal

KEPT_SECONDS = 15 * 60
TOO_LONG = 2001
"""For the text of a message."""


@dataclass(eq=False)
class Checkup(commands.Cog):
    client: discord.Client
    scheduler: Scheduler

    def __post_init__(self) -> None:
        self._runs = TTLCache[int, Run](1000, KEPT_SECONDS, self.scheduler.monotonic)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def checkup(self, interaction: discord.Interaction) -> None:
        click = moderators_click(interaction)
        run = self._runs[interaction.id] = Run(interaction.id, self.scheduler.monotonic)
        run.outcomes[Check.PERMISSIONS] = _permissions(click)
        await _ask(run, Check.ANSWER, click, click.answers.whisper)

    @handles_for_moderators
    async def _clicked(self, click: Click, given: CheckupReply) -> None:
        run = self._runs.get(given.run)
        if run is None:
            raise Refusal("checkup-over")
        if given.reply is not Reply.REPORT:
            if given.check is not run.asked and given.reply is not Reply.FORM:
                raise Refusal("stale")
            if given.reply is Reply.UNSEEN and run.passed(given.check):
                took, unseen = run.outcomes[given.check].seconds, click.reader("checkup-unseen")
                run.outcomes[given.check] = CheckResult(took, unseen, "picture")
            if await self._go_on(run, given.check, click):
                return
        report = report_screen(run.outcomes, _versions(), click.reader)
        try:
            await click.update(report)
        except DISCORD_ERRORS:
            if run.token is None:
                raise
            await run.token.edit(Outgoing(report, {}))

    async def _go_on(self, run: Run, done: Check, click: Click) -> bool:
        """Answer with the next step. False if only the report is left."""
        match done:
            case Check.ANSWER:
                await _ask(run, Check.CLICK, click, click.answers.rewrite)
            case Check.CLICK:
                await _ask(run, Check.KEPT, click, click.answers.rewrite, keeping=True)
            case Check.KEPT:
                await self._defer_and_edit(run, click)
            case Check.TOKEN:
                return await _open_form(run, click)
            case Check.FORM:
                if click.fields.get("word"):
                    took = run.outcomes.get(Check.FORM, CheckResult()).seconds
                    run.outcomes[Check.FORM] = CheckResult(took)
                await click.defer(with_placeholder=True)
                return await _tell(run, Check.LATER, click)
            case Check.LATER:
                return await _tell(run, Check.PLAIN, click)
            case _:
                await _answer_wrongly(run, click)
                return False
        return True

    async def _defer_and_edit(self, run: Run, click: Click) -> None:
        run.asked = Check.TOKEN
        await click.defer()
        async with run.trying(Check.TOKEN):
            run.token = await click.answers.rewrite(await drawn(waiting_screen(click.reader)))
        upload = run.outcomes[Check.TOKEN]
        await Unattended(self.client, run, click).try_all()
        await _ask(run, Check.TOKEN, click, click.answers.rewrite, keeping=not upload.error)
        if upload.error:
            run.outcomes[Check.TOKEN] = upload


async def _ask(
    run: Run,
    check: Check,
    click: Click,
    deliver: Callable[[Outgoing], Awaitable[Token]],
    *,
    keeping: bool = False,
) -> None:
    """Show a question with its picture, or without if that fails."""
    run.asked = check
    kept = run.token.attached if keeping and run.token else None
    outgoing = await drawn(question_screen(run.number, check, click.reader), kept)
    async with run.trying(check):
        run.token = await deliver(outgoing)
    if not run.passed(check):
        run.token = await deliver(Outgoing(outgoing.message, {}))


async def _open_form(run: Run, click: Click) -> bool:
    async with run.trying(Check.FORM):
        await click.ask(checkup_form(run.number, click.reader))
    if not run.passed(Check.FORM):
        return False
    # It has passed only once its answer is back.
    took = run.outcomes[Check.FORM].seconds
    run.outcomes[Check.FORM] = CheckResult(took, click.reader("checkup-no-answer"), "form")
    return True


async def _tell(run: Run, check: Check, click: Click) -> bool:
    run.asked = check
    async with run.trying(check):
        await click.reply(step_note(run.number, check, click.reader))
    return run.passed(check)


async def _answer_wrongly(run: Run, click: Click) -> None:
    """Discord does not document whether an answer that it refuses can be followed by another."""
    response = click.interaction.response
    with suppress(*DISCORD_ERRORS):
        await response.edit_message(content="x" * TOO_LONG)
    await click.defer()
    finding = "again" if response.is_done() else "used-up"
    run.outcomes[Check.REFUSED] = CheckResult(finding=click.reader(f"checkup-refused.{finding}"))


def _permissions(click: Click) -> CheckResult:
    texts, held = click.reader.texts, click.interaction.app_permissions
    names = ["view_channel" if name == "read_messages" else name for name, on in PERMISSIONS if on]
    keys = [f"permission-{name}" for name in names if not getattr(held, name)]
    lacking = ", ".join(texts(key) if texts.has(key) else key for key in keys)
    return CheckResult(None, lacking, "permissions" if lacking else "")


def _versions() -> list[str]:
    return [
        f"Kozyr {version()}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()}",
        f"SQLite {sqlite3.sqlite_version}",
    ]
