"""The end screen, `/leaderboard` and `/profile`."""

import re

import pytest

from data.scores import trophies
from engine.games import GAMES
from tests.flows.playing import open_table, play_out
from tests.flows.scores import beat, rows


async def test_the_end_shows_each_change_and_the_board_agrees(world):
    ann, boris = people = world.people(2)
    table = await open_table(ann, boris)
    await play_out(people)
    (winner, won, gain), (fool, lost, loss) = re.findall(
        r"\*\* (\w+) · [\w ]+ · (\d+)\? \(([+−]\d+)\)", table.text
    )
    assert int(won) - 1500 == int(gain) == 1500 - int(lost) > 0
    assert loss == f"−{int(gain)}"
    assert "provisional: it needs 5 rated games" in table.text
    board = await world.person("Onlooker").slash("leaderboard")
    assert board.private
    assert rows(board) == [
        f"🥇 {winner} · **{won}?** · won 1 of 1",
        f"**#2** {fool} · **{lost}?** · won 0 of 1",
    ]
    assert "You are not on this leaderboard" in board.text


@pytest.mark.parametrize(
    ("options", "why"),
    [({"computers": 1}, "a computer had a seat"), ({"rated": False}, "host chose")],
)
async def test_the_end_says_why_a_game_was_unrated(world, options, why):
    ann, boris = people = world.people(2)
    table = await open_table(ann, boris, **options)
    await play_out(people)
    assert re.search(f"Unrated: .*{why}", table.text)
    board = await ann.slash("leaderboard")
    assert "No rated games of Sunny here yet, so these are unrated wins" in board.text
    assert len(rows(board)) == 2
    assert "Games: **1** (0 rated)" in (await ann.slash("profile")).text


async def test_giving_up_at_once_costs_the_leaver_and_gives_the_other_nothing(world):
    ann, boris = world.people(2)
    table = await open_table(ann, boris)
    await boris.click(await boris.slash("leave"), "Leave for good")
    await play_out([ann])
    assert "given up in its first moves" in table.text
    assert re.search(r"Ann .*1500\? \(±0\)", table.text)
    assert re.search(r"Boris .*forfeits · 14\d\d\? \(−", table.text)


async def test_a_new_server_is_told_that_nobody_has_played(world):
    (ann,) = world.people(1)
    board = await ann.slash("leaderboard")
    await ann.choose(board, "Sunny")
    assert "No rated games of Sunny here yet, and no unrated ones either" in board.text
    assert "no season 3" in (await ann.slash("leaderboard", season=3)).text
    assert "No finished games" in (await ann.slash("profile")).text
    assert "No finished games" in (await ann.slash("history")).text


async def test_pages_always_show_the_callers_own_row(world):
    *winners, loser = world.people(23)
    for winner in winners:
        await beat(world, winner, loser)
    await beat(world, winners[0], loser)
    board = await loser.slash("leaderboard", by="wins")
    own = "**#23** **Player 22** (you) · **0 wins**, 23 games"
    assert rows(board)[:2] == ["🥇 Ann · **2 wins**, 2 games", "🥈 Boris · **1 win**, 1 game"]
    assert rows(board)[10:] == [own]
    await loser.click(board, "Next")
    assert [row[0] for row in rows(board)[:10]] == ["🥈"] * 10
    assert rows(board)[10:] == [own]
    await loser.click(board, "My rank")
    assert "Page 3 of 3 · 23 players" in board.text
    assert rows(board)[2:] == [own]
    assert "Next" not in board.buttons
    await loser.click(board, "Previous")
    assert "Page 2 of 3" in board.text
    await loser.click(board, "Top")
    await loser.choose(board, "By longest streak")
    assert rows(board)[0] == "🥇 Ann · **2 in a row**, 2 games"
    assert "Page 3 of 3" in (await loser.slash("leaderboard", page=99)).text


async def test_a_player_is_provisional_until_five_rated_games(world):
    ann, boris = world.people(2)
    for game in range(1, 6):
        await beat(world, ann, boris)
        assert ("?" in rows(await ann.slash("leaderboard"))[0]) == (game < 5)


@pytest.mark.settings(pictures=True)
async def test_a_profile_has_a_chart_a_record_and_trophies(world):
    ann, boris, clara = world.people(3)
    for game in ((boris, ann), (ann, boris), (ann, boris, clara), (ann, boris)):
        receipt = await beat(world, *game)
    async with world.bot.database.transaction() as connection:
        await trophies.award(connection, world.guild.id, 1, "*Cup*", "sunny", [(ann.id, 1)], 0)
    profile = await boris.slash("profile", player=ann)
    for line in (
        f"Rating **{receipt.changes[0].after}?** · #1",
        "Games: **4** (4 rated)",
        "Wins: **3** (75%)",
        "**3** now, **3** at best",
        "Times the fool: **1**",
        "**1** won, **2** lost, **1** tied",
        r"🥇 \*Cup\* · Sunny",
    ):
        assert line in profile.text
    assert "over 4 games" in profile.pictures[0]
    assert profile.files["ratings.png"].startswith(b"\x89PNG")

    await boris.choose(profile, "Jumma")
    assert profile.text.startswith("### Ann") and "No finished games of Jumma" in profile.text
    await boris.choose(profile, "Sunny")
    await boris.click(profile, "Past games")
    assert "Finished games of Ann" in profile.text

    await ann.choose(await ann.slash("preferences"), "Text only (screen reader)")
    own = await ann.slash("profile")
    assert (own.pictures, "against" in own.text, "🥇" in own.text) == ([], False, False)


