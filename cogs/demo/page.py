"""Serves simcord's page, and keeps it live while computers move and clocks run."""

import asyncio
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import simcord
from aiohttp import web
from cachetools import FIFOCache

from cogs.demo.club import Club, open_club
from data.text.texts import Texts
from engine.errors import Refusal

TICK_SECONDS = 0.25
_FOLLOW = Path(__file__).with_name("follow.js").read_text(encoding="utf-8")


async def serve_page(texts: Texts, port: int | None, announce: Callable[[str], None]) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers. There Ctrl-C cancels this task, which also tidies up.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        club = await stack.enter_async_context(open_club(texts))
        page = LivePage(club, port)
        try:
            await stack.enter_async_context(page.preview)
        except (OSError, simcord.SetupError) as error:
            raise Refusal("demo-port", reason=str(error)) from None
        announce(page.preview.url)
        await page.keep_live(stop)


class LivePage:
    """simcord expects a world that stands still between clicks, and has no public way round that.

    It would fail a click that comes while time moves on, or from a page half a second old.
    """

    def __init__(self, club: Club, port: int | None) -> None:
        self.preview = club.env.preview(
            club.channel, viewers=club.seats, layout="channel", port=port
        )
        self._club = club
        self._turn = asyncio.Lock()
        self._earlier = FIFOCache[tuple[str | None, object], object](32)
        """What each browser tab showed a moment ago."""
        self._act = self.preview._action
        self.preview._action = self._act_in_turn  # type: ignore[method-assign]
        self._file = self.preview._server._static
        self.preview._server._static = self._file_with_our_script  # type: ignore[method-assign]

    async def keep_live(self, stop: asyncio.Event) -> None:
        """The page's own "End preview session" ends it too."""
        last = time.monotonic()
        while not stop.is_set():
            await asyncio.sleep(TICK_SECONDS)
            async with self._turn:
                if self.preview._closed:
                    return
                before, last = last, time.monotonic()
                if await self._club.pass_time(last - before):
                    self._remember()
                    await self.preview.refresh()

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            tab, key = self.preview._get_page(context_id), body.get("control_key")
            seen = self._earlier.get((context_id, body.get("published_revision")))
            # A control is named by its place, where another card may lie by now.
            if seen and [*_addresses(seen, key)] == [*_addresses(tab.snapshot, key)]:
                body = {**body, "published_revision": tab.revision}
            self._remember()
            return await self._act(context_id, body)

    async def _file_with_our_script(self, request: web.Request) -> web.Response:
        response: web.Response = await self._file(request)
        if request.path == "/app.js":
            response.text = f"{response.text}\n{_FOLLOW}"
        return response

    def _remember(self) -> None:
        for tab in self.preview._pages.values():
            self._earlier[tab.id, tab.revision] = tab.snapshot


def _addresses(node: object, key: object) -> Iterator[object]:
    """The `custom_id` of the control that a snapshot of the page has under this key."""
    if isinstance(node, dict) and key and node.get("control_key") == key:
        yield node.get("custom_id")
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _addresses(child, key)
