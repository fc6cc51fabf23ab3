"""Events taken through the director's steps by hand, with no database and no Discord."""

from dataclasses import replace

from cogs.tournament.logic import entries, fixtures, organising, progress
from data.tables.table import Status
from data.tournaments.options import TournamentOptions
from data.tournaments.tournament import Tournament
from engine.games import GAMES
from engine.scoring import Score
from engine.shuffle import seed_hash

NOW = 1_800_000_000.0
FIRST_USER = 10**18


def signed_up(entrants, game="sunny", names=None, title="Cup", **choices):
    rules = {name: values[-1] for name, values in GAMES[game].house_rules.items()}
    tournament = Tournament(
        1, 2, 2, TournamentOptions(title, game, rules, **choices), "lots", id=1
    ).with_clock(set_at=NOW)
    for number in range(entrants):
        tournament = entries.join(tournament, FIRST_USER + number, names or f"Player {number}")
    return tournament


def started(tournament):
    return paired(organising.start(tournament, NOW, {}))


def paired(tournament, now=None):
    """End the round, or wait out the break."""
    now = now or tournament.clock.deadline or NOW
    pairing = progress.pair(tournament.scoresheet, tournament.setup, tournament.fit)
    return progress.go_on(tournament, now, pairing)


def table_for(tournament, fixture):
    return fixtures.table_for(tournament, fixture, seed_hash(str(fixture)))


def finishing(tournament, fixture, dice):
    """The game is played, and one seat loses it."""
    table = table_for(tournament, fixture)
    loser = dice.randrange(len(table.seats))
    ranks = [1 + (seat == loser) for seat in range(len(table.seats))]
    scores = tuple(Score(rank, rank, rank) for rank in ranks)
    ended = replace(table, status=Status.FINISHED, scores=scores)
    return fixtures.table_ended(tournament, ended, NOW)
