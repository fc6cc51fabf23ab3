"""A table's plain messages, which unlike its screens make a phone ring."""

from cogs.games.buttons import play_button
from cogs.games.names import names, sides_line
from cogs.table.logic.notifications import IN_A_GAME, Notification, Occasion
from cogs.table.logic.showing import Showing
from cogs.table.screens.addresses import Abort, ComeBack, Leave, OpenHand
from cogs.table.screens.arena import pause_button
from cogs.table.screens.hand import question, turn_controls
from cogs.table.screens.lobby_notes import seated_note
from cogs.table.screens.public import hand_button
from cogs.table.screens.series import rematch_button, series_lines
from cogs.table.screens.titles import scene_of, title
from cogs.ui.markup import mention
from cogs.ui.parts import ROW, Button, Note, Row, Style
from cogs.ui.reader import Reader
from data.tables.fixture import Fixture
from data.tables.table import Presence, Status, Table


def start_note(table: Table, reader: Reader) -> Note:
    mentioned = tuple(seat.user_id for seat in table.seats if seat.user_id and seat.attends)
    text = reader(
        "start-note", table=title(table, reader), players=" ".join(map(mention, mentioned))
    )
    if table.in_pairs and table.deal:
        text += "\n" + sides_line(names(table.seats, reader), reader)
    return Note(text, mentioned, (hand_button(table, reader),))


def personal_note(table: Table, notification: Notification, reader: Reader) -> Note:
    """It reads alike in a DM and, where those are closed, in the table's channel."""
    words = {"player": mention(notification.user_id), "table": title(table, reader)}
    buttons: tuple[Button, ...]
    if notification.occasion is Occasion.CLOSED:
        text = reader("told-closed", why=str(table.closure), **words)
        buttons = (play_button(table.terms.game, reader),)
    elif notification.occasion is Occasion.PAUSED and (fixture := Fixture.of(table)):
        text = reader("told-paused", **words)
        buttons = (pause_button(fixture.tournament, reader, paused=False),)
    elif notification.occasion is Occasion.ENDED:
        text = f"{reader('told-ended', **words)} {_outcome(table, notification.user_id, reader)}"
        buttons = (Button(reader("button-result"), OpenHand(table.id).text),)
        if table.status is Status.FINISHED and not table.terms.fixture:
            buttons = (rematch_button(table, reader), *buttons)
    elif notification.occasion is Occasion.REMOVED:
        text, buttons = reader("told-removed", **words), (play_button(table.terms.game, reader),)
    elif notification.occasion in IN_A_GAME:
        left = ", ".join(names([s for s in table.seats if s.presence is Presence.LEFT], reader))
        text = reader(f"told-{notification.occasion}", names=left, **words)
        buttons = (*_answer(table, notification.occasion, reader), hand_button(table, reader))
    else:
        return seated_note(table, notification, reader)
    return Note(text, (notification.user_id,), buttons)


def nudge_note(showing: Showing, user_id: int, reader: Reader) -> Note:
    """For their DM, `showing` is their own. For the table's channel it is an onlooker's."""
    table, in_public = showing.table, showing.user_id is None
    words = {"table": title(table, reader), "player": mention(user_id)}
    if in_public and showing.throwers_are_up:
        text = reader("nudge-throwers", **words)
    else:
        text = f"{reader('nudge', **words)} {question(showing, scene_of(showing, reader))}"
    controls = turn_controls(showing, reader)
    answers = [button for part in controls if isinstance(part, Row) for button in part.buttons]
    if len(answers) >= ROW or not all(isinstance(part, Row) for part in controls):
        answers = []
    return Note(text, (user_id,), (*answers, hand_button(table, reader)))


def closed_dms_note(table: Table, reader: Reader) -> Note:
    return Note(reader("dms-closed"), buttons=(hand_button(table, reader),))


def _answer(table: Table, occasion: Occasion, reader: Reader) -> list[Button]:
    match occasion:
        case Occasion.SEAT_TAKEN:
            return [Button(reader("button-back-again"), ComeBack(table.id).text, Style.GREEN)]
        case Occasion.WON_BY_FORFEIT:
            return [Button(reader("button-take-the-win"), Leave(table.id).text, Style.GREEN)]
        case Occasion.ABORT_OFFERED:
            return [Button(reader("button-agree-abort"), Abort(table.id).text)]
    return []


def _outcome(table: Table, user_id: int, reader: Reader) -> str:
    if table.status is Status.CLOSED:
        return reader(f"closed-{table.closure}")
    score = table.scores[table.seat_of(user_id) or 0]
    fates = {"forfeit": score.forfeit, "won": score.won, "fool": score.fool}
    fate = next((name for name, holds in fates.items() if holds), None)
    fate = fate or ("lost" if any(other.won for other in table.scores) else "drawn")
    so_far = series_lines(table.rematch, table.seats, reader)
    return "\n".join(filter(None, [reader(f"told-ended.{fate}"), so_far]))
