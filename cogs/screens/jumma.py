"""Jumma's part of the screens, and its call."""

from collections.abc import Sequence
from functools import partial
from itertools import starmap

from cogs.pictures import draw_call
from cogs.screens.controls import FORM, STEP, Addresser, back_button
from cogs.screens.game_screen import Ceremony, GameScreen
from cogs.screens.markup import heading, small
from cogs.screens.parts import PHONE_ROW, Button, Field, Form, Part, Picture, Style, rows
from cogs.screens.reader import Reader
from engine.cards import Hand, cards_in
from engine.game import Event, Options, View
from engine.jumma import JummaView, call
from engine.jumma.combinations import progress
from engine.jumma.rules import DRAW, LAST_TURN, THROW
from engine.moves import Move


class JummaScreen(GameScreen[JummaView]):
    emoji = "🃏"

    def illustrates(self, page: int, view: JummaView) -> bool:
        return (page == 0 and view.turn_number == 4) or (page == 1 and view.result is not None)

    def table(self, view: JummaView, names: Sequence[str], reader: Reader) -> str:
        top = reader("jumma-no-pile") if view.top is None else reader.cards([view.top])
        turn = {"turn": view.turn_number, "last": LAST_TURN}
        return reader("jumma-table", top=top, reserve=view.reserve, **turn)

    def prompt(self, view: JummaView, names: Sequence[str], reader: Reader) -> str:
        if DRAW in view.legal:
            assert view.top is not None
            return reader("jumma-prompt-draw", top=reader.cards([view.top]))
        assert view.taken is not None
        key = "jumma-prompt-throw" if THROW in view.legal else "jumma-prompt-discard"
        return reader(key, card=reader.cards([view.taken]))

    def new_cards(self, view: JummaView, news: Sequence[Event]) -> Hand:
        return 0 if view.taken is None else 1 << view.taken

    def hand_note(self, view: JummaView, reader: Reader) -> str:
        return " · ".join(
            reader(f"jumma-near-{near.combination}", held=near.held, needed=near.needed)
            for near in progress(view.hand, int(view.options["sets"]))
        )

    def ceremony(self, rules: Options) -> Ceremony | None:
        return Call() if rules.get("call") != "quick" else None


class Call(Ceremony):
    """Put the cards right, throw, and shout. A tap names a card by its place in the hand."""

    verb = THROW.verb

    def parts(
        self, view: View, chance: str, taps: Sequence[str], reader: Reader, at: Addresser
    ) -> list[Part]:
        cards = cards_in(view.hand)
        left = _unfixed(view, chance, taps)
        state = reader("call-state", turned=len(left.face_down), stuck=len(left.stuck))
        verdict = f"{state} {reader('call-fix')}" if any(left) else reader("call-ready")

        def button(place: int, card: int) -> Button:
            if card in left.face_down:
                return Button(reader("call-face-down"), at(STEP, place), Style.BLUE)
            if card in left.stuck:
                label = reader("call-stuck", card=reader.cards([card]))
                return Button(label, at(STEP, place), Style.BLUE)
            return Button(reader.cards([card]), at(STEP, place), disabled=True)

        draw = partial(draw_call, cards, *left, reader.look)
        throw = Button(reader("call-throw"), at(FORM, self.verb), Style.GREEN)
        return [
            heading(reader("call-title")),
            Picture("call", verdict, draw.args, draw),
            f"**{verdict}**",
            small(reader("call-fouls")),
            *rows(starmap(button, enumerate(cards)), PHONE_ROW),
            *rows([throw, back_button(reader, at)]),
        ]

    def form(self, reader: Reader, address: str) -> Form:
        # Not required: saying nothing is a foul, not an error.
        shout = Field("shout", reader("call-form.label"), reader("call-form.hint"), required=False)
        return Form(reader("call-form"), address, (shout,))

    def move(self, view: View, chance: str, taps: Sequence[str], said: str) -> Move:
        return call.throw(_unfixed(view, chance, taps), said)


def _unfixed(view: View, chance: str, taps: Sequence[str]) -> call.Fumble:
    fixed = [card for place, card in enumerate(cards_in(view.hand)) if str(place) in taps]
    return call.fumble(view.hand, chance).after_fixing(fixed)
