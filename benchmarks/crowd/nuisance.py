"""Five members who each do one tiresome thing as fast as the bot takes clicks, beside real play."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from random import Random

import aiosqlite

from benchmarks.crowd.gauge import Figures, Gauge
from benchmarks.crowd.hall import Hall, open_hall
from benchmarks.crowd.scenarios import MOVE_SECONDS, Timing
from benchmarks.loopback import Change, Interaction, Message, NoAnswer, Person
from cogs.tournament.logic import entries, fixtures, organising, progress
from data.tables.table import Status
from data.tournaments.options import TournamentOptions
from data.tournaments.tournament import Tournament
from data.tournaments.tournament_store import TournamentStore
from engine.games import GAMES
from engine.scoring import Score

CLICK_SECONDS = 0.21
"""Just within the default limit on one person's clicks."""
HARD_TABLES = 4
FIELD = 256
VICTIMS = 60


class Pests:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._discord = hall, hall.discord
        self.channel = hall.new_channel()
        assert self.channel.guild is not None
        self.people = hall.crowd.gather(self.channel.guild, 5, playing=False)
        self._victims = cycle(hall.crowd.gather(self.channel.guild, VICTIMS, playing=False))
        self.nuisance: Counter[str] = Counter()
        self._discord.subscribe(self._count)

    def begin(self) -> None:
        habits = (self._invite, self._challenge, self._crowd_in, self._ask_hints, self._download)
        for person, habit in zip(self.people, habits, strict=True):
            self._hall.crowd.spawn(self._for_ever(habit, person))

    async def _for_ever(self, habit: Callable[[Person], Awaitable[None]], pest: Person) -> None:
        while True:
            await habit(pest)

    async def _invite(self, pest: Person) -> None:
        options = ("with", "with2", "with3", "with4", "with5")
        await self._type(pest, "play sunny", **dict(zip(options, self._victims, strict=False)))
        await self._type(pest, "leave")

    async def _challenge(self, pest: Person) -> None:
        await self._type(pest, "play durak", **{"with": next(self._victims)})
        await self._type(pest, "leave")
        question = await self._tap(pest, await self._type(pest, "privacy"), "Delete my data…")
        await self._tap(pest, question, "Delete it for good")

    async def _crowd_in(self, pest: Person) -> None:
        for command in ("play jumma", "table", "leave"):
            await self._type(pest, command)

    async def _ask_hints(self, pest: Person) -> None:
        """Without waiting for the answers, and with a move now and then for a new position."""
        crowd = self._hall.crowd
        own = (
            hand for (who, n), hand in crowd.hands.items() if who is pest and not crowd.is_over(n)
        )
        if (hand := next(own, None)) is None:
            await self._type(pest, "play durak", private=True, level="hard")
            return
        for hint in hand.offered("hint") * 10:
            self._discord.click(pest, hand.message, hint)
            await asyncio.sleep(CLICK_SECONDS)
        await crowd.move(pest, hand.table)
        await asyncio.sleep(CLICK_SECONDS)

    async def _download(self, pest: Person) -> None:
        screen = await self._type(pest, "privacy")
        for _ in range(10 if screen and screen.buttons else 0):
            assert screen is not None
            self._discord.click(pest, screen, "Download my data")
            await asyncio.sleep(CLICK_SECONDS)

    async def _type(
        self, pest: Person, line: str, **options: Person | str | bool
    ) -> Message | None:
        return await _answer(self._discord.command(pest, self.channel, line, **options))

    async def _tap(self, pest: Person, screen: Message | None, label: str) -> Message | None:
        if screen is None or label not in (button.label for button in screen.buttons):
            return None
        return await _answer(self._discord.click(pest, screen, label))

    def _count(self, change: Change) -> None:
        message = change.message
        here = self.channel in (message.channel, message.channel.parent)
        if here and change.kind == "create" and not message.only_for:
            self.nuisance.update(posts=1, pings=len(message.pinged))


async def _answer(interaction: Interaction) -> Message | None:
    await asyncio.sleep(CLICK_SECONDS)
    with suppress(NoAnswer):
        return await interaction.shown(10)
    return None


async def nuisance(tables: int, tournaments: int, timing: Timing) -> Figures:
    """The one who downloads their data has played so many of the largest tournaments."""
    async with open_hall() as hall:
        pests = Pests(hall)
        assert pests.channel.guild is not None
        tournament = await asyncio.to_thread(_finished, pests.channel.guild.id, pests.people[-1].id)
        async with aiosqlite.connect(hall.bot.database) as connection:
            for _ in range(tournaments):
                await TournamentStore(None).save(connection, None, tournament)  # type: ignore[arg-type]
                await connection.commit()
        hall.set_rhythm(MOVE_SECONDS)
        await asyncio.gather(
            hall.fill(tables - HARD_TABLES, timing.opening),
            hall.fill(HARD_TABLES, timing.opening, computers=("hard", "hard")),
        )
        await asyncio.sleep(timing.settling)
        pests.begin()
        figures = await Gauge(hall, ignoring=pests.people).measure(timing.window)
        threads = len(hall.discord.threads(pests.channel))
        return figures | pests.nuisance | {"threads": threads}


def _finished(guild_id: int, user_id: int) -> Tournament:
    rules = {name: values[0] for name, values in GAMES["sunny"].house_rules.items()}
    tournament, dice = (
        Tournament(guild_id, 1, 1, TournamentOptions("Cup", "sunny", rules), "lots"),
        Random(0),
    )
    for number in (user_id, *range(1, FIELD)):
        tournament = entries.join(tournament, number, f"Player {number}")
    tournament = organising.start(tournament, 0, {})
    while not tournament.phase.is_over:
        tournament = progress.go_on(
            tournament,
            tournament.clock.deadline or 0,
            progress.pair(tournament.scoresheet, tournament.setup),
        )
        while games := list(fixtures.current(tournament)):
            for game in games:
                table = fixtures.table_for(tournament, game, "seed")
                fool = dice.randrange(len(table.seats))
                ranks = (1 + (seat == fool) for seat in range(len(table.seats)))
                scores = tuple(Score(rank, rank, rank) for rank in ranks)
                ended = replace(table, status=Status.FINISHED, scores=scores)
                tournament = fixtures.table_ended(tournament, ended, 0)
    return replace(tournament, filed=True).with_messages(outbox=())
