"""Discord's faults, as the real process meets them on the wire. One bot serves every test."""

import asyncio
import json

import pytest
import pytest_asyncio

from benchmarks.crowd import UNHURRIED, no_limits, open_hall
from benchmarks.crowd.hall import UP
from benchmarks.loopback import Permission, Rate
from tests.flows.party import PATIENCE, deal, timeless

pytestmark = pytest.mark.asyncio(loop_scope="module")

ANSWERS = "POST", "/interactions/*"
TOKEN_EDITS = "PATCH", "/webhooks/*"
EDITS = "PATCH", "/channels/*"
SENDS = "POST", "/channels/*/messages"

FAULTS = {
    "429": lambda faults, route: faults.rate_limit(*route),
    "global 429": lambda faults, route: faults.rate_limit(*route, is_global=True),
    "503": lambda faults, route: faults.fail(*route, status=503),
    "503 after it worked": lambda faults, route: faults.fail(*route, status=503, when="after"),
    "reset": lambda faults, route: faults.reset(*route),
    "reset after it worked": lambda faults, route: faults.reset(*route, when="after"),
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared():
    async with open_hall(UNHURRIED, no_limits()) as hall:
        yield hall


@pytest.fixture
def hall(shared):
    logged = len(shared.bot.log)
    yield shared
    shared.discord.faults.clear()
    shared.discord.limits = no_limits()
    assert " ERROR cogs." not in shared.bot.log[logged:]


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_on_every_route_costs_no_move_and_doubles_no_message(hall, fault):
    faults, doubled = hall.discord.faults, hall.ledger.double_messages()
    struck = [FAULTS[fault](faults, route) for route in (SENDS, EDITS)]
    party = await deal(hall)
    struck += [FAULTS[fault](faults, route) for route in (ANSWERS, TOKEN_EDITS)]
    await party.move(2)
    await party.converged()
    assert all(fault.hits for fault in struck)
    assert (hall.ledger.lost_moves(), hall.ledger.double_messages()) == (0, doubled)


@pytest.mark.parametrize("code", [50027, 10015])
async def test_screens_outlive_their_tokens(hall, code):
    party = await deal(hall)
    await party.move(3)
    await party.converged()
    board = party.board
    hall.discord.limits.expired_token_code = code
    hall.discord.expire_tokens()
    await party.move(2)
    await party.converged()
    assert hall.discord.counters.errors[code]
    assert party.board.id == board.id


async def test_a_fault_is_logged_with_its_table(hall):
    party = await deal(hall)
    hall.discord.expire_tokens()
    hall.discord.faults.fail("PATCH", f"/channels/{party.channel.id}/*", status=503)
    await party.move()
    await party.converged()
    for event in ("lobby", "playing", "503"):
        assert f"table {party.number}: {event}" in hall.bot.log


@pytest.mark.parametrize("resumable", [True, False])
async def test_clocks_stand_still_while_the_gateway_is_down(hall, resumable):
    discord, outage = hall.discord, 1
    party = await deal(hall)
    before, arrivals = party.stored, discord.gateway.arrivals
    resumes, returns = discord.counters.resumes, hall.bot.log.count(UP)
    discord.gateway.drop(resumable=resumable, down_for=3600)
    await party.until(lambda: discord.gateway.arrivals > arrivals, "the bot to notice")
    await asyncio.sleep(outage)
    discord.gateway.restore()

    await party.until(lambda: hall.bot.log.count(UP) > returns, "the bot to be back")
    ((outages,),) = hall.ledger.query("SELECT value FROM memos WHERE name = 'lapses'")
    began, ended = json.loads(outages)[-1]
    assert ended - began >= outage
    await party.converged()
    assert party.stored.movers == before.movers
    assert discord.counters.resumes == resumes + resumable
    await party.move()


async def test_a_late_edit_never_overwrites_a_newer_screen(hall):
    party = await deal(hall)
    await party.move(3)
    await party.converged()
    stamps, seen = {}, []
    hall.crowd.on_sight.append(seen.append)
    late = hall.discord.faults.delay(*TOKEN_EDITS, 0.7, times=3)
    for _ in range(6):
        await party.move()
        await party.mover()
        for viewer, text in party.due().items():
            stamps.setdefault((viewer, timeless(text)), party.stored.stamp)
    await party.until(lambda: late.hits == late.times, "the late edits")
    await asyncio.sleep(late.delay)
    await party.converged()
    hall.crowd.on_sight.remove(seen.append)

    for viewer in (*party.people, None):
        messages = [s.message for s in seen if s.message.channel.recipient is viewer]
        keys = [(viewer, timeless(message.text)) for message in messages]
        order = [stamps[key] for key in keys if key in stamps]
        assert order
        assert order == sorted(order)


async def test_a_slow_channel_delays_no_other_table_and_not_its_own_hands(hall):
    slow = await deal(hall)
    other = await deal(hall, hall.discord.add_channel(slow.channel.guild))
    hall.discord.expire_tokens()
    stuck, board = hall.discord.faults.slow_channel(slow.channel, 3600), slow.board
    await slow.move(3)
    await slow.until(lambda: stuck.hits)
    await other.move(3)
    await other.converged()
    assert (slow.board, stuck.hits) == (board, 1)


async def test_a_click_does_not_wait_for_its_channel_s_rate_limit(hall):
    party = await deal(hall)
    hall.discord.limits.edit_rate = Rate(1, 3600)
    first = await party.mover()
    other = next(person for person in party.people if person is not first)
    before = party.hand(other)
    await party.move()
    await party.until(lambda: party.hand(other) is not before, "the edit that uses the limit up")

    # Any click on a hand is answered with that hand, even one whose button is stale.
    stale = party.hand(other).message.buttons[0]._replace(custom_id=f"return:{party.number}")
    click = hall.discord.click(other, party.hand(other).message, stale)
    await click.shown(PATIENCE)
    assert click.message.id == before.message.id


async def in_a_thread(hall):
    first = await deal(hall)
    party = await deal(hall, first.channel)
    (thread,) = hall.discord.threads(first.channel)
    assert party.board.channel is thread
    return party, thread


async def test_an_archived_thread_is_woken_and_keeps_one_table(hall):
    party, thread = await in_a_thread(hall)
    old = party.board
    hall.discord.set_thread(thread, archived=True)
    await party.move()
    await party.converged()
    assert party.board.channel is thread
    assert not thread.archived
    await party.until(lambda: hall.discord.latest(old) is None, "the old table to go")


async def test_a_table_in_a_locked_thread_goes_back_to_its_channel(hall):
    party, thread = await in_a_thread(hall)
    hall.discord.set_thread(thread, archived=True, locked=True)
    await party.move()
    await party.converged()
    assert party.board.channel is party.channel


async def test_where_pictures_are_barred_the_table_is_text_until_they_are_not(hall):
    party = await deal(hall)
    assert party.board.attachments
    hall.discord.expire_tokens()
    hall.discord.deny(party.channel, Permission.ATTACH_FILES)
    await party.move()
    await party.converged()
    assert not party.board.attachments

    hall.discord.deny(party.channel, 0)
    await party.move()
    await party.until(lambda: party.board.attachments, "a picture")


@pytest.mark.posix
async def test_commands_that_arrive_during_a_sigterm_log_no_incident(hall):
    """It stops the bot, so it comes last."""
    party = await deal(hall)
    discord, answers = hall.discord, []
    under_way = discord.faults.delay(*EDITS, 1.5)
    await party.move()
    await party.until(lambda: under_way.hits)
    stopping = asyncio.create_task(hall.bot.terminate())
    while not stopping.done():
        answers.append(discord.command(party.people[0], party.channel, "profile"))
        await asyncio.sleep(0.02)
    assert await stopping == 0
    assert any("restarting" in answer.message.text for answer in answers if answer.message)
    assert "Traceback" not in hall.bot.log.rpartition("Shutting down")[2]
