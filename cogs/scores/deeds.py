"""Writing to the moderators' log, which `/moderate log` shows."""

from cogs.client import Kozyr
from cogs.delivery.click import Click
from data import moderation_log
from data.moderation_log import Deed


async def log_deed(
    bot: Kozyr,
    click: Click,
    kind: str,
    /,
    player: int | None = None,
    reason: str = "",
    **facts: str | int,
) -> None:
    """Log what the sender of a click has just done in their server.

    The text `deed-<kind>` tells it, from the facts and from `$player`, who is given by user id.
    Facts are escaped when shown, but `game` becomes the game's name, `role` a role's mention and
    `until` a date. No fact may hold a person's name or id.
    """
    now = bot.scheduler.now()
    deed = Deed(click.guild_id, now, kind, click.user_id, player, reason=reason, facts=facts)
    async with bot.database.transaction() as connection:
        await moderation_log.add(connection, deed)
