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


class PassBout(InTurn, handler="pass-bout"):
    pass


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
    pass


class WhichTable(Address, handler="which"):
    purpose: str
    page: int | None = None
    """None on the select."""


class ShowSeed(Address, handler="seed"):
    """It carries the seed of a game that is over, so it outlives the stored table."""

    seed: str
