"""Any run of events in about three lines of a phone, with no public card lost."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cogs.games.scene import Scene
from engine.cards import Hand, cards_in, hand_of
from engine.game import Event
from engine.games import GAMES

LINES = 3
LINE = 30
"""About how many letters a phone fits on a quoted line."""


class News(NamedTuple):
    lines: list[str]
    whole: bool
    """Whether they tell every event but the reader's own move."""


def condensed(scene: Scene, events: Sequence[Event]) -> News:
    """The events as they came, if they fit. If not, where their cards went, and then the latest."""
    recent = latest(scene, events)
    by_others = events[1:] if events and _is_own_move(scene, events[0]) else events
    if len(recent) >= len(by_others):
        return News(recent, whole=True)

    summary, since = _summary(scene, by_others)
    sentences = [scene.sentence(event) for event in summary]
    room = LINES - sum(map(lines_taken, sentences))
    if room < 0:
        # Too many cards for the lines, and none may go: small type, run together.
        names = [f"**{name}**" for name in scene.names]
        told = (scene.reader.event(scene.view.game, event, names) for event in summary)
        return News([f"> -# {' '.join(told)}"], whole=False)
    lines = [f"> {sentence}" for sentence in sentences]
    return News(lines + latest(scene, by_others[since:], room), whole=False)


def latest(scene: Scene, events: Sequence[Event], room: int = LINES) -> list[str]:
    """As many of the last events as fit on so many lines."""
    lines: list[str] = []
    for event in reversed(events):
        sentence = scene.sentence(event)
        room -= lines_taken(sentence)
        if room < 0:
            break
        lines.insert(0, f"> {sentence}")
    return lines


def _summary(scene: Scene, events: Sequence[Event]) -> tuple[list[Event], int]:
    """Where each card came to rest, unless in the reader's hand, and how many events it took."""
    rests: dict[tuple[str, int | None], Hand | None] = {}
    covered = 0
    for number, event in enumerate(events):
        if (summed := scene.game.summed_up(event)) is None:
            continue
        cards = hand_of(summed.cards)
        rests = {place: lying and lying & ~cards for place, lying in rests.items()}
        place, unseen = (summed.kind, summed.seat), cards & ~scene.view.hand
        if unseen or not cards:
            # None stands for an event that is about no cards, and 0 for one that has none left.
            rests[place] = (rests.pop(place, None) or 0) | unseen or None
            covered = number + 1
    kept = [
        Event(kind, seat, cards_in(lying or 0))
        for (kind, seat), lying in rests.items()
        if lying != 0
    ]
    return kept, covered


def _is_own_move(scene: Scene, event: Event) -> bool:
    return event.seat == scene.view.seat and event.kind in GAMES[scene.view.game].verbs


def lines_taken(sentence: str) -> int:
    # Discord shows the red suits as emoji, which are as wide as two or three letters.
    return ceil((len(sentence) + 1.5 * (sentence.count("♥") + sentence.count("♦"))) / LINE)
