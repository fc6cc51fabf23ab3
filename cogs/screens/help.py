"""What the bot can do, and how its games are played. From each screen a game is one tap away."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Protocol

from cogs.screens.addresses import Address
from cogs.screens.games import SCREENS
from cogs.screens.markup import heading, small
from cogs.screens.parts import Button, Picture, Screen, Style, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene
from data.tables import Seat, Terms
from engine.game import View
from engine.games import GAMES


class OpenHelp(Address, handler="help"):
    commands: bool = False


class OpenRules(Address, handler="rules"):
    game: str
    page: int | None = None
    """None opens the rules beside the message that was clicked on. A number turns their page."""


class BeginLesson(Address, handler="learn"):
    game: str


class Practise(Address, handler="practise"):
    game: str


class _OnTerms(Protocol):
    @property
    def terms(self) -> Terms: ...


def greeting_screen(reader: Reader) -> Screen:
    return Screen.of(
        reader("greeting"),
        *rows(play_button(game, reader) for game in GAMES),
        *rows([Button(reader("button-help"), OpenHelp().text)]),
    )


def help_screen(reader: Reader) -> Screen:
    return Screen.of(
        *(f"**{game_label(game, reader)}**: {reader(f'game-{game}.pitch')}" for game in GAMES),
        small(reader("help-start")),
        *rows(play_button(game, reader) for game in GAMES),
        *rows(
            [
                *(_learn_button(game, reader) for game in GAMES),
                Button(reader("button-commands"), OpenHelp(commands=True).text),
            ]
        ),
    )


def commands_screen(reader: Reader) -> Screen:
    back = Button(reader("button-back"), OpenHelp().text)
    return Screen.of(reader("help-commands"), *rows([back]))


def rules_screen(game: str, page: int, sample: Sequence[View], reader: Reader) -> Screen:
    """The pages are `rules-<game>-1` and on. `sample` is a game to take pictures from."""
    pages = list(takewhile(reader.texts.has, (f"rules-{game}-{number}" for number in count(1))))
    page = min(page, len(pages) - 1)
    last = page == len(pages) - 1
    turns = [
        Button(reader("button-previous"), OpenRules(game, page - 1).text) if page else None,
        None if last else Button(reader("button-next"), OpenRules(game, page + 1).text),
    ]
    return Screen.of(
        heading(reader(f"{pages[page]}.title")),
        _illustration(game, page, sample, reader),
        reader(pages[page]),
        small(reader("rules-page", page=page + 1, pages=len(pages))),
        *rows([*turns, play_button(game, reader) if last else _learn_button(game, reader)]),
    )


def game_label(game: str, reader: Reader) -> str:
    name = reader(f"game-{game}")
    return name if reader.text_only else f"{SCREENS[game].emoji} {name}"


def play_button(game: str, reader: Reader) -> Button:
    label = reader("button-play-game", game=reader(f"game-{game}"))
    return Button(label, Practise(game).text, Style.GREEN)


def rules_button(table: _OnTerms, reader: Reader) -> Button:
    return Button(reader("button-rules"), OpenRules(table.terms.game).text)


def _learn_button(game: str, reader: Reader) -> Button:
    return Button(reader("button-learn", game=reader(f"game-{game}")), BeginLesson(game).text)


def _illustration(game: str, page: int, sample: Sequence[View], reader: Reader) -> Picture | None:
    for view in sample:
        if SCREENS[game].illustrates(page, view):
            return Scene(view, (Seat(None),) * len(view.counts), reader).illustration()
    return None
