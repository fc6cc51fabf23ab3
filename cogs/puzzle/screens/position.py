"""What every puzzle shows: its position, the moves on offer, and why one fails."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cogs.games import names
from cogs.games.controls import Addresser, move_controls
from cogs.games.scene import Scene, as_alt, by_suit
from cogs.games.turn_picture import subject_of
from cogs.puzzle.screens.picture import draw_puzzle
from cogs.ui.parts import Part, Picture
from cogs.ui.reader import Reader
from data.tables.table import Seat
from engine.bout.view import BoutView
from engine.cards import cards_in
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.puzzle.making import LEVELS
from engine.puzzle.solving import DEFENCE, SOLVER, Refutation, news_of


def unsolved(
    position: Playthrough,
    task: str | None,
    name: str,
    reader: Reader,
    refuted: str | None,
    at: Addresser,
) -> list[Part | None]:
    """`task` is the key of what to do, at the start. `refuted` replaces the latest events."""
    scene = scene_of(position, name, reader)
    return [
        reader(task, name=scene.names[DEFENCE]) if task and not refuted else None,
        open_picture(position, scene),
        *([refuted] if refuted else [] if task else scene.told(news_of(position))),
        scene.game.prompt(scene.view, scene.names, reader),
        *move_controls(scene.view, (), reader, at),
    ]


def solved(end: Playthrough, mistakes: int, name: str, reader: Reader) -> list[Part]:
    scene = scene_of(end, name, reader)
    return [
        replace(open_picture(end, scene), words=str),
        *scene.told(news_of(end)),
        f"**{reader('puzzle-solved', mistakes=mistakes)}**",
    ]


def why_not(
    move: Move, refutation: Refutation, position: Playthrough, name: str, reader: Reader
) -> str:
    key = "puzzle-loses" if refutation.left else "puzzle-draws"
    verdict = reader(key, move=reader.move(move), cards=reader.cards(refutation.left))
    line = reader.line(
        position.game.name, refutation.events, scene_of(position, name, reader).names
    )
    return f"❌ {verdict}\n{line}"


def stars(level: int, reader: Reader) -> str:
    if reader.text_only:
        return reader("puzzle-level", level=level, most=len(LEVELS))
    return "★" * level + "☆" * (len(LEVELS) - level)


def scene_of(position: Playthrough, name: str, reader: Reader) -> Scene:
    return Scene(position.view(SOLVER), (Seat(0, name), Seat(None)), reader)


def open_picture(position: Playthrough, scene: Scene) -> Picture:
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
