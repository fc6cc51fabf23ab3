"""A refusal blames only the options that were typed, under the names that they were typed by."""

import re

import pytest
from fluent.syntax.serializer import serialize_pattern

from data.text.texts import LANGUAGES, texts_for
from tests.flows.tournaments import set_server
from tests.text.catalogues import patterns

ONLY_WHEN_TYPED = {"refusal-friends-not-private", "refusal-series-repeat-only-this"}
ASKING_FOR_A_MISSING_ONE = {"refusal-series-needs-time", "refusal-tournament-which"}


def marked(text):
    """The single words that are set as code or in bold, as the names of options are."""
    return set(re.findall(r"(?:`|\*\*)(\w+)(?:`|\*\*)", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_few_refusals_have_an_option_written_into_them(language):
    """The others are given the options that were typed, in `$options`."""
    every = patterns(language)
    keys = [key for key in every if re.fullmatch(r"option-[^.]*", key)]
    own, english = ({texts_for(each)(key) for key in keys} for each in (language, "en"))
    for key, pattern in every.items():
        named = marked(serialize_pattern(pattern)) & (own | english)
        if key.startswith("refusal-") and named:
            assert key in ONLY_WHEN_TYPED | ASKING_FOR_A_MISSING_ONE
            assert named <= own, key


async def test_a_friend_is_refused_for_the_reason_that_applies(world):
    ann, boris = world.people(2)
    in_dm = await ann.slash_in_dm("play durak", **{"with": boris.member.user})
    assert "In a DM" in in_dm.text and "private" not in in_dm.text
    in_server = await ann.slash("play durak", private=True, **{"with": boris})
    assert marked(in_server.text) == {"private"} and "server" not in in_server.text


async def test_too_many_seats_for_the_servers_deck_are_put_down_to_its_house_rules(world):
    ann = world.person("Ann")
    await set_server(world, rules={"durak": {"deck": 24}})
    assert "house rules a table seats at most 4" in (await ann.slash("play durak", seats=5)).text
    assert "A deck of 24 cards" in (await ann.slash("play durak", seats=5, deck=24)).text


async def test_an_arena_names_just_the_options_that_it_cannot_take(world):
    olga = world.person("Olga", manage_events=True)
    unfit = {"rounds": 3, "games": 2, "final": True, "cap_minutes": 5, "break_minutes": 5}
    for typed in [*({name: value} for name, value in unfit.items()), unfit | {"table_size": 4}]:
        answer = await olga.slash("tournament create", game="durak", format="arena", **typed)
        assert marked(answer.text) == typed.keys()
    answer = await olga.slash(
        "tournament create", game="durak", format="arena", table_size=2, rounds=0, games=2
    )
    assert marked(answer.text) == {"games"}


async def test_an_option_is_named_in_the_language_that_it_was_typed_in(world):
    hans = world.person("Hans", locale="de", manage_events=True)
    assert marked((await hans.slash("tournament create", game="jumma", deck=52)).text) == {"karten"}
