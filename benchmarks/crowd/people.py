"""Simulated people on the loopback Discord. They know only what their own screens show.

    async with Loopback() as discord, Crowd(discord) as crowd:
        guild = discord.add_guild()
        channel = discord.add_channel(guild)
        async with BotProcess(discord, folder):
            people = crowd.gather(guild, 3)
            table = await crowd.open_table(channel, people, "jumma")
            await crowd.finished(table)

Whoever is gathered, or passed to `play`, plays every hand that reaches them, whoever opened its
table, until `rest`. As people do, they tap again when a tap fails, press "I'm back", and open
"My hand" when they are called and their DMs are closed. So they play on through a restart.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from benchmarks.crowd.sights import Choice, Sight, glance, is_refusal, next_tap
from benchmarks.loopback import Change, Channel, Guild, Interaction, Loopback, NoAnswer, Person
from benchmarks.loopback.inputs import Value

RETRY_SECONDS = 0.5
PATIENCE_SECONDS = 10.0


@dataclass(eq=False)
class Tap:
    """One tap on a hand. A move is one tap, or for the Jumma call several."""

    person: Person
    hand: Sight
    choice: Choice
    interaction: Interaction
    is_move: bool
    """Whether it is the tap that makes the move."""

    @property
    def decides(self) -> bool:
        """A thrower's tap adds a card or passes, although the rules may get to it only later."""
        return self.is_move or self.choice.action in ("throw", "done")

    @property
    def accepted(self) -> bool:
        """Whether the person has been shown that it worked."""
        answer = self.interaction.message
        return answer is not None and not is_refusal(answer)


