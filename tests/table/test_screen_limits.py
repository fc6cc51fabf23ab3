"""Every screen fits Discord's limits in every language, and every legal move can be reached."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.coach import learn
from cogs.coach.screens.lesson import lesson_screen
from cogs.games.controls import BACK, FORM, MOVE, STEP, after_tap
from cogs.help.commands import _sample
from cogs.help.screens import help_screen, rules_screen
from cogs.settings.screens.preferences import preferences_screen
from cogs.table.logic import throwing, turns
from cogs.table.logic.showing import show
from cogs.table.screens.hand import acted_move_of, hand_screen
from cogs.table.screens.menu import end_table_screen, more_screen, which_table
from cogs.table.screens.news import news_screen
from cogs.table.screens.notes import closed_dms_note, nudge_note, start_note
from cogs.table.screens.public import table_screen
from cogs.ui.parts import Row, Select
from cogs.ui.reader import Reader
from data.lessons import stops
from data.scores.results import RatingChange, Receipt
from data.settings.preferences import Preferences
from data.tables.table import Closure, Seat, Status, Table, Terms
from data.text.texts import LANGUAGES, texts_for
from engine.ai import Level
from engine.cards import hand_of, pack
from engine.game import Header, Start
from engine.games import GAMES
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.scoring import Mover, score
from tests.flows.limits import assert_fits, length

READERS = [
    Reader(texts_for(language), Preferences(text_only=text_only))
    for language, text_only in product(LANGUAGES, (False, True))
]
each_reader = pytest.mark.parametrize(
    "reader", READERS, ids=lambda reader: f"{reader.texts.language}-{reader.text_only}"
)
LONG_NAME = "*🂡" * 16
NOTICE = "!" * 300
SNOWFLAKE = 2**62


def lobby(game, people, rules):
    seats = tuple(Seat(SNOWFLAKE + n, LONG_NAME, wants_abort=n == 1) for n in range(people))
    terms = Terms(game, rules, rated=False, title="_" * 100)
    where = (SNOWFLAKE,) * 3
    table = Table(*where, terms, seats, id=10**9, stamp=10**4)
    return table.with_lobby(host_id=SNOWFLAKE).with_clock(deadline=2e9)


def dealt(header):
    table = lobby(header.game, header.players, dict(header.options))
    return replace(table, status=Status.PLAYING, play=Playthrough.begin(header))


def own_screen(table, reader):
    return hand_screen(show(table, table.people[table.turn]), reader)


def reachable(table, reader):
    """The moves that the mover can get to by tapping, each screen on the way being checked."""
    screen = own_screen(table, reader)
    assert_fits(screen.noting(NOTICE))
    taps = [
        (button.address, button.address.rpartition(":")[2])
        for part in screen.parts
        if isinstance(part, Row)
        for button in part.buttons
        if not button.disabled
    ] + [(p.address, c.value) for p in screen.parts if isinstance(p, Select) for c in p.choices]
    moves = set()
    for address, detail in taps:
        action = address.partition(":")[0]
        if action == MOVE:
            moves.add(table.play.legal[int(detail)])
        elif action == "throw":
            card = throwing.hand_at_the_lead(table, table.turn)[int(address.split(":")[3])]
            moves.add(Move("add", (card,)))
        elif action == "done":
            moves.add(Move("pass"))
        elif action == FORM:
            moves.add(table.play.game.parse_move(detail))
        elif action == STEP and detail != BACK:
            moves |= reachable(
                table.with_pending(taps=after_tap(table.pending.taps, detail)), reader
            )
    return moves


def check_position(table, reader):
    if table.awaited:
        assert reachable(table, reader) == set(table.play.legal)
    waiting = show(table, table.people[table.turn - 1])
    assert_fits(hand_screen(waiting, reader).noting(NOTICE))
    assert_fits(news_screen(waiting, 0, reader))
    assert_fits(table_screen(show(table), reader))


@st.composite
def headers(draw):
    game = draw(st.sampled_from(list(GAMES.values())))
    options = {name: draw(st.sampled_from(values)) for name, values in game.options.items()}
    players = draw(st.sampled_from(game.seats_for(options)))
    return Header(game.name, players, 0, str(draw(st.integers(0, 10**6))), options)


@each_reader
@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(header=headers())
def test_every_screen_of_a_game(reader, header):
    table, lot = dealt(header), Random(header.seed)
    while table.turn is not None:
        legal = table.play.legal
        if lot.random() < 0.1 or len(legal) > 13:
            check_position(table, reader)
        # Nobody decides anything, so each player's news is the whole game so far.
        table = turns.play_as_medium(table)
    changes = (RatingChange(1000, 1100, provisional=True),) * header.players
    table = replace(
        table,
        status=Status.FINISHED,
        scores=score(table.play),
        receipt=Receipt(10**9, changes=changes, note="rating-faded"),
        shout="*" * 100,
    )
    for user_id in (None, SNOWFLAKE):
        assert_fits(hand_screen(show(table, user_id), reader).noting(NOTICE))


@each_reader
@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(lot=st.randoms(use_true_random=False), big=st.integers(20, 50), attacker=st.integers(0, 1))
def test_every_move_of_a_huge_hand(reader, lot, big, attacker):
    cards = lot.sample(pack(52), 52)
    start = Start((hand_of(cards[:big]), hand_of(cards[big:])), lot.randrange(4), attacker)
    table = dealt(Header("sunny", 2, options={"deck": 52, "variant": "transfer"}, start=start))
    for _ in range(4):
        if table.turn is not None:
            check_position(table, reader)
            table = turns.make_move(table, lot.choice(table.play.legal), Mover.PERSON)


@each_reader
def test_the_screens_around_a_game(reader):
    computers = (Seat(None, level=Level.HARD),) * 9
    for game in GAMES.values():
        rules = {name: values[-1] for name, values in game.house_rules.items()}
        crowded, lonely = lobby(game.name, 50, rules), lobby(game.name, 1, rules)
        for table in (crowded, replace(lonely, seats=lonely.seats + computers)):
            assert_fits(table_screen(show(table), reader).noting(NOTICE))
            assert_fits(end_table_screen(table, reader))
            assert_fits(which_table([replace(table, id=n) for n in range(60)], "end", 1, reader))
        table = dealt(Header(game.name, game.seats[-1]))
        assert_fits(more_screen(show(table, SNOWFLAKE), False, reader))
        assert_fits(start_note(table, reader))
        assert_fits(nudge_note(show(table, table.awaited), SNOWFLAKE, reader))
        assert_fits(closed_dms_note(table, reader))
        for why in Closure:
            assert_fits(table_screen(show(turns.close(table, why)), reader))
        if acted_move := acted_move_of(table):
            form = acted_move.form(reader, "form")
            assert max(length(form.title), length(form.fields[0].label)) <= 45


@each_reader
def test_the_guides(reader):
    assert_fits(help_screen(reader))
    assert_fits(preferences_screen(reader))
    for game in GAMES:
        for page in range(3):
            assert_fits(rules_screen(game, page, _sample(game), reader))
        for number in range(len(stops(game))):
            assert_fits(lesson_screen(learn._stop(game, number), LONG_NAME, reader).noting(NOTICE))
