"""Whole games of Durak, played by clicking."""

import json
import re

import pytest

from data.text.texts import LANGUAGES, texts_for
from engine.cards import cards_in, hand_of
from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough
from tests.flows.playing import CARD, make_move, mover, open_table, play_out, standings


def names_of(hand):
    return {texts_for().card(card) for card in cards_in(hand)}


@pytest.mark.parametrize(
    ("seats", "rules"), [(4, {"deck": 24, "variant": "transfer"}), (6, {"throwers": "neighbours"})]
)
async def test_a_game_goes_from_the_lobby_to_the_leaderboard(world, seats, rules):
    people = world.people(seats)
    table = await open_table(*people, game="durak", **rules)
    await play_out(people)
    fools = re.findall(r"^### (\w+) is the fool!", table.text)
    assert fools or "A draw" in table.text
    assert await standings(people[0], "durak") == {
        person.name: (int(bool(fools) and person.name not in fools), 1) for person in people
    }


async def test_a_drawn_card_is_marked_as_new_for_its_holder_and_shown_to_nobody_else(world):
    people = world.people(3)
    table = await open_table(*people, game="durak")
    assert re.search(rf"Stock 18, with {CARD} at the bottom · Discard pile 0", table.text)
    before, draws = world.bot.room.tables[1].play, 0
    while player := mover(people):
        play = world.bot.room.tables[1].play
        public = hand_of({card for event in play.events for card in event.cards})
        secret = [hand & ~public for hand in play.state.hands]
        for seat, screen in [(None, table), *enumerate(person.dm for person in people)]:
            others = sum(hand for other, hand in enumerate(secret) if other != seat)
            said = json.dumps(screen.parts, ensure_ascii=False)
            assert not names_of(others) & set(re.findall(CARD, said))
            if seat is not None and (drawn := secret[seat] & ~before.state.hands[seat]):
                draws += 1
                assert names_of(drawn) <= set(re.search("New: (.+)", screen.text)[1].split())
        before = play
        await make_move(player)
    assert draws > 3


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
async def test_a_game_against_a_computer_is_played_in_each_language(world, language):
    player = world.person("Sasha", locale=language)
    await open_table(player, game="durak", computers=1, deck=24)
    assert texts_for(language)("durak-discarded", count=0) in player.dm.pictures[0]
    await play_out([player])


def test_a_house_rule_can_be_added_to_durak_alone(monkeypatch):
    durak = GAMES["durak"]
    monkeypatch.setattr(durak, "options", {**durak.options, "first": (5, 6)})
    assert Playthrough.begin(Header("durak", 2, options={"first": 6})).view(0).options["first"] == 6
    assert "first" not in Playthrough.begin(Header("sunny", 2)).view(0).options
