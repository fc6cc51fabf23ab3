"""The real bot in simcord, a simulated Discord, with people who read and tap its screens."""

import heapq
import json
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
from simcord.components import walk_components
from simcord.results import InteractionResult, ResponseMessage

from cogs.app import build
from cogs.core.luck import Luck
from data.config.settings import Settings
from engine.shuffle import seed_hash
from tests.flows.clocks import HandClock

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12
EPHEMERAL = 64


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


class Seen:
    """A message as it is now, each time it is looked at."""

    def __init__(self, world, stored):
        self.world = world
        self.id = stored.id
        self.channel_id = stored.channel_id

    @property
    def stored(self):
        return self.world.env.backend.get_message(self.channel_id, self.id)

    @property
    def exists(self):
        return self.id in self.world.env.backend.messages.get(self.channel_id, {})

    @property
    def handle(self):
        return ResponseMessage(self.world.env, self.stored)

    @property
    def private(self):
        return bool(self.stored.flags & EPHEMERAL)

    @property
    def text(self):
        return "\n".join(filter(None, [self.stored.content, *self._all(TEXT, "content")]))

    @property
    def parts(self):
        """As they read: without the invisible sign that keeps a black suit from being an emoji."""
        plain = json.dumps(self.stored.components).replace("\\ufe0e", "")
        return list(walk_components(json.loads(plain)))

    @property
    def buttons(self):
        """Label to address, for those that can be pressed."""
        live = [b for b in self._all(BUTTON) if not b.get("disabled")]
        return {button["label"]: button["custom_id"] for button in reversed(live)}

    @property
    def controls(self):
        """Every button and select that can be used, in order, as Discord describes them."""
        kinds = (BUTTON, SELECT, 5, 6, 8)
        return [part for part in self.parts if part["type"] in kinds and not part.get("disabled")]

    @property
    def choices(self):
        """Label to (address, value), over all selects."""
        return {
            option["label"]: (select["custom_id"], option["value"])
            for select in self._all(SELECT)
            for option in select["options"]
        }

    @property
    def pictures(self):
        """The alt text of each."""
        return [item.get("description") for items in self._all(GALLERY, "items") for item in items]

    @property
    def files(self):
        cdn = self.world.env.backend.cdn
        return {file["filename"]: cdn.get(file["url"]) for file in self.stored.attachments}

    @property
    def pinged(self):
        payload = serializers.message_payload(self.world.env.backend, self.stored)
        return {int(user["id"]) for user in payload["mentions"]}

    def _all(self, kind, key=None):
        parts = [part for part in self.parts if part["type"] == kind]
        return [part[key] for part in parts] if key else parts

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"


class Answer(Seen):
    """What an interaction was answered with: a message, follow-ups, or a form."""

    def __init__(self, world, result, clicked=None):
        assert result.acknowledged, "the interaction was never answered"
        self.world, self.result, self.form = world, result, result.modal
        first = result.response or next(iter(result.followups), None) or clicked
        if first:
            super().__init__(world, first)

    @property
    def fields(self):
        """The names of the form's fields."""
        return [label["component"]["custom_id"] for label in self.form["components"]]

    @property
    def follow_ups(self):
        return [Seen(self.world, message) for message in self.result.followups]


class Person:
    def __init__(self, world, member, locale):
        self.world, self.member, self.locale = world, member, locale
        self.id, self.name = member.id, member.name

    async def slash(self, command, /, channel=None, **options):
        """Options that name a person take the `Person`."""
        options = {k: v.member if isinstance(v, Person) else v for k, v in options.items()}
        result = await self.member.slash(channel or self.world.channel, command, **options)
        return Answer(self.world, result)

    async def right_click(self, person, command):
        result = await self.member.context_menu(self.world.channel, command, person.member)
        return Answer(self.world, result)

    async def slash_in_dm(self, command, /, **options):
        return Answer(self.world, await self.member.user.slash(command, **options))

    async def click(self, seen, label):
        assert label in seen.buttons, f"no button {label!r} on {seen!r}"
        return await self.press(seen, seen.buttons[label])

    async def press(self, seen, address):
        result = await self._actor(seen).click(seen.handle, custom_id=address)
        return Answer(self.world, result, seen)

    async def choose(self, seen, label):
        assert label in seen.choices, f"no choice {label!r} among {list(seen.choices)}"
        address, value = seen.choices[label]
        return await self.select(seen, address, [value])

    async def select(self, seen, address, values):
        """For a picker, `values` are channels, roles or people."""
        values = [value.member if isinstance(value, Person) else value for value in values]
        result = await self._actor(seen).select(seen.handle, values, custom_id=address)
        return Answer(self.world, result, seen)

    async def submit(self, answer, **fields):
        result = await self._actor(answer).submit_modal(answer.result, fields)
        return Answer(self.world, result, answer)

    async def forge(self, seen, address, values=None):
        """A click that no client would let through: stale, or made up."""
        (answer,) = await self.world.at_once((self, seen, address, values))
        return answer

    @property
    def dms(self):
        return self.world.messages(self.member.user.dm_channel)

    @property
    def dm(self):
        """Their latest DM that is a screen, and not a nudge."""
        return [seen for seen in self.dms if not seen.stored.content][-1]

    def close_dms(self, code=50007):
        self.world.fail("POST", f"/channels/{self.member.user.dm_channel.id}/messages", 403, code)

    def leave_server(self):
        """The bot hears of it only when a DM fails."""
        self.close_dms(50278)
        self.world.fail("GET", f"/guilds/*/members/{self.id}", 404, 10007)

    def _actor(self, seen):
        in_dm = self.world.env.backend.get_channel(seen.channel_id).guild_id is None
        return self.member.user if in_dm else self.member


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
