"""A tournament under way: clocks, fouls, absences, and what organisers and moderators can do."""

import threading

import pytest

from cogs.tournament.logic import progress
from data.tournaments import tournament_store
from tests.flows.playing import call, can_throw, offered
from tests.flows.tournaments import (
    HEADS_UP,
    QUICK_JUMMA,
    confirm,
    correct,
    deal_short_jumma,
    end_table,
    hand_to_play,
    in_play,
    open_tournament,
    play,
    play_round,
    podiums,
    said,
    seated_at,
    settle_round,
    stored,
    trophies,
)

DAY = 24 * 3600


async def foul(people):
    """Play up to the throw, and then whisper."""
    await play(people, moves=2)
    (thrower,) = [person for person in people if hand_to_play(person)]
    hand = thrower.dm
    assert can_throw(hand)
    await thrower.press(hand, offered(hand, "step")[0]["custom_id"])
    await call(thrower, hand, "jumma")
    return thrower


async def test_a_void_game_is_replayed_until_a_second_foul_in_the_match(world):
    deal_short_jumma(world)
    _, _, people = await open_tournament(world, 3, game="jumma", games=4, rounds=1)
    culprit = await foul(people)
    assert not (await stored(world)).rounds[0].matches[0].results
    for _ in range(3):
        await play(people, moves=3)
    assert await foul(people) is culprit

    tournament = await stored(world)
    assert [set(game.forfeits) for game in tournament.rounds[0].matches[0].results] == [
        set()
    ] * 3 + [{0}]
    assert len(tournament.scoresheet.active) == 3


async def test_forfeiting_a_whole_match_by_fouls_is_not_missing_it(world):
    deal_short_jumma(world)
    _, board, people = await open_tournament(world, 3, game="jumma", games=1)
    await foul(people)
    await foul(people)
    assert "Play goes on" in board.text and len((await stored(world)).scoresheet.active) == 3


async def test_a_table_where_nobody_comes_holds_nothing_up(world):
    _, board, people = await open_tournament(world, 2, speed="fast")
    began = world.clock.now()
    await play_round(world, board, [])
    assert world.clock.now() - began < 4 * 30 + 20
    assert said(world, "for missing a match")[0].pinged == {person.id for person in people}
    assert "nobody takes a trophy" in world.messages()[-1].text and not await trophies(world)


async def test_an_absent_player_is_not_waited_for_again_but_can_come_back(world):
    _, _, (ann, boris) = await open_tournament(world, 2, speed="fast")
    while "I’m back" not in boris.dm.buttons:
        await play([ann], moves=1) or await world.wait(31)
    await end_table(world, in_play(world)[0], boris)
    assert in_play(world)[0].id == 2
    await boris.click(boris.dm, "I’m back")
    assert "I’m back" not in boris.dm.buttons


async def test_a_pause_stops_clocks_the_cap_and_the_break(world):
    organiser, board, people = await open_tournament(world, 2, games=1, cap_minutes=1)
    await world.jump(30)
    desk = await organiser.click(board, "Organise")
    await organiser.click(desk, "Pause")
    assert "is paused" in (await organiser.slash("tournament pause")).text
    stamp = in_play(world)[0].stamp
    await world.restart(down_for=50)
    await world.jump(3600)
    assert "Paused" in board.text and in_play(world)[0].stamp == stamp
    assert any("clock is stopped" in person.dm.text for person in people)

    await organiser.click(desk, "Resume")
    assert in_play(world)[0].clock.deadline == pytest.approx(world.clock.now() + 60, abs=20)
    assert not said(world, "time cap")
    await world.jump(31)
    assert len(said(world, "passed its time cap")) == 1
    assert in_play(world)[0].clock.deadline <= world.clock.now() + 10
    await world.wait(15)
    assert in_play(world)[0].stamp > stamp

    assert (len(said(world, "paused **Cup**")), len(said(world, "resumed"))) == (1, 1)


async def test_a_break_waits_out_a_pause_and_can_be_cut_short(world):
    organiser, _, people = await open_tournament(world, 2, games=1, break_minutes=5)
    assert "has already started" in (await organiser.slash("tournament start")).text
    await organiser.slash("tournament pause")
    await settle_round(world, people)
    await world.jump(3600)
    await organiser.slash("tournament resume")
    await world.jump(240)
    assert not in_play(world)
    await organiser.slash("tournament start")
    assert said(world, "cut the break") and len(in_play(world)) == 1


async def test_a_round_waits_for_all_its_tables_and_a_moderator_can_have_a_game_replayed(world):
    _, board, people = await open_tournament(world, 5, **HEADS_UP)
    first, second = in_play(world)
    (bye,) = (person for person in people if person.id not in first.people + second.people)
    assert said(world, "has a bye")[0].pinged == {bye.id}
    assert "a bye" in (await bye.click(board, "My table")).text
    assert f"<#{second.channel_id}>" in (await bye.click(board, "Tables")).text
    player = seated_at(first, people)[0]
    seat = await player.click(board, "My table")
    assert f"<#{first.channel_id}>" in seat.text
    assert "table 1" in (await player.click(seat, "My hand")).text
    assert "Manage Server" in (await player.forge(board, f"fixture-end:{first.id}:replay")).text

    await end_table(world, first, player)
    assert f"{player.name}: forfeit" in said(world, "A moderator ended")[0].text
    await end_table(world, second)
    await world.jump(80)
    (again,) = in_play(world)
    assert (again.id, again.people, again.channel_id) == (3, second.people, second.channel_id)
    assert "tables finished: 1 of 2" in board.text and said(world, "dealt again")


