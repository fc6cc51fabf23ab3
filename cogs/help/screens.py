"""What the bot can do, and how its games are played. From each screen a game is one tap away."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, takewhile

from cogs.games.buttons import game_label, play_button
from cogs.games.scene import Scene
from cogs.games.screens import SCREENS
from cogs.table.logic.terms import ways_to_play
from cogs.ui.addresses import Address
from cogs.ui.links import BeginLesson, OpenPuzzle, OpenRules, Practise
from cogs.ui.markup import heading, small
from cogs.ui.paging import pager
from cogs.ui.parts import Button, Part, Picture, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.table import Seat
from engine.game import View
from engine.games import GAMES

# What a phone 390 px wide shows at once, besides the title, the footnote and the buttons.
LETTERS_A_LINE = 32
LINES_A_PAGE = 16
LINES_A_PICTURE = 6


class OpenHelp(Address, handler="help"):
    commands: bool = False


def greeting_screen(reader: Reader) -> Screen:
    return Screen.of(
        reader("greeting"),
        *rows(play_button(game, reader) for game in GAMES),
        *rows([Button(reader("button-help"), OpenHelp().text)]),
    )


def help_screen(reader: Reader) -> Screen:
    def introduced(game: str) -> list[Part]:
        pitch = f"**{game_label(game, reader)}**: {reader(f'game-{game}.pitch')}"
        return [pitch, *rows([play_button(game, reader), _learn_button(game, reader)])]

    puzzle = Button(reader("button-daily-puzzle"), OpenPuzzle().text)
    return Screen.of(
        *(part for game in GAMES for part in introduced(game)),
        small(reader("help-start")),
        *rows([puzzle, Button(reader("button-commands"), OpenHelp(commands=True).text)]),
    )


def commands_screen(reader: Reader) -> Screen:
    rules = [
        Button(reader("button-rules-of", game=reader(f"game-{game}")), OpenRules(game).text)
        for game in GAMES
    ]
    back = Button(reader("button-back"), OpenHelp().text)
    return Screen.of(reader("help-commands"), *rows([*rules, back]))


def rules_screen(game: str, page: int, sample: Sequence[View], reader: Reader) -> Screen:
    """`sample` is a game to take pictures from."""
    pages = list(rules_pages(game, sample, reader))
    page = min(page, len(pages) - 1)
    title, picture, text = pages[page]
    last = page == len(pages) - 1
    turns = pager(page, len(pages), reader, partial(OpenRules, game))
    number = reader("rules-page", page=page + 1, pages=len(pages))
    return Screen.of(
        heading(title),
        picture,
        text,
        small(f"{number}. {reader('rules-ruling')}" if "†" in text else number),
        *rows(_other_ways(game, reader) if last else []),
        *rows([*turns, play_button(game, reader) if last else _learn_button(game, reader)]),
    )


def _other_ways(game: str, reader: Reader) -> list[Button]:
    """Each deals a private game, as Play does."""
    return [
        Button(reader(f"button-play-{value}"), Practise(game, name, str(value)).text, Style.GREEN)
        for name, (_, *others) in ways_to_play(GAMES[game]).items()
        for value in others
    ]


def rules_pages(
    game: str, sample: Sequence[View], reader: Reader
) -> Iterator[tuple[str, Picture | None, str]]:
    """The chapters are `rules-<game>-1` and on. Each is cut between lines, to fit a phone."""
    chapters = takewhile(reader.texts.has, (f"rules-{game}-{number}" for number in count(1)))
    for number, chapter in enumerate(chapters):
        title, picture = reader(f"{chapter}.title"), _illustration(game, number, sample, reader)
        lines: list[str] = []
        for line in reader(chapter).splitlines():
            room = LINES_A_PAGE - (LINES_A_PICTURE if picture else 0)
            if line and lines and sum(map(_wrapped, [*lines, line])) > room:
                # A line that introduces a list stays with it.
                carried = [lines.pop()] if len(lines) > 1 and lines[-1].endswith(":") else []
                yield title, picture, "\n".join(lines).strip()
                picture, lines = None, carried
            lines.append(line)
        yield title, picture, "\n".join(lines).strip()


def _wrapped(line: str) -> int:
    return len(textwrap.wrap(line.replace("*", ""), LETTERS_A_LINE)) or 1


def _learn_button(game: str, reader: Reader) -> Button:
    return Button(reader("button-learn", game=reader(f"game-{game}")), BeginLesson(game).text)


def _illustration(game: str, page: int, sample: Sequence[View], reader: Reader) -> Picture | None:
    for view in sample:
        if SCREENS[game].illustrates(page, view):
            return Scene(view, (Seat(None),) * len(view.counts), reader).illustration()
    return None
