"""A person who has signed up for a tournament."""

from typing import NamedTuple


class Participant(NamedTuple):
    number: int
    """Stands for them in the pairings, so that those hold nothing personal."""
    user_id: int | None
    """None once they have had their data deleted."""
    name: str
    checked_in: bool = False
    quit_in: int | None = None
    """How many rounds had begun when they last withdrew by choice."""
    came: bool | None = None
    """True once they have played, False if they have only stayed away, and None until then."""
    barred: bool = False
    """Whether the server's moderators had them barred at the finish."""

    @property
    def nameless(self) -> "Participant":
        return self._replace(user_id=None, name="")
