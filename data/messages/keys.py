"""The names under which messages are stored. Each kind is a class that writes and reads its text.

    class NudgeKey(TableKey, text="table {table} nudge {stamp}"):
        stamp: int

Deleting a server's data finds a key by the class that it extends, and deleting a person's by a
field called `user`.
"""

import re
from dataclasses import dataclass, fields
from typing import ClassVar, Self, dataclass_transform

_KINDS: list[type["Key"]] = []


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Key:
    """`str(key)` is what is stored. A field is a whole number, or one word."""

    _text: ClassVar[str]
    _pattern: ClassVar[re.Pattern[str]]

    def __init_subclass__(cls, text: str = "") -> None:
        dataclass(frozen=True)(cls)
        if not text:
            return
        if any(kind._text == text for kind in _KINDS):
            raise ValueError(f"two kinds of key are written {text!r}")
        cls._text = text
        cls._pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>\\S+)", text))
        _KINDS.append(cls)

    def __str__(self) -> str:
        return self._text.format_map(vars(self))

    @classmethod
    def read(cls, text: str) -> Self | None:
        """The key with this text, if it is of this kind or of one that extends it."""
        for kind in _KINDS:
            if issubclass(kind, cls) and (found := kind._pattern.fullmatch(text)):
                numbers = {field.name for field in fields(kind) if field.type is int}
                words = found.groupdict()
                if all(words[name].isdecimal() for name in numbers):
                    return kind(**{n: int(w) if n in numbers else w for n, w in words.items()})
        return None

    def names(self, user_id: int) -> bool:
        return vars(self).get("user") == user_id


class TableKey(Key, text="table {table}"):
    """A table's public message. Its other messages extend this."""

    table: int


class StartKey(TableKey, text="table {table} start"):
    pass


class RematchKey(TableKey, text="table {table} rematch"):
    pass


class NudgeKey(TableKey, text="table {table} nudge {stamp}"):
    stamp: int


class ThrowerNudgeKey(NudgeKey, text="table {table} nudge {stamp} {user}"):
    """Several throwers can be waited for at once."""

    user: int


class HandKey(TableKey, text="table {table} hand {user}"):
    """A hand in its owner's DM."""

    user: int


class OpenHandKey(TableKey, text="table {table} hand {user} in channel"):
    """A hand that was opened with My hand."""

    user: int


class TournamentKey(Key, text="tournament {tournament}"):
    """A tournament's live message. Its other messages extend this."""

    tournament: int


class AnnouncementKey(TournamentKey, text="tournament {tournament} announcement {serial}"):
    serial: int


class WatchKey(TournamentKey, text="tournament {tournament} watched by {user}"):
    user: int


class ServerKey(Key):
    """Extended by the messages that belong to a server, but to no table or tournament."""

    guild: int


class BoardKey(ServerKey, text="board {guild} {game}"):
    game: str


class PodiumKey(ServerKey, text="season {guild} {number}"):
    number: int
