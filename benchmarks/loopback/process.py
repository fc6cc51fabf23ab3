"""A real bot process, pointed at the loopback Discord."""

import asyncio
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil  # type: ignore[import-untyped, unused-ignore]

from benchmarks.loopback.driver import Loopback
from benchmarks.loopback.model import V2

KOZYR = Path(__file__).resolve().parents[2] / "bot.py"
BARE_BOT = Path(__file__).resolve().with_name("bare_bot.py")
BARE_MESSAGE = {
    "flags": V2,
    "components": [
        {"type": 1, "components": [{"type": 2, "style": 2, "label": "Click", "custom_id": "click"}]}
    ],
}
"""Post this to give the bare bot something to edit."""


class Usage(NamedTuple):
    """CPU since the last start, and memory now. Pages that processes share count for each."""

    own_cpu_seconds: float
    children_cpu_seconds: float
    own_rss_mb: float
    children_rss_mb: float

    @property
    def cpu_seconds(self) -> float:
        return self.own_cpu_seconds + self.children_cpu_seconds

    @property
    def rss_mb(self) -> float:
        return self.own_rss_mb + self.children_rss_mb


class BotProcess:
    """Runs in `folder`, which keeps its database and log. `async with` starts and kills it.

    It is ready once every shard has logged in and `ready()`, if given, is true.
    """

    def __init__(
        self,
        discord: Loopback,
        folder: Path,
        *,
        script: Path = KOZYR,
        python: Path = Path(sys.executable),
        args: Sequence[str] = (),
        settings: Mapping[str, str] | None = None,
        ready: Callable[[], object] = lambda: True,
    ) -> None:
        self.folder = folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = self.folder / "kozyr.db"
        self.log_path = self.folder / "bot.log"
        self.settings = dict(settings or {})
        self._discord = discord
        self._command = [str(python), str(script.resolve()), *args]
        self._ready = ready
        self._process: asyncio.subprocess.Process | None = None
        self._log_start = 0

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.kill()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self) -> int:
        return self._started().pid

    @property
    def log(self) -> str:
        """The output of the latest run. The file holds that of every run."""
        with self.log_path.open("rb") as file:
            file.seek(self._log_start)
            return file.read().decode(errors="replace")

    def environment(self) -> dict[str, str]:
        """No setting is inherited, and none can point the bot anywhere else."""
        ours = ("DISCORD_", "KOZYR_")
        return {
            **{key: value for key, value in os.environ.items() if not key.upper().startswith(ours)},
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": self._discord.token,
            "KOZYR_DATABASE": str(self.database),
            **self.settings,
            "DISCORD_API_URL": self._discord.api_url,
            "DISCORD_GATEWAY_URL": self._discord.gateway_url,
        }

    async def spawn(self) -> None:
        """Start the process without waiting for it to be ready."""
        if self.running:
            raise RuntimeError("the bot is already running")
        with self.log_path.open("ab") as log:
            self._log_start = log.tell()
            self._process = await asyncio.create_subprocess_exec(
                *self._command,
                cwd=self.folder,
                env=self.environment(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self, within: float = 60, *, wait_for_ready: bool = True) -> None:
        """Without `wait_for_ready`, logging in is enough."""
        gateway = self._discord.gateway
        earlier = set(gateway.sessions.values())
        await self.spawn()

        def ready() -> object:
            if not self.running:
                raise RuntimeError(f"the bot exited with {self._started().returncode}")
            fresh = earlier.isdisjoint(gateway.sessions.values())
            return gateway.connected and fresh and (not wait_for_ready or self._ready())

        try:
            await self._discord.until(ready, within, "the bot to be ready")
        except BaseException as error:
            error.add_note(self.log[-4000:])
            await self.kill()
            raise

    async def wait(self, within: float = 30) -> int:
        """The exit code, which is minus the signal's number if one ended it."""
        return await asyncio.wait_for(self._started().wait(), within)

    async def terminate(self, within: float = 30) -> int:
        """SIGTERM. A bot that outstays `within` is killed, and that is a TimeoutError."""
        with suppress(ProcessLookupError):
            self._started().terminate()
        try:
            return await self.wait(within)
        finally:
            await self.kill()

    async def kill(self) -> None:
        """SIGKILL, for its children too, as a service manager would."""
        if not self.running:
            return
        children = []
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            children = psutil.Process(self.pid).children(recursive=True)
            self._started().kill()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        await self.wait()

    async def restart(self, *, gracefully: bool = False) -> None:
        await (self.terminate() if gracefully else self.kill())
        await self.start()

    def usage(self) -> Usage:
        process = psutil.Process(self.pid)
        own = process.cpu_times()
        # Children that have ended are on their parent's account.
        cpu, rss = own.children_user + own.children_system, 0
        for child in process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                times = child.cpu_times()
                cpu += times.user + times.system + times.children_user + times.children_system
                rss += child.memory_info().rss
        return Usage(own.user + own.system, cpu, process.memory_info().rss / 1e6, rss / 1e6)

    def _started(self) -> asyncio.subprocess.Process:
        if self._process is None:
            raise RuntimeError("the bot has not been started")
        return self._process
