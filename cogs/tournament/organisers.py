"""Starting, pausing and ending a tournament or its series, and disqualifying a player."""

from dataclasses import dataclass
from functools import partial
from inspect import Parameter

import discord

from cogs.common.allowance import POST
from cogs.common.command_tree import optional
from cogs.core.clock import Scheduler
from cogs.delivery.click import Click
from cogs.delivery.router import handles_for_moderators
from cogs.tournament.commands import TournamentCommands, TournamentHandler
from cogs.tournament.logic import correcting, organising, series
from cogs.tournament.logic.director import Change, Director
from cogs.tournament.screens.addresses import YES, Confirmation
from cogs.tournament.screens.organise import organise_screen, possible_actions, question
from cogs.ui.links import TakeTrophy
from cogs.ui.parts import Screen
from data.tournaments.tournament import Phase, Tournament
from engine.errors import Refusal


@dataclass(eq=False)
class Organisers:
    """Each action is a command, and a button on the screen that Organise opens."""

    scheduler: Scheduler
    commands: TournamentCommands
    director: Director

    def add_commands(self) -> None:
        actions: dict[str, TournamentHandler] = {
            "start": self._start,
            "pause": partial(self._do, "pause", organising.pause),
            "resume": partial(self._do, "resume", organising.resume),
            "end": partial(self._confirmed, "end", organising.end_early),
            "cancel": partial(self._confirmed, "cancel", organising.cancel),
            "skip": partial(self._confirmed, "skip", series.skip),
            "stop": partial(self._confirmed, "stop", series.stop),
        }
        for name, run in actions.items():
            self.commands.add_command(name, run, partial(_fits, name))
        player = optional("player", discord.User).replace(default=Parameter.empty)
        self.commands.add_command("disqualify", self._disqualify, _can_disqualify, [player])
        self.commands.for_organisers |= actions | {
            "desk": self._organise,
            "next": partial(self._do, "next", organising.skip_break),
            "disqualify": self._disqualify,
        }

    async def _organise(self, click: Click, tournament: Tournament) -> None:
        if tournament.phase.is_over:
            correcting.require_correctable(tournament, self.scheduler.now())
        await click.show(organise_screen(tournament, click.reader))

    async def _start(self, click: Click, tournament: Tournament) -> None:
        if tournament.phase is Phase.BREAK and click.message is None:
            await self._do("next", organising.skip_break, click, tournament)
        else:
            step = partial(organising.start, ratings=await self.director.ratings(tournament))
            await self._confirmed("start", step, click, tournament)

    async def _disqualify(
        self, click: Click, tournament: Tournament, player: discord.User | None = None
    ) -> None:
        user_id = player.id if player else Confirmation.read(click.address).user_id
        step = partial(organising.disqualify, user_id=user_id)
        await self._confirmed("disqualify", step, click, tournament, user_id)

    @handles_for_moderators
    async def _take_trophy(self, click: Click, at: TakeTrophy) -> None:
        # A moderator need not be able to see the channel that it was played in.
        tournament = await self.director.store.find(at.tournament_id)
        if tournament is None or tournament.guild_id != click.guild_id:
            raise Refusal("tournament-unknown")
        step = partial(organising.take_trophy, user_id=at.user_id)
        await self.director.change(tournament.id, step)
        await self.commands.log(click, "disqualify", tournament, at.user_id)
        await click.reply(click.reader("tournament-done"))

    async def _confirmed(
        self, action: str, step: Change, click: Click, tournament: Tournament, user_id: int = 0
    ) -> None:
        if click.address and Confirmation.read(click.address).answer == YES:
            await self._do(action, step, click, tournament, user_id)
            return
        # Tried out first, so that nobody is asked about what would then be refused.
        step(tournament, self.scheduler.now())
        await click.show(question(tournament, action, click.reader, user_id))

    async def _do(
        self, action: str, step: Change, click: Click, tournament: Tournament, user_id: int = 0
    ) -> None:
        stays = action in ("pause", "resume")
        if stays:
            # Only these two can be repeated at will, with an announcement each time.
            self.commands.spend_allowance(click, POST)
        tournament = await self.director.change(tournament.id, step)
        await self.commands.log(click, action, tournament, user_id or None)
        done = click.reader("tournament-done")
        await click.show(
            organise_screen(tournament, click.reader).headed(done) if stays else Screen.of(done)
        )


def _fits(action: str, tournament: Tournament, _click: Click) -> bool:
    """Three commands apply more widely than their buttons are offered."""
    wider = {
        "start": tournament.phase is Phase.BREAK,
        "end": tournament.phase.is_running,
        "cancel": not tournament.phase.is_over,
    }
    return wider.get(action) or possible_actions(tournament)[action]


def _can_disqualify(tournament: Tournament, _click: Click) -> bool:
    return bool(tournament.people) and tournament.phase not in (Phase.CANCELLED, Phase.CALLED_OFF)
