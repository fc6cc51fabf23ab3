"""What happens by itself: check-in, the start, rounds, breaks, the time cap and the finish."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cogs.core.limits import next_wait
from cogs.tournament.logic.duration import usual_cap
from cogs.tournament.logic.fitting import fit_for
from data.dates import DAY
from data.tournaments.messages import ADVERTISEMENTS, REDRAW
from data.tournaments.options import Fit, TournamentOptions
from data.tournaments.participant import Participant
from data.tournaments.running import Offers
from data.tournaments.tournament import CORRECTION_SECONDS, Phase, Tournament
from engine.rating import FIRST_RATING
from engine.tournament.knockout import prospects
from engine.tournament.pairing import heirs, next_round, rounds_in_all
from engine.tournament.plan import Format
from engine.tournament.rounds import Kind, Round
from engine.tournament.scoresheet import Scoresheet

UNSTARTED_SECONDS = 30 * DAY
"""How long after its last edit a tournament waits for a start by hand."""
PAUSE_SECONDS = 14 * DAY
"""How long a paused tournament waits to be resumed."""
PODIUM_SECONDS = 7 * DAY
"""How long after the finish a refused podium is still tried."""
UNSHOWN_SECONDS = 60
"""Downtime that moves a deadline by less, or by under a fiftieth of the wait, edits no message."""
REMINDER_SECONDS = 3600
"""The server hears of check-in only if it last heard of the tournament this much earlier."""
LATEST_START_SECONDS = 2 * 3600
"""A start that downtime has delayed by more than this, and than its check-in, is missed."""
SLACK_SECONDS = 0.01
"""A timer may fire this much before the wall clock gets there."""


class Pairing(NamedTuple):
    scoresheet: Scoresheet
    """The scoresheet that was paired. If that has changed since, the pairing is thrown away."""
    round: Round | None
    expected_rounds: int
    cap_seconds: float
    fit: Fit | None


def pair(scoresheet: Scoresheet, setup: TournamentOptions, fit: Fit | None = None) -> Pairing:
    """Slow: call it off the event loop. Before the first round it also fits the plan."""
    field = len(scoresheet.starters)
    fit = fit if scoresheet.rounds else fit_for(setup, field)
    plan = fit.applied_to(scoresheet.plan) if fit else scoresheet.plan
    round_, cap_minutes = next_round(replace(scoresheet, plan=plan)), (fit or setup).cap_minutes
    cap = 60 * (cap_minutes or usual_cap(setup, round_)) if round_ else 0
    return Pairing(scoresheet, round_, rounds_in_all(plan, field), cap, fit)


def next_due(tournament: Tournament) -> float | None:
    """When the next thing happens, if nobody does anything."""
    setup, clock = tournament.setup, tournament.clock
    if tournament.ended_at is not None:
        # It is not filed while it has something to announce, since nothing would deliver that.
        if tournament.filed or tournament.messages.outbox:
            return None
        return tournament.messages.podium_due or tournament.ended_at + CORRECTION_SECONDS
    if tournament.phase.is_running:
        return clock.paused_until if tournament.is_paused else clock.deadline
    if setup.starts_at is None:
        return clock.set_at + UNSTARTED_SECONDS
    return setup.starts_at - (setup.check_in_seconds if tournament.phase is Phase.SIGN_UP else 0)


def is_due(tournament: Tournament, now: float) -> bool:
    moment = next_due(tournament)
    return moment is not None and moment <= now + SLACK_SECONDS


def wants_pairing(tournament: Tournament, now: float) -> bool:
    if tournament.phase is Phase.ROUND:
        return tournament.scoresheet.between_rounds and not tournament.is_arena
    rested = tournament.clock.paused_at is None and is_due(tournament, now)
    return tournament.phase is Phase.BREAK and (tournament.closed or rested)


def do_what_is_due(tournament: Tournament, now: float, ratings: Mapping[int, int]) -> Tournament:
    """Do what `next_due` waited for, unless that is pairing. `ratings` seed a start."""
    if not is_due(tournament, now) or wants_pairing(tournament, now):
        return tournament
    if tournament.messages.podium_due:
        return tournament.with_messages(podium_due=None).announcing("podium")
    if tournament.phase.is_over:
        return replace(tournament, filed=True)
    if tournament.is_paused:
        return end(tournament, Phase.CANCELLED, now).announcing("never-resumed")
    if tournament.phase is Phase.ROUND and tournament.is_arena:
        return end_arena(tournament, now)
    if tournament.phase is Phase.ROUND:
        return tournament.with_clock(hurried=True, deadline=None).announcing("hurried")
    if tournament.setup.starts_at is None:
        return end(tournament, Phase.CALLED_OFF, now).announcing("never-started")
    if tournament.is_arena:
        return start(tournament, now, ratings)
    if tournament.phase is Phase.SIGN_UP:
        opened = _last_call(replace(tournament, phase=Phase.CHECK_IN), now)
        return opened.mentioning("check-in", tournament.people, moment=tournament.setup.starts_at)
    if len(starters(tournament)) < tournament.scoresheet.plan.seats[0]:
        return end(tournament, Phase.CALLED_OFF, now).announcing("too-few")
    return start(tournament, now, ratings)


def starters(tournament: Tournament) -> tuple[Participant, ...]:
    """Who would play if it started now."""
    asked = tournament.phase is Phase.CHECK_IN
    return tuple(one for one in tournament.people if one.checked_in or not asked)[
        : tournament.setup.places
    ]


def start(tournament: Tournament, now: float, ratings: Mapping[int, int]) -> Tournament:
    """The first round follows a break of no length. Equal ratings keep the order of signing up."""
    field = starters(tournament)
    seeding = sorted(field, key=lambda person: -ratings.get(person.user_id or 0, FIRST_RATING))
    others = [person for person in tournament.people if person not in field]
    silent = [one for one in others if tournament.phase is Phase.CHECK_IN and not one.checked_in]
    started = replace(tournament, phase=Phase.BREAK, people=field, legacy=False).with_clock(
        deadline=now, set_at=now
    )
    started = (
        started.with_scoresheet(
            Scoresheet.begin(tournament.scoresheet.plan, (one.number for one in seeding))
        )
        .mentioning("dropped", silent)
        .mentioning("no-place", (person for person in others if person not in silent))
    )
    if not tournament.is_arena:
        return started
    ends_at = now + 60 * tournament.setup.arena_minutes
    started = replace(started, phase=Phase.ROUND).with_clock(deadline=ends_at)
    started = _last_call(started, now)
    # Even with nobody signed up, since its live message may be far up the channel by now.
    return (
        started.mentioning("arena-begins", field) if field else started.announcing("arena-begins")
    )


def end_arena(tournament: Tournament, now: float) -> Tournament:
    """The games still in play never get a result here, so they score nothing."""
    if not tournament.rounds:
        return end(tournament, Phase.CALLED_OFF, now).announcing("arena-empty")
    return _finish(tournament, now)


def _finish(tournament: Tournament, now: float) -> Tournament:
    closed = tournament.with_scoresheet(tournament.scoresheet.close())
    return end(closed, Phase.FINISHED, now).announcing("podium")


def _last_call(tournament: Tournament, now: float) -> Tournament:
    advertised_at = tournament.messages.advertised_at
    if advertised_at is None or now - advertised_at < REMINDER_SECONDS:
        return tournament
    return tournament.with_messages(advertised_at=now).announcing("last-call")


def go_on(tournament: Tournament, now: float, pairing: Pairing) -> Tournament:
    """End a round, begin the next or finish."""
    if tournament.scoresheet != pairing.scoresheet or not wants_pairing(tournament, now):
        return tournament
    gone = (one for one in tournament.current.no_shows if one not in tournament.scoresheet.active)
    tournament = tournament.mentioning("no-show", [tournament.by_number[one] for one in gone])
    tournament = tournament.with_current(no_shows=(), matches={}).with_clock(hurried=False)
    if pairing.round is None:
        return _finish(tournament, now)
    if tournament.phase is Phase.ROUND:
        going_on = () if pairing.round.kind is Kind.PLAY_OFF else _runners_up(tournament)
        return _break(tournament, now).mentioning("runners-up", going_on)
    number = len(tournament.rounds)
    begun = tournament.with_scoresheet(tournament.scoresheet.with_round(pairing.round))
    begun = replace(
        begun, phase=Phase.ROUND, expected_rounds=pairing.expected_rounds, fit=pairing.fit
    )
    begun = begun.with_clock(deadline=now + pairing.cap_seconds, set_at=now)
    if pairing.round.kind is not Kind.PLAY_OFF:
        begun = begun.with_current(offers=Offers())
    byes = [tournament.by_number[entrant] for entrant in pairing.round.byes]
    return begun.announcing("round", round=number).mentioning("bye", byes)


def end(tournament: Tournament, how: Phase, now: float) -> Tournament:
    return (
        replace(tournament, phase=how, ended_at=now, barred=())
        .with_clock(deadline=None, paused_at=None, paused_until=None)
        .with_current(matches={})
    )


def advertise(tournament: Tournament, now: float) -> Tournament:
    """Tell the server of the sign-up, once."""
    if tournament.messages.advertised_at is not None or not tournament.phase.is_before:
        return tournament
    return tournament.with_messages(advertised_at=now).announcing("sign-up")


def updating_advertisements(before: Tournament, after: Tournament) -> Tournament:
    """Have them redrawn if they say something that a change has made untrue."""

    def said(of: Tournament) -> object:
        starts_at = of.setup.starts_at and of.shown(of.setup.starts_at)
        is_off = of.phase in (Phase.CANCELLED, Phase.CALLED_OFF)
        state = of.phase.is_before, of.is_advertised, is_off
        return of.name, of.setup.game, of.is_arena, starts_at, of.channel_id, state

    # One that is still in the outbox may be on its way with the old words.
    on_its_way = any(each.kind in ADVERTISEMENTS for each in before.messages.outbox)
    if (after.messages.advertisements or on_its_way) and said(before) != said(after):
        return after.announcing(REDRAW)
    return after


def podium_retry(tournament: Tournament, now: float) -> float | None:
    """When a podium that Discord refused is tried again, if at all.

    Each wait is as long as all before it, since Discord bans a host for too many refusals.
    """
    waited = now - (tournament.ended_at or now)
    wait = next_wait(waited / 2, first=60, longest=PODIUM_SECONDS)
    return now + wait if waited < PODIUM_SECONDS else None


def give_back_downtime(tournament: Tournament, since: float, now: float) -> Tournament:
    """Downtime counts against neither check-in, a time cap, a break, a pause nor an arena."""
    clock, starts_at = tournament.clock, tournament.setup.starts_at
    since = max(since, clock.set_at)
    if tournament.is_paused:
        # A pause from version 0.1 has no limit stored, so its limit starts now.
        until = clock.paused_until or since + PAUSE_SECONDS
        later = now + max(0.0, until - since)
        return _delaying(tournament, until, later, now).with_clock(paused_until=later)
    if tournament.phase.is_running and clock.deadline is not None:
        if tournament.is_arena and now - clock.deadline > LATEST_START_SECONDS:
            # Its players have long gone home, so it ends as it stands.
            return tournament
        later = now + max(0.0, clock.deadline - since)
        return _delaying(tournament, clock.deadline, later, now).with_clock(deadline=later)
    if not tournament.phase.is_before or starts_at is None:
        return tournament
    if now - starts_at > max(LATEST_START_SECONDS, tournament.setup.check_in_seconds):
        return _missed(tournament, now)
    later = now + min(max(0.0, starts_at - since), tournament.setup.check_in_seconds)
    if later <= starts_at:
        return tournament
    tournament = replace(
        _delaying(tournament, starts_at, later, now),
        setup=replace(tournament.setup, starts_at=later),
    )
    noticeable = tournament.phase is Phase.CHECK_IN and tournament.clock.delayed is None
    return tournament.announcing("postponed", moment=later) if noticeable else tournament


def set_back(tournament: Tournament, seconds: float) -> Tournament:
    """The system's clock was set back so far, and a time cap, a break or a pause goes with it."""
    ready_at = {one: moment - seconds for one, moment in tournament.arena.ready_at.items()}
    return tournament.with_arena(ready_at=ready_at).with_clock(
        deadline=tournament.clock.deadline and tournament.clock.deadline - seconds,
        paused_at=tournament.clock.paused_at and tournament.clock.paused_at - seconds,
        paused_until=tournament.clock.paused_until and tournament.clock.paused_until - seconds,
        set_at=tournament.clock.set_at - seconds,
    )


