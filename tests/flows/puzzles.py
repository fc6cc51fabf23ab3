"""Solves the daily puzzle as a person would."""

from dataclasses import replace

import pytest

from cogs.core.workers import _Pool
from data import puzzles
from data.text.texts import texts_for
from engine.playthrough import replay
from engine.puzzle.solving import winning_line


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
    database, texts = person.world.bot.database, texts_for("en")
    day = day or puzzles.day_at(person.world.now)
    while "Share" not in screen.buttons:
        attempt = await puzzles.find_attempt(database, person.id, day)
        position = replay(replace(await puzzles.load(database, day), moves=attempt.moves))
        move = winning_line(position)[0]
        if len(move.cards) > 1:
            await person.choose(screen, f"Lead {texts.cards(move.cards)}")
        else:
            await person.click(screen, texts.cards(move.cards) or move.verb.title())
    return screen
