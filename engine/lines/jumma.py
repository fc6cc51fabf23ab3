"""Lines in Jumma: who gets the cards that matter, and who wins."""

from dataclasses import replace
from random import Random

from engine.ai import Mistake
from engine.ai.jumma.habits import greedy, of_rank
from engine.cards import RANK_MASKS, Hand, cards_in, hand_of, rank_of
from engine.game import Event
from engine.jumma.combinations import winning_fours
from engine.jumma.rules import THROW, JummaState, JummaView
from engine.lines.line import Comparison, Line
from engine.moves import Move
from engine.playthrough import Playthrough

TRIES = 24
"""Medium discards at random among its spare cards, so a game can go on in many ways."""


def compare(position: Playthrough, mistake: Mistake) -> Comparison:
    """The shortest way in which the card in question decides the game, if there is one."""
    seat, played, better = position.turn, mistake.played, mistake.better.move
    assert seat is not None
    card = hand_of(played.cards or _state(position).pile[-1:])
    reason = mistake.better.reason
    for_run = reason is not None and reason.name == "jumma-run-needs"
    ways = [
        (_play_on(position, played, dice), _play_on(position, better, dice, card, for_run))
        for dice in range(TRIES)
    ]

    def is_decided_by_card(worse: Playthrough, good: Playthrough) -> bool:
        if _winner(worse) == seat:
            return False
        if _winner(good) == seat and (mistake.proven or _winning_cards(good) & card):
            return True
        return bool(_winning_cards(worse) & card) and len(good.steps) > len(worse.steps)

    telling = [way for way in ways if is_decided_by_card(*way)]
    # Two games that end differently by mere chance would suggest a loss that is none.
    alike = [way for way in ways if _winner(way[0]) == _winner(way[1])]
    ends = min(
        telling or alike or ways, key=lambda way: (_winner(way[1]) != seat, len(way[0].steps))
    )
    first, second = (_line(position, end, card) for end in ends)
    return Comparison(first, second, shows_loss=bool(telling))


def _play_on(
    position: Playthrough, move: Move, dice: int, kept: Hand = 0, for_run: bool = False
) -> Playthrough:
    """As Medium plays, but the seat to move holds on to the card that it has kept, or its run."""
    seat, chance, position = position.turn, Random(dice), position.play(move)
    while position.turn is not None:
        view = position.view(position.turn)
        assert isinstance(view, JummaView)
        if position.turn == seat:
            lone = (card for card in cards_in(view.hand) if of_rank(view.hand, card) == 1)
            held = kept | (hand_of(lone) if for_run else 0)
            spare = tuple(each for each in view.legal if not hand_of(each.cards) & held)
            view = replace(view, legal=spare or view.legal)
        position = position.play(greedy(view, chance))
    return position


def _winner(end: Playthrough) -> int | None:
    return end.steps[-1].seat if end.steps[-1].move == THROW else None


def _winning_cards(end: Playthrough) -> Hand:
    """The winner's fours, or for a run or a suit the whole hand."""
    if (winner := _winner(end)) is None:
        return 0
    hand = end.state.hands[winner]
    return winning_fours(hand, _state(end).setup.sets) or hand


def _line(start: Playthrough, end: Playthrough, card: Hand) -> Line:
    """It follows the card in question, and the cards of its rank that come to the seat to move."""
    rank, events, position = RANK_MASKS[rank_of(cards_in(card)[0])], list[Event](), start
    for step in end.steps[len(start.steps) :]:
        position = position.play(step.move)
        for event in step.events:
            if event.kind == "throw":
                events.append(event._replace(cards=cards_in(_winning_cards(end))))
            elif event.kind in ("win", "stalled") or hand_of(event.cards) & card:
                events.append(event)
        taken, seat = _state(position).taken, position.turn
        wanted = rank if seat == start.turn else card
        if taken is not None and wanted >> taken & 1 and step.move.verb != "pick":
            events.append(Event("drew", seat, (taken,)))
    return Line(tuple(events))


def _state(position: Playthrough) -> JummaState:
    assert isinstance(position.state, JummaState)
    return position.state
