"""A deleted name leaves every message that the bot keeps track of, and the disk."""

import sqlite3

import pytest

from data.dates import DAY, HOUR
from data.db import database as storage
from data.privacy import deletions
from tests.flows.scores import beat, delete
from tests.flows.tournaments import confirm, end_table, in_play, open_tournament, said


def naming(world, person):
    return [
        seen
        for seen in world.messages()
        if person.name in seen.text + str(seen.pictures) or str(person.id) in seen.text
    ]


async def end_season(world, mod):
    await mod.click(await mod.slash("results end-season"), "End season 1")
    await world.wait(60)
    return world.messages()[-1]


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize("hindrance", [None, "rate limit", "restart"])
async def test_it_leaves_a_seasons_podium(world, mod, hindrance):
    ann, boris = world.people(2)
    await mod.choose(await mod.slash("settings"), "Ended by hand")
    await mod.slash("results post", game="jumma")
    await beat(world, ann, boris)
    podium = await end_season(world, mod)
    picture = podium.files
    assert "🥇 Ann" in podium.text
    if hindrance:
        world.fail("PATCH", "/channels/*/messages/*", 429, 30046)
    await delete(ann)
    world.mend()
    await (world.restart() if hindrance == "restart" else world.wait(60))
    assert "🥇 Deleted player" in podium.text and not naming(world, ann)
    assert podium.files != picture


async def test_a_corrected_podium_keeps_a_deleted_winner(world, mod):
    ann, boris, clara, dima = world.people(4)
    await mod.slash("results post", game="jumma")
    for pair in ((clara, dima), (ann, boris), (ann, dima)):
        await beat(world, *pair)
    await end_season(world, mod)
    await delete(ann)
    await mod.click(await mod.slash("results void", number=1), "Void this result")
    await world.wait(60)
    assert "🥇 Deleted player" in world.messages()[-1].text
    assert "Clara" not in world.messages()[-1].text


async def test_it_leaves_a_tournaments_announcements(world):
    organiser, board, people = await open_tournament(
        world, 3, begin=False, games=1, rounds=1, start="in 3h"
    )
    ann, boris, clara = people
    await organiser.slash("tournament edit", start="in 2h")
    await clara.click(board, "Withdraw")
    await delete(clara)
    (moved,) = said(world, f"<@{ann.id}>")
    assert "Deleted player" in moved.text and not naming(world, clara)

    await confirm(organiser, await organiser.slash("tournament start"))
    await end_table(world, in_play(world)[0], boris)
    await world.jump(2 * DAY)
    assert any("forfeit" in seen.text for seen in naming(world, boris) if seen.stored.content)
    await delete(boris)
    assert [seen for seen in naming(world, boris) if "table 1" not in seen.text] == []
    assert f"<@{ann.id}>" in moved.text


async def test_it_leaves_the_calls_of_a_lobby(world):
    ann, boris, clara = world.people(3)
    await ann.slash("play jumma", **{"with": boris, "with2": clara})
    (call,) = said(world, "challenges you")
    await delete(boris)
    assert not naming(world, boris) and str(clara.id) in call.text


async def test_a_disk_that_fills_half_way_changes_nothing(world, monkeypatch):
    ann, boris = world.people(2)
    await beat(world, boris, ann)
    await boris.choose(await boris.slash("preferences"), "Hand order: by suit")
    lobby = await ann.slash("play sunny", **{"with": boris})

    async def full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    def dump():
        with sqlite3.connect(world.bot.settings.database) as connection:
            return [line for line in connection.iterdump() if "memos" not in line]

    before = dump()
    monkeypatch.setattr(deletions, "note", full)
    assert "nothing has changed" in (await delete(boris)).text
    assert dump() == before and "Boris" in lobby.text
    assert (await world.bot.preferences.get(boris.id)).order == "suit"


async def test_repeated_deletions_are_scrubbed_once_an_hour(world, monkeypatch):
    steps, scrub_some = [], storage.scrub_some
    monkeypatch.setattr(storage, "scrub_some", lambda *a: steps.append(1) or scrub_some(*a))
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    for person in (ann, ann, ann, boris):
        await delete(person)
    assert len(steps) == 1
    for _ in range(2):
        await world.jump(HOUR)
    assert len(steps) == 2
    files = world.bot.settings.database.parent.glob("kozyr*")
    assert b"Boris" not in b"".join(file.read_bytes() for file in files)


@pytest.mark.parametrize("end", ["runs out", "lifted", "replaced"])
async def test_a_bars_reason_goes_with_the_bar(world, mod, end):
    (ann,) = world.people(1)
    await mod.slash("moderate bar", player=ann, days=1, reason="Peeked at cards")
    assert "Peeked" in (await mod.slash("moderate log")).text
    if end == "runs out":
        await world.jump(DAY + 60)
    elif end == "lifted":
        await mod.slash("moderate lift", player=ann)
    else:
        await mod.slash("moderate bar", player=ann, days=2, reason="Again")
    assert "Peeked" not in (await mod.slash("moderate log")).text


async def test_privacy_links_to_the_applications_policy(world):
    (ann,) = world.people(1)
    assert "policy" not in (await ann.slash("privacy")).text
    world.bot.application.privacy_policy_url = "https://example.org/privacy"
    assert "<https://example.org/privacy>" in (await ann.slash("privacy")).text