async def test_late_entry_works_in_a_swiss_while_there_is_room(world):
    _, board, people = await open_tournament(world, 2, games=1, players=3)
    late, later = world.person("Late"), world.person("Later")
    assert "from the next round" in (await late.click(board, "Join")).text
    assert "places in this tournament" in (await later.forge(board, "tourney:1:join")).text
    await settle_round(world, people)
    await world.jump(120)
    assert late.id in in_play(world)[0].people


async def test_seeding_is_by_rating_and_a_knockout_takes_no_late_entry(world):
    deal_short_jumma(world)
    organiser, board, people = await open_tournament(world, 3, **QUICK_JUMMA, games=1, rounds=1)
    await play(people)
    winner = (await trophies(world))[0]
    board = await organiser.slash("tournament create", game="jumma", format="knockout")
    for person in sorted(people, key=lambda person: person.id == winner):
        await person.click(board, "Join")
    await confirm(organiser, await organiser.slash("tournament start"))
    tournament = await stored(world, 2)
    assert tournament.by_number[tournament.entrants[0].id].user_id == winner
    assert "only a Swiss" in (await organiser.forge(board, "tourney:2:join")).text


async def test_a_disqualified_player_loses_their_seat_and_ranks_last(world):
    organiser, board, people = await open_tournament(world, 3)
    ann = people[0]
    assert "not in this" in (await organiser.slash("tournament disqualify", player=organiser)).text
    assert await tournament_store.counting_on(world.bot.database, ann.id)
    await confirm(organiser, await organiser.slash("tournament disqualify", player=ann))
    assert said(world, "disqualified")[0].pinged == {ann.id}
    assert "You left this game" in ann.dm.text and "**#3** Ann" in board.text
    assert "were disqualified" in (await ann.click(board, "Join")).text

    await end_table(world, in_play(world)[0], ann)
    assert not in_play(world)[0].terms.rated and in_play(world)[0].seat_of(ann.id) is not None


async def test_the_last_player_left_need_not_play_the_match_out(world):
    _, board, (ann, boris) = await open_tournament(world, 2)
    await confirm(ann, await ann.click(board, "Withdraw"))
    await end_table(world, in_play(world)[0], ann)
    assert await trophies(world) == [boris.id]


async def test_a_result_can_be_corrected_until_the_next_round(world):
    organiser, board, people = await open_tournament(world, 2, games=1)
    assert "has a result yet" in (await organiser.slash("tournament correct")).text
    await settle_round(world, people)
    screen = await correct(organiser)
    assert "result already" in (await organiser.click(screen, "Save result")).text
    await organiser.click(await correct(organiser, "Ann: won", "Boris: forfeit"), "Save result")
    assert "**#1** Boris · **120** points" in board.text
    assert "Boris: won" in said(world, "corrected a result")[0].text

    screen = await correct(organiser, "Boris: won")
    await world.jump(120)
    assert "a later round has begun" in (await organiser.click(screen, "Save result")).text
    for forged in ("save:0.0.0:w", "save:9.9.9:wl", "game:x", "nothing", "at:x"):
        assert (await organiser.forge(board, f"organise:1:{forged}")).private


async def test_the_final_can_be_corrected_for_a_day_and_the_trophies_follow(world):
    deal_short_jumma(world)
    organiser, board, people = await open_tournament(
        world, 3, **QUICK_JUMMA, format="knockout", games=1
    )
    await play(people)
    (first,) = map(world.by_id, await trophies(world))
    third = next(person for person in people if person is not first)
    await world.jump(DAY - 60)
    taps = (f"{first.name}: won", f"{third.name}: lost", f"{third.name}: forfeit")
    await organiser.click(await correct(organiser, *taps), "Save result")
    assert (await trophies(world))[0] == third.id
    assert [f"**{third.name}** wins" in seen.text for seen in podiums(world)] == [True]

    screen = await correct(organiser, f"{third.name}: won")
    await world.jump(60)
    assert "24 hours" in (await organiser.click(screen, "Save result")).text
    assert "Organise" not in board.buttons
    assert "Opponents" in (await first.click(board, "Standings")).text


async def test_ending_early_lets_the_round_finish_and_gives_the_trophies(world):
    organiser, board, people = await open_tournament(world, 4, **HEADS_UP)
    await confirm(organiser, await organiser.slash("tournament end"))
    assert said(world, "ends after this round") and len(in_play(world)) == 2
    await settle_round(world, people)
    assert "**Finished**" in board.text and (await trophies(world))[0] == people[0].id


