"""`/privacy`, and the deletion of a server's data. Both are checked against the whole database."""

import gzip
import json

import pytest

from data.dates import DAY
from data.moderation.bars import mark_of
from data.scores import results_csv
from tests.flows.playing import open_table, play_out
from tests.flows.scorekeeping import tables_with
from tests.flows.scores import a_full_life, beat, delete, export, rows
from tests.flows.tournaments import open_tournament


async def test_a_person_gets_all_their_data_and_then_leaves_no_trace(world):
    ann, boris = await a_full_life(world)
    guild, _ = world.server("Next door")
    await beat(world, ann, boris, guild=guild)
    lobby = await open_table(boris, ann, start=False)
    await boris.choose(lobby, "Ann")
    traces = (ann.id, '"Ann"', "'Ann'", ann.member.user.dm_channel.id)
    database = world.bot.database
    assert await tables_with(database, *traces) >= {
        *("members", "trophies", "preferences", "tables", "tournaments", "tournament_people")
    }

    name, content = await export(ann)
    found = json.loads(content)
    assert (name, found["user_id"]) == ("my-data.json", str(ann.id))
    assert found["preferences"]["language"] == "en"
    assert {each["server_id"] for each in found["results"]} == {str(world.guild.id), str(guild.id)}
    assert {each["period"] for each in found["standings"]} == {"all time", "season 1"}
    assert {each["tournament"] for each in found["trophies"]} == {"Cup", None}
    assert [each["tournament"] for each in found["tournaments"]] == ["Cup"]
    assert {each["seat"]["name"] for each in found["tables"]} == {"Ann"}
    assert not [word for word in ("Boris", str(boris.id), "seed") if word in content.decode()]

    others = [row[2:] for row in rows(await boris.slash("leaderboard", period="all-time"))]
    assert "Your data is deleted" in (await delete(ann)).text
    assert await tables_with(database, *traces) == set()
    after = [row[2:] for row in rows(await boris.slash("leaderboard", period="all-time"))]
    assert after == [row for row in others if "Ann" not in row] != others
    await world.wait(15)
    assert "Ann" not in world.messages()[0].text and "Boris" in world.messages()[0].text
    screen = await boris.slash("history", number=1)
    await boris.click(screen, "End")
    assert "Deleted player" in screen.text
    await boris.click(lobby, "Start")
    await world.restart()
    assert await tables_with(world.bot.database, *traces) == set()


async def test_nothing_is_deleted_without_confirmation_or_in_mid_game(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    screen = await ann.slash("privacy")
    assert "30 days after it removes me" in screen.text
    await ann.click(screen, "Delete my data…")
    confirm = screen.buttons["Delete it for good"]
    assert "out of date" in (await boris.forge(screen, confirm)).text
    await ann.click(screen, "Keep it")

    await open_table(ann, boris)
    (live,) = world.bot.room.tables.values()
    assert live.play.header.seed.encode() not in (await export(ann))[1]
    await ann.click(await ann.slash("leave"), "Leave for good")
    assert "nothing was deleted" in (await ann.forge(screen, confirm)).text
    assert len(rows(await boris.slash("leaderboard"))) == 2

    await play_out([boris])
    await delete(ann)
    assert await tables_with(world.bot.database, ann.id) == set()


async def test_an_entrant_must_withdraw_first(world):
    _, _, (ann, _) = await open_tournament(world, 2, begin=False)
    assert "still in Cup on the server **Card club**" in (await delete(ann)).text


async def test_an_export_too_large_for_discord_is_compressed(world, monkeypatch):
    monkeypatch.setattr(results_csv, "LARGEST_FILE", 100)
    (ann,) = world.people(1)
    name, content = await export(ann)
    assert (name, json.loads(gzip.decompress(content))["results"]) == ("my-data.json.gz", [])


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot(world, while_down):
    ann, boris = await a_full_life(world)
    await open_table(ann, boris)
    host = world.person("Host", manage_events=True)
    await ann.click(await host.slash("tournament create", game="sunny"), "Join")
    guild, channel = world.server("Next door")
    eva, fedya = (world.person(name, guild=guild) for name in ("Eva", "Fedya"))
    await beat(world, eva, fedya, guild=guild)

    if while_down:
        del world.env.backend.guilds[world.guild.id]
        await world.restart(down_for=DAY)
    else:
        await world.remove_bot()
    traces = (world.guild.id, world.channel.id, "Ann", "Cup")
    await world.jump(29.9 * DAY)
    assert await tables_with(world.bot.database, *traces) >= {"games", "servers", "tournaments"}
    await world.jump(0.2 * DAY)
    assert await tables_with(world.bot.database, *traces) == set()
    assert len(rows(await eva.slash("leaderboard", channel=channel, period="all-time"))) == 2
    assert len(await world.bot.database.read("SELECT 1 FROM records")) == 1


async def test_a_server_that_takes_the_bot_back_keeps_its_data(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await world.remove_bot()
    await world.jump(20 * DAY)
    # Only the old process was told of the removal, so the new one finds itself a member again.
    await world.restart(down_for=20 * DAY)
    await world.jump(40 * DAY)
    assert len(rows(await ann.slash("leaderboard", period="all-time"))) == 2


async def test_a_lost_connection_is_not_taken_for_a_removal(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await world.gateway("shard_disconnect", 0)
    await world.remove_bot()
    for _ in range(2):
        await world.jump(31 * DAY)
    assert "games" in await tables_with(world.bot.database, world.guild.id)


async def test_once_it_is_said_to_be_deleted_a_name_is_in_no_file(world):
    gone, boris = world.person("Zvenislava"), world.person("Boris")
    await open_table(gone, boris)
    await play_out([gone, boris])
    path = world.bot.database.path

    def on_disk():
        return b"".join(
            file.read_bytes() for file in path.parent.glob(f"{path.name}*") if file.is_file()
        )

    assert b"Zvenislava" in on_disk()
    assert "Your data is deleted" in (await delete(gone)).text
    assert b"Zvenislava" not in on_disk() and str(gone.id).encode() not in on_disk()


async def test_the_hash_that_a_deletion_leaves_goes_a_week_after_the_last_game(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await world.jump(DAY)
    await delete(ann)
    mark = mark_of(world.guild.id, ann.id)
    assert mark.encode() in (await export(ann))[1]
    await world.jump(6.1 * DAY)
    assert await tables_with(world.bot.database, mark) == set()


async def test_a_seat_that_is_only_kept_for_someone_is_exported_and_deleted(world):
    ann, boris = world.people(2)
    await boris.slash("play jumma", **{"with": ann})
    found = json.loads((await export(ann))[1])
    assert [each["seat"]["name"] for each in found["tables"]] == ["Ann"]
    await delete(ann)
    assert await tables_with(world.bot.database, ann.id, '"Ann"') == set()
