"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.settings.preferences import PersonalPreferences
from cogs.settings.server import ServerSettings


async def setup(bot: Kozyr) -> None:
    database, signals = bot.database, bot.signals
    await bot.add(
        ServerSettings(database, bot.scheduler, signals, bot.servers, bot.moderators_log),
        PersonalPreferences(database, signals, bot.preferences, bot.readers),
    )
