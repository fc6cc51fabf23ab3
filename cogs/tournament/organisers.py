"""Starting, pausing and ending a tournament or its series, and disqualifying a player."""

from dataclasses import dataclass
from functools import partial
from inspect import Parameter

import discord

from cogs.common.allowance import POST
from cogs.common.command_tree import optional
from cogs.core.clock import Scheduler
from cogs.delivery.click import Click
from cogs.tournament.commands import Handler, Venue, Wish
from cogs.tournament.logic import correcting, organising, series
from cogs.tournament.logic.director import Director, Step
from cogs.tournament.screens.addresses import YES, Confirmation
from cogs.tournament.screens.desk import desk_screen, question
from cogs.ui.parts import Screen
from data.tournaments.tournament import Event, Phase


@dataclass(eq=False)
class Organisers:
    """Each action is a command, and a button on the desk that Organise opens."""

    scheduler: Scheduler
    venue: Venue
    director: Director

    def add_commands(self) -> None:
        actions: dict[str, Handler] = {
            "start": self._start,
            "pause": partial(self._do, "pause", organising.pause),
            "resume": partial(self._do, "resume", organising.resume),
            "end": partial(self._confirmed, "end", organising.end_early),
            "cancel": partial(self._confirmed, "cancel", organising.cancel),
            "skip": partial(self._confirmed, "skip", series.skip),
            "stop": partial(self._confirmed, "stop", series.stop),
        }
        wishes: dict[str, Wish] = {
            "start": lambda event, _: event.phase.is_before or event.phase is Phase.BREAK,
            "pause": lambda event, _: event.phase.is_running and event.paused_at is None,
            "resume": lambda event, _: event.paused_at is not None,
            "end": lambda event, _: event.phase.is_running,
            "cancel": lambda event, _: not event.phase.is_over,
            "skip": lambda event, _: event.recurs and event.phase.is_before,
            "stop": lambda event, _: event.recurs and not event.phase.is_over,
        }
        for name, run in actions.items():
            self.venue.add_command(name, run, wishes[name])
        player = optional("player", discord.User).replace(default=Parameter.empty)
        self.venue.add_command(
            "disqualify", self._disqualify, lambda event, _: event.people, [player]
        )
        self.venue.for_organisers |= actions | {
            "desk": self._desk,
            "next": partial(self._do, "next", organising.skip_break),
            "disqualify": self._disqualify,
        }

    async def _desk(self, click: Click, event: Event) -> None:
        if event.phase.is_over:
            correcting.require_correctable(event, self.scheduler.now())
        await click.show(desk_screen(event, click.reader))

    async def _start(self, click: Click, event: Event) -> None:
        if event.phase is Phase.BREAK and click.message is None:
            await self._do("next", organising.skip_break, click, event)
        else:
            step = partial(organising.start, ratings=await self.director.ratings(event))
            await self._confirmed("start", step, click, event)

    async def _disqualify(
        self, click: Click, event: Event, player: discord.User | None = None
    ) -> None:
        user_id = player.id if player else Confirmation.read(click.address).user_id
        step = partial(organising.disqualify, user_id=user_id)
        await self._confirmed("disqualify", step, click, event, user_id)

    async def _confirmed(
        self, action: str, step: Step, click: Click, event: Event, user_id: int = 0
    ) -> None:
        if click.address and Confirmation.read(click.address).answer == YES:
            await self._do(action, step, click, event, user_id)
            return
        # Tried out first, so that nobody is asked about what would then be refused.
        step(event, self.scheduler.now())
        await click.show(question(event, action, click.reader, user_id))

    async def _do(
        self, action: str, step: Step, click: Click, event: Event, user_id: int = 0
    ) -> None:
        stays = action in ("pause", "resume")
        if stays:
            # The others cannot be done over and over.
            self.venue.spend_allowance(click, POST)
        event = await self.director.change(event.id, step)
        await self.venue.log(click, action, event, user_id or None)
        done = click.reader("tourney-done")
        await click.show(
            desk_screen(event, click.reader).headed(done) if stays else Screen.of(done)
        )
