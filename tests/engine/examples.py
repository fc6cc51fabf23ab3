"""Games for tests to look at: the worked cases, and random ones."""

import json
from itertools import product
from pathlib import Path
from random import Random

from engine.game import Header
from engine.games import GAMES
from engine.playthrough import Playthrough, replay
from engine.record import parse_record

CASE_FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
SETUPS = [
    (name, dict(zip(game.options, values, strict=True)))
    for name, game in GAMES.items()
    for values in product(*game.options.values())
]
SETUPS += [
    ("durak", GAMES["durak"].with_defaults(options))
    for options in (
        {"sides": "pairs"},
        {"sides": "pairs", "deck": 24, "lead": "at-dealer"},
        {"lead": "at-dealer"},
    )
]


def cases_in(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def case(name):
    return next(one for path in CASE_FILES for one in cases_in(path) if one.get("name") == name)


def played(record):
    return replay(parse_record(json.dumps(record)))


def random_game(header: Header):
    """Every position of a game of random moves, the same whenever the seed is."""
    dice = Random(header.seed)
    position = Playthrough.begin(header)
    yield position
    while position.legal:
        position = position.play(dice.choice(position.legal))
        yield position


def bout(*hands, moves=(), game="sunny", trump="S", **options):
    """A game that begins with these hands, such as "6C 7D", and with seat 0 to lead."""
    start = {"hands": [hand.split() for hand in hands], "trump": trump, "attacker": 0}
    record = {"game": game, "players": len(hands), "options": options, "start": start}
    return played(record | {"moves": moves})
