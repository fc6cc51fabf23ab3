"""The controls around a move: Refresh, Skip and More."""

import pytest

from tests.flows.bouts import table_with
from tests.flows.playing import is_over, is_to_move, make_move, open_table


async def test_a_refusal_stands_just_above_the_controls(world, game):
    boris = game[2]
    await boris.forge(boris.dm, "move:1:7:0")
    assert boris.dm.text.splitlines()[-1] == "⚠️ That button was out of date, so nothing changed."


async def test_refresh_thaws_a_waiting_hand_and_keeps_it_up_to_date(world, game):
    table, *people = game
    ann, boris, clara = people
    hand = await ann.click(table, "My hand")
    await world.restart()
    await make_move(boris)
    await ann.click(hand, "Refresh")
    assert "**Clara** to move" in hand.text and "⚠" not in hand.text
    await make_move(clara)
    assert is_to_move(hand) and "Refresh" not in hand.buttons


@pytest.mark.settings(pace=2)
async def test_a_player_with_no_decision_left_can_skip_to_the_end(world):
    _, ann = await table_with(world, "6C 7D", "8C 9S TS JS QS KS", people=1)
    await world.wait(2.5)
    assert "Skip to the end" not in ann.dm.buttons
    await ann.click(ann.dm, "6♣")
    await world.wait(2.5)
    await ann.click(ann.dm, "Skip to the end")
    assert is_over(ann.dm)


async def test_an_onlooker_reads_the_hash_behind_more_before_the_first_move(world, game):
    table, ann, *_ = game
    seen, own = await world.person("Zoya").click(table, "More"), await ann.click(ann.dm, "More")
    (line,) = (line for line in seen.text.splitlines() if "hash:" in line)
    assert seen.private and line in own.text and line not in table.text + ann.dm.text
    assert "Leave for good" in own.buttons.keys() - seen.buttons.keys()


@pytest.mark.settings(pictures=True)
async def test_the_words_stand_in_for_the_picture_only_when_it_is_missing(world):
    ann, boris = people = world.people(2)
    await boris.choose(await boris.slash("preferences"), "Text only (screen reader)")
    await open_table(*people)
    assert len(ann.dm.pictures) == 1 and "Trumps" in ann.dm.pictures[0]
    assert "Trumps" not in ann.dm.text and "Trumps" in boris.dm.text
