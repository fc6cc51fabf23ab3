"""An evening with friends: the host's options, invitations, and games that end as a test wants."""

from dataclasses import replace

from cogs.table.logic import turns
from engine.game import Start
from engine.playthrough import Playthrough
from tests.flows.playing import play_out
from tests.flows.seated import cards

SPADES = 3


async def set_options(host, lobby, *labels):
    options = await host.click(lobby, "Options")
    for label in labels:
        await host.choose(options, label)
    return options


async def invite(host, lobby, *friends):
    (picker,) = (control for control in lobby.controls if control["type"] == 5)
    return await host.select(lobby, picker["custom_id"], list(friends))


def newest(world):
    """The latest table that is not over."""
    return max((t for t in world.bot.room.tables.values() if not t.is_over), key=lambda t: t.id)


def seated_names(world):
    return [seat.name for seat in newest(world).seats]


async def change(world, edit):
    with world.env._bot_scope():
        await world.bot.room.change(newest(world).id, edit)
    await world.wait(0)


async def give_hands(world, *hands, attacker=0):
    """The newest game goes on from these hands, with spades as trumps and no stock."""

    def edit(table):
        start = Start(tuple(map(cards, hands)), SPADES, attacker)
        play = Playthrough.begin(replace(table.play.header, start=start))
        return replace(table, play=play, movers="", stamp=table.stamp + 1)

    await change(world, edit)


async def finish(world):
    """Medium plays the newest game out for everyone."""

    def edit(table):
        while table.turn is not None:
            table = turns.make_move(table, turns._mediums_move(table), "p")
        return table

    await change(world, edit)


async def lose(world, fool, people, last_card="7H"):
    """End the newest game of two, with that card as the last that `fool` takes."""
    seat = newest(world).seat_of(fool.id)
    hands = ["8C 9D", last_card] if seat == 0 else [last_card, "8C 9D"]
    await give_hands(world, *hands, attacker=1 - seat)
    await play_out(people)
