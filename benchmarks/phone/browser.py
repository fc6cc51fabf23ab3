"""Heights of screens as simcord lays them out in Chromium, each with its author's line.

Its page takes seconds to load, so it is loaded once, and its own renderer is given each message.
"""

import shutil
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import discord
import simcord
from playwright.async_api import Page, async_playwright

from cogs.delivery.outgoing import Outgoing
from cogs.ui.parts import Picture, Screen

WIDTH = 390
BATCH = 50
"""The messages that a preview holds at once."""
NOW = datetime(2026, 1, 1, tzinfo=UTC)
"""The time at which clocks are read."""

_MESSAGES = "article.channel-message"
_TAKE_OVER = f"""async () => {{
    window.renderMessage = (await import("/messages.js")).renderMessage;
    await Promise.all([...document.fonts].map(font => font.load()));
    document.body.replaceWith(document.body.cloneNode(true));
    window.timeline = document.querySelector("{_MESSAGES}").parentElement;
}}"""
_RENDER = """async ({snapshot, pngs, now}) => {
    const pendingMedia = [], articles = [];
    for (const [number, id] of snapshot.timeline.entries()) {
        const article = document.createElement("article");
        article.className = "channel-message";
        articles.push(article);
        renderMessage(article, {...snapshot.messages[id], compact: false}, {
            channelLayout: true, assets: snapshot.assets, presentationTime: now, pendingMedia,
            loadAsset: async () => URL.createObjectURL(new Blob(
                [Uint8Array.from(atob(pngs[number]), sign => sign.charCodeAt(0))],
                {type: "image/png"})),
        });
    }
    timeline.replaceChildren(...articles);
    await Promise.all(pendingMedia);
    return articles.map(article => ({
        width: article.offsetWidth,
        height: article.offsetHeight,
        pictures: article.querySelectorAll(".media-lightbox-trigger:enabled").length,
    }));
}"""


class Phone:
    def __init__(self, env: simcord.Env, page: Page) -> None:
        self._env = env
        self._page = page
        self._guild = env.create_guild("Card club")
        self._viewer = self._guild.add_member(env.create_user("Viewer"))
        self.channel_id: int = self._guild.create_text_channel("games").id
        """A channel that a screen can link to."""

    async def switch_on(self) -> None:
        async with self._preview([Screen.of("…")], [b""]) as preview:
            await self._page.goto(preview.url)
            await self._page.wait_for_function("() => window.simcordPreview?.ready === true")
            await self._page.evaluate(_TAKE_OVER)

    async def heights(self, screens: Sequence[Screen], shots: Sequence[Path] = ()) -> list[int]:
        """Of up to `BATCH` screens, with at most one picture each. `shots` names their files."""
        pngs = [b"".join(picture.draw() for picture in _pictures(screen)) for screen in screens]
        async with self._preview(screens, pngs) as preview:
            snapshot = await preview.snapshot()
        encoded = [b64encode(png).decode() for png in pngs]
        boxes = await self._page.evaluate(
            _RENDER, {"snapshot": snapshot, "pngs": encoded, "now": NOW.isoformat()}
        )
        for screen, box in zip(screens, boxes, strict=True):
            if (box["width"], box["pictures"]) != (WIDTH, len(_pictures(screen))):
                raise RuntimeError(f"a screen was not laid out whole: {box}")
        for number, path in enumerate(shots):
            await self._page.locator(_MESSAGES).nth(number).screenshot(path=path)
        return [box["height"] for box in boxes]

    @asynccontextmanager
    async def _preview(
        self, screens: Sequence[Screen], pngs: Sequence[bytes]
    ) -> AsyncIterator[Any]:
        env, channel = self._env, self._guild.create_text_channel("screens")
        await env.settle()
        for screen, png in zip(screens, pngs, strict=True):
            outgoing = Outgoing(screen, {picture.name: png for picture in _pictures(screen)})
            with env._bot_scope():
                await env.bot.get_channel(channel.id).send(**outgoing.for_sending())
        size = {"display": "fixed", "width": WIDTH, "height": 1400}
        async with env.preview(
            channel, viewers=[self._viewer], layout="channel", **size
        ) as preview:
            yield preview
        env.backend.delete_channel(channel.id)


@asynccontextmanager
async def open_phone() -> AsyncIterator[Phone]:
    """Uses the Chromium on PATH, or else Playwright's own."""
    env = simcord.Env(discord.Client(intents=discord.Intents(guilds=True)))
    env.backend.bot_user.name = "Kozyr"
    await env.start()
    try:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            phone = Phone(env, await browser.new_page(viewport={"width": 900, "height": 1600}))
            await phone.switch_on()
            yield phone
    finally:
        await env.shutdown()


def _pictures(screen: Screen) -> list[Picture]:
    return [part for part in screen.parts if isinstance(part, Picture)]
