"""What can happen to a table during its game: each step returns the table as it would then be."""

from dataclasses import replace
from typing import Any

from cogs.core.workers import quick_move
from cogs.table.logic import throwers
from data.tables.table import Closure, Presence, Status, Table
from engine.ai import Level
from engine.ai.coach import without_passes
from engine.bout.rules import PASS, TAKE
from engine.errors import Refusal
from engine.game import Events, Header, View
from engine.moves import Move
from engine.pairs import opponents_of
from engine.playthrough import Playthrough
from engine.scoring import Mover, mostly_stood_in
from engine.shuffle import seed_hash

EXPIRIES_UNTIL_AWAY = 2


def deal(table: Table, dealer: int, seed: str) -> Table:
    options = table.game.with_defaults(table.terms.rules)
    play = Playthrough.begin(Header(table.terms.game, len(table.seats), dealer, seed, options))
    return replace(table, status=Status.PLAYING, play=play, movers="", deal=table.deal + 1)


def game_of(table: Table) -> Playthrough:
    if table.status is not Status.PLAYING or table.play is None:
        raise Refusal("table-over" if table.is_over else "not-started")
    return table.play


def chance(table: Table) -> str:
    """Dice for this position: the same after a restart, and no clue to the seed."""
    return seed_hash(f"{game_of(table).header.seed}:chance:{table.stamp}")


def told_events(play: Playthrough) -> Events:
    """What people and computers alike know of a game in play."""
    return without_passes(play.events)


def require_turn(table: Table, user_id: int, stamp: int) -> int:
    """The seat of a person whose button is for the present position, and whose move it is."""
    seat = attended_seat(table, user_id)
    if stamp != table.button_stamp:
        raise Refusal("stale")
    if seat != table.turn:
        raise Refusal("not-your-turn")
    return present_seat(table, user_id)


def own_move(table: Table, seat: int, move: Move, shout: str | None = None) -> Table:
    table = tapped(table, seat)
    if seat in table.pending.throwers:
        table = throwers.with_choices(
            table, seat, replace(throwers.choices_of(table, seat), missed=())
        )
    return replace(make_move(table, move, Mover.PERSON), shout=shout)


def tapped(table: Table, seat: int) -> Table:
    """A person has made a decision, so they are there, and have seen the news."""
    own = table.seats[seat]
    if own.expiries or own.gone_at is not None or own.chose_at is not None or own.absence_untold:
        table = with_seat(
            table, seat, expiries=0, gone_at=None, chose_at=None, absence_untold=False
        )
    return replace(table, looking=own.user_id)


def go_on_with_call(table: Table, seat: int) -> Table:
    """A tap in Jumma's call shows that its player is there, as a move does."""
    return tapped(table, seat).with_pending(
        call_taps=max(table.pending.call_taps, len(table.pending.taps))
    )


def make_move(table: Table, move: Move, mover: Mover) -> Table:
    """Make a move, and then those that throwers have decided on ahead."""
    play, untold = game_of(table), table.untold_passes
    if move == PASS:
        untold = None if untold is None else untold + 1
    else:
        table, untold = _seen_to_move(table, move, mover), untold or 0
    table = replace(
        table,
        play=play.play(move),
        movers=table.movers + mover,
        stamp=table.stamp + 1,
        untold_passes=untold,
        shout=None,
    ).with_pending(taps=(), call_taps=0)
    return with_given_answers(throwers.after_move(table, move))


def _seen_to_move(table: Table, move: Move, mover: Mover) -> Table:
    """What a move changes besides the game. A pass changes none of it, or that would tell it."""
    seat = table.turn
    assert seat is not None
    own = table.seats[seat]
    if mover is Mover.PERSON and not own.wants_abort:
        # Playing on declines an offer, or it could be kept until the game went badly.
        table = _without_abort_offers(table)
    if own.absence_untold and (mover is Mover.STAND_IN or own.presence is Presence.AWAY):
        table = with_seat(table, seat, absence_untold=False)
    if mover is Mover.STAND_IN and own.presence is Presence.HERE:
        return replace(table, timed_out=seat)
    is_personal = mover is Mover.PERSON or (move == TAKE and own.user_id is not None)
    return replace(table, timed_out=None) if is_personal and table.timed_out is not None else table


def with_given_answers(table: Table) -> Table:
    answer = throwers.answer_given(table)
    return make_move(table, *answer) if answer else table


def unattended_mover(table: Table) -> Mover:
    """Who makes the next move, if no person does."""
    play = game_of(table)
    assert play.turn is not None
    if table.seats[play.turn].user_id is None:
        return Mover.COMPUTER
    return Mover.FORCED if len(play.legal) == 1 else Mover.STAND_IN


def play_as_medium(table: Table) -> Table:
    return make_move(table, _mediums_move(table), unattended_mover(table))


def expire(table: Table) -> Table:
    """The clock has run out: the mover's, or the one that the throwers share."""
    turn = throwers.turn_of(table)
    table = _expire_mover(replace(table, looking=None))
    while table.awaited and throwers.are_up(table) and throwers.turn_of(table) == turn:
        table = _expire_mover(table)
    return table


