"""What a table keeps of the games before it in its series."""

from dataclasses import dataclass, field

from data.scores.series import SeriesScore


@dataclass(frozen=True)
class Rematch:
    """The game before, whose seats and deal a lobby carries on."""

    series: int
    """The id of the table at which the series began."""
    people: tuple[int | None, ...]
    dealer: int
    fool: int | None = None
    """The seat that deals and is attacked first, if the same players meet at the same game."""
    score: SeriesScore = field(default_factory=SeriesScore)
    """A copy for the screens, taken from the results when the lobby opens and the game ends."""
