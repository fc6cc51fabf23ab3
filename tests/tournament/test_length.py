"""One question, how long: what is chosen for the field, and what the sheet says of it."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks import lengths
from cogs.tournament.logic import fixtures
from cogs.tournament.logic.fitting import fit_for, forecast
from data.tables.table import Speed
from engine.tournament.plan import Format
from engine.tournament.rounds import Kind
from tests.flows.tournament_steps import finishing, paired, signed_up, started
from tests.flows.tournaments import confirm, open_tournament, stored


def setup(game="jumma", **choices):
    return lengths.setup_for(game, choices)


@pytest.mark.parametrize("game", ["jumma", "durak"])
@pytest.mark.parametrize("players", [5, 16, 60])
def test_a_swiss_takes_about_its_length_whatever_the_field(game, players):
    for asked, minutes in ((None, 60), (45, 45), (150, 150)):
        told = forecast(setup(game, length_minutes=asked), players)
        assert told.seconds == pytest.approx(60 * minutes, rel=0.2)


@pytest.mark.parametrize("case", lengths.CASES[:3], ids=str)
def test_the_estimate_is_within_a_fifth_of_simulated_events(case):
    assert abs(lengths.measure(*case, quick=True)["error"]) <= 0.2


def test_explicit_options_win():
    assert fit_for(setup(rounds=9), 12).rounds == 9
    assert fit_for(setup(games=6), 12).games == 6
    assert fit_for(setup(cap_minutes=2), 12).cap_minutes == 2
    assert fit_for(setup(rounds=9, games=6, length_minutes=20), 12)[:2] == (9, 6)
    assert fit_for(setup(rounds=9, games=6), 12) is None
    assert fit_for(setup(format=Format.LEAGUE), 12).rounds is None


def test_only_new_tournaments_at_the_quick_speeds_have_a_usual_length():
    assert fit_for(setup(speed=Speed.RELAXED), 12) is None
    assert fit_for(setup(speed=Speed.RELAXED, length_minutes=300), 12)
    assert fit_for(replace(setup(), has_usual_length=False), 12) is None
    old = started(signed_up(12, "jumma"))
    assert (old.fit, old.expected_rounds, old.rounds[0].matches[0].games) == (None, 4, 3)


def test_the_title_is_played_off_only_where_that_is_brief():
    assert fit_for(setup(), 16).title_play_off
    assert fit_for(setup("durak", format=Format.KNOCKOUT), 16).title_play_off
    event, dice = started(signed_up(16, "durak", length_minutes=30)), Random(1)
    while not event.phase.is_over:
        while games := fixtures.current(event):
            event = finishing(event, games[0], dice)
        event = paired(event)
    assert event.standings[0].points == event.standings[1].points and len(event.podium) == 3
    assert [each.kind for each in event.rounds] == [Kind.REGULAR] * event.fit.rounds


async def test_the_sheet_tells_the_plan_that_the_field_then_gets(world):
    organiser, board, people = await open_tournament(world, 7, begin=False, game="jumma", length=45)
    await people[6].click(board, "Withdraw")
    told = forecast((await stored(world)).setup, 6)
    assert f"That is {told.rounds} rounds, {told.games} game" in board.text
    assert "With 6 players it takes about 4" in board.text
    assert "gets all its points.\nWhoever has the most points" in board.text
    await confirm(organiser, await organiser.slash("tournament start"))
    await world.restart()

    event = await stored(world)
    assert f"Round 1 of {told.rounds}" in board.text and f"game 1 of {told.games}" in board.text
    assert event.clock.deadline - world.now == pytest.approx(60 * event.fit.cap_minutes, abs=30)
    assert (event.setup.rounds, event.setup.games) == (None, None)
