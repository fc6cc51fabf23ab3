"""Takes part in a tournament as people would: through its live message and their own DMs."""

from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from cogs.table.logic import turns
from cogs.ui.links import EndFixture
from data.db.database import Database, StorageTrouble
from data.tables.table import Presence
from data.tournaments.tournament_store import TournamentStore
from engine.ai import Level, choose
from engine.cards import hand_of
from engine.game import Header
from engine.jumma.combinations import has_combination
from engine.playthrough import Playthrough
from engine.shuffle import seed_hash
from tests.flows.playing import is_to_move, make_move

QUICK_JUMMA = {"game": "jumma", "call": "quick"}
HEADS_UP = {"table_size": 2, "games": 1}
CLICKED_MOVES = 6


def deal_short_jumma(world):
    """A tournament has many games to click through, so the dealer wins on the first lap."""

    def is_short(seed):
        state = Playthrough.begin(Header("jumma", 3, 0, seed, {})).state
        draws = hand_of(state.reserve[:3])
        could_win = [has_combination(hand | draws, 1) for hand in state.hands]
        return has_combination(state.hands[0], 1) and could_win.count(True) == 1

    seed = next(filter(is_short, (seed_hash(str(number)) for number in count())))
    world.luck.seed = lambda: seed


async def open_tournament(world, entrants, *, begin=True, **options):
    """Returns the organiser, the live message and the players."""
    organiser = world.person("Olga", manage_events=True)
    options = {"name": "Cup", "game": "sunny"} | options
    with patch.object(world.luck, "seed", lambda: "the same lots in every run"):
        board = await organiser.slash("tournament create", **options)
    people = world.people(entrants)
    for person in people:
        await person.click(board, "Join")
    if begin:
        await confirm(organiser, await organiser.slash("tournament start"))
    return organiser, board, people


async def confirm(person, question):
    (yes,) = (label for label in question.buttons if label.startswith("Yes"))
    return await person.click(question, yes)


def hand_to_play(person):
    latest = next((seen for seen in reversed(person.dms) if not seen.stored.content), None)
    return latest if latest and is_to_move(latest) else None


async def play(people, moves=100_000):
    """Until none of them has a move to make. Returns how many were made."""
    made = 0
    while made < moves and (movers := [person for person in people if hand_to_play(person)]):
        for person in movers[: moves - made]:
            if hand := hand_to_play(person):
                throw = hand.buttons.get("Throw your hand!", "").startswith("move")
                await (person.click(hand, "Throw your hand!") if throw else make_move(person, hand))
                made += 1
    return made


def _near_the_end(table, present):
    """Medium's moves for all but the last few, or until somebody who is not there must move."""
    tables = [table]
    while (seat := table.turn) is not None:
        own, play = table.seats[seat], table.play
        if own.user_id is None or own.presence is not Presence.HERE or len(play.legal) == 1:
            table = turns.play_as_medium(table)
        elif own.user_id in present:
            move = choose(Level.MEDIUM, play.view(seat), play.events, turns.chance(table))
            table = turns.own_move(table, seat, move)
        else:
            return table
        tables.append(table)
    return tables[max(0, len(tables) - 1 - CLICKED_MOVES)]


async def skip_ahead(world, people):
    """Games have flows of their own, so here only their ends are worth the time of clicking."""
    edit = partial(_near_the_end, present={person.id for person in people})
    for table in in_play(world):
        with world.env._bot_scope():
            await world.bot.room.tend(table.id, edit)
    await world.wait(0)


async def play_round(world, board, people):
    """Clocks run out on everyone else. Returns in the break, or at the finish."""
    for _ in range(200):
        await skip_ahead(world, people)
        if await play(people, moves=CLICKED_MOVES):
            continue
        if "tables finished" not in board.text:
            return
        await world.wait(next_clock(world))
    raise AssertionError(f"the round does not end: {board.text}")


def next_clock(world):
    deadlines = [
        table.clock.deadline for table in world.bot.room.tables.values() if table.clock.deadline
    ]
    return min(deadlines) - world.clock.now() + 0.5


