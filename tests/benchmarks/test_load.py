import sys

import pytest

from benchmarks import load
from benchmarks.crowd import UNHURRIED, no_limits, open_hall, scenarios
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
    ("public", "pictures", "in_order"),
    [
        ((1, 0.5, 0.2), (1, 1, 0.1), True),
        ((1, 1, 0.5), (1, 1, 1), True),
        ((1, 1, 0.5), (1, 0.5, 0.1), False),
        ((1, 0.5, 0.5), (1, 0.5, 0.1), False),
        ((1, 1, 1), (1, 1, 1), False),
    ],
)
def test_shedding_is_in_order_only_if_tables_slow_first(public, pictures, in_order):
    steps = [
        {"tables": 100 * number, "public_edits_per_move": edits, "picture_share": share}
        for number, (edits, share) in enumerate(zip(public, pictures, strict=True), 1)
    ]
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
    "miss", [{"p99_click_ms": 701}, {"rss_mb": 351}, {"picture_share": 0.94}, {"missed_acks": 1}]
)
def test_a_crowded_run_has_its_own_targets(miss):
    met = dict.fromkeys([*load.TARGETS, *load.NOTES, "tables"], 0)
    met |= {"p99_click_ms": 700, "rss_mb": 350, "picture_share": 0.95}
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


async def test_a_cost_is_never_that_of_a_bot_that_has_given_up_pictures(monkeypatch):
    async def steady(tables, *_, **__):
        return {"tables": tables, "picture_share": 1 if tables <= 30 else 0.9}

    monkeypatch.setattr(scenarios, "steady", steady)
    assert (await scenarios.with_pictures(100, scenarios.Timing(0, 0, 0), None))["tables"] == 25
