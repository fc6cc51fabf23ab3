"""An edit rings no phone, so in unhurried games what matters comes as a new message."""

import pytest

from tests.flows.bouts import moves, table_with
from tests.flows.playing import is_over, is_to_move, leave, notes, nudges, open_table

HANDS = "6C 7D 8H 9H", "7C 8D 9C TH AS"
unhurried = pytest.mark.parametrize(("speed", "seconds"), [("relaxed", 600), ("slow", 43_200)])


async def run_out(world, seconds):
    await world.jump(seconds - 5)
    await world.wait(30)


@unhurried
async def test_a_stand_in_is_announced_once_and_then_that_it_has_the_seat(world, speed, seconds):
    hands = "6C JD QH KH", "7C 8D 9C TH AS"
    _, ann, boris = await table_with(world, *hands, game="durak", speed=speed)
    await run_out(world, seconds)
    await world.restart()
    (moved,) = notes(ann.dms, "a stand-in moved for you")
    assert list(moved.buttons) == ["My hand"] and not notes(boris.dms, "stand-in")
    await boris.click(boris.dm, "7♣")
    await boris.click(boris.dm, "8♦")
    await run_out(world, seconds)
    (taken,) = notes(ann.dms, "stand-in")
    assert "has your seat" in taken.text
    await ann.click(taken, "I’m back")
    assert not notes(ann.dms, "stand-in") and "I’m back" not in ann.dm.buttons


async def test_a_watched_game_sends_none_of_these(world):
    _, ann, boris = await table_with(world, *HANDS)
    await world.wait(93)
    await ann.slash("abort")
    await leave(ann)
    assert len(ann.dms) == len(boris.dms) == 1


async def test_whoever_is_left_alone_is_told_and_takes_the_win(world):
    table, ann, boris = await table_with(world, *HANDS, speed="slow")
    await leave(boris)
    (won,) = notes(ann.dms, "you have won")
    assert is_over(await ann.click(won, "Take the win"))
    assert "Ann · wins" in table.text and not notes(ann.dms, "you have won")


async def test_beside_computers_a_leaver_is_told_but_is_no_win_yet(world):
    _, ann, boris = await table_with(world, *HANDS, "JD QD", people=2, speed="slow")
    await leave(boris)
    assert list(notes(ann.dms, "Boris left")[0].buttons) == ["My hand"]


async def test_an_offer_to_abort_rings_once_and_carries_its_answer(world):
    table, ann, boris, clara = await table_with(world, *HANDS, "JD QD", speed="relaxed")
    await boris.slash("abort")
    (offer,) = notes(ann.dms, "offers to abort")
    assert not notes(boris.dms, "offers to abort")
    await ann.click(offer, "Agree to abort")
    await clara.click(notes(clara.dms, "offers to abort")[0], "Agree to abort")
    assert "agreed to abort" in table.text and not notes(clara.dms, "offers to abort")


async def test_offering_and_withdrawing_does_not_ring_again_and_again(world):
    _, ann, boris = await table_with(world, *HANDS, speed="slow")
    for wish in (1, 0, 1):
        await boris.forge(boris.dm, f"abort:1:{wish}")
    assert not notes(ann.dms, "offers to abort") and "Agree to abort" in ann.dm.buttons


async def test_someone_removed_is_told_and_the_note_outlasts_the_table(world):
    ann, boris, clara = people = world.people(3)
    table = await open_table(*people, speed="slow", start=False)
    await ann.choose(table, "Boris")
    await ann.click(table, "Start")
    await world.restart()
    await ann.slash("abort")
    await clara.slash("abort")
    await world.wait(5)
    (removed,) = notes(boris.dms, "removed you")
    assert "Play Sunny" in removed.buttons and not world.bot.sender.postings


async def test_someone_removed_can_delete_their_data_while_the_game_goes_on(world):
    ann, boris, _ = people = world.people(3)
    table = await open_table(*people, speed="slow", start=False)
    await ann.choose(table, "Boris")
    await ann.click(table, "Start")
    screen = await boris.slash("privacy")
    await boris.click(screen, "Delete my data…")
    await boris.click(screen, "Delete it for good")
    await world.restart()
    query = "SELECT key FROM messages UNION SELECT document FROM tables"
    rows = await world.bot.database.read(query)
    assert not any(str(boris.id) in text for (text,) in rows)


async def test_a_split_that_deals_someone_in_alone_tells_them(world):
    people = world.people(3)
    await open_table(*people, speed="relaxed", seats=2)
    (alone,) = (person for person in people if notes(person.dms, "you play the computer"))
    assert is_to_move(await alone.click(notes(alone.dms, "computer")[0], "My hand"))


async def test_a_reminder_says_what_is_asked_and_carries_few_answers(world):
    _, ann, boris = await table_with(world, "6C 6D 7D 8H 9H", "7C 8D 9C TH AS", speed="slow")
    await world.wait(61)
    (lead,) = nudges(ann.dms)
    assert "Lead a card against Boris." in lead.text and list(lead.buttons) == ["My hand"]
    await ann.click(ann.dm, "6♣")
    (beat,) = nudges(boris.dms)
    assert "Beat **6♣**, or take." in beat.text
    assert "Your hand" in (await boris.click(beat, "9♣")).text
    (add,) = nudges(ann.dms)
    assert set(add.buttons) == {"6♦", "9♥", "Done", "My hand"}
    await ann.click(add, "9♥")
    assert moves(world) == ["attack 6C", "beat 9C", "add 9H"] and not nudges(ann.dms)


async def test_a_reminder_in_the_channel_says_nothing_of_the_hand(world):
    _, boris = people = world.people(2)
    boris.close_dms()
    _, ann, _ = await table_with(world, "AC 7D", "7C 8D", people=people, game="durak")
    await ann.click(ann.dm, "A♣")
    await world.wait(35)
    (call,) = nudges(world.messages())
    assert "Beat **A♣**, or take." in call.text and list(call.buttons) == ["My hand"]
    assert not notes(world.messages(), "Your cards are in your DMs")
