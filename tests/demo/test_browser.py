"""The demo in a real browser. Skipped unless the `browser` dependency group is installed."""

import pytest

from engine.games import GAMES

pytest.importorskip("playwright")

from playwright.async_api import expect

from tests.flows.browser import demo_page, type_command

# At every frame and every change, from the first picture on: is each of the two pictures there?
SAMPLE = """() => {
    window.samples = [];
    const sample = () => samples.push(["#server", "#dm"].every((pane) => {
        const picture = document.querySelector(`${pane} article img`);
        return picture?.complete && picture.naturalWidth > 0 && picture.offsetHeight > 100;
    }));
    new MutationObserver(sample).observe(document.body, {childList: true, subtree: true});
    setInterval(sample, 20);
}"""
# Taps the first thing that moves, as fast as the page allows, until the game can be reviewed.
PLAY = """async () => {
    const find = (selector) => document.querySelector(selector);
    const control = (action) => find(`#dm [data-address^="${action}:"]:enabled`);
    let taps = 0;
    while (!control("review")) {
        await new Promise((wake) => setTimeout(wake, 10));
        if (document.body.ariaBusy === "true") continue;
        const next = find("dialog[open] .blue") ?? find("dialog[open] .choice")
            ?? control("form") ?? control("move") ?? control("step") ?? control("done");
        if (find("dialog[open] input")) find("dialog[open] input").value = "JUMMA!";
        taps += Boolean(next);
        next?.click();
    }
    return taps;
}"""


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_has_its_pictures_in_every_sample(game, errors):
    async with demo_page(1000) as (page, _):
        await page.get_by_role("button", name=f"Play {game}").click()
        for pane in ("#server", "#dm"):
            await page.wait_for_selector(f"{pane} article img")
        await page.evaluate(SAMPLE)
        taps = await page.evaluate(PLAY)
        samples = await page.evaluate("samples")
    assert samples and all(samples)
    assert taps or game == "jumma", "only at Jumma can a computer win before one has moved"


async def test_a_phone_has_tabs_marks_seats_menus_forms_and_files(errors):
    async with demo_page(390) as (page, _):
        expect.set_options(timeout=30_000)
        await page.get_by_role("button", name="A table for two seats").click()
        await expect(page.locator("#dm img")).to_be_visible()
        await expect(page.locator("#server")).to_be_hidden()
        await page.get_by_role("button", name="Player 2").click()
        await expect(page.locator("#places .new")).to_have_text("# games")
        await page.reload()
        await expect(page.locator("#seats [aria-current=true]")).to_have_text("Player 2")
        await page.get_by_role("button", name="# games").click()
        await expect(page.locator("#places .new")).to_have_count(0)

        name = "<img src=x> **b** <@1>"
        await type_command(page, "#server", f"/tournament create durak name:{name} start:in 2h")
        await expect(page.locator("#server h3").last).to_contain_text("<img src=x> **b** <@")

        await page.locator("#server form input").fill("/sett")
        await page.locator(".suggestions button").click()
        await page.keyboard.press("Enter")
        await page.locator('[data-address="settings:role"]').click()
        await page.locator("dialog").get_by_role("button", name="Champion").click()
        await page.locator("dialog").get_by_role("button", name="Done").click()
        await expect(page.locator('[data-address="settings:role"]')).to_have_text("Champion")
        await page.locator('[data-address="settings:zone"]').click()
        await page.locator("dialog input").fill("Berlin")
        await page.keyboard.press("Enter")
        await expect(page.locator("#server article").last).to_contain_text("Berlin")

        await type_command(page, "#server", "/privacy")
        await page.locator("#server article").last.get_by_role("button", name="Download").click()
        async with page.expect_download() as download:
            await page.locator("#server a.file").first.click()
        assert (await (await download.value).path()).stat().st_size
