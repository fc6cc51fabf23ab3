"""A slash command as the visitor types it: what it means, and how it might go on."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import simcord
from discord import AppCommandOptionType as Kind
from simcord.results import InteractionResult

from cogs.common import command_tree
from cogs.demo.visitor import Json, Visitor
from engine.errors import Refusal

_NESTED = (Kind.subcommand.value, Kind.subcommand_group.value)


class Suggestion(NamedTuple):
    label: str
    about: str
    line: str
    """All that is typed once it has been picked."""


class _Command(NamedTuple):
    path: str
    shown: str
    """Its path in the visitor's language. Either may be typed."""
    spec: Json


@dataclass
class CommandLine:
    visitor: Visitor
    place: simcord.ChannelHandle
    line: str

    async def run(self) -> InteractionResult:
        command, rest = self._command()
        if command is None:
            raise Refusal("demo-no-command")
        given = self._given(command, rest)
        values = {option["name"]: self._value(option, typed) for option, typed in given}
        for option in command.spec.get("options", ()):
            if option.get("required") and option["name"] not in values:
                raise Refusal("demo-option-missing", option=self._local(option, "name"))
        try:
            return await self.visitor.command(self.place, command.path, **values)
        except simcord.SetupError as error:
            raise Refusal("demo-refused", reason=str(error)) from None

    async def suggestions(self) -> list[Suggestion]:
        command, rest = self._command()
        if command is None or not rest:
            typed = self.line.strip().lstrip("/").casefold()
            return [
                Suggestion(f"/{each.shown}", self._about(each.spec), f"/{each.shown} ")
                for each in self._commands()
                if typed in each.shown or typed in each.path
            ]
        given: list[tuple[Json, str]] = []
        with suppress(Refusal):
            given = self._given(command, rest)
        if given and re.search(rf":\s*{re.escape(given[-1][1])}\s*$", self.line):
            is_finished = given[-1][1] and self.line.endswith(" ")
            if not is_finished and (values := await self._values(command, given)):
                return values
        # The last word may be the beginning of an option's name.
        before, _, begun = self.line.rpartition(" ")
        unused = [o for o in command.spec.get("options", ()) if all(o != g for g, _ in given)]
        names = ((self._local(option, "name"), option) for option in unused)
        return [
            Suggestion(name, self._about(option), f"{before} {name}:")
            for name, option in names
            if name.startswith(begun.casefold())
        ]

    async def _values(self, command: _Command, given: list[tuple[Json, str]]) -> list[Suggestion]:
        *earlier, (option, typed) = given
        before = self.line.rstrip().removesuffix(typed).rstrip()
        if option.get("autocomplete"):
            filled: Json = {}
            with suppress(Refusal):
                filled = {each["name"]: self._value(each, text) for each, text in earlier}
            with suppress(simcord.SetupError):
                ask = self.visitor.autocomplete
                found = await ask(self.place, command.path, option["name"], typed, filled)
                return [Suggestion(c["name"], "", f"{before}{c['value']} ") for c in found]
        return [
            Suggestion(label, "", f"{before}{word} ")
            for label, word, _ in self._choices(option)
            if typed.casefold().lstrip("@#") in f"{label} {word}".casefold()
        ]

    def _command(self) -> tuple[_Command | None, str]:
        """The command that the line begins with, and what follows it."""
        for command in self._commands():
            for path in (command.shown, command.path):
                words = r"\s+".join(map(re.escape, path.split()))
                if found := re.match(rf"\s*/\s*{words}(?!\S)", self.line, re.I):
                    return command, self.line[found.end() :]
        return None, ""

    def _commands(self) -> list[_Command]:
        def leaves(spec: Json, path: str, shown: str) -> Iterator[_Command]:
            path, shown = f"{path} {spec['name']}", f"{shown} {self._local(spec, 'name')}"
            nested = [each for each in spec.get("options", ()) if each["type"] in _NESTED]
            for each in nested:
                yield from leaves(each, path, shown)
            if not nested:
                yield _Command(path.strip(), shown.strip(), spec)

        offered = self.visitor.offered_commands(self.place)
        specs = command_tree.payload(self.visitor.club.bot)
        return [each for spec in specs for each in leaves(spec, "", "") if each.path in offered]

    def _given(self, command: _Command, rest: str) -> list[tuple[Json, str]]:
        """Each `name:value`. A value with no name is the first required option's."""
        options = command.spec.get("options", [])
        known = {name: o for o in options for name in (o["name"], self._local(o, "name"))}
        bare, *pairs = re.split(r"(?<!\S)([^\W\d][\w-]*):", rest)
        given = []
        if bare.strip():
            if not (options and options[0].get("required")):
                raise Refusal("demo-option-unknown", option=bare.strip())
            given.append((options[0], bare.strip()))
        for name, typed in zip(pairs[::2], pairs[1::2], strict=True):
            if name.casefold() in known:
                given.append((known[name.casefold()], typed.strip()))
            elif given and not self._choices(given[-1][0]):
                # Free text, such as a tournament's name, may hold a colon.
                given[-1] = given[-1][0], f"{given[-1][1]} {name}:{typed}".strip()
            else:
                raise Refusal("demo-option-unknown", option=name)
        return given

    def _value(self, option: Json, typed: str) -> object:
        choices = self._choices(option)
        for label, word, value in choices:
            if typed.casefold().lstrip("@#") in (label.casefold(), word.casefold()):
                return value
        if not choices and option["type"] == Kind.string.value and typed:
            return typed
        if not choices and option["type"] == Kind.integer.value:
            with suppress(ValueError):
                return int(typed)
        raise Refusal("demo-value", option=self._local(option, "name"), value=typed)

    def _choices(self, option: Json) -> list[tuple[str, str, object]]:
        """Each value that an option takes, with its label and the word to type for it."""
        club = self.visitor.club
        match Kind(option["type"]):
            case Kind.boolean:
                return [(str(value), str(value), value) for value in (True, False)]
            case Kind.user:
                members = club.members if self.place.guild else []
                return [(member.name, member.name, member) for member in members]
            case Kind.role:
                return [(role.name, role.name, role) for role in club.roles]
            case Kind.channel:
                return [(str(club.channel.name), str(club.channel.name), club.channel)]
        listed = option.get("choices", ())
        return [(self._local(each, "name"), str(each["value"]), each["value"]) for each in listed]

    def _about(self, spec: Json) -> str:
        return self._local(spec, "description")

    def _local(self, spec: Json, key: str) -> str:
        translations = spec.get(f"{key}_localizations") or {}
        return str(translations.get(self.visitor.club.texts.language, spec[key]))
