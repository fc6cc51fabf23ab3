"""Long thoughts, in worker processes, so that they never delay a click."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache

from engine.ai import Level, choose
from engine.errors import Refusal
from engine.game import Events, View
from engine.moves import Move

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 60.0
REMEMBERED = 500
"""Answers, so that a repeated hint or the next page of a review costs nothing."""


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


class Workers:
    """Moves and pairings have workers of their own, so that no hint or review holds them up."""

    def __init__(self, workers: int) -> None:
        self._for_play = _Pool(workers, niceness=10)
        self._for_questions = _Pool(workers, niceness=19)
        self._answers: LRUCache[Hashable, asyncio.Task[Any]] = LRUCache(REMEMBERED)
        self._asking: dict[int, asyncio.Task[Any]] = {}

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
        """Work that a table or a tournament waits for."""
        return await self._for_play.call(partial(work, *args, **kwargs))

    async def think_for(
        self, user_id: int | None, question: Hashable, work: Callable[..., T], *args: object
    ) -> T:
        """Work that a person has asked for, or nobody. The same question is worked out once."""
        key = (work, question)
        answer = self._answers.get(key)
        if answer is None or (answer.done() and (answer.cancelled() or answer.exception())):
            if user_id in self._asking:
                raise Refusal("still-thinking")
            call = self._for_questions.call(partial(work, *args))
            answer = self._answers[key] = asyncio.create_task(call)
            if user_id:
                self._asking[user_id] = answer
                answer.add_done_callback(lambda _: self._asking.pop(user_id))
        return cast("T", await asyncio.shield(answer))

    def close(self) -> None:
        for answer in self._answers.values():
            answer.cancel()
        self._for_play.close()
        self._for_questions.close()


class _Pool:
    """They start with the first call."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._niceness = niceness
        self._free = asyncio.Semaphore(count)
        self._pool: ProcessPoolExecutor | None = None

    async def call(self, work: Callable[[], T]) -> T:
        """A pure function, whose arguments and result must pickle."""
        async with self._free:
            pool = self._pool = self._pool or self._new_pool()
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    loop = asyncio.get_running_loop()
                    return await loop.run_in_executor(pool, work)
            except (BrokenProcessPool, TimeoutError, OSError) as error:
                log.warning("A worker was lost (%s) and will be replaced", type(error).__name__)
                if pool is self._pool:
                    self.close()
                raise WorkerLost("worker-lost") from error

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            for worker in filter(SpawnProcess.is_alive, self._spawner.spawned):
                worker.kill()
            pool.shutdown(wait=False, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # Not forked: a fork would inherit the bot's threads, sockets and database lock.
        self._spawner = _Spawner()
        return ProcessPoolExecutor(self._count, self._spawner, _settle_in, (self._niceness,))


class _Spawner(SpawnContext):
    """Notes a pool's workers. Before Python 3.14 a pool has no way to stop one in mid-thought."""

    def __init__(self) -> None:
        self.spawned: list[SpawnProcess] = []

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self.spawned.append(SpawnProcess(**options))
        return self.spawned[-1]


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)
