"""The real `bot.py demo`, used through the requests that its page makes."""

import asyncio
import re
from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import psutil

import cogs.demo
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
        self.session, self.sequence = session, count(1)

    async def ask(self, path, body=None):
        async with self.session.request(
            "GET" if body is None else "POST", path, json=body
        ) as reply:
            assert reply.status == 200, await reply.text()
            return await reply.json()

    async def open(self):
        self.state = await self.ask("/api/pages", {})
        self.session.headers["X-Simcord-Context"] = self.state["context"]["id"]

    async def act(self, kind, state=None, **body):
        state, sequence = state or self.state, next(self.sequence)
        envelope = {
            "protocol_version": 3,
            "sequence": sequence,
            "request_id": str(sequence),
            "generation": state["context"]["generation"],
            "bot_generation": state["botGeneration"],
            "published_revision": state["publishedRevision"],
        }
        receipt = await self.ask("/api/action", envelope | body | {"kind": kind})
        self.sequence = count(receipt["expectedSequence"] + 1)
        self.state = await self.ask("/api/state")
        return not receipt["rejected"]

    async def command(self, line, **options):
        entries = (await self.ask("/api/commands"))["entries"]
        (entry,) = (entry for entry in entries if entry["invocation"] == line)
        ids = {"command_id": entry["commandId"], "schema_fingerprint": entry["schemaFingerprint"]}
        assert await self.act("run_command", path=line.split(), options=options, **ids)

    async def find(self, key, pattern):
        """The last part of a message that matches, once there is one."""
        async with asyncio.timeout(PATIENCE):
            while True:
                parts = nodes(self.state["messages"])
                if found := [part for part in parts if re.search(pattern, str(part.get(key)))]:
                    return found[-1]
                await asyncio.sleep(0.2)
                self.state = await self.ask("/api/state")

    async def press(self, button, state=None):
        key = button["control_key"]
        return await self.act("click", state, control_key=key, target_id=key.split(":")[1])

    async def click(self, label):
        assert await self.press(await self.find("label", label))


@asynccontextmanager
async def demo():
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*KOZYR, "demo", stdout=pipe, stderr=pipe)
    try:
        said = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), PATIENCE)
        assert b"simulated Discord" in said and b"cannot show DMs" in said
        address, key = re.search(r"(http://127\.0\.0\.1:\d+)/#(\S+)", said.decode()).groups()
        async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": key}) as session:
            tab = Tab(session)
            await tab.open()
            yield tab, psutil.Process(process.pid)
        process.terminate()
        _, complaints = await asyncio.wait_for(process.communicate(), PATIENCE)
        assert (process.returncode, complaints) == (0, b"")
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def test_a_visitor_plays_hard_with_hints_and_nothing_real_is_touched(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setenv("KOZYR_DATABASE", "real.db")
    monkeypatch.setenv("KOZYR_WORKERS", "a setting that it must not read")
    async with demo() as (tab, process):
        async with tab.session.get("/app.js") as script:
            assert "function followChannel" in await script.text()
        await tab.command("leaderboard")
        await tab.find("content", r"Computer Medium \d")

        await tab.command("play durak", computers="1", level="hard", private=True)
        await tab.click("^Hint$")
        move, before = await tab.find("label", "💡"), tab.state
        assert any("spawn_main" in " ".join(child.cmdline()) for child in process.children())
        assert await tab.press(move)
        assert not await tab.press(move, before), "another card may lie there by now"
        # Hard moves, and the page shows it, with no further click.
        behind, shown = tab.state, tab.state["publishedRevision"]
        await tab.click("^Hint$")
        await tab.find("label", "💡")
        assert tab.state["publishedRevision"] > shown
        assert await tab.press(await tab.find("label", "^Play Sunny$"), behind)
    assert [path.name for path in tmp_path.rglob("*")] == ["temporary"]


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(cogs.demo, "find_spec", lambda name: name != "simcord")
    run = kozyr("demo")
    assert run.status == 1
    assert "kozyr[demo]" in run.err
