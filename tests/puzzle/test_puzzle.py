"""The daily puzzle on Discord. The simulated world begins on Thursday, 1 January 2026."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

from cogs.puzzle import daily
from data import puzzles
from data.dates import DAY
from data.text.texts import texts_for
from engine.playthrough import replay
from engine.puzzle.making import make
from engine.puzzle.solving import winning_line
from tests.flows.puzzles import solve, tap
from tests.flows.scores import delete, export

TODAY = date(2026, 1, 1)
WRONG = "10♠"
CARD = re.compile("[♣♦♥♠]")


@pytest.fixture
def real_workers():
    pass


async def post_in(world, mod, channel):
    screen = await mod.slash("settings")
    while "announcing:puzzle_channel" not in [each["custom_id"] for each in screen.controls]:
        screen = await mod.click(screen, "Announcements")
    await mod.select(screen, "announcing:puzzle_channel", [channel] if channel else [])


@pytest.mark.settings(pictures=True)
async def test_it_is_solved_in_private_with_real_workers_and_a_picture(real_workers, world):
    ann = world.person("Ann")
    screen = await ann.slash("puzzle")
    assert screen.private
    assert "★★★★☆☆☆" in screen.text
    (alt,) = screen.pictures
    assert "clubs: jack, ace" in alt
    assert "spades: ten, jack" in alt
    await solve(ann, screen)
    assert "Solved without a mistake!" in screen.text
    assert "Puzzle streak: 1 day (best 1)" in screen.text
    assert not world.messages()


async def test_everyone_gets_the_same_one_in_a_server_or_a_dm(world):
    ann, boris = world.people(2)
    here, there = await ann.slash("puzzle"), await boris.slash_in_dm("puzzle")
    assert here.buttons == there.buttons
    for screen in (here, there):
        assert "8♥ J♣ Q♠ A♣" in screen.text
        assert "**Your cards:** 10♠ J♠ Q♣ Q♥ K♦" in screen.text
    await solve(boris, there)
    assert "Solved" in there.text
    await boris.click(there, "Share")
    assert "**Boris** solved it" in boris.dms[-1].text
    assert "Solvers so far: 1" in (await boris.click(there, "Solvers")).text


async def test_a_losing_move_is_explained_not_made_and_counted_once(world):
    ann = world.person("Ann")
    screen = await ann.slash("puzzle")
    before = screen.buttons
    for _ in range(2):
        await ann.click(screen, WRONG)
        assert "“Lead 10♠” loses: with best play you end as the fool" in screen.text
        assert "Ann attacks Fox: 10♠ beaten by Q♠" in screen.text
        assert "Ann is the fool!" in screen.text
        assert screen.buttons == before
    await solve(ann, screen)
    assert "Solved, with 1 mistake." in screen.text


async def test_an_attempt_outlives_a_restart_and_cannot_be_begun_again(world):
    ann = world.person("Ann")
    screen = await ann.slash("puzzle")
    await ann.click(screen, WRONG)
    await world.restart()
    await solve(ann, screen)
    assert "Solved, with 1 mistake." in (await ann.slash_in_dm("puzzle")).text


async def test_stale_double_and_made_up_clicks_change_nothing(world):
    ann = world.person("Ann")
    screen, other = await ann.slash("puzzle"), await ann.slash("puzzle")
    right = texts_for("en").cards(winning_line(replay(make(TODAY)))[0].cards)
    await world.at_once(*[(ann, screen, screen.buttons[right], None)] * 2)
    made = await puzzles.find_attempt(world.bot.database, ann.id, TODAY)
    await ann.click(other, WRONG)
    assert other.buttons == screen.buttons
    at = f"puzzle-move:{TODAY.toordinal()}:{len(made.moves)}"
    for address in (f"{at}:99", f"{at}:x", f"puzzle-move:{2**62}:0:0", "puzzle-move"):
        await ann.forge(screen, address)
    assert await puzzles.find_attempt(world.bot.database, ann.id, TODAY) == made
    assert made.mistakes == ()
    assert "closed" in (await ann.forge(screen, f"puzzle-share:{TODAY.toordinal()}")).text
    assert not world.messages()


async def test_a_streak_grows_breaks_and_stands_on_the_profile(world):
    ann, boris = world.people(2)
    await world.jump(4 * DAY)
    for _ in range(2):
        await solve(ann, await ann.slash("puzzle"))
        await world.jump(DAY)
    assert "streak: 2 days (best 2)" in (await boris.slash("profile", player=ann)).text
    assert "Puzzle streak" not in (await boris.slash("profile")).text
    await world.jump(DAY)
    assert "streak: 0 days (best 2)" in (await ann.slash("profile")).text
    assert "streak: 1 day (best 2)" in (await solve(ann, await ann.slash("puzzle"))).text


async def test_midnight_cuts_no_attempt_short_but_an_old_one_closes(world):
    ann, boris = world.people(2)
    await world.jump(DAY - 60)
    hers, his = await ann.slash("puzzle"), await boris.slash("puzzle")
    await world.jump(120)
    assert "streak: 1 day" in (await solve(ann, hers, TODAY)).text
    await world.jump(DAY)
    await boris.click(his, WRONG)
    assert "That puzzle has closed" in his.text
    assert "Sat, Jan 3" in his.text


async def test_the_command_and_that_days_post_lead_back_to_a_puzzle_begun_before_midnight(
    world, mod
):
    (ann,) = world.people(1)
    await solve(ann, await ann.slash("puzzle"))
    await world.jump(DAY)
    await post_in(world, mod, world.channel)
    await world.jump(DAY - 120 - world.now % DAY)
    await tap(ann, await ann.slash("puzzle"), replay(make(date(2026, 1, 2))).legal[0])
    await world.jump(daily.TICK_SECONDS)
    fridays, saturdays = world.messages()
    assert "streak: 1 day" in (await ann.slash("profile")).text
    assert "Fri, Jan 2" in (await ann.slash("puzzle")).text
    assert "Sat, Jan 3" in (await mod.click(fridays, "Today’s puzzle")).text

    screen = await ann.click(saturdays, "Today’s puzzle")
    assert "Sat, Jan 3" in screen.text
    assert "Fri, Jan 2" in (await ann.click(fridays, "Today’s puzzle")).text
    await ann.click(screen, "Your unfinished puzzle")
    assert "streak: 2 days" in (await solve(ann, screen, date(2026, 1, 2))).text
    assert "Sat, Jan 3" in (await ann.click(screen, "Today’s puzzle")).text
    assert "Your unfinished puzzle" not in screen.buttons


@pytest.mark.parametrize(("hours", "streak"), [(24, 2), (11, 1)])
async def test_a_streak_stands_through_a_day_on_which_the_bot_was_down(world, hours, streak):
    (ann,) = world.people(1)
    await world.jump(4 * DAY)
    await solve(ann, await ann.slash("puzzle"))
    await world.jump(DAY + 13 * 3600)
    await world.restart(down_for=hours * 3600)
    await world.restart()
    assert f"streak: {streak - 1} day" in (await ann.slash("profile")).text
    assert f"streak: {streak} day" in (await solve(ann, await ann.slash("puzzle"))).text
    await world.jump(2 * DAY)
    assert f"streak: 0 days (best {streak})" in (await ann.slash("profile")).text


async def test_a_puzzle_begun_before_an_outage_can_be_finished_after_it(world):
    (ann,) = world.people(1)
    await world.jump(DAY - 120)
    await ann.slash("puzzle")
    await world.restart(down_for=DAY + 600)
    screen = await ann.click(await ann.slash("puzzle"), "Your unfinished puzzle")
    assert "Thu, Jan 1" in screen.text
    assert "streak: 1 day" in (await solve(ann, screen, TODAY)).text


async def test_the_board_ranks_this_servers_solvers_by_mistakes_and_then_by_time(world):
    ann, boris, clara, dima, eva = world.people(5)
    elsewhere, hall = world.server("Other")
    stranger, loud = world.person("Stranger", guild=elsewhere), world.person("**@everyone")
    screen = await ann.slash("puzzle")
    await ann.click(screen, WRONG)
    await solve(ann, screen)
    await solve(clara, await clara.slash_in_dm("puzzle"))
    await clara.slash("puzzle")
    for person in (boris, loud, eva):
        await world.jump(60)
        await solve(person, await person.slash("puzzle"))
    await world.bot.bars.impose(world.guild.id, eva.id, None, "")
    await solve(stranger, await stranger.slash("puzzle", channel=hall))
    await dima.slash("puzzle")
    assert (await ann.click(screen, "Solvers")).text.splitlines()[2:] == [
        "🥇 Clara · no mistakes",
        "🥈 Boris · no mistakes",
        "🥉 \\*\\*@\u200beveryone · no mistakes",
        f"{texts_for('en')('board-rank', rank=4)} **Ann** · 1 mistake",
        "Solvers: 4 in this server, 6 in all.",
    ]


@pytest.mark.settings(pictures=True)
async def test_a_shared_result_spoils_nothing_and_invites_others(world):
    ann, boris = world.people(2)
    screen = await solve(ann, await ann.slash("puzzle"))
    await ann.click(screen, "Share")
    await ann.click(screen, "Share")
    (shared,) = world.messages()
    assert "**Ann** solved it: no mistakes." in shared.text
    assert not (CARD.search(shared.text) or shared.pictures or shared.pinged)
    assert WRONG in (await boris.click(shared, "Today’s puzzle")).buttons
    assert "solved it" in shared.text


async def test_it_is_posted_once_a_day_across_restarts_until_switched_off(world, mod):
    await post_in(world, mod, world.channel)
    (post,) = world.messages()
    assert "Thu, Jan 1" in post.text
    assert "8♥ J♣ Q♠ A♣" in post.text
    assert (await mod.click(post, "Today’s puzzle")).private
    await world.restart()
    await world.jump(3600)
    assert len(world.messages()) == 1
    await world.jump(DAY)
    await world.restart(down_for=3 * DAY)
    days = [re.search(r"Jan \d", each.text)[0] for each in world.messages()]
    assert days == ["Jan 1", "Jan 2", "Jan 5"]
    assert len(world.bot.sender.keys(daily.PuzzleKey)) == 1
    await post_in(world, mod, None)
    await world.jump(DAY)
    assert len(world.messages()) == 3


async def test_a_refused_post_is_not_tried_again_until_something_changes(world, mod):
    world.fail("POST", f"/channels/{world.channel.id}/messages", 403, 50013)
    await post_in(world, mod, world.channel)
    tries = len(world.requests_to(world.channel))
    for _ in range(3):
        await world.jump(daily.TICK_SECONDS)
    assert len(world.requests_to(world.channel)) == tries
    world.mend()
    await world.gateway("guild_channel_update", None, world.bot.get_channel(world.channel.id))
    assert len(world.messages()) == 1


async def test_every_server_gets_its_post(world):
    homes = [world.server(f"Club {number}") for number in range(2 * daily.AT_ONCE + 1)]
    for guild, channel in homes:
        await world.bot.servers.change(
            guild.id, lambda s, c=channel: replace(s, puzzle_channel=c.id)
        )
    await world.jump(daily.TICK_SECONDS)
    assert [len(world.messages(channel)) for _, channel in homes] == [1] * len(homes)


async def test_once_in_use_it_is_made_ahead_and_never_changes(world, thoughts, monkeypatch):
    ann, boris = world.people(2)
    await world.jump(daily.TICK_SECONDS)
    assert not thoughts
    first = await ann.slash("puzzle")
    await world.jump(daily.TICK_SECONDS)
    monkeypatch.setattr(daily, "try_deals", lambda day, numbers: make(date(2026, 1, 5)))
    await world.restart()
    assert (await boris.slash("puzzle")).buttons == first.buttons

    await world.env.advance_time(DAY)
    thoughts.clear()
    assert "Fri, Jan 2" in (await boris.slash("puzzle")).text
    assert not thoughts


async def test_attempts_are_exported_and_deleted(world):
    ann, boris = world.people(2)
    screen = await solve(boris, await boris.slash("puzzle"))
    await solve(ann, await ann.slash("puzzle"))
    assert "2026-01-01" in json.dumps(await export(ann), default=str)
    await delete(ann)
    assert "Ann" not in (await boris.click(screen, "Solvers")).text
    assert await puzzles.streak_of(world.bot.database, ann.id, TODAY) == (0, 0)


@pytest.mark.parametrize(("locale", "words"), [("de", "Tagesrätsel"), ("ru", "Задача дня")])
async def test_it_speaks_the_players_language_and_in_words_if_they_wish(world, locale, words):
    ann = world.person("Ann", locale=locale)
    await world.bot.preferences.change(ann.id, lambda own: replace(own, text_only=True))
    screen = await ann.slash("puzzle")
    await ann.click(screen, texts_for(locale).spoken_card(35))
    assert words in screen.text
    assert "❌" in screen.text
    assert not CARD.search(screen.text)
