"""Serves the demo's page on the loopback address, and lets time pass behind it."""

import asyncio
import secrets
import signal
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import simcord
from aiohttp import web
from simcord.results import InteractionResult

from cogs.demo.club import Club, open_club
from cogs.demo.command_line import CommandLine
from cogs.demo.tours import TOURS
from cogs.demo.visitor import Json, Mentionable, Visitor
from data.text.texts import Texts
from engine.errors import Refusal
from engine.games import GAMES

TICK_SECONDS = 0.2
PAGE = Path(__file__).with_name("page")
# Windows takes types from its registry, where scripts are often plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_WORDS = [
    "title",
    "welcome",
    "about",
    "dm",
    "seat",
    "private",
    "dismiss",
    "type",
    "send",
    "cancel",
    "done",
    "ended",
]


async def serve_until_stopped(
    texts: Texts, port: int | None, announce: Callable[[str], None]
) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers. There Ctrl-C cancels this task, which also tidies up.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with open_club(texts, pace=1) as club, serving(club, port) as address:
        announce(address)
        await stop.wait()


@asynccontextmanager
async def serving(club: Club, port: int | None) -> AsyncIterator[str]:
    """Yields the page's address. Its secret part keeps out other sites and other users."""
    page, secret, app = _Page(club), secrets.token_urlsafe(12), web.Application()
    app.router.add_get(f"/{secret}/seats/{{seat:\\d+}}", page.state)
    app.router.add_post(f"/{secret}/seats/{{seat:\\d+}}", page.act)
    app.router.add_get(f"/{secret}/file", page.file)
    app.router.add_get(f"/{secret}/{{name:[a-z.]*}}", _static)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    ticking = asyncio.create_task(page.tick())
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port or 0).start()
        except (OSError, OverflowError) as error:
            raise Refusal("demo-port", reason=str(error)) from None
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/{secret}/"
    finally:
        await runner.cleanup()
        async with page.turn:
            ticking.cancel()
        with suppress(asyncio.CancelledError):
            await ticking


async def _static(request: web.Request) -> web.Response:
    path = PAGE / (request.match_info["name"] or "index.html")
    if path.suffix not in _TYPES or not path.is_file():
        raise web.HTTPNotFound
    text = path.read_text(encoding="utf-8")
    return web.Response(text=text, content_type=_TYPES[path.suffix], headers=_HEADERS)


class _Page:
    def __init__(self, club: Club) -> None:
        self.turn = asyncio.Lock()
        """simcord takes one action at a time, and letting time pass is one."""
        self._club = club
        self._visitors = [Visitor(club, seat) for seat in club.seats]

    async def tick(self) -> None:
        last = time.monotonic()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self.turn:
                before, last = last, time.monotonic()
                await self._club.pass_time(last - before)

    async def state(self, request: web.Request) -> web.Response:
        club, visitor, texts = self._club, self._visitor(request), self._club.texts

        def named(things: list[Mentionable]) -> dict[str, str]:
            return {str(thing.id): str(thing.name) for thing in things}

        def tour_label(name: str) -> str:
            if name in GAMES:
                return texts("button-play-game", game=texts(f"game-{name}"))
            return texts(f"demo-tour.{name}")

        state = {
            "now": club.clock.now(),
            "language": texts.language,
            "words": {word: texts(f"demo-page.{word}") for word in _WORDS},
            "tours": {name: tour_label(name) for name in TOURS},
            "seats": [{"name": v.member.name, "moves": v.must_move} for v in self._visitors],
            "members": named([*club.members]),
            "roles": named([*club.roles]),
            "places": [
                {"id": str(place.id), "name": place.name, "messages": visitor.messages(place)}
                for place in visitor.places
            ],
        }
        return web.json_response(state, headers={"Cache-Control": "no-store"})

    async def act(self, request: web.Request) -> web.Response:
        visitor, asked = self._visitor(request), await request.json()
        try:
            async with self.turn:
                return web.json_response(await self._act(visitor, asked))
        except Refusal as refusal:
            return web.json_response({"warning": self._club.texts.refusal(refusal)})

    async def _act(self, visitor: Visitor, asked: Json) -> Json:
        if "tour" in asked:
            return {"show": str((await TOURS[asked["tour"]](visitor)).id)}
        place = visitor.place(asked["place"])
        if "typing" in asked:
            found = await CommandLine(visitor, place, asked["typing"]).suggestions()
            return {"suggestions": [each._asdict() for each in found]}
        if "command" in asked:
            result = await CommandLine(visitor, place, asked["command"]).run()
        elif "fields" in asked:
            result = await visitor.submit(place, asked["fields"])
        else:
            result = await self._use(visitor, place, asked)
        visitor.form = result if result.modal else visitor.form
        return {"form": result.modal}

    async def _use(
        self, visitor: Visitor, place: simcord.ChannelHandle, asked: Json
    ) -> InteractionResult:
        club, values = self._club, asked.get("values")
        if "picked" in asked:
            pickable: list[Mentionable] = [*club.members, *club.roles, club.channel]
            values = [thing for thing in pickable if str(thing.id) in asked["picked"]]
        return await visitor.use(place, int(asked["message"]), asked["address"], values)

    async def file(self, request: web.Request) -> web.Response:
        url = request.query.get("url", "")
        content = self._club.env.backend.cdn.get(url)
        if content is None:
            raise web.HTTPNotFound
        kind = "image/png" if url.endswith(".png") else "application/octet-stream"
        kept = {"Cache-Control": "private, max-age=86400"}
        return web.Response(body=content, content_type=kind, headers=_HEADERS | kept)

    def _visitor(self, request: web.Request) -> Visitor:
        return self._visitors[int(request.match_info["seat"]) % len(self._visitors)]
