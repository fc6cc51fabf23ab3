"""One seat of the demo: what it can see, and what it can do there."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import simcord
from simcord.results import InteractionResult, ResponseMessage

from cogs.demo.club import Club
from cogs.ui.parts import Accent
from engine.errors import Refusal

MOST_MESSAGES = 100

Json = dict[str, Any]
Mentionable = simcord.MemberActor | simcord.RoleHandle | simcord.ChannelHandle


@dataclass
class Visitor:
    club: Club
    member: simcord.MemberActor
    form: InteractionResult | None = None
    """The interaction that opened the form which they are filling in."""

    @property
    def dm(self) -> simcord.ChannelHandle:
        return self.member.user.dm_channel

    @property
    def places(self) -> list[simcord.ChannelHandle]:
        return [self.club.channel, *self.club.channel.threads, self.dm]

    @property
    def must_move(self) -> bool:
        boxes = (box for message in self.messages(self.dm) for box in message["components"])
        return any(box.get("accent_color") == Accent.GOLD for box in boxes)

    def messages(self, place: simcord.ChannelHandle) -> list[Json]:
        stored = self.club.env.backend.messages.get(place.id, {}).values()
        visible = [message for message in stored if message.visible_to(self.member.id)]
        return [
            {
                "id": str(message.id),
                "content": message.content,
                "components": json.loads(json.dumps(message.components), parse_int=_for_scripts),
                "private": message.is_ephemeral,
                "pings": self.member.id in message.ping_user_ids,
            }
            for message in visible[-MOST_MESSAGES:]
            if message.content or message.components
        ]

    def place(self, place_id: str) -> simcord.ChannelHandle:
        for place in self.places:
            if str(place.id) == place_id:
                return place
        raise Refusal("demo-changed")

    def offered_commands(self, place: simcord.ChannelHandle) -> Sequence[str]:
        if place.guild is None:
            return self.member.user.available_commands()
        return self.member.available_commands(place)

    async def command(
        self, place: simcord.ChannelHandle, path: str, /, **options: object
    ) -> InteractionResult:
        if place.guild is None:
            result: InteractionResult = await self.member.user.slash(path, **options)
            return result
        return await self.member.slash(place, path, **options)

    async def autocomplete(
        self, place: simcord.ChannelHandle, path: str, option: str, typed: str, filled: Json
    ) -> list[Json]:
        if place.guild is None:
            return await self.member.user.autocomplete(path, option, typed, **filled)
        return await self.member.autocomplete(place, path, option, typed, **filled)

    async def use(
        self,
        place: simcord.ChannelHandle,
        message_id: int,
        address: str,
        values: Sequence[str | Mentionable] | None = None,
    ) -> InteractionResult:
        """Press a button, or with `values` choose in a menu."""
        actor, env = self.member if place.guild else self.member.user, self.club.env
        try:
            message = ResponseMessage(env, env.backend.messages[place.id][message_id])
            result: InteractionResult = await (
                actor.click(message, custom_id=address)
                if values is None
                else actor.select(message, values, custom_id=address)
            )
        except (KeyError, simcord.SetupError):
            raise Refusal("demo-changed") from None
        return result

    async def submit(self, place: simcord.ChannelHandle, fields: Json) -> InteractionResult:
        actor = self.member if place.guild else self.member.user
        if self.form is None:
            raise Refusal("demo-changed")
        result: InteractionResult = await actor.submit_modal(self.form, fields)
        return result


def _for_scripts(digits: str) -> int | str:
    """JavaScript would round an id."""
    return digits if len(digits) > 15 else int(digits)
