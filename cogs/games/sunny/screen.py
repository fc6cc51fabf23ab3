"""Sunny's part of the screens: the sun. Its second half is a game of bouts."""

from collections.abc import Sequence

from cogs.games.bout.screen import BoutScreen, is_mid_bout
from cogs.ui.reader import Reader
from engine.game import Event
from engine.sunny.rules import SunnyView


class SunnyScreen(BoutScreen[SunnyView]):
    emoji = "☀️"
    gains = BoutScreen.gains | {"capture", "leftovers", "holds"}
    milestones = BoutScreen.milestones | {"first-lead"}

    def illustrates(self, page: int, view: SunnyView) -> bool:
        return (page == 0 and view.bout is None) or (page == 1 and is_mid_bout(view))

    def table(self, view: SunnyView, names: Sequence[str], reader: Reader) -> str:
        lines = [super().table(view, names, reader)]
        if view.turned is not None:
            lines.append(reader("sunny-sun", cards=reader.cards(sorted(view.circle))))
            lines.append(reader("sunny-turned", card=reader.cards([view.turned])))
        return "\n".join(lines)

    def prompt(self, view: SunnyView, names: Sequence[str], reader: Reader) -> str:
        if view.turned is None:
            return super().prompt(view, names, reader)
        return reader("sunny-prompt-capture", card=reader.cards([view.turned]))

    def summed_up(self, event: Event) -> Event | None:
        if event.kind == "capture":
            return event._replace(kind="captures")
        return event if event.kind == "aside" else super().summed_up(event)
