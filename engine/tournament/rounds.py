"""A round, its matches, and the results of their games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    REGULAR = "regular"
    PLAY_OFF = "play-off"
    FINAL = "final"


class Prize(StrEnum):
    """What a play-off is for."""

    GOING_ON = "going-on"
    """A place among the best of a knockout table, or a seat at the final table."""
    RUNNER_UP = "runner-up"
    """A seat left over for a knockout's best runners-up."""
    TITLE = "title"


@dataclass(frozen=True, slots=True)
class GameResult:
    """A rank for each seat, as in `engine.game.Result.ranks`, and the seats that forfeited.

    Those seats count as last whatever their rank says, and the others keep their order.
    """

    ranks: tuple[int, ...]
    forfeits: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if not self.ranks:
            raise ValueError("a void game has no result: play it again")
        if not self.forfeits <= set(range(len(self.ranks))):
            raise ValueError(f"forfeits {set(self.forfeits)} are not seats of this game")

    @classmethod
    def by_forfeit(cls, seats: int, forfeits: Iterable[int]) -> "GameResult":
        """A game that was not played out: all but the forfeiting seats tie."""
        return cls((1,) * seats, frozenset(forfeits))

    @property
    def scored(self) -> Sequence[int]:
        """The ranks with the forfeiting seats last."""
        last = max(self.ranks) + 1
        return [last if seat in self.forfeits else rank for seat, rank in enumerate(self.ranks)]

    @property
    def marks(self) -> list[str]:
        """For each seat `won`, `lost` or `forfeit`. In a draw all have won."""
        ranks = self.scored
        return [
            "forfeit" if seat in self.forfeits else "won" if rank == min(ranks) else "lost"
            for seat, rank in enumerate(ranks)
        ]

    @property
    def winners(self) -> list[int]:
        """The seats that beat somebody, and that nobody beat."""
        ranks = self.scored
        return [seat for seat, rank in enumerate(ranks) if rank == min(ranks) < max(ranks)]


@dataclass(frozen=True, slots=True)
class Match:
    seats: tuple[int | None, ...]
    """An entrant's id for each seat, or None for a computer filler. The order is drawn by lot."""
    games: int
    results: tuple[GameResult, ...] = ()
    most_beaten: int | None = None
    """The most stakes that a seat can take from others in one game, if there is a limit."""

    def __post_init__(self) -> None:
        if len(self.results) > self.games:
            raise ValueError(f"this match has only {self.games} games")
        if any(len(result.ranks) != len(self.seats) for result in self.results):
            raise ValueError(f"a result here needs {len(self.seats)} ranks")

    @property
    def entrants(self) -> tuple[int, ...]:
        return tuple(entrant for entrant in self.seats if entrant is not None)

    @property
    def complete(self) -> bool:
        return len(self.results) == self.games

    @property
    def dealer(self) -> int:
        """The seat that deals the next game. A void game has no result, so its dealer stays."""
        return len(self.results) % len(self.seats)

    @property
    def missed_by(self) -> tuple[int, ...]:
        """The entrants who forfeited every game, once the match is complete."""
        if not self.complete:
            return ()
        return tuple(
            entrant
            for seat, entrant in enumerate(self.seats)
            if entrant is not None and all(seat in result.forfeits for result in self.results)
        )


@dataclass(frozen=True, slots=True)
class Round:
    kind: Kind
    matches: tuple[Match, ...]
    byes: tuple[int, ...] = ()
    prize: Prize | None = None
    """Set for a play-off, and only then."""
    corrected: bool = False
    """One of its results was replaced, so a later play-off may be for a tie that is gone."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", Kind(self.kind))
        object.__setattr__(self, "prize", self.prize and Prize(self.prize))
        if (self.kind is Kind.PLAY_OFF) != (self.prize is not None):
            raise ValueError("a play-off has a prize, and no other round has")
        if len(set(self.entrants)) != len(self.entrants):
            raise ValueError("somebody is seated twice")

    @property
    def entrants(self) -> tuple[int, ...]:
        """Everybody with a seat or a bye."""
        return (*(entrant for match in self.matches for entrant in match.entrants), *self.byes)

    @property
    def complete(self) -> bool:
        return all(match.complete for match in self.matches)
