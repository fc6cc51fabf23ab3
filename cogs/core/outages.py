"""The stretches of time in which nobody could move, because the bot could not hear or store."""

from dataclasses import dataclass, field
from itertools import takewhile

from data.dates import DAY

LONGEST_CLOCK_SECONDS = 8 * DAY
"""No table's clock runs for this long, so an outage before that much play concerns none."""


@dataclass
class Outages:
    """Kept once for all tables, so that an outage does not have to rewrite each of them."""

    spans: list[tuple[float, float]] = field(default_factory=list)
    """From when until when, oldest first."""

    def lost_since(self, moment: float) -> float:
        since = takewhile(lambda span: span[1] > moment, reversed(self.spans))
        return sum(end - max(start, moment) for start, end in since)

    def with_one_more(self, start: float, now: float) -> list[tuple[float, float]]:
        kept, played = [(start, now)], 0.0
        for earlier in reversed(self.spans):
            played += kept[-1][0] - earlier[1]
            if played > LONGEST_CLOCK_SECONDS:
                break
            kept.append(earlier)
        return kept[::-1]

    def shift(self, seconds: float) -> None:
        self.spans = [(start + seconds, end + seconds) for start, end in self.spans]
