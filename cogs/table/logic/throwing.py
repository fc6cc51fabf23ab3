"""A thrower's taps: choosing a card, taking it back, and Done.

Others move meanwhile, so a tap is good for its whole bout. It carries the stamp of the screen that
it was made on, and names a card by its place in the hand with which the seat began the bout.
"""

from cogs.table.logic import throwers, turns
from data.tables.table import Table, ThrowerChoices
from engine.ai.bout.position import ranks_of
from engine.bout.rules import TAKE
from engine.cards import Card, Hand, cards_in, hand_of
from engine.errors import Refusal
from engine.playthrough import Step


def hand_at_the_lead(table: Table, seat: int) -> tuple[Card, ...]:
    """No card is drawn during a bout, so these places hold throughout."""
    play = turns.game_of(table)
    own = (step for step in throwers.bout_steps(play) if step.seat == seat)
    return cards_in(play.view(seat).hand | hand_of(c for step in own for c in step.move.cards))


def choose(table: Table, user_id: int, stamp: int, place: int) -> Table:
    seat = turns.present_seat(table, user_id)
    card, choices = _card(table, seat, stamp, place), throwers.choices_of(table, seat)
    if card in choices.chosen or not turns.game_of(table).view(seat).hand >> card & 1:
        return table
    if not throwers.addable(table, seat) >> card & 1:
        raise Refusal("cannot-add")
    return _decided(
        table, seat, ThrowerChoices((*choices.chosen, card), choices.declined & ~(1 << card))
    )


def take_back(table: Table, user_id: int, stamp: int, place: int) -> Table:
    seat = turns.present_seat(table, user_id)
    card, choices = _card(table, seat, stamp, place), throwers.choices_of(table, seat)
    if not turns.game_of(table).view(seat).hand >> card & 1:
        raise Refusal("already-added")
    chosen = tuple(other for other in choices.chosen if other != card)
    return _decided(table, seat, ThrowerChoices(chosen, choices.declined))


def done(table: Table, user_id: int, stamp: int) -> Table:
    """Decline what that screen offered, and nothing that has come up since."""
    seat, seen = turns.present_seat(table, user_id), _steps_seen(table, stamp)
    view = throwers.bout_view(table)
    if view is None or not seen or (view.taking and all(step.move != TAKE for step in seen)):
        return table
    offered: Hand = ranks_of(tuple(card for step in seen for card in step.move.cards))
    choices = throwers.choices_of(table, seat)
    declined = throwers.addable(table, seat) & offered & ~hand_of(choices.chosen)
    return _decided(table, seat, ThrowerChoices(choices.chosen, choices.declined | declined))


def set_keeps_trumps(table: Table, user_id: int, keeps: bool) -> Table:
    seat = table.seat_of(user_id)
    if seat is None or table.seats[seat].keeps_trumps == keeps:
        return table
    return turns.with_given_answers(turns.with_seat(table, seat, keeps_trumps=keeps))


def _steps_seen(table: Table, stamp: int) -> list[Step]:
    """The present bout as a screen with this stamp showed it. Empty if it showed an earlier one."""
    behind = table.button_stamp - stamp
    if behind < 0:
        raise Refusal("stale")
    steps = throwers.bout_steps(turns.game_of(table)) if throwers.bout_view(table) else []
    return steps[: max(0, len(steps) - behind)]


def _card(table: Table, seat: int, stamp: int, place: int) -> Card:
    if not _steps_seen(table, stamp):
        raise Refusal("bout-over")
    cards = hand_at_the_lead(table, seat)
    if place >= len(cards):
        raise Refusal("stale")
    return cards[place]


def _decided(table: Table, seat: int, choices: ThrowerChoices) -> Table:
    table = turns.with_seat(turns.tapped(table, seat), seat, chose_at=len(table.movers))
    return turns.with_given_answers(throwers.with_choices(table, seat, choices))
