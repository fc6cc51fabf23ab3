"""Three people at a table of a real bot, who move only when a test says so."""

import asyncio
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from benchmarks.crowd import Hall
from benchmarks.crowd.sights import plain
from benchmarks.loopback import Channel, Person
from cogs.table.logic.showing import show
from cogs.table.screens.hand import hand_screen
from cogs.table.screens.public import table_screen
from cogs.ui.parts import Picture
from cogs.ui.reader import Reader
from data.tables.table import Table
from data.text.texts import texts_for

PATIENCE = 90
TABLE = TypeAdapter(Table)


@dataclass
class Party:
    hall: Hall
    channel: Channel
    people: list[Person]
    number: int

    @property
    def stored(self):
        ((document,),) = self.hall.ledger.query(
            f"SELECT document FROM tables WHERE id = {self.number}"
        )
        return replace(TABLE.validate_json(document), id=self.number)

    @property
    def board(self):
        return self.hall.crowd.boards[self.number].message

    def hand(self, person):
        return self.hall.crowd.hands.get((person, self.number))

    def due(self):
        """What each person's screen should say, and under None the public table."""
        table, reader = self.stored, Reader(texts_for("en"))
        screens = {person: hand_screen(show(table, person.id), reader) for person in self.people}
        screens[None] = table_screen(show(table), reader)
        shown = {p: hand.message for p in self.people if (hand := self.hand(p))}
        shown[None] = self.board
        return {
            viewer: said(screen, viewer in shown and bool(shown[viewer].attachments))
            for viewer, screen in screens.items()
        }

    async def until(self, condition, what="the condition"):
        return await self.hall.discord.until(condition, PATIENCE, what)

    async def converged(self):
        """Wait until every screen shows what is on disk, and the table waits for a person."""

        def agree():
            shown = {p: plain(hand.message.text) for p in self.people if (hand := self.hand(p))}
            at_rest = self.stored.awaited or self.stored.is_over
            return at_rest and shown | {None: plain(self.board.text)} == self.due()

        await self._poll(agree)

    async def mover(self):
        """Whoever is to move, once their screen says so."""

        def offered():
            table = self.stored
            person = self.hall.discord.people.get(table.awaited)
            hand = self.hand(person)
            return hand and hand.stamp == table.button_stamp and person

        return await self._poll(offered)

    async def move(self, times=1):
        for _ in range(times):
            person = await self.mover()
            stamp = self.stored.stamp
            async with asyncio.timeout(PATIENCE):
                while self.stored.stamp == stamp:
                    await self.hall.crowd.move(person, self.number)

    async def finish(self):
        self.hall.crowd.play(*self.people)
        await asyncio.wait_for(self.hall.crowd.finished(self.number), PATIENCE)

    async def _poll(self, condition):
        """More slowly than `until`, since each look replays the game."""
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return value


async def open_lobby(hall, channel=None, people=3):
    """Sunny, which no deal can end within a few moves."""
    channel = channel or hall.discord.add_channel(hall.discord.add_guild())
    party = hall.crowd.gather(channel.guild, people, playing=False)
    async with asyncio.timeout(PATIENCE):
        return Party(hall, channel, party, await hall.crowd.open_lobby(channel, party[0], "sunny"))


async def deal(hall, channel=None, computers=()):
    party = await open_lobby(hall, channel, 3 - len(computers))
    await asyncio.wait_for(hall.crowd.start(party.number, party.people, computers), PATIENCE)
    await party.converged()
    return party


def said(screen, with_pictures):
    parts = (p.words() if isinstance(p, Picture) and not with_pictures else p for p in screen.parts)
    return "\n".join(part for part in parts if part and isinstance(part, str))


def tamper(bot, script):
    with closing(sqlite3.connect(bot.database)) as connection:
        connection.executescript(script)


def timeless(text):
    return re.sub(r"<t:\d+:\w>", "", plain(text))
