"""Rate limits and lifetimes."""

import math
import time
from dataclasses import dataclass
from typing import Literal

from benchmarks.loopback.errors import ApiError


@dataclass(frozen=True)
class Rate:
    requests: int
    seconds: float


@dataclass
class Limits:
    """Discord documents the global rate and the first two times; the rest are estimates.

    Any of them can be changed while the server runs.
    """

    global_rate: Rate = Rate(50, 1)
    answer_seconds: float = 3
    token_seconds: float = 15 * 60
    nonce_seconds: float = 3 * 60
    send_rate: Rate = Rate(5, 5)
    edit_rate: Rate = Rate(5, 5)
    delete_rate: Rate = Rate(5, 1)
    token_rate: Rate = Rate(5, 2)
    other_rate: Rate = Rate(50, 1)
    thread_rate: Rate = Rate(50, 300)
    """New threads in one server. No header announces it."""
    dm_rate: Rate = Rate(40, 5)
    """DMs opened, beyond which the answer is 40003."""
    old_seconds: float = 3600
    old_edit_rate: Rate = Rate(3, 60)
    """Edits in one channel of messages older than `old_seconds`, beyond which comes 30046."""
    expired_token_code: Literal[50027, 10015] = 50027
    original_lag_seconds: float = 0.3
    """For how long after a 40060 the original response is not found."""
    refusal_uses_up: bool = False
    """Whether an answer that is refused counts as the first one. Discord may do either."""
    logins: Rate = Rate(1000, 24 * 3600)
    messages_kept: int = 20_000
    """Beyond this, the message written longest ago is forgotten, as if deleted."""


class RateLimited(ApiError):
    def __init__(self, retry_after: float, is_global: bool, code: int = 0) -> None:
        super().__init__(code, status=429, detail=f"retry after {retry_after} s")
        self.is_global = is_global
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": is_global,
        } | ({"code": code} if code else {})
        self.headers = {
            "Retry-After": str(math.ceil(retry_after)),
            "X-RateLimit-Scope": "global" if is_global else "user",
        }
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


class Windows:
    """Each bucket's window opens with its first request, and refills all at once."""

    def __init__(self) -> None:
        self._open: dict[tuple[str, str], tuple[float, int]] = {}
        self._sweep_at = 0.0

    def take_global(self, rate: Rate) -> None:
        left, wait = self._take(("global", ""), rate)
        if left < 0:
            raise RateLimited(wait, is_global=True)

    def take_unannounced(self, name: str, resource: int, rate: Rate) -> float:
        """Spend one request of a limit that has no headers. Returns the wait, if it is used up."""
        left, wait = self._take((name, str(resource)), rate)
        return wait if left < 0 else 0

    def take(self, bucket: str, resource: str, rate: Rate) -> dict[str, str]:
        """Spend one request, and return the headers that say what is left."""
        left, wait = self._take((bucket, resource), rate)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(rate.requests),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            refusal = RateLimited(wait, is_global=False)
            refusal.headers |= headers
            raise refusal
        return headers

    def _take(self, key: tuple[str, str], rate: Rate) -> tuple[int, float]:
        now = time.monotonic()
        if now >= self._sweep_at:
            self._open = {key: window for key, window in self._open.items() if window[0] > now}
            self._sweep_at = now + 10
        closes, used = self._open.get(key, (now, 0))
        if closes <= now:
            closes, used = now + rate.seconds, 0
        self._open[key] = (closes, used + 1)
        return rate.requests - used - 1, math.ceil((closes - now) * 1000) / 1000
