"""Names that were released here, and live in `engine.bout.setup`."""

from engine.bout.setup import BEATEN_BY, BEATERS_OF, Setup, beats

__all__ = ["BEATEN_BY", "BEATERS_OF", "Setup", "beats"]
