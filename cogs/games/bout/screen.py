"""The screens' part of every game that is played in bouts."""

from collections.abc import Sequence
from typing import TypeVar

from cogs.games.game_screen import GameScreen
from cogs.ui.reader import Reader
from engine.bout.view import BoutView
from engine.cards import SUIT_SYMBOLS, Card, Hand, hand_of
from engine.game import Event

B = TypeVar("B", bound=BoutView)


class BoutScreen(GameScreen[B]):
    verdicts = frozenset({"out", "out-early", "chair-left", "fool", "fools", "all-out", "stalled"})
    gains = frozenset({"pick-up"})
    """The kinds of event whose cards go into the seat's hand."""
    milestones = frozenset({"out", "out-early", "chair-left"})

    def table(self, view: B, names: Sequence[str], reader: Reader) -> str:
        symbol = "" if reader.text_only else f"{SUIT_SYMBOLS[view.trump]} "
        trumps = reader("bout-trumps", suit=symbol + reader.texts.suit(view.trump))
        lines = [" · ".join([trumps, *self.stacks(view, reader)])]
        if view.bout:
            attacker, defender = names[view.bout.attacker], names[view.bout.defender]
            key = "bout-taking" if view.taking else "bout-attacking"
            lines.append(reader(key, attacker=attacker, defender=defender, limit=view.bout.limit))
        if view.attacks:
            cards = pairs_in_words(view.attacks, view.defences, reader)
            lines.append(reader("bout-on-table", cards=cards))
        return "\n".join(lines)

    def stacks(self, view: B, reader: Reader) -> list[str]:
        """The piles that lie beside the bout."""
        if view.trump_card is None:
            return []
        return [reader("bout-stock", count=view.stock, card=reader.cards([view.trump_card]))]

    def prompt(self, view: B, names: Sequence[str], reader: Reader) -> str:
        assert view.bout is not None
        defender = names[view.bout.defender]
        if not view.attacks:
            return reader("bout-prompt-attack", defender=defender)
        if view.turn != view.bout.defender:
            if view.taking:
                return reader("bout-prompt-pile-on", defender=defender)
            return reader("bout-prompt-add")
        # An onlooker's view has no moves, and must not say whether the card can be beaten.
        verbs = {move.verb for move in view.legal} or {"beat"}
        answer = "-".join(sorted(verbs - {"take"})) or "take"
        card = reader.cards([view.attacks[len(view.defences)]])
        return reader(f"bout-prompt-{answer}", card=card)

    def new_cards(self, view: B, news: Sequence[Event]) -> Hand:
        gained = (card for event in news if event.kind in self.gains for card in event.cards)
        return view.hand & hand_of(gained)

    def summed_up(self, event: Event) -> Event | None:
        if event.kind == "beaten":
            return Event("gone", None, event.cards)
        return event if event.kind in self.gains else None

    def to_answer(self, view: B, events: Sequence[Event]) -> list[Event]:
        if view.bout is None or view.seat != view.bout.defender or view.taking:
            return []
        unbeaten = set(view.attacks[len(view.defences) :])
        # Only the latest, since the same card may have been led at them before.
        latest = {
            card: event
            for event in events
            if event.kind in ("attack", "add", "transfer")
            for card in unbeaten.intersection(event.cards)
        }
        return list(dict.fromkeys(event for event in latest.values() if event.other == view.seat))

    def seat_note(self, view: B, seat: int, reader: Reader) -> str | None:
        if view.bout is None:
            return super().seat_note(view, seat, reader)
        place = view.bout.places[seat]
        return reader("seat-out", place=place) if place else None


def pairs_in_words(attacks: Sequence[Card], defences: Sequence[Card], reader: Reader) -> str:
    beaten = [
        reader("bout-beaten", attack=reader.cards([attack]), defence=reader.cards([beater]))
        for attack, beater in zip(attacks, defences, strict=False)
    ]
    return " · ".join(beaten + [reader.cards([card]) for card in attacks[len(defences) :]])


def is_mid_bout(view: BoutView) -> bool:
    """Some cards are beaten and one is not, which makes a telling picture."""
    return len(view.attacks) > len(view.defences) > 1
