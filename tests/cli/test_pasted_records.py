"""Records as they come out of a chat."""

import json
from pathlib import Path

import pytest

from engine.record import parse_record
from tests.flows.running import PATIENCE, kozyr, piped

FIELDS = {"game": "SUNNY", "players": 2, "seed": "``` ~~~"}
LINE, PRETTY = json.dumps(FIELDS), json.dumps(FIELDS, indent=2)
FENCED = [
    f"```json\n{LINE}\n```",
    f"```\r\n{PRETTY}\r\n```\r\n",
    f"``` json\n{LINE}\n```",
    f"```{LINE}```",
    f"```json {PRETTY}```",
    f"  ~~~JSON\n{PRETTY}\n  ~~~",
    f"````\n{LINE}````",
    f"`{LINE}`",
]
IN_CHAT = [
    f"[10:02] Player: look at this\n```json\n{PRETTY}\n```\nwas that right?",
    f'my "best" game: ```json\n{PRETTY}\n```',
    f"here: ```{LINE}``` (edited)",
]


def answers(text):
    Path("pasted.txt").write_text(text, encoding="utf-8")
    run = kozyr("replay", "pasted.txt", "--json")
    return run.status, [json.loads(line) for line in run.out.splitlines()]


@pytest.mark.parametrize("text", FENCED + IN_CHAT)
def test_a_record_in_a_fence_is_the_record(text):
    assert answers(text) == answers(LINE) == (0, answers(PRETTY)[1])


def test_every_fence_of_a_chat_is_read():
    status, read = answers(f"one\n```\n{LINE}\n{LINE}\n```\ntwo\n```\n{PRETTY}\n```\n```\nno\n```")
    assert (status, ["error" in each for each in read]) == (1, [False, False, False, True])


def test_a_fence_copied_from_a_web_page_may_be_indented_with_no_break_spaces():
    copied = PRETTY.replace("\n  ", "\n\u00a0 ")
    assert answers(f"\ufeff```json\r\n{copied}\r\n```") == answers(LINE)


def test_an_empty_fence_and_bare_prose_are_refused():
    for text in ("```json\n```", "no record here"):
        status, (answer,) = answers(text)
        assert (status, answer["move"]) == (1, None)


def test_fences_are_read_from_standard_input_too():
    with piped("replay", "-", "--json") as process:
        out, _ = process.communicate("\n".join(FENCED).encode(), PATIENCE)
    assert (process.returncode, len(out.splitlines())) == (0, len(FENCED))


@pytest.mark.parametrize("name", ["SUNNY", "Sunny", " sunny "])
def test_a_games_name_is_taken_in_any_case(name):
    assert parse_record(json.dumps(FIELDS | {"game": name})).header.game == "sunny"
