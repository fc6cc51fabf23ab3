"""What the bot has asked of the server."""

from collections import Counter, deque
from dataclasses import dataclass, field, fields

from benchmarks.loopback.errors import ApiError
from benchmarks.loopback.limits import RateLimited


@dataclass
class Counters:
    """A route is written like `PATCH /channels/{channel}/messages/{message}`.

    Injected faults count as the real ones do.
    """

    requests: Counter[str] = field(default_factory=Counter)
    global_requests: Counter[str] = field(default_factory=Counter)
    """The requests that count against the global limit, refused ones too."""
    kinds: set[str] = field(default_factory=set)
    """Routes, what they carried, as in `PATCH @original with a kept file`, and components."""
    global_429s: int = 0
    route_429s: int = 0
    invalid_requests: int = 0
    """Answers of 401, 403 and 429, which Discord counts towards a ban."""
    errors: Counter[int] = field(default_factory=Counter)
    """Refusals by JSON code, or by status where there is no code."""
    last_errors: deque[str] = field(default_factory=lambda: deque(maxlen=50))
    broken_requests: int = 0
    """Cut off before their body had arrived."""
    interactions: int = 0
    missed_acks: int = 0
    """Interactions that went to a connected bot and were not answered in time."""
    lost_interactions: int = 0
    """Sent while the bot was not connected."""
    identifies: int = 0
    resumes: int = 0
    heartbeats: int = 0

    def refused(self, route: str, error: ApiError) -> None:
        self.errors[error.code or error.status] += 1
        self.last_errors.append(f"{route}: {error.status} {error}")
        self.invalid_requests += error.status in (401, 403, 429)
        if isinstance(error, RateLimited):
            self.global_429s += error.is_global
            self.route_429s += not error.is_global

    def reset(self) -> None:
        """Start from nothing, as after a warm-up."""
        fresh = Counters()
        for counter in fields(self):
            setattr(self, counter.name, getattr(fresh, counter.name))
