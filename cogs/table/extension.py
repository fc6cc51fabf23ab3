"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.table.commands import TableCommands
from cogs.table.lobby.buttons import LobbyButtons
from cogs.table.lobby.hosting import Hosting
from cogs.table.lobby.opening import Opening
from cogs.table.lobby.rematches import Rematches
from cogs.table.lobby.seating import Seating
from cogs.table.logic.autoplay import Autoplay
from cogs.table.logic.room import Room
from cogs.table.logic.timekeeper import Timekeeper
from cogs.table.logic.trump_preference import TrumpPreference
from cogs.table.messages.notifier import Notifier
from cogs.table.messages.pacing import Pacing
from cogs.table.messages.placing import Placing
from cogs.table.messages.presenter import Presenter
from cogs.table.moves import Moves
from cogs.table.my_games import MyGames


async def setup(bot: Kozyr) -> None:
    database, scheduler, signals, uptime = bot.database, bot.scheduler, bot.signals, bot.uptime
    settings, servers, preferences, bars = bot.settings, bot.servers, bot.preferences, bot.bars
    readers, sender, allowance, luck = bot.readers, bot.sender, bot.allowance, bot.luck

    room = bot.room = Room(database, scheduler.clock, signals, settings, bars, luck)
    await room.recover()
    autoplay = Autoplay(room, scheduler, bot.workers, settings.pace)
    timekeeper = Timekeeper(room, scheduler, signals, uptime)
    trumps = TrumpPreference(scheduler, preferences, room)
    placing = Placing(room, readers, sender.threads)
    notifier = Notifier(
        bot,
        database,
        scheduler,
        signals,
        settings,
        preferences,
        bars,
        readers,
        sender,
        room,
        placing,
    )
    pacing = Pacing(settings, bot.load)
    presenter = bot.presenter = Presenter(
        bot, uptime, sender, room, timekeeper, readers, placing, pacing, notifier
    )
    seating = Seating(
        bot, database, scheduler, preferences, bars, readers, allowance, room, presenter, placing
    )
    opening = Opening(bot, luck, servers, room, seating)
    commands = TableCommands(
        bot, uptime, servers, allowance, bot.moderators_log, room, presenter, placing
    )
    buttons = LobbyButtons(database, scheduler, luck, room, presenter, seating)
    hosting = Hosting(servers, room, presenter, seating)
    rematches = Rematches(database, scheduler, luck, servers, room, seating, buttons)
    moves = Moves(bot.workers, bot.carry_over, room, presenter, autoplay)
    await bot.add(opening, buttons, hosting, rematches, commands, moves, MyGames(room))
    for command in opening.commands():
        bot.tree.add_command(command)

    signals.table_changed.listen(
        autoplay.follow, timekeeper.follow, presenter.present, notifier.follow
    )
    signals.table_changed.listen(seating.give_back_if_people_played, trumps.follow)
    uptime.watch_while(timekeeper.has_short_clock)
    signals.table_write_refused.listen(timekeeper.note_refusal)
    signals.reminder_due.listen(presenter.remind)
    signals.started.listen(presenter.present_all, notifier.take_up, rematches.recount)
    signals.outage_began.listen(timekeeper.halt, autoplay.halt)
    signals.outage_ended.listen(timekeeper.go_on, autoplay.go_on, presenter.restart_clocks)
    signals.outage_ended.listen(commands.close_orphans)
    signals.system_clock_set.listen(timekeeper.shift_deadlines)
    signals.permissions_changed.listen(presenter.try_again_in)
    signals.settings_changed.listen(presenter.refresh_server)
    signals.preferences_changed.listen(presenter.refresh_person, trumps.follow_person)
    signals.member_barred.listen(commands.unseat)
    signals.server_left.listen(commands.close_tables_in)
