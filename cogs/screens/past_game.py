"""A finished game, a move at a time with every hand open, and its record as a file."""

from dataclasses import replace
from functools import partial

from cogs.pictures import draw_open_hands
from cogs.pictures.hand import in_order
from cogs.screens.history import Shelf, game_name, result_lines, seats_of
from cogs.screens.markup import heading, small, timestamp
from cogs.screens.news import RESERVED
from cogs.screens.parts import (
    MOST_CHARACTERS,
    MOST_CHOICES,
    Button,
    Choice,
    Download,
    Picture,
    Row,
    Screen,
    Select,
    Style,
    address,
    characters_in,
    rows,
)
from cogs.screens.reader import Reader
from cogs.screens.scene import Scene
from cogs.screens.seats import sitters
from data.history import StoredGame
from engine.cards import Hand
from engine.playthrough import Playthrough, replay


def past_game_screen(
    game: StoredGame, move: int, shelf: Shelf, viewer_id: int, moderator: bool, reader: Reader
) -> Screen:
    """The position after so many moves."""
    last = len(game.record.moves)
    move = min(move, last)
    play = replay(replace(game.record, moves=game.record.moves[:move]))
    scene = Scene(play.view(None), seats_of(game, reader), reader, f"game {game.id}", move)
    position = _position(move, last, reader)
    head = [
        heading(game_name(game, reader)),
        small(f"{timestamp(game.ended_at, 'f')} · {position}"),
    ]
    hands = [
        _hand_line(name, hand, scene)
        for name, hand in zip(scene.names, play.state.hands, strict=True)
    ]
    if move == last:
        state = result_lines(game, reader)
    else:
        state = [scene.game.table(scene.onlooker, scene.names, reader)]
    listed = "\n".join(hands) if reader.text_only else small("\n".join(hands))
    told = scene.told(play.steps[-1].events if move else play.opening)
    while characters_in([*head, *told, *state, listed]) > MOST_CHARACTERS - RESERVED and told:
        told.pop()
    return Screen.of(
        *head,
        _picture(play, scene, position),
        *told,
        *state,
        listed,
        *_stepping(game.id, move, last, shelf, reader),
        *rows(_errands(game, shelf, viewer_id, moderator, reader)),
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


def _hand_line(name: str, hand: Hand, scene: Scene) -> str:
    reader = scene.reader
    cards = reader.cards(in_order(hand, scene.onlooker, reader.preferences.order))
    return reader("replay-hand", name=name, cards=cards or reader("replay-no-cards"))


def _picture(play: Playthrough, scene: Scene, position: str) -> Picture:
    reader = scene.reader
    seated = sitters(scene.seats, reader)
    draw = partial(draw_open_hands, play.state.hands, seated, scene.onlooker, reader.look)
    subject = (scene.deal, scene.moves, seated, reader.look)
    return Picture("open-hands", reader("replay-alt", position=position), subject, draw)


def _stepping(
    game_id: int, move: int, last: int, shelf: Shelf, reader: Reader
) -> list[Row | Select]:
    def button(key: str, to: int, style: Style = Style.GREY) -> Button:
        at = address("past", *shelf, game_id, to, key)
        return Button(reader(f"button-{key}"), at, style, disabled=to == move)

    buttons = (
        button("deal", 0),
        button("previous", max(0, move - 1), Style.BLUE),
        button("next", min(last, move + 1), Style.BLUE),
        button("last-move", last),
    )
    stops = sorted({round(last * stop / (MOST_CHOICES - 1)) for stop in range(MOST_CHOICES)})
    choices = tuple(Choice(_position(stop, last, reader), str(stop)) for stop in stops)
    return [Row(buttons), Select(reader("select-move"), address("past", *shelf, game_id), choices)]


def _errands(
    game: StoredGame, shelf: Shelf, viewer_id: int, moderator: bool, reader: Reader
) -> list[Button | None]:
    played = any(player.user_id == viewer_id for player in game.players)
    void = reader("button-restore" if game.voided else "button-void")
    return [
        Button(reader("button-back"), shelf.address),
        Button(reader("button-download"), address("record", game.id)),
        Button(reader("button-review"), address("review", game.id)) if played else None,
        Button(void, address("void", game.id), Style.RED) if moderator else None,
    ]
