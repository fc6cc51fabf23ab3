"""A person's preferences, a select for each."""

from collections.abc import Mapping
from typing import Any

from cogs.screens.markup import heading
from cogs.screens.parts import Choice, Screen, Select, address
from cogs.screens.reader import Reader
from data.preferences import HandOrder
from data.texts import LANGUAGES, texts_for
from engine.errors import Refusal

_SWITCH = {"off": False, "on": True}
_VALUES: Mapping[str, Mapping[str, object]] = {
    "language": {"auto": None} | {language: language for language in LANGUAGES},
    "four_colour": _SWITCH,
    "order": {order.value: order for order in HandOrder},
    "nudges": _SWITCH,
    "text_only": _SWITCH,
}


def preferences_screen(reader: Reader) -> Screen:
    def label(name: str, word: str) -> str:
        if name == "language" and word in LANGUAGES:
            return texts_for(word)("language-name")
        return reader(f"preference-{name}.{word}")

    selects = [
        Select(
            reader(f"preference-{name}"),
            address("preferences", name),
            tuple(
                Choice(label(name, word), word, value == getattr(reader.preferences, name))
                for word, value in values.items()
            ),
        )
        for name, values in _VALUES.items()
    ]
    return Screen.of(heading(reader("preferences-title")), reader("preferences-intro"), *selects)


def chosen_change(name: str, word: str | None) -> dict[str, Any]:
    """What a choice in one of the selects does to `Preferences`."""
    if word is None or word not in _VALUES.get(name, ()):
        raise Refusal("stale")
    return {name: _VALUES[name][word]}
