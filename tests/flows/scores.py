"""Results for flows, without the playing."""

from tests.data.scorekeeping import record


async def beat(world, *people, guild=None, **details):
    """Store a game of Sunny in which the last of these people is the fool."""
    ranks = {person.id: 1 for person in people} | {people[-1].id: len(people)}
    names = {person.id: person.name for person in people}
    where = {"guild": (guild or world.guild).id, "at": world.clock.now()}
    return await record(world.bot.database, ranks, names=names, **where | details)


def rows(board):
    """The players' lines of a leaderboard."""
    return [line for line in board.text.splitlines() if " · **" in line]


def only_file(screen):
    ((name, content),) = screen.files.items()
    return name, content
