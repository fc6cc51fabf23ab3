"""What a person types or picks, as interaction data. What Discord's app bars is a ValueError."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from benchmarks.loopback import payloads
from benchmarks.loopback.components import Kind
from benchmarks.loopback.errors import Json
from benchmarks.loopback.model import Channel, Control, Person, effective

Value: TypeAlias = str | int | float | bool | Person | Channel
Pick: TypeAlias = str | Person | Channel
Entry: TypeAlias = Pick | bool | Sequence[Pick]

SUB_COMMANDS = (1, 2)
OPTION_TYPES: dict[int, tuple[type, ...]] = {
    3: (str,),
    4: (int,),
    5: (bool,),
    6: (Person,),
    7: (Channel,),
    9: (Person,),
    10: (int, float),
}


class Inputs:
    """Builds the data of one interaction, gathering the people and channels that it names."""

    def __init__(self, channel: Channel) -> None:
        self._guild = channel.guild
        self._resolved: dict[str, Json] = {}

    def command(
        self,
        commands: list[Json],
        person: Person,
        line: str,
        values: Mapping[str, Value],
        focused: str | None = None,
    ) -> Json:
        name, *path = line.removeprefix("/").split()
        command = spec = _named(commands, name, "command")
        self._check_offered(command, person)
        data: Json = {"id": command["id"], "name": name, "type": command["type"]}
        innermost = data
        for word in path:
            spec = _named(spec.get("options", []), word, "sub-command")
            innermost["options"] = [{"name": word, "type": spec["type"]}]
            innermost = innermost["options"][0]
        specs = spec.get("options", [])
        for option in specs:
            if option["type"] in SUB_COMMANDS:
                raise ValueError(f"/{line} needs a sub-command")
            if option.get("required") and option["name"] not in values and focused is None:
                raise ValueError(f"/{line} needs the option {option['name']!r}")
        innermost["options"] = [
            self._option(_named(specs, key, "option"), value, key == focused)
            for key, value in values.items()
        ]
        return self._finish(data)

    def component(self, control: Control, picks: Sequence[Pick] | None) -> Json:
        if control.disabled or not control.custom_id:
            raise ValueError(f"{control.label!r} is disabled, or a link")
        if (control.kind == Kind.BUTTON) != (picks is None):
            raise ValueError(f"{control.label!r} is a {control.kind.name.lower()}")
        data: Json = {"custom_id": control.custom_id, "component_type": control.kind}
        if "id" in control.raw:
            data["id"] = control.raw["id"]
        if picks is not None:
            data["values"] = self._picked(control.raw, picks)
        return self._finish(data)

    def modal(self, modal: Json, entries: Mapping[str, Entry]) -> Json:
        unused = dict(entries)
        components = [self._filled(part, unused) for part in modal["components"]]
        if unused:
            raise ValueError(f"the modal has no field {next(iter(unused))!r}")
        return self._finish({"custom_id": modal["custom_id"], "components": components})

    def _check_offered(self, command: Json, person: Person) -> None:
        if (0 if self._guild else 1) not in (command.get("contexts") or (0, 1)):
            raise ValueError(f"/{command['name']} is not offered here")
        needed = command.get("default_member_permissions")
        if self._guild and needed is not None:
            # A command that asks for no permission at all is for administrators.
            needed = int(needed) or 8
            if effective(self._guild.members.get(person, 0)) & needed != needed:
                raise ValueError(f"/{command['name']} is not offered to {person.name}")

    def _option(self, spec: Json, value: Value, focused: bool) -> Json:
        option = {"name": spec["name"], "type": spec["type"]}
        if focused:
            return option | {"value": str(value), "focused": True}
        choices = [choice["value"] for choice in spec.get("choices", ())]
        fits = type(value) in OPTION_TYPES.get(spec["type"], ()) and value in (choices or [value])
        if isinstance(value, str):
            fits &= spec.get("min_length", 0) <= len(value) <= spec.get("max_length", 6000)
        elif isinstance(value, int | float):
            fits &= spec.get("min_value", value) <= value <= spec.get("max_value", value)
        if not fits:
            raise ValueError(f"the option {spec['name']!r} does not take {value!r}")
        sent = self._resolve(value) if isinstance(value, Person | Channel) else value
        return option | {"value": sent}

    def _picked(self, select: Json, picks: Sequence[Pick]) -> list[str]:
        options = select.get("options", ())
        most = select.get(
            "max_values", len(options) if select["type"] == Kind.CHECKBOX_GROUP else 1
        )
        if not select.get("min_values", 1) <= len(picks) <= most:
            raise ValueError(f"{select['custom_id']!r} does not take {len(picks)} values")
        known = {o["label"]: o["value"] for o in options} | {
            o["value"]: o["value"] for o in options
        }
        for pick in picks:
            if (options or isinstance(pick, str)) and pick not in known:
                raise ValueError(f"{select['custom_id']!r} has no option {pick!r}")
        return [known[pick] if isinstance(pick, str) else self._resolve(pick) for pick in picks]

    def _filled(self, part: Json, entries: dict[str, Entry], label: str = "") -> Json:
        data: Json = {key: part[key] for key in ("type", "id", "custom_id") if key in part}
        match part["type"]:
            case Kind.TEXT:
                return data
            case Kind.ROW:
                return data | {"components": [self._filled(p, entries) for p in part["components"]]}
            case Kind.LABEL:
                return data | {"component": self._filled(part["component"], entries, part["label"])}
        name = part["custom_id"] if part["custom_id"] in entries else label or part.get("label", "")
        entry = entries.pop(name, None)
        if part["type"] == Kind.CHECKBOX:
            return data | {"value": bool(part.get("default") if entry is None else entry)}
        required = part.get("required", True)
        if part["type"] == Kind.INPUT:
            text = str(part.get("value") or "" if entry is None else entry)
            fits = (part.get("min_length") or 1) <= len(text) <= (part.get("max_length") or 4000)
            if (text or required) and not fits:
                raise ValueError(f"the field {name!r} does not take {text!r}")
            return data | {"value": text}
        if isinstance(entry, bool):
            raise ValueError(f"the field {name!r} is not a checkbox")
        if entry is None:
            entry = [option["value"] for option in part.get("options", ()) if option.get("default")]
        picks = [entry] if isinstance(entry, str | Person | Channel) else entry
        values = self._picked(part, picks) if picks or required else []
        if part["type"] == Kind.RADIO_GROUP:
            return data | {"value": values[0] if values else None}
        return data | {"values": values}

    def _resolve(self, named: Person | Channel) -> str:
        key = str(named.id)
        if isinstance(named, Channel):
            channel = payloads.channel(named) | {"permissions": str(named.bot_permissions)}
            self._resolved.setdefault("channels", {})[key] = channel
            return key
        self._resolved.setdefault("users", {})[key] = payloads.user(named)
        if self._guild and named in self._guild.members:
            member = payloads.member(self._guild, named)
            del member["user"]
            self._resolved.setdefault("members", {})[key] = member
        return key

    def _finish(self, data: Json) -> Json:
        return data | {"resolved": self._resolved} if self._resolved else data


def _named(entries: list[Json], name: str, what: str) -> Json:
    for entry in entries:
        if entry["name"] == name:
            return entry
    raise ValueError(f"no {what} {name!r} among {[entry['name'] for entry in entries]}")
