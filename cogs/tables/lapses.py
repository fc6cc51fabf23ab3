"""The stretches of time in which nobody could move, because the bot could not hear or store."""

from dataclasses import dataclass, field
from itertools import takewhile

from data.tables import Table


@dataclass
class Lapses:
    """Kept once for all tables, so that an outage does not have to rewrite each of them."""

    spans: list[tuple[float, float]] = field(default_factory=list)
    """From when until when, oldest first."""

    def owed_to(self, table: Table) -> float:
        """How much of its running clock was lost."""
        since = takewhile(lambda span: span[1] > table.wound_at, reversed(self.spans))
        return sum(end - max(start, table.wound_at) for start, end in since)

    def since(self, moment: float) -> list[tuple[float, float]]:
        return [span for span in self.spans if span[1] > moment]

    def shift(self, seconds: float) -> None:
        self.spans = [(start + seconds, end + seconds) for start, end in self.spans]
