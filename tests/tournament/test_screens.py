"""Every tournament screen fits Discord's limits at its fullest, in every language."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from cogs.tournament.logic import arena, correcting, fixtures, organising, progress, series
from cogs.tournament.logic.fitting import Forecast
from cogs.tournament.screens import (
    champions,
    listing,
    live_message,
    matches,
    organise,
    overruling,
    standings,
)
from cogs.tournament.screens.announcements import advertisement, announcement
from cogs.tournament.screens.watch import games_screen
from cogs.tournament.times.start_time import Doubt, Reading
from cogs.ui.reader import Reader
from data.text.texts import LANGUAGES, LOCALES, texts_for
from data.tournaments.messages import ADVERTISEMENTS, Announcement
from data.tournaments.options import NAME_LENGTH
from data.tournaments.repeat import Repeat
from data.tournaments.tournament import NAMED_AT_ONCE, Phase
from data.tournaments.tournament_store import Listing
from engine.tournament.plan import Format
from engine.tournament.rounds import GameResult, Kind, Match, Prize, Round
from engine.tournament.scoresheet import Scoresheet
from tests.flows.limits import assert_fits
from tests.flows.tournament_steps import FIRST_USER, NOW, signed_up, started, table_for

# Each sign takes two characters, escaped or as an emoji, and the Hebrew letter adds isolation.
LONGEST = "א" + "*🃏" * 30
CHANNELS = dict.fromkeys(range(128), 10**19 - 1)
SHAPES = [(Format.SWISS, 2), (Format.SWISS, 10), (Format.KNOCKOUT, 2), (Format.KNOCKOUT, 5)]

CATALOGUE = parse("".join(file.read_text("utf-8") for file in LOCALES.glob("en/tournament*.ftl")))
KEYS = [entry.id.name for entry in CATALOGUE.body if isinstance(entry, ast.Message)]
ANNOUNCED = [key.removeprefix("announce-") for key in KEYS if key.startswith("announce-")]


@cache
def crowded(format_, size, entrants=256):
    """After a round and three play-offs in which all forfeit, and then are disqualified."""
    choices = {"format": format_, "table_size": size, "final": True, "cap_minutes": 43200}
    tournament = signed_up(entrants, names=LONGEST[:32], title=LONGEST[:NAME_LENGTH], **choices)
    numbers = list(tournament.by_number)
    tables = [tuple(numbers[n : n + size]) for n in range(0, entrants - size + 1, size)]
    lost = GameResult.by_forfeit(size, range(size))
    played = tuple(Match(table, 6, (lost,) * 6) for table in tables)
    rounds = (Round(Kind.REGULAR, played), *[Round(Kind.PLAY_OFF, played, prize=Prize.TITLE)] * 3)
    scoresheet = replace(Scoresheet.begin(tournament.scoresheet.plan, numbers), rounds=rounds)
    for number in numbers[3:]:
        scoresheet = scoresheet.disqualify(number)
    return replace(tournament.with_scoresheet(scoresheet), id=10**9, phase=Phase.BREAK).with_clock(
        deadline=NOW
    )


def mid_round(tournament, tables):
    last = tournament.rounds[-1]
    begun = tuple(replace(match, results=match.results[:5]) for match in last.matches[:tables])
    rounds = (*tournament.rounds[:-1], replace(last, matches=begun))
    return replace(tournament, rounds=rounds, phase=Phase.ROUND, closed=True)


@pytest.fixture(params=LANGUAGES)
def reader(request):
    return Reader(texts_for(request.param))


@pytest.mark.parametrize(("format_", "size"), SHAPES)
def test_a_running_or_finished_tournament(reader, format_, size):
    tournament = crowded(format_, size)
    finished = progress.end(
        tournament.with_scoresheet(tournament.scoresheet.close()), Phase.FINISHED, NOW
    )
    few, all_ = (
        mid_round(tournament, matches.SEATS_IN_LIVE_MESSAGE // size),
        mid_round(tournament, 128),
    )
    for each in (tournament, few, all_, few.with_clock(paused_at=NOW, hurried=True), finished):
        assert_fits(live_message.live_screen(each, CHANNELS, {}, reader))
        assert_fits(organise.organise_screen(each, reader))
    for page in (0, 1, 999):
        assert_fits(standings.standings_screen(tournament, page, FIRST_USER + 100, reader))
        assert_fits(matches.matches_screen(all_, CHANNELS, [], page, reader))
        assert_fits(
            overruling.which_game(tournament, correcting.correctable(tournament, NOW), page, reader)
        )
    assert_fits(matches.matches_screen(all_, CHANNELS, [], None, reader))
    assert_fits(standings.scoring_screen(tournament, reader))

    game = fixtures.current(all_)[0]
    assert_fits(overruling.result_screen(all_, game._replace(game=0), ["forfeit"] * size, reader))
    table = table_for(all_, game)
    assert_fits(overruling.forfeit_screen(table, frozenset(range(size)), reader))


def test_a_full_sign_up_sheet_and_its_questions(reader):
    tournament = signed_up(512, names=LONGEST[:32], title=LONGEST[:NAME_LENGTH], starts_at=NOW)
    people = tuple(person._replace(checked_in=True) for person in tournament.people)
    for each in (tournament, replace(tournament, phase=Phase.CHECK_IN, people=people)):
        for seconds in (600, 30_000, 10**7):
            assert_fits(
                live_message.live_screen(
                    each, {}, {255: Forecast(seconds, 15, 6), 256: Forecast(seconds, 14, 6)}, reader
                )
            )
        for page in (0, 6, 999):
            assert_fits(standings.players_screen(each, page, reader))
    for action in ("start", "end", "cancel", "disqualify"):
        assert_fits(organise.question(tournament, action, reader, FIRST_USER))
    for doubt in Doubt:
        reading = Reading(tuple(range(int(NOW), int(NOW) + 8)), doubt)
        assert_fits(
            organise.time_question(tournament, LONGEST, reading, "America/Argentina/Salta", reader)
        )
    form = organise.time_form(tournament, reader)
    assert max(len(form.title), len(form.fields[0].label)) <= 45
    for phase in Phase:
        listed = [
            Listing(n, tournament.setup.name, "jumma", phase, 256, NOW) for n in range(listing.PAGE)
        ]
        assert_fits(listing.list_screen(listed, 1, 3, reader))


def test_a_round_of_byes_and_a_series(reader):
    choices = {"format": Format.KNOCKOUT, "table_size": 2, "starts_at": NOW}
    tournament = signed_up(129, names=LONGEST[:32], title=LONGEST[:NAME_LENGTH], **choices)
    tournament = series.repeating(tournament, Repeat.FORTNIGHTLY, "UTC")
    for screen in (organise.organise_screen, organise.house_rules_screen):
        assert_fits(screen(tournament, reader))
    assert_fits(
        live_message.live_screen(
            tournament, {}, {255: Forecast(600, 15, 6), 256: Forecast(900, 15, 6)}, reader
        )
    )
    tournament = started(tournament)
    assert len(tournament.rounds[0].byes) == 127
    assert_fits(matches.matches_screen(tournament, CHANNELS, [], None, reader))
    finished = progress.end(tournament, Phase.FINISHED, NOW)
    assert_fits(champions.champions_screen(tournament, [finished] * champions.PAGE, 1, 3, reader))


def test_every_announcement(reader):
    tournament = crowded(Format.SWISS, 10)
    named = tuple(one._replace(user_id=10**19 - 1) for one in tournament.people[:NAMED_AT_ONCE])
    for kind in ANNOUNCED:
        people = named[:1] if kind == "withdrew" else named
        told = Announcement(1, kind, people, round=1, moment=NOW)
        assert_fits(announcement(tournament, told, reader))
    for kind in ADVERTISEMENTS:
        assert_fits(advertisement(tournament, kind, 10**19 - 1, reader))
    results = (GameResult((1,) * 10),) * 6
    played = Round(Kind.REGULAR, (replace(tournament.rounds[0].matches[0], results=results),))
    finished = progress.end(replace(tournament, rounds=(played,)), Phase.FINISHED, NOW)
    assert len(finished.podium) == 3
    assert_fits(announcement(finished, Announcement(1, "podium"), reader))


def test_each_announcement_and_refusal_in_the_code_has_its_words():
    assert not [entry for entry in CATALOGUE.body if isinstance(entry, ast.Junk)]
    files = Path(LOCALES.parents[1], "cogs").glob("tournament/**/*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    kinds = set(re.findall(r'(?:announcing|calling)\(\s*"([a-z-]+)"', source))
    assert len(kinds) > 15 and kinds <= {"podium", *ANNOUNCED, *ADVERTISEMENTS}
    codes = set(re.findall(r'Refusal\("([a-z-]+)"', source))
    assert len(codes) > 20 and all(texts_for().has(f"refusal-{code}") for code in codes)


def test_pictures_are_drawn_for_the_largest_tournaments():
    for format_ in (Format.SWISS, Format.KNOCKOUT):
        picture = standings.overview(crowded(format_, 2), Reader(texts_for()))
        assert picture.draw().startswith(b"\x89PNG")


def test_no_name_becomes_a_formula_in_the_results():
    tournament = crowded(Format.SWISS, 2, 4)
    tournament = tournament.with_person(tournament.people[0]._replace(name="=1+1"))
    assert b"'=1+1" in standings.results_file(tournament, Reader(texts_for())).parts[-2].content


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_arena_fits(language):
    reader = Reader(texts_for(language))
    tournament = signed_up(256, "durak", "*" * 32, "_" * 60, format=Format.ARENA)
    assert_fits(live_message.live_screen(tournament, {}, {}, reader))
    tournament = arena.advance(organising.start(tournament, NOW, {}), NOW)
    games = fixtures.current(tournament)
    assert len(games) == 128
    assert_fits(games_screen(tournament, {game: game.round + 1 for game in games}, reader))
    assert_fits(live_message.live_screen(tournament, {}, {}, reader))
    assert_fits(standings.standings_screen(tournament, 3, FIRST_USER, reader))
    assert_fits(standings.scoring_screen(tournament, reader))
