"""People who come and go in an arena, and how long each waits for their next hand."""

import asyncio
import time
from contextlib import suppress
from typing import Any, NamedTuple

from benchmarks.crowd.hall import Hall
from benchmarks.crowd.sights import Sight
from benchmarks.loopback import Channel, Message, NoAnswer, Person
from benchmarks.report import percentile

PAUSING, WALKING_OFF, WATCHING = 0.12, 0.04, 0.5
"""After a game, the shares who pause or just go; and of those who pause, the share who watch."""
AWAY_SECONDS = (30, 120)


class Visit(NamedTuple):
    """How the evening goes."""

    people: int
    minutes: int
    think_seconds: float
    arriving_seconds: float
    """Half sign up before the start, and the others arrive over this time."""


class Visitors:
    """A wait runs from the sight of a result, or a tap on Join, to the sight of the next hand."""

    def __init__(self, hall: Hall, channel: Channel) -> None:
        self.waits: list[float] = []
        self.pauses = self.walk_offs = 0
        self._discord, self._crowd, self._channel = hall.discord, hall.crowd, channel
        self._free_since: dict[Person, float] = {}
        self._dealt: set[tuple[Person, int]] = set()
        self._ended: set[tuple[Person, int]] = set()
        self._is_seating = True
        hall.crowd.on_sight.append(self._see)
        hall.discord.subscribe(lambda change: self._read(change.message))

    def start(self, signed_up: list[Person], later: list[Person], over_seconds: float) -> None:
        self._free_since |= dict.fromkeys(signed_up, time.monotonic())
        for person in later:
            self._crowd.spawn(self._come(person, self._crowd.dice.uniform(0, over_seconds)))

    def stop_seating(self) -> None:
        """Waits that the end cuts short are counted too, as far as they got."""
        self.waits += [time.monotonic() - since for since in self._free_since.values()]
        self._free_since.clear()
        self._is_seating = False

    def figures(self) -> dict[str, Any]:
        return {
            "waits": len(self.waits),
            "median_wait_s": round(percentile(self.waits, 0.5), 1),
            "p95_wait_s": round(percentile(self.waits, 0.95), 1),
            "longest_wait_s": round(max(self.waits), 1),
            "pauses": self.pauses,
            "walk_offs": self.walk_offs,
        }

    def _read(self, message: Message) -> None:
        if self._is_seating and "No new games are dealt" in message.components_json:
            self.stop_seating()

    def _see(self, sight: Sight) -> None:
        person = sight.message.channel.recipient
        if person is None or sight.is_note:
            return
        seat = person, sight.table
        if seat not in self._dealt:
            self._dealt.add(seat)
            if (since := self._free_since.pop(person, None)) is not None:
                self.waits.append(sight.at - since)
        if "seed" in sight.actions and seat not in self._ended:
            self._ended.add(seat)
            # The crowd does not take a game that a no-show closed for one that is over.
            self._crowd.hands[seat] = sight
            if self._is_seating:
                self._after_a_game(person, sight)

    def _after_a_game(self, person: Person, result: Sight) -> None:
        dice, button = self._crowd.dice, next(iter(result.offered("arena-pause")), None)
        if button is None:
            return
        if button.label == "Join":
            self._crowd.spawn(self._come(person, dice.uniform(*AWAY_SECONDS)))
        elif (mood := dice.random()) < PAUSING:
            self.pauses += 1
            self._crowd.spawn(self._pause(person, result))
        else:
            self._free_since[person] = result.at
            if mood < PAUSING + WALKING_OFF:
                self.walk_offs += 1
                self._crowd.rest(person)

    async def _pause(self, person: Person, result: Sight) -> None:
        dice = self._crowd.dice
        await asyncio.sleep(dice.uniform(2, 7))
        await self._tap(person, result.message, "Pause")
        if dice.random() < WATCHING:
            games = await self._tap(person, self._board(), "Watch")
            if games and games.selects:
                select = games.selects[0]
                self._discord.choose(person, games, select, next(iter(select.options)))
        await self._come(person, dice.uniform(*AWAY_SECONDS))

    async def _come(self, person: Person, after: float) -> None:
        await asyncio.sleep(after)
        self._crowd.play(person)
        if self._is_seating:
            self._free_since[person] = time.monotonic()
            await self._tap(person, self._board(), "Join")

    async def _tap(self, person: Person, message: Message, label: str) -> Message | None:
        """As people do, they tap again if nothing comes of it."""
        while any(control.label == label for control in message.controls):
            with suppress(NoAnswer):
                return await self._discord.click(person, message, label).shown()
            await asyncio.sleep(1)
        return None

    def _board(self) -> Message:
        return next(iter(self._discord.messages(self._channel)))
