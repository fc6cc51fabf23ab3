"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.moderation.commands import Moderation
from cogs.moderation.results import Results
from data.dates import MINUTE


async def setup(bot: Kozyr) -> None:
    shared = bot.database, bot.scheduler, bot.signals
    moderation = Moderation(*shared, bot.bars, bot.moderators_log)
    await bot.add(moderation, Results(*shared, bot.moderators_log, bot.posted_boards))
    bot.every(MINUTE, moderation.lift_expired_bars)