async def test_cancelling_closes_every_table(world):
    organiser, board, people = await open_tournament(world, 4, **HEADS_UP)
    await confirm(organiser, await organiser.slash("tournament cancel"))
    assert said(world, "cancelled") and "Cancelled" in board.text
    assert not world.bot.room.tables and not await trophies(world)
    assert "no longer needs this game" in people[0].dm.text
    assert not await tournament_store.counting_on(world.bot.database, people[0].id)


async def test_tables_open_in_the_channel_where_threads_are_barred_and_call_busy_players(world):
    world.channel = world.channel_without("create_public_threads")
    organiser, board, people = await open_tournament(world, 4, begin=False, **HEADS_UP)
    assert "Create Public Threads" in board.follow_ups[0].text
    for _ in range(world.bot.settings.tables_per_player):
        await people[0].slash("play sunny")
    await confirm(organiser, await organiser.slash("tournament start"))
    assert {table.channel_id for table in in_play(world)} == {world.channel.id}
    called = [note.pinged for note in said(world, "is dealt!")]
    assert len(called) == 2 and set.union(*called) == {person.id for person in people}


async def test_the_live_message_comes_down_comes_back_and_can_be_moved(world):
    organiser, board, (ann, boris) = await open_tournament(world, 2, begin=False)
    elsewhere = world.guild.create_text_channel("elsewhere")
    assert (await organiser.slash("tournament show", elsewhere)).private
    lower = await ann.slash("tournament show")
    assert not lower.private and not board.exists

    world.delete(lower)
    await ann.slash("tournament withdraw")
    (again,) = world.messages()
    assert "(1 of 256)" in again.text

    world.fail("*", f"/channels/{world.channel.id}/*", 404, 10003)
    await boris.slash("tournament withdraw", elsewhere)
    assert (await ann.slash("tournament show", elsewhere)).private
    moved = await organiser.slash("tournament show", elsewhere)
    await ann.click(moved, "Join")
    assert not moved.private and "Ann" in moved.text


async def test_removing_the_bot_cancels_its_tournaments(world):
    organiser, _, _ = await open_tournament(world, 2)
    await organiser.slash("tournament create", game="jumma")
    await world.remove_bot()
    assert [(await stored(world, n)).phase for n in (1, 2)] == ["cancelled"] * 2
    assert not in_play(world)


async def test_pairing_stays_off_the_tournament_loop(world, monkeypatch):
    pair, threads = progress.pair, []

    def watched(*arguments):
        threads.append(threading.current_thread())
        return pair(*arguments)

    monkeypatch.setattr(progress, "pair", watched)
    await open_tournament(world, 4, **HEADS_UP)
    assert len(in_play(world)) == 2
    assert threads and threading.current_thread() not in threads


async def test_anyone_can_find_a_table_and_watch_it(world):
    _, board, people = await open_tournament(world, 2)
    (thread,) = world.threads
    assert not world.bot.get_channel(thread.id).is_private()
    assert f"<#{thread.id}>" in (await world.person("Onlooker").click(board, "Tables")).text
    table = world.messages(thread)[0]
    before = table.text
    await play(people, moves=1)
    assert not table.private and table.text != before


async def test_naming_a_player_opens_the_corrections_at_their_game(world, monkeypatch):
    for module in ("corrections", "screens.overruling"):
        monkeypatch.setattr(f"cogs.tournament.{module}.MOST_CHOICES", 1)
    organiser, _, people = await open_tournament(world, 4, **HEADS_UP)
    await settle_round(world, people)
    for person in people:
        screen = await organiser.slash("tournament correct", player=person)
        await organiser.choose(screen, *screen.choices)
        assert any(person.name in label for label in screen.buttons)
    stranger = await organiser.slash("tournament correct", player=world.person("Eva"))
    assert not stranger.controls


async def test_another_game_renames_only_a_tournament_that_nobody_named(world):
    organiser = world.person("Olga", manage_events=True)
    await organiser.slash("tournament create", game="sunny")
    await organiser.slash("tournament edit", game="durak")
    assert (await stored(world)).name == "Durak tournament"
    await organiser.slash("tournament edit", name="Cup")
    await organiser.slash("tournament edit", game="jumma")
    assert (await stored(world)).name == "Cup"


async def test_a_start_moved_within_the_check_in_is_told_and_keeps_who_checked_in(world):
    organiser, board, people = await open_tournament(world, 2, begin=False, start="in 20 min")
    await world.wait(600)
    for person in people:
        await person.click(board, "Check in")
    await organiser.slash("tournament edit", start="in 5 min")
    (told,) = said(world, "now starts")
    assert told.pinged == {person.id for person in people}
    await world.wait(301)
    assert in_play(world)


async def test_a_barred_player_who_was_knocked_out_is_offered_no_place(world, mod):
    _, board, people = await open_tournament(world, 4, format="knockout", **HEADS_UP)
    await settle_round(world, people)
    cup = await stored(world)
    for person in people:
        if cup.person(person.id).number not in cup.contenders:
            await mod.slash("moderate bar", player=person)
    await people[0].click(await people[0].click(board, "Withdraw"), "Yes, withdraw")
    assert not said(world, "came free")
