"""Writing to the moderators' log, which `/moderate log` shows."""

from dataclasses import dataclass

from cogs.core.clock import Clock
from cogs.delivery.click import Click
from data.db.database import Database
from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry


@dataclass
class ModeratorsLog:
    database: Database
    clock: Clock

    async def add(
        self,
        click: Click,
        kind: str,
        /,
        player: int | None = None,
        reason: str = "",
        **facts: str | int,
    ) -> None:
        """Log what the sender of a click has just done in their server.

        The text `log-<kind>` tells it, from the facts and from `$player`, who is given by user id.
        Facts are escaped when shown, but `game` becomes the game's name, `role` a role's mention
        and `until` a date. No fact may hold a person's name or id.
        """
        now = self.clock.now()
        entry = LogEntry(
            click.guild_id, now, kind, click.user_id, player, reason=reason, facts=facts
        )
        async with self.database.transaction() as connection:
            await moderation_log.add(connection, entry)
