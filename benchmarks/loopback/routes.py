"""The routes that take the bot's token."""

import re
import time
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from benchmarks.loopback import payloads
from benchmarks.loopback.errors import ApiError, Json, require
from benchmarks.loopback.forms import Form
from benchmarks.loopback.limits import RateLimited, Windows
from benchmarks.loopback.model import Channel, ChannelType, Message, Permission
from benchmarks.loopback.world import World

COMMAND_NAME = re.compile(r"[-_\w]{1,32}")
CHAT_COMMAND = 1
ENTRY_POINT = 4


class Call(NamedTuple):
    path: Mapping[str, str]
    query: Mapping[str, str]
    form: Form


class Routes:
    def __init__(self, world: World) -> None:
        self._world = world
        self._windows = Windows()
        self._nonces: OrderedDict[str, tuple[float, Message]] = OrderedDict()

    def get_me(self, call: Call) -> Json:
        return payloads.user(payloads.BOT)

    def get_application(self, call: Call) -> Json:
        return payloads.application() | self._world.application

    def list_guilds(self, call: Call) -> list[Json]:
        after, most = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
        guilds = [one for one in self._world.guilds.values() if one.has_bot and one.id > after]
        return [{"id": str(guild.id), "name": guild.name} for guild in guilds[:most]]

    def get_gateway(self, call: Call) -> Json:
        gateway, logins = self._world.gateway, self._world.limits.logins
        limit = {
            "total": logins.requests,
            "remaining": max(0, logins.requests - self._world.counters.identifies),
            "reset_after": round(1000 * logins.seconds),
            "max_concurrency": 1,
        }
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}

    def get_commands(self, call: Call) -> Any:
        wanted = call.query.get("with_localizations", "").lower() in ("1", "true")
        return self._world.commands if wanted else _unlocalized(self._world.commands)

    def put_commands(self, call: Call) -> list[Json]:
        _check_commands([c for c in call.form.data if c.get("type", 1) == CHAT_COMMAND], 100)
        for command in call.form.data:
            if command.get("type") in (2, 3):
                require(not command.get("description"), "a menu's command has no description")
        had, sent = (
            {c.get("type") for c in side} for side in (self._world.commands, call.form.data)
        )
        if ENTRY_POINT in had - sent:
            raise ApiError(50240)
        ids = {command["name"]: command["id"] for command in self._world.commands}
        self._world.commands = [
            {"type": CHAT_COMMAND, "description": ""}
            | _without_echoes(command)
            | {
                "id": ids.get(command["name"]) or str(self._world.new_id()),
                "application_id": str(payloads.BOT.id),
                "version": str(self._world.new_id()),
            }
            for command in call.form.data
        ]
        return self._world.commands

    def open_dm(self, call: Call) -> Json:
        if self._windows.take_unannounced("dms", 0, self._world.limits.dm_rate):
            raise ApiError(40003)
        return payloads.channel(self._world.dm(self._world.person(call.form.data["recipient_id"])))

    def get_channel(self, call: Call) -> Json:
        return payloads.channel(self._channel(call))

    def edit_channel(self, call: Call) -> Json:
        channel, data = self._channel(call), call.form.data
        if channel.parent is None:
            _need(channel, Permission.MANAGE_CHANNELS)
        self._world.check_unlocked(channel)
        if channel.archived and data.get("archived") is not False:
            raise ApiError(50083)
        if data.get("locked"):
            _need(channel, Permission.MANAGE_THREADS)
        channel.name = _name(data.get("name", channel.name))
        channel.archive_minutes = data.get("auto_archive_duration", channel.archive_minutes)
        self._world.set_thread(channel, archived=data.get("archived"), locked=data.get("locked"))
        return payloads.channel(channel)

    def create_thread(self, call: Call) -> Json:
        channel, data = self._channel(call), call.form.data
        if channel.guild is None or channel.type not in (
            ChannelType.TEXT,
            ChannelType.ANNOUNCEMENT,
        ):
            raise ApiError(50024)
        _need(channel, Permission.CREATE_PUBLIC_THREADS)
        starter = self._message(call) if "message" in call.path else None
        if starter is None:
            require(data.get("type") == channel.thread_type, "not the type of public threads here")
        elif starter.id in self._world.channels:
            raise ApiError(160004)
        minutes = data.get("auto_archive_duration") or 1440
        require(minutes in (60, 1440, 4320, 10080), "no such auto_archive_duration")
        rate = self._world.limits.thread_rate
        if wait := self._windows.take_unannounced("threads", channel.guild.id, rate):
            raise RateLimited(wait, is_global=False)
        thread = self._world.add_thread(channel, _name(data["name"]), starter, minutes)
        return payloads.channel(thread)

    def list_messages(self, call: Call) -> list[Json]:
        channel, query = self._channel(call), call.query
        limit = int(query.get("limit", 50))
        require(1 <= limit <= 100, "limit lies between 1 and 100")
        require("around" not in query, "around is not served")
        if not channel.bot_permissions & Permission.READ_MESSAGE_HISTORY:
            return []
        after, before = int(query.get("after", 0)), int(query.get("before", 1 << 64))
        found = [m for m in self._world.messages(channel) if after < m.id < before]
        page = found[:limit] if "after" in query else found[-limit:]
        return [payloads.message(message) for message in reversed(page)]

    def get_message(self, call: Call) -> Json:
        _need(self._channel(call), Permission.READ_MESSAGE_HISTORY)
        return payloads.message(self._message(call))

    def send_message(self, call: Call) -> Json:
        channel, data = self._channel(call), call.form.data
        self._check_may_send(channel, call.form)
        nonce = str(data.get("nonce") or "")
        require(len(nonce) <= 25, "a nonce has 25 characters")
        stale = time.monotonic() - self._world.limits.nonce_seconds
        while self._nonces and next(iter(self._nonces.values()))[0] <= stale:
            self._nonces.popitem(last=False)
        # A nonce belongs to its author, not to a channel.
        if data.get("enforce_nonce") and nonce in self._nonces:
            first = self._nonces[nonce][1]
            return payloads.message(self._world.latest(first) or first)
        message = self._world.create_message(channel, call.form)
        if nonce:
            self._nonces.setdefault(nonce, (time.monotonic(), message))
        return payloads.message(message)

    def edit_message(self, call: Call) -> Json:
        message = self._message(call)
        if call.form.files:
            _need(message.channel, Permission.ATTACH_FILES)
        limits = self._world.limits
        is_old = self._world.now() - payloads.moment(message.id) > limits.old_seconds
        capped = ("old edits", message.channel.id, limits.old_edit_rate)
        if is_old and (wait := self._windows.take_unannounced(*capped)):
            raise RateLimited(wait, is_global=False, code=30046)
        return payloads.message(self._world.edit_message(message, call.form))

    def delete_message(self, call: Call) -> None:
        self._world.delete_message(self._message(call))

    def _check_may_send(self, channel: Channel, form: Form) -> None:
        if channel.type == ChannelType.FORUM:
            raise ApiError(40058)
        if person := channel.recipient:
            if not any(g.has_bot and person in g.members for g in self._world.guilds.values()):
                raise ApiError(50278)
            if not person.dms_open:
                raise ApiError(50007)
        send = Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES
        _need(channel, send)
        if form.files:
            _need(channel, Permission.ATTACH_FILES)

    def _channel(self, call: Call) -> Channel:
        channel = self._world.channels.get(int(call.path["channel"]))
        if channel is None:
            raise ApiError(10003)
        removed = channel.guild and not channel.guild.has_bot
        if removed or not channel.bot_permissions & Permission.VIEW_CHANNEL:
            raise ApiError(50001)
        return channel

    def _message(self, call: Call) -> Message:
        message = self._channel(call).messages.get(int(call.path["message"]))
        if message is None or message.only_for:
            raise ApiError(10008)
        return message


