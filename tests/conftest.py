import logging
import os

import pytest

from data.db.database import Database
from tests.flows.playing import open_table
from tests.flows.rig import open_rig
from tests.flows.world import open_world


def pytest_xdist_auto_num_workers():
    """Tests spend half their time waiting for the disk, a timer or a bot's process."""
    return min(2 * (os.cpu_count() or 1), 12)


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and os.name != "posix":
        pytest.skip("Windows has no such thing")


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


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "kozyr.db")
    yield database
    await database.close()


@pytest.fixture
async def rig(request, tmp_path, errors):
    """`@pytest.mark.settings(pictures=True)` changes the bot's settings."""
    mark = request.node.get_closest_marker("settings")
    async with open_rig(tmp_path, **(mark.kwargs if mark else {})) as rig:
        yield rig
