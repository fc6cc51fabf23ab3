"""A small Discord on 127.0.0.1, HTTP and gateway, to run a real bot process against.

    async with Loopback() as discord:
        guild = discord.add_guild()
        channel = discord.add_channel(guild)
        ann = discord.add_person(guild, "Ann")
        async with BotProcess(discord, folder, script=BARE_BOT) as bot:
            message = discord.post(channel, BARE_MESSAGE)
            click = discord.click(ann, message, "Click")
            message = await click.shown()
            print(message.text, click.shown_at - click.sent_at, bot.usage().cpu_seconds)

Everything runs on the caller's event loop, and every time is on `time.monotonic()`.

Setting the scene (`Loopback`)
    `add_guild`, `add_channel`, `add_thread`, `add_person`, `add_role`, `join` and `post`,
    before or after the bot starts. `commands` holds what the bot has registered.

Acting
    `command`, `autocomplete`, `click`, `choose` and `submit` return an `Interaction` at once, so
    two calls in a row are concurrent. What Discord's app would not let a person do is a
    ValueError. Await `answered()` for the kind of `Answer`, or `shown()` for the message: both
    raise `NoAnswer`, where `settled()` returns None. Then read `sent_at`, `answered_at`,
    `shown_at`, `lost`, `followups`, `modal` and `choices`.

Reading
    `messages(channel, viewer)`, `dms(person)`, `ephemeral(person)`, `threads(channel)`. A
    `Message` is one version, with `text`, `buttons`, `selects`, `control(name)`, `attachments`
    and `pinged`. Keep one to click a stale copy; `latest(message)` is the current one.
    `subscribe(listener)` reports each `Change` with its time, and `await until(condition)` polls.
    `counters` is a `Counters`; its `last_errors` says why requests were refused.

Mishaps
    `delete_message`, `delete_channel`, `set_thread(archived=, locked=)`, `deny(channel,
    permissions)`, `remove_bot`, `leave`, `expire_tokens`, `repeat(interaction)`,
    and `person.dms_open = False`.
    `faults` has `fail`, `rate_limit`, `reset`, `delay`, `slow_channel` and `storm`, as in
    `faults.fail("PATCH", "/channels/*/messages/*", status=503)`.
    `gateway.drop(resumable=, down_for=)` cuts the gateway. A resume replays what happened
    meanwhile, expired interactions too. `add_guild(has_bot=False)` has the commands alone.
    `gateway.go_silent()` stalls it until `gateway.restore()`.
    `limits` holds every rate and lifetime, and `now` is Discord's clock.

The process (`BotProcess`)
    `start`, `spawn`, `terminate`, `kill`, `restart`, `wait`, `usage`, `log` and `database`. It runs
    `bot.py` unless given a `script`. discord.py fires `on_ready` two seconds after its login,
    which a server cannot see: to wait for that, pass a `ready` condition, say on `log`.

Unlike Discord
    Components come back as they were sent: missing ids are not filled in, nor `attachment://`
    rewritten. Only the names and sizes of files are kept. Threads never archive by themselves.
    Emoji and embeds are not checked. Logins are counted, but never refused.
    A route that is not in `server.route_table` is a 404.
"""

from benchmarks.loopback.components import Kind, walk
from benchmarks.loopback.counters import Counters
from benchmarks.loopback.driver import Loopback
from benchmarks.loopback.faults import Fault
from benchmarks.loopback.interactions import Answer, Interaction, NoAnswer
from benchmarks.loopback.limits import Limits, Rate
from benchmarks.loopback.model import (
    Change,
    Channel,
    ChannelType,
    Control,
    Guild,
    Message,
    Permission,
    Person,
)
from benchmarks.loopback.process import BARE_BOT, BARE_MESSAGE, BotProcess, Usage

__all__ = [
    "BARE_BOT",
    "BARE_MESSAGE",
    "Answer",
    "BotProcess",
    "Change",
    "Channel",
    "ChannelType",
    "Control",
    "Counters",
    "Fault",
    "Guild",
    "Interaction",
    "Kind",
    "Limits",
    "Loopback",
    "Message",
    "NoAnswer",
    "Permission",
    "Person",
    "Rate",
    "Usage",
    "walk",
]
