"""A tournament's facts, and the changes that can be made to them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.errors import Refusal
from engine.tournament.plan import Format, Plan
from engine.tournament.rounds import GameResult, Kind, Round


class Entrant(NamedTuple):
    id: int
    entered: int = 0
    """How many rounds had begun when they entered."""
    left: int | None = None
    """How many rounds had begun when they withdrew or were disqualified."""
    disqualified: bool = False
    retired: bool = False
    """Beaten, and not to inherit a place that comes free. Their ranking stays as it is."""


class Stage(NamedTuple):
    """A regular or final round, with the play-offs that followed it."""

    round: Round
    play_offs: tuple[Round, ...]


@dataclass(frozen=True, slots=True)
class Scoresheet:
    plan: Plan
    entrants: tuple[Entrant, ...]
    """In seeding order, best first."""
    rounds: tuple[Round, ...] = ()
    closed: bool = False
    """No further round will begin, though the last may still be in play."""

    def __post_init__(self) -> None:
        if len({entrant.id for entrant in self.entrants}) != len(self.entrants):
            raise ValueError("somebody is entered twice")

    @classmethod
    def begin(cls, plan: Plan, seeding: Iterable[int]) -> "Scoresheet":
        return cls(plan, tuple(map(Entrant, seeding)))

    @property
    def active(self) -> tuple[int, ...]:
        """Those who have not left, knocked out or not, in seeding order."""
        return tuple(entrant.id for entrant in self.entrants if entrant.left is None)

    @property
    def available(self) -> tuple[int, ...]:
        """Those of `active` who would take a place that came free."""
        return tuple(one.id for one in self.entrants if one.left is None and not one.retired)

    @property
    def between_rounds(self) -> bool:
        """Always in an arena, where nothing waits for a game to end."""
        return self._is_arena or not self.rounds or self.rounds[-1].complete

    @property
    def _is_arena(self) -> bool:
        return self.plan.format is Format.ARENA

    @property
    def finished(self) -> bool:
        return self.closed and self.between_rounds

    @property
    def regular_rounds(self) -> tuple[Round, ...]:
        return tuple(round_ for round_ in self.rounds if round_.kind is Kind.REGULAR)

    @property
    def stages(self) -> tuple[Stage, ...]:
        stages: list[Stage] = []
        for round_ in self.rounds:
            if round_.kind is Kind.PLAY_OFF:
                stages[-1] = Stage(stages[-1].round, (*stages[-1].play_offs, round_))
            else:
                stages.append(Stage(round_, ()))
        return tuple(stages)

    @property
    def starters(self) -> tuple[int, ...]:
        """The field of the first round, in seeding order. It fixes the number of rounds."""
        first = set(self.rounds[0].entrants if self.rounds else self.active)
        return tuple(entrant.id for entrant in self.entrants if entrant.id in first)

    def with_round(self, round_: Round) -> "Scoresheet":
        """Begin the round that `next_round` gave for this very tournament."""
        if self.closed or not self.between_rounds:
            raise ValueError("no round can begin now")
        if not set(round_.entrants) <= set(self.active):
            raise ValueError("the round seats somebody who is not playing: pair it again")
        return replace(self, rounds=(*self.rounds, round_))

    def record(self, round_: int, match: int, game: int, result: GameResult) -> "Scoresheet":
        """Add a match's next result. All three numbers count from 0.

        A game that has its result keeps it, so reporting one again after a restart is harmless.
        """
        results = self._results(round_, match)
        if results is None or not 0 <= game <= len(results):
            raise ValueError(f"game {game} of match {match} in round {round_} is not in play")
        if game < len(results):
            return self
        return self._with_results(round_, match, (*results, result))

    def correct(self, round_: int, match: int, game: int, result: GameResult) -> "Scoresheet":
        """Replace a result of the latest round, of the last stage once over, or of an arena."""
        results = self._results(round_, match)
        if results is None or not 0 <= game < len(results):
            raise Refusal("correction-no-game")
        later = () if self._is_arena else self.rounds[round_ + 1 :]
        if later and not (self.finished and all(each.kind is Kind.PLAY_OFF for each in later)):
            raise Refusal("correction-too-late")
        results = (*results[:game], result, *results[game + 1 :])
        return self._with_results(round_, match, results, corrected=True)

    def enter(self, entrant: int) -> "Scoresheet":
        """Let somebody into a Swiss or an arena: seeded last, or back after withdrawing."""
        known = self._find(entrant)
        if known and known.disqualified:
            raise Refusal("entry-disqualified")
        if known and known.left is None:
            raise Refusal("entry-twice")
        if self.plan.format not in (Format.SWISS, Format.ARENA):
            raise Refusal("entry-swiss-only")
        in_last_round = len(self.regular_rounds) >= swiss_rounds(self.plan, len(self.starters))
        if self.closed or (in_last_round and not self._is_arena):
            raise Refusal("entry-too-late")
        if known:
            return self._with_entrant(known._replace(left=None))
        if len(self.entrants) >= self.plan.most_entrants:
            raise Refusal("plan-too-many", most=self.plan.most_entrants)
        return replace(self, entrants=(*self.entrants, Entrant(entrant, len(self.rounds))))

    def withdraw(self, entrant: int) -> "Scoresheet":
        """Seat them in no further round. A match in play keeps their seat and needs its results."""
        known = self._entrant(entrant)
        if known.left is not None or self.finished:
            return self
        return self._with_entrant(known._replace(left=len(self.rounds)))

    def disqualify(self, entrant: int) -> "Scoresheet":
        """Withdraw them and rank them last, even after the finish. Others keep their points."""
        known = self._entrant(entrant)
        left = len(self.rounds) if known.left is None else known.left
        return self._with_entrant(known._replace(left=left, disqualified=True))

    def retire(self, entrant: int, retired: bool = True) -> "Scoresheet":
        """Pass over somebody who is out if a place comes free; or with False, no longer."""
        return self._with_entrant(self._entrant(entrant)._replace(retired=retired))

    def reinstating(self, entrants: Collection[int]) -> "Scoresheet":
        """As it would stand if none of these had left or retired."""
        back = (
            Entrant(one.id, one.entered) if one.id in entrants else one for one in self.entrants
        )
        return replace(self, entrants=tuple(back))

    def close(self) -> "Scoresheet":
        """End after the current round, with no play-off."""
        return replace(self, closed=True)

    def _find(self, entrant: int) -> Entrant | None:
        return next((known for known in self.entrants if known.id == entrant), None)

    def _entrant(self, entrant: int) -> Entrant:
        known = self._find(entrant)
        if known is None:
            raise Refusal("entry-unknown")
        return known

    def _with_entrant(self, changed: Entrant) -> "Scoresheet":
        entrants = tuple(changed if known.id == changed.id else known for known in self.entrants)
        return replace(self, entrants=entrants)

    def _results(self, round_: int, match: int) -> tuple[GameResult, ...] | None:
        if 0 <= round_ < len(self.rounds) and 0 <= match < len(self.rounds[round_].matches):
            return self.rounds[round_].matches[match].results
        return None

    def _with_results(
        self, round_: int, match: int, results: tuple[GameResult, ...], corrected: bool = False
    ) -> "Scoresheet":
        rounds = list(self.rounds)
        matches = list(rounds[round_].matches)
        matches[match] = replace(matches[match], results=results)
        corrected = corrected or rounds[round_].corrected
        rounds[round_] = replace(rounds[round_], matches=tuple(matches), corrected=corrected)
        return replace(self, rounds=tuple(rounds))


def swiss_rounds(plan: Plan, entrants: int) -> int:
    """By default, enough to halve the field down to one table, and two more for that table."""
    halvings = (max(entrants - 1, 0) // plan.full_table).bit_length()
    return plan.rounds or min(halvings + 2, 7)
