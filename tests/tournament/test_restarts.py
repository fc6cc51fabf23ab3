"""Wherever the bot stops, a tournament goes on, and nothing happens twice."""

import pytest

from tests.flows.tournaments import (
    Crashes,
    confirm,
    duplicates,
    fixtures_dealt,
    in_play,
    open_tournament,
    podiums,
    said,
    settle_round,
    stored,
    trophies,
)

OPTIONS = {"table_size": 2, "games": 1, "format": "knockout"}


@pytest.mark.parametrize("first", [1, 3, 12])
async def test_crashes_between_writes_repeat_nothing(world, monkeypatch, first):
    organiser, board, people = await open_tournament(
        world, 4, begin=False, start="in 20 min", **OPTIONS
    )
    crashes = Crashes(world, monkeypatch)

    async def until_due():
        tournament = await stored(world)
        due = tournament.clock.deadline or tournament.setup.starts_at - (
            900 if tournament.phase == "sign-up" else 0
        )
        await world.jump(due - world.clock.now())

    await crashes.during(until_due, first)
    for person in people:
        await person.click(board, "Check in")
    await crashes.during(until_due, first)
    assert len(in_play(world)) == 2
    await settle_round(world, people)
    await crashes.during(until_due, first)
    assert len(in_play(world)) == 1

    await confirm(organiser, await organiser.slash("tournament end"))
    question = await organiser.slash("tournament disqualify", player=people[3])
    await crashes.during(lambda: confirm(organiser, question), first)
    await settle_round(world, people)

    assert crashes.count
    assert sorted(await fixtures_dealt(world)) == ["1.0.0.0.0", "1.0.1.0.0", "1.1.0.0.0"]
    told = ("Check in now", "Round 1 of 2** begins", "Final table** begins", "disqualified")
    assert [len(said(world, words)) for words in told] == [1] * 4
    assert not duplicates(world) and len(podiums(world)) == 1
    assert (await trophies(world))[0] == people[0].id


async def test_downtime_is_given_back_to_check_in_the_round_and_the_break(world):
    _, board, people = await open_tournament(
        world, 2, begin=False, start="in 1h", games=1, cap_minutes=1
    )
    await world.restart(down_for=2 * 3600)
    assert len(said(world, "Check in now")) == 1
    await people[0].click(board, "Check in")
    await world.jump(10 * 60)
    await world.restart(down_for=3600)
    assert len(said(world, "I was offline")) == 1
    await people[1].click(board, "Check in")
    await world.jump(5 * 60 + 10)

    await world.restart(down_for=3600)
    assert len(in_play(world)) == 1 and not said(world, "time cap")
    await settle_round(world, people)
    await world.jump(60)
    await world.restart(down_for=3600)
    await world.jump(30)
    assert not in_play(world)
    await world.jump(40)
    assert len(in_play(world)) == 1


async def test_no_round_begins_while_the_gateway_is_down(world):
    _, _, people = await open_tournament(world, 2, games=1)
    await settle_round(world, people)
    await world.gateway("shard_disconnect", 0)
    await world.jump(600)
    await world.gateway("shard_resumed", 0)
    assert not in_play(world)
    await world.jump(121)
    assert len(in_play(world)) == 1


@pytest.mark.parametrize("step", [-3600, 3600])
async def test_setting_the_systems_clock_changes_no_time_cap_and_no_break(world, step):
    _, _, people = await open_tournament(world, 2, games=1, cap_minutes=1)
    world.clock.wrong_by += step
    await world.wait(55)
    assert not said(world, "time cap")
    await world.wait(11)
    assert said(world, "time cap")
    await settle_round(world, people)
    world.clock.wrong_by += step
    await world.wait(5)
    await world.jump(110)
    assert not in_play(world)
    await world.jump(11)
    assert in_play(world)


async def test_two_starts_start_one_tournament(world):
    organiser, _, _ = await open_tournament(world, 4, begin=False, **OPTIONS)
    question = await organiser.slash("tournament start")
    await world.at_once(*[(organiser, question, question.buttons["Yes, start"], None)] * 2)
    assert len(in_play(world)) == 2 and len(said(world, "has started")) == 1


async def test_an_unreadable_table_is_dealt_again_and_an_unreadable_tournament_set_aside(
    world, errors
):
    await open_tournament(world, 2)
    await world.bot.database.write("UPDATE tables SET document = '{}'")
    await world.restart()
    assert [table.id for table in in_play(world)] == [2]
    await world.bot.database.write("UPDATE tournaments SET document = '{}'")
    await world.restart()
    assert not in_play(world)
    assert {record.getMessage().split()[0] for record in errors} == {"table", "tournament"}
    errors.clear()
