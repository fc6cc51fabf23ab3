"""The checks that need nobody's eyes. They remove what they send."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from cogs.checkup.run import Run, drawn
from cogs.checkup.screens import CARDS, Check, CheckResult, card_screen, sampler_screen
from cogs.delivery.click import Click
from cogs.delivery.outgoing import Outgoing
from cogs.ui.parts import Note


@dataclass
class Unattended:
    client: discord.Client
    run: Run
    click: Click

    async def try_all(self) -> None:
        run, click, left_archived = self.run, self.click, False
        try:
            async with run.trying(Check.FOLLOW_UP):
                await self._follow_up()
            async with run.trying(Check.MESSAGE):
                await self._edit(await self._send(click.channel_id))
            async with run.trying(Check.NOTE):
                await self._note()
            async with run.trying(Check.DM):
                direct = await self._send((await self.client.create_dm(click.interaction.user)).id)
            if run.passed(Check.DM):
                async with run.trying(Check.DM_EDIT):
                    await self._edit(direct)
            if home := _threaded_channel(click):
                async with run.trying(Check.THREAD):
                    left_archived = not home.permissions_for(home.guild.me).manage_threads
                    await self._thread(home, may_delete=not left_archived)
            if guild := click.interaction.guild:
                async with run.trying(Check.MEMBER):
                    await guild.fetch_member(click.user_id)
        finally:
            await _tidy(run)
        if left_archived and run.passed(Check.THREAD) and run.passed(Check.TIDY):
            run.outcomes[Check.TIDY] = run.outcomes[Check.TIDY]._replace(advice="archived")

    async def _follow_up(self) -> None:
        click, followup = self.click, self.click.interaction.followup
        await click.interaction.original_response()
        note = await click.reply(click.reader("checkup-passing"))
        self.run.chores.append(partial(followup.delete_message, note.message_id))
        sampler = sampler_screen(self.run.number, CARDS[Check.ANSWER], click.reader)
        token = await click.answers.whisper(await drawn(sampler))
        self.run.chores.append(partial(followup.delete_message, token.message_id))
        screen = card_screen(CARDS[Check.CLICK], click.reader)
        await token.edit(await drawn(screen, await token.edit(await drawn(screen))))

    async def _send(self, channel_id: int, outgoing: Outgoing | None = None) -> discord.Message:
        outgoing = outgoing or await drawn(card_screen(CARDS[Check.ANSWER], self.click.reader))
        channel = self.client.get_partial_messageable(channel_id)
        message = await channel.send(**outgoing.for_sending(), silent=True)
        self.run.chores.append(message.delete)
        return message

    async def _edit(self, message: discord.Message) -> None:
        """With a new picture, and then keeping it."""
        screen = card_screen(CARDS[Check.CLICK], self.click.reader)
        outgoing = await drawn(screen)
        kept = outgoing.attached_to(await message.edit(**outgoing.for_editing()))
        await message.edit(**(await drawn(screen, kept)).for_editing())

    async def _note(self) -> None:
        outgoing = Outgoing(Note(self.click.reader("checkup-passing")), {})
        message = await self._send(self.click.channel_id, outgoing)
        await message.edit(**outgoing.for_editing())
        await anext(aiter(message.channel.history(after=discord.Object(message.id - 1))), None)

    async def _thread(self, home: discord.TextChannel, *, may_delete: bool) -> None:
        kinds, name = discord.ChannelType, self.click.reader("checkup-thread")
        kind = kinds.news_thread if home.is_news() else kinds.public_thread
        thread = await home.create_thread(name=name, type=kind, auto_archive_duration=60)
        self.run.chores.append(home.get_partial_message(thread.id).delete)
        self.run.chores += [thread.delete] if may_delete else []
        self.run.chores.append(partial(thread.edit, archived=True))
        await self._send(thread.id)
        await self.client.fetch_channel(thread.id)


async def _tidy(run: Run) -> None:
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
