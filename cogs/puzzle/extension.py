"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.puzzle.attempts import Puzzle
from cogs.puzzle.daily import TICK_SECONDS, DailyPuzzle
from cogs.puzzle.practice import PracticePuzzles


async def setup(bot: Kozyr) -> None:
    database, scheduler, workers, readers = bot.database, bot.scheduler, bot.workers, bot.readers

    daily = DailyPuzzle(
        bot, database, scheduler, bot.uptime, workers, bot.servers, readers, bot.sender
    )
    await bot.add(Puzzle(database, scheduler, workers, bot.bars, readers, bot.sharing, daily))
    await bot.add(PracticePuzzles(database, workers, bot.luck))

    bot.signals.permissions_changed.listen(daily.try_again_in)
    bot.signals.settings_changed.listen(daily.try_again_in)
    bot.signals.outage_ended.listen(daily.note_outages)
    bot.every(TICK_SECONDS, daily.keep_up)
