"""What this feature needs, what it listens to and which timers it runs."""

from functools import partial

from cogs.client import Kozyr
from cogs.tournament.announcer import Herald
from cogs.tournament.commands import Venue
from cogs.tournament.corrections import Corrections
from cogs.tournament.logic.director import Director
from cogs.tournament.organisers import Organisers
from cogs.tournament.planning import Planning
from cogs.tournament.players import Players
from cogs.tournament.publicity import audience
from cogs.tournament.scheduled_events import ScheduledEvents


async def setup(bot: Kozyr) -> None:
    database, scheduler, signals, room = bot.database, bot.scheduler, bot.signals, bot.room
    servers, readers, courier, allowance = bot.servers, bot.readers, bot.courier, bot.allowance

    director = Director(database, room, scheduler, signals, bot.thinker, bot.uptime, bot.get_guild)
    herald = Herald(
        database, director, courier, readers, bot.settings.pace, partial(audience, bot, servers)
    )
    calendar = ScheduledEvents(bot, scheduler, servers, readers, director)
    venue = Venue(bot, servers, allowance, bot.moderators_log, director, herald)
    planning = Planning(scheduler, bot.luck, servers, readers, venue, director, herald)
    players = Players(servers, bot.bars, courier, allowance, venue, director, herald)
    organisers = Organisers(scheduler, venue, director)
    corrections = Corrections(scheduler, room, venue, director)
    for part in (planning, players, organisers, corrections):
        part.add_commands()
    bot.tree.add_command(venue.group)
    await bot.add(venue, players, corrections)

    signals.table_ending.listen(director.score_table)
    signals.table_changed.listen(director.follow_table)
    signals.tournament_changed.listen(herald.present, calendar.follow)
    signals.time_lost.listen(director.wake)
    signals.outage_ended.listen(herald.sweep)
    signals.permissions_changed.listen(herald.try_again_in, calendar.follow_all)
    signals.settings_changed.listen(director.attend_all, calendar.try_again_in)
    signals.member_barred.listen(players.withdraw_barred)
    signals.server_left.listen(director.attend_all)
    signals.data_deleted.listen(director.attend_all, herald.take_out_deleted_names)
