"""Clocks, nudges, stand-ins, leaving and aborting."""

import re

import pytest

from data.scores.history import load_game
from tests.flows.playing import (
    call,
    can_throw,
    deadline,
    go_away,
    is_over,
    is_to_move,
    leave,
    make_move,
    mover,
    nudges,
    offered,
    open_table,
    play_out,
    play_until,
)


@pytest.mark.parametrize(("speed", "seconds"), [("fast", 30), ("normal", 90), ("slow", 43_200)])
async def test_a_stand_in_moves_when_the_clock_runs_out(world, speed, seconds):
    _, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", speed=speed)
    assert deadline(table) == deadline(boris.dm) == pytest.approx(world.now + seconds, abs=5)
    await world.jump(deadline(table) - world.now - 3)
    assert mover(people) is boris
    await world.wait(7)
    assert "Boris discards" in table.text
    assert mover(people) is clara


async def test_one_nudge_comes_at_a_third_of_the_clock_and_goes_after_the_move(world, game):
    table, ann, boris, _ = game
    await world.wait(deadline(table) - world.now - 63)
    assert not nudges(boris.dms)
    await world.wait(50)
    (nudge,) = nudges(boris.dms)
    assert not nudges(ann.dms + world.messages())
    await make_move(boris)
    assert not nudge.exists


async def test_a_slow_game_nudges_at_once(world):
    _, boris, _ = people = world.people(3)
    await open_table(*people, game="jumma", speed="slow")
    await world.wait(3)
    assert len(nudges(boris.dms)) == 1


async def test_with_closed_dms_the_nudge_is_a_mention(world):
    _, boris, _ = people = world.people(3)
    boris.close_dms()
    await open_table(*people, game="jumma")
    await world.wait(35)
    (nudge,) = nudges(world.messages())
    assert nudge.pinged == {boris.id}
    await make_move(boris, await boris.click(nudge, "My hand"))
    assert not nudge.exists


async def test_nudges_can_be_turned_off(world, game):
    _, _, boris, _ = game
    await boris.choose(await boris.slash("preferences"), "Reminders: off")
    await world.wait(60)
    assert not nudges(boris.dms + world.messages())


async def test_no_clock_runs_while_the_gateway_is_down(world, game):
    table, _, boris, _ = game
    await world.wait(20)
    left = deadline(table) - world.now
    await world.gateway("shard_disconnect", 0)
    await world.jump(600)
    await world.gateway("shard_resumed", 0)
    assert is_to_move(boris.dm)
    assert deadline(table) - world.now == pytest.approx(left, abs=5)
    await world.wait(left + 8)
    assert "Boris discards" in table.text


async def test_no_clock_runs_while_the_movers_screen_is_on_its_way(world, game):
    table, _, boris, clara = game
    world.fail("PATCH", f"/channels/{clara.dm.channel_id}/messages/*", 503)
    world.fail("POST", "/channels/*/messages", 503)
    await make_move(boris)
    await world.wait(200)
    assert "**Clara** to move" in table.text
    world.mend()
    await world.wait(61)
    assert is_to_move(clara.dm)
    assert deadline(clara.dm) > world.now + 25


async def test_a_mover_whose_dm_never_arrives_is_called_in_the_channel_and_timed(world):
    _, boris, _ = people = world.people(3)
    world.fail("POST", f"/channels/{boris.member.user.dm_channel.id}/messages", 400, 40003)
    table = await open_table(*people, game="jumma")
    await world.wait(70)
    (nudge,) = nudges(world.messages())
    assert nudge.pinged == {boris.id}
    await world.wait(95)
    assert "Boris discards" in table.text


async def test_a_table_of_one_person_has_no_clock_and_closes_after_a_day(world):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma", sets=3)
    await world.jump(23 * 3600)
    await make_move(ann)
    await world.jump(23 * 3600)
    assert is_to_move(ann.dm)
    assert not nudges(ann.dms)
    await world.jump(2 * 3600)
    assert "closed, unscored" in ann.dm.text
    assert "closed, unscored" in table.text
    assert await load_game(world.bot.database, 1) is None


async def test_the_stand_in_finishes_a_call_that_was_left_half_made(world, game):
    table, *people = game
    caller = await play_until(people, can_throw)
    await caller.click(caller.dm, "Throw your hand!")
    await world.wait(93)
    assert f"**#1** {caller.name} · wins" in table.text


async def test_the_stand_in_moves_for_someone_halfway_through_a_lead(world):
    people = world.people(2)
    table = await open_table(*people, deck=52)
    attacker = await play_until(people, lambda screen: "Lead a card" in screen.text)
    await attacker.choose(attacker.dm, next(r for r in attacker.dm.choices if r.isalpha()))
    assert "Back" in attacker.dm.buttons
    await world.wait(93)
    assert f"{attacker.name} attacks" in attacker.dm.text.partition(">")[2]
    assert "Back" not in attacker.dm.buttons
    assert f"**{attacker.name}** to move" not in table.text


