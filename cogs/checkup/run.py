"""One run of `/checkup`: what it has tried, and how each try went."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cogs.checkup.screens import Check, CheckResult
from cogs.delivery.answers import Token
from cogs.delivery.faults import DISCORD_ERRORS, Fault, Postponed, describe, fault_of
from cogs.delivery.outgoing import Attached, Outgoing, pictures_in
from cogs.ui.parts import Screen

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10.0


@dataclass
class Run:
    number: int
    now: Callable[[], float]
    asked: Check = Check.ANSWER
    """The step that waits for the moderator's tap."""
    token: Token | None = None
    """Edits the message with the questions."""
    outcomes: dict[Check, CheckResult] = field(default_factory=dict)
    chores: list[Callable[[], Awaitable[object]]] = field(default_factory=list)
    """What undoes the things made so far, oldest first."""

    @asynccontextmanager
    async def trying(self, check: Check) -> AsyncIterator[None]:
        """Time the block, and note Discord's refusal in place of raising it."""
        began = self.now()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield
        except DISCORD_ERRORS as error:
            self.outcomes[check] = CheckResult(
                self.now() - began, describe(error), _advice(check, error)
            )
            log.warning("Checkup: %s failed: %s", check, describe(error))
        else:
            self.outcomes[check] = CheckResult(self.now() - began)

    def passed(self, check: Check) -> bool:
        return check in self.outcomes and not self.outcomes[check].error


async def drawn(screen: Screen, kept: Attached | None = None) -> Outgoing:
    """Not through `Pictures`, which leaves them out under load or by a setting."""
    new = [] if kept else pictures_in(screen)
    pngs = {picture.name: await asyncio.to_thread(picture.draw) for picture in new}
    return Outgoing(screen, pngs, kept=kept or {})


def _advice(check: Check, error: BaseException) -> str:
    if check is Check.TIDY:
        return "tidy"
    if check is Check.THREAD and isinstance(error, Postponed):
        return "thread-wait"
    return {
        Fault.DMS_CLOSED: "dms",
        Fault.NO_SHARED_SERVER: "dms",
        Fault.BARRED: "permissions",
        Fault.PASSING: "network",
        Fault.TOKEN_DEAD: "network",
    }.get(fault_of(error), "report")
