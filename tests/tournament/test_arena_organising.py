"""An arena together with the rest: organisers, moderators, series, deletions and restarts."""

import pytest

from data.tournaments.tournament_store import counting_on, latest_champion
from tests.flows.arena import (
    REST,
    finish_game,
    give_game_to,
    open_arena,
    opponents,
    points,
    table_of,
)
from tests.flows.tournaments import (
    Crashes,
    confirm,
    correct,
    duplicates,
    end_table,
    fixtures_dealt,
    in_play,
    podiums,
    said,
    set_server,
    sheet,
    stored,
    trophies,
    until,
)


async def end_now(organiser):
    await confirm(organiser, await organiser.slash("tournament end"))


@pytest.mark.parametrize("first", [1, 2, 3])
async def test_crashes_between_writes_repeat_nothing(world, monkeypatch, first):
    options = {"start": "in 20 min", "length": 5, "speed": "relaxed"}
    _, _, people = await open_arena(world, 4, begin=False, **options)
    crashes = Crashes(world, monkeypatch)
    await crashes.during(lambda: until(world, 1), first)
    winners = [world.by_id(table.people[0]) for table in in_play(world)]
    for winner in winners:
        await give_game_to(world, winner)
    await crashes.during(lambda: world.jump(REST), first)
    assert opponents(world, winners[0]) == [winners[1]]
    left = (await stored(world)).clock.deadline - world.now
    await crashes.during(lambda: world.jump(left), first)
    await world.wait(120)

    assert crashes.count and not duplicates(world) and len(podiums(world)) == 1
    assert sorted(await fixtures_dealt(world)) == [f"1.{game}.0.0.0" for game in range(4)]
    assert set(await trophies(world)) == {winner.id for winner in winners}
    assert all(table_of(world, person) for person in people)


async def test_downtime_and_a_pause_are_given_back_but_not_after_hours(world):
    organiser, board, (ann, boris) = await open_arena(world, 2, length=10)
    ends_at = (await stored(world)).clock.deadline
    await give_game_to(world, ann)
    await organiser.slash("tournament pause")
    await world.jump(3600)
    assert not in_play(world) and "**Paused.**" in board.text
    await organiser.slash("tournament resume")
    assert opponents(world, ann) == [boris]
    await world.restart(down_for=1800)
    assert (await stored(world)).clock.deadline >= ends_at + 3600 + 1790
    await world.restart(down_for=86400)
    assert await trophies(world) == [ann.id] and "**Finished**" in board.text

    # The game that was left running is now like any other to a moderator.
    moderator = world.person("Moderator", manage_guild=True)
    menu = await moderator.slash("tables")
    await moderator.select(menu, "which:end", [str(in_play(world)[0].id)])
    await moderator.click(menu, next(iter(menu.buttons)))
    assert not in_play(world)


@pytest.mark.settings(tables_per_server=1, tables_per_player=1)
async def test_no_limit_on_tables_holds_it_up_and_cancelling_closes_them_all(world):
    organiser, _, people = await open_arena(world, 4)
    table = table_of(world, people[0])
    await end_table(world, table)
    assert table_of(world, people[0]).people == table.people and len(in_play(world)) == 2
    assert said(world, "(Game 1). It is dealt again") or said(world, "(Game 2). It is dealt again")
    await confirm(organiser, await organiser.slash("tournament cancel"))
    await world.wait(REST)
    assert not in_play(world) and not await trophies(world)


async def test_a_correction_moves_the_title_and_unrates_the_game(world):
    organiser, _, (ann, boris) = await open_arena(world, 2)
    await finish_game(world, ann)
    await world.wait(REST)
    await end_now(organiser)
    ((winner, loser),) = {tuple(await points(world))}
    screen = await correct(organiser, f"{winner}: won", f"{loser}: lost", f"{loser}: forfeit")
    await organiser.click(screen, "Save result")

    assert await points(world) == {loser: 2, winner: 0} and said(world, "(Game 1):")
    (podium,) = podiums(world)
    assert f"{loser}** wins" in podium.text.replace("\u2069", "")
    assert await world.bot.database.read("SELECT 1 FROM games WHERE corrected")
    assert (
        "corrected game 1 of"
        in (await world.person("M", manage_guild=True).slash("moderate log")).text
    )
    assert opponents(world, ann) == [boris]


