import logging

import pytest

from tests.flows.playing import open_table
from tests.flows.world import open_world


@pytest.fixture
def errors(caplog):
    """What the bot has logged as an error. A test that expects one takes it out of the list."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = logged.append
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, [logging.Formatter().format(record) for record in logged]


@pytest.fixture
async def world(request, tmp_path, errors):
    """`@pytest.mark.settings(pace=2)` changes the bot's settings. Pictures are off by default."""
    marks = reversed(list(request.node.iter_markers("settings")))
    settings = {"pictures": False} | {k: v for mark in marks for k, v in mark.kwargs.items()}
    async with open_world(tmp_path, **settings) as world:
        yield world


@pytest.fixture
async def game(world):
    """A game of Jumma at its first move, which is Boris's."""
    people = world.people(3)
    return await open_table(*people, game="jumma"), *people


@pytest.fixture
def mod(world):
    return world.person("Mod", manage_guild=True)
