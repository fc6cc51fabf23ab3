"""Makes the pictures in docs/images anew, from the real bot in a simulated Discord.

    uv run --group screenshots python -m tests.flows.screenshots [--all FOLDER]

Uses the Chromium on PATH, or else Playwright's own. `--all` saves every screen, at phone and at
desktop width, for looking over.
"""

import argparse
import asyncio
import shutil
from functools import partialmethod
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from PIL import Image
from playwright.async_api import BrowserType

from tests.flows.arena import REST, finish_game, give_game_to, open_arena
from tests.flows.browser import demo_page
from tests.flows.playing import (
    call,
    can_throw,
    mover,
    offered,
    open_table,
    play_out,
    play_until,
)
from tests.flows.scores import beat
from tests.flows.tournaments import (
    QUICK_JUMMA,
    confirm,
    open_tournament,
    play_round,
    play_to_the_end,
    podiums,
)
from tests.flows.world import FixedLuck, open_world

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE, DESKTOP = 390, 760
IN_THE_DOCS = {"lobby", "sunny-sun", "sunny-hand", "jumma-hand", "jumma-call", "sunny-end"}
IN_THE_DOCS |= {"leaderboard", "profile", "tournament", "podium", "durak-hand", "arena"}


def pairs_on(screen):
    return screen.pictures[0].partition("Last bout")[0].count("beaten by")


def can_beat(screen):
    return "Take" in screen.buttons and len(offered(screen, "move")) > 1


async def sunny(world, shoot):
    ann, *_ = people = world.people(3)
    table = await open_table(*people, computers=1, start=False, variant="transfer", rated=False)
    await shoot("lobby", table, ann)
    await ann.click(table, "Start")
    await play_until(people, lambda screen: "Stock 1" in screen.pictures[0])
    await shoot("sunny-sun", table, ann)
    await shoot("sunny-capture", mover(people).dm, mover(people))
    player = await play_until(people, lambda screen: "Lead a card" in screen.text)
    await shoot("sunny-lead", player.dm, player)
    player = await play_until(people, lambda s: pairs_on(s) and can_beat(s))
    await shoot("sunny-hand", await player.click(table, "My hand"), player)
    await shoot("hint", await player.click(player.dm, "Hint"), player)
    await shoot("menu", await player.click(player.dm, "More"), player)
    await play_out(people)
    await shoot("sunny-end", table, ann)
    await shoot("review", await ann.click(table, "Review"), ann)


async def jumma(world, shoot):
    people = world.people(3)
    table = await open_table(*people, game="jumma")
    await shoot("jumma-table", table, people[0])
    player = await play_until(people, can_throw)
    await shoot("jumma-hand", await player.click(table, "My hand"), player)
    await player.click(player.dm, "Throw your hand!")
    await shoot("jumma-call", player.dm, player)
    await call(player, player.dm, "jumma?")
    await shoot("jumma-foul", table, player)
    await play_out(people)
    await shoot("jumma-end", table, player)


async def durak(world, shoot):
    people = world.people(3)
    table = await open_table(*people, game="durak", variant="transfer", rated=False)
    player = await play_until(people, lambda screen: "Done" in screen.buttons)
    await shoot("durak-add", player.dm, player)
    player = await play_until(people, lambda s: pairs_on(s) and can_beat(s))
    await shoot("durak-hand", await player.click(table, "My hand"), player)
    await shoot("durak-table", table, player)


async def big_tables(world, shoot):
    people = world.people(2)
    await open_table(*people, deck=52)
    player = await play_until(people, lambda screen: "Lead a card" in screen.text)
    await shoot("big-hand", player.dm, player)
    names = ["李小龙", "محمد الأمين", "🔥🔥🔥", "**Wolfeschlegelsteinhausen_der_II", "Анастасия"]
    crowd = [world.person(name) for name in names]
    hall = world.guild.create_text_channel("hall")
    table = await open_table(*crowd, computers=5, channel=hall)
    await shoot("ten-seats", table, crowd[0])


async def guides(world, shoot):
    (ann,) = world.people(1)
    await shoot("help", await ann.slash("help"), ann)
    await shoot("rules", await ann.slash("rules", game="sunny"), ann)
    await shoot("lesson", await ann.slash("learn", game="sunny"), ann)
    await shoot("preferences", await ann.slash("preferences"), ann)


