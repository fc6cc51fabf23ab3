"""The daily puzzle: the attempt, the day's solvers, the result to share and the daily post."""

from collections.abc import Sequence
from datetime import date

from cogs.games.results import medal, streak_line
from cogs.puzzle.screens.position import open_picture, scene_of, solved, stars, unsolved
from cogs.puzzle.screens.practice import AnotherPuzzle
from cogs.ui.addresses import Address
from cogs.ui.links import OpenPuzzle
from cogs.ui.markup import escaped, heading, small, timestamp
from cogs.ui.namesakes import told_apart
from cogs.ui.parts import Accent, Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.puzzles import Attempt, SolvedBy, Streak, end_of
from data.text.narration import name_day
from engine.playthrough import Playthrough
from engine.puzzle.making import level_of
from engine.puzzle.solving import DEFENCE

LISTED = 10
LABEL_LENGTH = 48
"""Room for a name and what tells it from a namesake."""


class OfDay(Address):
    day: int
    """Its ordinal."""


class PuzzleMove(OfDay, handler="puzzle-move"):
    moves: int
    place: str
    """The move's index among the legal ones, unless a select's value gives it."""


class PuzzleSolvers(OfDay, handler="puzzle-solvers"):
    pass


class SharePuzzle(OfDay, handler="puzzle-share"):
    pass


def puzzle_screen(
    attempt: Attempt,
    position: Playthrough,
    other_day: date | None,
    name: str,
    reader: Reader,
    refuted: str | None,
) -> Screen:
    """An unsolved puzzle. `other_day` has another that is open to this person."""

    def at(_action: str, place: object) -> str:
        return PuzzleMove(attempt.day.toordinal(), len(attempt.moves), str(place)).text

    task = None if attempt.moves else "puzzle-task"
    return Screen.of(
        _title(attempt.day, reader),
        *unsolved(position, task, name, reader, refuted, at),
        *rows(_other_puzzles(attempt.day, other_day, reader)),
        accent=Accent.GOLD,
    )


def solved_screen(
    attempt: Attempt,
    end: Playthrough,
    other_day: date | None,
    streak: Streak,
    name: str,
    reader: Reader,
) -> Screen:
    day = attempt.day.toordinal()
    buttons = [
        Button(reader("button-share"), SharePuzzle(day).text, Style.GREEN),
        Button(reader("button-solvers"), PuzzleSolvers(day).text),
        *_other_puzzles(attempt.day, other_day, reader),
    ]
    is_todays = other_day is None or other_day < attempt.day
    next_one = small(reader("puzzle-next", when=timestamp(end_of(attempt.day))))
    return Screen.of(
        _title(attempt.day, reader),
        *solved(end, len(attempt.mistakes), name, reader),
        streak_line(streak, reader),
        next_one if is_todays else None,
        *rows(buttons),
    )


def _other_puzzles(day: date, other_day: date | None, reader: Reader) -> list[Button]:
    buttons = [Button(reader("button-another-puzzle"), AnotherPuzzle().text)]
    if other_day:
        label = reader("button-solve" if other_day > day else "button-unfinished-puzzle")
        buttons.append(Button(label, OpenPuzzle(other_day.toordinal()).text))
    return buttons


def solvers_screen(
    day: date, here: Sequence[SolvedBy] | None, everywhere: int, user_id: int, reader: Reader
) -> Screen:
    """`here` is None in a DM. The best are listed, and the viewer wherever they stand."""
    shown = [
        (place, solver)
        for place, solver in enumerate(here or (), 1)
        if place <= LISTED or solver.user_id == user_id
    ]
    labels = told_apart([(solver.user_id, solver.name) for _, solver in shown])
    lines = []
    for (place, solver), label in zip(shown, labels, strict=True):
        name = escaped(label, LABEL_LENGTH)
        name = f"**{name}**" if solver.user_id == user_id else name
        result = reader("puzzle-mistakes", mistakes=solver.mistakes)
        lines.append(f"{medal(place, reader)} {name} · {result}")
    if here is None:
        count = reader("puzzle-solved-anywhere", everywhere=everywhere)
    else:
        count = reader("puzzle-solved-here", here=len(here), everywhere=everywhere)
    return Screen.of(_title(day, reader), *lines, count, *rows([_solve_button(reader)]))


def result_screen(attempt: Attempt, streak: Streak, name: str, reader: Reader) -> Screen:
    """It shows no card and no move, nor how many there were."""
    mistakes = reader("puzzle-mistakes", mistakes=len(attempt.mistakes))
    return Screen.of(
        _title(attempt.day, reader),
        reader("puzzle-shared", name=escaped(name), mistakes=mistakes),
        streak_line(streak, reader),
        *rows([_solve_button(reader)]),
    )


def daily_screen(day: date, start: Playthrough, reader: Reader) -> Screen:
    scene = scene_of(start, reader("play-person"), reader)
    solvers = Button(reader("button-solvers"), PuzzleSolvers(day.toordinal()).text)
    return Screen.of(
        _title(day, reader),
        reader("puzzle-task", name=scene.names[DEFENCE]),
        open_picture(start, scene),
        *rows([_solve_button(reader, day), solvers]),
        accent=Accent.GOLD,
    )


def _solve_button(reader: Reader, day: date | None = None) -> Button:
    return Button(
        reader("button-solve"), OpenPuzzle(day.toordinal() if day else None).text, Style.GREEN
    )


def _title(day: date, reader: Reader) -> str:
    about = f"{name_day(day, reader.texts)} · {stars(level_of(day), reader)}"
    return f"{heading(reader('puzzle-title'))}\n{small(about)}"
