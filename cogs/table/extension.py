"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.table.commands import Seating
from cogs.table.lobby.buttons import LobbyButtons
from cogs.table.lobby.opening import Lobbies
from cogs.table.lobby.seating import Usher
from cogs.table.logic.autoplay import Runner
from cogs.table.logic.room import Room
from cogs.table.logic.timekeeper import Referee
from cogs.table.messages.notifier import Calls
from cogs.table.messages.pacing import Pacing
from cogs.table.messages.placing import Placing
from cogs.table.messages.presenter import Presenter
from cogs.table.moves import Play
from cogs.table.my_games import MyGames


async def setup(bot: Kozyr) -> None:
    database, scheduler, signals, uptime = bot.database, bot.scheduler, bot.signals, bot.uptime
    settings, servers, preferences, bars = bot.settings, bot.servers, bot.preferences, bot.bars
    readers, courier, allowance, luck = bot.readers, bot.courier, bot.allowance, bot.luck

    room = bot.room = Room(database, scheduler.clock, signals, settings, bars, luck)
    await room.recover()
    runner = Runner(room, scheduler, bot.thinker, settings.pace)
    referee = Referee(room, scheduler, signals, uptime)
    placing = Placing(room, readers, courier.threads)
    notifier = Calls(
        bot,
        database,
        scheduler,
        signals,
        settings,
        preferences,
        bars,
        readers,
        courier,
        room,
        placing,
    )
    pacing = Pacing(settings, scheduler, bot.shedding)
    presenter = bot.presenter = Presenter(
        bot, uptime, courier, room, referee, readers, placing, pacing, notifier
    )
    usher = Usher(
        bot, database, scheduler, preferences, bars, readers, allowance, room, presenter, placing
    )
    opening = Lobbies(bot, luck, servers, room, usher)
    commands = Seating(
        bot, uptime, servers, allowance, bot.moderators_log, room, presenter, placing
    )
    buttons = LobbyButtons(database, scheduler, luck, servers, room, presenter, usher)
    moves = Play(bot.thinker, bot.carry_over, room, presenter, runner)
    await bot.add(opening, buttons, commands, moves, MyGames(room))
    for command in opening.commands():
        bot.tree.add_command(command)

    signals.table_changed.listen(runner.follow, referee.follow, presenter.present, notifier.follow)
    signals.table_changed.listen(usher.give_back_if_people_played)
    signals.table_write_refused.listen(referee.note_refusal)
    signals.reminder_due.listen(presenter.remind)
    signals.started.listen(presenter.present_all, notifier.take_up)
    signals.outage_began.listen(referee.halt, runner.halt)
    signals.outage_ended.listen(referee.go_on, runner.go_on, presenter.restart_clocks)
    signals.outage_ended.listen(commands.close_orphans)
    signals.system_clock_set.listen(referee.shift_deadlines)
    signals.permissions_changed.listen(presenter.try_again_in)
    signals.settings_changed.listen(presenter.refresh_server)
    signals.preferences_changed.listen(presenter.refresh_person)
    signals.member_barred.listen(commands.unseat)
    signals.server_left.listen(commands.close_tables_in)
