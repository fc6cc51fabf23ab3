"""Each game's painter. A new game is a line here."""

from collections.abc import Mapping
from typing import Any

from cogs.games.durak.picture import DurakPainter
from cogs.games.jumma.picture import JummaPainter
from cogs.games.painter import Painter
from cogs.games.sunny.picture import SunnyPainter

PAINTERS: Mapping[str, Painter[Any]] = {
    "jumma": JummaPainter(),
    "sunny": SunnyPainter(),
    "durak": DurakPainter(),
}
