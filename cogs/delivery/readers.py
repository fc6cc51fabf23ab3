"""Finds out in which language, and how, a person or a server is shown things."""

from dataclasses import replace

import discord

from cogs.ui.reader import Reader
from data.db.documents import Documents
from data.settings.preferences import Preferences
from data.settings.servers import Server
from data.text.texts import DEFAULT_LANGUAGE, texts_for


class Readers:
    def __init__(
        self,
        client: discord.Client,
        preferences: Documents[Preferences],
        servers: Documents[Server],
    ) -> None:
        self._client = client
        self._preferences = preferences
        self._servers = servers

    async def person(self, user_id: int, locale: str | None = None) -> Reader:
        """`locale` is their Discord's, if a click has just said so."""
        own = await self._preferences.get(user_id)
        return Reader(texts_for(own.language, locale or own.discord_language), own)

    async def server(self, guild_id: int) -> Reader:
        guild = self._client.get_guild(guild_id)
        chosen = (await self._servers.get(guild_id)).language
        return Reader(texts_for(chosen, guild.preferred_locale.value if guild else None))

    async def note_locale(self, user_id: int, locale: str) -> None:
        language = texts_for(locale).language
        known = (await self._preferences.get(user_id)).discord_language or DEFAULT_LANGUAGE
        if language != known:
            await self._preferences.change(user_id, lambda p: replace(p, discord_language=language))
