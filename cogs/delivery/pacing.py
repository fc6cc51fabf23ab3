"""How often screens that nobody waits for are edited. They slow down first under load."""

from collections import Counter

from data.settings import Settings

SECONDS_AN_EDIT_IN_A_CHANNEL = 1.25
"""A little under the rate at which a channel is said to take edits. Its headers still rule."""
SHARE_OF_BUDGET = 1 / 3
"""Of the global limit, for public tables. Waiting hands get as much, and movers the rest."""
TABLES_A_SECOND = 50
"""Public tables redrawn through tokens, which cost no requests but do cost time."""


class Pacing:
    def __init__(self, settings: Settings) -> None:
        self._calm = min(settings.pace, 1.0)
        self._requests = settings.requests_per_second * SHARE_OF_BUDGET
        self._channels: dict[int, int] = {}
        self._crowd: Counter[int] = Counter()

    def place(self, table_id: int, channel_id: int | None) -> None:
        """Say where a table is played, or with None that it no longer is."""
        if (old := self._channels.pop(table_id, None)) is not None:
            self._crowd[old] -= 1
            if not self._crowd[old]:
                del self._crowd[old]
        if channel_id is not None:
            self._channels[table_id] = channel_id
            self._crowd[channel_id] += 1

    def public(self, table_id: int, has_token: bool) -> float:
        """Seconds between two edits of a table's message."""
        if table_id not in self._channels:
            return 0.0
        if has_token:
            return self._stretched(len(self._channels) / TABLES_A_SECOND)
        neighbours = self._crowd[self._channels[table_id]]
        in_channel = self._calm * neighbours * SECONDS_AN_EDIT_IN_A_CHANNEL
        return max(in_channel, self._stretched(len(self._channels) / self._requests))

    def waiting_hand(self, has_token: bool) -> float:
        """Seconds between two edits of the hand of a player who is not to move."""
        tables = len(self._channels)
        if has_token:
            return self._stretched(tables / TABLES_A_SECOND / 2)
        in_channel = self._calm * SECONDS_AN_EDIT_IN_A_CHANNEL
        return max(in_channel, self._stretched(tables / self._requests))

    def _stretched(self, seconds: float) -> float:
        return seconds if seconds > 1 else self._calm
