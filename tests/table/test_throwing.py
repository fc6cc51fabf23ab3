"""Throwers decide at the same time, and the table hands their answers to the rules in order."""

from collections import deque
from contextlib import suppress
from random import Random

import pytest
from pydantic import TypeAdapter

from cogs.table.logic import throwers, throwing, turns
from cogs.table.logic.showing import show
from data.tables.table import Table
from engine.errors import Refusal
from engine.game import Header
from engine.scoring import Mover
from tests.flows.bouts import begin_at, game_with, moves, table_with
from tests.flows.playing import deadline, is_to_move, leave, nudges, prefer
from tests.flows.seated import seated
from tests.flows.tournaments import open_tournament

FOUR = ("6C 9H AS AH", "7C 8H 8D 9C KS TD", "6H 7H QD KD", "6D 8C JD JH")
each_game = pytest.mark.parametrize("game", ["durak", "sunny"])


async def tap(person, *labels):
    for label in labels:
        await person.click(person.dm, label)


async def beaten(world, **terms):
    """6♣ is beaten by 7♣. Clara holds 6♥ and 7♥, and after her Dima holds 6♦."""
    _, ann, boris, *_ = everyone = await table_with(world, *FOUR, **{"game": "durak"} | terms)
    await tap(ann, "6♣")
    await tap(boris, "7♣")
    return everyone


@each_game
async def test_a_card_is_chosen_while_the_defender_thinks_and_outlasts_a_restart(world, game):
    _, ann, boris, clara, dima = await table_with(world, *FOUR, game=game)
    await tap(ann, "6♣")
    assert "6♥" in clara.dm.buttons and "7♥" not in clara.dm.buttons and not is_to_move(clara.dm)
    await tap(dima, "6♦")
    await tap(clara, "Done")
    assert "✓ 6♦" in dima.dm.buttons and "6♥" not in clara.dm.buttons
    await world.restart()
    await tap(boris, "7♣")
    assert is_to_move(clara.dm) and not is_to_move(dima.dm)
    await tap(clara, "Done")
    assert moves(world) == ["attack 6C", "beat 7C", "pass", "add 6D"]


async def test_the_order_of_right_holds_whoever_taps_first(world):
    _, _, boris, clara, dima = await beaten(world)
    assert is_to_move(clara.dm) and is_to_move(dima.dm)
    await tap(dima, "6♦")
    await tap(clara, "6♥")
    await tap(boris, "8♥")
    await tap(clara, "Done")
    assert moves(world)[2:] == ["add 6H", "beat 8H", "pass", "add 6D"]


async def test_a_chosen_card_is_taken_back_unless_it_has_landed(world):
    _, _, _, clara, dima = await beaten(world)
    await tap(dima, "6♦", "✓ 6♦")
    await tap(clara, "Done")
    assert is_to_move(dima.dm) and moves(world)[2:] == ["pass"]
    choose = dima.dm.buttons["6♦"]
    await tap(dima, "6♦")
    assert "⚠" not in (await dima.forge(dima.dm, choose)).text
    assert "already on the table" in (await dima.forge(dima.dm, choose[:-1] + "0")).text
    assert moves(world)[3:] == ["add 6D"]


async def test_done_holds_until_a_new_rank_or_a_take(world):
    hands = "6C 6H AS", "7C 8H 9D JC KS", "6D QD KD", "6S 9C JD"
    _, ann, boris, clara, dima = await table_with(world, *hands)
    await tap(ann, "6♣", "6♥")
    await tap(clara, "Done")
    await tap(dima, "Done")
    await tap(boris, "7♣")
    assert moves(world)[-1] == "add 6H" and "Done" not in clara.dm.buttons
    await tap(boris, "K♠")
    assert is_to_move(clara.dm) and not is_to_move(dima.dm)
    await tap(clara, "6♦")
    await tap(boris, "Take")
    assert is_to_move(dima.dm) and is_to_move(clara.dm)


async def test_a_card_that_finds_the_bout_full_stays_and_the_screen_says_so(world):
    _, ann, boris, clara = await table_with(world, "6C 6D AS", "7C 8D", "6H QD KD")
    await tap(ann, "6♣", "6♦")
    await tap(clara, "6♥")
    await tap(boris, "7♣")
    assert "**6♥** could not be added in time" in clara.dm.text and "✓ 6♥" not in clara.dm.buttons
    await tap(boris, "8♦")
    assert "could not be added" in clara.dm.text
    await tap(clara, "Q♦")
    assert "could not be added" not in clara.dm.text


