"""Opens an arena, and ends its games with the winners that a test needs."""

from cogs.ui.links import EndFixture
from data.tables.table import ARENA_REST_SECONDS
from tests.flows.tournaments import in_play, open_tournament, play, skip_ahead, stored

REST = ARENA_REST_SECONDS + 0.1


async def open_arena(world, entrants, **options):
    return await open_tournament(world, entrants, format="arena", **{"game": "durak"} | options)


def table_of(world, person):
    return next((table for table in in_play(world) if person.id in table.people), None)


def opponents(world, person):
    return [world.by_id(one) for one in table_of(world, person).people if one != person.id]


async def finish_game(world, person):
    """Its players play it out from their DMs. Returns the table as it ended."""
    table, players = table_of(world, person), [person, *opponents(world, person)]
    for _ in range(50):
        if table.id not in (each.id for each in in_play(world)):
            return await world.bot.room.find(table.id)
        await skip_ahead(world, players)
        await play(players, moves=6)
    raise AssertionError("the game does not end")


async def give_game_to(world, winner):
    """A short cut: a moderator has the others forfeit."""
    table = table_of(world, winner)
    digits = "".join(str(int(seat.user_id not in (None, winner.id))) for seat in table.seats)
    moderator = world.person("Moderator", manage_guild=True)
    await moderator.forge(world.messages()[0], EndFixture(table.id, "score", digits).text)


async def points(world, tournament_id=1):
    """By name."""
    arena = await stored(world, tournament_id)
    return {arena.by_number[row.entrant.id].name: row.points for row in arena.standings}
