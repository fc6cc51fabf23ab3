"""The controls that many screens have: Play, Rules, and the select of a game's option."""

from collections.abc import Iterable

from cogs.games.screens import SCREENS
from cogs.ui.addresses import Address
from cogs.ui.links import OpenRules, Practise
from cogs.ui.parts import Button, Choice, Select, Style
from cogs.ui.reader import Reader


def game_label(game: str, reader: Reader) -> str:
    name = reader(f"game-{game}")
    return name if reader.text_only else f"{SCREENS[game].emoji} {name}"


def play_button(game: str, reader: Reader) -> Button:
    label = reader("button-play-game", game=reader(f"game-{game}"))
    return Button(label, Practise(game).text, Style.GREEN)


def rules_button(game: str, reader: Reader) -> Button:
    return Button(reader("button-rules"), OpenRules(game).text)


def option_select(
    name: str, values: Iterable[object], chosen: object, at: Address, reader: Reader
) -> Select:
    choices = (Choice(reader(f"choice-{name}-{v}"), str(v), v == chosen) for v in values)
    return Select(reader(f"option-{name}.description"), at.text, tuple(choices))
