"""A forfeit is announced before it happens, and comes only where it is deserved."""

from dataclasses import replace

import pytest

from cogs.table.logic import turns
from data.scores.history import load_game
from data.tables.table import Presence
from tests.flows.playing import (
    call,
    can_throw,
    go_away,
    is_over,
    is_to_move,
    leave,
    make_move,
    mover,
    open_table,
    play_until,
)
from tests.flows.tournaments import deal_short_jumma
from tests.release.evening import steady_move


async def scores(world):
    return [player.score for player in (await load_game(world.bot.database, 1)).players]


async def change(world, edit):
    with world.env._bot_scope():
        await world.bot.room.change(1, edit)
    await world.env.settle()


async def test_one_clock_that_runs_out_says_so_and_what_the_next_costs(world, game):
    table, ann, boris, clara = game
    await world.wait(93)
    assert "Your time ran out, so a stand-in moved.** Next time it takes your seat" in boris.dm.text
    assert all("Boris ran out of time" in seen.text for seen in (table, ann.dm, clara.dm))
    await make_move(clara)
    await make_move(ann)
    assert "ran out" not in table.text
    await make_move(boris)
    assert "stand-in" not in boris.dm.text.lower()


async def test_a_clock_that_runs_out_is_told_though_an_absent_seat_moves_next(world):
    ann, _, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", sets=3)
    await go_away(world, clara, people)
    await make_move(ann)
    await world.wait(96)
    assert mover(people) is ann
    assert "Boris ran out of time" in table.text


async def test_whoever_is_back_has_not_just_run_out_of_time(world):
    _, boris, _ = people = world.people(3)
    table = await open_table(*people, game="jumma", sets=3)
    await go_away(world, boris, people)
    await boris.click(boris.dm, "I’m back")
    await world.wait(3)
    assert "ran out of time" not in table.text


async def test_a_player_is_warned_then_told_and_the_end_gives_the_reason(world):
    ann, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", sets=3)
    await go_away(world, boris, people)
    assert "2 of your 2 moves. If it makes over half, and at least 5," in boris.dm.text
    for _ in range(4):
        await make_move(clara)
        await make_move(ann)
    await boris.click(boris.dm, "I’m back")
    assert "As it stands you are scored last:** the stand-in made 6 of your 6" in boris.dm.text
    assert "undo that: 6" in boris.dm.text

    def play_without_him(table):
        while table.turn is not None:
            table = turns.play_as_medium(table)
        own = "".join("s" if step.seat == 1 else "p" for step in table.play.steps)
        return replace(table, movers=own)

    await change(world, play_without_him)
    assert "Boris · forfeits" in table.text
    assert "A stand-in made" in table.text.partition("Boris · forfeits")[2]


async def test_own_moves_bring_the_share_back_down(world):
    ann, boris, clara = people = world.people(3)
    await open_table(*people, game="jumma", sets=3)
    await go_away(world, boris, people)
    for person in (clara, ann) * 3:
        await make_move(person)
    await boris.click(boris.dm, "I’m back")
    for person in (clara, ann, boris) * 5:
        assert "scored last" in boris.dm.text
        await make_move(person)
    assert "scored last" not in boris.dm.text


@pytest.mark.parametrize("taps", ["none", "throws", "shouts late"])
async def test_a_dealt_win_is_not_lost_to_one_clock(world, taps):
    deal_short_jumma(world)
    people = world.people(3)
    table = await open_table(*people, game="jumma", speed="fast")
    caller = await play_until(people, can_throw)
    await world.wait(25)
    if taps != "none":
        await caller.click(caller.dm, "Throw your hand!")
    await world.wait(30)
    assert is_over(caller.dm) == (taps == "none")
    if taps == "shouts late":
        await call(caller, caller.dm)
    await world.wait(20)
    assert f"**#1** {caller.name} · wins" in table.text
    assert (await load_game(world.bot.database, 1)).movers[-1] == ("s" if taps == "none" else "p")


