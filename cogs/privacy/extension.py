"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.privacy.commands import Privacy
from cogs.privacy.retention import Retention
from cogs.privacy.scrubber import CHECK_SECONDS, Scrubber
from data.dates import HOUR


async def setup(bot: Kozyr) -> None:
    database, scheduler, signals, sender = bot.database, bot.scheduler, bot.signals, bot.sender
    shared = bot, database, scheduler, signals

    retention = Retention(*shared, bot.uptime, bot.servers, bot.bars, sender, bot.rebuilding)
    scrubber = Scrubber(database, scheduler)
    stores = bot.preferences, bot.carry_over, sender
    await bot.add(Privacy(*shared, *stores, bot.allowance, bot.room, bot.role_giver))

    signals.outage_ended.listen(retention.note_servers)
    bot.add_listener(retention.note_arrival, "on_guild_join")
    bot.add_listener(retention.note_arrival, "on_guild_available")
    signals.server_left.listen(retention.note_departure)
    signals.data_deleted.listen(scrubber.scrub_if_due)

    bot.every(HOUR, retention.drop_what_is_due)
    bot.every(CHECK_SECONDS, scrubber.scrub_if_due)