async def test_an_overtaken_tap_means_its_own_card_or_nothing(world):
    _, _, boris, clara, dima = await beaten(world)
    old = clara.dm.buttons | dima.dm.buttons
    await tap(clara, "6♥")
    assert "⚠" not in (await clara.forge(clara.dm, old["7♥"])).text
    await tap(boris, "8♥")
    assert moves(world)[-1] == "add 7H"
    await tap(boris, "K♠")
    await dima.forge(dima.dm, old["Done"])
    assert is_to_move(dima.dm), "he has not declined the eight, which that screen did not offer"
    await tap(dima, "Done")
    await tap(clara, "Done")
    await tap(boris, "8♦")
    made = moves(world)
    assert "bout ended first" in (await dima.forge(dima.dm, old["6♦"])).text
    assert "⚠" not in (await dima.forge(dima.dm, old["Done"])).text
    assert moves(world) == made and "8♣" in dima.dm.buttons


async def test_taps_at_the_same_moment_are_all_taken(world):
    _, _, _, clara, dima = await beaten(world)
    taps = [(p, p.dm, p.dm.buttons[label], None) for p, label in ((clara, "6♥"), (dima, "6♦"))]
    assert not any("⚠" in answer.text for answer in await world.at_once(*taps))
    assert moves(world)[2:] == ["add 6H"] and "✓ 6♦" in dima.dm.buttons


@pytest.mark.parametrize("address", ["throw:1:{}:99:1", "throw:1:999:0:1", "throw:1:{}:3:1"])
async def test_a_made_up_tap_changes_nothing(world, address):
    _, _, boris, clara, _ = await beaten(world)
    stamp = world.bot.room.tables[1].button_stamp
    for person in (clara, boris):
        assert "⚠" in (await person.forge(person.dm, address.format(stamp))).text
    assert len(moves(world)) == 2


async def test_a_transfer_keeps_the_choices_of_those_who_still_throw(world):
    hands = "6C AS AH", "6S 8D 9D", "6H 7C QD KD", "6D JD JH"
    _, ann, boris, clara, dima = await table_with(world, *hands, variant="transfer")
    await tap(ann, "6♣")
    await tap(clara, "6♥")
    await tap(dima, "6♦")
    await tap(boris, "Transfer with 6♠")
    assert "could not be added" in clara.dm.text and "✓ 6♦" in dima.dm.buttons
    await tap(clara, "Take")
    assert moves(world)[-1] == "add 6D"


async def test_with_neighbours_the_others_are_offered_nothing(world):
    _, _, _, clara, dima = await beaten(world, throwers="neighbours")
    assert is_to_move(clara.dm) and "Done" not in dima.dm.buttons


async def test_throwers_are_called_together_and_share_one_clock(world):
    table, ann, _, clara, dima = await beaten(world, speed="slow")
    await world.wait(1)
    ends = deadline(table)
    assert nudges(clara.dms) and nudges(dima.dms) and not nudges(ann.dms)
    await world.restart()
    await world.jump(3600)
    assert len(nudges(clara.dms)) == len(nudges(dima.dms)) == 1
    await tap(clara, "Done")
    assert not nudges(clara.dms) and len(nudges(dima.dms)) == 1 and deadline(dima.dm) == ends


async def test_one_clock_runs_out_for_all_who_have_not_answered(world):
    hands = "6C AS AH", "7C 8H 8D 9C", "6S QD KD", "7S JD JH"
    table, ann, boris, clara, dima = await table_with(world, *hands, game="durak")
    await tap(ann, "6♣")
    await tap(boris, "7♣")
    await world.wait(92)
    assert moves(world)[2:] == ["pass", "pass"] and is_to_move(boris.dm)
    assert "Your time ran out" in clara.dm.text and "Your time ran out" in dima.dm.text
    assert "ran out of time" not in table.text + boris.dm.text


async def test_after_a_take_the_stand_in_adds_all_for_one_missed_clock(world):
    _, ann, boris, clara = await table_with(world, "6C AS AH", "7C 8H 8D 9C", "6H 6D QD KD")
    await tap(ann, "6♣")
    await tap(boris, "Take")
    await world.wait(92)
    assert moves(world)[2:] == ["add 6D", "add 6H"] and is_to_move(clara.dm)


async def test_an_outage_is_given_back_to_the_throwers(world):
    _, _, _, clara, dima = await beaten(world)
    await tap(clara, "Done")
    await world.wait(60)
    await world.restart(down_for=600)
    await world.wait(15)
    assert is_to_move(dima.dm) and len(moves(world)) == 3


async def test_the_table_does_not_wait_for_a_thrower_who_leaves(world):
    _, _, _, clara, dima = await beaten(world)
    await tap(dima, "6♦")
    await leave(clara)
    assert moves(world)[2] == "add 6H" and "✓ 6♦" in dima.dm.buttons


