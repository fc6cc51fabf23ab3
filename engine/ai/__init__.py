"""Computer players and the coach. They see views and public events, never a state."""

from engine.ai.coach import Mistake, cards_seen, hint, is_sound, review
from engine.ai.levels import Level, choose
from engine.ai.mind import Advice

__all__ = ["Advice", "Level", "Mistake", "cards_seen", "choose", "hint", "is_sound", "review"]
