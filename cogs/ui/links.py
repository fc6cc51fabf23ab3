"""The addresses by which one feature's screen leads to another's."""

from cogs.ui.addresses import Address


class OpenRules(Address, handler="rules"):
    game: str
    page: int | None = None
    """None opens the rules beside the message that was clicked on. A number turns their page."""


class BeginLesson(Address, handler="learn"):
    game: str


class Practise(Address, handler="practise"):
    game: str
    option: str | None = None
    value: str | None = None
    """With `option`, one of the game's ways to play, such as in pairs."""


class OpenPuzzle(Address, handler="puzzle"):
    day: int | None = None
    """The ordinal of the day that the button is from. Once that has closed, it opens today's."""


class PlayEnding(Address, handler="play-ending"):
    game_id: int
    number: int
    """The moves of that game before the position."""


class CardsSeen(Address, handler="seen"):
    table_id: int


class Prefer(Address, handler="preferences"):
    name: str | None = None
    """None only opens the screen."""


class RoleList(Address, handler="roles"):
    pass


class OpenReview(Address, handler="review"):
    game_id: int
    page: int | None = None
    """None opens the review, and a number turns its page."""


class EndFixture(Address, handler="fixture-end"):
    table_id: int
    how: str
    forfeits: str | None = None
    """A digit for each seat, 1 if it forfeits."""


class PauseInArena(Address, handler="arena-pause"):
    """It also works in a DM."""

    tournament_id: int
    paused: bool = True


class TakeTrophy(Address, handler="take-trophy"):
    tournament_id: int
    user_id: int


class ShareGame(Address, handler="share-game"):
    number: int


class StepThrough(Address, handler="step-through"):
    game_id: int
