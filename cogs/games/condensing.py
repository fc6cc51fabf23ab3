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
MOST_WITH_HEADLINE = 6
"""A summary of more sentences has no height to spare for one in large type."""
_TAKE = "pick-up"


class News(NamedTuple):
    lines: list[str]
    whole: bool
    """Whether they tell every event but the reader's own move."""


def condensed(scene: Scene, events: Sequence[Event]) -> News:
    """The events as they came, if they fit.

    If not: what happened to the reader, what they must answer, the game's milestones, where the
    other cards went, and then as much of the latest as there is room for.
    """
    recent = latest(scene, events)
    by_others = events[1:] if events and _is_own_move(scene, events[0]) else events
    if len(recent) >= len(by_others):
        return News(recent, whole=True)

    summary, since = _summary(scene, by_others)
    own = [event for event in reversed(summary) if _is_about_reader(scene, event)]
    milestones = [event for event in by_others if event.kind in scene.game.milestones]
    first = own + scene.game.to_answer(scene.view, by_others) + milestones
    told = first + [event for event in summary if event not in own]
    room = LINES - sum(lines_taken(scene.sentence(event)) for event in told)
    if room >= 0:
        rest = [event for event in by_others[since:] if event not in told]
        return News(scene.told(told) + latest(scene, rest, room), whole=False)

    # Too much for the lines, and no card may go: after a headline, small type, run together.
    names = [f"**{name}**" for name in scene.names]
    small = [scene.reader.event(scene.view.game, event, names) for event in told]
    is_short = first and lines_taken(scene.sentence(first[0])) < LINES
    headline = scene.told(first[:1]) if is_short and len(told) <= MOST_WITH_HEADLINE else []
    return News([*headline, f"> -# {' '.join(small[len(headline) :])}"], whole=False)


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
    """Where each card came to rest, and how many of the events it took.

    Each seat's latest take is told whole, also if some of its cards have been played again.
    """
    takes = {event.seat: n for n, event in enumerate(events) if event.kind == _TAKE}
    rests: dict[tuple[str, int | None], Hand | None] = {}
    covered = 0
    for number, event in enumerate(events):
        if (summed := scene.game.summed_up(event)) is None:
            continue
        cards, kind = hand_of(summed.cards), summed.kind
        if kind == _TAKE and number != takes[event.seat]:
            kind = "picked-up-before"
        rests = {
            place: lying if place[0] == _TAKE else lying and lying & ~cards
            for place, lying in rests.items()
        }
        if kind != _TAKE and not _is_about_reader(scene, summed):
            cards &= ~scene.view.hand
        if cards or not summed.cards:
            # None stands for an event that is about no cards, and 0 for one that has none left.
            rests[kind, summed.seat] = (rests.pop((kind, summed.seat), None) or 0) | cards or None
            covered = number + 1
    kept = [
        Event(kind, seat, cards_in(lying or 0))
        for (kind, seat), lying in rests.items()
        if lying != 0
    ]
    return kept, covered


def _is_about_reader(scene: Scene, event: Event) -> bool:
    """The hand that a game begins with is no news to its holder."""
    return event.seat is not None and event.seat == scene.view.seat and event.kind != "holds"


def _is_own_move(scene: Scene, event: Event) -> bool:
    return event.seat == scene.view.seat and event.kind in GAMES[scene.view.game].verbs


def lines_taken(sentence: str) -> int:
    # Discord shows the red suits as emoji, which are as wide as two or three letters.
    return ceil((len(sentence) + 1.5 * (sentence.count("♥") + sentence.count("♦"))) / LINE)
