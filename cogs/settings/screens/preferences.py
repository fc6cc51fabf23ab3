"""A person's preferences, a select for each."""

from collections.abc import Mapping
from typing import Any

from cogs.table.screens.alerts import alerts_button
from cogs.ui.links import Prefer
from cogs.ui.markup import heading
from cogs.ui.parts import Choice, Screen, Select, rows
from cogs.ui.reader import Reader
from data.settings.preferences import HandOrder
from data.text.texts import LANGUAGES, texts_for
from engine.errors import Refusal


def _plain(name: str, values: Mapping[str, object]) -> dict[str, dict[str, object]]:
    return {word: {name: value} for word, value in values.items()}


_SWITCH = {"off": False, "on": True}
_CHANGES: Mapping[str, Mapping[str, dict[str, Any]]] = {
    "language": _plain("language", {"auto": None} | {tag: tag for tag in LANGUAGES}),
    "four_colour": _plain("four_colour", _SWITCH),
    "order": _plain("order", {order.value: order for order in HandOrder}),
    "nudges": {
        "off": {"nudges": False, "nudge_at_once": False},
        "on": {"nudges": True, "nudge_at_once": False},
        "at-once": {"nudges": True, "nudge_at_once": True},
    },
    "keeps_trumps": _plain("keeps_trumps", _SWITCH),
    "challenges": _plain("challenges", _SWITCH),
    "text_only": _plain("text_only", _SWITCH),
}
"""For each select, what each of its choices does to `Preferences`."""


def preferences_screen(reader: Reader, *, in_server: bool = False) -> Screen:
    def choice(name: str, word: str, change: dict[str, Any]) -> Choice:
        chosen = change.items() <= vars(reader.preferences).items()
        if name == "language" and word in LANGUAGES:
            return Choice(texts_for(word)("language-name"), word, chosen)
        return Choice(reader(f"preference-{name}.{word}"), word, chosen)

    selects = [
        Select(
            reader(f"preference-{name}"),
            Prefer(name).text,
            tuple(choice(name, word, change) for word, change in changes.items()),
        )
        for name, changes in _CHANGES.items()
    ]
    return Screen.of(
        heading(reader("preferences-title")),
        reader("preferences-intro"),
        *selects,
        *rows([alerts_button(reader) if in_server else None]),
    )


def chosen_change(name: str, word: str | None) -> dict[str, Any]:
    """What a choice in one of the selects does to `Preferences`."""
    if word is None or word not in _CHANGES.get(name, ()):
        raise Refusal("stale")
    return _CHANGES[name][word]
