"""Solves puzzles and opens reviews as a person would."""

from dataclasses import replace
from itertools import zip_longest

import pytest

from cogs.core.workers import _Pool
from data import practice, puzzles
from data.scores.results import Player
from data.text.narration import name_move
from data.text.texts import texts_for
from engine.playthrough import replay
from engine.puzzle.solving import winning_line
from engine.scoring import score
from tests.flows.scorekeeping import finished, store


@pytest.fixture(autouse=True)
def thoughts(request, monkeypatch):
    """What was given to a worker. Only a test that asks for `real_workers` starts one."""
    names = []

    async def call(_workers, work):
        names.append(work.func.__name__)
        return work()

    if "real_workers" not in request.fixturenames:
        monkeypatch.setattr(_Pool, "call", call)
    return names


async def solve(person, screen, day=None):
    """Plays the winning line from wherever the person has got to."""
    database = person.world.bot.database
    day = day or puzzles.day_at(person.world.now)
    while "Share" not in screen.buttons:
        attempt = await puzzles.find_attempt(database, person.id, day)
        position = replay(replace(await puzzles.load(database, day), moves=attempt.moves))
        await tap(person, screen, winning_line(position)[0])
    return screen


async def solve_practice(person, screen):
    while not (stored := await practice.load(person.world.bot.database, person.id)).solved:
        await tap(person, screen, winning_line(stored.position)[0])
    return screen


async def tap(person, screen, move):
    texts = texts_for("en")
    name = name_move(move, texts)
    if name in screen.choices:
        return await person.choose(screen, name)
    return await person.click(screen, name if name in screen.buttons else texts.cards(move.cards))


async def store_game(world, end, *people, movers=None, forfeits=()):
    """A finished game with these people in its first seats, and computers in the rest."""
    seats = zip_longest(people, score(end, forfeits))
    players = tuple(
        Player(one.id, one.name, None, share) if one else Player(None, "", "medium", share)
        for one, share in seats
    )
    game = finished(
        {people[0].id: 1},
        guild=world.guild.id,
        at=world.now,
        outcome=end.result.outcome,
        rated=False,
    )
    movers = movers or "".join("f" if step.forced else "p" for step in end.steps)
    await store(
        world.bot.database, replace(game, record=end.record, players=players, movers=movers)
    )
    [(number,)] = await world.bot.database.read("SELECT max(id) FROM games")
    return number


async def open_review(person, number):
    return await person.click(await person.slash("history", number=number), "Review")
