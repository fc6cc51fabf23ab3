"""The baseline for CPU a click: a discord.py bot that edits the clicked message, and no more."""

import os
from collections.abc import Mapping

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


def loopback_url(environment: Mapping[str, str], name: str) -> URL:
    try:
        url = URL(environment.get(name, ""))
    except ValueError:
        url = URL()
    if url.host != "127.0.0.1":
        raise SystemExit(f"{name} must point at 127.0.0.1: this bot is only for the loopback.")
    return url


class BareBot(discord.AutoShardedClient):
    clicks = 0

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        self.clicks += 1
        view = discord.ui.LayoutView()
        view.add_item(discord.ui.TextDisplay(f"Clicks: {self.clicks}"))
        view.add_item(discord.ui.ActionRow(discord.ui.Button(label="Click", custom_id="click")))
        view.stop()
        await interaction.response.edit_message(view=view)


def main() -> None:
    Route.BASE = str(loopback_url(os.environ, "DISCORD_API_URL"))
    DiscordWebSocket.DEFAULT_GATEWAY = loopback_url(os.environ, "DISCORD_GATEWAY_URL")
    BareBot(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
