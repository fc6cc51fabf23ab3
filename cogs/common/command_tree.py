"""Slash commands as Discord is told of them: worded from the catalogues, synced when changed.

A cog names its commands and options in code, and the texts word them:

    command-play-sunny = sunny          option-deck = deck          choice-deck-36 = 36 cards
        .description = ...                  .description = ...

`option-<command>-<name>` goes before `option-<name>`, and `<name>-<value>` stands in for a choice.
A context menu's command "Play cards" is worded by `menu-play-cards`, with no description.
"""

import logging
from collections.abc import Callable, Coroutine, Iterable
from inspect import Parameter, Signature
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.private_api import register_commands, registered_commands
from data.text.texts import DEFAULT_LANGUAGE, language_of, texts_for
from engine.errors import Refusal
from engine.game import Choices
from engine.games import GAMES

log = logging.getLogger(__name__)

Payload = dict[str, Any]

_SUBCOMMANDS = (1, 2)
_SLASH, _ENTRY_POINT = 1, 4
_IN_SERVERS, _IN_DMS = 0, 1
_TRANSLATED = [
    locale.value
    for locale in discord.Locale
    if language_of(locale.value) not in (None, DEFAULT_LANGUAGE)
]


def optional(name: str, annotation: object) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def choice_options(choices: Choices) -> list[Parameter]:
    """An optional choice for each, as for a game's house rules."""
    return [optional(name, Literal[values]) for name, values in choices.items()]


def game_option() -> Parameter:
    """A required choice of game."""
    return choice_options({"game": tuple(GAMES)})[0].replace(default=Parameter.empty)


def command_with(
    name: str, options: Iterable[Parameter], callback: Callable[..., Coroutine[Any, Any, None]]
) -> app_commands.Command[Any, ..., None]:
    """A command whose options are known only at run time. Those left out are not passed."""

    async def run(interaction: discord.Interaction, **given: object) -> None:
        await callback(interaction, **{key: val for key, val in given.items() if val is not None})

    first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)
    run.__signature__ = Signature([first, *options])  # type: ignore[attr-defined]
    return app_commands.Command(name=name, description="…", callback=run)


def payload(bot: commands.AutoShardedBot) -> list[Payload]:
    return [_declared(command.to_dict(bot.tree)) for command in bot.tree.get_commands()]


async def is_synced(bot: commands.AutoShardedBot) -> bool:
    """Whether Discord has these very commands, in every language."""
    return _same(await registered_commands(bot), payload(bot))


async def sync(bot: commands.AutoShardedBot) -> None:
    """Only when something changed: Discord limits how often commands may be written."""
    theirs, ours = await registered_commands(bot), payload(bot)
    if not _same(theirs, ours):
        # Turning on Activities in the portal makes one, and a list that lacks it is refused.
        entry_points = [
            {key: value for key, value in command.items() if key in (*_DECLARED, "id", "handler")}
            for command in theirs
            if command["type"] == _ENTRY_POINT
        ]
        await register_commands(bot, [*ours, *entry_points])
        log.info("Commands synced")


def _declared(command: Payload) -> Payload:
    in_dms = command.pop("dm_permission")
    command["contexts"] = command["contexts"] or [_IN_SERVERS, *([_IN_DMS] if in_dms else [])]
    if command["type"] == _SLASH:
        return _worded(command, "")
    key = "menu-" + command["name"].lower().replace(" ", "-")
    return command | {"name_localizations": _translations(key, command["name"])}


def _worded(command: Payload, parent: str) -> Payload:
    path = f"{parent}-{command['name']}"
    _word(command, f"command{path}")
    for option in command.get("options", ()):
        if option["type"] in _SUBCOMMANDS:
            _worded(option, path)
            continue
        name = option["name"]
        _word(option, _first_known(f"option{path}-{name}", f"option-{name}"))
        for choice in option.get("choices", ()):
            key = _first_known(f"choice-{name}-{choice['value']}", f"{name}-{choice['value']}")
            choice["name"] = texts_for()(key)
            choice["name_localizations"] = _translations(key, choice["name"])
    return command


def _word(entry: Payload, key: str) -> None:
    entry["name_localizations"] = _translations(key, entry["name"])
    entry["description"] = texts_for()(f"{key}.description")
    entry["description_localizations"] = _translations(f"{key}.description", entry["description"])


def _first_known(*keys: str) -> str:
    return next((key for key in keys if texts_for().has(key)), keys[-1])


def _translations(key: str, default: str) -> dict[str, str]:
    """Without those that equal the default, which Discord would not store."""
    return {locale: text for locale in _TRANSLATED if (text := texts_for(locale)(key)) != default}


_DECLARED = (
    *("name", "description", "name_localizations", "description_localizations", "type", "value"),
    *("options", "choices", "required", "autocomplete", "channel_types", "contexts"),
    *("min_value", "max_value", "min_length", "max_length", "default_member_permissions"),
    *("integration_types", "nsfw"),
)


def _essence(node: Any) -> object:
    """What we declare, without what Discord adds, leaves out when empty, or turns into text."""
    if isinstance(node, list):
        return [_essence(item) for item in node]
    if not isinstance(node, dict):
        return str(node)
    return {
        key: value if key.endswith("localizations") else _essence(value)
        for key, value in node.items()
        if key in _DECLARED and value
    }


def _same(theirs: list[Payload], ours: list[Payload]) -> bool:
    def by_name(side: list[Payload]) -> dict[object, object]:
        return {(c["type"], c["name"]): _essence(c) for c in side if c["type"] != _ENTRY_POINT}

    return by_name(theirs) == by_name(ours)


def known_game(word: str | None) -> str:
    if word is None or word not in GAMES:
        raise Refusal("stale")
    return word
