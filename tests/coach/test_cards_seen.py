"""Cards seen: all that was shown, where it is now, and nothing that was not."""

import re
from random import Random

import pytest

from engine.ai import Level, cards_seen
from engine.cards import hand_of
from tests.engine.ai.games import game_of, redealt
from tests.flows.playing import CARD, make_move, mover, open_table, play_out

GAMES = [
    ("jumma", 3, {"sets": 3, "draw": "either"}),
    ("sunny", 3, {"variant": "transfer"}),
    ("durak", 2, {}),
    ("durak", 4, {"sides": "pairs"}),
]


@pytest.mark.parametrize(("name", "players", "options"), GAMES)
def test_every_card_that_was_shown_is_placed_truly_and_no_other(name, players, options):
    for position in game_of(name, options, "seen", players, Level.EASY)[:-1]:
        state, view = position.state, position.view(0)
        theirs = sum(state.hands) - view.hand
        hidden = hand_of(getattr(state, "reserve", ()) + getattr(state, "stock", ()))
        on_table = [getattr(view, part, ()) for part in ("attacks", "defences", "circle")]
        singles = (getattr(view, part, None) for part in ("trump_card", "turned"))
        face_up = hand_of([*sum(on_table, ()), *(card for card in singles if card is not None)])
        shown = hand_of(card for event in position.events for card in event.cards)
        places = cards_seen(view, position.events)
        assert sum(place.cards for place in places) == shown & ~view.hand & ~face_up
        for kind, cards, seat in places:
            truth = {
                "holds": state.hands[seat or 0],
                "gone": ~(theirs | hidden),
                "pile": hand_of(getattr(state, "pile", ())),
                "reshuffled": theirs | hidden,
                "drawn": theirs,
            }
            assert not cards & ~truth[kind]


def test_it_does_not_depend_on_what_others_drew():
    position = game_of("durak", {}, "seen", 2, Level.EASY)[20]
    other = redealt(position, 0, Random(0))
    assert other.state.hands != position.state.hands
    assert cards_seen(other.view(0), other.events) == cards_seen(position.view(0), position.events)


async def test_a_player_sees_it_in_private_also_after_a_restart_and_an_onlooker_does_not(world):
    ann, boris = world.people(2)
    table = await open_table(ann, game="jumma", sets=3)
    for _ in range(2):
        await make_move(ann)
    await world.restart()
    address = ann.dm.buttons["Cards seen"]
    seen = await ann.click(ann.dm, "Cards seen")
    assert "In the pile" in seen.text and len(re.findall(CARD, seen.text)) >= 7
    assert (await ann.click(await ann.click(table, "More"), "Cards seen")).private
    assert not re.search(CARD, (await boris.forge(table, address)).text)
    await play_out([ann])
    assert not re.search(CARD, (await ann.forge(table, address)).text)


async def test_a_rated_table_has_none(world):
    people = world.people(2)
    table = await open_table(*people, rated=True)
    player = mover(people)
    assert "Cards seen" not in player.dm.buttons
    assert "Cards seen" not in (await player.click(table, "More")).buttons
    assert "unrated tables" in (await player.forge(table, "seen:1")).text
