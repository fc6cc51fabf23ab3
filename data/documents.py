"""Small per-person and per-server documents, read through a cache."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from data.database import Database

D = TypeVar("D")

CACHED = 10_000


class Documents(Generic[D]):
    """A frozen dataclass for each id. A field that a stored one lacks takes its default."""

    def __init__(self, database: Database, kind: type[D], table: str, key: str) -> None:
        self._database = database
        self._adapter = TypeAdapter(kind)
        self._default = kind()
        self._table = table
        self._key = key
        self._cache: OrderedDict[int, D] = OrderedDict()
        self._writing = asyncio.Lock()

    async def get(self, owner: int) -> D:
        if owner not in self._cache:
            query = f"SELECT document FROM {self._table} WHERE {self._key} = ?"
            rows = await self._database.read(query, (owner,))
            stored = self._adapter.validate_json(rows[0][0]) if rows else self._default
            # A change that landed during the read is the newer of the two.
            self._keep(owner, self._cache.get(owner, stored))
        self._cache.move_to_end(owner)
        return self._cache[owner]

    async def change(self, owner: int, edit: Callable[[D], D]) -> D:
        async with self._writing:
            document = edit(await self.get(owner))
            await self._database.write(
                f"INSERT OR REPLACE INTO {self._table} ({self._key}, document) VALUES (?, ?)",
                (owner, self._adapter.dump_json(document).decode()),
            )
            self._keep(owner, document)
        return document

    async def delete(self, owner: int) -> None:
        async with self._writing:
            await self._database.write(f"DELETE FROM {self._table} WHERE {self._key} = ?", (owner,))
            self._keep(owner, self._default)

    def _keep(self, owner: int, document: D) -> None:
        self._cache[owner] = document
        if len(self._cache) > CACHED:
            self._cache.popitem(last=False)
