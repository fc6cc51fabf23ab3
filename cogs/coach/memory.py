"""The Cards seen button of a table that gives hints."""

from dataclasses import dataclass

from cogs.coach.screens.memory import seen_screen
from cogs.delivery.click import Click
from cogs.delivery.router import handles
from cogs.games.scene import Scene
from cogs.table import access
from cogs.table.logic import turns
from cogs.table.logic.room import Room
from cogs.ui.links import CardsSeen
from engine.ai import cards_seen
from engine.errors import Refusal


@dataclass(eq=False)
class Memory:
    room: Room

    @handles
    async def _clicked(self, click: Click, at: CardsSeen) -> None:
        table = await access.table_for(self.room, click, at.table_id)
        if table.is_over:
            raise Refusal("table-over")
        seat = turns.attended_seat(table, click.user_id)
        if not table.gives_hints:
            raise Refusal("no-hints")
        play = turns.game_of(table)
        scene = Scene(play.view(seat), table.seats, click.reader)
        await click.reply(seen_screen(cards_seen(scene.view, play.events), scene))
