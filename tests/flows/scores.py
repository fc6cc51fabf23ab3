"""Results for flows, without the playing."""

import re
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import discord

from cogs.roles.giver import PAUSE_SECONDS
from tests.flows.scorekeeping import record
from tests.flows.tournaments import confirm, correct, open_tournament, play_to_the_end, trophies


async def beat(world, *people, guild=None, **details):
    """Store a game of Sunny in which the last of these people is the fool."""
    ranks = {person.id: 1 for person in people} | {people[-1].id: len(people)}
    names = {person.id: person.name for person in people}
    where = {"guild": (guild or world.guild).id, "at": world.clock.now()}
    return await record(world.bot.database, ranks, **{"names": names} | where | details)


def rows(board):
    """The players' lines of a leaderboard."""
    return [line for line in board.text.splitlines() if " · **" in line]


def only_file(screen):
    ((name, content),) = screen.files.items()
    return name, content


def cells(workbook):
    """The rows of an .xlsx file, as its XML types them: a text is a str, and a number a float."""
    sheet = ElementTree.fromstring(ZipFile(BytesIO(workbook)).read("xl/worksheets/sheet1.xml"))
    assert sheet.find(".//{*}f") is None, "a formula"
    return [
        [(str if cell.get("t") else float)("".join(cell.itertext())) for cell in row]
        for row in sheet.iterfind(".//{*}row")
    ]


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


async def delete(person):
    screen = await person.slash_in_dm("privacy")
    answer = await person.click(screen, "Delete my data…")
    confirm = "Delete it for good"
    return await person.click(screen, confirm) if confirm in screen.buttons else answer


async def export(person):
    return only_file(await person.click(await person.slash("privacy"), "Download my data"))


async def a_full_life(world):
    """A tournament, a season, settings, preferences and a posted board. Gives Ann and Boris."""
    mod = world.person("Mod", manage_guild=True)
    await mod.choose(await mod.slash("settings"), "Ended by hand")
    await mod.slash("results post", game="sunny", period="all-time")
    organiser, board, people = await open_tournament(
        world, 2, begin=False, format="knockout", games=1, start="in 3h"
    )
    await organiser.slash("tournament edit", start="in 2h")
    await confirm(organiser, await organiser.slash("tournament start"))
    await play_to_the_end(world, board, people)
    if await trophies(world) != [people[0].id]:
        screen = await correct(organiser, "Ann: lost", "Ann: forfeit", "Boris: won")
        await organiser.click(screen, "Save result")
    await beat(world, *reversed(people))
    await beat(world, *people)
    await mod.click(await mod.slash("results end-season"), "End season 1")
    await people[0].choose(await people[0].slash("preferences"), "English")
    return people


LEADER = "Sunny: season’s leader"


async def tie(moderator, role, achievement=LEADER, rating=None):
    screen = await moderator.click(await moderator.slash("settings"), "Roles")
    answer = await moderator.choose(screen, achievement)
    if rating:
        await moderator.submit(answer, rating=rating)
    await moderator.select(screen, screen.controls[1]["custom_id"], [role])
    return screen


async def holders(world, role, after=PAUSE_SECONDS):
    await world.wait(after)
    members = world.env.backend.get_guild(world.guild.id).members
    return {user_id for user_id, member in members.items() if role.id in member.role_ids}
