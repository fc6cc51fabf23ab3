"""Faults, injected by method and path."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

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
    hits: int = 0

    def cancel(self) -> None:
        self.times = self.hits


class Faults:
    """`method` and `path` are shell patterns, the path without `/api/v10`.

    A fault strikes `times` requests, or all with None. A request suffers every delay that
    matches it, and the oldest other fault. With `when="after"` it takes effect first.
    """

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def fail(
        self,
        method: str,
        path: str,
        *,
        status: int | None = None,
        code: int = 0,
        when: Literal["before", "after"] = "before",
        times: int | None = 1,
    ) -> Fault:
        """Answer with a status, or with a JSON code and the status that goes with it."""
        if status == 429:
            return self.rate_limit(method, path, times=times)
        error = ApiError(code, status)
        return self._add(Fault(method, path, times, error, after=when == "after"))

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

    def delay(self, method: str, path: str, seconds: float, *, times: int | None = 1) -> Fault:
        """Hold a request before it takes effect, so that later ones overtake it."""
        return self._add(Fault(method, path, times, delay=seconds))

    def slow_channel(self, channel: Channel, seconds: float) -> Fault:
        """Delay all requests under `/channels/<id>`. Interaction tokens stay quick."""
        return self.delay("*", f"/channels/{channel.id}*", seconds, times=None)

    def clear(self) -> None:
        self._faults.clear()

    def strike(self, method: str, path: str) -> tuple[float, Fault | None]:
        """The delay and the failure that this request suffers."""
        self._faults = [fault for fault in self._faults if fault.hits != fault.times]
        delay, failure = 0.0, None
        for fault in self._faults:
            if not (fnmatchcase(method, fault.method) and fnmatchcase(path, fault.path)):
                continue
            if fault.error or fault.reset:
                if failure:
                    continue
                failure = fault
            delay += fault.delay
            fault.hits += 1
        return delay, failure

    def _add(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault
