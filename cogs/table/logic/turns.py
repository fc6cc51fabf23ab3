"""What can happen to a table during its game: each step returns the table as it would then be."""

from dataclasses import replace
from typing import Any

from cogs.core.workers import quick_move
from data.tables.table import Closure, Presence, Status, Table
from engine.ai import Level
from engine.bout.rules import PASS
from engine.bout.view import BoutView
from engine.errors import Refusal
from engine.game import Header
from engine.moves import Move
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


def require_turn(table: Table, user_id: int, stamp: int) -> int:
    """The seat of a person whose button is for the present position, and whose move it is."""
    seat = attended_seat(table, user_id)
    if stamp != table.stamp:
        raise Refusal("stale")
    if seat != table.turn:
        raise Refusal("not-your-turn")
    if table.seats[seat].presence is Presence.AWAY:
        raise Refusal("away")
    return seat


def own_move(table: Table, seat: int, move: Move, shout: str | None = None) -> Table:
    if not table.seats[seat].wants_abort:
        # Playing on declines an offer, or it could be kept until the game went badly.
        table = _without_abort_offers(table)
    return replace(make_move(_present(table, seat), move, Mover.PERSON), shout=shout)


def go_on_with_call(table: Table, seat: int) -> Table:
    """A tap in Jumma's call shows that its player is there, as a move does."""
    return _present(table, seat).with_pending(
        call_taps=max(table.pending.call_taps, len(table.pending.taps))
    )


def make_move(table: Table, move: Move, mover: Mover) -> Table:
    table = replace(
        table,
        play=game_of(table).play(move),
        movers=table.movers + mover,
        stamp=table.stamp + 1,
        shout=None,
    ).with_pending(taps=(), call_taps=0)
    return _with_standing_passes(table) if table.pending.passing else table


def _with_standing_passes(table: Table) -> Table:
    """Whoever passed for the rest of the bout is not asked again, nor waited for."""
    play = game_of(table)
    view = play.view(None)
    if not (isinstance(view, BoutView) and view.attacks):
        return table.with_pending(passing=())
    if play.turn in table.pending.passing and PASS in play.legal:
        return make_move(table, PASS, Mover.FORCED)
    return table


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
    """The mover's clock has run out."""
    seat = table.turn
    assert seat is not None
    if is_safe(table, seat):
        # They were told that their result is safe, so walking off must cost no more than leaving.
        return with_seat(table, seat, presence=Presence.EXCUSED)
    if table.pending.call_taps and table.pending.taps:
        # The decision was theirs, and only the rest of the call is done for them.
        return make_move(table, _mediums_move(table), Mover.PERSON)
    expiries = table.seats[seat].expiries + 1
    presence = Presence.AWAY if expiries >= EXPIRIES_UNTIL_AWAY else Presence.HERE
    table = play_as_medium(
        with_seat(_gone(table, seat), seat, expiries=expiries, presence=presence)
    )
    return table if table.turn is None else _abort_if_agreed(table)


def come_back(table: Table, user_id: int) -> Table:
    seat = attended_seat(table, user_id)
    if table.seats[seat].presence is not Presence.AWAY:
        raise Refusal("stale")
    return with_seat(replace(table, only_watching=False), seat, presence=Presence.HERE, expiries=0)


def leave(table: Table, user_id: int) -> Table:
    seat = attended_seat(table, user_id)
    presence = Presence.EXCUSED if is_safe(table, seat) else Presence.LEFT
    return with_seat(_without_abort_offers(_gone(table, seat)), seat, presence=presence)


def is_safe(table: Table, seat: int) -> bool:
    """Whether a seat has nothing left to lose: it is out, or all its opponents have given up."""
    play, others = game_of(table), table.seats[:seat] + table.seats[seat + 1 :]
    if mostly_stood_in(table.decided_for(seat)):
        return False
    alone = table.terms.fixture is None and all(o.presence is Presence.LEFT for o in others)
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


def _mediums_move(table: Table) -> Move:
    play = game_of(table)
    return quick_move(Level.MEDIUM, play.view(play.turn), play.events, chance(table))


def _present(table: Table, seat: int) -> Table:
    own = table.seats[seat]
    missed = own.expiries or own.gone_at is not None
    return with_seat(table, seat, expiries=0, gone_at=None) if missed else table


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
