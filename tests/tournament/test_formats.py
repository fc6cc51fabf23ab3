"""Each format, played to its trophy."""

import csv
import io

import pytest

from tests.flows.tournaments import (
    QUICK_JUMMA,
    confirm,
    deal_short_jumma,
    fixtures_dealt,
    in_play,
    open_tournament,
    play,
    play_round,
    play_to_the_end,
    podiums,
    said,
    stored,
    trophies,
)


async def assert_ended_well(world, board, people):
    tournament = await stored(world)
    by_id = {person.id: person for person in people}
    ranking = [by_id[tournament.by_number[row.entrant.id].user_id] for row in tournament.standings]
    assert sorted(ranking, key=people.index) == people
    (podium,) = podiums(world)
    assert f"**{ranking[0].name}** wins the tournament" in podium.text
    assert await trophies(world) == [person.id for person in ranking[:3]]
    assert f"**#1** {ranking[0].name}" in board.text

    sheet, _workbook = (await people[0].click(podium, "Download results")).files.values()
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert [row["Player"] for row in rows] == [person.name for person in ranking]

    games = sum(match.games for round_ in tournament.rounds for match in round_.matches)
    assert len(await fixtures_dealt(world)) <= games
    assert len(said(world, "begins!")) == len(tournament.rounds)
    assert not world.bot.room.tables and not tournament.messages.outbox
    return tournament, {row["Player"]: row for row in rows}


async def test_ten_play_a_jumma_knockout_with_a_no_show_a_withdrawal_and_a_restart(world):
    deal_short_jumma(world)
    _, board, people = await open_tournament(world, 10, **QUICK_JUMMA, format="knockout", games=1)
    *present, leaver, no_show = people
    tables = in_play(world)
    assert sorted(len(table.people) for table in tables) == [2, 2, 3, 3]
    assert all(len(table.seats) == 3 for table in tables)
    threads = {table.channel_id for table in tables}
    assert len(threads - {world.channel.id}) == 4
    assert all(f"<#{thread}>" in board.text for thread in threads)

    await play([*present, leaver], moves=1)
    await confirm(leaver, await leaver.click(board, "Withdraw"))
    await world.restart(down_for=600)
    await play_to_the_end(world, board, present)

    tournament, rows = await assert_ended_well(world, board, people)
    assert said(world, "for missing a match")[0].pinged == {no_show.id}
    assert len(said(world, f"{leaver.name} has withdrawn")) == 1
    assert {rows[one.name]["Status"] for one in (leaver, no_show)} == {"withdrawn"}
    assert {rows[one.name]["Rounds"] for one in (leaver, no_show)} == {"1"}
    assert [len(stage.round.entrants) for stage in tournament.scoresheet.stages] == [10, 6, 3]


async def test_seven_play_a_sunny_swiss_with_a_no_show_a_withdrawal_and_a_restart(world):
    _, board, people = await open_tournament(world, 7, rounds=2, games=1, speed="fast")
    *present, leaver, no_show = people
    assert sorted(len(table.seats) for table in in_play(world)) == [3, 4]

    await play([*present, leaver], moves=8)
    await world.restart(down_for=30)
    await play_round(world, board, [*present, leaver])
    assert said(world, "for missing a match")[0].pinged == {no_show.id}
    await world.wait(119)
    assert not in_play(world)
    await world.wait(2)
    assert sorted(len(table.seats) for table in in_play(world)) == [3, 3]

    await confirm(leaver, await leaver.slash("tournament withdraw"))
    await play_to_the_end(world, board, present)
    _, rows = await assert_ended_well(world, board, people)
    assert int(rows[no_show.name]["Points"]) < 0
    rated = await world.bot.database.read("SELECT 1 FROM games WHERE unrated IS NULL")
    assert len(rated) >= 4


@pytest.mark.settings(pictures=True)
async def test_three_play_a_jumma_league_in_which_the_deal_passes_on(world):
    deal_short_jumma(world)
    _, board, people = await open_tournament(world, 3, **QUICK_JUMMA, format="league")
    assert board.pictures[0].startswith("The standings")
    assert not {"Hint", "Offer to abort"} & {label for p in people for label in p.dm.buttons}

    await play_to_the_end(world, board, people)
    await assert_ended_well(world, board, people)
    match = [await world.bot.room.find(number) for number in (1, 2, 3)]
    assert [table.play.header.dealer for table in match] == [0, 1, 2]
    assert len({table.channel_id for table in match}) == 1
    assert len(said(world, "**Play-off for the title** begins")) == 1
    assert "Rematch" not in people[0].dm.buttons
    assert podiums(world)[0].pictures[0].startswith("The podium")
