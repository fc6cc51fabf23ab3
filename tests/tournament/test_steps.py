from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from benchmarks.pairing import FORMATS_IN_ROUNDS
from cogs.table.logic import turns
from cogs.tournament.logic import duration, entries, fixtures, organising, progress, series
from cogs.tournament.logic.fitting import forecast
from data.tables.table import HURRIED_SECONDS, Presence, Speed, Status
from data.tournaments.repeat import Repeat
from data.tournaments.tournament import NAMED_AT_ONCE, Phase
from engine.errors import Refusal
from engine.games import GAMES
from engine.scoring import score_by_forfeit
from engine.tournament.plan import Format
from engine.tournament.points import match_points
from engine.tournament.rounds import GameResult
from tests.flows.tournament_steps import (
    FIRST_USER,
    NOW,
    finishing,
    paired,
    signed_up,
    started,
    table_for,
)


def meddle(tournament, dice):
    user_id = FIRST_USER + dice.randrange(len(tournament.people) + 1)
    steps = [
        lambda: entries.withdraw(tournament, user_id),
        lambda: entries.join(tournament, user_id, "Late"),
        lambda: organising.disqualify(tournament, NOW, user_id),
        lambda: organising.resume(organising.pause(tournament, NOW), NOW + 5),
        lambda: progress.give_back_downtime(tournament, NOW, NOW + 5),
    ]
    with suppress(Refusal):
        return dice.choice(steps)()
    return tournament


@pytest.mark.parametrize("format_", FORMATS_IN_ROUNDS)
@pytest.mark.parametrize("game", GAMES)
def test_whatever_people_do_a_tournament_ends_and_deals_no_game_twice(game, format_):
    for seed in range(6):
        dice, dealt = Random(seed), []
        tournament = started(signed_up(dice.randint(3, 6), game, format=format_, games=2))
        while tournament.phase.is_running:
            if dice.random() < 0.15:
                tournament = meddle(tournament, dice)
            if not (open_ := fixtures.current(tournament)):
                tournament = paired(tournament)
                continue
            dealt.append(fixture := dice.choice(open_))
            walked = fixtures.walk_over(tournament, fixture)
            tournament = finishing(tournament, fixture, dice) if walked is tournament else walked
        assert len(dealt) == len(set(dealt))
        assert {row.entrant.id for row in tournament.standings} == set(tournament.by_number)
        assert [told.kind for told in tournament.messages.outbox].count("podium") == 1


def test_a_pairing_made_before_a_withdrawal_is_not_used():
    tournament = organising.start(signed_up(6), NOW, {})
    pairing = progress.pair(tournament.scoresheet, tournament.setup)
    tournament = entries.withdraw(tournament, FIRST_USER)
    assert progress.go_on(tournament, NOW, pairing) is tournament


def test_a_result_that_comes_twice_counts_once():
    tournament = started(signed_up(2))
    (fixture,) = fixtures.current(tournament)
    once = finishing(tournament, fixture, Random(0))
    assert finishing(once, fixture, Random(1)) is once


def test_withdrawing_and_coming_back_does_not_give_the_seat_back():
    tournament = started(signed_up(3))
    for _ in range(2):
        tournament = entries.join(entries.withdraw(tournament, FIRST_USER), FIRST_USER, "Back")
    table = table_for(tournament, fixtures.current(tournament)[0])
    assert table.seats[table.seat_of(FIRST_USER)].presence is Presence.LEFT
    assert [told.kind for told in tournament.messages.outbox].count("withdrew") == 1


def test_games_dealt_after_the_time_cap_are_hurried_and_the_next_round_is_not():
    tournament = started(signed_up(2, games=1, cap_minutes=5))
    assert progress.do_what_is_due(tournament, NOW + 299, {}) is tournament
    tournament = progress.do_what_is_due(tournament, NOW + 300, {})
    (fixture,) = fixtures.current(tournament)
    assert table_for(tournament, fixture).clock_seconds == HURRIED_SECONDS
    tournament = paired(paired(finishing(tournament, fixture, Random(0))))
    assert tournament.phase is Phase.ROUND and not tournament.clock.hurried


