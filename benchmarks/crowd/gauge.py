"""Measures a hall over a window of time. `benchmarks.load` defines the figures."""

import asyncio
import time
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from benchmarks.crowd.hall import Hall
from benchmarks.crowd.people import Tap
from benchmarks.crowd.sights import Sight
from benchmarks.loopback import Person
from benchmarks.loopback.network import DistantLoopback
from benchmarks.report import percentile
from data.config.settings import Settings
from engine.scoring import Mover

GRACE_SECONDS = 10.0
"""How long after the window its last screens are waited for."""

Figures = dict[str, Any]


class Offer(NamedTuple):
    """The first screen to offer a table's next move."""

    stamp: int
    at: float
    person_id: int


class _Reading(NamedTuple):
    """The running totals at one moment."""

    movers: Counter[str]
    tables: int
    requests: int
    uploaded: int
    cpu: float
    own_cpu: float
    at: float

    @classmethod
    def of(cls, hall: Hall) -> "_Reading":
        return cls(
            hall.ledger.movers(),
            len(hall.crowd.boards),
            hall.discord.counters.global_requests.total(),
            hall.discord.uploaded if isinstance(hall.discord, DistantLoopback) else 0,
            hall.bot.usage().cpu_seconds,
            time.process_time(),
            time.monotonic(),
        )


