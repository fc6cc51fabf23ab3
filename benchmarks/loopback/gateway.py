"""The gateway: sessions, heartbeats and resuming, in JSON frames that it compresses."""

import asyncio
import json
import secrets
import sys
import zlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial

from aiohttp import WSMsgType, web

from benchmarks.loopback import payloads
from benchmarks.loopback.counters import Counters
from benchmarks.loopback.errors import Json

REPLAY_EVENTS = 2000


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Close(IntEnum):
    DECODE_ERROR = 4002
    AUTHENTICATION_FAILED = 4004
    INVALID_SHARD = 4010


@dataclass(eq=False)
class Connection:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    pack: Callable[[bytes], bytes] | None
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    def send(self, op: Op, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    async def write(self, up: asyncio.Event) -> None:
        with suppress(ConnectionError):
            while True:
                frame = await self.outbox.get()
                await up.wait()
                if self.pack:
                    await self.socket.send_bytes(self.pack(frame.encode()))
                else:
                    await self.socket.send_str(frame)


def _packer(kind: str | None) -> Callable[[bytes], bytes] | None:
    """One stream a connection, flushed after each frame. discord.py asks for zstd if it has it."""
    if kind == "zlib-stream":
        stream = zlib.compressobj(1)
        return lambda frame: stream.compress(frame) + stream.flush(zlib.Z_SYNC_FLUSH)
    if kind == "zstd-stream" and sys.version_info >= (3, 14):
        from compression.zstd import ZstdCompressor

        return partial(ZstdCompressor().compress, mode=ZstdCompressor.FLUSH_BLOCK)
    return None


@dataclass(eq=False)
class Session:
    connection: Connection | None
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    dropped: bool = False
    """Whether `drop` has cut it, so that a resume is to be expected."""
    sent: deque[str] = field(default_factory=lambda: deque(maxlen=REPLAY_EVENTS))

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append(frame)
        if self.connection:
            self.connection.outbox.put_nowait(frame)

    def cut(self) -> None:
        if self.connection:
            self.connection.transport.abort()
            self.connection = None


class Gateway:
    """Keeps one session a shard: a new login replaces the one before it."""

    def __init__(
        self, token: str, shards: int, counters: Counters, guilds: Callable[[], list[Json]]
    ) -> None:
        self.url = ""
        self.shards = shards
        self.heartbeat_seconds = 41.25
        self.sessions: dict[int, Session] = {}
        self.arrivals = 0
        """Connections begun, those left waiting by an outage included."""
        self._token = token
        self._counters = counters
        self._guilds = guilds
        self._up = asyncio.Event()
        self._up.set()
        self._outage: asyncio.TimerHandle | None = None

    @property
    def connected(self) -> bool:
        return sum(bool(session.connection) for session in self.sessions.values()) == self.shards

    def reaches(self, guild_id: int) -> bool:
        session = self.sessions.get(self._shard(guild_id))
        return bool(session and session.connection)

    def will_replay(self, guild_id: int) -> bool:
        session = self.sessions.get(self._shard(guild_id))
        return bool(session and session.dropped)

    def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        """Send an event, or keep it for a resume. DMs have the guild id 0."""
        if session := self.sessions.get(self._shard(guild_id)):
            session.dispatch(event, data)

    def drop(self, *, resumable: bool = True, down_for: float = 0) -> None:
        """Cut every connection, and leave new ones waiting for `down_for` seconds."""
        if self._outage:
            self._outage.cancel()
        self._up.clear()
        self._outage = asyncio.get_running_loop().call_later(down_for, self.restore)
        for session in self.sessions.values():
            session.cut()
            session.dropped = True
        if not resumable:
            self.sessions.clear()

    def go_silent(self) -> None:
        """As when the network is gone: no frame is read or sent, and nothing says so."""
        self._up.clear()

    def restore(self) -> None:
        """End a silence, or the time down early."""
        self._up.set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        self.arrivals += 1
        await self._up.wait()
        transport = request.transport
        if transport is None or transport.is_closing():
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, transport, _packer(request.query.get("compress")))
        connection.send(Op.HELLO, {"heartbeat_interval": round(self.heartbeat_seconds * 1000)})
        writer = asyncio.create_task(connection.write(self._up))
        goodbye = False
        try:
            while (frame := await socket.receive()).type == WSMsgType.TEXT:
                await self._up.wait()
                if code := self._receive(connection, frame.data):
                    await socket.close(code=code)
            goodbye = frame.type == WSMsgType.CLOSE and frame.data in (1000, 1001)
        finally:
            writer.cancel()
            for shard, session in list(self.sessions.items()):
                if session.connection is connection:
                    session.connection = None
                    if goodbye:
                        del self.sessions[shard]
        return socket

    def _shard(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards

    def _receive(self, connection: Connection, text: str) -> Close | None:
        try:
            frame = json.loads(text)
            op, data = frame["op"], frame.get("d")
            if op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self._token:
                return Close.AUTHENTICATION_FAILED
            if op == Op.HEARTBEAT:
                self._counters.heartbeats += 1
                # Not at once: discord.py would take it for the late answer to the one before.
                asyncio.get_running_loop().call_later(0.02, connection.send, Op.HEARTBEAT_ACK)
            elif op == Op.RESUME:
                self._resume(connection, data["session_id"], data["seq"] or 0)
            elif op == Op.IDENTIFY:
                shard, count = data.get("shard", (0, 1))
                if count != self.shards or not 0 <= shard < count:
                    return Close.INVALID_SHARD
                self._identify(connection, shard)
        except (KeyError, TypeError, ValueError):
            return Close.DECODE_ERROR
        return None

    def _identify(self, connection: Connection, shard: int) -> None:
        self._counters.identifies += 1
        if old := self.sessions.get(shard):
            old.cut()
        session = self.sessions[shard] = Session(connection)
        guilds = [guild for guild in self._guilds() if self._shard(int(guild["id"])) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT),
            "application": {"id": str(payloads.BOT.id), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild)

    def _resume(self, connection: Connection, session_id: str, seen: int) -> None:
        session = next((s for s in self.sessions.values() if s.id == session_id), None)
        if session is None or not 0 <= session.sequence - seen <= len(session.sent):
            connection.send(Op.INVALID_SESSION, False)
            return
        self._counters.resumes += 1
        session.cut()
        session.connection, session.dropped = connection, False
        for frame in list(session.sent)[len(session.sent) - (session.sequence - seen) :]:
            connection.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})
