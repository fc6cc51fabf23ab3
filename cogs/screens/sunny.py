"""Sunny's part of the screens."""

from collections.abc import Sequence

from cogs.screens.game_screen import GameScreen
from cogs.screens.reader import Reader
from engine.cards import SUIT_SYMBOLS, Hand, hand_of
from engine.game import Event
from engine.sunny import SunnyView


class SunnyScreen(GameScreen[SunnyView]):
    emoji = "☀️"

    def illustrates(self, page: int, view: SunnyView) -> bool:
        mid_bout = len(view.attacks) > len(view.defences) > 1
        return (page == 0 and view.bout is None) or (page == 1 and mid_bout)

    def table(self, view: SunnyView, names: Sequence[str], reader: Reader) -> str:
        symbol = "" if reader.text_only else f"{SUIT_SYMBOLS[view.trump]} "
        trumps = reader("sunny-trumps", suit=symbol + reader.texts.suit(view.trump))
        if view.bout is None:
            assert view.turned is not None
            return "\n".join(
                (
                    f"{trumps} · {reader('sunny-stock', count=view.stock)}",
                    reader("sunny-sun", cards=reader.cards(sorted(view.circle))),
                    reader("sunny-turned", card=reader.cards([view.turned])),
                )
            )
        attacker, defender = names[view.bout.attacker], names[view.bout.defender]
        bout = "sunny-bout-taking" if view.taking else "sunny-bout"
        lines = [trumps, reader(bout, attacker=attacker, defender=defender, limit=view.bout.limit)]
        if view.attacks:
            beaten = [
                reader(
                    "sunny-beaten", attack=reader.cards([attack]), defence=reader.cards([defence])
                )
                for attack, defence in zip(view.attacks, view.defences, strict=False)
            ]
            unbeaten = [reader.cards([card]) for card in view.attacks[len(view.defences) :]]
            lines.append(reader("sunny-on-table", cards=" · ".join(beaten + unbeaten)))
        return "\n".join(lines)

    def prompt(self, view: SunnyView, names: Sequence[str], reader: Reader) -> str:
        if view.bout is None:
            assert view.turned is not None
            return reader("sunny-prompt-capture", card=reader.cards([view.turned]))
        defender = names[view.bout.defender]
        if not view.attacks:
            return reader("sunny-prompt-attack", defender=defender)
        if view.turn != view.bout.defender:
            return reader(
                "sunny-prompt-" + ("pile-on" if view.taking else "add"), defender=defender
            )
        answer = "-".join(sorted({move.verb for move in view.legal} - {"take"})) or "take"
        card = reader.cards([view.attacks[len(view.defences)]])
        return reader(f"sunny-prompt-{answer}", card=card)

    def new_cards(self, view: SunnyView, news: Sequence[Event]) -> Hand:
        gains = [event for event in news if event.kind in ("capture", "leftovers", "pick-up")]
        return view.hand & hand_of(card for event in gains for card in event.cards)