def _need(channel: Channel, permission: Permission) -> None:
    if not channel.bot_permissions & permission:
        raise ApiError(50013)


def _name(name: str) -> str:
    require(1 <= len(name) <= 100, "a channel's name has 1 to 100 characters")
    return name


def _check_commands(entries: list[Json], most: int) -> None:
    """Commands, sub-commands and options keep the same rules."""
    require(len(entries) <= most, f"more than {most} commands or options")
    require(len({entry["name"] for entry in entries}) == len(entries), "a name is used twice")
    for entry in entries:
        for name in (entry["name"], *(entry.get("name_localizations") or {}).values()):
            require(COMMAND_NAME.fullmatch(name) and name == name.lower(), f"bad name {name!r}")
        translations = (entry.get("description_localizations") or {}).values()
        for text in (entry["description"], *translations):
            require(
                1 <= len(text) <= 100, f"{entry['name']} needs 1 to 100 characters to describe it"
            )
        require(len(entry.get("choices", ())) <= 25, f"{entry['name']} has over 25 choices")
        _check_commands(entry.get("options", []), 25)


def _without_echoes(data: Any) -> Any:
    """Discord ignores a localisation that equals the default."""
    if isinstance(data, list):
        return [_without_echoes(item) for item in data]
    if not isinstance(data, dict):
        return data
    kept = {key: _without_echoes(value) for key, value in data.items()}
    for field in ("name", "description"):
        if given := data.get(f"{field}_localizations"):
            kept[f"{field}_localizations"] = {k: v for k, v in given.items() if v != data[field]}
    return kept


def _unlocalized(data: Any) -> Any:
    if isinstance(data, list):
        return [_unlocalized(item) for item in data]
    if isinstance(data, dict):
        return {k: _unlocalized(v) for k, v in data.items() if not k.endswith("_localizations")}
    return data
