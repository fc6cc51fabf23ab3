"""The daily puzzle: the attempt, the day's solvers, the result to share and the daily post."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from cogs.games import names
from cogs.games.controls import move_controls
from cogs.games.results import medal, streak_line
from cogs.games.scene import Scene, as_alt, by_suit
from cogs.games.turn_picture import subject_of
from cogs.puzzle.picture import draw_puzzle
from cogs.ui.addresses import Address
from cogs.ui.links import OpenPuzzle
from cogs.ui.markup import escaped, heading, small, timestamp
from cogs.ui.namesakes import told_apart
from cogs.ui.parts import Accent, Button, Picture, Screen, Style, rows
from cogs.ui.reader import Reader
from data.puzzles import Attempt, SolvedBy, Streak, end_of
from data.tables.table import Seat
from data.text.narration import name_day
from engine.bout.view import BoutView
from engine.cards import cards_in
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.puzzle.making import LEVELS, level_of
from engine.puzzle.solving import DEFENCE, SOLVER, Refutation, news_of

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
    attempt: Attempt, position: Playthrough, name: str, reader: Reader, refuted: str | None
) -> Screen:
    """An unsolved puzzle. `refuted`, why the last move fails, replaces the latest events."""
    scene, day = _scene(position, name, reader), attempt.day.toordinal()

    def at(_action: str, place: object) -> str:
        return PuzzleMove(day, len(attempt.moves), str(place)).text

    return Screen.of(
        _title(attempt.day, reader),
        None if attempt.moves or refuted else reader("puzzle-task", name=scene.names[DEFENCE]),
        _picture(position, scene),
        *([refuted] if refuted else scene.told(news_of(position))),
        scene.game.prompt(scene.view, scene.names, reader),
        *move_controls(scene.view, (), reader, at),
        accent=Accent.GOLD,
    )


def why_not(
    move: Move, refutation: Refutation, position: Playthrough, name: str, reader: Reader
) -> str:
    key = "puzzle-loses" if refutation.left else "puzzle-draws"
    line = _scene(position, name, reader).told(refutation.events)
    verdict = reader(key, move=reader.move(move), cards=reader.cards(refutation.left))
    return "\n".join([f"❌ {verdict}", *line])


def solved_screen(
    attempt: Attempt, end: Playthrough, streak: Streak, name: str, reader: Reader
) -> Screen:
    scene, day = _scene(end, name, reader), attempt.day.toordinal()
    buttons = [
        Button(reader("button-share"), SharePuzzle(day).text, Style.GREEN),
        Button(reader("button-solvers"), PuzzleSolvers(day).text),
    ]
    return Screen.of(
        _title(attempt.day, reader),
        replace(_picture(end, scene), words=str),
        *scene.told(news_of(end)),
        f"**{reader('puzzle-solved', mistakes=len(attempt.mistakes))}**",
        streak_line(streak, reader),
        small(reader("puzzle-next", when=timestamp(end_of(attempt.day)))),
        *rows(buttons),
    )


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
    scene = _scene(start, reader("play-person"), reader)
    solvers = Button(reader("button-solvers"), PuzzleSolvers(day.toordinal()).text)
    return Screen.of(
        _title(day, reader),
        reader("puzzle-task", name=scene.names[DEFENCE]),
        _picture(start, scene),
        *rows([_solve_button(reader), solvers]),
        accent=Accent.GOLD,
    )


def _solve_button(reader: Reader) -> Button:
    return Button(reader("button-solve"), OpenPuzzle().text, Style.GREEN)


def _title(day: date, reader: Reader) -> str:
    level = level_of(day)
    stars = "★" * level + "☆" * (len(LEVELS) - level)
    difficulty = (
        reader("puzzle-level", level=level, most=len(LEVELS)) if reader.text_only else stars
    )
    return f"{heading(reader('puzzle-title'))}\n" + small(
        f"{name_day(day, reader.texts)} · {difficulty}"
    )


def _scene(position: Playthrough, name: str, reader: Reader) -> Scene:
    return Scene(position.view(SOLVER), (Seat(0, name), Seat(None)), reader)


def _picture(position: Playthrough, scene: Scene) -> Picture:
    view, reader, hands = scene.view, scene.reader, position.state.hands
    assert isinstance(view, BoutView)
    sitters = names.sitters(scene.seats, reader)

    def in_words(names: Sequence[str], reader: Reader) -> list[str]:
        def listed(seat: int) -> str:
            cards = cards_in(hands[seat])
            words = by_suit(cards, reader.texts) if reader.text_only else reader.cards(cards)
            return words or reader("board-no-cards")

        return [
            scene.game.table(view, names, reader),
            reader("puzzle-their-cards", name=names[DEFENCE], cards=listed(DEFENCE)),
            reader("puzzle-your-cards", cards=listed(SOLVER)),
        ]

    alt = as_alt(in_words(names.bare_names(scene.seats, reader), reader.aloud))
    draw = partial(draw_puzzle, view, hands[DEFENCE], sitters, reader.look)
    subject = subject_of(view, sitters, reader.look), hands[DEFENCE]
    return Picture("puzzle", alt, subject, draw, lambda: "\n".join(in_words(scene.names, reader)))
