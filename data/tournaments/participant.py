"""A person who has signed up for a tournament."""

from typing import NamedTuple


class Participant(NamedTuple):
    number: int
    """Their id in the pairings, which so hold nothing personal."""
    user_id: int | None
    """None once they have had their data deleted."""
    name: str
    checked_in: bool = False
    quit_in: int | None = None
    """How many rounds had begun when they last withdrew by choice."""
    came: bool | None = None
    """Whether they have been seen to play, or only to stay away. None while nothing shows."""

    @property
    def nameless(self) -> "Participant":
        return self._replace(user_id=None, name="")
