"""What this feature needs, what it listens to and which timers it runs."""

from cogs.client import Kozyr
from cogs.coach.learn import Learn
from cogs.coach.memory import Memory
from cogs.coach.review import Review
from cogs.common.command_tree import command_with, game_option


async def setup(bot: Kozyr) -> None:
    lessons = Learn()
    bot.tree.add_command(command_with("learn", [game_option()], lessons.learn))
    await bot.add(lessons, Review(bot.database, bot.workers), Memory(bot.room))
