"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.scores.commands import Scores
from cogs.scores.podiums import Podiums
from cogs.scores.posted_boards import PostedBoards
from cogs.scores.rebuilding import Rebuilding
from cogs.scores.sharing import Sharing
from data.dates import HOUR, MINUTE


async def setup(bot: Kozyr) -> None:
    database, scheduler, signals = bot.database, bot.scheduler, bot.signals
    readers, sender = bot.readers, bot.sender

    boards = bot.posted_boards = PostedBoards(bot, database, scheduler, readers, sender)
    await boards.load()
    podiums = Podiums(
        bot, database, scheduler, signals, bot.uptime, bot.servers, readers, sender, boards
    )
    bot.rebuilding = Rebuilding(database, signals)
    bot.sharing = Sharing(
        bot, database, scheduler, bot.bars, readers, sender, bot.allowance, bot.room
    )
    await bot.add(Scores(database, scheduler, signals), bot.sharing)

    signals.table_ending.listen(podiums.note_channel)
    signals.table_changed.listen(boards.follow)
    signals.outage_ended.listen(boards.refresh_all)
    signals.scores_changed.listen(boards.refresh)
    signals.settings_changed.listen(boards.refresh, podiums.try_again_in)
    signals.permissions_changed.listen(boards.try_again_in, podiums.try_again_in)
    signals.games_voided.listen(bot.rebuilding.catch_up)
    signals.trophies_due.listen(podiums.keep_up)
    signals.data_deleted.listen(podiums.keep_up)
    signals.server_erasing.listen(boards.take_all_down)

    bot.every(MINUTE, podiums.keep_up)
    bot.every(HOUR, bot.rebuilding.catch_up)
