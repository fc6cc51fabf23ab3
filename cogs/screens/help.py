"""What the bot can do, and how its games are played."""

from collections.abc import Sequence
from itertools import count, takewhile

from cogs.screens.games import SCREENS
from cogs.screens.markup import heading, small
from cogs.screens.news import page_buttons
from cogs.screens.parts import Button, Picture, Screen, Style, address, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene
from data.tables import Seat
from engine.game import View


def help_screen(reader: Reader) -> Screen:
    named = {game: reader(f"game-{game}") for game in SCREENS}
    return Screen.of(
        heading(reader("help-title")),
        *(
            f"{SCREENS[g].emoji} **{name}**: {reader(f'game-{g}.pitch')}"
            for g, name in named.items()
        ),
        "\n" + reader("help-commands"),
        *rows(
            Button(reader("button-rules-of", game=name), address("rules", game))
            for game, name in named.items()
        ),
        *rows(_learn_button(game, reader) for game in named),
    )


def rules_screen(game: str, page: int, sample: Sequence[View], reader: Reader) -> Screen:
    """The pages are `rules-<game>-1` and on. `sample` is a game to take pictures from."""
    pages = list(takewhile(reader.texts.has, (f"rules-{game}-{number}" for number in count(1))))
    page = min(page, len(pages) - 1)
    return Screen.of(
        heading(reader(f"{pages[page]}.title")),
        _illustration(game, page, sample, reader),
        reader(pages[page]),
        small(reader("rules-page", page=page + 1, pages=len(pages))),
        *rows(
            [*page_buttons(page, len(pages), reader, "rules", game), _learn_button(game, reader)]
        ),
    )


def _learn_button(game: str, reader: Reader) -> Button:
    label = reader("button-learn", game=reader(f"game-{game}"))
    return Button(label, address("learn", game), Style.GREEN)


def _illustration(game: str, page: int, sample: Sequence[View], reader: Reader) -> Picture | None:
    for moves, view in enumerate(sample):
        if SCREENS[game].illustrates(page, view):
            return Scene(view, (Seat(None),) * len(view.counts), reader, game, moves).picture()
    return None
