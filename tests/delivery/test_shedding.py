import asyncio
from io import BytesIO

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from cogs.core.clock import Scheduler
from cogs.delivery.pictures import Pictures
from cogs.delivery.shedding import Load, Shedding
from cogs.table.messages.pacing import Pacing
from cogs.ui.parts import Picture
from data.config.settings import Settings
from tests.flows.clocks import StoppedClock


class Line(StoppedClock):
    def __init__(self, under_way=10):
        self.shedding = Shedding(self)
        for _ in range(under_way):
            self.shedding.request_began()

    def carry(self, *times, seconds=5, upload=True):
        """Ten requests a second end, which took these times in turn."""
        for number in range(10 * seconds):
            self.time += 0.1
            self.shedding.request_began()
            self.shedding.request_ended(self.time - times[number % len(times)], upload)


async def test_slow_uploads_slow_waiting_screens_first_and_then_cost_pictures(caplog):
    line = Line()
    scheduler, pictures = Scheduler(line), Pictures(line, True, line.shedding)
    pacing = Pacing(Settings(), scheduler, line.shedding)

    async def shed(*times, seconds=5):
        line.carry(*times, seconds=seconds)
        for table in range(20):
            pacing.changed(table, 1000 + table)
        (png,) = await pictures.paint([Picture("table", "", line.time, lambda: b"png")])
        pauses = pacing.public(0, has_token=True), pacing.waiting_hand(has_token=True)
        return min(pauses) > 3, png is None, line.shedding.level

    assert await shed(0.1, 0.2, 0.3) == (False, False, Load.NONE)
    assert await shed(0.5) == (True, False, Load.SLOWER)
    assert await shed(1.2) == (True, True, Load.TEXT)
    assert await shed(0.2, seconds=11) == (True, False, Load.SLOWER)
    assert await shed(0.2, seconds=90) == (False, False, Load.NONE)
    assert line.shedding.pictures_dropped == 1
    assert caplog.text.count("some screens go as text") == 1
    pictures.close()
    await scheduler.stop(1)


def test_pictures_are_tried_again_though_only_text_has_been_sent():
    line = Line()
    line.carry(3)
    assert line.shedding.is_overloaded
    line.carry(0.1, seconds=2, upload=False)
    assert not line.shedding.is_overloaded


@pytest.mark.parametrize(
    ("under_way", "before", "after"),
    [(10, 0.2, (0.2, 0.2, 9)), (10, 0.9, (0.9,)), (3, 0.2, (2,))],
    ids=["one slow channel", "a distant Discord", "a slow Discord and a few tables"],
)
def test_nothing_is_shed_where_it_would_not_help(under_way, before, after):
    line = Line(under_way)
    line.carry(before)
    line.carry(*after)
    assert (line.shedding.slowdown, line.shedding.is_overloaded) == (1, False)


@pytest.mark.parametrize("with_file", [True, False])
async def test_real_uploads_are_timed(with_file):
    line = Line()

    async def slowly(request):
        await request.read()
        line.time += 0.4
        await asyncio.sleep(0.02)
        return web.Response()

    app = web.Application()
    app.router.add_post("/", slowly)
    traces = [line.shedding.watch(aiohttp.TraceConfig())]
    async with TestServer(app) as server, aiohttp.ClientSession(trace_configs=traces) as session:
        bodies = [{"data": {"file": BytesIO(b"png")} if with_file else b"{}"} for _ in range(8)]
        await asyncio.gather(*(session.post(server.make_url("/"), **body) for body in bodies))
    assert line.shedding.is_overloaded is with_file
