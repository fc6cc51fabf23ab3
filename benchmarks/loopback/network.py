"""The way to the loopback Discord: round trips that take time, and one line for all uploads.

It relays TCP, so headers, retries and the gateway's frames all pay their way. Connections take
turns at the line a packet at a time, into a router's queue that delays everything behind it. A new
connection first waits two round trips, as for TCP and TLS.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple, Self

from benchmarks.loopback.driver import Loopback
from benchmarks.loopback.limits import Limits

PACKET = 1460
QUEUE_SECONDS = 0.2
"""What the router holds, in time on the line."""


class Network(NamedTuple):
    round_trip: tuple[float, float] = (0.0, 0.0)
    """The least and the most seconds. Each crossing draws its own half."""
    upload_mbit: float | None = None


class DistantLoopback(Loopback):
    """A loopback whose addresses lead through a network, which can be changed at any time."""

    def __init__(self, limits: Limits | None = None, network: Network | None = None) -> None:
        super().__init__(limits)
        self.network = network or Network()
        self.uploaded = 0
        """Bytes that the bot has sent."""
        self._dice = Random(0)
        self._turn = asyncio.Lock()
        self._line_free_at = 0.0
        self._relay: asyncio.Server | None = None
        self._connections: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._relay = await asyncio.start_server(self._accept, "127.0.0.1", 0, backlog=1024)
        return await super().__aenter__()

    async def __aexit__(self, *exception: object) -> None:
        assert self._relay is not None
        self._relay.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)
        await super().__aexit__(*exception)

    def _url(self, scheme: str, path: str) -> str:
        assert self._relay is not None
        return f"{scheme}://127.0.0.1:{self._relay.sockets[0].getsockname()[1]}{path}"

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = asyncio.create_task(self._connect(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _connect(self, from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        try:
            for _ in range(2):
                await asyncio.sleep(await self._upload(0) + 2 * self._crossing())
            from_discord, to_discord = await asyncio.open_connection("127.0.0.1", self._port)
            try:
                await asyncio.gather(
                    self._carry(from_bot, to_discord, is_upload=True),
                    self._carry(from_discord, to_bot, is_upload=False),
                )
            finally:
                to_discord.close()
        finally:
            to_bot.close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, is_upload: bool
    ) -> None:
        way = _InOrder()
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                crossing = self._crossing()
                self.uploaded += is_upload * len(data)
                size = PACKET if is_upload and self.network.upload_mbit else len(data)
                for start in range(0, len(data), size):
                    packet = data[start : start + size]
                    queued = await self._upload(len(packet)) if is_upload else 0.0
                    way.after(queued + crossing, partial(_write, writer, packet))
        closed = asyncio.Event()
        way.after(self._crossing(), closed.set)
        await closed.wait()
        writer.close()

    async def _upload(self, size: int) -> float:
        """Wait for room in the router's queue. Returns the seconds until it has left the line."""
        if not (mbit := self.network.upload_mbit):
            return 0.0
        async with self._turn:
            if (over := self._line_free_at - time.monotonic() - QUEUE_SECONDS) > 0:
                await asyncio.sleep(over)
            now = time.monotonic()
            self._line_free_at = max(now, self._line_free_at) + 8 * size / (mbit * 1e6)
            return self._line_free_at - now

    def _crossing(self) -> float:
        return self._dice.uniform(*self.network.round_trip) / 2


class _InOrder:
    """One direction of a connection, where nothing overtakes."""

    def __init__(self) -> None:
        self._under_way: deque[Callable[[], object]] = deque()
        self._last_at = 0.0

    def after(self, seconds: float, arrive: Callable[[], object]) -> None:
        if not (seconds or self._under_way):
            arrive()
            return
        now = time.monotonic()
        self._last_at = max(self._last_at, now + seconds)
        self._under_way.append(arrive)
        asyncio.get_running_loop().call_later(self._last_at - now, self._deliver)

    def _deliver(self) -> None:
        self._under_way.popleft()()


def _write(writer: asyncio.StreamWriter, data: bytes) -> None:
    if not writer.is_closing():
        writer.write(data)
