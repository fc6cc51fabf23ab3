"""HTTP: each request is read, authorised, counted, limited, exposed to faults, and answered."""

import asyncio
import json
import socket
import struct
import zlib
from collections.abc import Callable
from email.utils import formatdate
from functools import partial
from typing import NamedTuple

from aiohttp import web
from aiohttp.http import HttpProcessingError

from benchmarks.loopback import forms
from benchmarks.loopback.errors import ApiError
from benchmarks.loopback.faults import Faults
from benchmarks.loopback.guild_routes import GuildRoutes
from benchmarks.loopback.interactions import Answer, Interactions
from benchmarks.loopback.limits import Windows
from benchmarks.loopback.routes import Call, Routes
from benchmarks.loopback.world import World

API = "/api/v10"
GATEWAY = "/gateway"
# discord.py takes a 429 without this header for a ban, and does not try again.
VIA = {"Via": "1.1 google"}


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Call], object]
    rate: str | None = "other_rate"
    """The field of `Limits` that holds its limit."""


def route_table(api: Routes, guilds: GuildRoutes, interactions: Interactions) -> list[Route]:
    channel = "/channels/{channel}"
    message = channel + "/messages/{message}"
    commands = "/applications/{application}/commands"
    member, events = "/guilds/{guild}/members/{user}", "/guilds/{guild}/scheduled-events"
    webhook = "/webhooks/{application}/{token}"
    own = webhook + "/messages/{message}"
    return [
        Route("GET", "/users/@me", api.get_me),
        Route("GET", "/users/@me/guilds", api.list_guilds),
        Route("POST", "/users/@me/channels", api.open_dm),
        Route("GET", "/oauth2/applications/@me", api.get_application),
        Route("GET", "/gateway/bot", api.get_gateway),
        Route("GET", commands, api.get_commands),
        Route("PUT", commands, api.put_commands),
        Route("GET", member, guilds.get_member),
        Route("PUT", member + "/roles/{role}", guilds.give_role),
        Route("DELETE", member + "/roles/{role}", guilds.take_role),
        Route("GET", events, guilds.list_events),
        Route("POST", events, guilds.create_event),
        Route("GET", events + "/{event}", guilds.get_event),
        Route("PATCH", events + "/{event}", guilds.edit_event),
        Route("DELETE", events + "/{event}", guilds.delete_event),
        Route("GET", channel, api.get_channel),
        Route("PATCH", channel, api.edit_channel),
        Route("POST", channel + "/threads", api.create_thread),
        Route("POST", message + "/threads", api.create_thread),
        Route("GET", channel + "/messages", api.list_messages),
        Route("POST", channel + "/messages", api.send_message, "send_rate"),
        Route("GET", message, api.get_message),
        Route("PATCH", message, api.edit_message, "edit_rate"),
        Route("DELETE", message, api.delete_message, "delete_rate"),
        Route("POST", "/interactions/{interaction}/{token}/callback", interactions.callback, None),
        Route("POST", webhook, interactions.follow_up, "token_rate"),
        Route("GET", own, interactions.get_message, "token_rate"),
        Route("PATCH", own, interactions.edit_message, "token_rate"),
        Route("DELETE", own, interactions.delete_message, "token_rate"),
    ]


class Server:
    def __init__(self, world: World, interactions: Interactions, faults: Faults) -> None:
        self._world = world
        self._faults = faults
        self._windows = Windows()
        app = web.Application(client_max_size=25 << 20)
        app.on_response_prepare.append(self._date)
        app.router.add_get(GATEWAY, world.gateway.serve)
        for route in route_table(Routes(world), GuildRoutes(world), interactions):
            app.router.add_route(route.method, API + route.path, partial(self._serve, route))
        app.router.add_route("*", "/{path:.*}", self._not_served)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)

    async def start(self) -> int:
        """Listen on a free port of 127.0.0.1, and return it."""
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        return int(self._runner.addresses[0][1])

    async def close(self) -> None:
        await self._runner.cleanup()

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        try:
            body = await request.read()
        except (ConnectionError, HttpProcessingError, web.RequestPayloadError):
            self._world.counters.broken_requests += 1
            return _reset(request)
        name = f"{route.method} {route.path}"
        headers: dict[str, str] = {}
        try:
            headers = self._admit(route, name, request)
        except ApiError as error:
            return self._refuse(name, error, headers)

        path, uploads = request.path.removeprefix(API), "multipart" in request.content_type
        delay, reply_delay, fault = self._faults.strike(route.method, path, uploads=uploads)
        if delay:
            await asyncio.sleep(delay)
        result = None
        if fault is None or fault.after:
            result = _handle(route, request, body, self._world.counters.kinds)
        if reply_delay:
            await asyncio.sleep(reply_delay)
        if fault and fault.reset:
            return _reset(request)
        if fault:
            result = fault.error
        if isinstance(result, ApiError):
            return self._refuse(name, result, headers)
        if result is None:
            return web.Response(status=204, headers=VIA | headers)
        return _json(200, result, headers)

    def _admit(self, route: Route, name: str, request: web.Request) -> dict[str, str]:
        world, path = self._world, request.match_info
        world.counters.requests[name] += 1
        if "token" not in path:
            if request.headers.get("Authorization") != f"Bot {world.token}":
                raise ApiError(status=401, detail="Unauthorized")
            world.counters.global_requests[name] += 1
            self._windows.take_global(world.limits.global_rate)
        if route.rate is None:
            return {}
        # A token's routes share one bucket. Every other route has its own.
        bucket = f"{zlib.crc32(b'token' if 'token' in path else name.encode()):08x}"
        resource = path.get("token") or path.get("channel") or path.get("guild", "")
        return self._windows.take(bucket, resource, getattr(world.limits, route.rate))

    async def _date(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self._world.now(), usegmt=True)

    async def _not_served(self, request: web.Request) -> web.Response:
        error = ApiError(status=404, detail="the loopback Discord does not serve this route")
        return self._refuse(f"{request.method} {request.path}", error, {})

    def _refuse(self, route: str, error: ApiError, headers: dict[str, str]) -> web.Response:
        self._world.counters.refused(route, error)
        return _json(error.status, error.body, headers | error.headers)


def _handle(route: Route, request: web.Request, body: bytes, kinds: set[str]) -> object:
    """The route's result, or its refusal."""
    try:
        form = forms.parse(request.headers.get("Content-Type", ""), body)
        result = route.handler(Call(request.match_info, request.query, form))
        kinds.update(_kinds(route, request, form))
        return result
    except ApiError as error:
        return error
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        return ApiError(50035, detail=f"a field is missing or malformed ({error!r})")


def _kinds(route: Route, request: web.Request, form: forms.Form) -> list[str]:
    name = f"{route.method} {route.path}"
    if "interaction" in request.match_info:
        name = f"answer {Answer(form.data['type']).name}"
    elif request.match_info.get("message") == "@original":
        name = f"{route.method} @original"
    parts = (f"component {kind.name}" for kind in forms.components_of(form))
    return [name, *(f"{name} with {cargo}" for cargo in forms.cargo_of(form)), *parts]


def _json(status: int, data: object, headers: dict[str, str]) -> web.Response:
    # discord.py reads JSON only if the content type has no charset.
    body = json.dumps(data).encode()
    return web.Response(
        status=status, body=body, content_type="application/json", headers=VIA | headers
    )


def _reset(request: web.Request) -> web.Response:
    """End the connection with a TCP reset. The response that aiohttp wants goes nowhere."""
    if (transport := request.transport) and not transport.is_closing():
        no_linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, no_linger
        )
        transport.abort()
    return web.Response(status=400)
