"""Holds what the players were shown against what the bot's database has."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.crowd.people import Crowd, Tap
from benchmarks.crowd.sights import Sight
from data.text.narration import name_move
from data.text.texts import texts_for
from engine.playthrough import Playthrough, Step, replay
from engine.record import parse_record
from engine.scoring import Mover

_COUNTED = """
    SELECT ledgers.id, periods.period, member, count(*), sum(won)
    FROM results JOIN games ON games.id = game_id
    LEFT JOIN ledgers ON (ledgers.guild_id, ledgers.game, live) = (games.guild_id, games.game, 1)
    JOIN (SELECT id, ifnull(season, -1) AS period FROM games
        UNION SELECT id, 0 FROM games WHERE season) AS periods ON periods.id = game_id
    WHERE member AND outcome != 'void' AND (forfeit OR NOT given_up_early)
    GROUP BY 1, 2, 3
"""
_STANDINGS = """
    SELECT ledger, period, member, games, wins FROM standings
    WHERE ledger IN (SELECT id FROM ledgers WHERE live)
"""
_SEAT = re.compile(r"^\d+\. ", re.MULTILINE)


class Stored(NamedTuple):
    people: list[int | None]
    movers: str
    play: Playthrough | None


class Ledger:
    """For a crowd that never fouls, so that each table has one deal and one result.

    Whoever leaves a game is entered in `leavers`, and plays no other.
    """

    def __init__(self, crowd: Crowd, database: Path) -> None:
        self.decisions: list[Tap] = []
        """Every tap that would decide something, whatever came of it."""
        self.leavers: dict[tuple[int, int], bool] = {}
        """By table and person: whether they have been told that they left."""
        self._crowd = crowd
        self._database = database
        self._messages: defaultdict[tuple[int, str], set[int]] = defaultdict(set)
        self._results: defaultdict[int, set[str]] = defaultdict(set)
        self._seats: dict[int, int] = {}
        self._seats_taken_back = 0
        crowd.on_tap.append(self._tapped)
        crowd.on_sight.append(self._seen)

    @property
    def moves(self) -> list[Tap]:
        """The decisions that go to the rules at once, and so can be held against the record."""
        return [tap for tap in self.decisions if tap.is_move]

    def lost_moves(self) -> int:
        """Moves that a person saw accepted, and that are not on disk as theirs in that place.

        A move that had to be made again counts, and so does a game whose result is not stored.
        """
        stored = self._stored()
        accepted = [tap for tap in self.moves if tap.accepted]
        kept = {
            (tap.hand.table, tap.hand.stamp)
            for tap in accepted
            if _holds(stored.get(tap.hand.table), tap)
        }
        return len(accepted) - len(kept) + len(self._results.keys() - self._games().keys())

    def lost_seats(self) -> int:
        """Seats that a lobby showed, and then did not, or that are not on disk."""
        stored = {table: len(document["seats"]) for table, document in self._documents().items()}
        missing = (max(0, seats - stored.get(table, 0)) for table, seats in self._seats.items())
        return self._seats_taken_back + sum(missing)

    def double_results(self) -> int:
        """Results beyond a table's first, whether stored or shown."""
        games = self._games()
        tables = games.keys() | self._results.keys()
        return sum(max(len(games.get(t, ())), len(self._results.get(t, ()))) - 1 for t in tables)

    def wrong_standings(self) -> int:
        """Players whose games or wins, on some board, are not those of their stored results.

        They are counted here anew, since a fault in the bot's own sums would pass its rebuild.
        """
        differing = set(self.query(_COUNTED)) ^ set(self.query(_STANDINGS))
        return len({member for _, _, member, _, _ in differing})

    def lost_leavings(self) -> int:
        """People who were told that they had left, and whose seat on disk is still theirs."""
        gone = {
            (table, seat["user_id"])
            for table, document in self._documents().items()
            for seat in document["seats"]
            if seat["presence"] in ("left", "excused")
        }
        return sum(told and leaver not in gone for leaver, told in self.leavers.items())

    def double_messages(self) -> int:
        """Messages beyond a table's one public message, one call, and one DM a player."""
        return sum(len(ids) - 1 for ids in self._messages.values())

    def unfinished(self) -> set[int]:
        """Tables, shown or stored, whose result is not on the table's message and every hand."""
        crowd = self._crowd
        ended = {key for key, hand in crowd.hands.items() if hand.is_result}
        shown = {(person.id, table) for person, table in ended}
        tables = {
            table: [seat["user_id"] for seat in document["seats"] if seat["user_id"]]
            for table, document in self._documents().items()
        }
        return {
            table
            for table in tables.keys() | crowd.boards.keys()
            if not (table in crowd.boards and crowd.boards[table].is_result)
            or any((user_id, table) not in shown for user_id in tables.get(table, ()))
        }

    def rescued(self) -> set[int]:
        """Tables where a clock ran out on someone who would have moved if they could."""
        deserted = {table for table, _ in self.leavers}
        tables = set()
        for table, (people, movers, play) in self._stored().items():
            if Mover.STAND_IN not in movers:
                continue
            steps = zip(play.steps if play else (), movers, strict=False)
            stood_in = {people[step.seat] for step, mover in steps if mover == Mover.STAND_IN}
            if table not in deserted or any((table, one) not in self.leavers for one in stood_in):
                tables.add(table)
        return tables

    def movers(self) -> Counter[str]:
        """How many of the moves on disk each kind of `Mover` made."""
        rows = self.query("SELECT json_extract(document, '$.movers') FROM tables")
        return Counter("".join(movers for (movers,) in rows))

    def query(self, sql: str) -> list[Any]:
        with closing(sqlite3.connect(f"{self._database.as_uri()}?mode=ro", uri=True)) as reader:
            return reader.execute(sql).fetchall()

    def _documents(self) -> dict[int, Any]:
        rows = self.query("SELECT id, document FROM tables")
        return {table: json.loads(document) for table, document in rows}

    def _games(self) -> dict[int, list[str]]:
        games = defaultdict(list)
        stored = "SELECT table_id, record FROM games JOIN records ON game_id = id ORDER BY deal"
        for table, record in self.query(stored):
            games[table].append(record)
        return games

    def _stored(self) -> dict[int, Stored]:
        games, stored = self._games(), {}
        for table, document in self._documents().items():
            record = games[table][0] if table in games else document["play"]
            people = [seat["user_id"] for seat in document["seats"]]
            play = replay(parse_record(record)) if record else None
            stored[table] = Stored(people, document["movers"], play)
        return stored

    def _tapped(self, tap: Tap) -> None:
        if tap.decides:
            self.decisions.append(tap)

    def _seen(self, sight: Sight) -> None:
        message, table = sight.message, sight.table
        if message.only_for:
            return
        if sight.is_note:
            if "is dealt" in message.content:
                self._messages[table, "call"].add(message.id)
            return
        reader = message.channel.recipient
        self._messages[table, reader.name if reader else "table"].add(message.id)
        if sight.is_result:
            self._results[table].add(sight.offered("review")[0].custom_id)
        elif sight.is_lobby:
            seats = len(_SEAT.findall(message.text))
            self._seats_taken_back += max(0, self._seats.get(table, 0) - seats)
            self._seats[table] = seats


def _holds(stored: Stored | None, tap: Tap) -> bool:
    number = tap.hand.stamp
    assert number is not None
    if stored is None or stored.play is None:
        return False
    made = zip(stored.play.steps, stored.movers, strict=False)
    told = [(step, mover) for step, mover in made if step.move.verb != "pass"]
    if number >= len(told):
        return False
    step, mover = told[number]
    theirs = stored.people[step.seat] == tap.person.id and mover == Mover.PERSON
    return theirs and _is_named_by(step, tap)


def _is_named_by(step: Step, tap: Tap) -> bool:
    if tap.choice.action == "form":
        return str(step.move) == "throw"
    english = texts_for("en")
    return tap.choice.label in (name_move(step.move, english), english.cards(step.move.cards))
