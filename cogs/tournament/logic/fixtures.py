"""Between an event and its tables: which games are to be played, and what their ends mean."""

from collections.abc import Collection
from dataclasses import replace

from cogs.table.logic import deadlines, turns
from data.tables.fixture import Fixture
from data.tables.table import Closure, Presence, Seat, Status, Table
from data.tournaments.tournament import Event, Phase, Sitting
from engine.ai import Level
from engine.errors import Refusal
from engine.scoring import Mover
from engine.tournament import GameResult, Match

FOUL_LIMIT = 2


def current(event: Event) -> list[Fixture]:
    """The game that each unfinished match is at."""
    matches = range(len(event.rounds[-1].matches) if event.rounds else 0)
    return [fixture for match in matches if (fixture := _game_at(event, match))]


def match_of(event: Event, fixture: Fixture) -> Match:
    return event.rounds[fixture.round].matches[fixture.match]


def table_for(event: Event, fixture: Fixture, seed: str) -> Table:
    """A new table, dealt. A match stays where it began, in an earlier round's thread if any."""
    seats = _seats(event, fixture)
    thread_id = _sitting(event, fixture.match).channel_id or event.threads.get(fixture.match)
    # Nobody's rating is staked on a game dealt after they withdrew.
    rated = all(seat.presence is not Presence.LEFT for seat in seats)
    terms = replace(event.setup.terms, title=event.title, fixture=str(fixture))
    terms = replace(terms, foul_limit=FOUL_LIMIT, rated=rated)
    table = Table(
        event.guild_id,
        event.home_id,
        thread_id or event.home_id,
        terms,
        seats,
        wants_thread=thread_id is None,
        hurried=event.hurried,
    )
    return turns.deal(table, match_of(event, fixture).dealer, seed)


def aligned(table: Table, event: Event | None, now: float) -> Table:
    """A table as its event calls for: closed, paused, hurried, or with a stand-in."""
    fixture = Fixture.of(table)
    if event is None or fixture is None or fixture != _game_at(event, fixture.match):
        return turns.close(table, Closure.TOURNAMENT)
    for seat, entrant in zip(table.seats, match_of(event, fixture).seats, strict=True):
        if seat.user_id and seat.attends and entrant is not None and event.has_quit(entrant):
            table = turns.leave(table, seat.user_id)
    if event.hurried:
        table = deadlines.hurry(table, now)
    return (deadlines.resume if event.paused_at is None else deadlines.pause)(table, now)


def walk_over(event: Event, fixture: Fixture) -> Event:
    """Score the rest of a match that has nobody to play it, or nobody to play against.

    Only for a fixture that has no table.
    """
    if fixture != _game_at(event, fixture.match):
        return event
    seats = _seats(event, fixture)
    absent = [number for number, seat in enumerate(seats) if seat.presence is not Presence.HERE]
    somebody = any(seat.user_id and seat.presence is Presence.HERE for seat in seats)
    if somebody and sum(seat.presence is not Presence.LEFT for seat in seats) > 1:
        return event
    for game in range(fixture.game, match_of(event, fixture).games):
        result = GameResult.by_forfeit(len(seats), absent)
        event = _record(event, fixture._replace(game=game), result)
    return event


def table_ended(event: Event, table: Table) -> Event:
    """Take a table's result. Without one its game is dealt again."""
    fixture = Fixture.of(table)
    if fixture:
        event = _noting_thread(event, fixture.match, table)
    if fixture is None or fixture != _game_at(event, fixture.match):
        return event
    if table.status is not Status.FINISHED:
        return _carry(event, fixture, table, fixture.replays + 1)
    ranks = tuple(score.rank or 1 for score in table.scores)
    forfeits = frozenset(seat for seat, score in enumerate(table.scores) if score.forfeit)
    return _record(_carry(event, fixture, table), fixture, GameResult(ranks, forfeits))


def overrule(event: Event, table: Table, forfeits: Collection[int]) -> Event:
    """A moderator ends a game: these seats forfeit it, or with none it is played again."""
    fixture = Fixture.of(table)
    if fixture is None or fixture != _game_at(event, fixture.match):
        raise Refusal("table-over")
    where = {"round": fixture.round, "match": fixture.match, "game": fixture.game}
    if not forfeits:
        return _carry(event, fixture, table, fixture.replays + 1).announcing("replayed", **where)
    result = GameResult.by_forfeit(len(table.seats), forfeits)
    given = [n for n, seat in enumerate(table.seats) if n not in forfeits and not seat.expiries]
    event = _carry(_noting_thread(event, fixture.match, table), fixture, table, vouched=given)
    return _record(event, fixture, result).announcing("forfeited", **where)


