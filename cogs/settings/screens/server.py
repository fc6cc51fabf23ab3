"""A server's settings, and its default house rules for each game."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from cogs.games.buttons import option_select
from cogs.ui.addresses import Address
from cogs.ui.links import RoleList
from cogs.ui.markup import heading, unmarked
from cogs.ui.parts import (
    MOST_CHOICES,
    PHONE_ROW,
    Button,
    Choice,
    Field,
    Form,
    Pickable,
    Picker,
    Screen,
    Select,
    rows,
)
from cogs.ui.reader import Reader
from data.scores.season_calendar import SeasonLength
from data.settings.servers import Server
from data.tables.table import Speed
from data.text.texts import LANGUAGES, texts_for
from data.text.time_zones import zone_name
from engine.errors import Refusal
from engine.game import OptionValue
from engine.games import GAMES

_VALUES: Mapping[str, Mapping[str, object]] = {
    "speed": {speed.value: speed for speed in Speed},
    "season_length": {length.value: length for length in SeasonLength},
    "language": {"auto": None} | {language: language for language in LANGUAGES},
}


class Setting(Address, handler="settings"):
    name: str | None = None
    detail: str | None = None
    """Sets a button apart from the select of the same name."""


class HouseRule(Address, handler="house-rules"):
    game: str
    name: str | None = None


class Announcing(Address, handler="announcing"):
    name: str | None = None
    switch_on: bool | None = None


def still_there(ids: Iterable[int | None], existing: Collection[int]) -> tuple[int, ...]:
    return tuple(each for each in ids if each and each in existing)


def settings_screen(
    server: Server, existing: Collection[int], now: float, reader: Reader
) -> Screen:
    """`existing` has the ids of the channels and roles that the server still has."""
    channels = still_there(server.channels, existing)
    role = still_there([server.organiser_role], existing)
    reach = "some" if channels else "gone" if server.channels else "all"
    time = f"{datetime.fromtimestamp(now, ZoneInfo(server.time_zone)):%H:%M}"
    buttons = [
        Button(reader("button-time-zone"), Setting("zone").text),
        Button(reader("button-announcing"), Announcing().text),
        Button(reader("button-roles"), RoleList().text),
        Button(reader("button-house-rules"), HouseRule(next(iter(GAMES))).text),
    ]
    anywhere = Button(reader("button-all-channels"), Setting("channels", "all").text)
    return Screen.of(
        heading(reader("settings-title")),
        reader(f"settings-channels-{reach}"),
        Picker(
            Pickable.CHANNEL,
            reader("select-channels"),
            Setting("channels").text,
            channels,
            MOST_CHOICES,
        ),
        *rows([anywhere if server.channels else None]),
        *(part for name in _VALUES for part in _setting(name, server, reader)),
        reader("settings-organiser"),
        Picker(Pickable.ROLE, reader("select-organiser"), Setting("role").text, role),
        reader("settings-time-zone", zone=zone_name(server.time_zone), time=time),
        *rows(buttons, PHONE_ROW),
    )


def house_rules_screen(server: Server, game: str, reader: Reader) -> Screen:
    chosen = server.house_rules(game)
    selects = [
        option_select(name, values, chosen[name], HouseRule(game, name), reader)
        for name, values in GAMES[game].house_rules.items()
    ]
    others_rules = [
        Button(reader(f"game-{other}"), HouseRule(other).text) for other in GAMES if other != game
    ]
    return Screen.of(
        heading(reader("settings-rules-title", game=reader(f"game-{game}"))),
        reader("settings-rules-intro"),
        *selects,
        *rows([Button(reader("button-back"), Setting().text), *others_rules], PHONE_ROW),
    )


def time_zone_form(reader: Reader) -> Form:
    field = Field("zone", reader("time-zone-form.label"), reader("time-zone-form.hint"), longest=60)
    return Form(reader("time-zone-form"), Setting("typed-zone").text, (field,))


def chosen_setting(name: str, word: str | None) -> dict[str, Any]:
    """What a choice in one of the selects does to `Server`."""
    if word is None or word not in _VALUES.get(name, ()):
        raise Refusal("stale")
    return {name: _VALUES[name][word]}


def chosen_rule(game: str, name: str, word: str | None) -> dict[str, OptionValue]:
    for value in GAMES[game].house_rules.get(name, ()):
        if str(value) == word:
            return {name: value}
    raise Refusal("stale")


def _setting(name: str, server: Server, reader: Reader) -> tuple[str, Select]:
    choices = tuple(
        Choice(_label(name, word, reader), word, value == getattr(server, name))
        for word, value in _VALUES[name].items()
    )
    about = reader(f"settings-{name}")
    return about, Select(unmarked(about), Setting(name).text, choices)


def _label(name: str, word: str, reader: Reader) -> str:
    if name == "language":
        known = word in LANGUAGES
        return texts_for(word)("language-name") if known else reader("settings-language-auto")
    return reader(f"choice-{name}-{word}")
