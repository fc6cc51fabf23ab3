"""Only least times are asserted: a busy machine can make the network slower, never faster."""

import asyncio
import time

import aiohttp

from benchmarks.loopback.network import DistantLoopback, Network


async def timed(session, discord, size=0):
    began = time.monotonic()
    url = f"{discord.api_url}/users/@me/channels"
    async with session.post(url, data=b" " * size) as response:
        assert response.status == 401
    return time.monotonic() - began


async def test_a_request_takes_a_round_trip_and_a_new_connection_two_more():
    network = Network(round_trip=(0.1, 0.12))
    async with DistantLoopback(network=network) as discord, aiohttp.ClientSession() as session:
        assert await timed(session, discord) >= 0.3
        assert await timed(session, discord) >= 0.1


async def test_uploads_share_one_line_and_are_counted():
    network = Network(upload_mbit=4)
    async with DistantLoopback(network=network) as discord, aiohttp.ClientSession() as session:
        times = await asyncio.gather(*(timed(session, discord, 50_000) for _ in range(5)))
    assert max(times) >= 0.5
    assert 250_000 < discord.uploaded < 252_000
