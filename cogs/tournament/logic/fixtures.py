"""Between a tournament and its tables: which games are to be played, and what their ends mean."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from cogs.table.logic import deadlines, turns
from cogs.tournament.logic import arena
from data.tables.fixture import Fixture
from data.tables.table import ArenaStage, Closure, Presence, Seat, Table, TableClock
from data.tournaments.running import MatchState
from data.tournaments.tournament import Phase, Tournament
from engine.ai import Level
from engine.errors import Refusal
from engine.scoring import Mover
from engine.tournament.rounds import GameResult, Match

FOUL_LIMIT = 2


def current(tournament: Tournament) -> list[Fixture]:
    """The game that each unfinished match is at."""
    if tournament.is_arena:
        slots: Sequence[int] = tournament.arena_games
    else:
        slots = range(len(tournament.rounds[-1].matches) if tournament.rounds else 0)
    return [fixture for slot in slots if (fixture := _game_at(tournament, slot))]


def match_of(tournament: Tournament, fixture: Fixture) -> Match:
    return tournament.rounds[fixture.round].matches[fixture.match]


def table_for(tournament: Tournament, fixture: Fixture, seed: str) -> Table:
    """A new table, dealt. A match stays where it began, in an earlier round's thread if any."""
    seats = _seats(tournament, fixture)
    thread_id = _match_state(tournament, fixture).channel_id
    thread_id = thread_id or tournament.messages.threads.get(fixture.match)
    # Nobody's rating is staked on a game dealt after they withdrew.
    rated = all(seat.presence is not Presence.LEFT for seat in seats)
    terms = replace(tournament.setup.terms, title=tournament.title, fixture=str(fixture))
    terms = replace(terms, foul_limit=FOUL_LIMIT, rated=rated)
    if tournament.is_arena:
        terms = replace(terms, arena=_arena_stage(tournament), rated_beside_computer=True)
        thread_id = tournament.channel_id
    table = Table(
        tournament.guild_id,
        tournament.home_id,
        thread_id or tournament.home_id,
        terms,
        seats,
        wants_thread=thread_id is None,
        clock=TableClock(hurried=tournament.clock.hurried),
    )
    return turns.deal(table, match_of(tournament, fixture).dealer, seed)


def aligned(table: Table, tournament: Tournament | None, now: float) -> Table:
    """A table as its tournament needs it to be: closed, paused, hurried, or with a stand-in."""
    fixture = Fixture.of(table)
    if tournament is None or fixture is None:
        return turns.close(table, Closure.TOURNAMENT)
    played_out = tournament.is_arena and tournament.phase is Phase.FINISHED
    if not (fixture.round in tournament.arena_games if played_out else _is_on(tournament, fixture)):
        return turns.close(table, Closure.TOURNAMENT)
    if tournament.is_arena:
        table = _following_arena(table, tournament, match_of(tournament, fixture))
    for seat, entrant in zip(table.seats, match_of(tournament, fixture).seats, strict=True):
        if seat.user_id and seat.attends and entrant is not None and tournament.has_quit(entrant):
            table = turns.leave(table, seat.user_id)
    if tournament.clock.hurried:
        table = deadlines.hurry(table, now)
    return (deadlines.resume if not tournament.is_paused else deadlines.pause)(table, now)


def walk_over(tournament: Tournament, fixture: Fixture) -> Tournament:
    """Score the rest of a match that has nobody to play it, or nobody to play against.

    Only for a fixture that has no table, and not in an arena, whose tables see to that.
    """
    if not _is_on(tournament, fixture):
        return tournament
    seats = _seats(tournament, fixture)
    absent = [number for number, seat in enumerate(seats) if seat.presence is not Presence.HERE]
    somebody = any(seat.user_id and seat.presence is Presence.HERE for seat in seats)
    if somebody and sum(seat.presence is not Presence.LEFT for seat in seats) > 1:
        return tournament
    for game in range(fixture.game, match_of(tournament, fixture).games):
        result = GameResult.by_forfeit(len(seats), absent)
        tournament = _note_attendance(
            _record(tournament, fixture._replace(game=game), result), fixture
        )
    return tournament


