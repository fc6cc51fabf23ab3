"""Each person's own way of seeing the game, and each server's language."""

import re

import pytest

from tests.flows.playing import CARD, open_table, prefer


async def test_the_hand_order_changes_at_once_and_outlives_a_restart(world):
    _, boris, _ = people = world.people(3)
    await open_table(*people, game="jumma")

    def suits():
        return "".join(label[-1] for label in boris.dm.buttons if re.fullmatch(CARD, label))

    assert not re.fullmatch(r"(.)\1*(.)\2*(.)\3*(.)\4*", suits())
    await prefer(boris, "Hand order: by suit")
    assert re.fullmatch(r"(.)\1*(.)\2*(.)\3*(.)\4*", suits())
    chosen = suits()
    await world.restart()
    assert suits() == chosen


@pytest.mark.settings(pictures=True)
async def test_a_four_colour_deck_is_the_choosers_alone(world):
    ann, boris, _ = people = world.people(3)
    table = await open_table(*people, game="jumma")
    before = [seen.files for seen in (ann.dm, boris.dm, table)]
    await prefer(ann, "Deck: four colours")
    after = [seen.files for seen in (ann.dm, boris.dm, table)]
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True, True]
