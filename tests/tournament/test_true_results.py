"""Podiums, ratings and roles after a bar, a void, a correction or a disqualification."""

from random import Random

import pytest

from cogs.tournament.logic import fixtures
from data.messages.keys import TournamentKey
from engine.tournament.plan import Format
from tests.flows.scores import cells
from tests.flows.tournament_steps import finishing, paired, signed_up, started
from tests.flows.tournaments import (
    HEADS_UP,
    confirm,
    correct,
    end_table,
    in_play,
    open_tournament,
    play_to_the_end,
    podiums,
    said,
    settle_round,
    stored,
    trophies,
)

DAY = 24 * 3600
KNOCKOUT = {**HEADS_UP, "format": "knockout"}
SAVE = "Save result"


async def played_final(world):
    """One real game between two. Gives the organiser, the winner and the loser."""
    organiser, board, people = await open_tournament(world, 2, **KNOCKOUT)
    await play_to_the_end(world, board, people)
    first = (await trophies(world))[0]
    return organiser, *sorted(people, key=lambda person: person.id != first)


async def turn_around(organiser, winner, loser):
    return await correct(
        organiser, f"{winner.name}: won", f"{loser.name}: lost", f"{loser.name}: forfeit"
    )


@pytest.mark.parametrize("lifted", [False, True])
async def test_the_podium_passes_over_whoever_is_barred_at_the_finish(world, mod, lifted):
    _, _, people = await open_tournament(world, 4, **HEADS_UP, rounds=1)
    first, _ = in_play(world)
    cheat, loser = map(world.by_id, first.people)
    await end_table(world, first, loser)
    await mod.slash("moderate bar", player=cheat)
    if lifted:
        await mod.slash("moderate lift", player=cheat)
    await settle_round(world, people)
    (podium,) = podiums(world)
    assert (cheat.id in await trophies(world)) == (cheat.name in podium.text) == lifted


@pytest.mark.parametrize("how", ["all", "one"])
async def test_voiding_a_champions_games_offers_to_take_the_trophy_at_any_time(world, mod, how):
    _, winner, loser = await played_final(world)
    await world.jump(30 * DAY)
    await world.restart()
    if how == "all":
        done = await mod.click(await mod.slash("moderate void", player=winner), "Void them")
    else:
        done = await mod.click(await mod.slash("results void", number=1), "Void this result")
    assert f"<@{winner.id}>" in done.text and winner.id in await trophies(world)
    address = done.buttons["Take trophy 1"]
    assert "Manage Server" in (await loser.forge(done, address)).text
    guild, channel = world.server("Next door")
    stranger = world.person("Stranger", guild=guild, manage_guild=True)
    await stranger.forge(await stranger.slash("settings", channel), address)
    assert winner.id in await trophies(world)
    await mod.click(done, "Take trophy 1")
    assert winner.id not in await trophies(world) and said(world, "disqualified")
    assert not [seen for seen in podiums(world) if winner.name in seen.text]
    assert "disqualified" in world.messages()[0].text, "the live message"
    assert "disqualified" in (await mod.slash("moderate log")).text
    assert (await stored(world)).filed and not world.bot.sender.keys(TournamentKey)


async def test_a_corrected_game_is_unrated_and_marked_until_it_is_corrected_back(world, mod):
    organiser, winner, loser = await played_final(world)

    async def rated():
        await world.wait(5)
        return winner.name in (await mod.slash("leaderboard", game="sunny")).text

    assert await rated()
    await organiser.click(await turn_around(organiser, winner, loser), SAVE)
    assert not await rated() and "Corrected" in (await mod.slash("history")).text
    assert "corrected this result" in (await mod.slash("results void", number=1)).text
    await organiser.click(await turn_around(organiser, loser, winner), SAVE)
    assert await rated() and "Corrected" not in (await mod.slash("history")).text


async def test_two_taps_on_save_correct_once_and_the_log_says_which_game(world, mod):
    organiser, winner, loser = await played_final(world)
    screen = await turn_around(organiser, winner, loser)
    await world.at_once(*[(organiser, screen, screen.buttons[SAVE], None)] * 2)
    assert len(said(world, "corrected a result")) == 1
    log = (await mod.slash("moderate log")).text
    assert log.count("corrected game") == 1 and "round 1" in log
    assert f"<@{winner.id}>" in log and f"<@{loser.id}>" in log


@pytest.mark.parametrize("how", ["correct", "disqualify"])
async def test_a_new_podium_replaces_the_old_one(world, how):
    organiser, _, people = await open_tournament(world, 4, **KNOCKOUT)
    ann, boris, *_ = people
    await settle_round(world, people)
    await world.jump(120)
    await settle_round(world, people)
    (old,) = podiums(world)
    if how == "correct":
        await organiser.click(await correct(organiser, "Ann: won", "Boris: forfeit"), SAVE)
    else:
        await confirm(organiser, await organiser.slash("tournament disqualify", player=ann))
    (new,) = podiums(world)
    assert not old.exists and f"**{boris.name}** wins" in new.text


@pytest.mark.parametrize("luck", range(10))
def test_nobody_gets_a_medal_without_a_win(luck):
    tournament, dice = started(signed_up(6, **HEADS_UP, format=Format.KNOCKOUT)), Random(luck)
    while not tournament.phase.is_over:
        for fixture in fixtures.current(tournament):
            tournament = finishing(tournament, fixture, dice)
        tournament = paired(tournament)
    matches = [match for round_ in tournament.rounds for match in round_.matches]
    winners = {match.seats[match.results[0].ranks.index(1)] for match in matches}
    medallists = {person.number for person in tournament.podium}
    assert medallists <= winners and len(medallists) == min(3, len(winners))


async def test_the_results_come_as_a_workbook_too(world):
    _, board, people = await open_tournament(world, 2, **KNOCKOUT)
    await settle_round(world, people)
    files = (await people[0].forge(board, "tourney:1:csv")).files
    assert list(files) == ["tournament-1.csv", "tournament-1.xlsx"]
    assert cells(files["tournament-1.xlsx"])[1][:3] == [1, "Ann", str(people[0].id)]
