"""Jumma's meter, who blocked whom, and Skabok's original."""

from dataclasses import replace

from cogs.drawing.look import Look
from cogs.games.screens import SCREENS
from engine.cards import cards_in, parse_card
from engine.game import Header
from engine.playthrough import Playthrough
from tests.flows.evening import finish, newest, set_options
from tests.flows.pictures import draw_hand
from tests.flows.playing import deal_quickly, open_table
from tests.flows.seated import ENGLISH, NAMES, cards

JUMMA = SCREENS["jumma"]
JACKS = "JC JD JH 2C 2D 5H 5S 7C 8D 9H KS AS"
ORIGINAL = {"sets": 3, "draw": "either"}


def holding(hand, pile="", **options):
    view = Playthrough.begin(Header("jumma", 3, options=options)).view(0)
    return replace(view, hand=cards(hand), discards=tuple(map(parse_card, pile.split())))


def note(view):
    return JUMMA.hand_note(view, ENGLISH).replace("\ufe0f", "")


def test_the_meter_marks_a_buried_card():
    free, buried = holding(JACKS, "3C"), holding(JACKS, "JS 3C")
    assert note(free) == "Jacks 3/4 · Twos 2/4 · Fives 2/4"
    assert note(buried).startswith("Jacks 3/4 (in the pile: J♠)")
    assert draw_hand(free, Look()) != draw_hand(buried, Look())


def test_the_top_card_is_not_buried_where_it_can_be_picked_up():
    assert "in the pile" in note(holding(JACKS, "3C JS"))
    assert "in the pile" not in note(holding(JACKS, "3C JS", draw="either"))


def test_a_shuffle_unburies_the_pile():
    play = Playthrough.begin(Header("jumma", 3, seed="1"))
    while not any(event.kind == "reshuffle" for event in play.events):
        assert len(cards_in(play.view(0).buried)) == len(play.steps) + 1
        play = play.play(play.legal[0])
    assert cards_in(play.view(0).buried) == (play.view(0).top,)


def test_the_run_and_the_suit_get_room_only_when_they_are_near():
    hearts = "2H 3H 4H 5H 6H 7H 8H 9H TH JH 2C 3C"
    assert note(holding(hearts)) == "Twos 2/4 · Run 10/12 · One suit 10/12"
    assert note(holding(hearts, "QH")).endswith("One suit 10/12")
    assert note(holding(hearts, "QH KH")).endswith("(in the pile: Q♥ K♥)")


def test_the_end_says_who_held_what_another_needed():
    play = Playthrough.begin(Header("jumma", 3))
    hands = tuple(map(cards, (JACKS, "JS 3C 3D 3H 3S 4C 4D 4H", "4S 6C")))
    state = play.state._replace(hands=hands, turn=1, legal=(play.game.parse_move("throw"),))
    over = replace(play, state=state).play(state.legal[0])
    said = [line.replace("\ufe0f", "") for line in JUMMA.afterword(over, (), NAMES[:3], ENGLISH)]
    assert said == ["Boris held J♠, which Ann needed."]


async def test_the_original_is_one_choice_in_the_lobby_and_in_private(world):
    (ann,) = world.people(1)
    table = await ann.slash("play jumma")
    options = await set_options(ann, table, "Skabok’s original")
    assert "Skabok’s original" in table.text and "Three fours" not in table.text
    await ann.choose(options, "The usual game")
    assert "Usual rules" in table.text
    await ann.slash_in_dm("play jumma", version="original")
    assert newest(world).play.header.options == ORIGINAL


async def test_only_a_game_that_ends_within_three_turns_offers_the_original(world):
    ann, boris, clara = people = world.people(3)
    long = await open_table(*people, game="jumma")
    await finish(world)
    assert "Skabok’s original" not in long.buttons

    deal_quickly(world)
    table = await open_table(*people, game="jumma")
    await finish(world)
    for person in (ann, boris):
        await person.click(table, "Skabok’s original")
    await clara.click(await clara.click(table, "Rematch"), "Agree")
    assert newest(world).play.header.options == ORIGINAL
