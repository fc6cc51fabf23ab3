"""The command line's grammar."""

import argparse
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

from data.text.texts import LANGUAGES, language_of, texts_for
from engine.games import GAMES, AnyGame

# Spelled out so that a command with no computer player does not load them all.
LEVELS = ("easy", "medium", "hard")

Say: TypeAlias = Callable[[str], str]


def parse_arguments(words: Sequence[str], language: str | None) -> argparse.Namespace:
    # The help is worded before the line is parsed, so its language is looked for by hand.
    flags = " ".join(words).replace("=", " ").lower().split()
    asked = dict(pairwise(flags)).get("--language")

    def say(key: str) -> str:
        # Only --help shows these, so only --help pays for reading the catalogue.
        return texts_for(asked, language)(key) if {"-h", "--help"} & set(words) else ""

    parser = argparse.ArgumentParser("kozyr", description=say("usage"), allow_abbrev=False)
    parser.add_argument("--version", action="store_true", help=say("usage.version"))
    _add_language(parser, say, default=None)
    commands = parser.add_subparsers(dest="command")

    def add(name: str) -> argparse.ArgumentParser:
        about = say(f"usage-{name}")
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        _add_language(command, say)
        return command

    add("run")
    add("demo").add_argument("--port", type=port, help=say("usage-demo.port"))
    games = add("play").add_subparsers(dest="game", required=True)
    for name, game in GAMES.items():
        pitch = say(f"game-{name}.pitch")
        _add_play(games.add_parser(name, help=pitch, description=pitch), game, say)
    replay = add("replay")
    replay.add_argument("file", metavar="FILE", help=say("usage-replay.file"))
    replay.add_argument("--json", action="store_true", help=say("usage-replay.json"))
    replay.add_argument("--hash", metavar="HEX", help=say("usage-replay.hash"))
    replay.add_argument(
        "--suggest", type=str.lower, choices=LEVELS, help=say("usage-replay.suggest")
    )
    puzzle = add("puzzle")
    puzzle.add_argument("--date", metavar="YYYY-MM-DD", help=say("usage-puzzle.date"))
    puzzle.add_argument("--json", action="store_true", help=say("usage-puzzle.json"))
    add("doctor")
    add("status")
    add("backup").add_argument(
        "file", metavar="FILE|FOLDER", nargs="?", help=say("usage-backup.file")
    )
    restore = add("restore")
    restore.add_argument("file", metavar="FILE", type=Path, help=say("usage-restore.file"))
    add("create")
    for asking in (restore, add("adopt")):
        asking.add_argument("-y", "--yes", action="store_true", help=say("usage-restore.yes"))
    return parser.parse_args(words)


def _add_play(parser: argparse.ArgumentParser, game: AnyGame, say: Say) -> None:
    for name, values in game.house_rules.items():
        parser.add_argument(
            f"--{name}",
            type=type(values[0]),
            choices=values,
            default=values[0],
            help=say(f"option-{name}.description"),
        )
    if sides := game.arrangements.get("sides"):
        parser.add_argument(
            "--sides", choices=sides, default=sides[0], help=say("usage-play.sides")
        )
    parser.add_argument("--players", type=int, choices=game.seats, help=say("usage-play.players"))
    parser.add_argument(
        "--level",
        type=level_list,
        action="extend",
        nargs="+",
        default=[],
        metavar="|".join(LEVELS),
        help=say("usage-play.level"),
    )
    parser.add_argument("--seed", type=seed, help=say("usage-play.seed"))
    parser.add_argument("--save", metavar="FILE", type=Path, help=say("usage-play.save"))
    _add_language(parser, say)


def _add_language(
    parser: argparse.ArgumentParser, say: Say, default: str | None = argparse.SUPPRESS
) -> None:
    """It may stand before or after a command, so a command's default must not undo it."""
    parser.add_argument(
        "--language",
        type=lambda locale: language_of(locale.lower()) or locale,
        choices=LANGUAGES,
        default=default,
        help=say("usage.language"),
    )


def level_list(text: str) -> list[str]:
    """One level, or several with commas between."""
    levels = text.lower().replace(",", " ").split()
    if not levels or not set(levels) <= set(LEVELS):
        raise argparse.ArgumentTypeError(f"invalid choice: {text!r} ({', '.join(LEVELS)})")
    return levels


def port(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def seed(text: str) -> str:
    """Raises `ValueError` for bytes that are no text, since the shuffle hashes UTF-8."""
    return text.encode().decode()
