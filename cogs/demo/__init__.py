"""`kozyr demo`: the real bot in a simulated Discord, on a database that is thrown away."""

import asyncio
from collections.abc import Callable
from importlib.util import find_spec

from data.text.texts import Texts
from engine.errors import Refusal


def run_demo(texts: Texts, port: int | None, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C or SIGTERM. `announce` is given the page's address."""
    if not find_spec("simcord"):
        raise Refusal("demo-not-installed")
    from cogs.demo.server import serve_until_stopped

    asyncio.run(serve_until_stopped(texts, port, announce))
