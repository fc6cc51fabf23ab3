"""Who may see which table, and where tables may open."""

import discord

from cogs.allowance import POST
from cogs.audience import find_channel
from cogs.client import Kozyr
from cogs.delivery.click import Click
from cogs.screens.markup import channel_link
from cogs.screens.reader import Reader
from data.no_server import is_in_reach
from data.tables import Table
from engine.errors import Refusal

_NEEDED = ("view_channel", "send_messages")
_WANTED = ("embed_links", "attach_files", "read_message_history")
_FOR_THREADS = ("create_public_threads", "send_messages_in_threads")

PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED + _WANTED + _FOR_THREADS, True))
"""What the invite link asks for."""


async def table_for(bot: Kozyr, click: Click, table_id: int) -> Table:
    """A table that this person has a seat at or is looking at, whatever id the click carries."""
    table = await bot.room.find(table_id)
    if table is None:
        raise Refusal("table-over")
    guild_id = click.interaction.guild_id
    has_seat = any(seat.user_id == click.user_id for seat in table.seats + table.kept)
    seated = has_seat and is_in_reach(table.guild_id, guild_id)
    watching = guild_id == table.guild_id and click.channel_id in (table.channel_id, table.home_id)
    if not (seated or watching):
        raise Refusal("not-seated")
    return table


async def require_member(bot: Kozyr, click: Click, guild_id: int) -> None:
    """A button in a DM outlives its owner's place in the server, and the bot's."""
    guild = bot.get_guild(guild_id)
    if guild is None:
        raise Refusal("table-over")
    if click.interaction.guild_id is None:
        try:
            await guild.fetch_member(click.user_id)
        except discord.NotFound:
            raise Refusal("not-a-member") from None


def spend_on_a_repost(bot: Kozyr, click: Click) -> bool:
    """Whether a message may be brought down for them. If not, a private copy does as well."""
    try:
        bot.bars.require_free(click.guild_id, click.user_id)
        bot.allowance.spend(click.user_id, POST)
    except Refusal:
        return False
    return True


def home_of(click: Click) -> int:
    """The channel of a click, or the one that its thread belongs to."""
    channel = click.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else click.channel_id


async def require_playable(bot: Kozyr, click: Click) -> None:
    """Refuse a channel that the moderators have ruled out, or where the bot cannot speak."""
    await require_allowed(bot, click.guild_id, home_of(click))
    in_thread = home_of(click) != click.channel_id
    needed = ("view_channel", "send_messages_in_threads") if in_thread else _NEEDED
    if _lacking(click, needed):
        missing = _named(_lacking(click, needed + _WANTED), click.reader)
        raise Refusal("missing-permissions", permissions=missing)


async def require_allowed(bot: Kozyr, guild_id: int, home_id: int) -> None:
    allowed = (await bot.servers.get(guild_id)).channels
    if not allowed or home_id in allowed:
        return
    if getattr(await find_channel(bot, home_id), "parent_id", None) not in allowed:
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
