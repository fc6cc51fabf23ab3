"""Who may throw in what, who is waited for, and what becomes of the choices that they make ahead.

The rules ask one thrower after another. The table asks all of them at once, keeps their answers,
and gives each to the rules when that thrower's turn comes.
"""

from data.tables.table import Presence, Table, ThrowerChoices
from engine.ai.bout.position import ranks_of
from engine.bout.rules import PASS
from engine.bout.view import BoutView
from engine.cards import SUIT_MASKS, Hand, hand_of
from engine.moves import Move
from engine.playthrough import Playthrough, Step
from engine.scoring import Mover


def bout_view(table: Table, seat: int | None = None) -> BoutView | None:
    """None unless a bout has been led and is not over."""
    view = table.play.view(seat) if table.play and table.turn is not None else None
    return view if isinstance(view, BoutView) and view.attacks else None


def are_up(table: Table) -> bool:
    """Whether the bout waits for its throwers: all is beaten, or the defender takes."""
    return table.play is not None and table.turn is not None and PASS in table.play.legal


def bout_steps(play: Playthrough) -> list[Step]:
    """The moves of the latest bout from its lead on, without the passes."""
    steps = []
    for step in reversed(play.steps):
        if step.move != PASS:
            steps.append(step)
        if step.move.verb == "attack":
            break
    return steps[::-1]


def choices_of(table: Table, seat: int) -> ThrowerChoices:
    return table.pending.throwers.get(seat, ThrowerChoices())


def with_choices(table: Table, seat: int, choices: ThrowerChoices) -> Table:
    changed = table.pending.throwers | {seat: choices}
    return table.with_pending(throwers={n: c for n, c in changed.items() if c != ThrowerChoices()})


def addable(table: Table, seat: int) -> Hand:
    """The cards that a seat could add to the bout as it lies, were it their turn."""
    view = bout_view(table, seat)
    if view is None or view.bout is None or seat not in view.bout.throwers or not _room(view):
        return 0
    return view.hand & ranks_of(view.attacks + view.defences)


def undecided(table: Table, seat: int) -> Hand:
    """The cards that a person could add, and has yet to choose or decline."""
    view, own, choices = bout_view(table), table.seats[seat], choices_of(table, seat)
    if view is None or not own.attends or own.presence is Presence.AWAY:
        return 0
    if seat in table.pending.passing:
        return 0
    kept = SUIT_MASKS[view.trump] if own.keeps_trumps and view.stock else 0
    return addable(table, seat) & ~(hand_of(choices.chosen) | choices.declined | kept)


def is_asked(table: Table, seat: int) -> bool:
    """Whether the bout needs a thrower's answer. It depends on no hand but their own."""
    view = bout_view(table) if are_up(table) else None
    if view is None or not undecided(table, seat):
        return False
    # Unless the defender takes, one card is a whole answer, since it must be beaten first.
    return len(choices_of(table, seat).chosen) < (_room(view) if view.taking else 1)


def is_deciding(table: Table, seat: int) -> bool:
    """Whether a person's own screen should say that it is their move."""
    if are_up(table):
        return is_asked(table, seat)
    return table.turn == seat and table.awaited is not None


def waited_for(table: Table) -> tuple[int, ...]:
    """Everyone whose clock is running, by user id, in the order of their right to move."""
    if not (table.awaited and are_up(table)):
        return (table.awaited,) if table.awaited else ()
    order = _order(table)
    asked = (seat for seat in order[order.index(table.turn) :] if is_asked(table, seat))
    return tuple(filter(None, (table.seats[seat].user_id for seat in asked)))


def might_be_waited_for(table: Table) -> tuple[int, ...]:
    """The same as far as an onlooker can tell. Only all of these may be pinged in public."""
    view = bout_view(table)
    if not (view and table.awaited and are_up(table)):
        return waited_for(table)
    holding = (table.seats[seat] for seat in _order(table) if view.counts[seat])
    return tuple(own.user_id for own in holding if own.user_id and own.presence is Presence.HERE)


def turn_of(table: Table) -> tuple[int, int, int | None]:
    """What tells one turn from the next. Throwers share theirs, up to the end of a take."""
    if table.play is None or not are_up(table):
        return table.deal, table.button_stamp, table.awaited
    verbs = [step.move.verb for step in bout_steps(table.play)]
    added_after_take = verbs[::-1].index("take") if "take" in verbs else 0
    return table.deal, table.button_stamp - added_after_take, None


def answer_given(table: Table) -> tuple[Move, Mover] | None:
    """The move that the person whose turn it is to throw in has decided on already."""
    seat = table.turn
    if seat is None or not are_up(table):
        return None
    own, choices = table.seats[seat], choices_of(table, seat)
    if seat in table.pending.passing:
        return PASS, Mover.FORCED
    if own.user_id is None or own.presence is not Presence.HERE:
        return None
    if choices.chosen:
        return Move("add", choices.chosen[:1]), Mover.PERSON
    if undecided(table, seat):
        return None
    return PASS, Mover.PERSON if choices.declined else Mover.FORCED


def after_move(table: Table, move: Move) -> Table:
    """Keep the choices that still stand. A take asks everyone anew."""
    if table.pending.passing and bout_view(table) is None:
        table = table.with_pending(passing=())
    for seat, choices in table.pending.throwers.items():
        possible = addable(table, seat)
        unplayed = [card for card in choices.chosen if card not in move.cards]
        chosen = tuple(card for card in unplayed if possible >> card & 1)
        missed = (*choices.missed, *(card for card in unplayed if card not in chosen))
        declined = 0 if move.verb == "take" else choices.declined & possible
        still_held = tuple(card for card in missed if card not in move.cards)
        table = with_choices(table, seat, ThrowerChoices(chosen, declined, still_held))
    return table


def _room(view: BoutView) -> int:
    return view.bout.limit - len(view.attacks) if view.bout else 0


def _order(table: Table) -> tuple[int, ...]:
    view = bout_view(table)
    return view.bout.throwers if view and view.bout else ()
