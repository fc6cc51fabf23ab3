"""One measure of overload, and what gives way at each rung of its ladder."""

import pytest

from cogs.delivery.load import BUSY_SECONDS, Load, Rung
from tests.flows.clocks import StoppedClock


class Line(StoppedClock):
    def __init__(self, tables):
        self.load, self.tables = Load(self), tables

    def carry(self, *times, seconds):
        """Ten screens a second arrive, which took these times in turn. Returns the rungs seen."""
        rungs = []
        for number in range(round(10 * seconds)):
            ends = self.time + 0.1
            self.time = ends - times[number % len(times)]
            with self.load.timing():
                self.time = ends
            crowd(self.load, self.tables)
            rungs.append(self.load.rung)
        return list(dict.fromkeys(rungs))


def crowd(load, tables):
    load.tables.update({-number: -number for number in range(1, tables + 1)})


def test_a_line_that_cannot_keep_up_climbs_the_ladder_and_comes_down_again(caplog):
    line = Line(tables=20)
    assert line.carry(0.1, 0.9, seconds=30) == [Rung.CALM]
    assert line.carry(1.2, seconds=60)[:4] == list(Rung)
    assert line.carry(0.2, seconds=180)[-3:] == [Rung.SLOWER, Rung.WORDS, Rung.CALM]
    assert caplog.text.count("Too busy for pictures") == 3


def test_a_few_hung_requests_and_a_short_hiccup_are_no_overload():
    line = Line(tables=20)
    assert line.carry(0.2, 0.2, 0.2, 0.2, 9, seconds=60) == [Rung.CALM]
    assert line.carry(0.2, seconds=5) == line.carry(3, seconds=1) == [Rung.CALM]


def test_tables_that_have_stopped_moving_are_no_load():
    line = Line(tables=2000)
    assert line.carry(0.1, seconds=1) == [Rung.NO_PICTURES]
    line.time += BUSY_SECONDS + 1
    assert line.load.rung is Rung.CALM


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize(
    ("others", "for_the_mover", "for_the_rest"),
    [(0, True, True), (Rung.WORDS, True, False), (Rung.NO_PICTURES, False, False)],
)
async def test_who_gets_a_picture(rig, others, for_the_mover, for_the_rest):
    party = await rig.deal("jumma")
    await party.mover()
    await rig.quiet()
    assert party.board.attachments
    crowd(rig.bot.load, others)
    first = await party.mover()
    while await party.mover() is first:
        await party.move()
    mover = await party.mover()

    def rest():
        hands = [party.hand(person).message for person in party.people if person is not mover]
        return [party.board, *hands]

    # Well before the pause of so busy a bot is over, no old picture is left.
    await rig.until(lambda: {bool(each.attachments) for each in rest()} == {for_the_rest}, 10)
    assert bool(party.hand(mover).message.attachments) is for_the_mover
    assert for_the_rest or "Cards held" in party.hand(first).message.text


@pytest.mark.settings(pictures=True)
async def test_a_busy_bot_still_shows_the_end_in_a_picture(rig):
    crowd(rig.bot.load, Rung.WORDS)
    party = await rig.deal("jumma")
    rig.crowd.play(*party.people)
    await rig.until(
        lambda: crowd(rig.bot.load, Rung.WORDS) or rig.crowd.boards[party.number].is_result, 120
    )
    assert party.board.attachments