async def test_one_server_never_sees_anothers_scores(world):
    ann, boris = world.people(2)
    game_id = (await beat(world, ann, boris)).game_id
    guild, channel = world.server("Rivals")
    rival = world.person("Rival", guild=guild, manage_guild=True)
    screen = await rival.slash("leaderboard", channel=channel, game="sunny")
    answers = [
        await rival.slash("history", channel=channel, number=game_id),
        await rival.slash("results void", channel=channel, number=game_id),
    ]
    for address in ("past:all:0:0:{}:0", "record:{}", "void:{}", "void:{}:void"):
        answers.append(await rival.forge(screen, address.format(game_id)))
    assert all("no finished game" in answer.text and not answer.files for answer in answers)
    for address, values in (
        ("board:sunny:wins:0:0", None),
        (f"profile:{ann.id}", ["sunny"]),
        (f"history:all:{ann.id}:0", None),
    ):
        answer = await rival.forge(screen, address, values)
        assert "No " in answer.text and "Ann" not in answer.text
    assert "no finished games" in (await rival.slash("results export", channel=channel)).text
    assert len(rows(await ann.slash("leaderboard"))) == 2


async def test_a_made_up_address_changes_nothing(world):
    moderator = world.person("Mod", manage_guild=True)
    screen = await moderator.slash("leaderboard")
    for address, values in (
        ("board", None),
        ("board:chess:wins:0:0", None),
        ("board:sunny:luck:0:0", None),
        ("board:sunny:wins:-1:0", None),
        ("board:sunny:wins:0:0:game", ["'; DROP TABLE games"]),
        ("profile:x", ["sunny"]),
        ("history:all:0:-1", None),
        ("past:all:0:0", None),
        (f"record:{2**63}", None),
        ("end-season:x", None),
        ("settings:speed", ["warp"]),
        ("settings:channels", ["12345"]),
        ("settings:organiser_role", ["1"]),
        ("house-rules:sunny:deck", ["37"]),
    ):
        assert "out of date" in (await moderator.forge(screen, address, values)).text


@pytest.mark.settings(pictures=True)
async def test_the_peak_and_the_chart_begin_at_the_first_rating(world):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    profile = await boris.slash("profile")
    assert "peak 1500" in profile.text
    assert profile.pictures == ["A chart of the rating over one game, from 1500 to 1481."]


async def test_a_board_shows_the_name_that_a_player_has_now(world, mod):
    ann, boris = world.people(2)
    await beat(world, ann, boris, names={ann.id: "Old Ann", boris.id: "Old Boris"})
    posted = await mod.slash("results post", game="sunny")
    assert "**Ann** (you)" in (await ann.slash("leaderboard")).text
    await mod.slash("profile", player=boris)
    await world.wait(15)
    assert len(rows(posted)) == 2 and "Old" not in posted.text


async def test_two_people_who_play_jumma_rated_with_a_computer_are_both_on_the_board(world):
    ann, boris = people = world.people(2)
    table = await open_table(ann, boris, game="jumma", computers=1, start=False, call="quick")
    await ann.click(table, "Play rated")
    await ann.click(table, "Start")
    await play_out(people)
    assert "between the people were rated" in table.text
    ratings = [int(row.split("**")[-2].rstrip("?")) for row in rows(await ann.slash("leaderboard"))]
    assert len(ratings) == 2 and sum(ratings) == 3000


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_has_ratings_a_season_a_profile_and_a_history(world, mod, game):
    people, name = world.people(GAMES[game].seats[0]), game.title()
    await open_table(*people, game=game)
    await play_out(people)
    board = await mod.slash("leaderboard")
    assert f"{name} leaderboard" in board.text and len(rows(board)) == len(people)
    (winner,) = (person for person in people if rows(board)[0].startswith(f"🥇 {person.name}"))
    await mod.click(await mod.slash("results end-season"), "End season 1")
    assert f"{name}: final ranks" in world.messages()[-1].buttons
    profile = await winner.slash("profile")
    assert f"🥇 Season 1 · {name}" in profile.text and "Wins: **1**" in profile.text
    await winner.click(profile, "Past games")
    await winner.choose(profile, f"{name} · game 1")
    assert "The end" in (await winner.click(profile, "End")).text
