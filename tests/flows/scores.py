"""Results for flows, without the playing."""

import re

import discord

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


async def change_role(world, role_id, **changes):
    """Permissions are such as `manage_roles=False`. `position` moves the role."""
    backend = world.env.backend
    edits = {"position": changes.pop("position")} if "position" in changes else {}
    allowed = discord.Permissions(backend.get_role(world.guild.id, role_id).permissions)
    allowed.update(**changes)
    backend.edit_role(world.guild.id, role_id, edits | {"permissions": allowed.value})
    await world.wait(0)


async def let_bot(world, **permissions):
    """Change what the bot's roles allow, @everyone included."""
    for role in world.bot.get_guild(world.guild.id).me.roles:
        if not role.is_default() or not any(permissions.values()):
            await change_role(world, role.id, **permissions)


def permissions_in_link(screen):
    return discord.Permissions(int(re.search(r"permissions=(\d+)", screen.text)[1]))
