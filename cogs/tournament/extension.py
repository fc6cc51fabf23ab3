"""What this feature needs, what it listens to and which timers it runs."""

from functools import partial

from cogs.client import Kozyr
from cogs.tournament.announcer import Announcer
from cogs.tournament.commands import TournamentCommands
from cogs.tournament.corrections import Corrections
from cogs.tournament.logic.director import Director
from cogs.tournament.organisers import Organisers
from cogs.tournament.planning import Planning
from cogs.tournament.players import Players
from cogs.tournament.publicity import audience
from cogs.tournament.scheduled_events import ScheduledEvents
from cogs.tournament.watching import Watching


async def setup(bot: Kozyr) -> None:
    database, scheduler, signals, room = bot.database, bot.scheduler, bot.signals, bot.room
    servers, readers, sender, allowance = bot.servers, bot.readers, bot.sender, bot.allowance

    director = Director(
        database, room, scheduler, signals, bot.workers, bot.uptime, bot.bars, bot.get_guild
    )
    announcer = Announcer(
        database, director, sender, readers, bot.settings.pace, partial(audience, bot, servers)
    )
    events = ScheduledEvents(bot, scheduler, servers, readers, director)
    commands = TournamentCommands(bot, servers, allowance, bot.moderators_log, director, announcer)
    planning = Planning(scheduler, bot.luck, servers, readers, commands, director, announcer)
    players = Players(servers, bot.bars, sender, allowance, commands, director, announcer)
    organisers = Organisers(scheduler, commands, director)
    corrections = Corrections(scheduler, signals, room, commands, director)
    watching = Watching(sender, readers, bot.settings.pace, commands, director)
    for part in (planning, players, organisers, corrections, watching):
        part.add_commands()
    bot.tree.add_command(commands.group)
    await bot.add(commands, players, organisers, corrections)

    bot.uptime.watch_while(director.has_short_clock)
    signals.table_ending.listen(director.score_table)
    signals.table_changed.listen(director.follow_table, watching.follow)
    signals.started.listen(watching.sweep)
    signals.tournament_changed.listen(announcer.present, events.follow)
    signals.time_lost.listen(director.wake)
    signals.outage_ended.listen(announcer.sweep)
    signals.permissions_changed.listen(announcer.try_again_in, events.follow_all)
    signals.settings_changed.listen(director.reconcile_all, events.try_again_in)
    signals.member_barred.listen(players.withdraw_barred)
    signals.server_left.listen(director.reconcile_all)
    signals.data_deleted.listen(director.reconcile_all, announcer.take_out_deleted_names)
