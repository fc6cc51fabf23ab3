"""Everything the server remembers, and the changes that can befall it."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime

from benchmarks.loopback import forms, payloads
from benchmarks.loopback.counters import Counters
from benchmarks.loopback.errors import ApiError, Json
from benchmarks.loopback.forms import Form
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.limits import Limits
from benchmarks.loopback.model import (
    BOT_PERMISSIONS,
    EPHEMERAL,
    LOADING,
    MEMBER_PERMISSIONS,
    Change,
    Channel,
    ChannelType,
    Guild,
    Message,
    Permission,
    Person,
    Role,
)


class World:
    def __init__(self, limits: Limits, token: str, shards: int) -> None:
        self.limits = limits
        self.token = token
        self.counters = Counters()
        self.gateway = Gateway(token, shards, self.counters, self._guild_payloads)
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.people: dict[int, Person] = {}
        self.commands: list[Json] = []
        self.application: Json = {}
        """What its owner has changed in the Developer Portal."""
        self._dms: dict[Person, Channel] = {}
        self._written: OrderedDict[int, Channel] = OrderedDict()
        self._listeners: list[Callable[[Change], object]] = []
        self._last_id = 0
        self.now: Callable[[], float] = time.time
        """Discord's own clock, which ids and the `Date` header tell."""

    def new_id(self) -> int:
        now = (int(self.now() * 1000) - payloads.EPOCH_MS) << 22
        self._last_id = max(now, self._last_id + 1)
        return self._last_id

    # Servers, channels and people

    def add_guild(
        self,
        name: str = "Card club",
        *,
        bot_permissions: int = BOT_PERMISSIONS,
        locale: str = "en-US",
        has_bot: bool = True,
    ) -> Guild:
        guild = Guild(self.new_id(), name, self.new_id(), int(bot_permissions), locale, has_bot)
        self.guilds[guild.id] = guild
        if has_bot:
            self.add_bot(guild)
        return guild

    def add_bot(self, guild: Guild) -> None:
        """Discord says `unavailable` only of a server that the bot was in before."""
        guild.has_bot = guild.has_commands = True
        joined = payloads.guild(guild, self.channels.values())
        del joined["unavailable"]
        self.gateway.dispatch(guild.id, "GUILD_CREATE", joined)

    def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = guild.has_commands = False
        self.gateway.dispatch(guild.id, "GUILD_DELETE", {"id": str(guild.id)})

    def add_person(
        self,
        guild: Guild,
        name: str,
        *,
        permissions: int = 0,
        locale: str = "en-US",
        dms_open: bool = True,
    ) -> Person:
        """A new member, who has `permissions` on top of an ordinary member's."""
        person = Person(self.new_id(), name, locale, dms_open)
        self.people[person.id] = person
        self.join(guild, person, permissions=permissions)
        return person

    def person(self, user_id: str) -> Person:
        if int(user_id) == payloads.BOT.id:
            return payloads.BOT
        if person := self.people.get(int(user_id)):
            return person
        raise ApiError(10013)

    def add_role(self, guild: Guild, name: str) -> Role:
        """One without powers, below the bot's own."""
        role = Role(self.new_id(), name)
        guild.roles[role.id] = role
        created = {"guild_id": str(guild.id), "role": payloads.role(role.id, name, 0, 1)}
        self.gateway.dispatch(guild.id, "GUILD_ROLE_CREATE", created)
        return role

    def join(self, guild: Guild, person: Person, *, permissions: int = 0) -> None:
        guild.members[person] = int(MEMBER_PERMISSIONS) | int(permissions)

    def leave(self, guild: Guild, person: Person) -> None:
        """The bot is not told: its intents bring no such event."""
        del guild.members[person]
        for role in guild.roles.values():
            role.holders.discard(person)

    def add_channel(
        self, guild: Guild, name: str = "cards", kind: ChannelType = ChannelType.TEXT
    ) -> Channel:
        channel = Channel(self.new_id(), kind, name, guild)
        self.channels[channel.id] = channel
        self._announce("CREATE", channel)
        return channel

    def add_thread(
        self,
        parent: Channel,
        name: str,
        starter: Message | None = None,
        archive_minutes: int = 1440,
    ) -> Channel:
        thread_id = starter.id if starter else self.new_id()
        thread = Channel(thread_id, parent.thread_type, name, parent.guild, parent)
        thread.archive_minutes = archive_minutes
        self.channels[thread.id] = thread
        self._announce("CREATE", thread, newly_created=True)
        return thread

    def threads(self, parent: Channel) -> list[Channel]:
        return [channel for channel in self.channels.values() if channel.parent is parent]

    def set_thread(
        self, thread: Channel, *, archived: bool | None = None, locked: bool | None = None
    ) -> None:
        thread.archived = thread.archived if archived is None else archived
        thread.locked = thread.locked if locked is None else locked
        self._announce("UPDATE", thread)

    def deny(self, channel: Channel, permissions: int) -> None:
        """Set what the bot may not do in a text channel and its threads; 0 lifts the ban."""
        channel.denied = int(permissions)
        self._announce("UPDATE", channel)

    def delete_channel(self, channel: Channel) -> None:
        for place in [*self.threads(channel), channel]:
            for message in list(place.messages.values()):
                self.delete_message(message)
            del self.channels[place.id]
            self._announce("DELETE", place)

    def dm(self, person: Person) -> Channel:
        if person not in self._dms:
            channel = Channel(self.new_id(), ChannelType.DM, recipient=person)
            self._dms[person] = self.channels[channel.id] = channel
        return self._dms[person]

    # Messages

    def messages(self, channel: Channel, viewer: Person | None = None) -> list[Message]:
        """Oldest first. With a viewer, their ephemeral messages are among them."""
        return [m for m in channel.messages.values() if m.only_for in (None, viewer)]

    def dms(self, person: Person) -> list[Message]:
        return self.messages(self.dm(person), person)

    def ephemeral(self, person: Person) -> list[Message]:
        everything = (m for channel in self.channels.values() for m in channel.messages.values())
        return sorted((m for m in everything if m.only_for is person), key=lambda m: m.id)

    def latest(self, message: Message) -> Message | None:
        """The message as it is now, or None if it was deleted."""
        return message.channel.messages.get(message.id)

    def subscribe(self, listener: Callable[[Change], object]) -> Callable[[], None]:
        """Tell the listener of every change to a message, until the returned function is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def create_message(
        self, channel: Channel, form: Form, only_for: Person | None = None, loading: bool = False
    ) -> Message:
        flags = (EPHEMERAL if only_for else 0) | (LOADING if loading else 0)
        message = Message(self.new_id(), channel, flags=flags, only_for=only_for)
        if not loading:
            message = forms.written(message, form, self.new_id)
            pinged = forms.pinged(message, form.data)
            message = replace(message, pinged=pinged, nonce=form.data.get("nonce"))
        if not only_for:
            self.check_unlocked(channel)
            if channel.archived:
                self.set_thread(channel, archived=False)
        return self._store(Change("create", message, time.monotonic()))

    def edit_message(self, old: Message, form: Form) -> Message:
        if not old.only_for:
            if old.channel.archived:
                raise ApiError(50083)
            self.check_unlocked(old.channel)
        message = forms.written(old, form, self.new_id)
        message = replace(message, edits=old.edits + 1, edited_at=datetime.now(UTC).isoformat())
        return self._store(Change("edit", message, time.monotonic()))

    def delete_message(self, message: Message) -> None:
        """The bot is not told: its intents bring no such event."""
        del self._written[message.id]
        self._tell(Change("delete", message.channel.messages.pop(message.id), time.monotonic()))

    def check_unlocked(self, channel: Channel) -> None:
        if channel.locked and not channel.bot_permissions & Permission.MANAGE_THREADS:
            raise ApiError(160005)

    def _store(self, change: Change) -> Message:
        message = change.message
        message.channel.messages[message.id] = message
        self._written[message.id] = message.channel
        self._written.move_to_end(message.id)
        while len(self._written) > self.limits.messages_kept:
            oldest, channel = self._written.popitem(last=False)
            del channel.messages[oldest]
        self._tell(change)
        return message

    def _tell(self, change: Change) -> None:
        # Outside the request, so that a listener's mistake is not taken for the bot's.
        for listener in self._listeners:
            asyncio.get_running_loop().call_soon(listener, change)

    def _announce(self, verb: str, channel: Channel, **extra: object) -> None:
        if channel.guild and channel.guild.has_bot:
            event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{verb}"
            self.gateway.dispatch(channel.guild.id, event, payloads.channel(channel) | extra)

    def _guild_payloads(self) -> list[Json]:
        guilds = (guild for guild in self.guilds.values() if guild.has_bot)
        return [payloads.guild(guild, self.channels.values()) for guild in guilds]