async def test_after_two_expiries_the_stand_in_stays_until_the_player_is_back(world):
    ann, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", sets=3)
    await go_away(world, boris, people)
    assert "Boris (away)" in table.text
    await make_move(clara)
    await make_move(ann)
    assert mover(people) is clara, "nobody waits for him any more"

    await boris.click(boris.dm, "I’m back")
    await make_move(clara)
    await make_move(ann)
    assert is_to_move(boris.dm)
    assert "(away)" not in table.text


async def test_a_move_between_two_expiries_keeps_the_seat(world, game):
    table, _, boris, _ = game
    await world.wait(93)
    await play_until(game[1:], lambda _: is_to_move(boris.dm))
    await make_move(boris)
    await play_until(game[1:], lambda _: is_to_move(boris.dm))
    await world.wait(93)
    assert "(away)" not in table.text


async def test_whoever_is_still_away_at_the_end_is_scored_last(world, game):
    table, _, boris, _ = game
    await go_away(world, boris, game[1:])
    await play_out(game[1:])
    assert "**#3** Boris (away) · forfeits" in table.text


async def test_a_leaver_is_scored_last_whatever_the_stand_in_achieves(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris)
    assert "scored last" in (await leave(ann)).text
    assert "cannot come back" in (await ann.forge(table, "return:1")).text
    await play_out([boris])

    assert "**#2** Ann (left) · forfeits" in table.text
    stored = await load_game(world.bot.database, 1)
    scores = [player.score for player in stored.players]
    assert [score.place for score in scores] == [1, 2], "the stand-in beat him"
    assert [score.scored_place for score in scores] == [2, 1]
    assert set(stored.movers) == {"p", "s", "f"}


async def test_leaving_after_going_out_costs_nothing(world):
    people = world.people(4)
    table = await open_table(*people)
    await play_until(people, lambda _: " is out" in table.text)
    safe = next(person for person in people if f"{person.name} is out" in table.text)
    assert "costs you nothing" in (await leave(safe)).text
    await play_out([person for person in people if person is not safe])
    assert re.search(rf"\*\*#1\*\* {safe.name} · wins", table.text)


async def test_the_last_to_leave_has_already_won(world):
    ann, boris = people = world.people(2)
    table = await open_table(ann, boris)
    await play_until(people, lambda screen: "Lead a card" in screen.text)
    await leave(ann)
    assert "costs you nothing" in (await leave(boris)).text
    assert "**#1** Boris · wins" in table.text
    assert "**#2** Ann (left) · forfeits" in table.text


@pytest.mark.settings(pace=10)
async def test_with_no_person_left_the_table_is_finished_off_at_once(world):
    (ann,) = world.people(1)
    table = await open_table(ann, computers=3)
    await leave(ann)
    await world.wait(2)
    assert "**#4** Ann (left) · forfeits" in table.text


async def test_a_game_is_aborted_only_when_everyone_agrees(world, game):
    table, ann, boris, clara = game
    await ann.slash("abort")
    await boris.click(boris.dm, "Agree to abort")
    assert "2 of 3 would abort" in table.text
    await ann.click(await ann.click(table, "More"), "Play on after all")
    await clara.slash("abort")
    assert is_to_move(boris.dm)
    await ann.click(ann.dm, "Agree to abort")
    assert "agreed to abort" in table.text
    assert not any(is_to_move(p.dm) or is_over(p.dm) for p in game[1:])
    assert await load_game(world.bot.database, 1) is None


async def test_playing_on_declines_an_offer_to_abort(world, game):
    table, ann, boris, clara = game
    await boris.slash("abort")
    await make_move(boris)
    assert "Agree to abort" in clara.dm.buttons
    await make_move(clara)
    assert "abort" not in table.text
    assert "Agree to abort" not in ann.dm.buttons


async def test_an_abort_cannot_undo_a_forfeit(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris)
    await ann.slash("abort")
    await leave(ann)
    assert "abort" not in table.text
    assert "Somebody has left" in (await boris.slash("abort")).text
    assert "Offer to abort" not in (await boris.click(table, "More")).buttons


async def test_a_foul_wipes_nobodys_slate(world):
    _, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma")
    for player in (boris, clara, people[0]) * 3:
        await player.press(player.dm, offered(player.dm, "move")[0]["custom_id"])
    await leave(people[0])
    caller = await play_until([boris, clara], can_throw)
    await caller.click(caller.dm, "Throw your hand!")
    await call(caller, caller.dm, "psst")
    await play_out([boris, clara])
    assert "Ann (left) · forfeits" in table.text
    assert "given up in its first moves" not in table.text


async def test_a_moderator_lists_and_ends_tables(world, game):
    table, ann, *_ = game
    assert "Manage Server" in (await ann.forge(table, "end:1")).text
    moderator = world.person("Mod", manage_guild=True)
    listed = await moderator.slash("tables")
    await moderator.choose(listed, "Jumma · table 1")
    await moderator.click(listed, "End the table")
    assert "A moderator ended" in table.text
    assert "A moderator ended" in ann.dm.text
    assert "No table is open" in (await moderator.slash("tables")).text
