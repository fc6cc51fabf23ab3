"""The controls for a thrower's short cuts."""

from cogs.table.logic.showing import ShownTable
from cogs.table.logic.throwing import may_pass_bout, most_at_once
from cogs.table.screens.addresses import AddSeveral, PassBout
from cogs.ui.parts import Button, Choice, Part, Select, Style, rows
from cogs.ui.reader import Reader
from engine.game import View

ALL = "all"
"""The detail of the button that adds every card. The select's values say which."""


def short_cuts(view: View, table: ShownTable, reader: Reader) -> list[Part]:
    if may_pass_bout(view):
        return [*rows([Button(reader("button-pass-bout"), PassBout(table.id, table.stamp).text)])]
    most = most_at_once(view)
    if most < 2:
        return []
    choices = tuple(
        Choice(reader.cards(move.cards), str(place))
        for place, move in enumerate(view.legal)
        if move.cards
    )
    parts: list[Part] = []
    if len(choices) == most:
        label = reader("button-add-all", count=most)
        parts += rows([Button(label, AddSeveral(table.id, table.stamp, ALL).text, Style.GREEN)])
    if len(choices) > 2:
        some = AddSeveral(table.id, table.stamp, "some").text
        parts.append(Select(reader("select-add-several", most=most), some, choices, most))
    return parts
