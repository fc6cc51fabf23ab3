"""`kozyr puzzle`."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from engine.playthrough import replay
from engine.puzzle.making import make
from engine.puzzle.solving import SOLVER, winning_line
from tests.flows.running import kozyr

DAY = date(2026, 1, 7)


def test_json_is_a_record_whose_solution_wins():
    run = kozyr("puzzle", "--date", DAY, "--json")
    record = json.loads(run.out)
    assert (run.status, record["moves"]) == (0, [])
    Path("both.jsonl").write_text(run.out + json.dumps(record | {"moves": record["solution"]}))
    start, end = map(json.loads, kozyr("replay", "both.jsonl", "--json").out.splitlines())
    assert record["solution"][0] in start["legal"]
    assert (start["turn"], end["outcome"], end["places"]) == (0, "fool", [1, 2])


def test_without_a_date_it_is_todays_by_utc(monkeypatch):
    class Late(datetime):
        @classmethod
        def now(cls, zone):
            return datetime(2026, 1, 7, 23, 59, tzinfo=UTC).astimezone(zone)

    monkeypatch.setattr("cli.puzzle.datetime", Late)
    assert kozyr("puzzle", "--json") == kozyr("puzzle", "--json", "--date", "2026-1-7")


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_it_is_played_out_and_a_mistake_is_explained_and_counted_once(language):
    position, typed = replay(make(DAY)), ["attack 7S", "attack 7S", "hint", "beat 2C", "99"]
    for move in winning_line(position):
        if position.turn == SOLVER and len(position.legal) > 1:
            typed.append(str(move))
        position = position.play(move)
    run = kozyr("puzzle", "--date", DAY, "--language", language, typed="\n".join(typed) + "\n")
    assert (run.status, run.err) == (0, "")
    last = {
        "en": "Solved, with 1 mistake.",
        "de": "Gelöst, mit 1 Fehler.",
        "ru": "Решено, 1 ошибка.",
    }
    assert run.out.endswith(last[language] + "\n")
    if language == "en":
        assert "Computer: 6♥ 7♣ 7♦ J♠" in run.out
        assert run.out.count("“Lead 7♠” loses") == 2


def test_the_end_of_input_leaves_it():
    run = kozyr("puzzle", "--date", DAY)
    assert (run.status, run.out.splitlines()[-1]) == (0, "You leave the table.")


@pytest.mark.parametrize("typed", ["2026-02-30", "tomorrow", "01.02.2026", "0000-01-01", ""])
def test_a_bad_date_is_refused(typed):
    run = kozyr("puzzle", "--date", typed, "--json")
    assert (run.status, run.out) == (1, "")
    assert "is not a date" in run.err
