"""Who takes a trophy, who may enter and look, and who is told."""

import discord

from tests.flows.tournaments import (
    HEADS_UP,
    confirm,
    open_tournament,
    play_round,
    play_to_the_end,
    said,
    settle_round,
    stored,
    trophies,
)


async def test_nobody_wins_a_table_that_nobody_came_to(world):
    _, board, _ = await open_tournament(world, 8, table_size=8, speed="fast", rounds=1, games=1)
    await play_to_the_end(world, board, [])
    assert "nobody takes a trophy" in world.messages()[-1].text and not await trophies(world)


async def test_a_bye_alone_wins_no_trophy(world):
    _, board, _ = await open_tournament(world, 3, format="knockout", speed="fast", **HEADS_UP)
    await play_round(world, board, [])
    assert "**Finished**" in board.text and not await trophies(world)


async def test_a_knockout_says_how_far_each_player_is(world):
    _, board, people = await open_tournament(world, 4, format="knockout", **HEADS_UP)
    assert board.text.count("· in round 1") == 4
    await settle_round(world, people)
    await world.jump(120)
    assert board.text.count("· in the final") == 2
    assert board.text.count("· out in round 1 · **−60**") == 2


async def test_an_announcement_is_not_mistaken_for_an_earlier_one(world):
    organiser, _, _ = await open_tournament(world, 2, games=1)
    for times, restart in ((1, False), (2, False), (3, True)):
        if restart:
            await world.restart(down_for=20)
        world.fail("POST", f"/channels/{world.channel.id}/messages", 503, times=1)
        await organiser.slash("tournament pause")
        await world.wait(2)
        assert len(said(world, "paused **Cup**")) == times
        await organiser.slash("tournament resume")


async def test_whoever_is_taken_off_the_list_stays_off(world):
    organiser, board, (ann, _) = await open_tournament(world, 2, begin=False)
    await confirm(organiser, await organiser.slash("tournament disqualify", player=ann))
    assert "cannot enter it again" in (await ann.click(board, "Join")).text


async def test_deleting_your_data_does_not_lift_a_disqualification(world):
    organiser, board, people = await open_tournament(world, 4, **HEADS_UP)
    ann = people[0]
    await settle_round(world, people)
    await confirm(organiser, await organiser.slash("tournament disqualify", player=ann))
    screen = await ann.slash("privacy")
    for _ in range(2):
        screen = await ann.click(screen, next(one for one in screen.buttons if "elete" in one))
    assert "cannot enter it again" in (await ann.click(board, "Join")).text
    assert str(ann.id) not in repr(await stored(world))

    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert not (await stored(world)).barred


async def test_a_tournament_can_be_moved_once_its_thread_is_deleted(world):
    organiser = world.person("Olga", manage_events=True)
    channel = world.bot.get_channel(world.channel.id)
    await channel.create_thread(name="cup", type=discord.ChannelType.public_thread)
    await world.env.settle()
    (thread,) = world.threads
    await organiser.slash("tournament create", thread, game="sunny")
    assert (await organiser.slash("tournament show")).private
    await world.delete_channel(thread)
    assert not (await organiser.slash("tournament show")).private
    assert (await stored(world)).channel_id == world.channel.id


async def test_a_tournament_in_a_private_channel_is_for_those_who_can_view_it(world):
    staff = world.guild.create_role("Staff")
    let_in = discord.PermissionOverwrite(view_channel=True)
    overwrites = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        world.bot.user: let_in,
        staff: let_in,
    }
    channel = world.guild.create_text_channel("staff", overwrites=overwrites)
    organiser = world.person("Olga", administrator=True)
    await organiser.slash("tournament create", channel, game="sunny", name="Staff cup")
    insider, outsider = world.person("Ann", roles=[staff]), world.person("Boris")
    for command, options in (
        ("tournament list", {}),
        ("tournament show", {}),
        ("tournament show", {"tournament": "#1"}),
        ("tournament show", {"tournament": "staff"}),
    ):
        assert "Staff cup" in (await insider.slash(command, **options)).text
        assert "Staff cup" not in (await outsider.slash(command, **options)).text
    other = await organiser.slash("tournament create", game="sunny")
    assert "no such tournament" in (await outsider.forge(other, "tourney:1:join")).text


async def test_those_who_lose_their_place_are_told(world):
    organiser, _, people = await open_tournament(world, 4, begin=False)
    await organiser.slash("tournament edit", players=2)
    (told,) = said(world, "on the waiting list")
    assert told.pinged == {person.id for person in people[2:]}
