"""The addresses of the controls on a table's screens."""

from cogs.ui.addresses import Address


class AtTable(Address):
    table_id: int


class OpenHand(AtTable, handler="hand"):
    pass


class OpenMenu(AtTable, handler="menu"):
    pass


class Refresh(AtTable, handler="refresh"):
    pass


class ComeBack(AtTable, handler="return"):
    pass


class SkipToEnd(AtTable, handler="skip"):
    pass


class Leave(AtTable, handler="leave"):
    pass


class Abort(AtTable, handler="abort"):
    wish: bool = True


class EndTable(AtTable, handler="end"):
    pass


class AllEvents(AtTable, handler="news"):
    page: int | None = None
    """None opens the list, and a number turns its page."""


class InTurn(AtTable):
    """Good for one position only."""

    stamp: int


class Hint(InTurn, handler="hint"):
    pass


class Throw(AtTable, handler="throw"):
    """Good for the whole bout that was on the table at this stamp."""

    stamp: int
    place: int
    """Of the card, in the hand with which its holder began the bout."""
    wanted: bool
    """False takes the card back."""


class Done(AtTable, handler="done"):
    stamp: int


class PassBout(Done, handler="pass-bout"):
    """Only on screens that 0.2.0 posted."""


class Choosing(InTurn):
    detail: str
    """What a button chooses. A select's value takes its place."""


class MakeMove(Choosing, handler="move"):
    pass


class PartOfMove(Choosing, handler="step"):
    pass


class OpenForm(Choosing, handler="form"):
    pass


class Said(Choosing, handler="said"):
    pass


class AddSeveral(Choosing, handler="add"):
    """Only on screens that 0.2.0 posted."""


class WhichTable(Address, handler="which"):
    purpose: str
    page: int | None = None
    """None on the select."""


class ShowSeed(Address, handler="seed"):
    """It carries the seed of a game that is over, so it outlives the stored table."""

    seed: str
    game_id: int | None = None
    """None for a game that ended without a result, and so was not stored."""
