import json
import pickle
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.text.texts import texts_for
from engine.cards import CODES, pack
from engine.errors import BadRecord
from engine.playthrough import replay
from engine.record import MAX_BYTES, parse_record
from engine.shuffle import seed_hash, shuffle
from tests.engine.examples import played

JUMMA = {"game": "jumma", "players": 3}
SUNNY = {"game": "sunny", "players": 2}
START = {"hands": [["7C", "7H", "TS"], ["8C", "9D"]], "trump": "S", "attacker": 0}


def starting(**changes):
    return SUNNY | {"start": START | changes}


def refusal_of(record):
    with pytest.raises(BadRecord) as caught:
        replay(parse_record(record if isinstance(record, str) else json.dumps(record)))
    return caught.value


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (" ", "no record"),
        ('{"game": ', "not valid JSON"),
        ('{"game": "jumma", "players": 3, "x": NaN}', "NaN"),
        ("[" * 100_000, "not valid JSON"),
        ('{"game": "jumma", "players": ' + "9" * 5000 + "}", "not valid JSON"),
        (json.dumps(JUMMA).ljust(MAX_BYTES + 1), "over 1 MB"),
        ('"' + "я" * (MAX_BYTES // 2) + '"', "over 1 MB"),
        ([JUMMA], "expected a JSON object"),
        ({"players": 3}, "“game” is missing"),
        ({"game": "jumma"}, "“players” is missing"),
        (JUMMA | {"format": 2}, "format 2"),
        (JUMMA | {"format": True}, "“format” has the wrong type"),
        (JUMMA | {"game": "poker"}, "no game “poker”"),
        (JUMMA | {"game": ["jumma"]}, "“game” has the wrong type"),
        (JUMMA | {"players": "3"}, "whole number"),
        (JUMMA | {"players": 3.0}, "whole number"),
        (JUMMA | {"players": 4}, "“players” is 4"),
        (SUNNY | {"players": 1}, "from 2 to 10"),
        (SUNNY | {"players": 11}, "from 2 to 10"),
        (SUNNY | {"dealer": 2}, "from 0 to 1"),
        (SUNNY | {"dealer": -1}, "from 0 to 1"),
        (SUNNY | {"seed": 7}, "“seed” has the wrong type"),
        (SUNNY | {"seed": None}, "“seed” has the wrong type"),
        (SUNNY | {"seed": "\ud800"}, "Unicode"),
        (SUNNY | {"options": []}, "“options” has the wrong type"),
        (SUNNY | {"options": {"sets": 1}}, "no option “sets”"),
        (JUMMA | {"options": {"call": "quick"}}, "no option “call”"),
        (JUMMA | {"options": {"sets": True}}, "cannot be true"),
        (JUMMA | {"options": {"sets": [1]}}, "“sets” cannot be"),
        (SUNNY | {"options": {"deck": "36"}}, 'cannot be "36"'),
        (SUNNY | {"options": {"deck": 36.0}}, "cannot be 36.0"),
        (SUNNY | {"moves": "take"}, "expected a list"),
        (SUNNY | {"deck": []}, "36 cards exactly once"),
        (SUNNY | {"deck": CODES}, "36 cards exactly once"),
        (JUMMA | {"deck": ["3C", *CODES[1:]]}, "52 cards exactly once"),
        (JUMMA | {"deck": ["1X", *CODES[1:]]}, "“1X” is not a card"),
        (JUMMA | {"deck": list(range(52))}, "“deck” has the wrong type"),
        (JUMMA | {"start": START}, "cannot have a “start”"),
        (SUNNY | {"start": []}, "“start” has the wrong type"),
        *(
            (SUNNY | {"start": {k: v for k, v in START.items() if k != key}}, f"“{key}” is missing")
            for key in START
        ),
        (starting(hands=[["6C"]]), "2, not 1"),
        (starting(hands=["6C", "7C"]), "“hands” has the wrong type"),
        (starting(hands=[["6C"], ["6c"]]), "6C twice"),
        (starting(hands=[["6C"], ["2C"]]), "2C, which is not in this deck"),
        (starting(hands=[[], ["6C"]]), "attacker in “start” has no cards"),
        (starting(trump="CD"), "not a suit"),
        (starting(trump=""), "not a suit"),
        (starting(attacker=2), "“attacker” is 2"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_bad_record_is_refused_with_its_cause(record, words):
    refusal = refusal_of(record)
    assert words in texts_for("en").refusal(refusal)
    assert refusal.move is None


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (7, "record-type"),
        ("", "malformed-move"),
        ("discard 8C", "malformed-move"),
        ("beat", "malformed-move"),
        ("take 8C", "malformed-move"),
        ("beat 8X", "unknown-card"),
        ("beat 9D", "illegal-move"),
        ("pass", "illegal-move"),
    ],
)
def test_a_bad_move_is_named_by_its_number(move, code):
    refusal = refusal_of(starting() | {"moves": ["attack 7C", move, "take"]})
    assert (refusal.code, refusal.move) == (code, 1)
    assert pickle.loads(pickle.dumps(refusal)).move == 1


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("  ATTACK   7h\t7c ", "attack 7C 7H"),
        ("attack 7♥\ufe0f 7♣", "attack 7C 7H"),
        ("Attack 10s", "attack TS"),
    ],
)
def test_spelling_makes_no_difference(written, meant):
    loose = played(starting(trump=" ♠\ufe0f") | {"moves": [written]})
    assert loose == played(starting() | {"moves": [meant]})
    assert loose.record.moves == (meant,)


def test_defaults_and_unknown_keys():
    record = parse_record(json.dumps(JUMMA | {"note": {"any": None}}).ljust(MAX_BYTES))
    defaults = {"format": 1, "dealer": 0, "seed": "", "options": {"sets": 1, "draw": "reserve"}}
    assert json.loads(record.to_json()) == JUMMA | defaults | {"moves": []}


def test_start_overrides_deck_and_both_are_written_back():
    game = played(starting() | {"deck": CODES[16:]})
    assert game.state == played(starting()).state
    assert parse_record(game.record.to_json()) == game.record


def test_a_shuffle_sorts_by_the_hex_hash():
    by_hand = sorted(CODES, key=lambda code: sha256(f" Сид:2:{code}".encode()).hexdigest())
    assert [CODES[card] for card in shuffle(pack(52), " Сид", 2)] == by_hand
    assert seed_hash("abc").startswith("ba7816bf8f01cfea")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.sampled_from(["", "7C", "take", "S"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*START]), inner),
    max_leaves=4,
)
FIELDS = ["format", "game", "players", "dealer", "seed", "options", "deck", "start", "moves"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from([*FIELDS, *START]), VALUES)
def test_any_value_anywhere_is_played_or_refused_in_words(field, value):
    try:
        game = played(starting(**{field: value}) | {field: value})
    except BadRecord as refusal:
        assert texts_for("en").refusal(refusal).endswith(".")
    else:
        assert replay(game.record) == game
