"""The guided game of each game: a record, `<game>.json`, in which the learner has seat 0."""

from functools import cache
from pathlib import Path

from engine.playthrough import Playthrough, positions
from engine.record import parse_record

LEARNER = 0


@cache
def stops(game: str) -> tuple[Playthrough, ...]:
    """The game at each of the learner's moves, and then at its end."""
    text = (Path(__file__).parent / f"{game}.json").read_text(encoding="utf-8")
    return tuple(play for play in positions(parse_record(text)) if play.turn in (LEARNER, None))
