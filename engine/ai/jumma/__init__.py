"""The computer at Jumma."""

from engine.ai.jumma.mind import JummaMind

__all__ = ["JummaMind"]
