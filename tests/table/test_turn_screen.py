"""What a player's screen says, and what it leaves to the picture."""

import ast
import pickle
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import cogs
from cogs.games.choosing import chosen_move
from cogs.table.logic import turns
from cogs.table.logic.showing import show
from cogs.table.screens.hand import hand_screen, hint_notice
from cogs.table.screens.news import news_screen
from cogs.table.screens.public import table_screen
from cogs.ui.parts import Row, Select
from cogs.ui.reader import Reader
from data.settings.preferences import HandOrder, Preferences
from data.text.texts import LANGUAGES, texts_for
from engine.ai import Advice, hint
from engine.cards import cards_in, hand_of, pack, rank_of, suit_of
from engine.game import Header, Start
from engine.games import GAMES
from engine.jumma.rules import THROW
from tests.engine.examples import bout
from tests.flows.playing import CARD
from tests.flows.seated import (
    ENGLISH,
    NAMES,
    after,
    cards,
    finished,
    picture_of,
    positions,
    seated,
    text_of,
)

each_table = pytest.mark.parametrize(
    "header",
    [
        Header(name, seats, seed=f"{name} {seats}", options={"draw": "either", "deck": 52})
        for name, game in GAMES.items()
        for seats in sorted({game.seats[0], 3, game.seats[-1]})
    ],
    ids=lambda header: header.seed,
)


def named(text):
    return set(re.findall(CARD, text))


def names_of(hand):
    return {ENGLISH.texts.card(card) for card in cards_in(hand)}


def own(table, reader=ENGLISH):
    return hand_screen(show(table, table.awaited), reader)


@each_table
def test_no_public_card_is_lost_between_two_decisions(header):
    lay = {}
    for table in filter(lambda table: table.awaited, positions(header)):
        showing, screen = show(table, table.awaited), own(table)
        first, *others = showing.news
        mine = first.seat == table.turn and first.kind in table.game.verbs
        # A reshuffle lists the whole pile, whose cards were news when they were discarded.
        seen = [e for e in (others if mine else showing.news) if e.kind != "reshuffle"]
        public = names_of(hand_of({card for event in seen for card in event.cards}))
        told = named(text_of(screen) + picture_of(screen).words())
        if "All beaten" in text_of(screen):
            # That is about the cards which lay there at the last decision.
            told |= lay.get(table.turn, set()) | names_of(hand_of(first.cards))
        assert public <= told
        lay[table.turn] = named(picture_of(screen).words().partition("-#")[0])


@each_table
def test_the_news_are_three_lines_or_one_summary_and_never_say_the_hand(header):
    for table in filter(lambda table: table.awaited, positions(header)):
        lines = list(filter(None, text_of(own(table)).splitlines()))
        assert sum(line.startswith(">") for line in lines) <= 3
        assert len([line for line in lines if not line.startswith((">", "-#"))]) == 1
        assert "Your hand" not in "".join(lines)


def test_a_long_run_says_who_got_which_cards_and_all_events_has_the_rest():
    table = seated(bout("6C AS KH", "7D 8D 9D", "6D 6H TC", "JC QC KC").header)
    table = after(table, "attack 6C", "take", "add 6D", "add 6H", "attack TC", "beat JC")
    showing = show(table, 1)
    news = [line for line in text_of(hand_screen(showing, ENGLISH)).splitlines() if line[:1] == ">"]
    assert news == [
        "> Clara is out, and safe.",
        "> Boris picks up 6♣ 6♦ 6♥.",
        "> Beaten off: 10♣ J♣.",
    ]
    assert "All events" in str(hand_screen(showing, ENGLISH).parts)
    assert "Clara adds 6♦.\n> Clara adds 6♥." in text_of(news_screen(showing, 0, ENGLISH))


