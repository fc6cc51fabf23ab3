"""Each game's guided lesson."""

import re

import pytest

from data.lessons import stops
from data.text.narration import tell
from data.text.texts import texts_for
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


STORIES = {
    "sunny": [
        ("turned up J♠", "Bear turns up 6♠"),
        ("six of clubs beat nothing: a **miss**", "Ann turns up 6♣, which joins the sun. Fox"),
        ("Bear beat off the first attack", "are discarded. Bear attacks Ann with 6♣."),
        ("may **add**", "Bear adds 6♥."),
        ("All beaten", "All beaten"),
        ("Fox beat your nine with a king", "Fox beats 9♠ with K♠. Bear passes. All beaten"),
    ],
    "durak": [
        ("You attack", "Ann leads."),
        ("A higher club beat it", "Fox beats 6♣ with 9♣."),
        ("You **drew**", "Ann draws the last of the stock"),
        ("You have no diamond", "Fox adds 7♦."),
        ("The stock is gone", "All beaten"),
        ("Fox could not beat your jacks, and took them", "Fox picks up J♣ J♠."),
        ("even after a take", "Fox decides to take."),
    ],
    "jumma": [
        ("Each turn gives you a 13th card", "Bear deals"),
        ("another lone card", "Ann discards Q♠."),
        ("You have already discarded a 3", "Ann discards 3♣."),
        ("The fourth ace", "Ann discards 3♥."),
    ],
}
"""For each step, something that the coach says and what must just have happened for it."""


@pytest.mark.parametrize("game", GAMES)
async def test_each_steps_words_match_what_has_just_happened(world, game):
    _, texts = await take(*world.people(1), game)
    told = 0
    for text, play, (said, happened) in zip(texts, stops(game)[:-1], STORIES[game], strict=True):
        news = (
            tell(game, each, ["Ann", "Fox", "Bear"], texts_for("en")) for each in play.events[told:]
        )
        assert said in text and happened in " ".join(news)
        told = len(play.events)
