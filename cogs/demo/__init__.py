"""`kozyr demo`: the real bot in simcord's browser page, on a database that is thrown away."""

import asyncio
from collections.abc import Callable
from importlib.util import find_spec

from data.text.texts import Texts
from engine.errors import Refusal

_EXTRA = ("simcord", "linkify_it", "markdown_it", "regex")


def run_demo(texts: Texts, port: int | None, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C or SIGTERM. `announce` is given the page's address."""
    if not all(map(find_spec, _EXTRA)):
        raise Refusal("demo-not-installed")
    from cogs.demo.page import serve_page

    asyncio.run(serve_page(texts, port, announce))
