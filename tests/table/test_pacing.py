from types import SimpleNamespace

import pytest

from cogs.delivery.load import BUSY_SECONDS, Load, Rung
from cogs.table.messages.pacing import LONGEST_SECONDS, Pacing
from data.config.settings import Settings
from tests.flows.clocks import StoppedClock

BY_TOKEN = SimpleNamespace(has_token=True, shows_a_picture=False)
BY_CHANNEL = SimpleNamespace(has_token=False, shows_a_picture=False)


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def pacing(clock):
    return Pacing(Settings(), Load(clock))


def play(pacing, tables, channel=None):
    for table in range(tables):
        pacing.changed(table, channel or 1000 + table)


def test_waiting_screens_slow_down_only_after_they_have_turned_to_words(pacing):
    pauses = []
    for tables in (1, Rung.SLOWER, 200, 900):
        play(pacing, tables)
        pauses.append(pacing.public(0, BY_TOKEN))
    assert pauses == [1, 1, 20, LONGEST_SECONDS]
    assert pacing.waiting(BY_TOKEN) == LONGEST_SECONDS
    assert pacing.waiting(SimpleNamespace(has_token=True, shows_a_picture=True)) == 1


def test_edits_without_a_token_keep_to_a_share_of_the_limits(pacing):
    play(pacing, 7, channel=1)
    assert 7 / pacing.public(0, BY_CHANNEL) < 1
    play(pacing, 90)
    assert 90 / pacing.public(0, BY_CHANNEL) < Settings().requests_per_second / 2


def test_tables_that_wait_or_are_over_slow_nobody(pacing, clock):
    play(pacing, 400, channel=1)
    clock.time += BUSY_SECONDS + 1
    play(pacing, 2, channel=1)
    pacing.changed(1, None)
    assert pacing.public(0, BY_CHANNEL) == 1.25
    assert pacing.public(1, BY_CHANNEL) == 0
