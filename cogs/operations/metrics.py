"""Prometheus metrics. They hold counts and times, and name no server or person."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Info,
    ProcessCollector,
    start_http_server,
)

from cogs.core.uptime import Uptime
from cogs.delivery.load import Load, Rung
from cogs.table.logic.room import Room
from data.config.version import version
from data.tables.table import Status, Table
from engine.errors import Refusal

log = logging.getLogger(__name__)

SAMPLE_SECONDS = 5.0
_BUCKETS = (0.025, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3)


@contextmanager
def serving(metrics: "Metrics", address: str, port: int) -> Iterator[None]:
    try:
        server, _ = start_http_server(port, address, metrics.registry)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Refusal("metrics-port", address=address, port=str(port), reason=reason) from None
    log.info("Metrics are served on %s, port %d", address, port)
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()


class Metrics:
    def __init__(self, room: Room, uptime: Uptime, load: Load) -> None:
        self.room = room
        self._load = load
        self._moves_seen = {table.id: len(table.movers) for table in room.tables.values()}
        self.registry = registry = CollectorRegistry()
        counter = partial(Counter, namespace="kozyr", registry=registry)
        gauge = partial(Gauge, namespace="kozyr", registry=registry)

        ProcessCollector(registry=registry)
        Info("kozyr", "The running version", registry=registry).info({"version": version()})
        gauge("up", "1 while it can hear and store").set_function(lambda: uptime.is_up)
        tables = gauge("tables", "Open tables", ["status"])
        for status in (Status.LOBBY, Status.PLAYING):
            tables.labels(status).set_function(partial(self._tables, status))
        self._shed = gauge("shedding", "1 if waiting screens give way, 2 if all pictures do")
        self._moves = counter("moves", "Moves made, by anyone")
        self._missed = counter("missed_answers", "Commands and clicks not answered in time")
        self.rate_limited = counter("rate_limited", "Requests that Discord answered with 429")
        self._answers = Histogram(
            "kozyr_answer_seconds",
            "From a command or click arriving until Discord has its first answer",
            buckets=_BUCKETS,
            registry=registry,
        )

    def _tables(self, status: Status) -> int:
        # The server's thread calls this, so it counts in a copy.
        return sum(table.status is status for table in self.room.tables.copy().values())

    async def sample(self) -> None:
        """On the event loop, since the server's thread must not touch the load."""
        rung = self._load.rung
        self._shed.set((rung >= Rung.WORDS) + (rung >= Rung.NO_PICTURES))

    def count_moves(self, table: Table) -> None:
        made = len(table.movers)
        seen = self._moves_seen.pop(table.id, made)
        # Fewer than before means a new deal.
        self._moves.inc(made - seen if made >= seen else made)
        if not table.is_over:
            self._moves_seen[table.id] = made

    def count_answer(self, seconds: float | None) -> None:
        if seconds is None:
            self._missed.inc()
        else:
            self._answers.observe(seconds)
