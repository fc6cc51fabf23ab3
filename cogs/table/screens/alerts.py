"""Where a person asks to be told when someone wants a game."""

from collections.abc import Collection

from cogs.ui.addresses import Address
from cogs.ui.markup import heading
from cogs.ui.parts import Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.alerts import COOL_DOWN_HOURS
from engine.games import GAMES


class AlertsTap(Address, handler="alerts"):
    """With no game, it only opens the screen."""

    game: str | None = None
    on: bool | None = None


def alerts_button(reader: Reader) -> Button:
    return Button(reader("button-alerts"), AlertsTap().text)


def alerts_screen(wanted: Collection[str], reader: Reader) -> Screen:
    def switch(game: str) -> Button:
        on = game in wanted
        label = reader("button-alert-on" if on else "button-alert-off", game=reader(f"game-{game}"))
        return Button(label, AlertsTap(game, not on).text, Style.GREEN if on else Style.GREY)

    return Screen.of(
        heading(reader("alerts-title")),
        reader("alerts-intro", hours=COOL_DOWN_HOURS),
        *rows(map(switch, GAMES)),
    )
