"""A guided game. Nothing is stored: each address says how far the learner has got."""

from dataclasses import dataclass

from cogs.games.buttons import play_button, rules_button
from cogs.games.condensing import condensed
from cogs.games.game_screen import ActedMove, controls_for, is_under_way
from cogs.games.scene import Scene
from cogs.games.screens import SCREENS
from cogs.ui.addresses import Address
from cogs.ui.markup import small
from cogs.ui.parts import Accent, Part, Screen, rows
from cogs.ui.reader import Reader
from data.tables.table import Seat
from engine.game import Events, View
from engine.moves import Move


class LessonTap(Address, handler="lesson"):
    game: str
    stop: int
    taps: str
    """The taps made so far in this move, with full stops between them."""
    action: str
    detail: str


@dataclass(frozen=True)
class Stop:
    """A point at which the lesson waits for the learner."""

    number: int
    stops: int
    own: View
    news: Events
    move: Move | None
    """What the lesson goes on with. None at its end."""
    times: int
    """How often the learner has had a move of this kind, this one included."""
    chance: str
    taps: tuple[str, ...] = ()

    @property
    def acted_move(self) -> ActedMove | None:
        return SCREENS[self.own.game].acted_move({})


def lesson_screen(stop: Stop, learner: str, reader: Reader) -> Screen:
    game = stop.own.game
    if is_under_way(stop.acted_move, stop.taps):
        coach = _coach(reader(f"lesson-{game}-ceremony"))
        return Screen.of(coach, *lesson_controls(stop, reader), accent=Accent.GOLD)
    seats = (Seat(0, learner), *[Seat(None)] * (len(stop.own.counts) - 1))
    scene = Scene(stop.own, seats, reader)
    title = reader("lesson-title", game=reader(f"game-{game}"))
    head = small(f"{title} · {reader('lesson-step', step=stop.number + 1, steps=stop.stops)}")
    if stop.move is None:
        verdict = [event for event in stop.news if event.kind in scene.game.verdicts]
        return Screen.of(
            head,
            scene.picture(),
            *scene.told(verdict),
            _coach(reader(f"lesson-{game}-end")),
            *rows([play_button(game, reader), rules_button(game, reader)]),
        )
    key = f"lesson-{game}-{stop.move.verb}-{stop.times}"
    explanation = (
        reader(key) if reader.texts.has(key) else scene.game.prompt(stop.own, scene.names, reader)
    )
    # The coach says what has happened, and the picture shows it, so only text lists the events.
    return Screen.of(
        head,
        None if stop.number else reader(f"lesson-{game}-start"),
        scene.picture(stop.news),
        *(condensed(scene, stop.news).lines if reader.text_only else ()),
        _coach(explanation),
        reader("lesson-do", move=reader.move(stop.move)),
        *lesson_controls(stop, reader),
        accent=Accent.GOLD,
    )


def lesson_controls(stop: Stop, reader: Reader) -> list[Part]:
    def at(action: str, detail: object) -> str:
        return LessonTap(stop.own.game, stop.number, ".".join(stop.taps), action, str(detail)).text

    return controls_for(stop.own, stop.acted_move, stop.chance, stop.taps, reader, at)


def _coach(text: str) -> str:
    return f"🎓 {text}"
