"""The last bout, as a strip above a player's table."""

from itertools import zip_longest

from cogs.drawing import deck
from cogs.drawing.canvas import Canvas
from cogs.drawing.felt import GAP, TABLE_WIDTH
from cogs.drawing.lettering import player_name
from cogs.drawing.look import Look, Sitter
from cogs.drawing.palette import FELT_DARK, GOLD, MIST
from cogs.games.bout.last_bout import LastBout

_HEIGHT = 72
"""Only the tops of the cards show, which is enough to read them and spares a phone's height."""
_CARD = 60
_ASIDE, _LOWER = 22, 8
"""How far a beating card lies from the one that it beats."""
_PITCH, _ROOM = 100, 516
_FEW_PAIRS = 3
"""More leave room for the name alone."""


def last_bout_strip(bout: LastBout, defender: Sitter, trump: int | None, look: Look) -> Canvas:
    canvas = Canvas(_HEIGHT, look, TABLE_WIDTH)
    canvas.fill(FELT_DARK, (0, 0, TABLE_WIDTH, _HEIGHT))
    pitch = min(_PITCH, _ROOM // len(bout.attacks))
    left = TABLE_WIDTH - pitch * len(bout.attacks)
    name = player_name(defender.name, bout.defender + 1, canvas.texts)
    if len(bout.attacks) <= _FEW_PAIRS:
        name = canvas.texts("picture-last-bout", name=name)
    end = canvas.texts("picture-last-taken" if bout.taken else "picture-last-beaten")
    canvas.write(name, GAP, 20, 26, left - 2 * GAP, MIST, "left")
    canvas.write(end, GAP, 52, 26, left - 2 * GAP, GOLD, "left")
    y = 5 + _CARD * deck.HEIGHT / 2
    for place, (attack, defence) in enumerate(zip_longest(bout.attacks, bout.defences)):
        x = left + pitch * place + _CARD // 2
        canvas.put(deck.face(attack, _CARD, look, trump), x, y)
        if defence is not None:
            canvas.put(deck.face(defence, _CARD, look, trump), x + _ASIDE, y + _LOWER)
    return canvas
