"""Share, on leaderboards, profiles and finished games."""

import discord
import pytest

from cogs.scores.sharing import PAUSE_SECONDS
from tests.flows.playing import is_to_move, open_table, play_out, play_until
from tests.flows.scorekeeping import books, rebuild_all
from tests.flows.scores import beat, rows


@pytest.mark.settings(pictures=True)
async def test_a_shared_leaderboard_is_a_picture_for_everyone(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    board = await boris.slash("leaderboard")
    await boris.click(board, "Share")
    (shared,) = world.messages()
    assert shared.pictures == ["Sunny · rating · Season 1 (now): 1. Ann, 1519?; 2. Boris, 1481?"]
    assert len(shared.files) == 1
    assert "Shared by Boris" in shared.text and not shared.pinged
    assert "(you)" in board.text and "(you)" not in shared.text
    assert (await ann.click(shared, "My rank")).private

    assert "just shared" in (await boris.click(board, "Share")).text
    await world.wait(PAUSE_SECONDS + 1)
    await boris.click(board, "Share")
    assert len(world.messages()) == 2


async def test_without_pictures_it_is_shared_in_words_and_in_the_servers_language(world):
    ann, boris = world.person("Ann", locale="de"), world.person("Boris")
    await beat(world, ann, boris)
    await ann.click(await ann.slash("leaderboard"), "Teilen")
    await ann.click(await ann.slash("profile", player=boris), "Teilen")
    board, profile = world.messages()
    assert rows(board)[0] == "🥇 Ann · **1519?** · won 1 of 1"
    assert "Boris" in profile.text and "Rating **1481?**" in profile.text
    assert "You against" not in profile.text and not profile.controls


async def test_a_finished_game_is_shared_from_its_end_from_a_dm_and_from_history(world):
    ann, boris, clara = world.people(3)
    table = await open_table(ann, boris)
    await play_out([ann, boris])
    before = len(world.messages())
    await ann.click(table, "Share")
    assert f"Shared in <#{world.channel.id}>" in (await boris.click(boris.dm, "Share")).text
    await clara.click(await clara.slash("history", number=1), "Share")
    posts = world.messages()[before:]
    assert len(posts) == 3
    for post in posts:
        assert "Sunny · game 1" in post.text and "Boris" in post.text
        assert list(post.buttons) == ["Step through"]
    replay = await clara.click(posts[0], "Step through")
    assert replay.private and "The deal" in replay.text and "The end" in posts[0].text


async def test_nobody_shares_where_they_cannot_write_or_from_another_server(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    muted = {ann.member: discord.PermissionOverwrite(send_messages=False)}
    hall = world.guild.create_text_channel("hall", overwrites=muted)
    posted = await world.person("Mod", manage_guild=True).slash(
        "results post", channel=hall, game="sunny"
    )
    own = await ann.click(posted, "My rank")
    assert "cannot send messages" in (await ann.click(own, "Share")).text

    guild, channel = world.server("Next door")
    eva = world.person("Eva", guild=guild)
    screen = await eva.slash("history", channel=channel)
    assert "no finished game 1" in (await eva.forge(screen, "share-game:1")).text
    assert len(world.messages(hall)) == 1 and not world.messages(channel)


async def test_share_is_no_way_to_flood_a_channel(world):
    ann, *others = world.people(6)
    await beat(world, ann, *others)
    for other in others:
        answer = await ann.click(await ann.slash("profile", player=other), "Share")
    assert len(world.messages()) == 4 and "Try again <t:" in answer.text
    await world.jump(180)
    await ann.click(await ann.slash("leaderboard"), "Share")
    assert len(world.messages()) == 5


async def test_share_keeps_to_slow_mode_and_to_a_bar(world, mod):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    world.env.backend.edit_channel(world.channel.id, {"rate_limit_per_user": 600})
    for wait, posts in ((0, 1), (590, 1), (20, 2)):
        await world.jump(wait)
        await ann.click(await ann.slash("leaderboard"), "Share")
        assert len(world.messages()) == posts
    await mod.slash("moderate bar", player=boris)
    assert "barred you" in (await boris.click(await boris.slash("profile"), "Share")).text


async def test_a_game_aborted_while_someone_was_away_says_so(world):
    ann, boris, clara = people = world.people(3)
    await open_table(*people, game="jumma", sets=3)
    await world.wait(93)
    await play_until(people, lambda _: is_to_move(boris.dm))
    for person in (ann, clara):
        await person.slash("abort")
    await world.wait(93)
    await ann.click(await ann.slash("history", number=1), "Share")
    assert "was aborted" in world.messages()[-1].text
    assert "Forfeits: 1" in (await boris.slash("profile")).text.replace("*", "")
    kept = await books(world.bot.database, world.guild.id)
    await rebuild_all(world.bot.database)
    assert await books(world.bot.database, world.guild.id) == kept != [[], [], []]
