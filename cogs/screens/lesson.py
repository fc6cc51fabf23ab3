"""A guided game. Nothing is stored: each address says how far the learner has got."""

from dataclasses import dataclass
from functools import partial

from cogs.screens.condensing import condensed
from cogs.screens.game_screen import Ceremony, controls_for, is_under_way
from cogs.screens.games import SCREENS
from cogs.screens.markup import heading, small
from cogs.screens.parts import Accent, Button, Part, Screen, address, rows
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene
from data.tables import Seat
from engine.game import Events, View
from engine.moves import Move


@dataclass(frozen=True)
class Stop:
    """A point at which the lesson waits for the learner."""

    number: int
    stops: int
    onlooker: View
    own: View
    news: Events
    move: Move | None
    """What the lesson goes on with. None at its end."""
    times: int
    """How often the learner has had a move of this kind, this one included."""
    chance: str
    taps: tuple[str, ...] = ()

    @property
    def ceremony(self) -> Ceremony | None:
        return SCREENS[self.own.game].ceremony({})


def lesson_screen(stop: Stop, learner: str, reader: Reader) -> Screen:
    game = stop.own.game
    if is_under_way(stop.ceremony, stop.taps):
        coach = _coach(reader(f"lesson-{game}-ceremony"))
        return Screen.of(coach, *lesson_controls(stop, reader), accent=Accent.GOLD)
    seats = (Seat(0, learner), *[Seat(None)] * (len(stop.own.counts) - 1))
    scene = Scene(stop.own, seats, reader)
    title = reader("lesson-title", game=reader(f"game-{game}"))
    table: list[Part | None] = [
        heading(title),
        small(reader("lesson-step", step=stop.number + 1, steps=stop.stops)),
        None if stop.number else _coach(reader(f"lesson-{game}-start")),
        scene.picture(stop.news),
        *(condensed(scene, stop.news).lines if stop.move else scene.told(stop.news)),
    ]
    if stop.move is None:
        rules = Button(reader("button-rules"), address("rules", game))
        return Screen.of(*table, _coach(reader(f"lesson-{game}-end")), *rows([rules]))
    key = f"lesson-{game}-{stop.move.verb}-{stop.times}"
    explanation = (
        reader(key) if reader.texts.has(key) else scene.game.prompt(stop.own, scene.names, reader)
    )
    return Screen.of(
        *table,
        _coach(explanation),
        reader("lesson-do", move=reader.move(stop.move)),
        *lesson_controls(stop, reader),
        accent=Accent.GOLD,
    )


def lesson_controls(stop: Stop, reader: Reader) -> list[Part]:
    at = partial(address, "lesson", stop.own.game, stop.number, ".".join(stop.taps))
    return controls_for(stop.own, stop.ceremony, stop.chance, stop.taps, reader, at)


def _coach(text: str) -> str:
    return f"🎓 {text}"
