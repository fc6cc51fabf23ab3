"""A review on Discord: the question, its answer, and where they lead."""

import re
from dataclasses import replace

import pytest

from cogs.coach.screens.review import BETTER, ReviewPage, answer_screen, question_screen
from cogs.ui.reader import Reader
from data import practice
from data.scores.history import load_game
from data.settings.preferences import Preferences
from data.text.texts import LANGUAGES, texts_for
from engine.ai import Level, Mistake, hint, review
from engine.ai.mind import Advice
from engine.cards import CODES, pack
from engine.lines.comparing import compare
from engine.playthrough import replay
from tests.engine.ai.games import durak, game_of, jumma, play_on, seen, then
from tests.engine.examples import bout
from tests.flows.limits import assert_fits
from tests.flows.puzzles import open_review, solve_practice, store_game
from tests.flows.scores import delete

THREE_TWOS = "2C 2D 2H 3C 3D 4C 4D 5C 6D 7C 8D 9C"


@pytest.fixture
def real_workers():
    pass


def thrown_away():
    """Either ace wins. Both other leads lose."""
    return play_on(then(bout("6C 6D AH AC", "7C"), "attack 6C"))[-1]


async def test_it_asks_first_and_then_tells_the_loss_in_cards(real_workers, world):
    ann = world.person("Ann")
    review = await open_review(ann, await store_game(world, thrown_away(), ann))
    assert "You played **Lead 6♣** here. Can you find a better move?" in review.text
    assert "**Fox:** 7♣" in review.text and "Better" not in review.text
    assert "That is the move you played" in (await ann.click(review, "6♣")).text
    await world.restart()
    await ann.click(review, "A♥")
    assert "✅" in review.text
    assert "Ann attacks Fox: 6♣ beaten by 7♣." in review.text
    assert "Ann is the fool!" in review.text
    assert "Fox is the fool!" in (await ann.click(review, "After the better move")).text
    await ann.click(review, "Replay")
    assert "Move 1 of 2" in review.text and "Ann attacks Fox with 6♣." in review.text


async def test_a_try_that_is_no_better_is_turned_down_and_a_sound_one_is_not(world):
    ann = world.person("Ann")
    end = play_on(then(jumma(THREE_TWOS, "AS", "KS"), "discard 2C"))[-1]
    number = await store_game(world, end, ann, movers="p".ljust(len(end.steps), "c"))
    review = await open_review(ann, number)
    assert "“Discard 2♦” gives away too much" in (await ann.click(review, "2♦")).text
    assert "**In the pile:**\nA♠" in (await ann.click(review, "Cards seen")).text
    await ann.click(review, "9♣")
    assert "✅" in review.text and "Discarding 2♣ breaks up 2♣ 2♦ 2♥." in review.text
    assert "Play it out" not in review.buttons


async def test_a_proven_ending_is_played_out_against_best_defence(world):
    ann, boris = world.people(2)
    number = await store_game(world, thrown_away(), ann)
    review = await open_review(ann, number)
    await ann.click(review, "Show the answer")
    ending = await ann.click(review, "Play it out")
    assert ending.private and ending.id != review.id
    assert "This ending from your game can be won" in ending.text
    assert "“Lead 6♣” loses" in (await ann.click(ending, "6♣")).text
    assert "Solved, with 1 mistake." in (await solve_practice(ann, ending)).text
    history = await boris.slash("history")
    assert "those who played" in (await boris.forge(history, review.buttons["Play it out"])).text


async def test_a_draw_that_was_thrown_away_is_played_out_for_the_draw(world):
    ann, boris = world.people(2)
    end = then(bout("6C", "7C"), "attack 6C", "take")
    review = await open_review(boris, await store_game(world, end, ann, boris))
    await boris.click(review, "Show the answer")
    ending = await boris.click(review, "Play it out")
    assert "you can hold the draw" in ending.text
    assert "Solved without a mistake" in (await boris.click(ending, "7♣")).text


async def test_a_foul_is_explained_at_once(world):
    ann = world.person("Ann")
    end = then(jumma(THREE_TWOS, "AS", "2S"), "throw quiet")
    assert "shout in capitals" in (await open_review(ann, await store_game(world, end, ann))).text


