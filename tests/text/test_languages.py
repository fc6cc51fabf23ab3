"""Who is spoken to in which language, and the commands as Discord is told of them."""

import re
from pathlib import Path

import discord
import pytest

from cogs.common import command_tree
from data.text.texts import LANGUAGES, texts_for
from tests.flows.playing import open_table, play_out

COMMANDS_PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
SUBCOMMANDS = (1, 2)


def leaves(commands, path="/"):
    for command in commands:
        if not command.get("description"):
            continue  # A context menu's entry.
        options = command.get("options", [])
        if any(option["type"] in SUBCOMMANDS for option in options):
            yield from leaves(options, f"{path}{command['name']} ")
        else:
            yield path + command["name"], [option["name"] for option in options]


def check_wording(siblings, locale):
    """Returns the characters that Discord counts towards a command's 8,000."""
    names = [entry["name_localizations"].get(locale, entry["name"]) for entry in siblings]
    assert len(set(names)) == len(names) <= 100
    total = 0
    for name, entry in zip(names, siblings, strict=True):
        assert name not in {other["name"] for other in siblings if other is not entry}
        if entry.get("type") == 2 and not entry.get("description"):
            # A context menu's entry, which may have capitals and spaces.
            assert 0 < len(name) <= 32
            continue
        description = entry["description_localizations"].get(locale, entry["description"])
        assert re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower()
        assert 1 < len(description) <= 100
        choices = [
            (choice["name_localizations"].get(locale, choice["name"]), str(choice["value"]))
            for choice in entry.get("choices", ())
        ]
        assert all(0 < len(label) <= 100 for label, _ in choices)
        total += len(name + description) + sum(len(label + value) for label, value in choices)
        total += check_wording(entry.get("options", []), locale)
    return total


async def test_the_manual_lists_every_command_with_its_options(world):
    rows = re.findall(r"^\| `(/[^`]+)` \|([^|]*)\|", COMMANDS_PAGE.read_text("utf-8"), re.M)
    listed = {name: re.findall(r"`(\w+)`", options) for name, options in rows}
    assert listed == dict(leaves(command_tree.payload(world.bot)))


async def test_discord_would_accept_the_commands_in_every_language(world):
    commands = command_tree.payload(world.bot)
    for locale in discord.Locale:
        check_wording(commands, locale.value)
        assert max(check_wording([command], locale.value) for command in commands) <= 8000
    assert all(command["integration_types"] == [0] for command in commands), "servers install it"
    (play,) = (command for command in commands if command["name"] == "play")
    assert play["name_localizations"].keys() >= {"de", "ru"}


async def test_private_screens_follow_the_player_and_public_ones_the_server(world):
    speakers = {"Ann": "ja", "Hans": "de", "Ira": "ru"}
    people = [world.person(name, locale=locale) for name, locale in speakers.items()]
    table = await open_table(*people, game="jumma")
    assert "Pile" in table.text
    for person, faces in zip(people, ("JQKA", "BDKA", "ВДКТ"), strict=True):
        assert set(re.findall(r"(\D)[♣♦♥♠]", person.dm.text)) <= set(faces)
    await world.restart()
    await play_out(people)
    assert [texts_for(p.locale)("button-rematch") in p.dm.buttons for p in people] == [True] * 3


async def test_a_servers_discord_language_is_that_of_its_tables(world):
    guild, channel = world.server("Клуб", preferred_locale="ru")
    ann = world.person("Ann", guild=guild)
    table = await ann.slash("play sunny", channel=channel)
    assert "Солнышко" in table.text
    assert "Sunny" in ann.dm.text


async def test_a_preference_overrides_the_players_discord_language(world):
    hans = world.person("Hans", locale="de")
    chooser = await hans.slash("preferences")
    await hans.choose(chooser, "Русский")
    assert texts_for("ru")("preferences-title") in chooser.text
    assert texts_for("ru")("help-start") in (await hans.slash("help")).text


@pytest.mark.settings(pictures=True)
@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
async def test_a_whole_game_is_played_in_each_language(world, language):
    texts = texts_for(language)
    player = world.person("Sasha", locale=language)
    await open_table(player, computers=3, variant="transfer")
    assert texts("hand-prompt", prompt="") in player.dm.text
    await play_out([player])
    assert texts("unrated-computer") in player.dm.text