async def test_the_win_is_locked_in_when_the_last_opponent_leaves(world):
    ann, boris = people = world.people(2)
    table = await open_table(ann, boris)
    await play_until(people, lambda screen: "Lead a card" in screen.text)
    await leave(ann)
    assert "Your result is safe" in (await boris.click(table, "More")).text
    await world.wait(200)
    assert [(one.won, one.forfeit) for one in await scores(world)] == [(False, True), (True, False)]
    assert (await load_game(world.bot.database, 1)).unrated is None


@pytest.mark.parametrize("offered_first", [False, True])
async def test_those_present_abort_and_the_absent_one_forfeits(world, offered_first):
    ann, boris, clara = people = world.people(3)
    table = await open_table(*people, game="jumma", sets=3)
    await world.wait(93)
    await play_until(people, lambda _: is_to_move(boris.dm))
    await world.wait(0 if offered_first else 93)
    await ann.slash("abort")
    await clara.slash("abort")
    await world.wait(93 if offered_first else 0)
    assert "Boris was away, and forfeits" in table.text
    assert [(one.rank, one.won) for one in await scores(world)] == [(1, 0), (3, 0), (1, 0)]

    past = await ann.slash("history", number=1)
    await ann.click(past, "End")
    assert "Boris · forfeits" in past.text
    for label in ("Review", "Share", "Download"):
        await ann.click(await ann.slash("history", number=1), label)


@pytest.mark.parametrize("early", [True, False])
async def test_early_is_judged_by_how_far_the_game_got(world, early):
    world.luck.seed = lambda: "0"
    await open_table(*world.people(10))

    def play_and_leave(table):
        def play(table):
            here = table.seats[table.turn].attends
            move = steady_move(table.play)
            return turns.own_move(table, table.turn, move) if here else turns.play_as_medium(table)

        whole = table
        while whole.turn is not None:
            whole = play(whole)
        while not early and 2 * table.stamp < whole.stamp:
            table = play(table)
        idle = (n for n in range(10) if len(table.decided_for(n)) < 3 and not table.play.is_out(n))
        table = turns.leave(table, table.seats[next(idle)].user_id)
        while table.turn is not None:
            table = play(table)
        return table

    await change(world, play_and_leave)
    assert sum(one.forfeit for one in await scores(world)) == 1
    ((given_up_early,),) = await world.bot.database.read("SELECT given_up_early FROM games")
    assert given_up_early == early


async def test_coming_back_does_not_make_a_late_absence_an_early_one(world):
    world.luck.seed = lambda: "2"
    await open_table(*world.people(10))

    def play(table):
        while table.turn is not None:
            table = turns.own_move(table, table.turn, steady_move(table.play))
        steps = table.play.steps
        for seat in range(10):
            own = [n for n, step in enumerate(steps) if step.seat == seat and not step.forced]
            if len(own) > 6 and 3 * own[1] > len(steps):
                movers = ("s" if n in own[1:-1] else "p" for n in range(len(steps)))
                return replace(table, movers="".join(movers))
        raise AssertionError("nobody begins late in this deal")

    await change(world, play)
    assert sum(one.forfeit for one in await scores(world)) == 1
    ((given_up_early,),) = await world.bot.database.read("SELECT given_up_early FROM games")
    assert not given_up_early


async def test_whoever_is_out_but_away_is_not_told_that_their_result_is_safe(world):
    people = world.people(4)
    table = await open_table(*people)
    await play_until(people, lambda _: " is out" in table.text)
    out = next(person for person in people if f"{person.name} is out" in table.text)
    await change(world, lambda t: turns.with_seat(t, t.seat_of(out.id), presence=Presence.AWAY))
    menu = await out.click(table, "More")
    assert "Your result is safe" not in menu.text
    assert "scored last if you stay away" in menu.text
    assert "costs you nothing" in (await out.click(menu, "Leave for good")).text


async def test_abort_asks_a_lone_player_first(world):
    (ann,) = world.people(1)
    table = await open_table(ann, game="jumma")
    question = await ann.slash("abort")
    assert mover([ann]) is ann
    await ann.click(question, "End the game")
    assert "ended early" in table.text
    assert "agreed" not in table.text + question.text + ann.dm.text


async def test_abort_in_a_lobby_points_to_cancel(world):
    (ann,) = world.people(1)
    lobby = await open_table(ann, start=False)
    assert "**Cancel**" in (await ann.slash("abort")).text
    assert lobby.buttons
