"""What a release stored, posted and offered still works with today's code."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cogs.common import command_tree
from data.settings.preferences import HandOrder
from tests.flows.world import open_world
from tests.release import evening

RELEASES = ("0.1.0", "0.2.0")


def frozen(release, name):
    return json.loads(read(release, f"{name}.json"))


def read(release, name):
    return (Path(__file__).parent / release / name).read_text(encoding="utf-8")


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
async def world(tmp_path, errors):
    async with open_world(tmp_path, pictures=False) as world:
        yield world


async def upgrade(world, release, edit=lambda sql: sql):
    """Start today's bot on the release's server. Gives (reader, message, its old controls)."""
    path = world.bot.settings.database.with_name("released.db")
    with closing(sqlite3.connect(path)) as copy:
        copy.executescript(edit(read(release, "kozyr.sql")) + "PRAGMA journal_mode = WAL;")
    screens = await world.restore(frozen(release, "discord"))
    world.luck.seed = lambda: evening.SEED
    await world.restart(database=path)
    return screens


async def assert_figures(world, release, when):
    today = await evening.figures(world)
    for name, rows in frozen(release, "figures")[when].items():
        assert today[name] == rows, name


async def test_everything_that_was_live_is_played_to_the_same_end(world, release):
    screens = await upgrade(world, release)
    await assert_figures(world, release, "before")
    ann = screens[0][0]
    assert (await world.bot.preferences.get(ann.id)).order is HandOrder.SUIT
    live = {t.id: t.stamp for t in world.bot.room.tables.values() if t.awaited}
    await evening.press_old_moves(screens)
    assert live
    for table_id, stamp in live.items():
        assert (await world.bot.room.find(table_id)).stamp > stamp
    await evening.accept_invitations(world, screens)
    await evening.play_everything(world)
    await assert_figures(world, release, "after")


async def test_a_live_series_keeps_its_games_and_its_lobby(world):
    screens = await upgrade(world, "0.2.0")
    (lobby,) = (seen for _, seen, _ in screens if seen.exists and "Times the fool" in seen.text)
    assert "after 2 games: Galya\u00a0**2** · Hans\u00a0**0**" in lobby.text
    galya = world.by_id(world.bot.room.tables[9].lobby.invited[0].user_id)
    await galya.forge(lobby, "rematch:7")
    assert world.bot.room.tables[9].play is not None


async def test_a_rebuild_gives_the_stored_ratings(world, release):
    await upgrade(world, release, lambda sql: sql + "UPDATE ledgers SET doubts = 1;")
    await world.wait(20)
    assert not await world.bot.database.read("SELECT 1 FROM ledgers WHERE rebuilds_due")
    await assert_figures(world, release, "before")


async def test_posted_buttons_are_still_understood(world, release):
    understood = await evening.understood(await upgrade(world, release))
    assert set(frozen(release, "buttons")["understood"]) - set(understood) == set()


async def test_a_stored_key_that_the_code_does_not_know_is_not_passed_over(world, errors):
    await upgrade(world, "0.1.0", lambda sql: sql.replace('"rated":false', '"counts":false'))
    assert (
        len(await world.bot.database.read("SELECT 1 FROM tables WHERE state = 'unreadable'")) == 1
    )
    assert "terms.counts" in errors.pop().getMessage()


async def test_commands_keep_their_options(world, release):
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
    for name, command in frozen(release, "commands").items():
        check(command, today[name])


@pytest.mark.parametrize(("digest", "terms"), frozen(RELEASES[-1], "legal").items())
def test_legal_moves_keep_their_order_because_buttons_carry_an_index(digest, terms):
    assert evening.legal_order(*terms) == digest
