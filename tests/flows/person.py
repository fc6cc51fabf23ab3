"""A member of the simulated server, who gives commands and taps controls."""

from tests.flows.seen import Answer


class Person:
    def __init__(self, world, member, locale):
        self.world, self.member, self.locale = world, member, locale
        self.id, self.name = member.id, member.name

    async def slash(self, command, /, channel=None, **options):
        """Options that name a person take the `Person`."""
        options = {k: v.member if isinstance(v, Person) else v for k, v in options.items()}
        result = await self.member.slash(channel or self.world.channel, command, **options)
        return Answer(self.world, result)

    async def right_click(self, person, command):
        result = await self.member.context_menu(self.world.channel, command, person.member)
        return Answer(self.world, result)

    async def slash_in_dm(self, command, /, **options):
        return Answer(self.world, await self.member.user.slash(command, **options))

    async def click(self, seen, label):
        assert label in seen.buttons, f"no button {label!r} on {seen!r}"
        return await self.press(seen, seen.buttons[label])

    async def press(self, seen, address):
        result = await self._actor(seen).click(seen.handle, custom_id=address)
        return Answer(self.world, result, seen)

    async def choose(self, seen, label):
        assert label in seen.choices, f"no choice {label!r} among {list(seen.choices)}"
        address, value = seen.choices[label]
        return await self.select(seen, address, [value])

    async def select(self, seen, address, values):
        """For a picker, `values` are channels, roles or people."""
        values = [value.member if isinstance(value, Person) else value for value in values]
        result = await self._actor(seen).select(seen.handle, values, custom_id=address)
        return Answer(self.world, result, seen)

    async def submit(self, answer, **fields):
        result = await self._actor(answer).submit_modal(answer.result, fields)
        return Answer(self.world, result, answer)

    async def forge(self, seen, address, values=None):
        """A click that no client would let through: stale, or made up."""
        (answer,) = await self.world.at_once((self, seen, address, values))
        return answer

    @property
    def dms(self):
        return self.world.messages(self.member.user.dm_channel)

    @property
    def dm(self):
        """Their latest DM that is a screen, and not a nudge."""
        return [seen for seen in self.dms if not seen.stored.content][-1]

    def close_dms(self, code=50007):
        self.world.fail("POST", f"/channels/{self.member.user.dm_channel.id}/messages", 403, code)

    def leave_server(self):
        """The bot hears of it only when a DM fails."""
        self.close_dms(50278)
        self.world.fail("GET", f"/guilds/*/members/{self.id}", 404, 10007)

    def _actor(self, seen):
        in_dm = self.world.env.backend.get_channel(seen.channel_id).guild_id is None
        return self.member.user if in_dm else self.member
