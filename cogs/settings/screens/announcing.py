"""The settings for what the bot announces by itself: tournaments and the daily puzzle."""

from collections.abc import Collection

from cogs.settings.screens.server import Announcing, Setting, still_there
from cogs.ui.markup import heading
from cogs.ui.parts import Button, Pickable, Picker, Screen, Style, rows
from cogs.ui.reader import Reader
from data.settings.servers import Server


def announcing_screen(server: Server, existing: Collection[int], reader: Reader) -> Screen:
    """`existing` has the ids of the channels and roles that the server still has."""

    def picker(name: str, kind: Pickable) -> tuple[str, Picker]:
        chosen = still_there([getattr(server, name)], existing)
        unset = reader(f"settings-{name}.unset")
        return reader(f"settings-{name}"), Picker(kind, unset, Announcing(name).text, chosen)

    is_on = server.scheduled_events
    switch = Button(
        reader("button-events-off" if is_on else "button-events-on"),
        Announcing("scheduled_events", not is_on).text,
        Style.GREY if is_on else Style.BLUE,
    )
    return Screen.of(
        heading(reader("button-announcing")),
        *picker("announce_channel", Pickable.CHANNEL),
        *picker("announce_role", Pickable.ROLE),
        reader("settings-events-on" if is_on else "settings-events-off"),
        *rows([switch]),
        *picker("puzzle_channel", Pickable.CHANNEL),
        *rows([Button(reader("button-back"), Setting().text)]),
    )
