"""The real bot in simcord, a simulated Discord, with people who read and tap its screens."""

import heapq
import random
from contextlib import asynccontextmanager
from itertools import chain, count
from unittest.mock import patch

import discord
import simcord
from discord.app_commands import CommandInvokeError
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Message
from simcord.results import InteractionResult

from cogs.app import build
from cogs.core.luck import Luck
from data.config.settings import Settings
from engine.shuffle import seed_hash
from tests.flows.clocks import HandClock
from tests.flows.person import Person
from tests.flows.seen import BUTTON, EPHEMERAL, SELECT, Answer, Seen


class FixedLuck(Luck):
    """The same deals in every run, and seat 0 deals first. A test may replace `seed`."""

    def __init__(self):
        self._deals, self._dice = count(), random.Random(1)

    def seed(self):
        return seed_hash(f"deal {next(self._deals)}")

    def lot(self, among):
        return 0

    def shuffle(self, items):
        self._dice.shuffle(items)


class World:
    def __init__(self, env, bot, clock):
        self.env, self.bot, self.clock, self.luck = env, bot, clock, bot.luck
        self.guild, self.channel = self.server()
        self._people = {}
        self._speak_each_persons_language()

    def server(self, name="Card club", **options):
        guild = self.env.create_guild(name, **options)
        return guild, guild.create_text_channel("games")

    def channel_without(self, *permissions, name="strict"):
        """A channel where the bot lacks these permissions."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel(name, overwrites={self.bot.user: denied})

    def person(self, name, *, guild=None, locale="en-US", roles=(), **permissions):
        """`permissions` are such as `manage_guild=True`."""
        guild = guild or self.guild
        if permissions:
            role = guild.create_role(name, permissions=discord.Permissions(**permissions))
            roles = [*roles, role]
        member = guild.add_member(self.env.create_user(name), roles=roles)
        person = self._people[member.id] = Person(self, member, locale)
        return person

    def people(self, number):
        names = ["Ann", "Boris", "Clara", "Dima", "Eva", "Fedya", "Galya", "Hans", "Ira", "Jan"]
        return [self.person(names[n] if n < 10 else f"Player {n}") for n in range(number)]

    def by_id(self, user_id):
        return self._people[user_id]

    def messages(self, channel=None):
        """What everyone can see in a channel, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [Seen(self, message) for message in stored if not message.flags & EPHEMERAL]

    @property
    def now(self):
        return self.clock.now()

    @property
    def threads(self):
        return self.channel.threads

    def delete(self, seen):
        self.env.backend.delete_message(seen.channel_id, seen.id)

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    def fail(self, method, path, status, code=0, times=None):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def mend(self):
        self.env.backend.faults.clear()

    @property
    def requests(self):
        return self.env.http_requests

    def requests_to(self, channel):
        return [request for request in self.requests if str(channel.id) in request.path]

    async def gateway(self, event, *arguments):
        """Tell the bot of something that simcord cannot stage, such as a lost connection."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    async def remove_bot(self, guild=None):
        guild = guild or self.guild
        self.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await self.env.settle()

    async def wait(self, seconds):
        """Let time pass, with each timer ringing at its own moment."""
        end, alarms = self.clock.monotonic() + seconds, self.clock.alarms
        await self.env.settle()
        while alarms and alarms[0].due <= end:
            if alarms[0].callback is None:
                heapq.heappop(alarms)
            else:
                await self.jump(alarms[0].due - self.clock.monotonic())
        await self.jump(end - self.clock.monotonic())

    async def jump(self, seconds):
        """Let a long time pass in one step. Timers that fell due ring at its end."""
        await self.env.advance_time(max(0.0, seconds))
        alarms = self.clock.alarms
        while alarms and alarms[0].due <= self.clock.monotonic() + 1e-5:
            alarm = heapq.heappop(alarms)
            if alarm.callback:
                alarm.context.run(alarm.callback)
                await self.env.settle()

    async def private_thread(self, *members):
        parent = self.bot.get_channel(self.channel.id)
        thread = await parent.create_thread(name="ours", type=discord.ChannelType.private_thread)
        for person in members:
            await thread.add_user(discord.Object(person.id))
        await self.env.settle()
        return next(handle for handle in self.threads if handle.id == thread.id)

    def channel_for(self, name, *viewers):
        """One that only the bot and these roles or members can view."""
        allowed = discord.PermissionOverwrite(view_channel=True)
        hidden = {self.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        let_in = dict.fromkeys((self.bot.user, *viewers), allowed)
        return self.guild.create_text_channel(name, overwrites=hidden | let_in)

    async def restart(self, down_for=0.0, meanwhile=lambda: None, **changed_settings):
        """A new process on the same database. Like a crash, it leaves no last heartbeat."""
        await self.env.settle()
        self.clock.alarms.clear()
        await _stop(self.bot)
        meanwhile()
        await self.env.advance_time(down_for)
        settings = self.bot.settings.model_copy(update=changed_settings)
        self.bot = await build(settings, self.clock, self.luck, shard_count=1)
        await self.env.restart_bot(self.bot)
        self._speak_each_persons_language()

    async def restore(self, frozen):
        """Lay out a server from `tests/release`. Gives (reader, message, its controls then)."""
        backend, people = self.env.backend, {}

        def numbered(number, make, *arguments, **options):
            numbers = chain([number], iter(backend.snowflake, None))
            with patch.object(backend, "snowflake", lambda: next(numbers)):
                return make(*arguments, **options)

        await self.jump(frozen["now"] - self.now + 1)
        self.guild = self.env.create_guild("Released", id=frozen["guild"])
        self.channel = numbered(frozen["channel"], self.guild.create_text_channel, "games")
        for thread in frozen["threads"]:
            numbered(thread, backend.create_thread, self.channel.id, "table", backend.bot_user.id)
        moderators = self.guild.create_role(
            "Mod", permissions=discord.Permissions(manage_guild=True)
        )
        earned = [
            (numbered(role_id, self.guild.create_role, name), holders)
            for name, role_id, holders in frozen.get("roles", ())
        ]
        for name, user_id, dm in frozen["people"]:
            roles = [moderators] if name == "Mod" else []
            roles += [role for role, holders in earned if user_id in holders]
            people[user_id] = numbered(user_id, self.person, name, roles=roles)
            if dm:
                numbered(dm, backend.get_dm_channel, user_id)
        screens = []
        for old in frozen["messages"]:
            stored = Message(old["id"], old["channel"], backend.bot_user.id, flags=old["flags"])
            stored.timestamp = backend.now_iso()
            backend.messages[old["channel"]][old["id"]] = stored
            screens.append((people[old["reader"]], Seen(self, stored), old["controls"]))
        await self.env.settle()
        return screens

    async def at_once(self, *clicks):
        """Deliver (person, message, address, values) clicks before any of them is answered."""
        backend, records = self.env.backend, []
        for person, seen, address, values in clicks:
            data = {"custom_id": address, "component_type": SELECT if values else BUTTON}
            record, payload = interactions.base_payload(
                backend,
                type=3,
                channel_id=seen.channel_id,
                guild_id=backend.get_channel(seen.channel_id).guild_id,
                user_id=person.id,
                data=data | ({"values": values} if values else {}),
            )
            record.source_message_id = seen.id
            payload["message"] = dict(serializers.message_payload(backend, seen.stored))
            backend.emit("INTERACTION_CREATE", payload)
            records.append((record, seen))
        await self.env.settle()
        return [Answer(self, InteractionResult(self.env, record), seen) for record, seen in records]

    async def screenshot(self, seen, viewer, path, width):
        """Needs the `screenshots` dependency group and a Chromium."""
        actor = viewer._actor(seen)
        channel = self.env.backend.get_channel(seen.channel_id)
        handle = simcord.ChannelHandle(self.env, getattr(actor, "guild", None), channel)
        async with self.env.preview(handle, viewers=[actor], width=width, height=1800) as preview:
            target = seen.result if getattr(seen, "form", None) else seen.handle
            await preview.screenshot(path, target=target, allow_incomplete=True)

    def _speak_each_persons_language(self):
        parsers = self.bot._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def with_locale(payload):
            user = payload.get("user") or payload["member"]["user"]
            person = self._people.get(int(user["id"]))
            parse({**payload, "locale": person.locale if person else "en-US"})

        parsers["INTERACTION_CREATE"] = with_locale


@asynccontextmanager
async def open_world(folder, **settings):
    """Unless told otherwise there are no pauses, and no limit on how fast people click."""
    settings = {"database": folder / "kozyr.db", "pace": 0, "clicks_per_second": 1e6} | settings
    clock = HandClock()
    bot = await build(Settings(**settings), clock, FixedLuck(), shard_count=1)
    env = clock.env = simcord.Env(bot, settle_timeout=45)
    env.backend.bot_user.name = "Kozyr"
    await env.start()
    try:
        world = World(env, bot, clock)
        await env.settle()
        yield world
    finally:
        await env.shutdown()
        await _stop(env.bot)
    # The bot answers a command's error itself, and logs it unless it is a refusal.
    unhandled = [error for error in env.errors if not isinstance(error, CommandInvokeError)]
    assert not unhandled


async def _stop(bot):
    bot.uptime.went_down()
    await bot.wind_down()
