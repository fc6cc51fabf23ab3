"""A table whose game begins at a bout, with given hands."""

import json
from dataclasses import replace
from functools import partial

from engine.playthrough import replay
from engine.record import parse_record
from tests.flows.playing import open_table
from tests.flows.seated import seated


def game_with(*hands, game="durak", stock="", **options):
    """Spades are trumps, and seat 0 leads."""
    start = {"hands": [hand.split() for hand in hands], "trump": "S", "attacker": 0}
    start |= {"stock": stock.split()} if stock else {}
    record = {"game": game, "players": len(hands), "options": options, "start": start}
    return replay(parse_record(json.dumps(record)))


def dealt(*hands, **start):
    """With no bot around it."""
    return seated(game_with(*hands, **start).header)


async def table_with(world, *hands, people=None, game="sunny", speed="normal", **start):
    """Ann leads. `people` is a number, or the people. Computers take the seats that are left."""
    people = people if isinstance(people, list) else world.people(people or len(hands))
    table = await open_table(*people, computers=len(hands) - len(people), game=game, speed=speed)
    await begin_at(world, game_with(*hands, game=game, **start))
    return table, *people


async def begin_at(world, play):
    """Put this game in the place of the one that the first table was dealt."""
    edit = partial(replace, play=play, movers="", stamp=world.bot.room.tables[1].stamp + 1)
    with world.env._bot_scope():
        await world.bot.room.change(1, edit)
    await world.wait(0)


def moves(world):
    return list(world.bot.room.tables[1].play.record.moves)
