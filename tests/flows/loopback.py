"""A real discord.py client at a loopback Discord, for the other loopback tests."""

import asyncio
import io
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp
import discord
import pytest
from discord import ui
from yarl import URL

from benchmarks.loopback import Channel, Guild, Loopback, Person


class Client(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.02)
        self.tree = discord.app_commands.CommandTree(self)
        self.interactions = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds between logins."""

    async def on_interaction(self, interaction):
        self.interactions.put_nowait(interaction)

    async def received(self):
        return await asyncio.wait_for(self.interactions.get(), 10)


@dataclass
class Scene:
    server: Loopback
    bot: Client
    guild: Guild
    channel: Channel
    ann: Person
    http: aiohttp.ClientSession

    @property
    def room(self):
        return self.bot.get_channel(self.channel.id)

    async def post(self, text="Table"):
        await self.room.send(view=screen(text))
        return self.server.messages(self.channel)[-1]

    async def click(self, message=None):
        """Both ends of one click."""
        click = self.server.click(self.ann, message or await self.post(), "Play")
        return click, await self.bot.received()

    async def request(self, method, path, **options):
        """A request without discord.py's waiting and retrying."""
        options.setdefault("headers", {"Authorization": f"Bot {self.server.token}"})
        async with self.http.request(method, self.server.api_url + path, **options) as response:
            return response.status, response.headers, await response.json(content_type=None)


@asynccontextmanager
async def running(**options):
    async with Loopback(**options) as server, aiohttp.ClientSession() as http:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(discord.http.Route, "BASE", server.api_url)
            gateway = URL(server.gateway_url)
            patch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
            guild = server.add_guild()
            channel, ann = server.add_channel(guild), server.add_person(guild, "Ann")
            async with Client() as bot:
                await bot.login(server.token)
                connection = asyncio.create_task(bot.connect())
                await asyncio.wait_for(bot.wait_until_ready(), 10)
                yield Scene(server, bot, guild, channel, ann, http)
            await connection


@pytest.fixture(name="scene")
async def scene_fixture():
    async with running() as scene:
        yield scene


def screen(text, *pictures):
    view = ui.LayoutView()
    box = ui.Container(ui.TextDisplay(text, id=7))
    if pictures:
        items = [discord.MediaGalleryItem(f"attachment://{name}") for name in pictures]
        box.add_item(ui.MediaGallery(*items))
    box.add_item(ui.ActionRow(ui.Button(label="Play", custom_id="play", id=8)))
    cards = [discord.SelectOption(label=name, value=name[0]) for name in ("Ace", "King")]
    box.add_item(ui.ActionRow(ui.Select(custom_id="cards", options=cards, max_values=2)))
    view.add_item(box)
    view.stop()
    return view


def picture(name, size=30_000):
    return discord.File(io.BytesIO((b"\r\n--\r\n\r\n\x89" * size)[:size]), name)


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code
