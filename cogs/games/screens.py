"""Each game's screen. A new game is a line here."""

from collections.abc import Mapping
from typing import Any

from cogs.games.durak.screen import DurakScreen
from cogs.games.game_screen import GameScreen
from cogs.games.jumma.screen import JummaScreen
from cogs.games.sunny.screen import SunnyScreen

SCREENS: Mapping[str, GameScreen[Any]] = {
    "jumma": JummaScreen(),
    "sunny": SunnyScreen(),
    "durak": DurakScreen(),
}
