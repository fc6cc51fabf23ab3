"""Whole games of Sunny, played by clicking."""

import re

import pytest

from tests.flows.playing import (
    CARD,
    is_over,
    is_to_move,
    make_move,
    mover,
    open_table,
    play_out,
    play_until,
    standings,
)


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (2, {}),
        (2, {"deck": 52, "variant": "transfer"}),
        (3, {"variant": "transfer", "leftovers": "take"}),
        (3, {"deck": 52}),
        (10, {"throwers": "neighbours"}),
    ],
)
async def test_a_game_goes_from_the_lobby_to_the_leaderboard(world, seats, rules):
    people = world.people(seats)
    table = await open_table(*people, **rules)
    await play_out(people)

    fools = re.findall(r"(\w+) is the fool!", table.text)
    assert fools or "a draw" in table.text
    assert all(len(person.dms) == 1 for person in people)
    assert "Rematch" in table.buttons
    assert await standings(people[0], "sunny") == {
        person.name: (int(bool(fools) and person.name not in fools), 1) for person in people
    }


async def test_a_player_with_closed_dms_is_told_and_plays_in_the_channel(world):
    ann, boris = people = world.people(2)
    boris.close_dms()
    table = await ann.slash("play sunny")
    (told,) = (await boris.click(table, "Join")).follow_ups
    assert told.private
    assert "I can’t send you DMs" in told.text

    await ann.click(table, "Start")
    screens = {ann: ann.dm, boris: await boris.click(table, "My hand")}
    assert screens[boris].private
    await play_out(people, screens.get)

    assert not boris.dms
    assert (await standings(boris, "sunny"))["Boris"][1] == 1


async def test_the_hand_in_the_channel_and_the_dm_show_the_same(world):
    ann, _ = people = world.people(2)
    await open_table(*people)
    in_channel = await ann.slash("hand")
    for screen in (in_channel, ann.dm):
        await play_until(people, lambda _: is_to_move(ann.dm))
        await make_move(ann, screen)
        assert (in_channel.text, in_channel.buttons) == (ann.dm.text, ann.dm.buttons)


async def test_no_public_card_slips_by_between_two_decisions(world):
    (ann,) = world.people(1)
    await open_table(ann, computers=9, deck=52)
    told = ""
    while True:
        told += "".join(line for line in ann.dm.text.splitlines() if line.startswith(">"))
        if "All events" in ann.dm.buttons:
            page = await ann.click(ann.dm, "All events")
            told += page.text
            while "Next" in page.buttons:
                told += (await ann.click(page, "Next")).text
        if is_over(ann.dm) or "Durak begins" in told:
            break
        await make_move(ann)
    assert len(set(re.findall(CARD, told))) == 52


async def test_several_cards_of_a_rank_are_led_from_one_select(world):
    people = world.people(2)
    table = await open_table(*people)
    attacker = await play_until(people, lambda screen: "Lead a card" in screen.text)
    if not any(label.startswith("Lead") for label in attacker.dm.choices):
        await attacker.choose(attacker.dm, next(iter(attacker.dm.choices)))
    lead = next(label for label in attacker.dm.choices if len(re.findall(CARD, label)) > 1)
    await attacker.choose(attacker.dm, lead)
    assert f"with {lead.removeprefix('Lead ')}." in table.text


@pytest.mark.settings(pace=2)
async def test_the_only_legal_move_is_made_for_the_player_after_a_pause(world):
    people = world.people(2)
    await open_table(*people)
    await world.wait(1.5)
    while not (waiting := [p for p in people if "only one move" in p.dm.text]):
        await make_move(mover(people))
        await world.wait(1.5)
    screen = waiting[0].dm
    before = screen.text
    assert not is_to_move(screen)
    await world.wait(1.5)
    assert screen.text != before


@pytest.mark.settings(pictures=True)
async def test_a_screen_reader_user_plays_a_whole_game_from_words(world):
    (ann,) = world.people(1)
    await ann.choose(await ann.slash("preferences"), "Text only (screen reader)")
    table = await open_table(ann, computers=2, variant="transfer")
    assert all(table.pictures), "the others still get pictures, with alt text"

    while not is_over(ann.dm):
        said = " ".join([ann.dm.text, *ann.dm.buttons, *ann.dm.choices])
        assert not ann.dm.pictures
        assert not set(said) & set("♣♦♥♠")
        assert re.search(r"Trumps \*\*(clubs|diamonds|hearts|spades)", said)
        await make_move(ann)
    assert "**#1**" in ann.dm.text
