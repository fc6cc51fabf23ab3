"""Many seasons end at once."""

from data.dates import MINUTE
from data.scores import rebuild, seasons
from tests.flows.scores import beat


async def end_seasons(world, count):
    """One in each of `count` new servers. Gives the channels where their podiums belong."""
    channels = []
    for number in range(count):
        guild, channel = world.server(f"Club {number}")
        await beat(world, *(world.person(name, guild=guild) for name in "AB"), guild=guild)
        async with world.bot.database.transaction() as connection:
            await seasons.note_channel(connection, guild.id, channel.id)
            await seasons.end_by_hand(connection, guild.id, 1, world.now)
        channels.append(channel)
    return channels


async def test_a_podium_reads_no_more_when_many_are_waiting(world, monkeypatch):
    read, rows_read = world.bot.database.read, []

    async def counted(query, *parameters):
        rows = await read(query, *parameters)
        rows_read.extend(rows if "FROM seasons" in query else ())
        return rows

    async def rows_a_podium(waiting):
        channels = await end_seasons(world, waiting)
        rows_read.clear()
        await world.wait(MINUTE)
        assert [len(world.messages(channel)) for channel in channels] == [1] * waiting
        return len(rows_read) / waiting

    monkeypatch.setattr(world.bot.database, "read", counted)
    assert await rows_a_podium(1) == await rows_a_podium(20)


async def test_a_podium_that_a_void_overtakes_in_the_backlog_waits_for_the_rebuild(
    world, monkeypatch
):
    (channel,) = await end_seasons(world, 1)
    unannounced = seasons.unannounced

    async def then_voided(database):
        backlog = await unannounced(database)
        await rebuild.set_voided(database, channel.guild.id, 1, True)
        return backlog

    monkeypatch.setattr(seasons, "unannounced", then_voided)
    await world.wait(MINUTE)
    assert await rebuild.due(world.bot.database) and not world.messages(channel)
