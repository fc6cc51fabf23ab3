"""A hand opened with My hand can be edited only for a while, and only by the same process."""

from dataclasses import replace
from functools import partial

import pytest

from tests.flows.playing import deadline, is_to_move, make_move, mover, nudges, open_table, play_out


@pytest.fixture(params=["restart", "15 minutes"])
def frozen(request, world):
    async def freeze():
        await (world.restart() if request.param == "restart" else world.jump(15 * 60))

    return freeze


@pytest.fixture
async def game(world):
    people = world.people(3)
    return await open_table(*people, game="jumma", speed="slow"), *people


async def test_with_closed_dms_the_owner_of_a_frozen_hand_is_called_at_the_table(world, frozen):
    _, boris, clara = people = world.people(3)
    clara.close_dms()
    await world.bot.preferences.change(clara.id, partial(replace, nudges=False))
    table = await open_table(*people, game="jumma", speed="slow")
    opened = await clara.click(table, "My hand")
    await frozen()
    await make_move(boris)
    assert not is_to_move(opened)
    (call,) = nudges(world.messages())
    assert call.pinged == {clara.id}

    await make_move(clara, await clara.click(call, "My hand"))
    assert not nudges(world.messages())


async def test_at_a_slow_table_that_call_goes_by_dm_and_only_once(world, game, frozen):
    table, *people = game
    _, boris, clara = people
    await world.bot.preferences.change(clara.id, partial(replace, nudges=False))
    await clara.click(table, "My hand")
    await frozen()
    await make_move(boris)
    assert (len(nudges(clara.dms)), nudges(world.messages())) == (1, [])
    await world.jump(12 * 3600)
    for _ in range(2):
        await make_move(mover(people))
    assert is_to_move(clara.dm)
    assert not nudges(clara.dms)


async def test_a_hand_that_is_refreshed_keeps_up_again(world, game, frozen):
    table, _, boris, clara = game
    opened = await clara.click(table, "My hand")
    await frozen()
    await clara.click(opened, "Refresh")
    await make_move(boris)
    assert is_to_move(opened)
    assert not nudges(world.messages())


async def test_whoever_went_back_to_their_dm_is_not_called(world, game, frozen):
    table, _, boris, clara = game
    await world.bot.preferences.change(clara.id, partial(replace, nudges=False))
    await clara.click(table, "My hand")
    await clara.click(clara.dm, "Refresh")
    await frozen()
    await make_move(boris)
    assert not nudges([*world.messages(), *clara.dms])


async def test_a_frozen_hand_that_offers_the_move_needs_no_call(world, game, frozen):
    table, _, boris, _ = game
    opened = await boris.click(table, "My hand")
    await frozen()
    assert not nudges(world.messages())
    await make_move(boris, opened)
    assert "Boris discards" in table.text


async def test_the_clock_waits_for_the_call(world):
    _, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", speed="fast")
    await clara.click(table, "My hand")
    await world.restart()
    world.fail("POST", f"/channels/{world.channel.id}/messages", 503)
    await make_move(boris)
    await world.wait(50)
    assert "**Clara** to move" in table.text
    world.mend()
    await world.wait(15)
    assert nudges(world.messages())
    assert deadline(table) > world.now + 10


async def test_an_open_hand_is_forgotten_with_its_table(world, game):
    table, *people = game
    await people[0].click(table, "My hand")
    await world.restart()
    await play_out(people)
    assert not world.bot.sender.postings
