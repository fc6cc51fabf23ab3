"""Overruling the cards: an organiser corrects a result, or a moderator ends a game."""

from functools import partial

import discord

from cogs.command_tree import optional
from cogs.delivery.click import Click
from cogs.screens.parts import MOST_CHOICES, Screen
from cogs.screens.tournament.desk import MARKS, forfeit_screen, result_screen, which_game
from cogs.screens.tournament.naming import marks_of
from cogs.tables.tournament import fixtures, organising
from cogs.tables.tournament.fixtures import Fixture, match_of
from cogs.tournament.venue import Venue
from data.event import Event
from engine.errors import Refusal
from engine.tournament import GameResult

_BY_LETTER = {mark[0]: mark for mark in MARKS}


class Corrections:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._now = venue.bot.scheduler.now
        player = optional("player", discord.User)
        venue.add_command("correct", self._choose, lambda event, _: event.rounds, [player])
        venue.for_organisers |= {"correct": self._choose, "game": self._mark, "save": self._save}
        venue.bot.router.add({"fixture-end": self._end_table})

    async def _choose(self, click: Click, event: Event, player: discord.User | None = None) -> None:
        """Naming a player opens the page that their games are on."""
        games = organising.correctable(event, self._now())
        page = click.number(2) if click.word(2) else 0
        if player:
            person = event.person(player.id)
            if person is None:
                raise Refusal("entry-unknown")
            own = (
                n for n, game in enumerate(games) if person.number in match_of(event, game).seats
            )
            page = next(own, 0) // MOST_CHOICES
        if not games:
            raise Refusal("tourney-no-results")
        await click.show(which_game(event, games, page, click.reader))

    async def _mark(self, click: Click, event: Event) -> None:
        game = self._game(event, click.value or click.word(2))
        played = marks_of(match_of(event, game).results[game.game])
        marks = played if click.value else _marks(click.word(3), len(played))
        await click.show(result_screen(event, game, marks, click.reader))

    async def _save(self, click: Click, event: Event) -> None:
        game = self._game(event, click.word(2))
        match = match_of(event, game)
        marks = _marks(click.word(3), len(match.seats))
        if marks == marks_of(match.results[game.game]):
            raise Refusal("tourney-same-result")
        ranks = tuple(1 if mark == "won" else 2 for mark in marks)
        result = GameResult(
            ranks, frozenset(n for n, mark in enumerate(marks) if mark == "forfeit")
        )
        step = partial(organising.correct, game=game, result=result)
        await self._venue.director.change(event.id, step)
        await click.show(Screen.of(click.reader("tourney-done")))

    def _game(self, event: Event, spelled: str) -> Fixture:
        for game in organising.correctable(event, self._now()):
            if spelled == f"{game.round}.{game.match}.{game.game}":
                return game
        raise Refusal("correction-too-late")

    async def _end_table(self, click: Click) -> None:
        """Only the event is changed. The director then closes the table that it no longer needs."""
        click.require_moderator()
        table = self._venue.bot.room.tables.get(click.number(0))
        fixture = table and table.guild_id == click.guild_id and Fixture.of(table)
        if table is None or not fixture or table.is_over:
            raise Refusal("table-over")
        how, spelled = click.word(1), click.word(2)[: len(table.seats)]
        forfeits = frozenset(seat for seat, digit in enumerate(spelled) if digit == "1")
        if how == "forfeit":
            await click.show(forfeit_screen(table, forfeits, click.reader))
            return
        if how != ("score" if forfeits else "replay"):
            raise Refusal("stale")
        await self._venue.director.change(
            fixture.event, lambda event, _: fixtures.overrule(event, table, forfeits)
        )
        await click.show(Screen.of(click.reader("tourney-done")))


def _marks(spelled: str, seats: int) -> list[str]:
    if len(spelled) != seats or not set(spelled) <= _BY_LETTER.keys():
        raise Refusal("stale")
    return [_BY_LETTER[letter] for letter in spelled]
