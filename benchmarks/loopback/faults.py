"""Faults, injected by method and path."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from random import Random
from typing import Literal, NamedTuple

from benchmarks.loopback.errors import ApiError
from benchmarks.loopback.limits import RateLimited
from benchmarks.loopback.model import Channel


@dataclass(eq=False)
class Fault:
    method: str
    path: str
    times: int | None
    error: ApiError | None = None
    delay: float = 0
    reset: bool = False
    after: bool = False
    uploads_only: bool = False
    hits: int = 0

    def cancel(self) -> None:
        self.times = self.hits


class Blow(NamedTuple):
    """What one request suffers."""

    delay: float = 0
    """Before it takes effect."""
    reply_delay: float = 0
    failure: Fault | None = None


class Faults:
    """`method` and `path` are shell patterns, the path without `/api/v10`.

    A fault strikes `times` requests, or all with None. A request suffers every delay that
    matches it, and the oldest other fault. With `when="after"` it takes effect first.
    With `uploads_only` it spares requests that carry no file.
    """

    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._storm: tuple[Random, float, float] | None = None

    def fail(
        self,
        method: str,
        path: str,
        *,
        status: int | None = None,
        code: int = 0,
        when: Literal["before", "after"] = "before",
        times: int | None = 1,
        uploads_only: bool = False,
    ) -> Fault:
        """Answer with a status, or with a JSON code and the status that goes with it."""
        if status == 429:
            return self.rate_limit(method, path, times=times)
        error, after = ApiError(code, status), when == "after"
        return self._add(Fault(method, path, times, error, after=after, uploads_only=uploads_only))

    def rate_limit(
        self,
        method: str,
        path: str,
        *,
        retry_after: float = 0.1,
        is_global: bool = False,
        times: int | None = 1,
    ) -> Fault:
        return self._add(Fault(method, path, times, RateLimited(retry_after, is_global)))

    def reset(
        self,
        method: str,
        path: str,
        *,
        when: Literal["before", "after"] = "before",
        times: int | None = 1,
    ) -> Fault:
        """Reset the connection. aiohttp's client repeats a GET, PUT or DELETE once by itself."""
        return self._add(Fault(method, path, times, reset=True, after=when == "after"))

    def delay(
        self,
        method: str,
        path: str,
        seconds: float,
        *,
        when: Literal["before", "after"] = "before",
        times: int | None = 1,
        uploads_only: bool = False,
    ) -> Fault:
        """Hold a request, so that later ones overtake it, or with "after" only its reply.

        It takes effect even if the bot has stopped waiting.
        """
        fault = Fault(method, path, times, delay=seconds, uploads_only=uploads_only)
        fault.after = when == "after"
        return self._add(fault)

    def storm(self, dice: Random, share: float, longest_delay: float) -> None:
        """Each kind of mishap strikes this share of all requests, until `clear`.

        The kinds are a delay, a slow reply, a reset and a lost reply.
        """
        self._storm = dice, share, longest_delay

    def slow_channel(self, channel: Channel, seconds: float) -> Fault:
        """Delay all requests under `/channels/<id>`. Interaction tokens stay quick."""
        return self.delay("*", f"/channels/{channel.id}*", seconds, times=None)

    def clear(self) -> None:
        self._faults.clear()
        self._storm = None

    def strike(self, method: str, path: str, *, uploads: bool = False) -> Blow:
        self._faults = [fault for fault in self._faults if fault.hits != fault.times]
        delay, reply_delay, failure = self._stormy_blow()
        for fault in self._faults:
            matches = fnmatchcase(method, fault.method) and fnmatchcase(path, fault.path)
            if not matches or (fault.uploads_only and not uploads):
                continue
            if fault.error or fault.reset:
                if failure:
                    continue
                failure = fault
            elif fault.after:
                reply_delay += fault.delay
            else:
                delay += fault.delay
            fault.hits += 1
        return Blow(delay, reply_delay, failure)

    def _stormy_blow(self) -> Blow:
        if self._storm is None:
            return Blow()
        dice, share, longest = self._storm
        delay, reply_delay = (dice.uniform(0, longest) * (dice.random() < share) for _ in range(2))
        if (lot := dice.random()) >= 2 * share:
            return Blow(delay, reply_delay)
        return Blow(delay, reply_delay, Fault("*", "*", 1, reset=True, after=lot < share))

    def _add(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault
