"""The games on offer. A new one is a line here."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from engine.durak.rules import Durak
from engine.game import Game
from engine.jumma.rules import Jumma
from engine.sunny.rules import Sunny

AnyGame: TypeAlias = Game[Any, Any]

GAMES: Mapping[str, AnyGame] = {
    "jumma": Jumma(),
    "sunny": Sunny(),
    "durak": Durak(),
}
