"""Hints during a game, and the review after it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from engine.ai.bout.position import ranks_of
from engine.ai.levels import MINDS, Level, choose, dice_for
from engine.ai.mind import NO_RIVAL, Advice, Place, Reason, Verdict
from engine.bout.rules import PASS
from engine.bout.view import BoutView
from engine.cards import hand_of
from engine.game import Event, Events, View
from engine.moves import Move
from engine.playthrough import Playthrough, positions
from engine.record import Record

HINT_DICE = "hint"
"""The same for every hint, so that a review can work out what the hint was."""
REPORTED = 3
MOST_DECISIONS = 80
"""A longer game is reviewed from its end, where it was decided."""
FIRST_LOOK_WORK = 1_200_000
"""Shared between all the decisions of a game."""
SUSPECTS = 5
SECOND_LOOK_WORK = 250_000
CERTAINTY = 3
"""An estimated loss is reported only if it is at least this many standard errors."""


class Mistake(NamedTuple):
    number: int
    """The index of the move in the record."""
    played: Move
    better: Advice
    proven: bool
    loss: float
    """The chance of a good result that the move gave away, from 0 to 1."""


class _Decision(NamedTuple):
    number: int
    view: View
    events: Events
    played: Move
    asked_before: tuple[Playthrough, ...] = ()
    """The earlier points of this bout at which throwers decided. A table asks them all at once."""

    def judge(self, seed: str, work: int) -> Verdict | None:
        if self.played.fouls:
            return Verdict(self.played._replace(fouls=()), proven=True, loss=1.0)
        dice = dice_for(seed, self.events)
        return MINDS[self.view.game].judge(self.view, self.events, self.played, dice, work)

    def was_hinted(self) -> bool:
        return any(
            self.played == choose(Level.HARD, view, events, HINT_DICE)
            for view, events in chain([(self.view, self.events)], self._chosen_ahead())
        )

    def _chosen_ahead(self) -> Iterator[tuple[View, Events]]:
        """Where a thrower may have chosen this move, which the table then kept for their turn."""
        for position in self.asked_before:
            view = position.view(self.view.seat)
            assert isinstance(view, BoutView)
            view = view.as_if_asked(view.hand & ranks_of(view.attacks + view.defences))
            if self.played == PASS:
                still_stands = set(self.view.legal) <= set(view.legal)
            else:
                still_stands = self.played in view.legal and position.turn != view.seat
            if still_stands:
                yield view, without_passes(position.events)

    def mistake(self, verdict: Verdict) -> Mistake:
        if self.played.fouls:
            advice = Advice(verdict.better, Reason("no-fouls"))
        else:
            mind = MINDS[self.view.game]
            reasons = mind.explain(self.view, self.events, verdict.better, self.played)
            advice = Advice(verdict.better, next(reasons, None), self.played)
        return Mistake(self.number, self.played, advice, verdict.proven, verdict.loss)


def without_passes(events: Sequence[Event]) -> Events:
    """What a table tells of a game in play. A pass would show that its maker holds a rank."""
    return tuple(event for event in events if event.kind != "pass")


def hint(view: View, events: Sequence[Event], seed: str = HINT_DICE) -> Advice:
    """Hard's move, and why: if possible, why it is better than the obvious one."""
    events = without_passes(events)
    move, obvious = (choose(level, view, events, seed) for level in (Level.HARD, Level.MEDIUM))
    # Counting may tell what somebody drew, but a hint never names such a card.
    secret = ~view.hand & ~hand_of(card for event in events for card in event.cards)
    return next(
        Advice(move, reason, rival)
        for rival in ((NO_RIVAL,) if obvious == move else (obvious, NO_RIVAL))
        for reason in MINDS[view.game].explain(view, events, move, rival)
        if not hand_of(reason.cards) & secret
    )


def cards_seen(view: View, events: Sequence[Event]) -> list[Place]:
    """What a seat with a perfect memory knows of the cards that are not in its hand or on show."""
    places = MINDS[view.game].cards_seen(view, events)
    return [place for place in places if place.cards and place.seat != view.seat]


def review(record: Record, seat: int, skip: Collection[int] = ()) -> tuple[Mistake, ...]:
    """Up to three moves where `seat` lost most, worst first, by what it could know at the time.

    `skip` holds the numbers of moves that somebody else made for this seat.
    """
    decisions = _decisions(record, seat, skip)
    share = min(SECOND_LOOK_WORK, FIRST_LOOK_WORK // max(1, len(decisions)))
    suspects = _worst_first([(each, each.judge("first look", share)) for each in decisions])
    # The worst of many estimates is likely to be an unlucky one, so each is estimated again.
    confirmed = _worst_first(
        [
            (each, verdict if verdict.proven else each.judge("second look", SECOND_LOOK_WORK))
            for each, verdict in suspects[:SUSPECTS]
        ]
    )
    mistakes = (
        each.mistake(verdict)
        for each, verdict in confirmed
        if verdict.loss >= CERTAINTY * verdict.standard_error and not each.was_hinted()
    )
    return tuple(islice(mistakes, REPORTED))


def is_sound(view: View, events: Sequence[Event], move: Move) -> bool:
    """Whether a move that is tried in place of a mistake gives nothing much away."""
    tried = _Decision(0, view, without_passes(events), move)
    return not tried.judge("second look", SECOND_LOOK_WORK) or tried.was_hinted()


def _decisions(record: Record, seat: int, skip: Collection[int]) -> list[_Decision]:
    if seat not in range(record.header.players):
        raise ValueError(f"this game has no seat {seat}")
    own, asked = [], list[Playthrough]()
    for number, (before, after) in enumerate(pairwise(positions(record))):
        played, is_throwing = after.steps[-1].move, PASS in before.legal
        if before.turn == seat and len(before.legal) > 1 and number not in skip:
            own.append((number, before, played, tuple(asked) if is_throwing else ()))
        if is_throwing:
            asked.append(before)
        elif played.verb in ("attack", "take"):
            asked.clear()
    return [
        _Decision(number, before.view(seat), without_passes(before.events), played, earlier)
        for number, before, played, earlier in own[-MOST_DECISIONS:]
    ]


def _worst_first(
    judged: Sequence[tuple[_Decision, Verdict | None]],
) -> list[tuple[_Decision, Verdict]]:
    faulted = [(decision, verdict) for decision, verdict in judged if verdict]
    return sorted(faulted, key=lambda each: -each[1].loss)
