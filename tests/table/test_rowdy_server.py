"""People who tap anything and type anything, all at once, while the bot restarts under them.

`KOZYR_ROWDY_SEEDS=500` tries more evenings than the one that is run by default.
"""

import os
from random import Random

import pytest
from discord import AppCommandOptionType as Option
from discord import app_commands

from tests.flows.playing import is_to_move, make_move
from tests.flows.seen import BUTTON, SELECT

SEEDS = range(int(os.environ.get("KOZYR_ROWDY_SEEDS", "1")))
STEPS = 400
TYPED = [
    "JUMMA!",
    "",
    "in 20m",
    "20:00",
    "Europe/Berlin",
    "1",
    "@everyone **x**",
    "{ $name }",
    "🔥",
]
FORGED = ["", "0", "1", "2", "3", "99", "-1", "9" * 18, "x", "sunny", "jumma"]
PAUSES = [1, 5, 35, 100, 130, 400, 1000]
CHANNEL_PICKER = 8


class Evening:
    def __init__(self, world, seed):
        self.world, self.dice = world, Random(seed)
        self.people = [
            world.person("Olga", manage_guild=True),
            world.person("Boris", locale="ru", manage_events=True),
            world.person("Clara", locale="de"),
            *(world.person(name) for name in ("Dima", "@here_", "李小龙")),
        ]
        self.people[-1].close_dms()
        self.addresses = ["join:1"]
        self.private = {person: [] for person in self.people}

    async def step(self):
        acts = {self.command: 16, self.tap: 50, self.gather: 12, self.play: 12, self.pause: 8}
        acts |= {self.stampede: 8, self.forge: 12, self.restart: 1, self.delete_message: 1}
        (act,) = self.dice.choices(list(acts), list(acts.values()))
        await act(self.dice.choice(self.people))

    async def command(self, person):
        leaves = [
            command
            for command in self.world.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        opening = [c for c in leaves if c.qualified_name.startswith(("play", "tournament create"))]
        command = self.dice.choice(self.dice.choice([leaves, leaves, opening]))
        if (command.root_parent or command).default_permissions:
            person = self.people[0]
        elif command.qualified_name.startswith("tournament"):
            person = self.dice.choice([person, *self.people[:2]])
        options = {
            option.display_name: self.value_for(option)
            for option in command.parameters
            if option.required or self.dice.random() < 1.5 / (len(command.parameters) + 2)
        }
        channel = self.dice.choice([None, None, None, *self.world.threads[-1:]])
        await self.follow(person, await person.slash(command.qualified_name, channel, **options))

    def value_for(self, option):
        if option.choices:
            return self.dice.choice(option.choices).value
        if option.type is Option.integer:
            least = option.min_value or 0
            return self.dice.randint(least, min(least + 4, option.max_value or least + 4))
        pools = {Option.boolean: [True, False], Option.user: self.people}
        return self.dice.choice(pools.get(option.type) or [text for text in TYPED if text])

    def screens(self, person):
        public = [seen for place in self.places for seen in self.world.messages(place)[-8:]]
        everything = [*self.private[person][-3:], *person.dms[-3:], *public]
        return [seen for seen in everything if seen.exists and seen.stored.components]

    @property
    def places(self):
        return [self.world.channel, *self.world.threads[-3:]]

    async def tap(self, person):
        if screens := self.screens(person):
            await self.use(person, self.dice.choice(screens))

    async def use(self, person, seen):
        if not (controls := seen.controls):
            return None
        control = self.dice.choice(controls)
        self.addresses.append(control["custom_id"])
        if control["type"] == BUTTON:
            return await self.follow(person, await person.press(seen, control["custom_id"]))
        if control["type"] == SELECT:
            values = [self.dice.choice(control["options"])["value"]]
        else:
            values = [self.world.channel] if control["type"] == CHANNEL_PICKER else []
        return await self.follow(person, await person.select(seen, control["custom_id"], values))

    async def follow(self, person, answer):
        """Fill in a form, and often go deeper into a private screen."""
        if answer.form:
            fields = {name: self.dice.choice(TYPED) for name in answer.fields}
            answer = await person.submit(answer, **fields)
        if hasattr(answer, "id") and answer.exists and answer.private and answer.controls:
            self.private[person].append(answer)
            if self.dice.random() < 0.7:
                await self.use(person, answer)

    async def stampede(self, _):
        """Taps that all arrive before the first is answered, some of them double."""
        taps = []
        for person in self.dice.choices(self.people, k=6):
            screens = self.screens(person)
            for seen in self.dice.sample(screens, min(2, len(screens))):
                if addresses := list(seen.buttons.values()):
                    tap = person, seen, self.dice.choice(addresses), None
                    taps += [tap] * self.dice.randint(1, 2)
        await self.world.at_once(*taps)

    async def forge(self, person):
        """An address that somebody was once offered, perhaps with one word changed."""
        words = self.dice.choice(self.addresses).split(":")
        if len(words) > 1 and self.dice.random() < 0.7:
            words[self.dice.randrange(1, len(words))] = self.dice.choice(FORGED)
        values = self.dice.choice([None, None, [self.dice.choice(FORGED)]])
        if screens := self.screens(person):
            await person.forge(self.dice.choice(screens), ":".join(words), values)

    async def gather(self, _):
        """Left to chance, too few games would begin."""
        sheets = [s for s in self.screens(self.people[0]) if not s.private and "Join" in s.buttons]
        for sheet in sheets[-1:]:
            for person in self.dice.sample(self.people, self.dice.randint(1, 6)):
                if sheet.exists and "Join" in sheet.buttons:
                    await person.click(sheet, "Join")
            for person in self.people:
                if sheet.exists and "Start" in sheet.buttons:
                    await person.click(sheet, "Start")
            if sheet.exists and "Organise" in sheet.buttons:
                question = await self.people[0].slash("tournament start")
                if yes := [label for label in question.buttons if label.startswith("Yes")]:
                    await self.people[0].click(question, yes[0])

    async def play(self, _):
        for person in self.people * 3:
            for hand in person.dms[-3:]:
                if hand.exists and is_to_move(hand):
                    await make_move(person, hand)

    async def pause(self, _):
        await self.world.jump(self.dice.choice(PAUSES))

    async def restart(self, _):
        await self.world.restart(down_for=self.dice.choice(PAUSES))

    async def delete_message(self, person):
        if screens := [seen for seen in self.screens(person) if not seen.private]:
            self.world.delete(self.dice.choice(screens))


@pytest.mark.parametrize("seed", SEEDS)
async def test_every_tap_is_answered_and_every_table_ends(world, seed):
    evening = Evening(world, seed)
    for _ in range(STEPS):
        await evening.step()
    assert await world.bot.database.read("SELECT 1 FROM games")

    for _ in range(100):
        if not world.bot.room.tables:
            break
        await world.jump(25 * 3600)
    assert not [t for t in world.bot.room.tables.values() if t.clock.paused_with is None]
