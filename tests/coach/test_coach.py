"""Hints, reviews, lessons and the guides."""

import re

import pytest

from engine.games import GAMES
from tests.flows.playing import (
    CARD,
    call,
    follow,
    is_to_move,
    make_move,
    mover,
    open_table,
    play_out,
)


async def test_a_hint_names_a_legal_move_and_a_reason(world):
    (ann,) = world.people(1)
    await open_table(ann, game="jumma")
    await ann.click(ann.dm, "Hint")
    card, reason = re.search(rf"💡 \*\*Discard ({CARD})\*\* – (.+)$", ann.dm.text).groups()
    assert len(reason.split()) > 3
    assert [label for label in ann.dm.buttons if "💡" in label] == [f"💡 {card}"]
    await ann.click(ann.dm, f"💡 {card}")
    assert "💡" not in ann.dm.text


@pytest.mark.parametrize("rated", [True, False])
async def test_hints_are_for_unrated_tables_only(world, rated):
    people = world.people(3)
    await open_table(*people, game="jumma", rated=rated)
    player = mover(people)
    assert ("Hint" in player.dm.buttons) != rated
    await player.forge(player.dm, "hint:1:0")
    assert ("💡" in player.dm.text) != rated


async def test_a_review_shows_the_moves_that_cost_most(world):
    ann, stranger = world.people(2)
    table = await open_table(ann, computers=1)
    while is_to_move(ann.dm):
        await (ann.click(ann.dm, "Take") if "Take" in ann.dm.buttons else make_move(ann))
    assert "Ann is the fool" in table.text

    review = await ann.click(table, "Review")
    assert review.private
    pages = [(await ann.click(review, "Show the answer")).text]
    while "Next" in review.buttons:
        assert "Can you find a better move?" in (await ann.click(review, "Next")).text
        pages.append((await ann.click(review, "Show the answer")).text)
    assert 1 <= len(set(pages)) == len(pages) <= 3
    for page in pages:
        told = r"Trumps.*You played.*Better.*After your move.*\*\*(proven|estimated)\*\*"
        assert re.search(told, page, re.S)
    assert "Rematch" in table.buttons
    assert "those who played" in (await stranger.click(table, "Review")).text


async def test_a_review_is_reached_from_the_history_after_a_restart(world):
    (ann,) = world.people(1)
    await open_table(ann, game="jumma")
    await play_out([ann])
    await world.restart()
    history = await ann.slash("history")
    await ann.choose(history, next(iter(history.choices)))
    assert re.search(
        "Review: move|no costly move|too few", (await ann.click(history, "Review")).text
    )


async def test_a_lesson_puts_a_wrong_move_and_a_foul_right(world):
    (ann,) = world.people(1)
    lesson = await ann.slash_in_dm("learn", game="jumma")
    await ann.click(lesson, "A♠")
    assert "this lesson goes on with: **Discard Q♠**" in lesson.text
    await world.restart()
    while "Throw your hand!" not in lesson.buttons:
        await follow(ann, lesson)
    await ann.click(lesson, "Throw your hand!")
    await call(ann, lesson, "jumma")
    assert "too quiet" in lesson.text
    await call(ann, lesson)
    assert "Ann wins" in lesson.text


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize("game", GAMES)
async def test_the_rules_have_pictures_and_name_every_house_rule(world, game):
    (ann,) = world.people(1)
    table = await ann.slash(f"play {game}")
    rules = await ann.click(table, "Rules")
    assert rules.private
    assert all(rules.pictures) and rules.files
    text = rules.text
    while "Next" in rules.buttons:
        text += (await ann.click(rules, "Next")).text
    assert all(f"`{rule}`" in text for rule in GAMES[game].house_rules)
    assert "Join" in table.buttons
