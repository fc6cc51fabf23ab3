"""The games on offer. A new one is a line here."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from engine.durak import Durak
from engine.game import Game
from engine.jumma import Jumma
from engine.sunny import Sunny

AnyGame: TypeAlias = Game[Any, Any]

GAMES: Mapping[str, AnyGame] = {
    "jumma": Jumma(),
    "sunny": Sunny(),
    "durak": Durak(),
}