class Crowd:
    """`think` gives the seconds that a person takes over a hand. It may be changed at any time."""

    def __init__(
        self, discord: Loopback, *, seed: int = 0, think: Callable[[Sight], float] = lambda _: 0.0
    ) -> None:
        self.discord = discord
        self.think = think
        self.lobby_pause = 0.0
        """Seconds before each tap in a lobby."""
        self.dice = Random(seed)
        self.boards: dict[int, Sight] = {}
        """Each table's public message as it is now, by the table's number."""
        self.hands: dict[tuple[Person, int], Sight] = {}
        """Each person's latest screen of each table."""
        self.on_sight: list[Callable[[Sight], object]] = []
        self.on_tap: list[Callable[[Tap], object]] = []
        """Told as each tap is sent."""
        self._playing: dict[int, Person] = {}
        self._busy: set[tuple[Person, int]] = set()
        self._lobbies: dict[int, Sight] = {}
        self._over: defaultdict[int, asyncio.Event] = defaultdict(asyncio.Event)
        self._tasks: set[asyncio.Task[None]] = set()
        self._failure: BaseException | None = None
        self._unsubscribe = discord.subscribe(self._see)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._unsubscribe()
        self._playing.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._failure:
            raise self._failure

    def gather(self, guild: Guild, count: int, *, playing: bool = True) -> list[Person]:
        """New members, who play unless told not to."""
        discord = self.discord
        people = [discord.add_person(guild, f"Player{len(discord.people)}") for _ in range(count)]
        if playing:
            self.play(*people)
        return people

    def play(self, *people: Person) -> None:
        """From now on these people play whatever hand reaches them, or has already."""
        self._playing.update({person.id: person for person in people})
        for person, table in list(self.hands):
            if person in people:
                self._wake(person, table)

    def rest(self, *people: Person) -> None:
        for person in people:
            self._playing.pop(person.id, None)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` until the crowd goes home, which is when its failure is raised."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    async def open_lobby(
        self, channel: Channel, host: Person, game: str, /, **options: Value
    ) -> int:
        """The number of a lobby of the host's: one that they have open, or else a new one."""
        while (table := self._lobby_of(host)) is None:
            await self._try(self.discord.command(host, channel, f"play {game}", **options))
            await self._wait(lambda: self._lobby_of(host) is not None, RETRY_SECONDS * 4)
        return table

    async def open_table(
        self,
        channel: Channel,
        people: Sequence[Person],
        game: str = "sunny",
        /,
        computers: Sequence[str] = (),
        **options: Value,
    ) -> int:
        """The first person hosts, and `computers` are levels. Returns once it is dealt."""
        table = await self.open_lobby(channel, people[0], game, **options)
        await self.start(table, people, computers)
        return table

    async def start(
        self, table: int, people: Sequence[Person], computers: Sequence[str] = ()
    ) -> None:
        """Take a lobby from wherever it has got to, to the deal."""
        while True:
            await asyncio.sleep(self.lobby_pause)
            if not (lobby := self.boards[table]).is_lobby:
                return
            await self._try(self._lobby_tap(lobby, people, computers))
            await self._wait(lambda: self.boards[table] is not lobby, RETRY_SECONDS)

    def is_over(self, table: int) -> bool:
        return table in self._over and self._over[table].is_set()

    async def finished(self, table: int) -> None:
        """Wait until somebody is shown the table's result, or that it has closed."""
        await self._over[table].wait()

    async def tap(self, person: Person, hand: Sight) -> Tap:
        """Make the next tap on this copy of a hand, and wait for what comes of it."""
        choice = next_tap(hand, self.dice)
        if choice.value is None:
            sent = self.discord.click(person, hand.message, choice.control)
        else:
            sent = self.discord.choose(person, hand.message, choice.control, choice.value)
        tap = self._tell(Tap(person, hand, choice, sent, is_move=choice.action == "move"))
        await self._try(sent)
        if sent.modal:
            sent = self.discord.submit(sent, {"shout": "JUMMA!"})
            tap = self._tell(Tap(person, hand, choice, sent, is_move=True))
            await self._try(sent)
        return tap

    async def move(self, person: Person, table: int) -> bool:
        """Tap until the move that is offered has been made. False if a tap failed."""
        stamp = self.hands[person, table].stamp
        while stamp is not None and (hand := self.hands[person, table]).stamp == stamp:
            if not (await self.tap(person, hand)).accepted:
                return False
        return True

    def _see(self, change: Change) -> None:
        message = change.message
        sight = None if change.kind == "delete" else glance(message, change.at)
        if sight is None:
            return
        table, reader = sight.table, message.only_for or message.channel.recipient
        if sight.is_note:
            for person in filter(None, map(self._playing.get, message.pinged)):
                if not person.dms_open and (buttons := sight.offered("hand")):
                    self.discord.click(person, message, buttons[0])
        elif reader is None:
            if sight.is_lobby:
                self.boards[table] = self._lobbies[table] = sight
            elif sight.is_in_play or sight.is_result or sight.is_closed:
                self.boards[table] = sight
                self._lobbies.pop(table, None)
        elif sight.is_in_play or sight.is_result or sight.actions <= {"seed"}:
            self.hands[reader, table] = sight
            self._wake(reader, table)
        if sight.is_result or sight.is_closed:
            self._over[table].set()
        for listener in self.on_sight:
            listener(sight)

    def _wake(self, person: Person, table: int) -> None:
        if (person, table) not in self._busy and self._has_to_act(person, table):
            self._busy.add((person, table))
            self.spawn(self._take_turns(person, table))

    def _has_to_act(self, person: Person, table: int) -> bool:
        hand = self.hands[person, table]
        return person.id in self._playing and (hand.stamp is not None or "return" in hand.actions)

    async def _take_turns(self, person: Person, table: int) -> None:
        try:
            while self._has_to_act(person, table):
                await asyncio.sleep(self.think(self.hands[person, table]))
                if not self._has_to_act(person, table):
                    break
                hand = self.hands[person, table]
                if hand.stamp is None:
                    back = hand.offered("return")[0]
                    await self._try(self.discord.click(person, hand.message, back))
                elif await self.move(person, table):
                    continue
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._busy.discard((person, table))

    def _lobby_of(self, host: Person) -> int | None:
        hosted = f" {host.name} (host)"
        lobbies = self._lobbies.items()
        return next((n for n, lobby in lobbies if hosted in lobby.message.components_json), None)

    def _lobby_tap(
        self, lobby: Sight, people: Sequence[Person], computers: Sequence[str]
    ) -> Interaction:
        discord, message, host = self.discord, lobby.message, people[0]
        text = message.text
        for guest in people[1:]:
            if f" {guest.name}\n" not in text:
                return discord.click(guest, message, "Join")
        if text.count("(computer,") < len(computers):
            return discord.click(host, message, "Add computer")
        for select in message.selects:
            for number, level in enumerate(computers):
                if f"{number}:{level}" in select.options:
                    return discord.choose(host, message, select, f"{number}:{level}")
        return discord.click(host, message, "Start")

    async def _try(self, interaction: Interaction) -> None:
        with suppress(NoAnswer):
            await interaction.shown(PATIENCE_SECONDS)
        # Listeners hear of a change on the next turn of the loop.
        await asyncio.sleep(0)

    async def _wait(self, condition: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    def _tell(self, tap: Tap) -> Tap:
        for listener in self.on_tap:
            listener(tap)
        return tap

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            self._failure = self._failure or task.exception()
