"""The controls around a move: a thrower's short cuts, Refresh, Skip and More."""

from dataclasses import replace

import pytest

from engine.playthrough import Playthrough
from tests.engine.examples import bout
from tests.flows.playing import is_over, is_to_move, make_move, mover, open_table


async def table_with(world, *hands, people=None):
    """Ann leads. Computers take the seats that are left."""
    seated = world.people(people or len(hands))
    table = await open_table(*seated, computers=len(hands) - len(seated))
    play = Playthrough.begin(bout(*hands).header)
    await world.bot.room.change(1, lambda t: replace(t, play=play, movers="", stamp=t.stamp + 1))
    await world.wait(0)
    return table, *seated


def moves(world):
    return list(world.bot.room.tables[1].play.record.moves)


async def test_a_pass_for_the_bout_outlasts_a_restart_and_ends_with_the_bout(world):
    _, ann, boris, clara = await table_with(
        world, "6C 6D 9H AS", "7C 8H 8D 9C KS", "6H 7H 9S QD KD"
    )
    await ann.click(ann.dm, "6♣")
    await boris.click(boris.dm, "7♣")
    await ann.click(ann.dm, "Pass the whole bout")
    assert "You pass for the rest of this bout" in ann.dm.text
    await world.restart()
    await clara.click(clara.dm, "6♥")
    await boris.click(boris.dm, "8♥")
    assert mover([ann, clara]) is clara
    await clara.click(clara.dm, "Pass")
    assert moves(world) == ["attack 6C", "beat 7C", "pass", "add 6H", "beat 8H", "pass", "pass"]
    assert "8♥" in ann.dm.text and "rest of this bout" not in ann.dm.text

    await boris.click(boris.dm, "9♣")
    await clara.click(clara.dm, "9♠")
    assert "9♥" in ann.dm.buttons


async def test_the_only_thrower_is_offered_no_second_kind_of_pass(world):
    _, ann, boris = await table_with(world, "6C 6D AS", "7C 8D 9D")
    await ann.click(ann.dm, "6♣")
    await boris.click(boris.dm, "7♣")
    assert "Pass" in ann.dm.buttons and "Pass the whole bout" not in ann.dm.buttons
    assert "out of date" in (await ann.forge(ann.dm, "pass-bout:1:3")).text


@pytest.mark.parametrize(
    ("chosen", "recorded"),
    [(None, ["add 6D", "add 6H", "add 6S"]), (["0", "2"], ["add 6D", "add 6S", "pass"])],
)
async def test_several_cards_are_added_in_one_go_after_a_take(world, chosen, recorded):
    _, ann, boris = await table_with(world, "6C 6D 6H 6S AS KS", "7C 8D 9D TD")
    await ann.click(ann.dm, "6♣")
    await boris.click(boris.dm, "Take")
    if chosen:
        await ann.select(ann.dm, ann.dm.choices["6♦"][0], chosen)
    else:
        await ann.click(ann.dm, "Add all 3")
    assert moves(world)[2:] == recorded
    assert "Lead a card" in ann.dm.text


async def test_no_more_cards_are_added_than_the_bout_has_room_for(world):
    _, ann, boris = await table_with(world, "6C 6D 6H 6S AS KS", "7C 8D 9D")
    await ann.click(ann.dm, "6♣")
    await boris.click(boris.dm, "Take")
    (select,) = (control for control in ann.dm.controls if "options" in control)
    assert select["max_values"] == 2 and "Add all" not in str(ann.dm.buttons)
    some = select["custom_id"]
    for values in (["0", "1", "2"], ["0", "0"], ["0", "3"], ["9"], ["x"], None):
        assert "out of date" in (await ann.forge(ann.dm, some, values)).text
    assert "out of date" in (await ann.forge(ann.dm, some.replace("some", "all"))).text
    assert len(moves(world)) == 2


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
