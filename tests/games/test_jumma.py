"""Whole games of Jumma, played by clicking."""

import hashlib
import re

import pytest

from cogs.table.logic import turns
from engine.jumma import call as ritual
from tests.flows.playing import (
    call,
    can_throw,
    fumbled,
    is_over,
    is_to_move,
    make_move,
    mover,
    offered,
    open_table,
    play_out,
    play_until,
    standings,
)


@pytest.fixture
def clumsy(monkeypatch):
    """Every call has two cards turned over and one stuck."""
    hand = sum(1 << card for card in range(13))
    luck = next(c for c in map(str, range(999)) if list(map(len, ritual.fumble(hand, c))) == [2, 1])
    fumble = ritual.fumble
    monkeypatch.setattr(ritual, "fumble", lambda hand, chance: fumble(hand, luck))


async def behind_more(person, screen, what):
    (found,) = re.findall(rf"{what}: `(\w+)`", (await person.click(screen, "More")).text)
    return found


async def up_to_the_call(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma")
    caller = await play_until(people, can_throw)
    await caller.click(caller.dm, "Throw your hand!")
    return people, table, caller


@pytest.mark.settings(pictures=True)
async def test_a_win_goes_from_the_lobby_to_the_leaderboard(world, clumsy):
    people, table, winner = await up_to_the_call(world)
    promised = await behind_more(winner, table, "hash")
    assert "The game is void if" in winner.dm.text
    assert len(fumbled(winner.dm)) == 3
    assert table.pictures and all(table.files.values())

    await call(winner, winner.dm, " JUMMAAA!!! 🎉")

    assert f"{winner.name} shouts: **JUMMAAA!!! 🎉**" in table.text
    assert f"**#1** {winner.name} · wins" in table.text
    assert table.text.count("**#2**") == 2
    assert re.match(rf"### {winner.name} wins!\nWith four \w+s\.\n", table.text)
    assert "`" not in table.text
    await world.jump(30 * 24 * 3600)
    await world.restart()
    seed = await behind_more(world.person("Zoya"), table, "seed")
    assert hashlib.sha256(seed.encode()).hexdigest() == promised
    assert all(len(person.dms) == 1 and is_over(person.dm) for person in people)
    assert await standings(winner, "jumma") == {p.name: (int(p is winner), 1) for p in people}


@pytest.mark.parametrize(
    ("shout", "left", "foul"),
    [
        ("JUMMA", "Face down", "A card lands face down"),
        ("JUMMA", "stuck", "A card sticks to the hand"),
        ("Jumma!", "nothing", "JUMMA was not shouted"),
        ("", "nothing", "makes no sound at all"),
    ],
)
async def test_a_foul_voids_the_game_and_the_same_dealer_deals_again(
    world, clumsy, shout, left, foul
):
    people, table, culprit = await up_to_the_call(world)
    first_hash = await behind_more(culprit, table, "hash")

    await call(culprit, culprit.dm, shout, leave=lambda label: left in label)

    for screen in (table, *(person.dm for person in people)):
        assert foul in screen.text
        assert screen.text.count("Foul!") == 1
        assert "That game is void" in screen.text
        assert "Ann deals" in screen.text
    assert turns.seed_hash(await behind_more(culprit, table, "seed")) == first_hash
    assert await behind_more(culprit, table, "hash") != first_hash

    await play_out(people)
    board = await standings(culprit, "jumma")
    assert sorted(board.values()) == [(0, 1), (0, 1), (1, 1)]


async def test_the_caller_can_go_back_and_play_on(world):
    _, table, caller = await up_to_the_call(world)
    await caller.click(caller.dm, "Back")
    await caller.press(caller.dm, offered(caller.dm, "move")[0]["custom_id"])
    assert f"{caller.name} discards" in table.text


async def test_a_quick_call_is_one_button(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma", call="quick")
    winner = await play_until(people, lambda screen: "Throw your hand!" in screen.buttons)
    await winner.click(winner.dm, "Throw your hand!")
    assert f"{winner.name} wins!" in table.text


async def test_the_discard_can_be_picked_up_but_not_put_straight_back(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma", draw="either")
    first = mover(people)
    (top,) = re.findall(r"Pile \*\*(.+?)\*\*", table.text)
    await first.click(first.dm, "Pick up the discard")
    assert f"{first.name} picks up {top}" in table.text
    assert len(offered(first.dm, "move")) == 12
    assert top not in first.dm.buttons


async def test_one_person_plays_alone_against_computers(world):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma")
    assert table.text.count("🤖") == 2
    assert "Time runs out" not in table.text
    await play_out([ann])
    assert "Unrated: a computer had a seat" in table.text


@pytest.mark.settings(pace=2)
async def test_computers_wait_so_that_people_can_follow(world):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma")
    await world.wait(1.9)
    assert "discards" not in table.text
    await world.wait(1.5)
    assert ("Fox discards" in table.text, "Bear discards" in table.text) == (True, False)
    await world.wait(1)
    assert is_to_move(ann.dm)


async def test_a_rematch_keeps_the_seats_and_passes_the_deal(world):
    ann, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", call="quick")
    assert "Ann deals" in table.text
    await play_out(people)

    again = await clara.click(table, "Rematch")
    assert "Wins after 1 game" in again.text
    (called,) = (seen for seen in world.messages() if "a rematch is waiting" in seen.text)
    assert called.pinged == {ann.id, boris.id}
    await ann.click(ann.dms[0], "Rematch")
    assert "Join" in again.buttons
    await boris.click(again, "Join")

    assert "Boris deals" in again.text
    assert not called.exists
    assert "Quick call" in again.text
    assert mover(people) is clara
    await make_move(clara)
    assert mover(people) is ann
    assert "already started" in (await ann.click(table, "Rematch")).text


async def test_a_rematch_is_for_members_and_makes_way_for_a_table_in_the_channel(world):
    ann, boris, clara = people = world.people(3)
    await open_table(*people, game="jumma", call="quick")
    await play_out(people)
    clara.leave_server()
    assert "no longer in that server" in (await clara.click(clara.dm, "Rematch")).text

    await boris.slash("play sunny")
    await ann.click(ann.dm, "Rematch")
    (thread,) = world.threads
    assert any("Wins after 1 game" in seen.text for seen in world.messages(thread))
