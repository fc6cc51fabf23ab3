"""Even a mistake of the bot's own cannot put one person's screen where others see it."""

import re

import pytest

from cogs.delivery.content import Content
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.outgoing import Exposure, Outgoing
from cogs.delivery.router import handles
from cogs.ui.addresses import Address
from cogs.ui.parts import Screen

SECRET = Screen.of("Secret")


def hand_of(world, click):
    return world.bot.presenter.hand(world.bot.room.tables[1], click.user_id)


async def through_a_public_token(world, click):
    token = await click.reply("Hello", public=True)
    await token.edit(Outgoing(SECRET, {}, only_for=click.user_id))


async def as_a_message_in_the_channel(world, click):
    posting = await world.bot.sender.intend("table 1 start", click.channel_id)
    await world.bot.sender.send(posting, Outgoing(SECRET, {}, only_for=click.user_id))


async def to_somebody_else(world, click):
    async def render():
        return Content(SECRET)

    await LiveMessage(world.bot.sender, "table 9", render, None, owner=1).post(click)


MISTAKES = {
    "over the table": lambda world, click: hand_of(world, click).in_channel.answer(click),
    "as a public answer": lambda world, click: hand_of(world, click).dm.post(click),
    "through a public token": through_a_public_token,
    "as a message in the channel": as_a_message_in_the_channel,
    "to somebody else": to_somebody_else,
}


class Oops(Address, handler="oops"):
    pass


def answer_oops(world, answer):
    class Careless:
        @handles
        async def oops(self, click, _: Oops):
            await answer(click)

    world.bot.router.add(Careless())


@pytest.mark.parametrize("mistake", MISTAKES)
async def test_private_content_is_stopped_before_it_is_sent(world, game, errors, mistake):
    table, ann, *_ = game
    answer_oops(world, lambda click: MISTAKES[mistake](world, click))
    await ann.forge(table, "oops")
    assert errors.pop().exc_info[0] is Exposure
    assert not [seen for seen in world.messages() if re.search("Secret|Your hand", seen.text)]


async def test_updating_a_public_message_with_ones_own_screen_replies_instead(world, game):
    table, ann, *_ = game
    answer_oops(world, lambda click: click.update(SECRET))
    answer = await ann.forge(table, "oops")
    assert (answer.text, answer.private) == ("Secret", True)
