"""Playing by oneself: the greeting, `/help`, and private games."""

import json

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from engine.games import GAMES
from tests.flows.playing import deal_quickly, is_over, is_to_move, make_move, open_table, play_out


async def hear_of(world, guild, *, joined=True):
    """Discord leaves `unavailable` out of the event for a server that is new to the bot."""
    backend = world.env.backend
    payload = dict(guild_create_payload(backend, backend.get_guild(guild.id)))
    if joined:
        del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await world.env.settle()


def levels(world):
    (table,) = world.bot.room.tables.values()
    return [seat.level for seat in table.seats if seat.level]


@pytest.mark.parametrize("game", GAMES)
async def test_a_newcomer_goes_from_the_greeting_to_a_first_move_in_two_taps(world, game):
    (ann,) = world.people(1)
    await hear_of(world, world.guild)
    (greeting,) = world.messages()
    hand = await ann.click(greeting, f"Play {game.title()}")
    assert hand.private and is_to_move(hand)
    await make_move(ann, hand)
    assert "p" in world.bot.room.tables[1].movers
    assert [seen.id for seen in world.messages()] == [greeting.id]


async def test_the_greeting_does_not_come_again(world):
    await hear_of(world, world.guild)
    (greeting,) = world.messages()
    await hear_of(world, world.guild, joined=False)
    await world.restart(down_for=2 * 3600)
    await hear_of(world, world.guild)
    assert [seen.id for seen in world.messages()] == [greeting.id]


async def test_a_server_with_no_channel_open_to_all_is_greeted_in_its_system_channel(world):
    guild = world.env.create_guild("Members only")
    closed = {
        guild.default_role: discord.PermissionOverwrite(send_messages=False),
        world.bot.user: discord.PermissionOverwrite(send_messages=True),
    }
    channels = [guild.create_text_channel(name, overwrites=closed) for name in ("staff", "hello")]
    world.env.backend.get_guild(guild.id).system_channel_id = channels[1].id
    await hear_of(world, guild)
    assert [len(world.messages(channel)) for channel in channels] == [0, 1]


async def test_the_greeting_skips_channels_where_the_bot_or_the_members_may_not_write(world):
    guild = world.env.create_guild("New club")
    silent = discord.PermissionOverwrite(send_messages=False)
    channels = [
        guild.create_text_channel("rules", overwrites={guild.default_role: silent}),
        guild.create_text_channel("no-bots", overwrites={world.bot.user: silent}),
        guild.create_text_channel("chat"),
        guild.create_text_channel("more-chat"),
    ]
    await hear_of(world, guild)
    assert [len(world.messages(channel)) for channel in channels] == [0, 0, 1, 0]


async def test_play_in_a_dm_deals_at_once_and_survives_a_restart(world):
    (ann,) = world.people(1)
    hand = await ann.slash_in_dm("play sunny", computers=3, level="easy")
    assert [seen.id for seen in ann.dms] == [hand.id]
    assert levels(world) == ["easy"] * 3
    assert "runs out" not in hand.text and "<#" not in hand.text
    await world.restart(down_for=3600)
    assert "💡" in (await ann.click(hand, "Hint")).text
    await make_move(ann, hand)
    assert "p" in world.bot.room.tables[1].movers
    assert not world.messages()


async def test_a_private_game_leaves_nothing_in_the_server_and_has_its_own_record(world):
    deal_quickly(world)
    (ann,) = world.people(1)
    hand = await ann.slash("play jumma", private=True, level="easy")
    await play_out([ann], lambda _: hand)
    assert "🎓" in (await ann.click(hand, "Review")).text
    again = await ann.click(hand, "Rematch")
    assert again.private and not is_over(again)
    assert levels(world) == ["easy"] * 2
    await play_out([ann])
    assert "after 2 games" in ann.dm.text
    assert not world.messages() and not world.threads

    assert "Easy" in (await ann.slash_in_dm("profile", game="jumma")).text
    assert "Jumma · game 2" in (await ann.slash_in_dm("history")).choices
    assert "Jumma · game 2" not in (await ann.slash("history")).choices
    assert "Easy" not in (await ann.slash("profile", game="jumma")).text
    for table in ("games", "members"):
        assert not await world.bot.database.read(f"SELECT 1 FROM {table} WHERE guild_id")


async def test_a_private_game_with_closed_dms_calls_nobody_in_the_channel(world):
    (ann,) = world.people(1)
    ann.close_dms()
    await ann.slash("play durak", private=True)
    await world.restart(down_for=1000)
    await world.wait(15)
    games = await ann.slash("games")
    assert is_to_move(await ann.click(games, "Durak · table 1"))
    await world.jump(25 * 3600)
    await world.wait(30)
    assert not world.messages() and not world.bot.room.tables


async def test_privacy_exports_and_deletes_private_games_alerts_and_challenges(world):
    deal_quickly(world)
    ann, boris = world.people(2)
    await ann.slash_in_dm("play jumma")
    await play_out([ann])
    await ann.click(await ann.click(await ann.slash("preferences"), "🔔 Alerts"), "Sunny: off")
    lobby = await boris.slash("play sunny", **{"with": ann})

    privacy = await ann.slash_in_dm("privacy")
    (copy,) = (await ann.press(privacy, "privacy:export")).files.values()
    stored = json.loads(copy)
    assert stored["alerts"] and stored["challenges"] and "jumma" in json.dumps(stored["results"])
    assert [table["seat"]["name"] for table in stored["tables"] if table["number"] == 2] == ["Ann"]

    question = await ann.press(privacy, "privacy:ask")
    await ann.press(question, f"privacy:delete:{ann.id}")
    assert "Ann" not in lobby.text
    tables = await world.bot.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    for (name,) in tables:
        rows = [tuple(row) for row in await world.bot.database.read(f"SELECT * FROM {name}")]
        assert str(ann.id) not in str(rows) and "Ann" not in str(rows), name


async def test_play_in_help_returns_to_an_unfinished_game(world):
    (ann,) = world.people(1)
    help_ = await ann.slash("help")
    for _ in range(2):
        assert is_to_move(await ann.click(help_, "Play Jumma"))
    assert len(world.bot.room.tables) == 1
    assert "Play Sunny" in help_.buttons


async def test_help_leads_to_every_command(world):
    (ann,) = world.people(1)
    assert (await ann.click(await ann.slash("help"), "Daily puzzle")).text == (
        await ann.slash("puzzle")
    ).text
    commands = await ann.click(await ann.slash("help"), "Commands")
    named = [command.name for command in world.bot.tree.get_commands()]
    assert {name for name in named if f"`/{name}`" not in commands.text} == {"help", "Challenge"}


async def test_a_lone_host_picks_the_level_first_and_is_neither_timed_nor_pinged(world):
    (ann,) = world.people(1)
    lobby = await open_table(ann, game="jumma", start=False)
    assert "a move" not in lobby.text and "no clock" in lobby.text
    await ann.choose(lobby, "Computers: Easy")
    await ann.click(lobby, "Add computer")
    await ann.click(lobby, "Start")
    assert levels(world) == ["easy"] * 2
    assert len(world.messages()) == 1
