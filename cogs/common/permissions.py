"""What the bot may do in a server, and how it asks for more."""

from collections.abc import Iterable
from typing import TypeVar

import discord

from cogs.common.audience import find_channel
from cogs.delivery.click import Click
from cogs.ui.addresses import whole_number
from cogs.ui.markup import channel_link
from cogs.ui.reader import Reader
from data.db.documents import Documents
from data.settings.servers import Server
from engine.errors import Refusal

S = TypeVar("S", bound=discord.abc.Snowflake)

_NEEDED = ("view_channel", "send_messages")
_WANTED = ("embed_links", "attach_files", "read_message_history")
_FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED + _WANTED + _FOR_THREADS, True))
"""What the invite link asks for."""


def may_speak_in(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        return False
    allowed = channel.permissions_for(channel.guild.me)
    in_thread = isinstance(channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return allowed.view_channel and may_send


def asking_for(permission: str, click: Click) -> str | None:
    """For a permission that the invite leaves out: a link that grants it, unless the bot has it."""
    guild, reader = guild_of(click), click.reader
    if getattr(guild.me.guild_permissions, permission):
        return None
    # Following the link replaces what the bot's own role has, so that is asked for again.
    wanted = PERMISSIONS | discord.Permissions(**{permission: True})
    if guild.self_role:
        wanted |= guild.self_role.permissions
    link = discord.utils.oauth_url(
        click.interaction.application_id, permissions=wanted, guild=guild, disable_guild_select=True
    )
    return reader("permission-asked", permission=reader(f"permission-{permission}"), link=link)


def home_of(click: Click) -> int:
    """The channel of a click, or the one that its thread belongs to."""
    channel = click.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else click.channel_id


async def require_playable(servers: Documents[Server], click: Click) -> None:
    """Refuse a channel that the moderators have ruled out, or where the bot cannot speak."""
    await require_allowed(servers, click, click.guild_id, home_of(click))
    in_thread = home_of(click) != click.channel_id
    needed = ("view_channel", "send_messages_in_threads") if in_thread else _NEEDED
    if _lacking(click, needed):
        missing = _named(_lacking(click, needed + _WANTED), click.reader)
        raise Refusal("missing-permissions", permissions=missing)


async def require_allowed(
    servers: Documents[Server], click: Click, guild_id: int, home_id: int
) -> None:
    allowed = (await servers.get(guild_id)).channels
    if not allowed or home_id in allowed:
        return
    home = await find_channel(click.interaction.client, home_id)
    if getattr(home, "parent_id", None) not in allowed:
        raise Refusal("wrong-channel", channels=" ".join(map(channel_link, allowed)))


def may_open_threads(click: Click) -> bool:
    in_text_channel = isinstance(click.interaction.channel, discord.TextChannel)
    return in_text_channel and not _lacking(click, _FOR_THREADS)


async def name_what_is_lacking(click: Click, *, threads: bool) -> None:
    """Tell the host of permissions that a table can do without, but should not have to."""
    if lacking := _lacking(click, _WANTED + (_FOR_THREADS if threads else ())):
        reader = click.reader
        named = _named(lacking, reader)
        await click.mention_in_passing(reader("permissions-wanting", permissions=named))


def _lacking(click: Click, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if not getattr(click.interaction.app_permissions, name)]


def _named(names: list[str], reader: Reader) -> str:
    return ", ".join(reader(f"permission-{name}") for name in names)


def guild_of(click: Click) -> discord.Guild:
    if click.interaction.guild is None:
        raise Refusal("servers-only")
    return click.interaction.guild


def moderators_click(interaction: discord.Interaction) -> Click:
    """Discord hides moderators' commands from others, but a server can overrule that."""
    click = Click.of(interaction)
    click.require_moderator()
    return click


def picked(click: Click, among: Iterable[S]) -> list[S]:
    """The channels or roles chosen in a picker, which must be this server's."""
    known = {thing.id: thing for thing in among}
    ids = list(map(whole_number, click.values))
    if not known.keys() >= set(ids):
        raise Refusal("stale")
    return [known[each] for each in ids]