def table_ended(tournament: Tournament, table: Table, now: float) -> Tournament:
    """Take a table's result. Without one its game is dealt again."""
    fixture = Fixture.of(table)
    if fixture:
        tournament = _noting_thread(tournament, fixture.match, table)
    if fixture is None or not _is_on(tournament, fixture):
        return tournament
    if not table.scores:
        return _carry(tournament, fixture, table, fixture.replays + 1)
    ranks = tuple(score.rank or 1 for score in table.scores)
    forfeits = frozenset(seat for seat, score in enumerate(table.scores) if score.forfeit)
    tournament = _record(_carry(tournament, fixture, table), fixture, GameResult(ranks, forfeits))
    return _after_a_result(tournament, fixture, table, now)


def overrule(
    tournament: Tournament, now: float, table: Table, forfeits: Collection[int]
) -> Tournament:
    """A moderator ends a game: these seats forfeit it, or with none it is played again."""
    fixture = Fixture.of(table)
    if fixture is None or not _is_on(tournament, fixture):
        raise Refusal("table-over")
    where = {"round": fixture.round, "match": fixture.match, "game": fixture.game}
    if not forfeits:
        return _carry(tournament, fixture, table, fixture.replays + 1).announcing(
            "replayed", **where
        )
    result = GameResult.by_forfeit(len(table.seats), forfeits)
    given = [n for n, seat in enumerate(table.seats) if n not in forfeits and not seat.expiries]
    tournament = _carry(
        _noting_thread(tournament, fixture.match, table), fixture, table, vouched=given
    )
    tournament = _after_a_result(_record(tournament, fixture, result), fixture, table, now)
    return tournament.announcing("forfeited", **where)


def spare_threads(tournament: Tournament) -> list[int]:
    """Those that the latest round has no use for, nor in a knockout any later one."""
    latest = tournament.scoresheet.stages[-1].round if tournament.rounds else None
    needed = len(latest.matches) + len(latest.byes) if latest else 0
    return [
        one
        for match, one in tournament.messages.threads.items()
        if tournament.phase.is_over or match >= needed
    ]


def _noting_thread(tournament: Tournament, match: int, table: Table) -> Tournament:
    """A table that played in the home channel found no thread, or lost the one that it had."""
    if table.wants_thread or tournament.is_arena:
        return tournament
    threads = tournament.messages.threads.copy()
    threads.pop(match, None)
    if table.channel_id != table.home_id == tournament.home_id:
        threads[match] = table.channel_id
    if threads == tournament.messages.threads:
        return tournament
    return tournament.with_messages(threads=threads)


def _slot(tournament: Tournament, fixture: Fixture) -> int:
    """What tells apart the matches that are in play at once. In an arena each is a round."""
    return fixture.round if tournament.is_arena else fixture.match


def _game_at(tournament: Tournament, slot: int) -> Fixture | None:
    round_, match = (slot, 0) if tournament.is_arena else (len(tournament.rounds) - 1, slot)
    is_played = tournament.phase is Phase.ROUND and round_ < len(tournament.rounds)
    matches = tournament.rounds[round_].matches if is_played else ()
    if match >= len(matches) or matches[match].complete:
        return None
    fixture = Fixture(tournament.id, round_, match, len(matches[match].results))
    replays = _match_state(tournament, fixture).replays
    return fixture._replace(replays=replays, reseatings=tournament.reseatings)


def _is_on(tournament: Tournament, fixture: Fixture) -> bool:
    return fixture == _game_at(tournament, _slot(tournament, fixture))


def _match_state(tournament: Tournament, fixture: Fixture) -> MatchState:
    return tournament.current.matches.get(_slot(tournament, fixture), MatchState())


def _arena_stage(tournament: Tournament) -> ArenaStage:
    if tournament.phase.is_over:
        return ArenaStage.OVER
    return ArenaStage.CLOSING if tournament.arena.closing else ArenaStage.SEATING


def _following_arena(table: Table, tournament: Tournament, match: Match) -> Table:
    """So that its screens can say what comes after the game."""
    for number, entrant in enumerate(match.seats):
        if table.seats[number].pausing != (pausing := entrant in tournament.arena.paused):
            table = turns.with_seat(table, number, pausing=pausing)
    if table.terms.arena is not (stage := _arena_stage(tournament)):
        table = replace(table, terms=replace(table.terms, arena=stage))
    return table


