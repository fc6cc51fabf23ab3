"""The demo, used through the requests that its page makes."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import aiohttp
import psutil

import cogs.demo
from cogs.demo.club import open_club
from cogs.demo.server import serving
from cogs.demo.tours import TOURS
from data.text.texts import texts_for
from tests.flows.running import (
    KOZYR,
    PATIENCE,
    home,  # noqa: F401
    kozyr,
)


def nodes(tree):
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(child)


class Tab:
    def __init__(self, session):
        self.session, self.seat = session, 0

    async def places(self):
        async with self.session.get(f"seats/{self.seat}") as reply:
            return (await reply.json())["places"]

    async def act(self, place=0, **body):
        body["place"] = (await self.places())[place]["id"]
        async with self.session.post(f"seats/{self.seat}", json=body) as reply:
            return await reply.json()

    async def shown(self, place=0):
        return json.dumps((await self.places())[place]["messages"], ensure_ascii=False)

    async def find(self, place, pattern, key="label"):
        """The last part that matches and its message's id, once there is one."""
        async with asyncio.timeout(PATIENCE):
            while True:
                for message in reversed((await self.places())[place]["messages"]):
                    for part in nodes(message):
                        if re.search(pattern, str(part.get(key))):
                            return {"message": message["id"], "address": part.get("custom_id")}
                await asyncio.sleep(0.2)

    async def suggested(self, typing):
        return [each["line"] for each in (await self.act(typing=typing))["suggestions"]]


@asynccontextmanager
async def visiting(language="en"):
    async with (
        open_club(texts_for(language), pace=0) as club,
        serving(club, None) as address,
        aiohttp.ClientSession(address) as session,
    ):
        yield Tab(session)


async def test_a_visitor_plays_hard_with_hints_and_nothing_real_is_touched(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setenv("KOZYR_DATABASE", "real.db")
    monkeypatch.setenv("KOZYR_WORKERS", "a setting that it must not read")
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*KOZYR, "demo", stdout=pipe, stderr=pipe)
    try:
        said = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), PATIENCE)
        address = re.search(r"http://127\.0\.0\.1:\d+/\S+", said.decode())[0]
        async with aiohttp.ClientSession(address) as session:
            for path, status in [("", 200), ("../seats/0", 404), ("file?url=x", 404)]:
                assert (await session.get(path)).status == status
            tab = Tab(session)
            assert await tab.act(-1, command="/play durak level:hard") == {"form": None}
            await tab.act(-1, **await tab.find(-1, "^Hint$"))
            move = await tab.find(-1, "💡")
            children = psutil.Process(process.pid).children()
            assert any("spawn_main" in " ".join(child.cmdline()) for child in children)
            assert "warning" not in await tab.act(-1, **move)
            assert "changed just now" in (await tab.act(-1, **move))["warning"]
            # Hard moves with no further tap.
            await tab.find(-1, "^Hint$")
        process.terminate()
        _, complaints = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if not psutil.WINDOWS:
        assert (process.returncode, complaints) == (0, b"")
        assert [path.name for path in tmp_path.rglob("*")] == ["temporary"]


async def test_each_button_of_the_welcome_leads_there_in_one_tap(errors):
    expected = {
        "jumma": (-1, "Jumma · table 1"),
        "sunny": (-1, "Sunny · table 2"),
        "durak": (-1, "Durak · table 3"),
        "shared": (-1, "Player 2"),
        "lesson": (0, '"lesson:durak'),
        "puzzle": (0, "puzzle"),
        "leaderboard": (0, "Computer Medium 1"),
        "arena": (-1, "Durak tournament"),
    }
    async with visiting() as tab:
        for tour in TOURS:
            place, words = expected[tour]
            assert words not in await tab.shown(place)
            assert (await tab.act(tour=tour))["show"] == (await tab.places())[place]["id"]
            assert words in await tab.shown(place), tour
        assert "You are the host" not in await tab.shown()
        assert len(await tab.places()) > 2, "later tables have threads"
        tab.seat = 1
        assert "Durak · table 4" in await tab.shown(-1)
        assert "Jumma" not in await tab.shown(-1)
        assert '"lesson:durak' not in await tab.shown()


async def test_a_command_is_picked_or_typed_in_full(errors):
    async with visiting("de") as tab:
        texts = texts_for("de")
        play, speed = texts("command-play"), texts("option-speed")
        assert f"/{play} durak " in await tab.suggested("/pla")
        assert await tab.suggested(f"/play durak {speed[:3]}") == [f"/play durak {speed}:"]
        assert await tab.suggested("/play durak speed:rel") == ["/play durak speed:relaxed "]
        assert await tab.suggested("/play durak with:@gast 3") == ["/play durak with:Gast 3 "]
        assert await tab.suggested("/tournament create game:durak start:20:00")

        for line in [
            "  /PLAY  Durak with: @Gast 2 deck:52 rated:false",
            "/tournament create durak name:Cup: round two start:in 2h rounds:2",
        ]:
            assert await tab.act(command=line) == {"form": None}
        assert "Gast 2" in await tab.shown() and "round two" in await tab.shown()

        for line, words in [
            ("hello", "gibt es hier nicht"),
            ("/rules", "braucht die Option"),
            ("/play durak colour:red", "„colour“"),
            ("/play durak deck:37", "„37“"),
            ("/tournament create durak rounds:999", "999"),
        ]:
            assert words in (await tab.act(command=line))["warning"]


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(cogs.demo, "find_spec", lambda name: name != "simcord")
    run = kozyr("demo")
    assert run.status == 1
    assert "kozyr[demo]" in run.err


async def test_the_regulars_play_in_the_arena(errors):
    async with visiting() as tab:
        await tab.act(tour="arena")
        await tab.find(0, r"Computer \w+ \d\W+2\b", key="content")
