"""The Play and Rules buttons, which many screens have."""

from cogs.games.screens import SCREENS
from cogs.ui.links import OpenRules, Practise
from cogs.ui.parts import Button, Style
from cogs.ui.reader import Reader


def game_label(game: str, reader: Reader) -> str:
    name = reader(f"game-{game}")
    return name if reader.text_only else f"{SCREENS[game].emoji} {name}"


def play_button(game: str, reader: Reader) -> Button:
    label = reader("button-play-game", game=reader(f"game-{game}"))
    return Button(label, Practise(game).text, Style.GREEN)


def rules_button(game: str, reader: Reader) -> Button:
    return Button(reader("button-rules"), OpenRules(game).text)
