"""`/history`: stepping through finished games, and checking their records."""

import re

import pytest

from tests.flows.playing import call, can_throw, offered, open_table, play_out, play_until
from tests.flows.running import kozyr
from tests.flows.scores import beat, only_file


async def shown_hash(person, table):
    return re.search(r"hash: `(\w{64})`", (await person.click(table, "More")).text)[1]


@pytest.mark.parametrize("private", [False, True])
async def test_an_end_screen_leads_to_its_game_without_a_number(world, private):
    ann = world.person("Ann")
    if private:
        await ann.slash("play sunny", private=True)
    else:
        await open_table(ann, computers=1)
    await play_out([ann])
    assert "/history" not in ann.dm.text and not re.search(r"game \d", ann.dm.text)
    replay = await ann.click(await ann.click(ann.dm, "More"), "Step through")
    assert "The deal" in replay.text and "Download" in replay.buttons


async def test_a_game_is_stepped_through_with_all_hands_open(world):
    ann, boris, clara, dima = world.people(4)
    await open_table(ann, boris, clara, game="jumma", call="quick")
    hands = [re.search(r"hand\*\* \(\d+\): (.*)", p.dm.text)[1] for p in (ann, boris, clara)]
    for player in (ann, boris, clara):
        await player.click(await player.slash("leave"), "Leave for good")

    screen = await dima.slash("history")
    await dima.choose(screen, "Jumma · game 1")
    assert "The deal" in screen.text
    for name, hand in zip(("Ann", "Boris", "Clara"), hands, strict=True):
        listed = re.search(f"{name}: (.*)", screen.text)[1]
        assert set(listed.split()) == set(hand.split()) - {"·"}
    assert not {"Previous", "Review", "Void…"} & screen.buttons.keys()
    await dima.click(screen, "Next")
    await dima.click(screen, "Next")
    assert "Move 2 of" in screen.text and "discards" in screen.text
    await dima.click(screen, "Previous")
    assert "Move 1 of" in screen.text
    await dima.click(screen, "End")
    assert "forfeits" in screen.text and "Next" not in screen.buttons
    halfway = list(screen.choices)[len(screen.choices) // 2]
    await dima.choose(screen, halfway)
    assert halfway in screen.text
    await dima.click(screen, "Deal")
    await dima.click(screen, "Back")
    assert "Finished games" in screen.text
    assert (await ann.slash("history", number=1)).buttons["Review"] == "review:1"


@pytest.mark.settings(pictures=True)
async def test_a_past_game_has_a_picture_that_tells_of_every_hand(world):
    ann, boris = world.people(2)
    await open_table(ann, boris)
    await play_out([ann, boris])
    (alt,) = (await ann.slash("history", number=1)).pictures
    assert "Ann:" in alt and "Boris:" in alt


async def test_a_downloaded_record_passes_with_the_hash_that_the_table_showed(
    world, tmp_path, monkeypatch
):
    ann, boris = people = world.people(2)
    table = await open_table(ann, boris)
    promised = await shown_hash(ann, table)
    assert "no finished game 1" in (await ann.slash("history", number=1)).text
    assert not (await ann.forge(table, "record:1")).files
    await play_out(people)

    download = await ann.click(await ann.slash("history", number=1), "Download")
    name, content = only_file(download)
    assert f"kozyr replay {name} --hash HASH" in download.text
    assert promised not in download.text, "a hash made from the record would prove nothing"
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(content)
    assert kozyr("replay", name, "--hash", promised).status == 0
    assert kozyr("replay", name, "--hash", promised[::-1]).status != 0


async def test_a_fouled_game_is_history_while_its_new_deal_stays_secret(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma")
    player = await play_until(people, can_throw)
    await player.press(player.dm, offered(player.dm, "step")[0]["custom_id"])
    await call(player, player.dm, "jumma?")
    screen = await player.slash("history")
    assert f"{player.name} fouled" in screen.text
    assert "Fouls: **1**" in (await player.slash("profile")).text
    await player.choose(screen, "Jumma · game 1")
    download = await player.click(screen, "Download")
    (live,) = world.bot.room.tables.values()
    assert live.play.header.seed.encode() not in only_file(download)[1]
    assert await shown_hash(player, table) not in download.text


async def test_the_list_has_pages_and_keeps_its_place(world):
    ann, boris, clara = world.people(3)
    await beat(world, clara, ann, boris, game="jumma")
    for _ in range(9):
        await beat(world, ann, boris)
    screen = await ann.slash("history")
    assert screen.text.count("Boris was the fool") == 8
    await ann.click(screen, "Older")
    await ann.choose(screen, "Sunny · game 2")
    await ann.click(screen, "Back")
    assert re.findall(r"\*\*#(\d+)", screen.text) == ["2", "1"]
    await ann.choose(screen, "Jumma")
    assert re.findall(r"\*\*#(\d+)", screen.text) == ["1"]
    assert re.findall(r"\*\*#(\d+)", (await ann.slash("history", player=clara)).text) == ["1"]
