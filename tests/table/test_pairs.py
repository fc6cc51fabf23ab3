"""Durak, two against two: from the lobby to the history."""

from dataclasses import replace

import pytest

from cogs.table.logic.showing import show
from cogs.table.screens.hand import hand_screen
from cogs.table.screens.public import table_screen
from engine.game import Header
from tests.flows.bouts import dealt
from tests.flows.evening import finish, give_hands, newest, seated_names, set_options
from tests.flows.limits import assert_fits
from tests.flows.playing import (
    challenge,
    is_over,
    is_to_move,
    leave,
    mover,
    notes,
    open_table,
    play_out,
    play_until,
)
from tests.flows.seated import ENGLISH, after, finished, picture_of, positions, text_of

PAIRS = {"game": "durak", "sides": "pairs"}
SIDE_A_WINS = ("7H", "8C 9C", "7D", "8D 9D JC")


async def in_pairs(world, **options):
    """Ann and Clara against Boris and Dima, seated in that order."""
    ann, _, clara, _ = people = world.people(4)
    table = await open_table(*people, start=False, **PAIRS, **options)
    for person in (ann, clara):
        await person.click(table, "Side A")
    await ann.click(table, "Start")
    return table, people


def partner_of(world, person):
    names = seated_names(world)
    return names[names.index(person.name) - 2]


async def test_four_choose_sides_win_together_and_keep_them_for_the_rematch(world):
    ann, boris, clara, dima = people = world.people(4)
    table = await open_table(ann, clara, dima, game="durak", variant="transfer", start=False)
    options = await set_options(ann, table, "Two against two")
    assert "Transfer Durak" not in [*options.choices, *table.text.split(" · ")]
    for person in (ann, boris):
        await person.click(table, "Side B")
    assert "has its two players" in (await clara.click(table, "Side B")).text
    for person in (clara, dima):
        await person.click(table, "Agree")
    assert "**Side A:** Clara, Dima" in table.text
    await world.restart()
    await ann.click(table, "Start")
    assert partner_of(world, ann) == "Boris"
    assert "Side A: Clara and Dima" in notes(world.messages(), "is dealt")[0].text

    order = seated_names(world)
    await give_hands(world, *SIDE_A_WINS)
    await play_out(people)
    assert "Ann and Boris are the fools!" in table.text
    assert table.text.count("(+") == table.text.count("(−") == 2
    assert "were the fools" in (await ann.slash("history")).text
    assert "against each other yet" in (await ann.slash("profile", player=boris)).text
    assert "**0** won, **1** lost" in (await ann.slash("profile", player=clara)).text

    for person in people:
        await person.click(table, "Rematch")
    header = newest(world).play.header
    assert seated_names(world) == order and order[header.dealer] in ("Ann", "Boris")
    assert header.options["lead"] == "at-dealer"


async def test_sides_that_nobody_chose_are_drawn_when_the_host_starts(world):
    ann, *friends = people = world.people(4)
    table, call = await challenge(ann, *friends, **PAIRS)
    for friend in friends:
        await friend.click(call, "Accept")
    assert len(notes(ann.dms, "Durak")) == 1
    await ann.click(table, "Side A")
    await ann.click(await ann.click(table, "Options"), "Draw sides by lot")
    assert "by lot:** Ann (host), Boris, Clara, Dima" in table.text
    await ann.click(table, "Start")
    assert mover(people) and seated_names(world) != [person.name for person in people]


@pytest.mark.parametrize(("side", "partner"), [("Either side", "Boris"), ("Side B", "")])
async def test_two_friends_play_the_computers_unless_they_part(world, side, partner):
    ann, boris = world.people(2)
    table, _ = await challenge(ann, boris, **PAIRS)
    assert "**Side A:** Ann (host), Boris (invited)" in table.text
    await boris.click(table, side)
    assert partner_of(world, ann) == partner and not newest(world).is_rated
    await finish(world)
    assert is_over(table) and "(+" not in table.text


