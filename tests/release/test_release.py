"""What a release stored, posted and offered still works with today's code."""

import importlib
import inspect
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cogs import command_tree
from data.preferences import HandOrder
from tests.flows.conftest import errors  # noqa: F401
from tests.flows.world import open_world
from tests.release import evening

FOLDER = Path(__file__).parent / "0.1.0"


def frozen(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


@pytest.fixture
async def world(tmp_path, errors):  # noqa: F811
    async with open_world(tmp_path, pictures=False) as world:
        yield world


async def upgrade(world, tmp_path, edit=lambda sql: sql):
    """Start today's bot on the release's server. Gives (reader, message, its old controls)."""
    path = tmp_path / "released.db"
    with closing(sqlite3.connect(path)) as copy:
        copy.executescript(edit((FOLDER / "kozyr.sql").read_text(encoding="utf-8")))
    screens = await world.restore(frozen("discord"))
    world.luck.seed = lambda: evening.SEED
    await world.restart(database=path)
    return screens


async def test_everything_that_was_live_is_played_to_the_same_end(world, tmp_path):
    screens = await upgrade(world, tmp_path)
    assert await evening.figures(world) == frozen("figures")["before"]
    ann = screens[0][0]
    assert (await world.bot.preferences.get(ann.id)).order is HandOrder.SUIT

    live = {t.id: t.stamp for t in world.bot.room.tables.values() if t.awaited}
    await evening.press_old_moves(screens)
    assert live
    for table_id, stamp in live.items():
        assert (await world.bot.room.find(table_id)).stamp > stamp
    await evening.play_everything(world)
    for name, rows in (await evening.figures(world)).items():
        assert rows == frozen("figures")["after"][name]


async def test_a_rebuild_gives_the_stored_ratings(world, tmp_path):
    await upgrade(world, tmp_path, lambda sql: sql + "UPDATE ledgers SET doubts = 1;")
    await world.wait(20)
    assert not await world.bot.database.read("SELECT 1 FROM ledgers WHERE doubts")
    assert await evening.figures(world) == frozen("figures")["before"]


async def test_posted_buttons_are_still_understood(world, tmp_path):
    understood = await evening.understood(await upgrade(world, tmp_path))
    assert set(frozen("buttons")["understood"]) - set(understood) == set()


async def test_a_stored_key_that_the_code_does_not_know_is_not_passed_over(
    world,
    tmp_path,
    errors,  # noqa: F811
):
    await upgrade(world, tmp_path, lambda sql: sql.replace('"rated":false', '"counts":false'))
    assert (
        len(await world.bot.database.read("SELECT 1 FROM tables WHERE state = 'unreadable'")) == 1
    )
    assert "terms.counts" in errors.pop().getMessage()


async def test_commands_keep_their_options(world):
    def check(old, new):
        assert new["type"] == old["type"], old["name"]
        assert new.get("required", False) <= old.get("required", False), old["name"]
        if new.get("choices"):
            assert set(old["choices"]) <= {choice["value"] for choice in new["choices"]}
        options = {option["name"]: option for option in new.get("options", ())}
        for option in old["options"]:
            check(option, options.pop(option["name"]))
        assert not any(option.get("required") for option in options.values()), old["name"]

    today = {command["name"]: command for command in command_tree.payload(world.bot)}
    for name, command in frozen("commands").items():
        check(command, today[name])


@pytest.mark.parametrize(("digest", "terms"), frozen("legal").items())
def test_legal_moves_keep_their_order_because_buttons_carry_an_index(digest, terms):
    assert evening.legal_order(*terms) == digest


def test_public_names_stay_importable_and_keep_their_arguments():
    broken = []
    for module, names in frozen("names").items():
        for name, arguments in names.items():
            thing = getattr(importlib.import_module(module), name, broken)
            if thing is broken:
                broken.append(f"{module}.{name}")
            elif arguments is not None:
                today = list(inspect.signature(thing).parameters.values())
                added = [
                    one for one in today[len(arguments) :] if one.kind <= one.POSITIONAL_OR_KEYWORD
                ]
                renamed = [one.name for one in today[: len(arguments)]] != arguments
                if renamed or any(one.default is one.empty for one in added):
                    broken.append(f"{module}.{name}{inspect.signature(thing)}")
    assert not broken
