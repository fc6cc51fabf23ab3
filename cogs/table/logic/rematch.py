"""The lobby that follows a finished game."""

from dataclasses import replace

from cogs.table.logic import lobby
from cogs.table.logic.terms import rules_with
from data.scores.series import SeriesScore
from data.tables.rematch import Rematch
from data.tables.table import Lobby, Seat, Status, Table
from engine.durak.fool import next_dealer
from engine.errors import Refusal
from engine.pairs import side_of


def require_possible(before: Table, user_id: int) -> None:
    if before.status is not Status.FINISHED or before.terms.fixture:
        raise Refusal("stale")
    if user_id not in before.people:
        raise Refusal("not-seated")


def lobby_after(before: Table, host: Seat, score: SeriesScore) -> Table:
    """It has the same terms, sides and computers. The other people's seats are kept for them."""
    assert before.play is not None
    seats = [
        Seat(s.user_id, s.name, s.level, username=s.username, side=_side(before, number))
        for number, s in enumerate(before.seats)
    ]
    if host.user_id not in before.people:
        seats.append(host)
    order = tuple(seat.user_id for seat in before.seats)
    invited = tuple(seat for seat in seats if seat.user_id not in (None, host.user_id))
    table = Table(
        before.guild_id,
        before.home_id,
        before.channel_id,
        replace(before.terms, rules=rules_with(before.game, before.terms.rules, {})),
        tuple(seat for seat in seats if seat not in invited),
        rematch=Rematch(before.series, order, before.play.header.dealer, _fool(before), score),
        lobby=Lobby(host.user_id, invited=invited, level=before.lobby.level, waits_for_start=True),
        open_to_all=before.open_to_all,
    )
    return lobby.fitted(table)


def _side(before: Table, seat: int) -> int | None:
    return side_of(seat) if before.in_pairs and before.seats[seat].user_id else None


def _fool(before: Table) -> int | None:
    """Where a forfeit has overruled the cards, it is one whom the end screen called the fool."""
    assert before.play is not None
    by_the_cards = next_dealer(before.play)
    if by_the_cards is None or before.scores[by_the_cards].fool:
        return by_the_cards
    return next((seat for seat, score in enumerate(before.scores) if score.fool), None)