async def test_a_barred_leader_frees_the_opponent_and_is_passed_over(world):
    organiser, board, (ann, boris) = await open_arena(world, 2)
    await finish_game(world, ann)
    leader, other = (ann, boris) if (await points(world))["Ann"] else (boris, ann)
    await world.wait(REST)
    await world.person("Moderator", manage_guild=True).slash("moderate bar", player=leader)
    assert not in_play(world) and "barred" in (await leader.click(leader.dm, "Join")).text
    assert "barred" in (await leader.click(board, "Join")).text
    await end_now(organiser)
    assert await trophies(world) == [other.id]


async def test_whoever_has_paused_can_delete_their_data(world):
    organiser, board, (ann, boris) = await open_arena(world, 2)
    await give_game_to(world, ann)
    assert await counting_on(world.bot.database, ann.id)
    await ann.click(board, "Pause")
    screen = await ann.slash("privacy")
    await ann.press(screen, "privacy:ask")
    await ann.press(screen, f"privacy:delete:{ann.id}")
    await world.wait(REST)
    assert not in_play(world) and "Ann" not in board.text
    assert not [seen for seen in world.messages() if "Ann" in seen.text or str(ann.id) in seen.text]
    await world.person("Clara").click(board, "Join")
    assert table_of(world, boris)
    await end_now(organiser)
    assert "**Finished**" in board.text


async def test_one_in_a_hidden_channel_cannot_be_watched_from_outside(world):
    olga, ann, boris = (world.person(name, manage_events=True) for name in ("Olga", "Ann", "Boris"))
    hidden = world.channel_for("club", olga.member, ann.member, boris.member)
    board = await olga.slash("tournament create", hidden, game="durak", format="arena")
    await confirm(olga, await olga.slash("tournament start", hidden))
    for person in (ann, boris):
        await person.click(board, "Join")
    stranger = world.person("Stranger")
    own = await stranger.slash("help")
    for address in ("tourney:1:watch:1", "tourney:1:join"):
        assert "no such tournament" in (await stranger.forge(own, address)).text
    assert "not playing" in (await stranger.forge(own, "arena-pause:1:0")).text
    assert "Other games" in (await olga.click(board, "Watch")).buttons and not world.messages()


async def test_a_series_is_announced_can_be_joined_from_there_and_has_champions(world):
    news = world.guild.create_text_channel("news")
    await set_server(world, announce_channel=news.id)
    options = {"start": "in 2h", "repeat": "daily", "length": 5}
    _, _, (ann,) = await open_arena(world, 1, begin=False, **options)
    await until(world, 1)
    adverts = world.messages(news)
    assert len(adverts) == 2 and all("join while it runs" in seen.text for seen in adverts)
    await world.person("Boris").click(adverts[-1], "Join")
    await give_game_to(world, ann)
    await ann.click(sheet(world, 1), "Pause")
    await world.wait(5 * 60)
    assert not any(seen.buttons for seen in adverts)
    assert await latest_champion(world.bot.database, world.guild.id, "durak") == ann.id
    assert "Ann" in (await ann.click(sheet(world, 2), "Champions")).text
    assert "**Lasts** 5 minutes" in sheet(world, 2).text

    await until(world, 2)
    await world.wait(5 * 60)
    assert said(world, "no game was played") and "Join" in sheet(world, 3).buttons
    assert await latest_champion(world.bot.database, world.guild.id, "durak") == ann.id


async def test_voiding_the_champions_games_offers_to_move_the_title(world):
    organiser, _, (ann, boris) = await open_arena(world, 2)
    await finish_game(world, ann)
    await end_now(organiser)
    champion = ann if await trophies(world) == [ann.id] else boris
    moderator = world.person("Moderator", manage_guild=True)
    question = await moderator.slash("moderate void", player=champion)
    voided = await moderator.click(question, next(iter(question.buttons)))
    offers = (a for seen in (voided, *voided.follow_ups) for a in seen.buttons.values())
    await moderator.forge(voided, next(a for a in offers if a.startswith("take-trophy")))
    assert not await trophies(world) and not podiums(world)


async def test_a_new_start_and_length_move_its_end(world):
    organiser, board, people = await open_arena(world, 2, begin=False, start="in 20 min", length=5)
    await organiser.slash("tournament edit", start="in 2h", length=30)
    starts_at = (await stored(world)).setup.starts_at
    await world.jump(3600)
    assert not in_play(world) and "**Lasts** 30 minutes" in board.text
    await until(world, 1)
    assert table_of(world, people[0])
    assert (await stored(world)).clock.deadline == pytest.approx(starts_at + 30 * 60, abs=60)
