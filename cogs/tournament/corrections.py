"""Overruling the cards: an organiser corrects a result, or a moderator ends a game."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import discord

from cogs.common.command_tree import optional
from cogs.core.clock import Scheduler
from cogs.core.signals import Signals
from cogs.delivery.click import Click
from cogs.delivery.router import handles_for_moderators
from cogs.table.logic.room import Room
from cogs.tournament.commands import TournamentCommands
from cogs.tournament.logic import correcting, fixtures
from cogs.tournament.logic.director import Director
from cogs.tournament.logic.fixtures import match_of
from cogs.tournament.screens.addresses import GamesPage, MarkedResult
from cogs.tournament.screens.overruling import (
    MARKS,
    forfeit_screen,
    result_screen,
    spelled,
    which_game,
)
from cogs.ui.links import EndFixture
from cogs.ui.parts import MOST_CHOICES, Screen
from data.tables.fixture import Fixture
from data.tournaments import played_games
from data.tournaments.tournament import Tournament
from engine.errors import Refusal
from engine.tournament.rounds import GameResult, Kind

_BY_LETTER = {mark[0]: mark for mark in MARKS}


@dataclass(eq=False)
class Corrections:
    scheduler: Scheduler
    signals: Signals
    room: Room
    commands: TournamentCommands
    director: Director

    def add_commands(self) -> None:
        player = optional("player", discord.User)
        self.commands.add_command(
            "correct", self._choose, lambda tournament, _: tournament.rounds, [player]
        )
        self.commands.for_organisers |= {
            "correct": self._choose,
            "game": self._mark,
            "save": self._save,
        }

    async def _choose(
        self, click: Click, tournament: Tournament, player: discord.User | None = None
    ) -> None:
        """Naming a player opens the page that their games are on."""
        games = correcting.correctable(tournament, self.scheduler.now())
        page = GamesPage.read(click.address).page if click.address else 0
        if player:
            person = tournament.person(player.id)
            if person is None:
                raise Refusal("entry-unknown")
            theirs = [person.number in match_of(tournament, game).seats for game in games]
            page = theirs.index(True) // MOST_CHOICES if any(theirs) else 0
        if not games:
            raise Refusal("arena-no-results" if tournament.is_arena else "tournament-no-results")
        await click.show(which_game(tournament, games, page, click.reader))

    async def _mark(self, click: Click, tournament: Tournament) -> None:
        at = MarkedResult.read(click.address)
        game = self._game(tournament, click.value or at.game)
        played = match_of(tournament, game).results[game.game].marks
        marks = played if click.value else _marks(at.marks, len(played))
        await click.show(result_screen(tournament, game, marks, click.reader))

    async def _save(self, click: Click, tournament: Tournament) -> None:
        at = MarkedResult.read(click.address)
        game = self._game(tournament, at.game)
        match = match_of(tournament, game)
        marks = _marks(at.marks, len(match.seats))
        if "lost" in marks and "won" not in marks:
            raise Refusal("correction-no-winner")
        ranks = tuple(1 if mark == "won" else 2 for mark in marks)
        forfeits = frozenset(seat for seat, mark in enumerate(marks) if mark == "forfeit")
        result = GameResult(ranks, forfeits)
        await self.director.change(
            tournament.id,
            partial(correcting.correct, game=game, result=result),
            also=partial(played_games.note_correction, game=game, result=result),
        )
        self.signals.games_voided.emit()
        action = _action(tournament, "correct")
        await self.commands.log(click, action, tournament, **_which(tournament, game))
        await click.show(Screen.of(click.reader("tournament-done")))

    def _game(self, tournament: Tournament, chosen: str | None) -> Fixture:
        for game in correcting.correctable(tournament, self.scheduler.now()):
            if chosen == spelled(game):
                return game
        raise Refusal("correction-too-late")

    @handles_for_moderators
    async def _end_table(self, click: Click, at: EndFixture) -> None:
        """Only the tournament is changed. The director then closes the table."""
        table = self.room.tables.get(at.table_id)
        fixture = table and table.guild_id == click.guild_id and Fixture.of(table)
        if table is None or not fixture or table.is_over:
            raise Refusal("table-over")
        how, digits = at.how, (at.forfeits or "")[: len(table.seats)]
        forfeits = frozenset(seat for seat, digit in enumerate(digits) if digit == "1")
        if how == "forfeit":
            await click.show(forfeit_screen(table, forfeits, click.reader))
            return
        if how != ("score" if forfeits else "replay"):
            raise Refusal("stale")
        tournament = await self.director.change(
            fixture.tournament, partial(fixtures.overrule, table=table, forfeits=forfeits)
        )
        which = _which(tournament, fixture)
        for seat in sorted(forfeits):
            if player := table.seats[seat].user_id:
                await self.commands.log(click, "forfeit", tournament, player, **which)
        if not forfeits:
            await self.commands.log(click, _action(tournament, "replay"), tournament, **which)
        await click.show(Screen.of(click.reader("tournament-done")))


def _action(tournament: Tournament, action: str) -> str:
    """The log words it differently for an arena, which has no rounds or matches."""
    return f"arena-{action}" if tournament.is_arena else action


def _which(tournament: Tournament, game: Fixture) -> dict[str, Any]:
    """For the log, whose facts may hold no user ids: players go by their tournament numbers."""
    entrants = " ".join(map(str, match_of(tournament, game).entrants))
    who = {"tournament_id": tournament.id, "entrants": entrants}
    if tournament.is_arena:
        return who | {"number": game.round + 1}
    return who | {
        "round": sum(
            each.kind is not Kind.PLAY_OFF for each in tournament.rounds[: game.round + 1]
        ),
        "play_off": int(tournament.rounds[game.round].kind is Kind.PLAY_OFF),
        "match": game.match + 1,
        "number": game.game + 1,
    }


def _marks(letters: str | None, seats: int) -> list[str]:
    if not letters or len(letters) != seats or not set(letters) <= _BY_LETTER.keys():
        raise Refusal("stale")
    return [_BY_LETTER[letter] for letter in letters]
