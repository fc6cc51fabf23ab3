"""Small per-person and per-server documents, read through a cache."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

from cachetools import LRUCache
from pydantic import TypeAdapter, ValidationError

from data.db.database import Database

D = TypeVar("D")

CACHED = 10_000


def read_whole(adapter: TypeAdapter[D], document: str) -> D:
    """Refuses unknown keys. Otherwise a renamed field would silently lose its value."""
    return adapter.validate_json(document, extra="forbid")


def why_unreadable(error: Exception) -> str:
    """For the log. The error's own text would quote the document, with its names and seed."""
    if not isinstance(error, ValidationError):
        return type(error).__name__
    faults = error.errors(include_input=False)[:3]
    return ", ".join(f"{'.'.join(map(str, f['loc']))}: {f['type']}".lstrip(": ") for f in faults)


class Documents(Generic[D]):
    """A frozen dataclass for each id. A field that a stored one lacks takes its default."""

    def __init__(self, database: Database, kind: type[D], table: str, key: str) -> None:
        self._database = database
        self._adapter = TypeAdapter(kind)
        self._default = kind()
        self._table = table
        self._key = key
        self._cache: LRUCache[int, D] = LRUCache(CACHED)
        self._writing = asyncio.Lock()

    async def get(self, owner: int) -> D:
        if owner not in self._cache:
            query = f"SELECT document FROM {self._table} WHERE {self._key} = ?"
            rows = await self._database.read(query, (owner,))
            stored = read_whole(self._adapter, rows[0][0]) if rows else self._default
            # A change that landed during the read is the newer of the two.
            self._cache.setdefault(owner, stored)
        return self._cache[owner]

    async def change(self, owner: int, edit: Callable[[D], D]) -> D:
        async with self._writing:
            document = edit(await self.get(owner))
            await self._database.write(
                f"INSERT OR REPLACE INTO {self._table} ({self._key}, document) VALUES (?, ?)",
                (owner, self._adapter.dump_json(document).decode()),
            )
            self._cache[owner] = document
        return document

    @asynccontextmanager
    async def deleting(self, owner: int) -> AsyncIterator[None]:
        """Around a transaction that deletes the document among other things."""
        async with self._writing:
            yield
            self._cache[owner] = self._default

    async def delete(self, owner: int) -> None:
        async with self.deleting(owner):
            await self._database.write(f"DELETE FROM {self._table} WHERE {self._key} = ?", (owner,))
