"""The demo's page in a real Chromium. It needs the `browser` dependency group."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from cogs.demo.club import open_club
from cogs.demo.server import serving
from data.text.texts import texts_for


@asynccontextmanager
async def demo_page(width, height=800, pace=0.0):
    """Fails if the page's script does, or if it asks for anything from elsewhere."""
    async with (
        open_club(texts_for(), pace) as club,
        serving(club, None) as address,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(60_000)
        failures, asked = [], []
        page.on("pageerror", lambda error: failures.append(error))
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(address)
        yield page, club
        await browser.close()
    assert not failures
    assert all(url.startswith(address) for url in asked)


async def type_command(page, pane, line):
    await page.locator(f"{pane} form input").fill(line)
    await page.keyboard.press("Enter")
