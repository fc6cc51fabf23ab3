"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.roles.giver import RoleGiver
from cogs.roles.tying import Rewards


async def setup(bot: Kozyr) -> None:
    signals, servers, readers = bot.signals, bot.servers, bot.readers

    giver = RoleGiver(bot, bot.database, bot.scheduler, servers, bot.carry_over, readers)
    await giver.load()
    bot.role_giver = giver
    await bot.add(Rewards(servers, readers, bot.moderators_log, giver))

    signals.table_changed.listen(giver.follow)
    signals.outage_ended.listen(giver.refresh_all)
    signals.scores_changed.listen(giver.refresh)
    signals.settings_changed.listen(giver.refresh)
    signals.permissions_changed.listen(giver.try_again_in)
    signals.member_seen.listen(giver.notice)
    bot.add_listener(giver.on_change, "on_guild_channel_create")
    bot.add_listener(giver.on_change, "on_guild_role_delete")
    bot.add_listener(giver.on_interaction)