async def test_one_person_practises_from_the_rules_with_hints_and_a_review(world):
    (ann,) = world.people(1)
    page = await ann.slash_in_dm("rules", game="durak")
    while "Next" in page.buttons:
        await ann.click(page, "Next")
    await ann.click(page, "Play two against two")
    await give_hands(world, "7H 9C", "8C 9S", "7D AH", "8D 9D JC")
    await ann.click(ann.dm, "Hint")
    assert "💡" in ann.dm.text and "Side A: Ann and Bear" in ann.dm.text
    await play_out([ann])
    assert "🎓" in (await ann.click(ann.dm, "Review")).text


async def test_what_pairs_cannot_be_is_refused_and_a_crowd_is_split(world):
    ann, *_ = people = world.people(6)
    for options, reason in [({"variant": "transfer"}, "transfers"), ({"seats": 3}, "four")]:
        assert reason in (await ann.slash("play durak", sides="pairs", **options)).text
    await ann.click(await ann.slash("play durak", sides="pairs"), "Cancel")
    await open_table(*people, **PAIRS)
    tables = world.bot.room.tables.values()
    assert [(len(table.people), len(table.seats)) for table in tables] == [(3, 4)] * 2


async def test_whoever_is_out_may_leave_and_still_loses_with_their_partner(world):
    table, (ann, *others) = await in_pairs(world)
    await give_hands(world, "7H", "8H AS", "6C 7D 9D 6D", "KS")
    await play_until(others, lambda _: "plays for both" in table.text)
    assert "safe" not in table.text and "#1" not in table.text
    assert "win or lose with your partner" in (await ann.slash("leave")).text
    assert "win or lose with your partner" in (await leave(ann)).text
    await play_out(others)
    assert "Ann and Clara are the fools!" in table.text and "forfeits" not in table.text


async def test_a_forfeit_is_scored_last_and_costs_the_partner_no_rating(world):
    table, (ann, boris, clara, dima) = await in_pairs(world)
    await play_until([ann, boris, clara, dima], lambda _: newest(world).stamp > 14)
    await give_hands(world, *SIDE_A_WINS)
    await leave(boris)
    await play_out([ann, clara, dima])
    places = table.text.splitlines()
    assert any(line.startswith("**#4** Boris") and "(−" in line for line in places)
    assert any(line.startswith("**#3** Dima") and "(±0)" in line for line in places)


async def test_only_opponents_throw_in_and_a_partner_of_the_leader_may_decide_ahead(world):
    _, (ann, boris, clara, dima) = await in_pairs(world)
    await give_hands(world, "7H 9C", "8H 9S TS", "7D AH", "7C 9D")
    await ann.click(ann.dm, "7♥")
    assert "7♦" in clara.dm.buttons and "7♣" not in dima.dm.buttons
    await clara.click(clara.dm, "7♦")
    await boris.click(boris.dm, "8♥")
    assert newest(world).play.record.moves[-1] == "add 7D" and is_to_move(boris.dm)


def test_the_picture_and_its_words_show_the_sides_and_who_plays_an_empty_chair():
    hands = ("7H", "8H AS", "6C 9C", "KS 9D")
    pairs, solo = (after(dealt(*hands, sides=s), "attack 7H", "beat 8H") for s in ("pairs", "solo"))
    picture = picture_of(table_screen(show(pairs), ENGLISH))
    for said in (picture.alt, picture.words()):
        assert "Side A: Ann and Clara" in said and "Clara plays for both" in said
    assert picture.draw() != picture_of(table_screen(show(solo), ENGLISH)).draw()


def test_a_first_hand_names_the_partners_however_much_else_there_is_to_tell():
    table = next(positions(Header("durak", 4, seed="1", options={"sides": "pairs"})))
    assert "are partners" in text_of(hand_screen(show(table, 1), ENGLISH))


def test_every_screen_of_a_game_in_pairs_fits():
    *playing, last = positions(Header("durak", 4, seed="1", options={"sides": "pairs", "deck": 24}))
    for table in [*playing[::3], finished(last), finished(last, [0]), finished(last, [1, 3])]:
        table = replace(table, seats=tuple(replace(s, name="*" * 32) for s in table.seats))
        for user_id in (None, 1):
            screen = hand_screen(show(table, user_id), ENGLISH)
            assert_fits(screen)
            assert picture_of(screen).draw()