def _expire_mover(table: Table) -> Table:
    seat = table.turn
    assert seat is not None
    if is_safe(table, seat):
        # They were told that their result is safe, so walking off must cost no more than leaving.
        return with_seat(table, seat, presence=Presence.EXCUSED)
    if table.pending.call_taps and table.pending.taps:
        # The decision was theirs, and only the rest of the call is done for them.
        return make_move(table, _mediums_move(table), Mover.PERSON)
    expiries = table.seats[seat].expiries + 1
    table = with_seat(_gone(table, seat), seat, expiries=expiries)
    if throwers.are_up(table):
        table = _throw_in_for(table, seat)
    else:
        table = make_move(table, _mediums_move(table), Mover.STAND_IN)
    if expiries >= EXPIRIES_UNTIL_AWAY:
        table = with_seat(table, seat, presence=Presence.AWAY)
    return table if table.turn is None else _abort_if_agreed(table)


def _throw_in_for(table: Table, seat: int) -> Table:
    """The stand-in decides on all that the thrower was asked, and on no card that they declined."""
    table, turn = with_seat(table, seat, absence_untold=True), throwers.turn_of(table)
    while table.turn == seat and throwers.are_up(table) and throwers.turn_of(table) == turn:
        view, cards = throwers.bout_view(table, seat), throwers.undecided(table, seat)
        assert view is not None
        move = _mediums_move(table, view.as_if_asked(cards))
        if move == PASS:
            choices = throwers.choices_of(table, seat)
            declining = replace(choices, declined=choices.declined | cards)
            table = throwers.with_choices(table, seat, declining)
        table = make_move(table, move, Mover.STAND_IN)
    return table


def come_back(table: Table, user_id: int) -> Table:
    seat = attended_seat(table, user_id)
    if table.seats[seat].presence is not Presence.AWAY:
        raise Refusal("stale")
    table = replace(table, only_watching=False, looking=user_id, timed_out=None)
    back = with_seat(table, seat, presence=Presence.HERE, expiries=0, absence_untold=False)
    return with_given_answers(back)


def leave(table: Table, user_id: int) -> Table:
    seat = attended_seat(table, user_id)
    presence = Presence.EXCUSED if is_safe(table, seat) else Presence.LEFT
    table = _without_abort_offers(_gone(replace(table, looking=None), seat))
    return with_seat(table, seat, presence=presence, absence_untold=False)


def is_safe(table: Table, seat: int) -> bool:
    """Whether leaving is no forfeit: the seat is out, or all who are still in have given up.

    In pairs, one who leaves so still shares the result of their side.
    """
    play = game_of(table)
    if mostly_stood_in(table.decided_for(seat)):
        return False
    left = {n for n, other in enumerate(table.seats) if other.presence is Presence.LEFT}
    if table.in_pairs:
        return play.is_out(seat) or left.issuperset(opponents_of(seat))
    rivals = [n for n in range(len(table.seats)) if n not in (seat, *left) and not play.is_out(n)]
    alone = table.terms.fixture is None and bool(left) and not rivals
    return alone or play.is_out(seat)


def vote_to_abort(table: Table, user_id: int, wish: bool) -> Table:
    if table.status is Status.LOBBY:
        raise Refusal("abort-in-lobby")
    seat = attended_seat(table, user_id)
    if not table.can_abort:
        raise Refusal("no-abort-in-tournament" if table.terms.fixture else "no-abort-after-leaving")
    return _abort_if_agreed(with_seat(table, seat, wants_abort=wish))


def _abort_if_agreed(table: Table) -> Table:
    """Only those who are present have to agree."""
    here = [seat for seat in table.seats if seat.attends and seat.presence is Presence.HERE]
    agreed = here and all(seat.wants_abort for seat in here)
    return close(table, Closure.ABORTED) if agreed else table


def close(table: Table, why: Closure) -> Table:
    if table.is_over:
        raise Refusal("table-over")
    return replace(table, status=Status.CLOSED, closure=why)


def with_seat(table: Table, seat: int, **changes: Any) -> Table:
    changed = replace(table.seats[seat], **changes)
    return replace(table, seats=(*table.seats[:seat], changed, *table.seats[seat + 1 :]))


def _mediums_move(table: Table, view: View | None = None) -> Move:
    play = game_of(table)
    return quick_move(Level.MEDIUM, view or play.view(play.turn), told_events(play), chance(table))


def _gone(table: Table, seat: int) -> Table:
    since = table.seats[seat].gone_at
    return with_seat(table, seat, gone_at=table.stamp if since is None else since)


def _without_abort_offers(table: Table) -> Table:
    if not any(seat.wants_abort for seat in table.seats):
        return table
    return replace(table, seats=tuple(replace(seat, wants_abort=False) for seat in table.seats))


def attended_seat(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("not-seated")
    game_of(table)
    if not table.seats[seat].attends:
        raise Refusal("you-left")
    return seat


def present_seat(table: Table, user_id: int) -> int:
    seat = attended_seat(table, user_id)
    if table.seats[seat].presence is Presence.AWAY:
        raise Refusal("away")
    return seat
