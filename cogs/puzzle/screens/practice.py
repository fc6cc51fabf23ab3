"""A practice puzzle."""

from cogs.puzzle.screens.position import solved, stars, unsolved
from cogs.ui.addresses import Address
from cogs.ui.links import OpenPuzzle
from cogs.ui.markup import heading, small
from cogs.ui.parts import Accent, Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.practice import Practice, Source


class AnotherPuzzle(Address, handler="another-puzzle"):
    after: int | None = None
    """The number of the practice puzzle whose screen the button is on."""


class PracticeMove(Address, handler="practice-move"):
    number: int
    moves: int
    place: str
    """The move's index among the legal ones, unless a select's value gives it."""


def practice_screen(practice: Practice, name: str, reader: Reader, refuted: str | None) -> Screen:
    is_dealt, position = practice.kind is Source.DEALT, practice.position
    about = [stars(practice.level, reader)] * is_dealt + [reader("practice-outside-streak")]
    title = heading(reader("practice-title")), small(" · ".join(about))
    style = Style.GREEN if practice.solved else Style.GREY
    buttons = [
        Button(reader("button-another-puzzle"), AnotherPuzzle(practice.number).text, style),
        Button(reader("button-solve"), OpenPuzzle().text),
    ]
    if practice.solved:
        step = practice.next_level - practice.level
        return Screen.of(
            *title,
            *solved(position, len(practice.mistakes), name, reader),
            small(reader("practice-harder" if step > 0 else "practice-easier")) if step else None,
            *rows(buttons),
        )

    def at(_action: str, place: object) -> str:
        return PracticeMove(practice.number, len(practice.moves), str(place)).text

    task = "puzzle-task" if is_dealt else f"practice-task-{practice.kind}"
    parts = unsolved(position, None if practice.moves else task, name, reader, refuted, at)
    return Screen.of(*title, *parts, *rows(buttons), accent=Accent.GOLD)
