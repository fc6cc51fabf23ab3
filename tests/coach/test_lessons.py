"""Each game's guided lesson."""

import re

import pytest

from engine.games import GAMES
from tests.flows.playing import follow, is_to_move


async def take(person, game):
    """The lesson at its end, and the text of each screen on the way."""
    lesson, texts = await person.slash("learn", game=game), []
    while "👉" in lesson.text:
        texts.append(lesson.text)
        several = [label for label in lesson.choices if f"👉 **{label}**" in lesson.text]
        await (person.choose(lesson, several[0]) if several else follow(person, lesson))
    return lesson, texts


@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_explains_each_step_to_a_win_and_ends_one_tap_from_a_game(world, game):
    (ann,) = world.people(1)
    lesson, texts = await take(ann, game)
    said = [re.findall("🎓 (.+)", text)[-1] for text in texts]
    assert lesson.private and len(set(said)) == len(said) <= 7
    assert re.search("Ann wins|(Fox|Bear) is .*fool", lesson.text)
    assert not world.bot.room.tables
    assert is_to_move(await ann.click(lesson, f"Play {game.title()}"))


@pytest.mark.settings(pictures=True)
async def test_the_sunny_lesson_is_short_names_durak_at_once_and_has_no_transfer(world):
    lesson, texts = await take(*world.people(1), "sunny")
    whole = " ".join([*texts, lesson.text])
    assert "Durak" in texts[0]
    assert "transfer" not in whole.lower()
    assert len(whole.split()) <= 800
