"""What a simulated person makes of a screen, in English, and which control they tap on it."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from benchmarks.loopback import Control, Kind, Message

_ADDRESS = re.compile(r'"custom_id": ?"([a-z-]+):(\d*):?(\d*)')
_TITLE = re.compile(r"(?:Jumma|Sunny|Durak) (?:·|\\u00b7) table (\d+)")
_TURN = frozenset({"move", "step", "form"})
_YOUR_MOVE = "**Your move.**"
_WARNING = "⚠"
_THROW = "Throw your hand!"


class Sight(NamedTuple):
    """One version of a message about a table."""

    message: Message
    at: float
    table: int
    actions: frozenset[str]
    """The first word of each control's address."""
    stamp: int | None
    """If it offers a move, how many moves the table has been told of: all but the passes."""

    @property
    def is_private(self) -> bool:
        return bool(self.message.only_for or self.message.channel.recipient)

    @property
    def is_note(self) -> bool:
        """A call or a nudge, as against a screen."""
        return bool(self.message.content)

    @property
    def is_lobby(self) -> bool:
        return "lobby" in self.actions

    @property
    def is_result(self) -> bool:
        return "review" in self.actions

    @property
    def is_closed(self) -> bool:
        return not (self.actions - {"seed"} or self.is_private or self.is_note)

    @property
    def is_in_play(self) -> bool:
        return "menu" in self.actions or self.stamp is not None

    def offered(self, action: str) -> list[Control]:
        live = (control for control in self.message.controls if not control.disabled)
        return [control for control in live if control.custom_id.startswith(f"{action}:")]


class Choice(NamedTuple):
    control: Control
    value: str | None = None

    @property
    def action(self) -> str:
        return self.control.custom_id.partition(":")[0]

    @property
    def label(self) -> str:
        return plain(self.control.options[self.value] if self.value else self.control.label)


def plain(text: str) -> str:
    """Without the selectors that keep suits from turning into emoji."""
    return text.replace("\ufe0e", "")


def glance(message: Message, at: float) -> Sight | None:
    """None if it names no table. It parses nothing, since every write of the bot's comes by."""
    addresses = _ADDRESS.findall(message.components_json)
    actions = frozenset(action for action, _, _ in addresses)
    for action, table, stamp in addresses:
        # A thrower may choose sooner, but is waited for only when their screen says so.
        if action in _TURN or (action == "done" and _YOUR_MOVE in message.components_json):
            return Sight(message, at, int(table), actions, int(stamp))
    title = _TITLE.search(message.content or message.components_json)
    return Sight(message, at, int(title[1]), actions, None) if title else None


def is_refusal(message: Message) -> bool:
    """Whether this answer to a tap on a hand says that nothing came of it."""
    return bool(message.content) or _WARNING in message.text


def next_tap(hand: Sight, dice: Random) -> Choice:
    """Fair play: win if you can, make a clean call, keep your pairs, and beat rather than take."""
    steps, moves = hand.offered("step"), hand.offered("move")
    for control in steps:
        detail = control.custom_id.rpartition(":")[2]
        if detail == "throw" or detail.isdigit():
            return Choice(control)
    if forms := hand.offered("form"):
        return Choice(forms[0])
    if unchosen := [card for card in hand.offered("throw") if card.custom_id.endswith(":1")]:
        return Choice(unchosen[0])
    if moves[0].kind is not Kind.BUTTON:
        return Choice(moves[0], next(iter(moves[0].options)))
    buttons = [control for control in moves if control.kind is Kind.BUTTON]
    if "Jumma" not in hand.message.components_json or len(buttons) < 12:
        return Choice(buttons[0])
    if throws := [button for button in buttons if button.label == _THROW]:
        return Choice(throws[0])
    ranks = Counter(plain(button.label)[:-1] for button in buttons)
    fewest = min(ranks.values())
    return Choice(dice.choice([b for b in buttons if ranks[plain(b.label)[:-1]] == fewest]))