@pytest.mark.settings(pace=2)
async def test_a_card_chosen_while_computers_move_lands_and_they_play_on(world):
    _, ann = await table_with(world, "6C 6D AS AH", "7C 8D 9H TH", "7H QD KD", people=1)
    await tap(ann, "6♣")
    await world.wait(1)
    await tap(ann, "6♦")
    await world.wait(10)
    assert moves(world)[:5] == ["attack 6C", "beat 7C", "add 6D", "beat 8D", "add 7H"]


@pytest.mark.parametrize(("stock", "asked"), [("TC 9S", False), ("", True)])
@pytest.mark.parametrize("before_the_deal", [True, False])
async def test_trumps_are_not_asked_for_while_there_is_a_stock(
    world, stock, asked, before_the_deal
):
    ann, boris = people = world.people(2)
    if before_the_deal:
        await prefer(ann, "Add trumps: don’t ask")
    await table_with(world, "6C 6S AH", "7C 8D 9D", people=people, game="durak", stock=stock)
    await tap(ann, "6♣")
    await tap(boris, "7♣")
    if not before_the_deal:
        await prefer(ann, "Add trumps: don’t ask")
    assert is_to_move(ann.dm) == asked and is_to_move(boris.dm) != asked


async def test_a_thrower_who_is_not_first_gets_a_hint_that_marks_their_button(world):
    _, ann, boris, _, dima = await table_with(world, *FOUR, "TC TH", people=4, game="durak")
    await tap(ann, "6♣")
    await tap(boris, "7♣")
    await tap(dima, "Hint")
    assert {"💡 6♦", "💡 Done"} & dima.dm.buttons.keys() and len(moves(world)) == 2


async def test_the_short_cuts_of_an_older_release_get_a_sensible_answer(world):
    _, _, _, clara, dima = await beaten(world)
    stamp = world.bot.room.tables[1].stamp
    assert "out of date" in (await dima.forge(dima.dm, f"add:1:{stamp}:all")).text
    assert "⚠" not in (await clara.forge(clara.dm, f"pass-bout:1:{stamp}")).text
    assert moves(world)[2:] == ["pass"] and "6♦" in dima.dm.buttons


async def test_a_tournaments_pause_stops_the_throwers_clock_and_their_taps_still_count(world):
    organiser, _, _ = await open_tournament(world, 4, game="durak", table_size=4)
    (table,) = world.bot.room.tables.values()
    ann, boris, clara, dima = map(world.by_id, table.people)
    await begin_at(world, game_with(*FOUR))
    await tap(ann, "6♣")
    await tap(boris, "7♣")
    await organiser.slash("tournament pause")
    await tap(clara, "Done")
    await world.jump(3600)
    assert is_to_move(dima.dm) and "clock is stopped" in dima.dm.text
    await organiser.slash("tournament resume")
    await world.wait(95)
    assert moves(world)[2:] == ["pass", "add 6D"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_tapped_and_whenever_only_chosen_cards_land_and_the_game_ends(seed):
    dice, stored = Random(seed), TypeAdapter(Table)
    options = {"variant": "transfer", "throwers": dice.choice(["all", "neighbours"])}
    table = seated(Header(("durak", "sunny")[seed % 2], 4, seed=str(seed), options=options))
    table = turns.with_seat(table, 0, keeps_trumps=True)
    screens, tapped = deque(maxlen=6), set()
    while table.turn is not None:
        before, seat, luck = table, dice.randrange(4), dice.random()
        if offer := show(table, seat + 1).offer:
            screens.append((seat, table.button_stamp, offer.cards))
        with suppress(Refusal):
            if luck < 0.6 and screens:
                seat, stamp, cards = dice.choice(screens)
                if luck < 0.2 or not cards:
                    table = throwing.done(table, seat + 1, stamp)
                else:
                    card, place = dice.choice(list(cards.items()))
                    edit = throwing.take_back if luck < 0.3 else throwing.choose
                    table = edit(table, seat + 1, stamp, place)
                    tapped |= {(seat, card)} if edit is throwing.choose else set()
            elif not table.awaited:
                table = turns.play_as_medium(table)
            elif luck > 0.93:
                table = turns.expire(table)
            elif luck > 0.85:
                table = turns.come_back(table, seat + 1)
            elif not throwers.are_up(table):
                table = turns.own_move(table, table.turn, dice.choice(table.play.legal))
        for step, mover in list(zip(table.play.steps, table.movers, strict=True))[before.stamp :]:
            if (step.move.verb, mover) == ("add", Mover.PERSON):
                assert (step.seat, step.move.cards[0]) in tapped
        if table.awaited:
            assert throwers.waited_for(table)[0] == table.awaited
            assert show(table, table.awaited).deciding
        if luck > 0.97:
            assert stored.validate_json(stored.dump_json(table)).pending == table.pending
