"""Whatever the network does, a hand reaches nobody but its owner."""

import asyncio
import re
from collections import defaultdict
from random import Random

from benchmarks.crowd.sights import next_tap, plain
from benchmarks.loopback import Answer
from data.text.texts import texts_for
from engine.cards import cards_in
from engine.games import GAMES
from tests.flows.playing import CARD
from tests.flows.rig import ANSWERS, outcome

A_PLAYERS_OWN = re.compile(r"'custom_id': '(move|step|form|hint|return):")


async def test_my_hand_stays_private_when_the_reply_to_its_deferral_is_lost(rig):
    party = await rig.deal("jumma")
    mover = await party.mover()
    waiting = next(person for person in party.people if person is not mover)
    opened = party.press_my_hand(waiting)
    await opened.shown()
    slow_edit = rig.faults.delay("PATCH", f"/webhooks/*/{opened.token}/*", 2.5)
    await party.move()
    await rig.until(lambda: slow_edit.hits)
    rig.faults.reset(*ANSWERS, when="after")
    rig.faults.reset(*ANSWERS)

    click = party.press_my_hand(waiting)
    shown = await click.shown()
    assert click.answer is Answer.DEFERRED_UPDATE
    assert shown.only_for is waiting


class Lookout:
    """Reads everything public, and notes what gives a hand away."""

    def __init__(self, rig):
        self.rig, self.leaks, self.read = rig, [], 0
        self.known = defaultdict(set)
        """By channel, the cards that its table has had outside a hand or has shown."""
        self.dealt = defaultdict(set)
        rig.bot.signals.table_changed.listen(self._note)
        rig.discord.subscribe(self._read)

    def _note(self, table):
        if play := table.play:
            held = {card for hand in play.state.hands for card in cards_in(hand)}
            events = (*play.events, *(table.void.play.events if table.void else ()))
            shown = {card for event in events for card in event.cards}
            self.dealt[table.channel_id] |= held
            self.known[table.channel_id] |= held if table.is_over else shown

    def _read(self, change):
        message = change.message
        if message.only_for or message.channel.recipient:
            return
        self.read += 1
        hidden = self.dealt[message.channel.id] - self.known[message.channel.id]
        everything = plain(message.content + str(message.components))
        texts = texts_for()
        named = set(re.findall(CARD, everything))
        spoken = [card for card in hidden if texts.spoken_card(card) in everything]
        if spoken or named & set(map(texts.card, hidden)) or A_PLAYERS_OWN.search(everything):
            self.leaks.append(message)


async def play_in_a_storm(rig, party, dice):
    """People move from whichever hand they have, and keep asking the public table for theirs."""
    discord, crowd = rig.discord, rig.crowd
    while (table := rig.bot.room.tables.get(party.number)) and not table.is_over:
        mover = discord.people.get(table.awaited)
        hand, asker = party.hand(mover), dice.choice(party.people)
        offered = hand and hand.stamp == table.button_stamp
        if mover and not offered:
            asker = mover
        if dice.random() < 0.3 and (buttons := crowd.boards[party.number].offered("hand")):
            discord.click(asker, party.board, buttons[0])
        elif dice.random() < 0.1:
            discord.command(asker, party.board.channel, dice.choice(["hand", "table"]))
        if not offered:
            await asyncio.sleep(0.05)
            continue
        control, value = next_tap(hand, dice)
        if value is None:
            tap = discord.click(mover, hand.message, control)
        else:
            tap = discord.choose(mover, hand.message, control, value)
        await outcome(tap, within=0.3)
        if tap.modal:
            await outcome(discord.submit(tap, {"shout": "JUMMA!"}), within=0.3)


async def test_nothing_public_shows_a_hidden_card_whatever_befalls_each_request(rig):
    lookout = Lookout(rig)
    parties = [
        await rig.deal(game, rig.discord.add_channel(rig.guild), closed_dms=1) for game in GAMES
    ]
    rig.discord.limits.answer_seconds = 0.4
    rig.faults.storm(Random(11), share=0.2, longest_delay=0.08)
    games = [play_in_a_storm(rig, party, Random(party.number)) for party in parties]
    with rig.clock.fast(50):
        await asyncio.wait_for(asyncio.gather(*games), 240)
    await rig.until(lambda: not rig.bot.room.tables, speed=10)

    assert not lookout.leaks
    assert lookout.read > 20 * len(parties)
    assert rig.discord.counters.errors[40060] > 10
    assert all(rig.crowd.boards[party.number].is_result for party in parties)