def _missed(tournament: Tournament, now: float) -> Tournament:
    """Nobody expects it any more. A series goes on, and anything else waits for an organiser."""
    if tournament.recurs:
        return end(tournament, Phase.CALLED_OFF, now).announcing("missed")
    waiting = replace(tournament.back_in_sign_up(), setup=replace(tournament.setup, starts_at=None))
    return waiting.with_clock(set_at=now).announcing("missed-by-hand")


def _delaying(tournament: Tournament, moment: float, later: float, now: float) -> Tournament:
    shown = tournament.shown(moment)
    slight = later - shown < max(UNSHOWN_SECONDS, (later - now) / 50)
    return tournament.with_clock(delayed=(later, shown) if slight else None, set_at=now)


def _runners_up(tournament: Tournament) -> list[Participant]:
    """Those who go on in a knockout although they lost their table, and may think they are out."""
    scoresheet = tournament.scoresheet
    if scoresheet.plan.format is not Format.KNOCKOUT or scoresheet.plan.legacy:
        return []
    lucky = prospects(scoresheet).runners_up - heirs(scoresheet)
    return [tournament.by_number[entrant] for entrant in sorted(lucky)]


def _break(tournament: Tournament, now: float) -> Tournament:
    until = (tournament.clock.paused_at or now) + 60 * tournament.setup.break_minutes
    rest = replace(tournament, phase=Phase.BREAK).with_clock(deadline=until, set_at=now)
    if not (tournament.is_paused or tournament.setup.break_minutes):
        return rest
    kind = "break-paused" if tournament.is_paused else "break"
    return rest.announcing(kind, round=len(tournament.rounds) - 1, moment=until)