def spare_threads(event: Event) -> list[int]:
    """Those that the latest round has no use for, nor in a knockout any later one."""
    latest = event.cup.stages[-1].round if event.rounds else None
    needed = len(latest.matches) + len(latest.byes) if latest else 0
    return [one for match, one in event.threads.items() if event.phase.is_over or match >= needed]


def _noting_thread(event: Event, match: int, table: Table) -> Event:
    """A table that played in the home channel found no thread, or lost the one that it had."""
    if table.wants_thread:
        return event
    threads = {number: thread for number, thread in event.threads.items() if number != match}
    if table.channel_id != table.home_id == event.home_id:
        threads[match] = table.channel_id
    return event if threads == event.threads else replace(event, threads=threads)


def _game_at(event: Event, match: int) -> Fixture | None:
    matches = event.rounds[-1].matches if event.phase is Phase.ROUND else ()
    if match >= len(matches) or matches[match].complete:
        return None
    game, replays = len(matches[match].results), _sitting(event, match).replays
    return Fixture(event.id, len(event.rounds) - 1, match, game, replays, event.reseatings)


def _sitting(event: Event, match: int) -> Sitting:
    return event.sittings.get(match, Sitting())


def _seats(event: Event, fixture: Fixture) -> tuple[Seat, ...]:
    sitting, seats = _sitting(event, fixture.match), []
    for number, entrant in enumerate(match_of(event, fixture).seats):
        person = None if entrant is None else event.by_number[entrant]
        if person is None or person.user_id is None:
            seats.append(Seat(None, level=Level.MEDIUM))
            continue
        presence = Presence.AWAY if number in sitting.away else Presence.HERE
        seat = Seat(person.user_id, person.name, presence=presence)
        if event.has_quit(person.number):
            seat = replace(seat, presence=Presence.LEFT)
        if sitting.fouls:
            seat = replace(seat, fouls=sitting.fouls[number], expiries=sitting.expiries[number])
        seats.append(seat)
    return tuple(seats)


def _carry(
    event: Event, fixture: Fixture, table: Table, replays: int = 0, vouched: Collection[int] = ()
) -> Event:
    gone = (Presence.AWAY, Presence.LEFT)
    sitting = Sitting(
        None if table.wants_thread else table.channel_id,
        tuple(seat.fouls for seat in table.seats),
        tuple(seat.expiries for seat in table.seats),
        tuple(number for number, seat in enumerate(table.seats) if seat.presence in gone),
        replays,
        tuple(sorted({*_sitting(event, fixture.match).came, *_moved(table), *vouched})),
    )
    return replace(event, sittings=event.sittings | {fixture.match: sitting})


def _moved(table: Table) -> set[int]:
    """The seats whose own person made a move, in this deal or a void one."""
    made = zip(table.play.steps if table.play else (), table.movers, strict=True)
    earlier = {number for number, seat in enumerate(table.seats) if Mover.PERSON in seat.decided}
    return earlier | {step.seat for step, mover in made if mover == Mover.PERSON}


def _record(event: Event, fixture: Fixture, result: GameResult) -> Event:
    event = event.with_cup(event.cup.record(fixture.round, fixture.match, fixture.game, result))
    match = match_of(event, fixture)
    return _call_roll(event, match, _sitting(event, fixture.match)) if match.complete else event


def _call_roll(event: Event, match: Match, sitting: Sitting) -> Event:
    """Note who came to a match, and withdraw the no-shows.

    A no-show is still absent, and either never moved or forfeited every game: forfeiting by fouls
    is not enough. A seat that had no decision shows nothing, unless nobody came to its table.
    """
    absent = {*sitting.away, *(seat for seat, count in enumerate(sitting.expiries) if count)}
    deserted = any(sitting.expiries) and not sitting.came
    for seat, entrant in enumerate(match.seats):
        if entrant is None:
            continue
        came = seat in sitting.came
        if came or seat in absent or (deserted and not event.by_number[entrant].checked_in):
            event = event.noting(entrant, came=came)
        missed = seat in absent and (not came or entrant in match.missed_by)
        if missed and not event.has_quit(entrant):
            event = event.with_cup(event.cup.withdraw(entrant))
            event = replace(event, no_shows=(*event.no_shows, entrant))
    return event
