"""The score screens fit Discord's limits with the longest names, in every language."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from cogs.moderation.screens import cheats as moderation
from cogs.moderation.screens.results import end_season_screen, export_screen, void_screen
from cogs.privacy.screens import delete_question, privacy_screen
from cogs.roles import screens as roles
from cogs.scores.screens.history import HistoryFilter, history_screen
from cogs.scores.screens.leaderboard import (
    board_picture_screen,
    leaderboard_screen,
    podium_screen,
    posted_screen,
)
from cogs.scores.screens.past_game import past_game_screen, record_screen
from cogs.scores.screens.profile import profile_screen
from cogs.settings.screens.announcing import announcing_screen
from cogs.settings.screens.server import house_rules_screen, settings_screen, time_zone_form
from cogs.ui.parts import Picture, Select
from cogs.ui.reader import Reader
from data.moderation.bars import Bar
from data.moderation.moderation_log import PAGE as LOG_PAGE
from data.moderation.moderation_log import LogEntry
from data.moderation.suspects import LISTED, Suspects
from data.puzzles import Streak
from data.scores import history
from data.scores.boards import PAGE, Board, BoardLine, Measure, Page
from data.scores.history import StoredGame
from data.scores.members import Member
from data.scores.profiles import Profile, Rivalry
from data.scores.ratings import ALL_TIME, CASUAL
from data.scores.results import Player
from data.scores.results_csv import Sheet
from data.scores.seasons import Season
from data.scores.trophies import Medallist, Trophy
from data.settings.preferences import Preferences
from data.settings.servers import Achievement, Reward, Server
from data.text.texts import LANGUAGES, LOCALES, texts_for
from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from engine.rating import Standing
from engine.scoring import score
from tests.flows.limits import assert_fits, length

NAME = "*🂡" * 16
ID, MANY, NOW = 2**62, 9_999_999, 2e9
SEASONS = [Season(ID, number, number == 999, True, NOW, ID) for number in range(999, 0, -1)]
LINE = BoardLine(MANY, ID, NAME, Standing(999, 1, 4, MANY, MANY, MANY))


@pytest.fixture(params=product(LANGUAGES, (False, True)), ids=str)
def reader(request):
    language, text_only = request.param
    return Reader(texts_for(language), Preferences(text_only=text_only))


def page_of(board):
    lines = [LINE._replace(user_id=n) for n in range(PAGE)]
    return Page(board, SEASONS, 99_999, MANY, lines, LINE)


def biggest_game(name, seats):
    """With the largest pack, played at random so that hands grow."""
    options = {key: max(values) for key, values in GAMES[name].options.items()}
    play, dice = Playthrough.begin(Header(name, seats, 0, "s" * 64, options)), Random(0)
    while play.turn is not None:
        play = play.play(dice.choice(play.legal))
    players = tuple(Player(ID + n, NAME, None, each) for n, each in enumerate(score(play)))
    about = (play.result.outcome, "computer", True, False, NOW)
    return StoredGame(ID, ID, name, *about, players, (-999,) * seats, play.record, "")


GAMES_PLAYED = [
    biggest_game(name, seats)
    for name, game in GAMES.items()
    for seats in {game.seats[0], game.seats[-1]}
]


def test_boards_and_podiums(reader):
    for game, measure, period in product(GAMES, Measure, (CASUAL, ALL_TIME, 500, 999)):
        page = page_of(Board(ID, game, measure, period))
        for shown in (page, replace(page, lines=[], own=None, players=0, number=0)):
            assert_fits(leaderboard_screen(shown, reader))
            assert_fits(board_picture_screen(shown, reader))
            assert_fits(posted_screen(shown, shown.board, reader))
    for places in ([1, 2, 3], [1] * 500):
        podium = [Medallist(game, place, ID, NAME) for game in GAMES for place in places]
        assert_fits(podium_screen(SEASONS[1], podium, reader))


def test_every_old_season_can_be_reached():
    reader, reached, waiting = Reader(texts_for()), set(), [ALL_TIME]
    while waiting:
        screen = leaderboard_screen(page_of(Board(ID, "sunny", period=waiting.pop())), reader)
        *_, periods = (part for part in screen.parts if isinstance(part, Select))
        offered = {int(choice.value) for choice in periods.choices} - reached
        reached |= offered
        waiting += sorted(offered - {ALL_TIME})[:1]
    assert reached == set(range(1000))


def test_profiles(reader):
    trophies = [Trophy("sunny", 1, "*🂡" * 50, None, NOW), Trophy("jumma", 3, None, 999, NOW)]
    person = (ID, NAME, Streak(MANY, MANY))
    record = (LINE.standing, MANY, MANY, MANY, LINE, LINE, (1500, 99999))
    for game, trophy, rivalry in product(GAMES, trophies, (Rivalry(*[MANY] * 3), Rivalry(0, 0, 0))):
        assert_fits(
            profile_screen(Profile(game, *record, [trophy] * 99, rivalry), *person, False, reader)
        )


def test_past_games(reader):
    wanted = HistoryFilter("jumma", ID, MANY)
    for game in GAMES_PLAYED:
        last = len(game.record.moves)
        for move in {0, 1, *range(20, 70, 7), last // 2, last}:
            screen = past_game_screen(game, move, wanted, ID, True, reader)
            assert_fits(screen)
            words = "".join(part for part in screen.parts if isinstance(part, str))
            assert not (reader.text_only and set("♠♥♦♣") & set(words))
            assert any(isinstance(part, Picture) for part in screen.parts)
        for shown in (game, replace(game, voided=True)):
            listed = [replace(shown, id=ID + n) for n in range(history.PAGE)]
            assert_fits(history_screen(listed, True, wanted, NAME, reader, private=False))
            assert_fits(void_screen(shown, reader))
        assert_fits(record_screen(game, reader))


def test_settings_privacy_and_questions(reader):
    channels = tuple(range(ID, ID + 25))
    server = Server(
        channels=channels, time_zone="America/Argentina/Buenos_Aires", organiser_role=ID
    )
    for screen in (
        settings_screen(server, channels, NOW, reader).headed("!" * 300),
        *(house_rules_screen(server, game, reader) for game in GAMES),
        announcing_screen(server, channels, reader),
        privacy_screen("https://example.org/privacy", reader),
        delete_question(ID, reader),
        end_season_screen(MANY, [ID] * 500, reader),
        *(export_screen(Sheet(b"", b"", last), part, reader) for last in (0, 1) for part in (1, 2)),
    ):
        assert_fits(screen)
    form = time_zone_form(reader)
    assert max(length(form.title), length(form.fields[0].label)) <= 45
    assert length(form.fields[0].placeholder) <= 100


def test_roles_and_the_tools_against_cheats(reader):
    member, reason = Member(ID, ID, NAME), "*🂡" * 50
    tied = [Reward(ID + n, "sunny", Achievement.RATING, 3000) for n in range(roles.MOST_REWARDS)]
    tie = roles.Tie("sunny", Achievement.RATING, 3000)
    bars = [Bar(ID + n, ID, "", ID, NOW, NOW, reason) for n in range(99)]
    pairs = [Suspects(member, Member(n + 1, ID, NAME), *[MANY] * 5) for n in range(LISTED)]
    for screen in (
        *(roles.rewards_screen(tied[n:], {ID + 1: NAME * 3}, reader) for n in (0, 1)),
        roles.which_role_screen(tie, reader),
        moderation.bars_screen(bars, 1, reader),
        moderation.suspects_screen(pairs, reader),
        moderation.void_many_question([member, member], MANY, reader),
    ):
        assert_fits(screen)
    form = roles.rating_form(tie, reader)
    assert max(length(form.title), length(form.fields[0].label)) <= 45


def test_a_page_of_any_deed(reader):
    catalogue = "".join(file.read_text("utf-8") for file in (LOCALES / "en").glob("*.ftl"))
    for kind, text in re.findall(r"^log-(\S+) =(.*(?:\n[ }].*)*)", catalogue, re.M):
        facts = dict.fromkeys(re.findall(r"\$(\w+)", text), NAME * 3)
        deeds = [LogEntry(ID, NOW, kind, ID, ID, ID, "*🂡" * 50, facts, n) for n in range(LOG_PAGE)]
        assert_fits(moderation.log_screen(deeds, range(LOG_PAGE), MANY, True, reader))
