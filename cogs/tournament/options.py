"""The options of `/tournament create` and `edit`, and what they do to a set-up."""

from dataclasses import replace
from inspect import Parameter
from typing import Any

from discord import app_commands

from cogs.common.command_tree import choice_options, game_option, optional
from cogs.tournament.screens.organise import TIME_LENGTH
from cogs.ui.markup import plain
from data.settings.servers import Server
from data.tables.table import Speed
from data.tournaments.options import NAME_LENGTH, TournamentOptions
from data.tournaments.repeat import Repeat
from engine.errors import Refusal
from engine.game import Choices, OptionValue
from engine.games import GAMES
from engine.tournament.plan import MOST_ENTRANTS, MOST_GAMES, MOST_ROUNDS, Format

MOST_OPTIONS = 25
"""Discord's limit for one command."""

_COUNTS = {
    "players": MOST_ENTRANTS,
    "table_size": max(game.seats[-1] for game in GAMES.values()),
    "rounds": MOST_ROUNDS,
    "games": MOST_GAMES,
    "cap_minutes": 30 * 24 * 60,
}
"""The most of each. 0 gives the choice back to its default."""
_NOT_IN_AN_ARENA = ("rounds", "games", "final", "cap_minutes", "break_minutes")
_LONGEST_MINUTES = 30 * 24 * 60
_LONGEST_BREAK_MINUTES = 7 * 24 * 60


def for_creating() -> list[Parameter]:
    return _with_house_rules([game_option(), *_common()], MOST_OPTIONS)


def for_editing() -> list[Parameter]:
    """It leaves room for the option that names the tournament."""
    own = [*choice_options({"game": tuple(GAMES)}), *_common(), optional("only_this", bool)]
    return _with_house_rules(own, MOST_OPTIONS - 1)


def changed(setup: TournamentOptions, given: dict[str, Any], server: Server) -> TournamentOptions:
    """Choices that made sense only for the old game or format go with it."""
    if given.get("game", setup.game) != setup.game:
        game = given["game"]
        setup = replace(setup, game=game, rules=server.house_rules(game), table_size=None)
    if given.get("format", setup.format) != setup.format:
        setup = replace(setup, format=Format(given["format"]), rounds=None)
        if setup.format is Format.ARENA:
            setup = replace(setup, table_size=None, games=None, final=False, cap_minutes=None)
    if setup.format is Format.ARENA:
        _check_arena(setup.plan().full_table, given)
    rules = {name: _rule(setup.game, name, given[name]) for name in _all_rules() if name in given}
    counts: dict[str, Any] = {name: given[name] or None for name in _COUNTS if name in given}
    return replace(
        setup,
        name=plain(given.get("name", setup.name), NAME_LENGTH),
        rules=setup.rules | rules,
        speed=Speed(given.get("speed", setup.speed)),
        final=given.get("final", setup.final),
        break_minutes=given.get("break_minutes", setup.break_minutes),
        length_minutes=given.get("length", setup.length_minutes) or None,
        has_usual_length=setup.has_usual_length or "length" in given,
        **counts,
    )


def _check_arena(seats: int, given: dict[str, Any]) -> None:
    unfit = [name for name in _NOT_IN_AN_ARENA if given.get(name)]
    if given.get("table_size") not in (None, 0, seats):
        unfit.append("table_size")
    if unfit:
        raise Refusal("arena-options", seats=seats, options=" ".join(unfit))


def _common() -> list[Parameter]:
    def up_to(most: int) -> object:
        return app_commands.Range[int, 0, most]

    kinds = {"repeat": Repeat, "format": Format, "speed": Speed}
    return [
        optional("name", app_commands.Range[str, 1, NAME_LENGTH]),
        optional("start", app_commands.Range[str, 1, TIME_LENGTH]),
        optional("length", up_to(_LONGEST_MINUTES)),
        *choice_options({name: tuple(map(str, kind)) for name, kind in kinds.items()}),
        *(optional(name, up_to(most)) for name, most in _COUNTS.items()),
        optional("break_minutes", up_to(_LONGEST_BREAK_MINUTES)),
        optional("final", bool),
    ]


def _with_house_rules(options: list[Parameter], most: int) -> list[Parameter]:
    """Rules that do not fit are chosen under Organise, which has them all."""
    return [*options, *choice_options(_all_rules())][:most]


def _all_rules() -> Choices:
    """Games share an option of one name, which so offers the values of them all."""
    rules: dict[str, tuple[OptionValue, ...]] = {}
    for game in GAMES.values():
        for name, values in game.house_rules.items():
            rules[name] = tuple(dict.fromkeys((*rules.get(name, ()), *values)))
    return rules


def _rule(game: str, name: str, value: object) -> OptionValue:
    """The game's own value of a house rule, from an option or from a select."""
    values = {str(each): each for each in GAMES[game].house_rules.get(name, ())}
    if not values:
        raise Refusal("tournament-foreign-rule", options=name)
    if str(value) not in values:
        raise Refusal("tournament-foreign-value", options=name, values=", ".join(values))
    return values[str(value)]