async def test_only_a_whole_game_of_some_length_is_well_played(world, monkeypatch):
    monkeypatch.setattr("cogs.coach.review.review", lambda *_: ())
    ann = world.person("Ann")
    short, long = play_on(then(bout("6C AH", "7C"), "attack AH"))[-1], game_of("durak", {}, 1)[-1]
    stood_in = "s" * len(long.steps)
    for words, number in {
        "too few decisions": await store_game(world, short, ann),
        "Well played!": await store_game(world, long, ann),
        "did not play that game through": await store_game(world, long, ann, forfeits={0}),
        "among those you made": await store_game(world, long, ann, movers=stood_in),
    }.items():
        text = (await open_review(ann, number)).text
        assert words in text and ("Well played!" in text) == (words == "Well played!")


async def test_made_up_taps_and_those_after_a_deletion_show_nothing(world):
    ann = world.person("Ann")
    number = await store_game(world, thrown_away(), ann)
    review = await open_review(ann, number)
    stale = texts_for("en")("refusal-stale")
    for tap in ("0:0:move:99", "0:0:move:x", "0:5:answer", "0:0:jump"):
        assert stale in (await ann.forge(review, f"review-tap:{number}:{tap}")).text
    assert stale in (await ann.forge(review, f"play-ending:{number}:99")).text
    await delete(ann)
    assert "those who played" in (await ann.click(review, "Show the answer")).text


@pytest.mark.parametrize("locale", ["de", "ru"])
async def test_a_reader_of_text_only_gets_all_of_it_in_words(world, locale):
    ann, texts = world.person("Ann", locale=locale), texts_for(locale)
    await world.bot.preferences.change(ann.id, lambda own: replace(own, text_only=True))
    history = await ann.slash("history", number=await store_game(world, thrown_away(), ann))
    review = await ann.click(history, texts("button-review"))
    said = [review.text, (await ann.click(review, texts("button-seen"))).text]
    said.append((await ann.click(review, texts("button-answer"))).text)
    said.append((await ann.click(review, texts("button-play-out"))).text)
    assert texts("review-line-played") in said[2]
    assert not re.search("[♣♦♥♠]", " ".join(said))


async def test_only_the_played_move_is_said_to_have_got_away(world):
    end, ann = thrown_away(), world.person("Ann")
    game = await load_game(world.bot.database, await store_game(world, end, ann))
    (mistake,) = review(game.record, 0)
    lines = compare(game.record, mistake)._replace(shows_loss=False)
    position = replay(game.record, mistake.number)
    page = ReviewPage(game, 1, 1, mistake, position, Reader(texts_for()))
    assert "no harm" in str(answer_screen(page, lines).parts)
    assert "no harm" not in str(answer_screen(page, lines, BETTER).parts)


async def test_the_largest_pages_fit_discords_limits(world):
    people = [world.person(f"{'*🂡' * 15}{number}") for number in range(10)]
    codes = [CODES[card] for card in pack(52)]
    hoard = durak(" ".join(codes[:40]), " ".join(codes[40:]), deck=52, variant="transfer")
    crowd = game_of("sunny", {"deck": 52, "variant": "transfer"}, "big", 10, Level.EASY)
    longest = max(
        crowd[:-1], key=lambda each: len(getattr(each.state, "attacks", ())) * len(each.legal)
    )
    for position in (hoard, longest):
        end = play_on(position)[-1]
        game = await load_game(
            world.bot.database, await store_game(world, end, *people[: end.header.players])
        )
        advice = hint(*seen(position))
        played = next(move for move in position.legal if move != advice.move)
        mistake = Mistake(len(position.steps), played, Advice(advice.move, None), False, 0.3)
        whole = compare(game.record, mistake)
        whole = whole._replace(played=whole.played._replace(events=end.events[len(end.opening) :]))
        for language in LANGUAGES:
            for text_only in (False, True):
                reader = Reader(texts_for(language), Preferences(text_only=text_only))
                page = ReviewPage(game, 1, 3, mistake, position, reader)
                assert_fits(question_screen(page).noting("!" * 100))
                assert_fits(answer_screen(page, whole, praise="!" * 60))


async def test_playing_an_ending_out_keeps_the_level_of_ones_practice(world):
    ann = world.person("Ann")
    review = await open_review(ann, await store_game(world, thrown_away(), ann))
    await ann.click(review, "Show the answer")
    await ann.click(review, "Play it out")
    first = await practice.load(world.bot.database, ann.id)
    await practice.save(world.bot.database, first, replace(first, level=5))
    await ann.click(review, "Play it out")
    second = await practice.load(world.bot.database, ann.id)
    assert (second.number, second.next_level) == (2, 5)
