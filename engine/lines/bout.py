"""Lines in games of bouts: best play in a proven ending, and otherwise plausible play."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, repeat

from engine.ai import Level, Mistake, choose
from engine.ai.bout.solver import OutOfWork
from engine.ai.coach import HINT_DICE
from engine.bout.rules import BoutState
from engine.bout.view import BoutView
from engine.cards import SUIT_MASKS, cards_in
from engine.lines.line import CardsLeft, Comparison, Line
from engine.moves import Move
from engine.pairs import opponents_of, partner_of
from engine.playthrough import Playthrough
from engine.puzzle.endings import ending_at
from engine.puzzle.solving import Analysis, events_since, start_of_bout

MOST_BOUTS = 5
"""Further ahead, a difference between two lines has little to do with their first moves."""
TRUMP = 3
"""A hand is better by one for each card fewer, and by this much for each trump in it."""
CLEAR = 2
"""The difference between two hands that counts as a loss."""
OUT = 100
"""The worth of being out, which no hand of cards reaches."""

Seats = tuple[int, ...]


def compare(position: Playthrough, mistake: Mistake) -> Comparison:
    moves = mistake.played, mistake.better.move
    if mistake.proven and (ending := ending_at(position)):
        with suppress(OutOfWork):
            analysis = Analysis(ending)
            played, better = (_best_play(position, ending, analysis, move) for move in moves)
            return Comparison(played, better, shows_loss=True, exact=True)

    # Some moves are better only if they are followed up well, which takes far longer to find.
    plainly = _to_the_loss(position, moves, Level.MEDIUM)
    return plainly if plainly.shows_loss else _to_the_loss(position, moves, Level.HARD)


def _to_the_loss(position: Playthrough, moves: tuple[Move, Move], level: Level) -> Comparison:
    """Up to the first bout after which the loss shows, or else just one bout."""
    seat = position.turn
    assert seat is not None
    ends = zip(*(_bouts(position.play(move), seat, level) for move in moves), strict=True)
    first = next(ends)
    own, others = _sides(position if isinstance(position.state, BoutState) else first[0], seat)
    losses = (
        (worse, good)
        for worse, good in islice(chain([first], ends), MOST_BOUTS)
        if _lead(good, own, others) - _lead(worse, own, others) >= CLEAR
    )
    loss = next(losses, None)
    played, better = (_line(position, end, moves, own + others) for end in loss or first)
    return Comparison(played, better, shows_loss=loss is not None)


def _best_play(position: Playthrough, ending: Playthrough, analysis: Analysis, move: Move) -> Line:
    """The ending's moves are made at the real table, so that events name the real seats."""
    end = position
    for step in analysis.played_out(ending.play(move)).steps[len(ending.steps) :]:
        end = end.play(step.move) if end.legal else end
    return Line(events_since(end, start_of_bout(position)))


def _bouts(position: Playthrough, seat: int, level: Level) -> Iterator[Playthrough]:
    """The game between bouts, with `seat` at `level` against Medium. Its end repeats for ever."""
    while position.turn is not None:
        view = position.view(position.turn)
        assert isinstance(view, BoutView)
        if view.bout and not view.attacks:
            yield position
        plays_as = level if position.turn == seat else Level.MEDIUM
        position = position.play(choose(plays_as, view, position.events, HINT_DICE))
    yield from repeat(position)


def _sides(position: Playthrough, seat: int) -> tuple[Seats, Seats]:
    """The two pairs, or else the seat and its opponent in this bout."""
    state = _state(position)
    if state.setup.pairs:
        return (seat, partner_of(seat)), opponents_of(seat)
    return (seat,), (state.bout.opponent_of(seat),)


def _lead(position: Playthrough, own: Seats, others: Seats) -> int:
    """How far one side is ahead between two bouts."""
    trumps = SUIT_MASKS[_state(position).setup.trump]

    def worth(side: Seats) -> int:
        cards = sum(position.state.hands[seat] for seat in side)
        return TRUMP * (cards & trumps).bit_count() - cards.bit_count() if cards else OUT

    return worth(own) - worth(others)


def _line(start: Playthrough, end: Playthrough, moves: tuple[Move, Move], seats: Seats) -> Line:
    """Of Sunny's first half, it keeps only who captured the two cards in question."""
    at_issue = set(chain(*(move.cards for move in moves)))
    events = tuple(
        event
        for event in events_since(end, start_of_bout(start))
        if event.kind not in ("capture", "miss", "aside", "leftovers")
        or at_issue.intersection(event.cards)
    )
    trumps, hands = SUIT_MASKS[_state(end).setup.trump], end.state.hands
    left = (CardsLeft(s, hands[s].bit_count(), cards_in(hands[s] & trumps)) for s in seats)
    return Line(events, tuple(each for each in left if each.cards and not end.result))


def _state(position: Playthrough) -> BoutState:
    assert isinstance(position.state, BoutState)
    return position.state
