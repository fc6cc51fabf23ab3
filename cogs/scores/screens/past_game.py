"""A finished game, a move at a time with every hand open, and its record as a file."""

from collections.abc import Callable, Sequence
from functools import partial

from cogs.games.condensing import latest
from cogs.games.hand_picture import in_order
from cogs.games.names import bare_names, sitters
from cogs.games.open_hands_picture import draw_open_hands
from cogs.games.scene import Scene, as_alt, by_suit
from cogs.games.verdict import afterword, explanation, stand_ins_ending
from cogs.scores.screens.addresses import DownloadRecord, PastMove, VoidResult
from cogs.scores.screens.history import HistoryFilter, game_name, result_lines, seats_of
from cogs.ui.links import OpenReview, ShareGame
from cogs.ui.markup import heading, small, timestamp
from cogs.ui.parts import (
    MOST_CHOICES,
    MOST_IN_ALT,
    Button,
    Choice,
    Download,
    Picture,
    Row,
    Screen,
    Select,
    Style,
    rows,
)
from cogs.ui.reader import Reader
from data.scores.history import StoredGame
from engine.cards import Hand, cards_in
from engine.playthrough import Playthrough, replay
from engine.scoring import Mover


def past_game_screen(
    game: StoredGame,
    move: int,
    wanted: HistoryFilter,
    viewer_id: int,
    moderator: bool,
    reader: Reader,
) -> Screen:
    """The position after the first `move` moves."""
    last = len(game.record.moves)
    move = min(move, last)
    play = replay(game.record, move)
    scores = tuple(player.score for player in game.players) if move == last else ()
    scene = Scene(play.view(None), seats_of(game, reader), reader, scores)
    position = _position(move, last, reader)
    events = play.steps[-1].events if move else play.opening
    if scores:
        told = [*scene.told(events[:1]), explanation(scene, events), *result_lines(game, reader)]
        told += afterword(scene, play) if play.result and not game.in_tournament else []
        if game.movers.endswith(Mover.STAND_IN):
            told.insert(1, small(stand_ins_ending(scene, *play.steps[-1][:2])))
    else:
        told = [*scene.told(events[:1]), *latest(scene, events[1:])]
    return Screen.of(
        heading(game_name(game, reader)),
        small(f"{timestamp(game.ended_at, 'f')} · {position}"),
        open_hands_picture(play, scene, (game.id, move)),
        *told,
        *_stepping(game.id, move, last, wanted, reader),
        *rows(_actions(game, wanted, viewer_id, moderator, reader)),
    )


def record_screen(game: StoredGame, reader: Reader) -> Screen:
    file = f"{game.game}-{game.id}.json"
    content = (game.record.to_json() + "\n").encode()
    return Screen.of(
        reader("record-download", number=str(game.id), file=file), Download(file, content)
    )


def _position(move: int, last: int, reader: Reader) -> str:
    if move == last:
        return reader("replay-at-end")
    return reader("replay-at-move", move=move, moves=last) if move else reader("replay-at-deal")


def open_hands_picture(play: Playthrough, scene: Scene, position: tuple[int, int]) -> Picture:
    view, hands, reader = scene.view, play.state.hands, scene.reader
    seated = sitters(scene.seats, reader)
    draw = partial(draw_open_hands, hands, seated, view, reader.look, scene.scores)

    def lines(names: Sequence[str], cards: Callable[[Hand], str], reader: Reader) -> list[str]:
        held = [
            reader("replay-hand", name=name, cards=cards(hand) or reader("replay-no-cards"))
            for name, hand in zip(names, hands, strict=True)
        ]
        return held if view.result else [scene.game.table(view, names, reader), *held]

    def listed(hand: Hand) -> str:
        return reader.cards(in_order(hand, view, reader.preferences.order))

    bare = bare_names(scene.seats, reader)
    alt = as_alt(lines(bare, lambda hand: by_suit(cards_in(hand), reader.texts), reader.aloud))
    if len(alt) > MOST_IN_ALT:
        alt = as_alt(lines(bare, lambda hand: reader.texts.cards(cards_in(hand)), reader.aloud))
    subject = (position, seated, reader.look, scene.scores)
    return Picture(
        "open-hands", alt, subject, draw, lambda: "\n".join(lines(scene.names, listed, reader))
    )


def _stepping(
    game_id: int, move: int, last: int, wanted: HistoryFilter, reader: Reader
) -> list[Row | Select]:
    def button(key: str, to: int, style: Style = Style.GREY) -> Button:
        at = PastMove(*wanted, game_id, to, key).text
        return Button(reader(f"button-{key}"), at, style, disabled=to == move)

    buttons = (
        button("deal", 0),
        button("previous", max(0, move - 1), Style.BLUE),
        button("next", min(last, move + 1), Style.BLUE),
        button("last-move", last),
    )
    stops = sorted({round(last * stop / (MOST_CHOICES - 1)) for stop in range(MOST_CHOICES)})
    choices = tuple(Choice(_position(stop, last, reader), str(stop)) for stop in stops)
    return [Row(buttons), Select(reader("select-move"), PastMove(*wanted, game_id).text, choices)]


def _actions(
    game: StoredGame, wanted: HistoryFilter, viewer_id: int, moderator: bool, reader: Reader
) -> list[Button | None]:
    played = any(player.user_id == viewer_id for player in game.players)
    void = reader("button-restore" if game.voided else "button-void")
    return [
        Button(reader("button-back"), wanted.address),
        Button(reader("button-download"), DownloadRecord(game.id).text),
        Button(reader("button-share"), ShareGame(game.id).text),
        Button(reader("button-review"), OpenReview(game.id).text) if played else None,
        Button(void, VoidResult(game.id).text, Style.RED) if moderator else None,
    ]
