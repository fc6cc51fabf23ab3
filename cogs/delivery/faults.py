"""Discord's errors, sorted by what can be done about them."""

from enum import Enum, auto

import aiohttp
import discord

DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All that a request can raise through no fault of ours. A time-out is an `OSError`."""


class Postponed(OSError):
    """A request was not made, or not taken, and is not worth making for so many seconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds


class Fault(Enum):
    PASSING = auto()
    """Worth trying again later."""
    TOKEN_DEAD = auto()
    ANSWERED = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()
    """The message is too old or its thread asleep, but a new message would do."""
    CHANNEL_GONE = auto()
    """Deleted, a locked thread, or a forum, which takes only posts."""
    BARRED = auto()
    DMS_CLOSED = auto()
    NO_SHARED_SERVER = auto()
    REJECTED = auto()
    """Discord did not like what we sent, which is our fault."""

    @property
    def closes_dms(self) -> bool:
        return self in (Fault.DMS_CLOSED, Fault.NO_SHARED_SERVER)


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    30046: Fault.UNEDITABLE,
    40003: Fault.PASSING,
    40058: Fault.CHANNEL_GONE,
    40060: Fault.ANSWERED,
    50001: Fault.BARRED,
    50007: Fault.DMS_CLOSED,
    50008: Fault.CHANNEL_GONE,
    50013: Fault.BARRED,
    50027: Fault.TOKEN_DEAD,
    50083: Fault.UNEDITABLE,
    50278: Fault.NO_SHARED_SERVER,
    160005: Fault.CHANNEL_GONE,
    160006: Fault.BARRED,
    200000: Fault.BARRED,
    200001: Fault.BARRED,
}


def is_known_code(code: object) -> bool:
    return code in _BY_CODE


def fault_of(error: BaseException) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status == 429 or error.status >= 500:
        return Fault.PASSING
    return Fault.BARRED if error.status in (401, 403) else Fault.REJECTED


def describe(error: BaseException) -> str:
    """For the log. A network error's own text may hold a URL with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status} (code {error.code}) {error.text}"
    if isinstance(error, Postponed):
        return f"put off for {error.seconds:.0f} s"
    return type(error).__name__
