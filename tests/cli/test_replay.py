import ast
import json
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from cli.arguments import LEVELS
from engine.cards import CODES
from engine.record import MAX_BYTES
from engine.shuffle import seed_hash
from tests.engine.examples import CASE_FILES, case, cases_in
from tests.flows.running import KOZYR, PATIENCE, ROOT, kozyr, piped

BOUT = {
    "game": "sunny",
    "players": 2,
    "start": {"hands": [["6♣"], ["7C"]], "trump": "S", "attacker": 0},
    "moves": ["attack 6C"],
}
LINE = json.dumps(BOUT, ensure_ascii=False)
PRETTY = json.dumps(BOUT, indent=2, ensure_ascii=False)
ANSWER = (
    '{"turn": 1, "legal": ["beat 7C", "take"], "hands": [[], ["7C"]], '
    '"outcome": null, "places": null}\n'
)


def replay(content, *flags):
    text = json.dumps(content) if isinstance(content, dict) else content
    Path("game.json").write_bytes(text.encode() if isinstance(text, str) else text)
    return kozyr("replay", "game.json", *flags)


def answers(run):
    return [json.loads(line) for line in run.out.splitlines()]


@pytest.mark.parametrize("path", CASE_FILES, ids=lambda path: path.stem)
def test_json_answers_every_case(path):
    run = kozyr("replay", path, "--json")
    found = [one | {"error": True} if "error" in one else one for one in answers(run)]
    assert found == [one["expect"] for one in cases_in(path)]
    assert run.status == any("error" in one for one in found)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_however_a_file_was_saved_it_reads_the_same(encoding, newline):
    for text, records in ((LINE, 1), (f"\n{PRETTY}\n\n", 1), (f"\n{LINE}\n \n\ufeff{LINE}\n", 2)):
        raw = text.replace("\n", newline).encode(encoding)
        assert replay(raw, "--json") == (0, ANSWER * records, "")


@pytest.mark.parametrize(
    "bad", [b"{", b'{"game": "sunny",', b"[1,", b"hello", b"\xff\xc3", b"[" * 9999], ids=len
)
def test_a_bad_line_does_not_stop_later_ones(bad):
    run = replay(b"\n".join((bad, LINE.encode(), bad, LINE.encode())), "--json")
    assert run.status == 1
    assert [one.get("move", "good") for one in answers(run)] == [None, "good", None, "good"]


def test_a_broken_record_over_many_lines_is_one_error_at_its_line():
    [answer] = answers(replay(PRETTY.replace('"players": 2,', '\n"players": 2'), "--json"))
    assert "line 5" in answer["error"]


def test_a_seed_in_another_encoding_is_refused_and_not_misread():
    raw = '{"game": "jumma", "players": 3, "seed": "schön"}'.encode("latin-1")
    assert "UTF-8" in replay(raw).err


@pytest.mark.parametrize("piece", ["x" * 1000, " " * 1000, "x" * 1000 + "\n"], ids=len)
def test_an_oversized_record_is_refused_without_being_loaded(piece):
    Path("big.json").write_text('{"note": "' + piece * 30_000 + '"}\n' + LINE, encoding="utf-8")
    kozyr("replay", "none.json")
    tracemalloc.start()
    try:
        run = kozyr("replay", "big.json", "--json")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    first, *later = answers(run)
    assert "over 1 MB" in first["error"]
    assert later == ([] if "\n" in piece else [json.loads(ANSWER)])
    assert peak < 12 * MAX_BYTES


def test_a_record_of_exactly_the_limit_is_read():
    line = json.dumps(BOUT)
    run = replay(f"{line:{MAX_BYTES}}\r\n{line:{MAX_BYTES + 1}}\r\n{line}", "--json")
    assert ["error" in one for one in answers(run)] == [False, True, False]


def test_files_with_nothing_to_read():
    assert replay("\n") == (1, "", "Line 1: There is no record here.\n")
    assert kozyr("replay", "gone") == (1, "", "Cannot read gone: No such file or directory.\n")
    assert kozyr("replay", ".").status == 1


def test_a_game_is_told_move_by_move():
    assert replay(BOUT | {"moves": ["attack 6C", "take"]}).out.splitlines()[-8:] == [
        "  1. Seat 0 attacks Seat 1 with 6♣.",
        "  2. Seat 1 decides to take.",
        "     Seat 1 picks up 6♣.",
        "     Seat 0 is out, and safe.",
        "     Seat 1 is the fool!",
        "",
        "Place 1, Seat 0: no cards",
        "Place 2, Seat 1: 6♣ 7♣",
    ]
    assert "is void" in replay(case("twelve of a suit") | {"moves": ["throw stray"]}).out


