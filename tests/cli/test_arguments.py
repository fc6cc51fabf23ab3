from importlib import metadata
from unittest.mock import patch

import pytest

from engine.games import GAMES
from tests.flows.running import kozyr


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", "runs the bot"),
        ("run", "Run the bot"),
        ("replay", "--suggest"),
        ("doctor", "Check the settings"),
        ("backup", "safe while the bot runs"),
        *((f"play {name}", f"--{rule}") for name in GAMES for rule in GAMES[name].house_rules),
    ],
)
def test_help(command, words):
    run = kozyr(*command.split(), "--help")
    assert run.status == 0
    assert words in " ".join(run.out.split())


def test_version_whether_installed_or_not():
    expected = (0, f"kozyr {metadata.version('kozyr')}\n", "")
    assert kozyr("--version") == expected
    with patch.object(metadata, "version", side_effect=metadata.PackageNotFoundError):
        assert kozyr("--version") == expected


def test_the_language_flag_wins_before_or_after_the_command(monkeypatch):
    monkeypatch.setenv("KOZYR_LANGUAGE", "de")
    for words in ("--language en play sunny", "play sunny --language en_GB.UTF-8"):
        assert "Sunny for 2 players" in kozyr(*words.split()).out
    assert kozyr("--language", "klingon").status == 2


def test_bad_settings_do_not_stop_a_terminal_game(monkeypatch, tmp_path):
    monkeypatch.setenv("KOZYR_PACE", "slow")
    (tmp_path / ".env").write_text("not a setting")
    assert kozyr("play", "sunny").status == 0


@pytest.mark.parametrize("words", ["--language de --help", "play sunny -h --language=DE"])
def test_help_is_in_the_language_asked_for(words):
    assert "Karten" in kozyr(*words.split()).out
