"""The addresses of a tournament's controls. `action` says which subclass reads the rest."""

from cogs.ui.addresses import Address
from data.tournaments.repeat import Repeat

YES = "yes"


class AtTournament(Address):
    tournament_id: int
    action: str


class ForAnyone(AtTournament, handler="tourney"):
    pass


class TournamentPage(ForAnyone):
    page: int | None = None


class Withdrawal(ForAnyone):
    answer: str | None = None
    """`YES` once it is confirmed."""


class WatchedGame(ForAnyone):
    table_id: int | None = None
    """None opens the only game in play, or else the list. A select's value takes its place."""
    menu: int | None = None
    """Tells apart the selects of a long list."""


class ForOrganisers(AtTournament, handler="organise"):
    pass


class Confirmation(ForOrganisers):
    answer: str | None = None
    user_id: int = 0
    """Who is to be disqualified."""


class GamesPage(ForOrganisers):
    page: int = 0


class MarkedResult(ForOrganisers):
    game: str | None = None
    """Round, match and game, with dots between. None on the select, whose value it is."""
    marks: str | None = None
    """The first letter of each seat's mark."""


class AskTime(ForOrganisers):
    only_this: bool | None = None
    """Whether the rest of its series stays as it is."""


class ChosenTime(ForOrganisers):
    moment: int
    only_this: bool | None = None
    zone: str | None = None
    """The one that the typed time named."""
    time_only: bool | None = None
    repeat: Repeat | None = None


class ChosenRule(ForOrganisers):
    rule: str | None = None
    """None opens the house rules."""


class ListPage(Address, handler="tourneys"):
    page: str = "show"
    """A number on a button. The word is the select's, whose value is a tournament's id."""