def _seats(tournament: Tournament, fixture: Fixture) -> tuple[Seat, ...]:
    state, seats = _match_state(tournament, fixture), []
    for number, entrant in enumerate(match_of(tournament, fixture).seats):
        person = None if entrant is None else tournament.by_number[entrant]
        if person is None or person.user_id is None:
            seats.append(Seat(None, level=Level.MEDIUM))
            continue
        presence = Presence.AWAY if number in state.away else Presence.HERE
        seat = Seat(person.user_id, person.name, presence=presence)
        if tournament.has_quit(person.number):
            seat = replace(seat, presence=Presence.LEFT)
        if tournament.is_arena and not (person.checked_in or person.came):
            seat = replace(seat, unconfirmed=True)
        if state.fouls:
            seat = replace(seat, fouls=state.fouls[number], expiries=state.expiries[number])
        seats.append(seat)
    return tuple(seats)


def _carry(
    tournament: Tournament,
    fixture: Fixture,
    table: Table,
    replays: int = 0,
    vouched: Collection[int] = (),
) -> Tournament:
    """Keep what the match's next game needs. `vouched` seats count as having come."""
    gone = (Presence.AWAY, Presence.LEFT)
    state = MatchState(
        None if table.wants_thread else table.channel_id,
        tuple(seat.fouls for seat in table.seats),
        tuple(seat.expiries for seat in table.seats),
        tuple(number for number, seat in enumerate(table.seats) if seat.presence in gone),
        replays,
        tuple(sorted({*_match_state(tournament, fixture).came, *_moved(table), *vouched})),
    )
    matches = tournament.current.matches | {_slot(tournament, fixture): state}
    return tournament.with_current(matches=matches)


def _moved(table: Table) -> set[int]:
    """The seats whose own person made a move, in this deal or a void one."""
    made = zip(table.play.steps if table.play else (), table.movers, strict=True)
    earlier = {number for number, seat in enumerate(table.seats) if Mover.PERSON in seat.decided}
    return earlier | {step.seat for step, mover in made if mover == Mover.PERSON}


def _record(tournament: Tournament, fixture: Fixture, result: GameResult) -> Tournament:
    return tournament.with_scoresheet(
        tournament.scoresheet.record(fixture.round, fixture.match, fixture.game, result)
    )


def _after_a_result(
    tournament: Tournament, fixture: Fixture, table: Table, now: float
) -> Tournament:
    if not tournament.is_arena:
        return _note_attendance(tournament, fixture)
    seats, states = match_of(tournament, fixture).seats, tournament.current.matches.copy()
    came = states.pop(fixture.round).came
    for number, entrant in enumerate(seats):
        if entrant is not None and (number in came or table.seats[number].is_absent):
            tournament = tournament.with_attendance(entrant, came=number in came)
    return arena.after_a_game(tournament.with_current(matches=states), seats, table, now)


def _note_attendance(tournament: Tournament, fixture: Fixture) -> Tournament:
    """Once a match is complete, note who came to it, and withdraw the no-shows.

    A no-show is still absent, and either never moved or forfeited every game: forfeiting by fouls
    is not enough. A seat that had no decision shows nothing, unless nobody came to its table.
    """
    match, state = match_of(tournament, fixture), _match_state(tournament, fixture)
    if not match.complete:
        return tournament
    absent = {*state.away, *(seat for seat, count in enumerate(state.expiries) if count)}
    deserted = any(state.expiries) and not state.came
    for seat, entrant in enumerate(match.seats):
        if entrant is None:
            continue
        came = seat in state.came
        if came or seat in absent or (deserted and not tournament.by_number[entrant].checked_in):
            tournament = tournament.with_attendance(entrant, came=came)
        missed = seat in absent and (not came or entrant in match.missed_by)
        if missed and not tournament.has_quit(entrant):
            tournament = tournament.with_scoresheet(tournament.scoresheet.withdraw(entrant))
            tournament = tournament.with_current(no_shows=(*tournament.current.no_shows, entrant))
    return tournament
