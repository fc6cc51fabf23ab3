"""What the end of an arena's game tells a player about their next."""

from cogs.table.logic.showing import Showing
from cogs.ui.links import PauseInArena
from cogs.ui.parts import Button, Part, Style, rows
from cogs.ui.reader import Reader
from data.tables.fixture import Fixture
from data.tables.table import ARENA_REST_SECONDS, ArenaStage


def what_comes_next(showing: Showing, reader: Reader) -> list[Part]:
    table, view = showing.table, showing.view
    stage, fixture = table.terms.arena, table.terms.fixture
    if stage is None or fixture is None or view is None or view.seat is None or not table.scores:
        return []
    if stage is not ArenaStage.SEATING:
        return [reader(f"arena-next-{stage}")]
    seat = table.seats[view.seat]
    is_paused = seat.pausing or seat.is_absent
    return [
        reader("arena-next-paused" if is_paused else "arena-next-game", seconds=ARENA_REST_SECONDS),
        *rows([pause_button(Fixture.named(fixture).tournament, reader, paused=not is_paused)]),
    ]


def pause_button(tournament_id: int, reader: Reader, *, paused: bool) -> Button:
    """Pause, or with `paused` false the way back."""
    address = PauseInArena(tournament_id, paused).text
    if paused:
        return Button(reader("arena-button-pause"), address)
    return Button(reader("tournament-button-join"), address, Style.GREEN)