async def play_to_the_end(world, board, people):
    for _ in range(30):
        await play_round(world, board, people)
        if "**Finished**" in board.text:
            return
        await world.jump(120)
    raise AssertionError(f"the tournament does not end: {board.text}")


def said(world, words):
    """The channel's announcements that hold these words."""
    return [seen for seen in world.messages() if words in (seen.stored.content or "")]


def podiums(world):
    return [seen for seen in world.messages() if "wins the tournament" in seen.text]


def in_play(world):
    return [table for table in world.bot.room.tables.values() if not table.is_over]


def seated_at(table, people):
    return [person for user_id in table.people for person in people if person.id == user_id]


async def stored(world, tournament_id=1):
    return await TournamentStore(world.bot.database).find(tournament_id)


async def trophies(world):
    rows = await world.bot.database.read("SELECT user_id FROM trophies ORDER BY place")
    return [row[0] for row in rows]


async def fixtures_dealt(world):
    return [row[0] for row in await world.bot.database.read("SELECT fixture FROM tables")]


async def end_table(world, table, *forfeiting):
    """A moderator has a game replayed, or forfeited by these people."""
    moderator = world.person("Moderator", manage_guild=True)
    menu = await moderator.slash("tables")
    await moderator.select(menu, "which:end", [str(table.id)])
    if not forfeiting:
        return await moderator.click(menu, "Replay the game")
    await moderator.click(menu, "Forfeit…")
    for person in forfeiting:
        await moderator.click(menu, person.name)
    return await moderator.click(menu, "End the game")


async def settle_round(world, people):
    """A short cut: in each game, all forfeit but the player who signed up first."""
    moderator = world.person("Moderator", manage_guild=True)
    while tables := in_play(world):
        first = min(seated_at(tables[0], people), key=people.index)
        digits = (str(int(seat.user_id not in (None, first.id))) for seat in tables[0].seats)
        address = EndFixture(tables[0].id, "score", "".join(digits)).text
        await moderator.forge(world.messages()[0], address)
        assert tables[0].id not in (table.id for table in in_play(world))


async def correct(organiser, *taps):
    screen = await organiser.slash("tournament correct")
    await organiser.choose(screen, next(iter(screen.choices)))
    for label in taps:
        await organiser.click(screen, label)
    return screen


def sheet(world, edition):
    (seen,) = (one for one in world.messages() if f"Cup \\#{edition}\n-#" in one.text)
    return seen


async def until(world, tournament_id, before=0):
    await world.jump((await stored(world, tournament_id)).setup.starts_at - before - world.now)


async def set_server(world, **settings):
    await world.bot.servers.change(world.guild.id, lambda own: replace(own, **settings))
    with world.env._bot_scope():
        world.bot.signals.settings_changed.emit(world.guild.id)
    await world.wait(0)


class Crashes:
    """Lets the bot make only so many writes, and then restarts it.

    What follows the last write is what a crash cuts off: say, a message sent but not yet noted.
    """

    def __init__(self, world, monkeypatch):
        self.world, self.writes, self.count = world, None, 0
        self._cut = False
        transaction = Database.transaction

        @asynccontextmanager
        async def counted(database):
            async with transaction(database) as connection:
                if self.writes == 0:
                    self._cut = True
                    raise StorageTrouble("storage-failed")
                yield connection
                if self.writes:
                    self.writes -= 1

        async def write(database, sql, parameters=()):
            async with counted(database) as connection:
                await connection.execute(sql, parameters)

        monkeypatch.setattr(Database, "transaction", counted)
        monkeypatch.setattr(Database, "write", write)

    async def during(self, act, first):
        """Crash after `first` writes, then after a few more, and so on until all is done."""
        self.writes, self._cut = first, False
        await act()
        for writes in count(4, 3):
            if not self._cut:
                break
            self.count += 1
            self.writes, self._cut = writes, False
            await self.world.restart()
        self.writes = None
        await self.world.wait(0)


def duplicates(world):
    channels = [SimpleNamespace(id=channel_id) for channel_id in world.env.backend.messages]
    texts = Counter(
        (channel.id, seen.text) for channel in channels for seen in world.messages(channel)
    )
    return [text for (_, text), times in texts.items() if times > 1]
