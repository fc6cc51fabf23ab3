"""One member can neither flood a channel nor hold up other people's games."""

import asyncio
import time

import pytest

from cogs.core.workers import Workers, _Pool
from engine.errors import Refusal
from tests.flows.playing import open_table, play_out
from tests.flows.scores import delete
from tests.flows.tournaments import open_tournament, said

WITH = ["with", "with2", "with3", "with4", "with5"]


async def test_invitations_run_out_and_a_deletion_does_not_renew_them(world):
    pest, *others = world.people(31)
    for first in range(0, 30, 5):
        answer = await pest.slash("play sunny", **dict(zip(WITH, others[first:], strict=False)))
        await pest.slash("leave")
        await delete(pest)
    assert answer.private and "Try again <t:" in answer.text
    calls = [r for r in world.requests_to(world.channel) if r.method == "POST"]
    assert len(calls) == 3
    await world.jump(12 * 60)
    assert not (await pest.slash("play sunny", **{"with": others[-1]})).private


async def test_a_decline_outlasts_the_callers_deletion(world):
    pest, ann = world.people(2)
    await pest.slash("play sunny", **{"with": ann})
    await ann.click(said(world, "challenges you")[0], "Decline")
    assert "is deleted" in (await delete(pest)).text
    assert "You can ask again" in (await pest.slash("play sunny", **{"with": ann})).text


async def test_threads_run_out(world):
    pest, ann = world.people(2)
    await ann.slash("play jumma")
    for _ in range(10):
        await pest.slash("play sunny")
        await pest.slash("leave")
    assert len(world.threads) == 6


@pytest.mark.parametrize("command", ["table", "tournament show"])
async def test_reposts_run_out_and_a_barred_member_has_none(world, mod, command):
    await open_tournament(world, 0, begin=False)
    ann, pest, barred = world.people(3)
    await ann.slash("play jumma")
    await mod.slash("moderate bar", player=barred)
    copy = await barred.slash(command)
    assert copy.private and ("Jumma" if command == "table" else "Cup") in copy.text
    assert sum([not (await pest.slash(command)).private for _ in range(20)]) == 12


async def test_an_organisers_role_is_no_way_round(world, mod):
    role = world.guild.create_role("Organisers")
    await mod.select(await mod.slash("settings"), "settings:role", [role])
    pest = world.person("Pest", roles=[role])
    answers = [await pest.slash("tournament create", game="sunny") for _ in range(8)]
    assert sum(not answer.private for answer in answers) == 6


async def test_an_evening_of_quick_rematches_never_meets_it(world):
    world.luck.seed = lambda: "quick 24"
    host, *guests = people = world.people(3)
    await open_table(*people, game="jumma", call="quick")
    for _ in range(8):
        await play_out(people)
        await host.click(host.dm, "Rematch")
        for guest in guests:
            await guest.click(said(world, "rematch is waiting")[0], "Join")
    assert "8" in host.dm.text


async def test_a_repeated_hint_is_worked_out_once(world, monkeypatch):
    calls = []

    async def call(_workers, work):
        calls.append(work)
        return work()

    monkeypatch.setattr(_Pool, "call", call)
    (ann,) = world.people(1)
    hand = await ann.slash_in_dm("play durak")
    for _ in range(3):
        assert "💡" in (await ann.click(hand, "Hint")).text
    assert len(calls) == 1


async def test_a_person_has_one_question_at_a_time_and_moves_wait_for_none():
    workers = Workers(1)
    try:
        asked = [asyncio.create_task(workers.think_for(7, "a", time.sleep, 600)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="still-thinking"):
            await workers.think_for(7, "b", abs, -1)
        assert await workers.think(abs, -2) == 2
        assert not any(task.done() for task in asked)
    finally:
        workers.close()
