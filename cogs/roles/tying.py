"""Tying roles to results, under `/settings`."""

import asyncio
import re
from dataclasses import dataclass, replace

import discord

from cogs.common.command_tree import known_game
from cogs.common.moderators_log import ModeratorsLog
from cogs.common.permissions import asking_for, guild_of, picked
from cogs.delivery.click import Click
from cogs.delivery.faults import Fault, fault_of
from cogs.delivery.readers import Readers
from cogs.delivery.router import handles_for_moderators
from cogs.roles.checks import (
    danger_of,
    hidden_channels,
    out_of_bots_reach,
    outranks_moderators,
    require_may_hand_out,
)
from cogs.roles.giver import RoleGiver
from cogs.roles.screens import (
    MOST_REWARDS,
    CreateRole,
    NewReward,
    Tie,
    Tied,
    TieUnchecked,
    Untie,
    achievement_name,
    rating_form,
    rewards_screen,
    unchecked_question,
    which_role_screen,
)
from cogs.ui.links import RoleList
from cogs.ui.markup import escaped
from data.db.documents import Documents
from data.settings.servers import Achievement, Reward, Server
from engine.errors import Refusal

THRESHOLDS = range(1000, 3001)


@dataclass(eq=False)
class Rewards:
    servers: Documents[Server]
    readers: Readers
    moderators_log: ModeratorsLog
    role_giver: RoleGiver

    def __post_init__(self) -> None:
        self._creating = asyncio.Lock()

    @handles_for_moderators
    async def _list(self, click: Click, _: RoleList) -> None:
        guild, server = guild_of(click), await self.servers.get(click.guild_id)
        names = {role.id: role.name for role in guild.roles}
        screen = rewards_screen(server.rewards, names, click.reader)
        warning = self._hindrance(click, server)
        self.role_giver.try_again_in(guild.id)
        await click.show(screen.headed(warning))

    @handles_for_moderators
    async def _achievement_chosen(self, click: Click, _: NewReward) -> None:
        tie = Tie.read(click.value or "")
        known_game(tie.game)
        if tie.achievement is Achievement.RATING:
            await click.ask(rating_form(tie, click.reader))
        else:
            await click.show(which_role_screen(tie, click.reader))

    @handles_for_moderators
    async def _tie(self, click: Click, tie: Tie) -> None:
        game = known_game(tie.game)
        if tie.achievement is Achievement.RATING:
            tie = replace(tie, rating=_threshold(str(tie.rating or click.fields.get("rating", ""))))
        for role in picked(click, guild_of(click).roles):
            await self._try_to_add(
                click, Reward(role.id, game, tie.achievement, tie.rating or 0), role
            )
            return
        await click.show(which_role_screen(tie, click.reader))

    @handles_for_moderators
    async def _tie_unchecked(self, click: Click, at: TieUnchecked) -> None:
        reward = Reward(**vars(at))
        role = guild_of(click).get_role(reward.role_id)
        if role is None:
            raise Refusal("stale")
        await self._try_to_add(click, _checked(reward), role, confirmed=True)

    @handles_for_moderators
    async def _create(self, click: Click, tie: CreateRole) -> None:
        """A new role has no powers, and Discord puts it below all others."""
        guild = guild_of(click)
        reward = _checked(Reward(0, tie.game, tie.achievement, tie.rating or 0))
        require_may_hand_out(_moderator(click), guild.default_role)
        if asked := asking_for("manage_roles", click):
            await click.show(which_role_screen(Tie(**vars(tie)), click.reader).headed(asked))
            return
        async with self._creating:
            tied = (await self.servers.get(guild.id)).rewards
            if len(tied) >= MOST_REWARDS:
                raise Refusal("too-many-rewards", most=MOST_REWARDS)
            reader = await self.readers.server(guild.id)
            name = achievement_name(reward, reader)
            # A second tap makes no second role.
            made = (guild.get_role(each.role_id) for each in tied)
            if not any(role and role.name == name for role in made):
                try:
                    role = await guild.create_role(
                        name=name, permissions=discord.Permissions.none()
                    )
                except discord.HTTPException as error:
                    if fault_of(error) is Fault.PASSING:
                        raise
                    raise Refusal("role-not-created") from None
                await self._store(click, replace(reward, role_id=role.id))
        await self._list(click, RoleList())

    async def _try_to_add(
        self, click: Click, reward: Reward, role: discord.Role, *, confirmed: bool = False
    ) -> None:
        try:
            if refusal := _objection(role, await self.servers.get(click.guild_id), click):
                raise refusal
            require_may_hand_out(_moderator(click), role)
            if (hidden := hidden_channels(role.guild)) and not confirmed:
                await click.show(unchecked_question(reward, hidden, click.reader))
                return
            await self._store(click, reward)
        except Refusal as refusal:
            tie = Tie(reward.game, reward.achievement, reward.rating or None)
            warning = click.reader.warning(refusal)
            await click.show(which_role_screen(tie, click.reader).headed(warning))
        else:
            await self._list(click, RoleList())

    async def _store(self, click: Click, reward: Reward) -> None:
        def add(server: Server) -> Server:
            rewards = tuple(dict.fromkeys([*server.rewards, reward]))
            if len(rewards) > MOST_REWARDS:
                raise Refusal("too-many-rewards", most=MOST_REWARDS)
            return replace(server, rewards=rewards)

        await self.servers.change(click.guild_id, add)
        self.role_giver.take_on(click.guild_id)
        await self.moderators_log.add(click, "role-tied", role=reward.role_id, game=reward.game)

    @handles_for_moderators
    async def _untie(self, click: Click, _: Untie) -> None:
        reward = Reward(**vars(Tied.read(click.value or "")))
        if role := guild_of(click).get_role(reward.role_id):
            require_may_hand_out(_moderator(click), role)

        def remove(server: Server) -> Server:
            if reward not in server.rewards:
                raise Refusal("stale")
            return replace(server, rewards=tuple(each for each in server.rewards if each != reward))

        await self.servers.change(click.guild_id, remove)
        await self.moderators_log.add(click, "role-untied", role=reward.role_id, game=reward.game)
        await self._list(click, RoleList())

    def _hindrance(self, click: Click, server: Server) -> str | None:
        """The first thing that keeps a role from being given."""
        guild = guild_of(click)
        if server.rewards and (asked := asking_for("manage_roles", click)):
            return asked
        for role in filter(None, (guild.get_role(each.role_id) for each in server.rewards)):
            if refusal := _objection(role, server, click):
                return click.reader.warning(refusal)
        if guild.id in self.role_giver.refused:
            return click.reader.warning(Refusal("roles-refused"))
        return None


def _objection(role: discord.Role, server: Server, click: Click) -> Refusal | None:
    return (
        danger_of(role, server, click.reader)
        or out_of_bots_reach(role)
        or outranks_moderators(role)
    )


def _checked(reward: Reward) -> Reward:
    """Refuse a reward from a button's address if no screen could have offered it."""
    rating = _threshold(str(reward.rating)) if reward.achievement is Achievement.RATING else 0
    return replace(reward, game=known_game(reward.game), rating=rating)


def _moderator(click: Click) -> discord.Member:
    assert isinstance(click.interaction.user, discord.Member)
    return click.interaction.user


def _threshold(typed: str) -> int:
    """Takes "1,600", "1 600" and "1600+" too."""
    found = re.fullmatch(r"(\d)[\s.,'’]?(\d{3})\s*\+?", typed.strip())
    if found and (rating := int(found[1] + found[2])) in THRESHOLDS:
        return rating
    limits = {"least": str(THRESHOLDS[0]), "most": str(THRESHOLDS[-1])}
    raise Refusal("bad-threshold", typed=escaped(typed), **limits)
