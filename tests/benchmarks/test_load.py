import sys

import pytest

from benchmarks import load
from benchmarks.crowd import UNHURRIED, no_limits, open_hall
from benchmarks.crowd.gauge import Gauge
from benchmarks.crowd.release import NoRelease, exported
from benchmarks.crowd.scenarios import shedding
from tests.flows.party import PATIENCE, deal


async def test_the_gauge_sees_late_screens_missed_clicks_and_429s():
    async with open_hall(UNHURRIED, no_limits()) as hall:
        party, faults = await deal(hall), hall.discord.faults
        gauge = Gauge(hall)
        gauge.open()
        faults.rate_limit("PATCH", "/channels/*", is_global=True)
        faults.delay("POST", "/interactions/*", 0.4, times=None)
        await party.move(4)
        await party.converged()
        hall.discord.limits.answer_seconds = 0.1
        await hall.discord.click(party.people[0], party.board, "My hand").settled()
        figures = await gauge.close(PATIENCE)

    assert figures["moves"] >= 4
    assert figures["p50_click_ms"] >= 400
    assert figures["missed_acks"] >= 1
    assert figures["global_429s"] == 1
    assert figures["global_requests_per_move"] > 0
    assert figures["rss_mb"] > 0
    verdicts = {row.figure.strip(): row.met for row in load.rows(figures)}
    for key in ("missed_acks", "p99_click_ms", "global_429s"):
        assert verdicts[load.TARGETS[key][0]] is False


@pytest.mark.parametrize(
    ("waiting", "public", "pictures", "in_order"),
    [
        ((0.1, 0, 0), (1, 0.5, 0.2), (1, 1, 0.1), True),
        ((1, 0, 0), (1, 1, 1), (1, 1, 1), True),
        ((0, 0, 0), (1, 1, 0.5), (1, 0.5, 0.1), False),
        ((1, 1, 0), (1, 0.5, 0.5), (1, 1, 1), False),
        ((1, 1, 1), (1, 1, 1), (1, 1, 1), False),
    ],
)
def test_shedding_is_in_order_only_if_it_follows_the_ladder(waiting, public, pictures, in_order):
    keys = ("tables", "waiting_picture_share", "public_edits_per_move", "picture_share")
    columns = zip((100, 200, 300), waiting, public, pictures, strict=True)
    steps = [dict(zip(keys, step, strict=True)) for step in columns]
    assert shedding(steps)["shed_in_order"] is in_order


def test_the_summary_compares_the_runs():
    few, bare = {"cpu_ms_per_move": 20}, {"cpu_ms_per_click": 2}
    assert load.summary({"steady": {"cpu_ms_per_move": 30}, "few": few, "bare": bare}) == {
        "cpu_ms_per_move": 30,
        "cpu_growth": 1.5,
        "bare_cpu_ms_per_click": 2,
        "few": few,
        "bare": bare,
    }


def test_an_unknown_scenario_is_named(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["load", "stedy"])
    with pytest.raises(SystemExit):
        load.main()
    assert "no scenario 'stedy'" in capsys.readouterr().err


def verdicts(figures):
    return [row.met for row in load.rows(figures) if row.met is not None]


@pytest.mark.parametrize(
    "miss",
    [
        {"p99_click_ms": 701},
        {"rss_mb": 351},
        {"picture_share": 0.89},
        {"missed_acks": 1},
        {"cpu_share": 0.76},
        {"upload_kb_per_move": 36},
    ],
)
def test_a_crowded_run_has_its_own_targets(miss):
    met = dict.fromkeys([*load.TARGETS, *load.NOTES, "tables"], 0)
    met |= {"p99_click_ms": 700, "rss_mb": 350, "picture_share": 0.9}
    assert all(verdicts({"crowded": met}))
    assert verdicts({"crowded": met | miss}).count(False) == 1


def test_every_scenario_has_a_quick_form():
    assert load.FULL.keys() == load.QUICK.keys()


def test_a_release_that_git_does_not_have_is_named():
    with (
        pytest.raises(NoRelease, match=r"no-such-commit|git is needed"),
        exported("no-such-commit"),
    ):
        pass