async def scores(world, shoot):
    ann, *_ = people = world.people(6)
    lot = Random(3)
    for _ in range(40):
        await beat(
            world, *sorted(lot.sample(people, 3), key=lambda p: lot.gauss(people.index(p), 4))
        )
        await world.jump(12 * 3600)
    await open_table(*people[:2])
    await play_out(people[:2])
    await shoot("leaderboard", await ann.slash("leaderboard"), ann)
    await shoot("profile", await people[1].slash("profile", player=ann), people[1])
    history = await ann.slash("history")
    await shoot("history", history, ann)
    await shoot("past-game", await ann.choose(history, next(iter(history.choices))), ann)
    await shoot("privacy", await ann.slash("privacy"), ann)
    moderator = world.person("Olga", manage_guild=True)
    await shoot("settings", await moderator.slash("settings"), moderator)


async def tournament(world, shoot):
    options = {"name": "Winter Cup", "format": "knockout", "games": 1, **QUICK_JUMMA}
    organiser, board, people = await open_tournament(world, 9, begin=False, **options)
    await shoot("sign-up", board, organiser)
    await confirm(organiser, await organiser.slash("tournament start"))
    await play_round(world, board, people)
    await world.jump(125)
    await shoot("tournament", world.messages()[0], organiser)
    await shoot("standings", await organiser.click(board, "Standings"), organiser)
    await shoot("organise", await organiser.click(board, "Organise"), organiser)
    await play_to_the_end(world, board, people)
    await shoot("podium", podiums(world)[0], organiser)


async def arena(world, shoot):
    organiser, board, people = await open_arena(world, 7, name="Friday arena", length=45)
    player = people[0]
    for _ in range(2):
        await give_game_to(world, player)
        await world.wait(REST)
    await finish_game(world, people[2])
    await people[1].click(board, "Pause")
    await shoot("arena", board, organiser)
    await shoot("arena-result", people[2].dm, people[2])
    games = await organiser.click(board, "Watch")
    await shoot("arena-games", games, organiser)
    await shoot("arena-watch", await organiser.choose(games, next(iter(games.choices))), organiser)


SCENES = (sunny, jumma, durak, big_tables, guides, scores, tournament, arena)


async def hand_and_table(folder):
    """For the README: the demo's page, where the two stand side by side."""
    async with demo_page(800, 590) as (page, club):
        club.bot.luck.seed, club.bot.luck.lot = FixedLuck().seed, FixedLuck().lot
        await page.get_by_role("button", name="Play Durak").click()
        while not await page.locator('#dm img[alt*="beaten by"]').count():
            await page.locator(
                '#dm [data-address^="move:"], #dm [data-address^="done:"]'
            ).first.click()
            await page.wait_for_timeout(1500)
        await page.locator("#server article", has=page.locator("img")).evaluate(
            "(table) => table.scrollIntoView()"
        )
        await page.screenshot(path=folder / "hand-and-table.png")
    _shrink(folder / "hand-and-table.png")


async def main(everything, scenes):
    if len(scenes) > 1:
        await hand_and_table(everything or IMAGES)
    for scene in scenes:
        with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
            launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
            patch.setattr(BrowserType, "launch", launch)
            async with open_world(Path(folder)) as world:

                async def shoot(name, seen, viewer, world=world):
                    for path, width in _shots(name, everything):
                        await world.screenshot(seen, viewer, path, width)
                        _shrink(path)
                        print(path)

                await scene(world, shoot)


def _shots(name, everything):
    if everything:
        return [(everything / f"{name}-{width}.png", width) for width in (PHONE, DESKTOP)]
    return [(IMAGES / f"{name}.png", PHONE)] if name in IN_THE_DOCS else []


def _shrink(path):
    with Image.open(path) as shot:
        small = shot.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    small.save(path, optimize=True)


if __name__ == "__main__":
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--all", type=Path, metavar="FOLDER")
    flags.add_argument("--scene", choices=[scene.__name__ for scene in SCENES])
    args = flags.parse_args()
    (args.all or IMAGES).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(args.all, [s for s in SCENES if args.scene in (None, s.__name__)]))
