"""The name of one game of a tournament, which its table carries."""

from typing import NamedTuple

from data.tables.table import Table


class Fixture(NamedTuple):
    """One game of a match. The database lets no two tables have the same."""

    tournament: int
    round: int
    match: int
    game: int
    replays: int = 0
    reseatings: int = 0

    def __str__(self) -> str:
        return ".".join(map(str, self if self.reseatings else self[:-1]))

    @classmethod
    def of(cls, table: Table) -> "Fixture | None":
        return cls.named(table.terms.fixture) if table.terms.fixture else None

    @classmethod
    def named(cls, name: str) -> "Fixture":
        return cls(*map(int, name.split(".")))