@each_table
@pytest.mark.parametrize("language", LANGUAGES)
def test_alt_text_and_the_words_for_no_picture_carry_the_table_and_the_hand(header, language):
    texts = texts_for(language)
    *_, table = islice((table for table in positions(header) if table.awaited), 30)
    view, picture = table.play.view(table.turn), picture_of(own(table, Reader(texts)))
    lying = [getattr(view, one, None) for one in ("top", "turned", "trump_card")]
    lying += [
        card for many in ("circle", "attacks", "defences") for card in getattr(view, many, ())
    ]
    for card in (card for card in lying if card is not None):
        assert texts.card(card) in picture.words() and texts.spoken_card(card) in picture.alt
    for card in cards_in(view.hand):
        rank = texts(f"rank-{'23456789TJQKA'[rank_of(card)]}.spoken")
        assert texts.card(card) in picture.words()
        assert re.search(rf"{texts.suit(suit_of(card))}: [^;.]*\b{rank}\b", picture.alt)
    for name, count in zip(NAMES, view.counts, strict=False):
        assert f"{name}: {count}" in picture.alt


@each_table
def test_a_screen_is_given_no_seed_and_knows_who_is_awaited(header):
    table = seated(replace(header, seed="the secret"))
    for user_id in (None, *table.people):
        showing = show(table, user_id)
        assert b"the secret" not in pickle.dumps(showing)
        assert showing.deciding == (user_id is not None and user_id == table.awaited)
        assert not hasattr(showing.table, "turn")


def marked(screen):
    buttons = [b for part in screen.parts if isinstance(part, Row) for b in part.buttons]
    choices = [c for part in screen.parts if isinstance(part, Select) for c in part.choices]
    return [control.label for control in (*buttons, *choices) if control.label.startswith("💡")]


@pytest.mark.parametrize(
    ("size", "move", "label"),
    [
        (8, "attack 3D", "3♦"),
        (8, "attack 3D 3H", "Lead 3♦ 3♥"),
        (50, "attack 3D", "Lead 3♦"),
        (50, "attack 3D 3H", "Threes"),
    ],
)
def test_a_hint_stands_by_the_controls_and_marks_the_one_to_use(size, move, label):
    start = Start((hand_of(pack(52)[:size]), hand_of(pack(52)[50:])), 0, 0)
    table = seated(Header("sunny", 2, options={"deck": 52}, start=start))
    advice: Advice = hint(table.play.view(0), table.play.events, "")
    advice = advice._replace(move=table.game.parse_move(move))
    screen = own(table).noting(hint_notice(advice, show(table, 1), ENGLISH))
    first = next(n for n, part in enumerate(screen.parts) if isinstance(part, Row | Select))
    assert screen.parts[first - 1].splitlines()[-1].startswith("💡 **Lead 3♦")
    assert marked(screen) == [f"💡 {label}"]


def jumma_with(hand, sets=1):
    """Seat 1 begins, with these 13 cards."""
    held, rest = list(cards_in(cards(hand))), [c for c in pack(52) if not cards(hand) >> c & 1]
    deck = [held.pop() if n == 37 or (n < 36 and n % 3 == 0) else rest.pop() for n in range(52)]
    return seated(Header("jumma", 3, options={"sets": sets}, deck=tuple(deck)))


FOUR_ACES = "AC AD AH AS 2H 2S 3C 5D 5C 7S 9H JC JD"


@pytest.mark.parametrize(
    ("hand", "sets", "said"),
    [
        (FOUR_ACES, 1, "four aces"),
        ("2C 2D 2H 2S 9C 9D 9H 9S KC KD KH KS 4D", 3, "four twos, four nines, four kings"),
        ("2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS KC", 1, "a run of twelve"),
        ("2H 3H 4H 5H 6H 8H 9H TH JH QH KH AH AS", 1, "twelve hearts"),
    ],
)
def test_the_end_leads_with_the_winner_and_the_combination(hand, sets, said):
    end = table_screen(show(finished(after(jumma_with(hand, sets), "throw"))), ENGLISH)
    assert end.parts[0].startswith(f"### Boris wins!\nWith {said}.\n")


