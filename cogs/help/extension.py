"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.common.command_tree import command_with, game_option
from cogs.help.commands import Help


async def setup(bot: Kozyr) -> None:
    helper = Help(bot, bot.scheduler, bot.servers, bot.readers)
    bot.tree.add_command(command_with("rules", [game_option()], helper.rules))
    await bot.add(helper)
    bot.signals.server_joined.listen(helper.greet)
