"""The terms that a host can choose for a table, and what each choice does to the others."""

from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from data.tables.table import Speed, Terms
from engine.errors import Refusal
from engine.game import Choices, Options, OptionValue
from engine.games import GAMES, AnyGame
from engine.pairs import FIXED_RULES, in_pairs

VERSION, USUAL, SIDES = "version", "usual", "sides"


def ways_to_play(game: AnyGame) -> Choices:
    """The choices that stand above the house rules, since each settles some of them."""
    ways = {VERSION: (USUAL, *game.versions)} if game.versions else {}
    return ways | {name: values for name, values in game.arrangements.items() if name == SIDES}


def open_choices(game: AnyGame, rules: Options) -> Choices:
    """All that can be chosen about the rules, without what these leave no choice about."""
    fixed = FIXED_RULES if in_pairs(rules) else {}
    free = {name: values for name, values in game.house_rules.items() if name not in fixed}
    return {**ways_to_play(game), **free}


def chosen(game: AnyGame, rules: Options) -> dict[str, OptionValue]:
    """The value of each choice. Rules that mix versions have no version."""
    found = game.house_rules_from(rules)
    if SIDES in game.arrangements:
        found[SIDES] = rules.get(SIDES, game.arrangements[SIDES][0])
    if version := game.version_of(found):
        found[VERSION] = version
    elif game.versions and _usual(game).items() <= found.items():
        found[VERSION] = USUAL
    return found


def rules_with(game: AnyGame, rules: Options, choices: Options) -> dict[str, OptionValue]:
    """A table's rules after these choices. A single house rule overrules a version."""
    version = choices.get(VERSION)
    bundled = game.versions.get(str(version), _usual(game)) if version else {}
    wanted = {**rules, **bundled, **choices}
    made = game.house_rules_from(wanted)
    return {**made, **FIXED_RULES, SIDES: wanted[SIDES]} if in_pairs(wanted) else made


def with_game(terms: Terms, game: AnyGame, defaults: Mapping[str, Options]) -> Terms:
    """`defaults` are the server's house rules, by game."""
    if game.name == terms.game:
        return terms
    return replace(terms, game=game.name, rules=rules_with(game, defaults.get(game.name, {}), {}))


def with_choice(terms: Terms, name: str, word: str | None) -> Terms:
    """`word` is the value as a menu or a button has it."""
    game = GAMES[terms.game]
    if name == "speed" and word in list(Speed):
        return replace(terms, speed=Speed(str(word)))
    if name == "rated" and word in ("yes", "no"):
        return replace(terms, rated=word == "yes")
    for value in open_choices(game, terms.rules).get(name, ()):
        if str(value) == word:
            return replace(terms, rules=rules_with(game, terms.rules, {name: value}))
    raise Refusal("stale")


def digest(terms: Terms) -> int:
    """Stands for what a player agrees to. A button carries that of the terms shown beside it."""
    rules = rules_with(GAMES[terms.game], terms.rules, {})
    return crc32(repr((terms.game, sorted(rules.items()), terms.speed.value, terms.rated)).encode())


def _usual(game: AnyGame) -> Options:
    """The usual values of the house rules that the game's versions change."""
    return {name: game.house_rules[name][0] for own in game.versions.values() for name in own}