def test_a_game_is_told_up_to_its_bad_move():
    run = replay(BOUT | {"moves": ["attack 6C", "beat 8C\x1b"]})
    assert run.out.endswith("1. Seat 0 attacks Seat 1 with 6♣.\n")
    assert (run.status, run.err[:36]) == (1, "Line 1, move 2: “8c?” is not a card.")


def test_hash_vouches_only_for_cards_dealt_from_that_seed():
    record, shown = {"game": "jumma", "players": 3, "seed": "9f2c"}, seed_hash("9f2c")
    assert "matches the hash" in replay(record, "--hash", shown.upper()).out
    assert replay(record, "--json", "--hash", shown) == replay(record, "--json")
    for forged, words in [
        (record | {"seed": "9f2d"}, "does not match"),
        (record | {"deck": CODES}, "its own cards"),
        (BOUT | {"seed": "9f2c"}, "its own cards"),
    ]:
        run = replay(forged, "--json", "--hash", shown)
        assert run.status == 1
        assert words in answers(run)[0]["error"]
    assert "64 hex digits" in replay(record, "--hash", "").err


@pytest.mark.parametrize("level", LEVELS)
def test_a_suggestion_depends_on_nothing_unseen(level):
    deck = CODES[::3] + CODES[1::3] + CODES[2::3]
    redealt = (deck[0], deck[2], deck[1], *deck[3:38], *deck[:37:-1])
    records = [
        {"game": "jumma", "players": 3, "seed": seed, "deck": cards}
        for seed, cards in (("a", deck), ("b", redealt))
    ]
    text = "\n".join(map(json.dumps, [*records, case("twelve of a suit")]))
    first, second, ended = answers(replay(text, "--json", "--suggest", level))
    assert first["suggest"] == second["suggest"]
    assert first["suggest"] in first["legal"]
    assert ended["suggest"] is None


def test_a_suggestion_in_words():
    assert replay(BOUT, "--suggest", "medium").out.endswith("Medium suggests: Beat with 7♣\n")


def test_standard_input_is_answered_a_line_at_a_time(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with piped("replay", "-", "--json", "--suggest", "medium") as process:
        for line, key in ((LINE, "suggest"), ("{", "error"), (LINE, "suggest")):
            process.stdin.write(line.encode() + b"\r\n")
            process.stdin.flush()
            assert key in json.loads(process.stdout.readline())
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == 1


def test_a_closed_pipe_ends_it_quietly():
    with piped("replay", str(CASE_FILES[-1])) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_json_answers_load_nothing_heavy():
    Path("game.json").write_text(LINE, encoding="utf-8")
    command = [sys.executable, "-X", "importtime", *KOZYR[1:], "replay", "game.json", "--json"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "engine.record" in loaded
    assert not loaded & {"discord", "pydantic", "rich", "engine.ai", "PIL"}


def test_the_examples_in_the_manual_hold(capsys):
    page = (ROOT / "docs/records.md").read_text(encoding="utf-8")
    jumma, bout, answer, error, shuffling = (
        block
        for kind in ("json", "python")
        for block in re.findall(f"(?s)```{kind}\n(.*?)```", page)
    )
    assert replay(bout, "--json").out == answer
    assert replay("", "--json").out == error
    exec(shuffling, {})
    deck = ast.literal_eval(capsys.readouterr().out)
    assert replay(jumma).status == 0
    assert replay(json.loads(jumma) | {"deck": deck}) == replay(jumma)


def test_a_suggestion_in_durak_is_blind_to_the_stock_and_the_other_hand():
    def suggested(other, stock):
        start = {"hands": [["6C", "6D", "9H", "KS"], other], "trump": "S", "attacker": 0}
        record = {"game": "durak", "players": 2, "start": start | {"stock": [*stock, "7S"]}}
        Path("durak.json").write_text(json.dumps(record))
        answer = json.loads(kozyr("replay", "durak.json", "--json", "--suggest", "hard").out)
        assert answer["suggest"] in answer["legal"]
        return answer["suggest"]

    hidden = ["7C", "7D", "8H", "AH", "AS", "TD"]
    turned = [hidden[cut:] + hidden[:cut] for cut in range(6)]
    assert len({suggested(cards[:3], cards[3:]) for cards in turned}) == 1
