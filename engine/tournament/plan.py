"""What an organiser decides before the start."""

from dataclasses import dataclass
from enum import StrEnum

from engine.errors import Refusal

MOST_ENTRANTS = 256
MOST_IN_LEAGUE = 12
MOST_ROUNDS = 15
MOST_GAMES = 6
USUAL_GAMES = 3
USUAL_TABLE = 4


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    LEAGUE = "league"
    ARENA = "arena"


@dataclass(frozen=True, slots=True)
class Plan:
    """None leaves a choice to its default. A plan that cannot be played is refused when made."""

    format: Format
    seats: range
    """The game's `seats`."""
    table_size: int | None = None
    rounds: int | None = None
    """Swiss only, and not counting the final table."""
    final: bool = False
    """A final table after a Swiss or a league. A knockout always ends with one."""
    games: int | None = None
    """Games a match."""
    seed: str = ""
    """Decides every lot."""
    most_beaten: int | None = None
    """The game's `most_beaten`."""
    legacy: bool = False
    """For a tournament that version 0.1 began, which keeps the pairing rules it began with.

    Its knockout has one bye at most and play-offs among runners-up, and its Swiss never looks
    beyond the next round.
    """

    title_play_off: bool = True
    """Without one, the tie-breaks decide between those who are level for the title."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "format", Format(self.format))
        has_matches = self.rounds or self.games or self.final
        if self.format is Format.ARENA and (has_matches or self.full_table != self.seats[0]):
            raise Refusal("plan-arena", seats=self.seats[0])
        if self.table_size is not None and self.table_size not in self.seats:
            code = "plan-table-size" if len(self.seats) > 1 else "plan-table-size-fixed"
            raise Refusal(code, low=self.seats[0], high=self.seats[-1])
        if self.rounds is not None and self.format is not Format.SWISS:
            raise Refusal("plan-rounds-swiss-only")
        if self.rounds is not None and not 1 <= self.rounds <= MOST_ROUNDS:
            raise Refusal("plan-rounds", most=MOST_ROUNDS)
        if self.games is not None and not 1 <= self.games <= MOST_GAMES:
            raise Refusal("plan-games", most=MOST_GAMES)

    @property
    def full_table(self) -> int:
        """The table size in force."""
        usual = self.seats[0] if self.format is Format.ARENA else USUAL_TABLE
        return self.table_size or min(max(usual, self.seats[0]), self.seats[-1])

    @property
    def most_entrants(self) -> int:
        return MOST_IN_LEAGUE if self.format is Format.LEAGUE else MOST_ENTRANTS

    def games_at(self, seats: int) -> int:
        """The length of a match at a table of so many seats."""
        return 1 if self.format is Format.ARENA else self.games or min(seats, USUAL_GAMES)

    def check_entrants(self, entrants: int) -> None:
        """Refuse a field, or a cap on sign-ups, that is too small or too large for this plan."""
        if entrants < self.seats[0]:
            raise Refusal("plan-too-few", least=self.seats[0])
        if entrants > self.most_entrants:
            code = "plan-league-too-many" if self.format is Format.LEAGUE else "plan-too-many"
            raise Refusal(code, most=self.most_entrants)