@pytest.mark.parametrize(
    ("table", "forfeits", "verdict", "overruled"),
    [
        (
            after(seated(bout("6C", "7D 8D").header), "attack 6C", "take"),
            [0],
            "Ann is the fool!",
            "Boris is the fool|Ann is out",
        ),
        (after(jumma_with(FOUR_ACES), "throw"), [1], "Boris forfeits", "Boris wins|With four"),
        (after(jumma_with(FOUR_ACES), "throw"), [0, 1], "Clara wins!", "Boris wins|With four"),
    ],
)
def test_a_forfeit_gives_one_result_in_the_story_the_places_and_the_picture(
    table, forfeits, verdict, overruled
):
    showing = show(finished(table, forfeits), 2)
    end, story = hand_screen(showing, ENGLISH), text_of(news_screen(showing, 0, ENGLISH))
    assert end.parts[0].startswith(f"### {verdict}\n") and story.endswith(verdict)
    assert not re.search(overruled, text_of(end) + story)
    assert picture_of(end).draw() != picture_of(hand_screen(show(finished(table)), ENGLISH)).draw()


@pytest.mark.parametrize(
    ("order", "key"),
    [(HandOrder.RANK, rank_of), (HandOrder.SUIT, lambda card: (0, 1, 3, 2).index(suit_of(card)))],
)
def test_the_call_follows_the_hand_order_and_its_taps_do_not(order, key):
    table = jumma_with(FOUR_ACES).with_pending(taps=(THROW.verb,))
    screen = own(table, Reader(ENGLISH.texts, Preferences(order=order)))
    held = cards_in(cards(FOUR_ACES))
    buttons = [b for part in screen.parts if isinstance(part, Row) for b in part.buttons][:13]
    shown_cards = [held[int(button.address.rpartition(":")[2])] for button in buttons]
    assert shown_cards == sorted(held, key=key) == list(picture_of(screen).subject[0])


@pytest.mark.parametrize(("language", "blue"), [("en", "blue"), ("de", "blau"), ("ru", "сини")])
def test_the_call_in_text_only_mode_speaks_of_no_colour(language, blue):
    calls = (
        replace(jumma_with(FOUR_ACES), stamp=n).with_pending(taps=("throw",)) for n in range(9)
    )
    table = next(t for t in calls if blue in text_of(own(t, Reader(texts_for(language)))))
    assert blue not in text_of(own(table, Reader(texts_for(language)).aloud))


def test_the_public_table_sums_up_a_run_of_computer_moves():
    table = seated(Header("sunny", 3, seed="run"))
    for _ in range(8):
        table = turns.play_as_medium(table)
    assert named(text_of(table_screen(show(table), ENGLISH))) >= names_of(
        sum(table.play.state.hands)
    )


def test_no_screen_reaches_into_a_tables_game():
    """Lobbies, lists and notes are given the whole `Table`, but have no use for its secrets."""
    sources = [
        p for p in Path(cogs.__file__).parent.rglob("*.py") if {"screens", "games"} & {*p.parts}
    ]
    reached = {
        (source.name, node.attr)
        for source in sources
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("play", "void")
    }
    assert len(sources) > 30 and not reached


def test_a_screen_with_much_to_say_folds_its_cards_into_menus_that_reach_every_move():
    start = Start((hand_of(pack(52)[:30]), hand_of(pack(52)[30:])), 0, 0)
    table = seated(Header("sunny", 2, options={"deck": 52}, start=start))
    late = turns.with_seat(table, 0, expiries=1)
    menus = [part for part in own(late).parts if isinstance(part, Select)]
    assert len(menus) == 3 < sum(isinstance(part, Select) for part in own(table).parts)
    reached = {
        chosen_move(late.play.legal, None, (), menu.address.rpartition(":")[2], choice.value)
        for menu in menus[:2]
        for choice in menu.choices
    }
    assert reached == {move for move in late.play.legal if len(move.cards) == 1}


def test_a_crowded_screen_leaves_out_what_more_or_the_next_screen_has():
    start = Start((hand_of(pack(52)[:30]), hand_of(pack(52)[30:])), 0, 0)
    big = seated(Header("sunny", 2, options={"deck": 52}, start=start))
    for table, is_shown in ((big, False), (seated(bout("6C 7D", "8C 9C").header), True)):
        late = turns.with_seat(
            replace(table, terms=replace(table.terms, rated=False)), 0, expiries=1
        )
        screen = str(own(late).parts)
        assert "Your time ran out" in screen
        assert ("Cards seen" in screen) == ("over half" in screen) == is_shown
