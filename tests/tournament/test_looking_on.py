"""What the live message's buttons tell players and onlookers."""

import pytest

from tests.flows.arena import REST, give_game_to, open_arena, opponents
from tests.flows.tournaments import HEADS_UP, open_tournament, settle_round


@pytest.mark.parametrize("format_", ["swiss", "knockout", "league", "arena"])
async def test_the_standings_lead_to_the_scoring_rules_and_back(world, format_):
    _, board, (ann, *_) = await open_tournament(world, 4, format=format_)
    screen = await ann.click(board, "Standings")
    standings = screen.text
    await ann.click(screen, "How scoring works")
    assert screen.text != standings and ("60" in screen.text) == (format_ != "arena")
    assert (await ann.click(screen, "Standings")).text == standings


async def test_a_league_shows_the_rounds_to_come_as_they_are_then_played(world):
    _, board, people = await open_tournament(world, 3, format="league", **HEADS_UP)
    tables = await people[0].click(board, "Tables")
    planned = (await people[0].click(tables, "Next")).text
    assert "**Round 2** · to come" in planned
    await settle_round(world, people)
    await world.wait(121)
    played = (await people[0].click(board, "Tables")).text
    assert "Round 2 of 3" in played
    (bye,) = (line for line in planned.splitlines() if "bye" in line.lower())
    assert bye in played.splitlines()


async def test_my_table_says_why_somebody_has_none(world):
    _, board, people = await open_tournament(world, 4, format="knockout", **HEADS_UP)
    await settle_round(world, people)
    await people[0].click(await people[0].click(board, "Withdraw"), "Yes, withdraw")
    told = [(await person.click(board, "My table")).text for person in people]
    assert "no longer playing" in told[0]
    for words in ("no game right now", "knocked out", "A place came free"):
        assert sum(words in text for text in told) == 1, told


async def test_an_arenas_standings_mark_who_scores_double(world):
    _, board, (ann, *_) = await open_arena(world, 4)
    for wins in (1, 2):
        assert opponents(world, ann)
        for person in (ann, *(world.by_id(t.people[0]) for t in others_tables(world, ann))):
            await give_game_to(world, person)
        await world.wait(REST)
        (line,) = (line for line in board.text.splitlines() if "Ann" in line)
        assert ("🔥 double" in line) == (wins == 2)


def others_tables(world, person):
    return [t for t in world.bot.room.in_server(world.guild.id) if person.id not in t.people]