class Gauge:
    def __init__(self, hall: Hall, ignoring: Collection[Person] = ()) -> None:
        """The taps of those whom it is `ignoring` are not timed."""
        self._hall = hall
        self._ignoring = ignoring
        self._taps: list[Tap] = []
        self._offers: defaultdict[int, list[Offer]] = defaultdict(list)
        self._public_edits = 0
        self._dealt: set[int] = set()
        self._deciding: list[bool] = []
        """Whether each screen of somebody who must decide had its picture."""
        self._waiting: list[bool] = []
        self._rss = 0.0
        self._start: _Reading | None = None

    async def measure(self, seconds: float, grace: float = GRACE_SECONDS) -> Figures:
        self.open()
        ends = time.monotonic() + seconds
        while (left := ends - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 1))
            self._rss = max(self._rss, self._hall.bot.usage().rss_mb)
        return await self.close(grace)

    def open(self) -> None:
        self._hall.crowd.on_tap.append(self._tapped)
        self._hall.crowd.on_sight.append(self._seen)
        self._dealt = {n for n, board in self._hall.crowd.boards.items() if board.is_in_play}
        self._start = _Reading.of(self._hall)

    async def close(self, grace: float = GRACE_SECONDS) -> Figures:
        hall, counters = self._hall, self._hall.discord.counters
        start, end, usage = self._start, _Reading.of(hall), hall.bot.usage()
        assert start is not None
        self._start = None
        seconds, movers = end.at - start.at, end.movers - start.movers
        cpu, requests = end.cpu - start.cpu, end.requests - start.requests
        kilobytes = (end.uploaded - start.uploaded) / 1000

        deadline = time.monotonic() + grace
        while self._awaits_screens() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        hall.crowd.on_tap.remove(self._tapped)
        hall.crowd.on_sight.remove(self._seen)

        moves = sum(tap.decides and tap.accepted for tap in self._taps)
        ever = sum(tap.accepted for tap in hall.ledger.decisions)
        return {
            "tables": len(hall.parties),
            "seconds": round(seconds, 1),
            "moves": moves,
            "moves_per_second": _ratio(moves, seconds),
            "forced_moves": movers[Mover.FORCED],
            "computer_moves": movers[Mover.COMPUTER],
            "stand_in_moves": movers[Mover.STAND_IN],
            "games_started": end.tables - start.tables,
            "missed_acks": counters.missed_acks + counters.lost_interactions,
            "interactions": counters.interactions,
            **self._latencies(),
            "global_requests_per_move": _ratio(requests, moves),
            "global_requests_per_move_from_start": _ratio(counters.global_requests.total(), ever),
            "global_429s": counters.global_429s,
            "route_429s": counters.route_429s,
            "cpu_ms_per_move": _ratio(1000 * cpu, moves),
            "upload_kb_per_move": _ratio(kilobytes, moves) if kilobytes else None,
            "upload_mbit": _ratio(kilobytes / 125, seconds) if kilobytes else None,
            "screens_per_move": _ratio(len(self._deciding) + len(self._waiting), moves),
            "cpu_share": _ratio(cpu, seconds),
            "crowd_cpu_share": _ratio(end.own_cpu - start.own_cpu, seconds),
            "rss_mb": round(max(self._rss, usage.rss_mb), 1),
            "workers_rss_mb": round(usage.children_rss_mb, 1),
            "picture_share": _ratio(sum(self._deciding), len(self._deciding)),
            "waiting_picture_share": _ratio(sum(self._waiting), len(self._waiting)),
            "public_edits_per_move": _ratio(self._public_edits, movers.total()),
            "logged_errors": hall.bot.log.count(" ERROR "),
        }

    def _latencies(self) -> Figures:
        now, pause = time.monotonic(), Settings().pace
        clicks, handovers, after_pauses, absent = [], [], [], 0
        for tap in self._taps:
            sent = tap.interaction
            arrived = sent.answered_at if sent.modal else sent.shown_at
            absent += arrived is None
            clicks.append((arrived or now) - sent.sent_at)
            if not (tap.is_move and tap.accepted):
                continue
            assert tap.hand.stamp is not None
            if offer := self._next_offer(tap):
                if unattended := offer.stamp - tap.hand.stamp - 1:
                    after_pauses.append(offer.at - sent.sent_at - unattended * pause)
                elif offer.person_id != tap.person.id:
                    handovers.append(offer.at - sent.sent_at)
            elif not self._hall.crowd.is_over(tap.hand.table):
                absent += 1
                handovers.append(now - sent.sent_at)
        return {
            "p50_click_ms": _ms(clicks, 0.5),
            "p99_click_ms": _ms(clicks, 0.99),
            "p50_next_ms": _ms(handovers, 0.5),
            "p99_next_ms": _ms(handovers, 0.99),
            "p99_after_pauses_ms": _ms(after_pauses, 0.99),
            "absent_screens": absent,
        }

    def _next_offer(self, tap: Tap) -> Offer | None:
        offers = self._offers[tap.hand.table]
        place = bisect_right(offers, tap.hand.stamp or 0, key=lambda offer: offer.stamp)
        return offers[place] if place < len(offers) else None

    def _awaits_screens(self) -> bool:
        return any(
            not (tap.interaction.shown_at or tap.interaction.modal)
            or (
                tap.is_move
                and tap.accepted
                and not (self._next_offer(tap) or self._hall.crowd.is_over(tap.hand.table))
            )
            for tap in self._taps
        )

    def _tapped(self, tap: Tap) -> None:
        if self._start and tap.person not in self._ignoring:
            self._taps.append(tap)

    def _seen(self, sight: Sight) -> None:
        reader, offers = sight.message.channel.recipient, self._offers[sight.table]
        if reader and sight.stamp is not None and (not offers or sight.stamp > offers[-1].stamp):
            offers.append(Offer(sight.stamp, sight.at, reader.id))
        if self._start and sight.is_in_play:
            screens = self._waiting if sight.stamp is None else self._deciding
            screens.append(bool(sight.message.attachments))
            if not sight.is_private:
                # The first shows the deal, and no move.
                self._public_edits += sight.table in self._dealt
                self._dealt.add(sight.table)


def _ratio(part: float, whole: float) -> float | None:
    return round(part / whole, 3) if whole else None


def _ms(seconds: list[float], share: float) -> float | None:
    return round(1000 * percentile(seconds, share), 1) if seconds else None
