"""What others see of a game of Durak does not depend on a hidden hand."""

from dataclasses import replace
from random import Random

import pytest

from cogs.table.logic import ending, throwers, throwing, turns
from cogs.table.logic.showing import show
from cogs.table.screens.hand import hand_screen
from cogs.table.screens.news import news_screen
from cogs.table.screens.notes import nudge_note
from cogs.table.screens.public import table_screen
from cogs.ui.parts import Picture
from data.scores.history import load_game
from data.tables.table import ArenaStage, Seat, Speed
from engine.ai import Level, coach
from engine.bout.rules import PASS, TAKE
from engine.cards import hand_of
from engine.game import Header
from engine.playthrough import Playthrough
from engine.scoring import Mover
from tests.flows.bouts import dealt, moves, table_with
from tests.flows.playing import is_to_move, notes, play_out
from tests.flows.seated import ENGLISH, after, positions, seated, text_of


def redealt(table, viewer, dice):
    """The same deal, but for the cards that the viewer has not seen by now."""
    play = table.play
    deck = list(play.game.deck(play.header))
    seen = hand_of({card for event in play.events for card in event.cards})
    seen |= 0 if viewer is None else play.state.hands[viewer]
    places = [place for place, card in enumerate(deck) if not seen >> card & 1]
    for place, card in zip(
        places, dice.sample([deck[p] for p in places], len(places)), strict=True
    ):
        deck[place] = card
    return replace(play.header, deck=tuple(deck))


def retold(start, header, told, viewer):
    """The told moves made on this deal, with everyone but the viewer answering what they must."""
    table = replace(start, play=Playthrough.begin(header))
    if table.play.opening != start.play.opening:
        return None
    for seat, move in told:
        while throwers.are_up(table) and (table.turn != seat or move not in table.play.legal):
            if table.turn == viewer:
                table = turns.make_move(table, PASS, Mover.FORCED)
            else:
                table = unasked(table, PASS)
        if table.turn != seat or move not in table.play.legal:
            return None
        table = unasked(table, move)
    return table


def unasked(table, move):
    if not table.awaited:
        return turns.make_move(table, move, turns.unattended_mover(table))
    return turns.own_move(table, table.turn, move)


def screens(table, viewer):
    showing = show(table, None if viewer is None else viewer + 1)
    seen = [hand_screen(showing, ENGLISH), news_screen(showing, 0, ENGLISH)]
    words = [part.words() for part in seen[0].parts if isinstance(part, Picture)]
    return seen, words


def waits_for_others(table, viewer):
    """The same table after each further Done of another thrower, for as long as it still waits."""
    yield table
    for seat in range(len(table.seats)):
        if seat != viewer and table.seats[seat].user_id and throwers.undecided(table, seat):
            after = throwing.done(table, seat + 1, table.button_stamp)
            if after.play.view(None) == replace(table.play.view(None), turn=after.turn):
                table = after
                yield table


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.SLOW])
@pytest.mark.parametrize("seed", range(6))
def test_dealing_the_unseen_cards_anew_changes_nobody_elses_screen(seed, speed):
    dice, players = Random(seed), (4, 3, 5)[seed % 3]
    options = {"variant": ("throw-in", "transfer")[seed % 2], "deck": 52}
    header = Header("durak", players, seed=f"tells {seed}", options=options)
    start = seated(header)
    start = replace(start, terms=replace(start.terms, speed=speed))
    if seed >= 3:
        start = replace(start, seats=(*start.seats[:-1], Seat(None, level=Level.EASY)))
    compared = with_other_passes = 0
    for position in list(positions(header))[:40]:
        told = [(step.seat, step.move) for step in position.play.steps if step.move != PASS]
        for viewer in (None, dice.randrange(players - 1)):
            one = retold(start, header, told, viewer)
            other = retold(start, redealt(one, viewer, dice), told, viewer)
            # That the table waits at all is the one thing that a hidden hand may decide.
            if other is None or turns.told_events(one.play) != turns.told_events(other.play):
                continue
            for later in waits_for_others(other, viewer):
                assert screens(later, viewer) == screens(one, viewer)
            if throwers.are_up(one) and one.awaited and other.awaited:
                assert throwers.might_be_waited_for(one) == throwers.might_be_waited_for(other)
                assert nudge_note(show(one), 1, ENGLISH) == nudge_note(show(other), 1, ENGLISH)
            compared += 1
            with_other_passes += one.stamp != other.stamp
    assert compared >= 20 and with_other_passes


def test_a_thrower_who_goes_away_is_not_shown_so_until_their_stand_in_is_seen_to_move():
    hands = "6C AS AH", "7C 8H 8D 9C", "6S QD KD"
    table = turns.with_seat(after(dealt(*hands), "attack 6C", "beat 7C"), 2, expiries=1)
    away, answered = turns.expire(table), throwing.done(table, 3, table.button_stamp)
    assert "a stand-in has your seat" in text_of(hand_screen(show(away, 3), ENGLISH))
    for _ in range(2):
        assert all(screens(away, viewer) == screens(answered, viewer) for viewer in (None, 0, 1))
        away, answered = (after(t, "attack 8D") if t.turn == 1 else t for t in (away, answered))
    assert "Clara (away)" in screens(turns.play_as_medium(away), None)[1][0]


