"""Sends an answer's picture in one piece.

aiohttp builds a form of several objects and writes it in seven pieces, each a system call and a
packet. Here the same bytes go in one write.
"""

import re
import secrets
from collections.abc import Sequence
from typing import Any, cast

import aiohttp
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

_PICTURE = re.compile(r"[a-z-]+\.png")
_HEAD = '--{}\r\nContent-Type: {}\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'

FormField = dict[str, Any]
"""The arguments of `aiohttp.FormData.add_field`."""


def send_pictures_whole() -> None:
    """For the interactions of this task, and of those that it starts."""
    async_context.set(_Adapter())  # type: ignore[no-untyped-call]


def form_of(fields: Sequence[FormField], boundary: str) -> bytes:
    pieces: list[bytes] = []
    for field in fields:
        if "filename" in field:
            kind, named = field["content_type"], f'; filename="{field["filename"]}"'
            content = field["value"].read()
        else:
            kind, named, content = "text/plain; charset=utf-8", "", field["value"].encode()
        pieces += _HEAD.format(boundary, kind, field["name"], named).encode(), content, b"\r\n"
    return b"".join((*pieces, f"--{boundary}--\r\n".encode()))


class _Adapter(AsyncWebhookAdapter):
    """Limits, retries and errors stay discord.py's."""

    async def request(
        self,
        route: Route,
        session: aiohttp.ClientSession,
        *,
        multipart: list[FormField] | None = None,
        **options: Any,
    ) -> Any:
        # Other files may be large, and their names may need escaping.
        if multipart and all(_PICTURE.fullmatch(f["filename"]) for f in multipart[1:]):
            session, multipart = cast(aiohttp.ClientSession, _WithForm(session, multipart)), None
        return await super().request(route, session, multipart=multipart, **options)


class _WithForm:
    """A session whose every request carries one form."""

    def __init__(self, session: aiohttp.ClientSession, fields: Sequence[FormField]) -> None:
        boundary = secrets.token_hex(16)
        self._session = session
        self._form = form_of(fields, boundary)
        self._kind = {"Content-Type": f"multipart/form-data; boundary={boundary}"}

    def request(self, method: str, url: str, *, headers: dict[str, str], **options: Any) -> Any:
        options |= {"data": self._form, "headers": headers | self._kind}
        return self._session.request(method, url, **options)