def test_the_reminder_names_everyone_however_many_wait():
    tournament = signed_up(2 + entries.MOST_WAITING, players=2, starts_at=NOW + 60)
    with pytest.raises(Refusal, match="waiting-list-full"):
        entries.join(tournament, 5, "One too many")
    outbox = progress.do_what_is_due(tournament, NOW, {}).messages.outbox
    assert tuple(person for told in outbox for person in told.people) == tournament.people
    assert max(len(told.people) for told in outbox) == NAMED_AT_ONCE


def test_more_of_anything_takes_longer_and_the_cap_leaves_room_for_a_match():
    tournament = started(signed_up(8))
    setup, usual = tournament.setup, forecast(tournament.setup, 8).seconds
    assert forecast(setup, 32).seconds > usual
    for change in ({"games": 6}, {"speed": Speed.SLOW}, {"break_minutes": 9}, {"final": True}):
        assert forecast(replace(setup, **change), 8).seconds > usual
    assert tournament.clock.deadline - NOW >= 2 * 3 * duration.game_seconds(setup, 4)


def test_a_seat_that_never_moved_is_a_no_show_only_if_its_clock_ran_out():
    tournament = started(signed_up(3, games=1, rounds=1))
    (fixture,) = fixtures.current(tournament)
    table = table_for(tournament, fixture)
    mover = table.turn
    absent, undecided = {0, 1, 2} - {mover}
    table = turns.with_seat(turns.own_move(table, mover, table.play.legal[0]), absent, expiries=1)
    table = replace(table, status=Status.FINISHED, scores=score_by_forfeit(3, ()))
    tournament = fixtures.table_ended(tournament, table, NOW)
    seats = fixtures.match_of(tournament, fixture).seats
    assert tournament.current.no_shows == (seats[absent],)
    came = [tournament.by_number[seats[seat]].came for seat in (mover, undecided, absent)]
    assert came == [True, None, False]


@pytest.mark.parametrize(
    ("game", "result", "best"),
    [
        ("sunny", GameResult((4, 1, 1, 3), frozenset({0})), 120),
        ("sunny", GameResult((3, 1, 2), frozenset({0})), 120),
        ("sunny", GameResult.by_forfeit(4, {0, 1, 2}), 120),
        ("jumma", GameResult((3, 1, 2), frozenset({0})), 180),
        ("jumma", GameResult.by_forfeit(3, {0, 1}), 180),
    ],
)
def test_forfeits_bring_no_more_than_a_perfect_match(game, result, best):
    (match,) = started(signed_up(len(result.ranks), game)).rounds[0].matches
    assert max(match_points(replace(match, results=(result,) * match.games))) == best


def test_runners_up_who_go_on_are_told_to_stay():
    tournament = started(signed_up(6, "jumma", format=Format.KNOCKOUT, games=1))
    scoresheet = tournament.scoresheet
    for table in range(2):
        scoresheet = scoresheet.record(0, table, 0, GameResult((1, 2, 2)))
    (told,) = (
        each
        for each in paired(tournament.with_scoresheet(scoresheet)).messages.outbox
        if each.kind == "runners-up"
    )
    beaten = [one for match in scoresheet.rounds[0].matches for one in match.seats[1:]]
    assert [person.number for person in told.people] == [min(beaten)]


def test_only_a_tournament_that_version_0_1_started_keeps_its_pairing_rules():
    tournament = organising.start(signed_up(6, format=Format.KNOCKOUT, table_size=2), NOW, {})
    assert len(paired(tournament).rounds[0].byes) == 2
    assert not paired(replace(tournament, legacy=True)).rounds[0].byes


def test_a_pause_that_version_0_1_began_gets_its_limit_from_the_upgrade():
    tournament = started(signed_up(2)).with_clock(paused_at=NOW)
    later = NOW + 10**8
    assert (
        progress.next_due(progress.give_back_downtime(tournament, NOW, later))
        == later + progress.PAUSE_SECONDS
    )


def test_an_edition_that_is_skipped_while_it_waits_for_a_start_by_hand_is_not_unentered():
    tournament = series.repeating(signed_up(0, starts_at=NOW + 3600), Repeat.DAILY, "UTC")
    tournament = organising.edit(tournament, replace(tournament.setup, starts_at=None), NOW)
    assert series.counting_entries(series.skip(tournament, NOW), NOW).series.unentered == 0