def test_a_defender_who_runs_out_of_time_looks_the_same_with_or_without_an_answer():
    hands = [("6C 6D 7H", "7C 8H"), ("6C 6D 7C", "7H 8H")]
    able, unable = (after(dealt(*each), "attack 6C") for each in hands)
    assert screens(able, None) == screens(unable, None)
    assert "Boris ran out of time" in text_of(table_screen(show(turns.expire(unable)), ENGLISH))


@pytest.mark.parametrize(
    ("speed", "by_tap"), [("fast", True), ("normal", True), ("relaxed", False), ("slow", False)]
)
async def test_a_take_is_the_defenders_own_tap_where_others_watch(world, speed, by_tap):
    hands = "AC 9H 9D", "7C 8H", "QD KD"
    _, ann, boris, _ = await table_with(world, *hands, game="durak", speed=speed)
    await ann.click(ann.dm, "A♣")
    assert is_to_move(boris.dm) == by_tap == (moves(world) == ["attack AC"])
    assert ("can’t beat **A♣**" in boris.dm.text) == by_tap


async def test_against_computers_alone_a_take_is_still_made_for_you(world):
    _, ann = await table_with(world, "6C 7D 8D", "7C AH KH AC", people=1, game="durak")
    await ann.click(ann.dm, "6♣")
    await ann.click(ann.dm, "Done")
    assert "take" in (await load_game(world.bot.database, 1)).record.moves


async def test_computers_are_not_told_of_passes_and_people_only_at_the_end(world, monkeypatch):
    heard, move = [], world.bot.workers.move

    async def listening(level, view, events, seed):
        heard.extend(event.kind for event in events)
        return await move(level, view, events, seed)

    monkeypatch.setattr(world.bot.workers, "move", listening)
    hands = "6C 6D", "7C 8D", "9D TD"
    table, ann, boris = await table_with(world, *hands, people=2, game="durak")
    await ann.click(ann.dm, "6♣")
    await boris.click(boris.dm, "7♣")
    await ann.click(ann.dm, "Done")
    assert "pass" in moves(world) and "passes" not in table.text + boris.dm.text
    await play_out([ann, boris])
    assert "beaten" in heard and "pass" not in heard
    assert "Ann passes" in (await ann.forge(await ann.slash("history"), "past:all:0:0:1:3")).text


async def test_a_call_at_the_table_goes_to_every_thrower_whom_no_dm_reaches(world):
    _, _, clara, dima = people = world.people(4)
    clara.close_dms()
    dima.close_dms()
    hands = "6C AS", "7C 8H 8D", "6H QD", "JD JH"
    _, ann, boris, _, _ = await table_with(world, *hands, people=people, game="durak")
    await ann.click(ann.dm, "6♣")
    await boris.click(boris.dm, "7♣")
    await world.wait(35)
    calls = notes(world.messages(), "cards may be added")
    assert sorted(n for call in calls for n in call.pinged) == [clara.id, dima.id]
    assert all(list(call.buttons) == ["My hand"] for call in calls)


def test_whoever_tapped_a_take_that_was_their_only_move_is_no_no_show_in_an_arena():
    table = after(dealt("AC AD 9H", "7C 8H"), "attack AC", "take", "pass", "attack AD")
    table = replace(table, terms=replace(table.terms, arena=ArenaStage.SEATING))
    assert not ending.close_on_a_no_show(turns.expire(table)).is_over


def test_a_review_knows_what_the_hint_at_the_table_knew():
    play = after(dealt("6C 6D AH", "7C 8H 9D"), "attack 6C", "beat 7C", "pass", "attack 8H").play
    (decision,) = coach._decisions(play.record, 1, skip=[1])
    assert decision.events == turns.told_events(play)[:-1]


def test_the_public_news_do_not_show_whether_a_take_was_made_for_the_defender():
    table = after(dealt("6C 6D 6H 6S AH", "7D 8H 9H TH", "QD KD"), "attack 6C")
    ends = [turns.make_move(table, TAKE, mover) for mover in (Mover.PERSON, Mover.FORCED)]
    for _ in range(4):
        ends = [turns.play_as_medium(each) for each in ends]
        assert screens(ends[0], None) == screens(ends[1], None)


@pytest.mark.parametrize("dms", ["open", "closed"])
async def test_a_throwers_lapsed_clock_is_told_by_dm_or_not_at_all(world, dms):
    people = world.people(3)
    if dms == "closed":
        people[2].close_dms()
    hands = "7C AH", "8C 9H TH", "7S KD"
    _, ann, boris, clara = await table_with(world, *hands, people=people, speed="relaxed")
    await ann.click(ann.dm, "7♣")
    await boris.click(boris.dm, "8♣")
    await world.wait(620)
    assert moves(world)[-1] == "pass"
    assert bool(notes(clara.dms, "stand-in")) == (dms == "open")
    assert not notes(world.messages(), "stand-in")
