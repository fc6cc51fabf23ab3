"""How often screens that nobody waits for are edited."""

from operator import countOf

from cogs.delivery.load import Load, Rung
from cogs.delivery.writer import Writer
from data.config.settings import Settings

SECONDS_AN_EDIT_IN_A_CHANNEL = 1.25
"""A little under the rate at which a channel is said to take edits. Its headers still rule."""
SHARE_OF_BUDGET = 1 / 3
"""Of the global limit, for public tables. Waiting hands get as much, and movers the rest."""
LOAD_A_SECOND = 5
"""Each so much load over `Rung.SLOWER` makes the pause a second longer."""
LONGEST_SECONDS = 30.0


class Pacing:
    def __init__(self, settings: Settings, load: Load) -> None:
        self._calm = min(settings.pace, 1.0)
        self._requests = settings.requests_per_second * SHARE_OF_BUDGET
        self._load = load

    def changed(self, table_id: int, channel_id: int | None) -> None:
        """Say that a table has changed and where it is played, or with None that it is not."""
        if channel_id is None:
            self._load.tables.pop(table_id, None)
        else:
            self._load.tables[table_id] = channel_id

    def public(self, table_id: int, writer: Writer) -> float:
        """Seconds between two edits of a table's message."""
        channel_id = self._load.tables.get(table_id)
        if channel_id is None:
            return 0.0
        sharing = 1 if writer.has_token else countOf(self._load.tables.values(), channel_id)
        return self.waiting(writer, sharing)

    def waiting(self, writer: Writer, sharing: int = 1) -> float:
        """The same for any screen that only tells news, with so many tables in its channel."""
        # A picture that is out of date looks current, so words take its place without delay.
        over = 0 if writer.shows_a_picture else self._load.value - Rung.SLOWER
        pause = max(self._calm, min(over / LOAD_A_SECOND, LONGEST_SECONDS))
        if writer.has_token:
            return pause
        in_channel = self._calm * sharing * SECONDS_AN_EDIT_IN_A_CHANNEL
        in_budget = len(self._load.tables) / self._requests
        return max(pause, in_channel, in_budget if in_budget > 1 else 0)
