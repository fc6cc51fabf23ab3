"""The lines of each game. A new game is a line here."""

from collections.abc import Callable, Mapping

from engine.ai import Mistake
from engine.lines import bout, jumma
from engine.lines.line import Comparison
from engine.playthrough import Playthrough, replay
from engine.record import Record

_COMPARE: Mapping[str, Callable[[Playthrough, Mistake], Comparison]] = {
    "jumma": jumma.compare,
    "sunny": bout.compare,
    "durak": bout.compare,
}


def compare(record: Record, mistake: Mistake) -> Comparison:
    """It shows hidden cards, so the game must be over."""
    return _COMPARE[record.header.game](replay(record, mistake.number), mistake)
