"""What the screens say of clocks that ran out, of stand-ins, forfeits and aborts."""

from cogs.games.names import names
from cogs.table.logic.showing import Showing, ShownTable
from cogs.table.screens.addresses import Abort
from cogs.table.screens.titles import title
from cogs.ui.markup import heading, small
from cogs.ui.parts import Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.tables.table import Presence, Seat, Table
from engine.pairs import in_pairs
from engine.scoring import FEWEST_STAND_IN_MOVES, Mover, mostly_stood_in


def own_absence(
    table: ShownTable, seat: int, reader: Reader, *, briefly: bool = False
) -> str | None:
    """What a player's absence has cost so far and, unless `briefly`, what more of it would."""
    own, decided = table.seats[seat], table.stood_in.get(seat, "")
    share = _share(decided)
    lines = []
    if own.presence is Presence.HERE and own.expiries:
        lines.append(reader("absence-timed-out"))
    if mostly_stood_in(decided):
        needed = 2 * share["moves"] - share["decisions"]
        lines.append(reader("absence-scored-last", **share, needed=needed))
    elif not briefly and (own.presence is Presence.AWAY or own.expiries):
        lines.append(small(reader("absence-warning", **share, fewest=FEWEST_STAND_IN_MOVES)))
    return "\n".join(lines) or None


def timed_out(showing: Showing, reader: Reader) -> str | None:
    """So that a stand-in's move is not taken for the player's own."""
    table, seat = showing.table, showing.table.timed_out
    if seat is None or table.seats[seat].user_id == showing.user_id:
        return None
    if table.seats[seat].presence is not Presence.HERE:
        return None
    return small(reader("absence-other-timed-out", name=names(table.seats, reader)[seat]))


def forfeit_reason(table: ShownTable, seat: int, reader: Reader) -> str | None:
    """Why someone who stayed forfeits. For one who left or is away, the name's label says it."""
    own, decided = table.seats[seat], table.stood_in.get(seat, "")
    if not table.scores[seat].forfeit or own.presence is not Presence.HERE:
        return None
    if mostly_stood_in(decided):
        return small(reader("absence-reason", **_share(decided)))
    return small(reader("absence-reason-fouls")) if own.fouls == table.terms.foul_limit else None


def parting_words(table: Table | ShownTable, seat: Seat, reader: Reader) -> str:
    """For someone who has left a game."""
    shares_result = seat.presence is Presence.EXCUSED and in_pairs(table.terms.rules)
    return reader("hand-excused-pairs" if shares_result else f"hand-{seat.presence}")


def closing_words(table: Table | ShownTable, reader: Reader) -> str:
    key, labelled = f"closed-{table.closure}", names(table.seats, reader)
    if absent := [labelled[seat] for seat, score in enumerate(table.scores) if score.forfeit]:
        return reader(f"{key}-forfeit", names=", ".join(absent), count=len(absent))
    return reader("closed-aborted-alone" if key == "closed-aborted" and is_alone(table) else key)


def abort_question(table: Table, reader: Reader) -> Screen:
    """For one person, whose word alone ends the game."""
    end = Button(reader("button-abort-alone"), Abort(table.id).text, Style.RED)
    return Screen.of(heading(title(table, reader)), reader("abort-question"), *rows([end]))


def is_alone(table: Table | ShownTable) -> bool:
    return sum(seat.user_id is not None for seat in table.seats) == 1


def _share(decided: str) -> dict[str, int]:
    return {"moves": decided.count(Mover.STAND_IN), "decisions": len(decided)}
