"""A screen shows how the last bout went, and its news begin with what concerns the reader."""

from io import BytesIO

import pytest
from PIL import Image

from cogs.games.results import place_line
from cogs.table.logic import throwing, turns
from cogs.table.logic.showing import show
from cogs.table.screens.hand import hand_screen
from engine.game import Header
from engine.scoring import score
from tests.flows.bouts import dealt, table_with
from tests.flows.playing import can_throw, deal_quickly, leave, open_table, play_until
from tests.flows.seated import ENGLISH, after, picture_of, positions, text_of


def screen(table, seat):
    return hand_screen(show(table, seat + 1), ENGLISH)


def news(table, seat):
    lines = text_of(screen(table, seat)).replace("**", "").splitlines()
    return " ".join(line.lstrip(">-# ") for line in lines if line.startswith(">"))


def sunk():
    """Boris spends a trump, and then has to take."""
    table = dealt("6C 6D AH AD", "7S 8H 9H", "QD KD JC", "QH KH TC")
    return turns.play_as_medium(after(table, "attack 6C", "beat 7S", "add 6D"))


def test_the_last_bout_stays_in_pairs_until_the_next_decision():
    table = after(sunk(), "attack JC", "take")
    picture = picture_of(screen(table, 1))
    assert "Last bout, taken by Boris: 6♣ beaten by 7♠ · 6♦" in picture.words()
    assert "taken by Boris: six of clubs beaten by seven of spades" in picture.alt
    assert "taken by Dima: J♣" in picture_of(screen(table, 3)).words()
    without = picture_of(screen(turns.with_seat(table, 1, chose_at=6), 1))
    heights = [Image.open(BytesIO(one.draw())).height for one in (picture, without)]
    assert heights[0] > heights[1]
    table = after(table, "attack AH")
    assert "Last bout" not in picture_of(screen(table, 0)).words()
    assert "taken by Boris" in picture_of(screen(table, 1)).words()


def test_a_thrower_who_said_done_sees_the_bout_beaten_off():
    table = after(dealt("6C AH", "7C 8H 9H", "6D KD"), "attack 6C")
    table = after(throwing.done(table, 3, table.button_stamp), "beat 7C")
    assert "beaten off by Boris: 6♣ beaten by 7♣" in picture_of(screen(table, 2)).words()


def test_an_automatic_take_comes_first():
    assert news(after(sunk(), "attack JC", "take"), 1).startswith("Boris picks up 6♣ 6♦ 7♠.")


def test_a_take_is_listed_whole_though_a_card_of_it_was_played_again():
    table = after(sunk(), "attack JC", "take", "attack AH", "beat 7S", "pass")
    assert "Boris picks up 6♣ 6♦ 7♠." in news(turns.with_seat(table, 2, chose_at=1), 2)


def test_two_players_going_out_are_told():
    table = dealt("6C", "7C 8D 9D", "6D", "QH KH", "JH AH")
    table = after(table, "attack 6C", "beat 7C", "add 6D", "beat 8D")
    assert "Ann is out, and safe. Clara is out, and safe." in news(table, 4)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["durak", "sunny"])
def test_what_the_reader_must_answer_and_the_second_half_are_never_left_out(game, seed):
    header = Header(game, 4, seed=f"news {seed}", options={"variant": "transfer"})
    for table in filter(lambda table: table.awaited, positions(header)):
        events, told = show(table, table.awaited).news, news(table, table.turn)
        if events[-1].kind in ("transfer", "attack") and events[-1].other == table.turn:
            assert ENGLISH.event(game, events[-1], [seat.name for seat in table.seats]) in told
        if game == "sunny" and any(event.kind == "first-lead" for event in events):
            assert "Durak begins" in told
        assert " gets " not in told


def test_two_who_forfeit_are_not_both_first():
    play = after(dealt("6C", "7D 8D"), "attack 6C", "take").play
    assert [place_line("A", one, None, ENGLISH)[:1] for one in score(play, [0, 1])] == ["A", "A"]
    assert place_line("A", score(play, [0])[0], None, ENGLISH).startswith("**#2**")


async def test_whoever_leaves_last_of_those_still_in_loses_nothing(world):
    table, ann, boris, clara = await table_with(world, "6C", "7C 8D 9D", "QD KD 6S", game="durak")
    await boris.click(boris.dm, "7♣")
    await clara.click(clara.dm, "Done")
    for person in (ann, boris, clara):
        await leave(person)
    assert "Boris is the fool!" in table.text and table.text.count("forfeits") == 1


async def test_a_stand_ins_winning_throw_is_said_to_be_one_also_in_the_history(world):
    deal_quickly(world)
    people = world.people(3)
    table = await open_table(*people, game="jumma")
    winner = await play_until(people, can_throw)
    await world.wait(93)
    past = await winner.forge(await winner.slash("history"), "past:all:0:0:1:999")
    for seen in (table, past):
        assert f"A stand-in threw a winning hand for {winner.name}." in seen.text


async def test_the_history_shows_the_last_move(world):
    _, ann, boris = await table_with(world, "6C 6D", "7C 8D 9D", game="durak")
    await ann.choose(ann.dm, "Lead 6♣ 6♦")
    await boris.click(boris.dm, "7♣")
    await boris.click(boris.dm, "8♦")
    past = await ann.forge(await ann.slash("history"), "past:all:0:0:1:3")
    assert "Boris beats 6♦ with 8♦." in past.text
