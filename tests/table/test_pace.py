"""How long a person waits for computers and forced moves."""

import pytest

from tests.flows.playing import is_over, is_to_move, make_move, open_table

pytestmark = pytest.mark.settings(pace=1.5)


@pytest.mark.parametrize("computers", [1, 7])
async def test_a_lone_person_waits_at_most_five_seconds(world, computers):
    (ann,) = world.people(1)
    await open_table(ann, computers=computers, deck=52)
    waits, paced, was_throwing = [], [], False
    while not is_over(ann.dm):
        began, before = world.now, world.bot.room.tables[1].stamp
        while not (is_to_move(ann.dm) or is_over(ann.dm)):
            await world.wait(0.5)
        waits.append((world.now - began, (await world.bot.room.find(1)).stamp - before))
        # A thrower is asked, and may answer, in the middle of the computers' moves.
        is_throwing = "Done" in ann.dm.buttons
        paced += [] if was_throwing or is_throwing or is_over(ann.dm) else waits[-1:]
        was_throwing = is_throwing
        if not is_over(ann.dm):
            await make_move(ann)
    assert max(moves for _, moves in waits) > 3
    assert max(seconds for seconds, _ in waits) <= 5
    assert paced and all(seconds >= 1.5 * min(moves, 3) - 0.01 for seconds, moves in paced)
