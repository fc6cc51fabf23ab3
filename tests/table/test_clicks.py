"""Clicks that must change nothing, and what must never be shown."""

import json
import re

import pytest

from cogs.help import commands as help_cog
from data.text.texts import texts_for
from engine.cards import cards_in
from tests.flows.playing import CARD, is_to_move, make_move, mover, offered, open_table


def moves_made(world):
    return world.bot.room.tables[1].stamp


def first_move(person):
    return offered(person.dm, "move")[0]["custom_id"]


async def test_a_double_click_makes_one_move(world, game):
    _, _, boris, _ = game
    click = (boris, boris.dm, first_move(boris), None)
    await world.at_once(click, click)
    assert moves_made(world) == 1
    assert "out of date" in boris.dm.text
    assert "**Your hand** (12)" in boris.dm.text


async def test_a_stale_click_gets_an_explanation_on_a_fresh_screen(world, game):
    _, *people = game
    boris = people[1]
    old = first_move(boris)
    for _ in people:
        await make_move(mover(people))
    await boris.forge(boris.dm, old)
    assert moves_made(world) == 3
    assert "out of date" in boris.dm.text
    assert is_to_move(boris.dm)


async def test_a_click_out_of_turn_changes_nothing(world, game):
    table, ann, boris, _ = game
    answer = await ann.forge(table, first_move(boris))
    assert answer.private
    assert "not your move" in answer.text
    assert "**Your hand** (12)" in answer.text
    assert moves_made(world) == 0


@pytest.mark.parametrize("address", ["hand:1", "move:1:0:0", "hint:1:0", "leave:1", "abort:1:1"])
async def test_an_onlooker_sees_no_hand_and_changes_nothing(world, game, address):
    before = world.bot.room.tables[1]
    answer = await world.person("Zoya").forge(game[0], address)
    assert answer.private
    assert "no seat" in answer.text
    assert "Your hand" not in answer.text
    assert world.bot.room.tables[1] is before


async def test_another_server_cannot_reach_a_table(world, game):
    guild, channel = world.server("Elsewhere")
    stranger = world.person("Zoya", guild=guild, manage_guild=True)
    own = await stranger.slash("play sunny", channel=channel)
    before = world.bot.room.tables[1]
    for address in ("hand:1", "news:1", "lobby:1:join", "end:1", "rematch:1"):
        answer = await stranger.forge(own, address)
        assert answer.private
        assert "Boris" not in answer.text
    assert world.bot.room.tables[1] is before


async def test_made_up_addresses_are_refused_in_private(world, game):
    _, _, boris, _ = game
    before = world.bot.room.tables[1]
    forgeries = [
        *("", "nonsense", "move", "move:1", "move:1:0", "move:1:0:13", "move:1:0:-1"),
        *("move:1:0:٣", "move:x:0:0", f"move:{'9' * 30}:0:0", "move:99:0:0", "step:1:0:throw"),
        *("form:1:0:throw", "said:1:0:throw", "return:1", "lobby:1:start", "lobby:1:explode"),
        *("which:nothing", "rules:poker", "preferences:language", "lesson:jumma:99", "review:7"),
    ]
    for address in forgeries:
        answer = await boris.forge(boris.dm, address)
        assert re.search("out of date|is over|already started|who played", answer.text), address
    await boris.forge(boris.dm, "move:1:0:several", ["0"])
    assert world.bot.room.tables[1] is before


@pytest.mark.settings(pictures=True)
async def test_nothing_public_gives_away_a_hand_or_the_seed(world, game):
    _, *people = game
    for _ in range(4):
        play = world.bot.room.tables[1].play
        for seen in world.messages():
            everything = str([seen.text, seen.stored.components, seen.stored.attachments])
            assert play.header.seed not in everything
            held = {texts_for().card(card) for hand in play.state.hands for card in cards_in(hand)}
            assert not held & set(re.findall(CARD, everything))
        for person in people:
            assert play.header.seed not in person.dm.text
            for address in person.dm.buttons.values():
                assert re.fullmatch(r"[a-z]+(:\d+)*(:throw|:jumma)?", address)
        await make_move(mover(people))


async def test_black_suits_are_sent_as_text_so_that_a_dark_theme_shows_them(game):
    sent = json.dumps(game[2].dm.stored.components, ensure_ascii=False)
    readable = re.sub(r'"description": "[^"]*"', "", sent)
    assert set(re.findall("[♣♠](.)", readable)) == {"\ufe0e"}


async def test_a_name_neither_formats_nor_pings(world):
    names = ["@everyone", "**<@1>** `x`", "# [a](http://b.c)"]
    people = [world.person(name) for name in names]
    table = await open_table(*people, game="jumma")
    for seen in (table, people[0].dm):
        assert not seen.pinged
        assert not any(name in seen.text for name in names)
        assert r"\*\*\<@​1\>\*\* \`x\`" in seen.text


async def test_an_unexpected_error_gets_an_apology_whose_id_is_in_the_log(
    world, errors, monkeypatch
):
    (ann,) = world.people(1)
    guide = await ann.click(await ann.slash("help"), "Commands")
    monkeypatch.setattr(help_cog, "rules_screen", lambda *_: 1 / 0)
    for answer in (await ann.slash("rules", game="jumma"), await ann.click(guide, "Jumma rules")):
        (incident,) = re.findall(r"Sorry.*`(\w+)`", answer.text)
        assert answer.private
        logged = errors.pop(0)
        assert incident in logged.getMessage()
        assert logged.exc_info[0] is ZeroDivisionError


@pytest.mark.settings(clicks_per_second=0.02)
async def test_a_flood_from_one_person_is_turned_away_and_spares_the_others(world):
    ann, boris = world.people(2)
    assert "Durak" in (await ann.slash("help")).text
    assert "a lot of clicks" in (await ann.slash("help")).text
    assert "Durak" in (await boris.slash("help")).text
    await world.jump(60)
    assert "Durak" in (await ann.slash("help")).text


@pytest.mark.settings(clicks_per_second=1)
async def test_a_system_clock_that_steps_back_makes_no_click_a_flood(world):
    (ann,) = world.people(1)
    await ann.slash("help")
    world.clock.wrong_by -= 20
    assert "Durak" in (await ann.slash("help")).text
