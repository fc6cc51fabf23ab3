"""Each game's screen. A new game is a line here."""

from collections.abc import Mapping
from typing import Any

from cogs.screens.durak import DurakScreen
from cogs.screens.game_screen import GameScreen
from cogs.screens.jumma import JummaScreen
from cogs.screens.sunny import SunnyScreen

SCREENS: Mapping[str, GameScreen[Any]] = {
    "jumma": JummaScreen(),
    "sunny": SunnyScreen(),
    "durak": DurakScreen(),
}
