"""The screens of `/checkup`: questions about a picture, a form, and the report."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from cogs.drawing import deck
from cogs.drawing.canvas import MIDDLE, Canvas
from cogs.drawing.look import Look
from cogs.ui.addresses import Address
from cogs.ui.markup import heading, plain, small
from cogs.ui.parts import (
    Accent,
    Button,
    Choice,
    Download,
    Field,
    Form,
    Note,
    Pickable,
    Picker,
    Picture,
    Screen,
    Select,
    Style,
    rows,
)
from cogs.ui.reader import Reader
from engine.cards import Card, parse_card

PHONE_COLUMNS = 26
"""What a code block shows of a line on a phone."""


class Check(StrEnum):
    PERMISSIONS = "permissions"
    ANSWER = "answer"
    CLICK = "click"
    KEPT = "kept"
    TOKEN = "token"
    FOLLOW_UP = "follow-up"
    MESSAGE = "message"
    NOTE = "note"
    DM = "dm"
    DM_EDIT = "dm-edit"
    THREAD = "thread"
    MEMBER = "member"
    FORM = "form"
    LATER = "later"
    PLAIN = "plain"
    REFUSED = "refused"
    TIDY = "tidy"


class Reply(StrEnum):
    SEEN = "seen"
    UNSEEN = "unseen"
    FORM = "form"
    REPORT = "report"


class CheckResult(NamedTuple):
    seconds: float | None = None
    error: str = ""
    """What went wrong, if anything did."""
    advice: str = ""
    """The key of what to do about it, or of a remark on a check that passed."""
    finding: str = ""
    """What Discord did, where either way is right."""


class CheckupReply(Address, handler="checkup"):
    run: int
    check: Check
    reply: Reply


CARDS = {
    Check.ANSWER: parse_card("JH"),
    Check.CLICK: parse_card("QS"),
    Check.KEPT: parse_card("QS"),
    Check.TOKEN: parse_card("KD"),
}
"""Only a person can tell that a picture arrived, so each new one shows another card."""


def question_screen(run: int, check: Check, reader: Reader) -> Screen:
    card = CARDS[check]

    def button(reply: Reply, style: Style = Style.GREY) -> Button:
        return Button(
            reader(f"checkup-button.{reply}"), CheckupReply(run, check, reply).text, style
        )

    return Screen.of(
        heading(reader("checkup-title", step=list(CARDS).index(check) + 1, steps=len(CARDS))),
        _picture(card, reader),
        reader("checkup-question", card=reader.texts.card(card)),
        small(reader(f"checkup-next.{check}")),
        *rows([button(Reply.SEEN, Style.GREEN), button(Reply.UNSEEN), button(Reply.REPORT)]),
    )


def card_screen(card: Card, reader: Reader) -> Screen:
    """What goes, for a moment, to the channel, a DM and a thread."""
    return Screen.of(reader("checkup-passing"), _picture(card, reader), accent=Accent.GREY)


def sampler_screen(run: int, card: Card, reader: Reader) -> Screen:
    """Has the parts that the other screens lack."""
    address = CheckupReply(run, Check.FOLLOW_UP, Reply.SEEN).text
    select = Select("Kozyr", address, (Choice("Kozyr", "kozyr"),))
    people = Picker(Pickable.PERSON, "Kozyr", CheckupReply(run, Check.FOLLOW_UP, Reply.UNSEEN).text)
    file = Download("kozyr.txt", b"Kozyr")
    return Screen.of(*card_screen(card, reader).parts, select, people, file)


def waiting_screen(reader: Reader) -> Screen:
    card = _picture(CARDS[Check.TOKEN], reader)
    return Screen.of(card, reader("checkup-working"), accent=Accent.GREY)


def step_note(run: int, check: Check, reader: Reader) -> Note:
    """Its button brings the next interaction, since each takes only one kind of answer."""
    button = Button(reader("checkup-button.on"), CheckupReply(run, check, Reply.SEEN).text)
    return Note(reader(f"checkup-next.{check}"), buttons=(button,))


def checkup_form(run: int, reader: Reader) -> Form:
    field = Field("word", reader("checkup-form.label"), value="Kozyr")
    return Form(reader("checkup-form"), CheckupReply(run, Check.FORM, Reply.FORM).text, (field,))


def report_screen(
    outcomes: Mapping[Check, CheckResult], versions: Sequence[str], reader: Reader
) -> Screen:
    """The block names no server or person, so it can go into a public bug report."""
    lines = []
    for check in Check:
        name, outcome = reader(f"checkup-check.{check}"), outcomes.get(check)
        if outcome is None:
            lines.append(f"– {name}: {reader('checkup-not-tried')}")
            continue
        took = "" if outcome.seconds is None else f", {outcome.seconds * 1000:.0f} ms"
        lines.append(f"{'✗' if outcome.error else '✓'} {name}{took}")
        if outcome.error or outcome.finding:
            error = plain(outcome.error or outcome.finding, 160).replace("`", "'")
            lines += (f"  {line}" for line in wrap(error, PHONE_COLUMNS - 2))
    failed = sum(bool(outcome.error) for outcome in outcomes.values())
    whole = len(outcomes) == len(Check)
    verdict = "failed" if failed else "passed" if whole else "partly"
    advice = dict.fromkeys(outcome.advice for outcome in outcomes.values() if outcome.advice)
    return Screen.of(
        heading(reader(f"checkup-verdict.{verdict}", count=failed)),
        "\n".join(["```", *lines, "", *versions, "```"]),
        *(f"- {reader(f'checkup-advice.{key}')}" for key in advice),
        "\n" + small(reader("checkup-paste")) if failed else None,
        accent=Accent.GOLD if failed else Accent.FELT,
    )


def _picture(card: Card, reader: Reader) -> Picture:
    # Always one name, as on a hand: the case in which a client could keep the old picture.
    return Picture("card", reader.texts.spoken_card(card), card, partial(_draw, card, reader.look))


def _draw(card: Card, look: Look) -> bytes:
    height = round(deck.LARGE * deck.HEIGHT) + 48
    canvas = Canvas(height, look)
    canvas.put(deck.face(card, deck.LARGE, look), MIDDLE, height / 2)
    return canvas.png()
