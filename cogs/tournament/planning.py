"""`/tournament create` and `edit`, and settling the start time."""

import asyncio
import secrets
from dataclasses import replace
from inspect import Parameter
from typing import Any

import discord
from discord import app_commands

from cogs import access
from cogs.command_tree import choice_options, command_with, game_option, optional
from cogs.delivery.click import Click
from cogs.screens.markup import plain
from cogs.screens.parts import Screen
from cogs.screens.tournament.desk import TIME_LENGTH, time_form, time_question
from cogs.tables.tournament import organising
from cogs.tables.tournament.start_time import Reading, read_time
from cogs.tournament.venue import Venue
from data.event import NAME_LENGTH, Event, Setup
from data.servers import Server
from data.tables import Speed
from data.texts import LANGUAGES, texts_for
from engine.errors import Refusal
from engine.games import GAMES
from engine.tournament import MOST_ENTRANTS, MOST_GAMES, MOST_ROUNDS, Format

_HOUSE_RULES = {name: each for game in GAMES.values() for name, each in game.house_rules.items()}
_COUNTS = {
    "players": MOST_ENTRANTS,
    "table_size": max(game.seats[-1] for game in GAMES.values()),
    "rounds": MOST_ROUNDS,
    "games": MOST_GAMES,
    "cap_minutes": 30 * 24 * 60,
}
"""The most of each. 0 gives the choice back to its default."""
_LONGEST_BREAK_MINUTES = 7 * 24 * 60


def new_seed() -> str:
    return secrets.token_hex(16)


class Planning:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._bot = venue.bot
        venue.group.add_command(command_with("create", [game_option(), *_options()], self._create))
        options = [*choice_options({"game": tuple(GAMES)}), *_options()]
        venue.add_command("edit", self._edit, lambda event, _: event.phase.is_before, options)
        venue.for_organisers |= {"time": self._ask, "typed": self._typed, "at": self._chosen}

    async def _create(self, interaction: discord.Interaction, game: str, **given: Any) -> None:
        click, venue = Click.of(interaction), self._venue
        await venue.require_organiser(click)
        await access.require_playable(self._bot, click)
        server = await self._bot.servers.get(click.guild_id)
        usual = Setup(await self._usual_name(click, game), game, _rules(game, server), server.speed)
        reading = await self._read(given.get("start"), server)
        setup = organising.check(_timed(_changed(usual, given, server), reading))
        where = (click.guild_id, venue.home(click), click.channel_id)
        event = await venue.director.create(Event(*where, setup, new_seed()))
        if not await venue.herald.board(event).post(click):
            await click.reply(await venue.herald.screen(event, click.reader))
        if reading and reading.doubt:
            zone = server.time_zone
            await click.reply(time_question(event, given["start"], reading, zone, click.reader))
        await access.name_what_is_lacking(click, threads=event.home_id == click.channel_id)

    async def _edit(self, click: Click, event: Event, **given: Any) -> None:
        organising.require_unstarted(event)
        if not given:
            raise Refusal("tourney-nothing-to-edit")
        server = await self._bot.servers.get(click.guild_id)
        if "game" in given and event.setup.name == await self._usual_name(click, event.setup.game):
            given.setdefault("name", await self._usual_name(click, given["game"]))
        reading = await self._read(given.get("start"), server)

        def step(event: Event, now: float) -> Event:
            return organising.edit(
                event, _timed(_changed(event.setup, given, server), reading), now
            )

        event = await self._venue.director.change(event.id, step)
        if reading and reading.doubt:
            zone = server.time_zone
            await click.show(time_question(event, given["start"], reading, zone, click.reader))
        else:
            await click.show(await self._saved(click, event))

    async def _ask(self, click: Click, event: Event) -> None:
        organising.require_unstarted(event)
        await click.ask(time_form(event, click.reader))

    async def _typed(self, click: Click, event: Event) -> None:
        await self._edit(click, event, start=click.fields.get("start", "")[:TIME_LENGTH])

    async def _chosen(self, click: Click, event: Event) -> None:
        await self._edit(click, event, start=f"<t:{click.number(2)}>")

    async def _saved(self, click: Click, event: Event) -> Screen:
        screen = await self._venue.herald.screen(event, click.reader)
        return screen.headed(click.reader("tourney-saved"))

    async def _read(self, typed: str | None, server: Server) -> Reading | None:
        """None if no time was given, and a reading of no moments for a start by hand."""
        if typed is None:
            return None
        by_hand = {texts_for(language)("tourney-by-hand").casefold() for language in LANGUAGES}
        if typed.strip().casefold() in {"", *by_hand}:
            return Reading(())
        return await asyncio.to_thread(
            read_time, typed, server.time_zone, self._bot.scheduler.now()
        )

    async def _usual_name(self, click: Click, game: str) -> str:
        reader = await self._bot.readers.server(click.guild_id)
        return reader("tourney-usual-name", game=reader(f"game-{game}"))


def _options() -> list[Parameter]:
    def up_to(most: int) -> object:
        return app_commands.Range[int, 0, most]

    return [
        optional("name", app_commands.Range[str, 1, NAME_LENGTH]),
        optional("start", app_commands.Range[str, 1, TIME_LENGTH]),
        *choice_options({"format": tuple(map(str, Format)), "speed": tuple(map(str, Speed))}),
        *(optional(name, up_to(most)) for name, most in _COUNTS.items()),
        optional("break_minutes", up_to(_LONGEST_BREAK_MINUTES)),
        optional("final", bool),
        *choice_options(_HOUSE_RULES),
    ]


def _rules(game: str, server: Server) -> dict[str, Any]:
    chosen = server.rules.get(game, {})
    return {name: chosen.get(name, each[0]) for name, each in GAMES[game].house_rules.items()}


def _changed(setup: Setup, given: dict[str, Any], server: Server) -> Setup:
    """Choices that made sense only for the old game or format go with it."""
    if given.get("game", setup.game) != setup.game:
        game = given["game"]
        setup = replace(setup, game=game, rules=_rules(game, server), table_size=None)
    if given.get("format", setup.format) != setup.format:
        setup = replace(setup, format=Format(given["format"]), rounds=None)
    rules = {name: value for name, value in given.items() if name in _HOUSE_RULES}
    if foreign := sorted(rules.keys() - setup.rules.keys()):
        raise Refusal("tourney-foreign-rule", option=foreign[0])
    counts: dict[str, Any] = {name: given[name] or None for name in _COUNTS if name in given}
    return replace(
        setup,
        name=plain(given.get("name", setup.name), NAME_LENGTH),
        rules=setup.rules | rules,
        speed=Speed(given.get("speed", setup.speed)),
        final=given.get("final", setup.final),
        break_minutes=given.get("break_minutes", setup.break_minutes),
        **counts,
    )


def _timed(setup: Setup, reading: Reading | None) -> Setup:
    """A time in doubt changes nothing until the organiser has answered."""
    if reading is None or reading.doubt:
        return setup
    return replace(setup, starts_at=next(iter(reading.moments), None))
