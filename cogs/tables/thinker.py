"""Long thoughts, in worker processes, so that they never delay a click."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from engine.ai import Level, choose
from engine.errors import Refusal
from engine.game import Events, View
from engine.moves import Move

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 60.0


class WorkerLost(Refusal):
    """The worker died or hung. The next thought gets a new one."""


def quick_move(level: Level, view: View, events: Events, seed: str) -> Move:
    """A move that needs no worker. No fault in a computer player may hold up its table."""
    for tried in dict.fromkeys((level, Level.MEDIUM)):
        try:
            return _checked(choose(tried, view, events, seed), view)
        except Exception:
            log.exception("The %s computer failed, so a weaker one moves", tried)
    return view.legal[0]


def _checked(move: Move, view: View) -> Move:
    if move not in view.legal:
        raise ValueError("the move is not legal")
    return move


class Thinker:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._free = asyncio.Semaphore(workers)
        self._pool: ProcessPoolExecutor | None = None

    async def move(self, level: Level, view: View, events: Events, seed: str) -> Move:
        if level is Level.HARD and len(view.legal) > 1:
            try:
                return _checked(await self.think(choose, level, view, events, seed), view)
            except WorkerLost:
                pass
            except Exception:
                log.exception("The hard computer failed, so a weaker one moves")
        return quick_move(Level.MEDIUM if level is Level.HARD else level, view, events, seed)

    async def think(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a pure function in a worker. Its arguments and result must pickle."""
        async with self._free:
            pool = self._pool = self._pool or self._new_pool()
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    loop = asyncio.get_running_loop()
                    return await loop.run_in_executor(pool, partial(work, *args, **kwargs))
            except (BrokenProcessPool, TimeoutError, OSError) as error:
                log.warning("A worker was lost (%s) and will be replaced", type(error).__name__)
                if pool is self._pool:
                    self.close()
                raise WorkerLost("worker-lost") from error

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            # Before Python 3.14 a pool has no public way to stop a worker in mid-thought.
            for worker in list(pool._processes.values()):
                worker.kill()
            pool.shutdown(wait=False, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # Not forked: a fork would inherit the bot's threads, sockets and database lock.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, initializer=_settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)
