"""Another puzzle."""

import asyncio
import json

from cogs.core.workers import _Pool
from data import practice
from engine.puzzle.solving import Refutation, answer
from tests.engine.ai.games import play_on, then
from tests.engine.examples import bout
from tests.flows.puzzles import solve_practice, store_game, tap
from tests.flows.scores import delete, export

ANOTHER = "Another puzzle"


async def first_one(person):
    return await person.click(await person.slash("puzzle"), ANOTHER)


async def stored(person):
    return await practice.load(person.world.bot.database, person.id)


async def test_they_get_harder_and_easier_and_count_for_no_streak(world):
    ann = world.person("Ann")
    screen = await first_one(ann)
    assert "★★☆☆☆☆☆" in screen.text
    assert "The next one will be harder." in (await solve_practice(ann, screen)).text
    assert "★★★☆☆☆☆" in (await ann.click(screen, ANOTHER)).text
    position = (await stored(ann)).position
    wrong = [move for move in position.legal if isinstance(answer(position, move), Refutation)]
    for move in (wrong[0], *wrong[:2]):
        assert "❌" in (await tap(ann, screen, move)).text
    await world.restart()
    await solve_practice(ann, screen)
    assert "Solved, with 2 mistakes." in screen.text and "easier" in screen.text
    for stars in ("★★☆☆☆☆☆", "★☆☆☆☆☆☆", "★☆☆☆☆☆☆"):
        assert stars in (await ann.click(screen, ANOTHER)).text
    assert "Puzzle streak" not in (await ann.slash("profile")).text
    assert "Thu, Jan 1" in (await ann.click(screen, "Today’s puzzle")).text


async def test_the_daily_puzzle_leads_back_to_an_unsolved_one_and_old_buttons_move_nothing(world):
    ann = world.person("Ann")
    old, screen = await first_one(ann), await first_one(ann)
    assert old.buttons == screen.buttons
    await ann.click(screen, ANOTHER)
    before = await stored(ann)
    await ann.click(old, next(iter(reversed(old.buttons))))
    assert "You have begun another puzzle" in old.text
    for address in ("practice-move:2:0:99", "practice-move:2:7:0", "another-puzzle:1"):
        await ann.forge(screen, address)
    assert await stored(ann) == before


async def test_every_third_is_a_lost_ending_once_unless_the_game_was_voided(world):
    ann = world.person("Ann")
    voided, thrown = (
        play_on(then(bout(f"6C {ace}", "7C"), "attack 6C"))[-1] for ace in ("AD", "AH")
    )
    number = await store_game(world, voided, ann)
    await world.bot.database.write("UPDATE games SET voided = 1 WHERE id = ?", (number,))
    await store_game(world, play_on(bout("6C 6H 7D", "AS"))[-1], ann)
    await store_game(world, thrown, ann)
    screen, from_games = await first_one(ann), {}
    for count in range(2, 7):
        if "a game that you lost" in (await ann.click(screen, ANOTHER)).text:
            from_games[count] = "A♥" in screen.buttons
            assert "Solved" in (await solve_practice(ann, screen)).text
    assert from_games == {3: True}


async def test_making_one_takes_one_worker_at_a_time_however_often_it_is_asked(world, monkeypatch):
    ann = world.person("Ann")
    screen, running, most = await ann.slash("puzzle"), [], []

    async def call(_pool, work):
        running.append(work)
        most.append(len(running))
        await asyncio.sleep(0.02)
        running.remove(work)
        return work()

    monkeypatch.setattr(_Pool, "call", call)
    await world.at_once(*[(ann, screen, screen.buttons[ANOTHER], None)] * 4)
    assert max(most) == 1
    assert (await stored(ann)).number == 1


async def test_it_is_exported_and_deleted(world):
    ann = world.person("Ann")
    screen = await first_one(ann)
    assert "durak" in json.dumps(await export(ann), default=str)
    await delete(ann)
    assert await stored(ann) is None
    assert (
        "no longer stored" in (await ann.click(screen, next(iter(reversed(screen.buttons))))).text
    )
