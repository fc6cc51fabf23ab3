"""Nothing of a table goes to more people than can see its own channel."""

from dataclasses import replace
from functools import partial

import pytest

from tests.flows.evening import change, finish
from tests.flows.playing import make_move, mover, notes, open_table, play_out
from tests.flows.tournaments import in_play


async def subscribe(*people):
    for person in people:
        await person.click(
            await person.click(await person.slash("preferences"), "🔔 Alerts"), "Sunny: off"
        )


def alerted(world, channel=None):
    return [seen.pinged for seen in world.messages(channel) if "is looking for" in seen.text]


async def dealt(place, host, *guests, **options):
    table = await host.slash("play sunny", place, **options)
    for guest in guests:
        await guest.click(table, "Join")
    await host.click(table, "Start")
    return table


def in_the_open(world):
    return [seen for seen in world.messages() if "table" in seen.text]


@pytest.mark.parametrize("kind", ["thread", "channel"])
async def test_an_alert_is_not_spent_on_a_lobby_that_is_hidden(world, kind):
    ann, boris, clara = world.people(3)
    await subscribe(boris, clara)
    if kind == "thread":
        place = await world.private_thread(ann, clara)
    else:
        place = world.channel_for("staff", ann.member, clara.member)
    await ann.slash("play sunny", place)
    assert alerted(world, place) == [{clara.id}]
    await ann.slash("play sunny")
    assert alerted(world) == [{boris.id}]


@pytest.mark.settings(tables_per_player=1)
async def test_an_alert_is_not_spent_on_someone_who_may_sit_at_no_more_tables(world):
    ann, boris = world.people(2)
    await subscribe(boris)
    await boris.slash_in_dm("play durak")
    await ann.slash("play sunny")
    assert alerted(world) == []


async def test_nobody_is_called_into_a_private_thread(world):
    ann, boris, clara = world.people(3)
    thread = await world.private_thread(ann, clara)
    assert "can’t see" in (await ann.slash("play sunny", thread, **{"with": boris})).text
    assert "Clara" in (await ann.slash("play sunny", thread, **{"with": clara})).text


async def test_a_lobby_splits_within_its_private_thread(world, mod):
    people = world.people(4)
    thread = await world.private_thread(*people)
    screen = await mod.slash("settings")
    await mod.select(screen, "settings:channels", [world.channel])
    await dealt(thread, *people, seats=2)
    assert [table.channel_id for table in in_play(world)] == [thread.id] * 2
    assert [each.id for each in world.threads] == [thread.id] and not in_the_open(world)
    await play_out(people)
    assert "/history" in (await people[0].click(people[0].dm, "Share")).text
    await people[0].click(people[0].dm, "Rematch")
    assert [table.channel_id for table in in_play(world)] == [thread.id]
    assert not in_the_open(world)


@pytest.mark.parametrize("loss", ["locked", "deleted"])
async def test_a_table_whose_private_thread_is_lost_goes_on_by_dm(world, loss):
    people = world.people(2)
    thread = await world.private_thread(*people)
    await dealt(thread, *people)
    world.fail("*", "/webhooks/*/messages/*", 404, 10015)
    status, code = (403, 160005) if loss == "locked" else (404, 10003)
    for method in ("PATCH", "POST"):
        world.fail(method, f"/channels/{thread.id}/*", status, code)
    await world.restart()
    for _ in range(3):
        await make_move(mover(people))
    assert world.bot.presenter.public(in_play(world)[0]).blocked
    assert (await people[0].slash("table")).private
    assert not in_the_open(world)


async def test_an_old_rematch_button_leads_nobody_to_a_channel_that_they_cannot_see(world):
    ann, boris, clara = world.people(3)
    first = await open_table(ann, boris, clara, game="durak")
    await finish(world)
    await ann.click(first, "Rematch")
    lobby = next(seen for seen in world.messages() if "Start" in seen.buttons)
    await clara.click(notes(world.messages(), "rematch")[-1], "Decline")
    await boris.click(lobby, "Join")
    await ann.click(lobby, "Start")
    hidden = world.channel_for("ours", ann.member, boris.member)
    await change(world, partial(replace, channel_id=hidden.id, home_id=hidden.id))
    await finish(world)
    assert "a channel that you can’t see" in (await clara.click(first, "Rematch")).text
    assert not world.bot.room.in_server(world.guild.id)
