"""What this feature needs, what it listens to and which timers it runs."""

from cogs.checkup.commands import Checkup
from cogs.client import Kozyr


async def setup(bot: Kozyr) -> None:
    await bot.add(Checkup(bot, bot.scheduler))
