"""The settings that tie roles to results."""

from collections.abc import Mapping, Sequence

from cogs.settings.screens.server import Setting
from cogs.ui.addresses import Address
from cogs.ui.links import RoleList
from cogs.ui.markup import heading, plain, small
from cogs.ui.parts import Button, Choice, Field, Form, Pickable, Picker, Screen, Select, Style, rows
from cogs.ui.reader import Reader
from data.settings.servers import Achievement, Reward
from engine.games import GAMES

MOST_REWARDS = 12


class NewReward(Address, handler="role-new"):
    """The select of achievements. Its values are `Tie` addresses."""


class Tie(Address, handler="role-tie"):
    """The form that asks for a rating, and the picker of the role."""

    game: str
    achievement: Achievement
    rating: int | None = None


class CreateRole(Tie, handler="role-create"):
    """Makes a new role for it."""


class Untie(Address, handler="role-untie"):
    """The select that unties a role. Its values are `Tied` addresses."""


class Tied(Address, handler="tied"):
    role_id: int
    game: str
    achievement: Achievement
    rating: int


class TieUnchecked(Tied, handler="role-sure"):
    """Ties a role although the bot cannot see all that it may do."""


def rewards_screen(
    rewards: Sequence[Reward], role_names: Mapping[int, str], reader: Reader
) -> Screen:
    """`role_names` has the roles that the server still has."""

    def line(reward: Reward) -> str:
        exists = reward.role_id in role_names
        role = f"<@&{reward.role_id}>" if exists else reader("role-deleted")
        return f"{role} · {achievement_name(reward, reader)}"

    achievements = tuple(
        Choice(achievement_name(Reward(0, game, achievement), reader), Tie(game, achievement).text)
        for game in GAMES
        for achievement in Achievement
    )
    tied = tuple(
        Choice(
            plain(role_names.get(reward.role_id, reader("role-deleted")), 40),
            Tied(**vars(reward)).text,
            description=achievement_name(reward, reader),
        )
        for reward in rewards
    )
    has_room = len(rewards) < MOST_REWARDS
    return Screen.of(
        heading(reader("roles-title")),
        small(reader("roles-intro")),
        *map(line, rewards),
        Select(reader("select-achievement"), NewReward().text, achievements) if has_room else None,
        Select(reader("select-untie"), Untie().text, tied) if tied else None,
        *rows([Button(reader("button-back"), Setting().text)]),
    )


def which_role_screen(tie: Tie, reader: Reader) -> Screen:
    return Screen.of(
        heading(achievement_name(Reward(0, tie.game, tie.achievement, tie.rating or 0), reader)),
        reader(f"achievement-{tie.achievement}.about"),
        *rows([_create_button(tie, reader)]),
        Picker(Pickable.ROLE, reader("select-existing-role"), tie.text),
        *rows([Button(reader("button-back"), RoleList().text)]),
    )


def unchecked_question(reward: Reward, hidden: int, reader: Reader) -> Screen:
    buttons = [
        _create_button(Tie(reward.game, reward.achievement, reward.rating or None), reader),
        Button(reader("button-tie-anyway"), TieUnchecked(**vars(reward)).text, Style.RED),
        Button(reader("button-back"), RoleList().text),
    ]
    role = f"<@&{reward.role_id}>"
    return Screen.of(reader("role-unchecked", role=role, count=hidden), *rows(buttons))


def _create_button(tie: Tie, reader: Reader) -> Button:
    return Button(reader("button-create-role"), CreateRole(**vars(tie)).text, Style.GREEN)


def rating_form(tie: Tie, reader: Reader) -> Form:
    field = Field("rating", reader("rating-form.label"), "1600", longest=8)
    return Form(reader("rating-form"), tie.text, (field,))


def achievement_name(reward: Reward, reader: Reader) -> str:
    game = reader(f"game-{reward.game}")
    return reader(f"achievement-{reward.achievement}", game=game, rating=str(reward.rating or "…"))
