"""Roles that results earn."""

import discord
import pytest

from cogs.common.permissions import PERMISSIONS
from cogs.roles.checks import MODERATING
from cogs.roles.giver import CHANGES_A_TURN, PAUSE_SECONDS, RETRY_SECONDS
from data.dates import HOUR
from data.text.texts import LANGUAGES, texts_for
from tests.flows.arena import give_game_to, open_arena
from tests.flows.playing import open_table, play_out
from tests.flows.scorekeeping import tables_with
from tests.flows.scores import (
    LEADER,
    beat,
    change_role,
    delete,
    holders,
    let_bot,
    permissions_in_link,
    tie,
)
from tests.flows.tournaments import open_tournament, play_to_the_end, settle_round


@pytest.fixture
def admin(world):
    """Roles made after this one stand below it."""
    return world.person("Admin", manage_guild=True, manage_roles=True)


@pytest.fixture
def crown(world, admin):
    return world.guild.create_role("Crown")


def role_requests(world):
    return [request for request in world.requests if "/members/" in request.path]


async def test_the_leaders_role_follows_games_voids_bars_and_seasons(world, admin, crown):
    ann, boris = people = world.people(2)
    assert f"<@&{crown.id}> · {LEADER}" in (await tie(admin, crown)).text
    await world.restart()
    await open_table(ann, boris)
    await play_out(people)
    (leader,) = await holders(world, crown)
    first, second = people if leader == ann.id else people[::-1]
    assert f"🥇 {first.name}" in (await admin.slash("leaderboard")).text

    await beat(world, second, first)
    await admin.click(await admin.slash("results void", number=1), "Void this result")
    assert await holders(world, crown) == {second.id}
    await admin.slash("moderate bar", player=second)
    assert await holders(world, crown) == set(), "the other has won no game"
    await admin.slash("moderate lift", player=second)
    assert await holders(world, crown) == {second.id}

    made = len(role_requests(world))
    await world.restart()
    assert await holders(world, crown) == {second.id} and len(role_requests(world)) == made
    await admin.click(await admin.slash("results end-season"), "End season 1")
    assert await holders(world, crown) == set()


async def test_the_champions_role_goes_with_their_data(world, admin, crown):
    await tie(admin, crown, "Sunny: tournament champion")
    _, board, people = await open_tournament(world, 2, format="knockout", games=1)
    await play_to_the_end(world, board, people)
    (champion,) = await holders(world, crown)
    (winner,) = (person for person in people if person.id == champion)
    assert "🥇 Cup" in (await winner.slash("profile")).text

    assert "I keep your id" not in (await delete(winner)).text
    assert await tables_with(world.bot.database, winner.id) == set()
    assert await holders(world, crown, 0) == set()


@pytest.mark.parametrize("hindrance", ["restart", "403", "permission"])
async def test_a_role_that_a_deletion_could_not_take_is_taken_later(world, admin, crown, hindrance):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await tie(admin, crown)
    assert await holders(world, crown) == {ann.id}
    world.fail("DELETE", "/guilds/*/members/*/roles/*", 403 if hindrance == "403" else 503)
    await let_bot(world, manage_roles=hindrance != "permission")
    answer = await delete(ann)
    assert await holders(world, crown) == {ann.id}
    world.mend()
    if hindrance == "403":
        methods = [request.method for request in role_requests(world)]
        assert methods == ["GET", "PUT", "GET", "DELETE"]
        await world.jump(HOUR)
    else:
        await world.restart()
        await let_bot(world, manage_roles=True)
    assert await holders(world, crown) == set()
    assert "I keep your id" in answer.text
    assert await tables_with(world.bot.database, ann.id) == set()


async def test_many_earn_a_ratings_role_a_few_at_a_time_and_lose_it_when_untied(
    world, admin, crown
):
    *winners, fool, newcomer = world.people(CHANGES_A_TURN + 3)
    for _ in range(5):
        await beat(world, *winners, fool)
    await beat(world, newcomer, fool)
    screen = await tie(admin, crown, "Sunny: rating of … or more", rating=" 1,501+")
    assert "rating of 1501 or more" in screen.text
    assert len(await holders(world, crown)) == CHANGES_A_TURN
    assert await holders(world, crown) == {person.id for person in winners}

    await admin.choose(screen, "Crown")
    assert await holders(world, crown, 2 * PAUSE_SECONDS) == set()
    for typed in ("lots", "15", "-1600"):
        form = await admin.choose(screen, "Sunny: rating of … or more")
        assert "is not a rating from" in (await admin.submit(form, rating=typed)).text


async def test_a_role_that_the_bot_did_not_give_is_never_taken(world, admin, crown):
    ann, boris = world.person("Ann", roles=[crown]), world.person("Boris")
    bystander = world.person("Clara", roles=[crown])
    await beat(world, ann, boris)
    screen = await tie(admin, crown)
    await world.wait(PAUSE_SECONDS)
    await admin.choose(screen, "Crown")
    assert await holders(world, crown) == {ann.id, bystander.id}


async def test_someone_who_left_is_not_asked_after_again_until_they_are_seen(world, admin, crown):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    world.fail("GET", f"/guilds/*/members/{ann.id}", 404, 10007)
    await tie(admin, crown)
    await world.wait(PAUSE_SECONDS)
    await world.restart()
    assert await holders(world, crown) == set() and len(role_requests(world)) == 1
    world.mend()
    await ann.slash("profile")
    assert await holders(world, crown) == {ann.id}


async def test_a_403_is_not_repeated_and_a_passing_fault_is(world, admin, crown):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    world.fail("PUT", "/guilds/*/members/*/roles/*", 403, 60003)
    await tie(admin, crown)
    await world.wait(PAUSE_SECONDS)
    await admin.slash("moderate bar", player=boris)
    assert await holders(world, crown, 2 * RETRY_SECONDS) == set()
    assert [request.method for request in role_requests(world)] == ["GET", "PUT"]

    world.mend()
    world.fail("PUT", "/guilds/*/members/*/roles/*", 503, times=1)
    assert "Discord refused" in (await admin.click(await admin.slash("settings"), "Roles")).text
    assert await holders(world, crown, PAUSE_SECONDS + RETRY_SECONDS) == {ann.id}


async def test_no_role_is_tied_by_which_anyone_would_gain_power(world):
    guild, high = world.guild, world.guild.create_role("High")
    admin = world.person("Admin", manage_guild=True, manage_roles=True)
    assert "not below your highest role" in (await tie(admin, high)).text
    janitor, hosts, shelter, lofty = (guild.create_role(name) for name in "JHSL")
    sweeps = discord.PermissionOverwrite(manage_messages=True)
    hall = guild.create_text_channel("hall", overwrites={janitor: sweeps})
    await admin.select(await admin.slash("settings"), "settings:role", [hosts])
    await change_role(world, lofty.id, position=99)
    refused = {
        janitor: f"in <#{hall.id}> (Manage Messages)",
        hosts: "organisers’ role",
        lofty: "not below my own role",
        shelter: "could then not kick, ban or time out its holders",
    }
    for power in ("administrator", "kick_members", "manage_events"):
        role = guild.create_role(power, permissions=discord.Permissions(**{power: True}))
        refused[role] = f"moderating permissions ({power.replace('_', ' ').title()})"
    plain = guild.create_role("Plain")
    for role, why in refused.items():
        assert why in (await tie(admin, role)).text
    assert "Manage Roles" in (await tie(world.person("Mod", manage_guild=True), plain)).text
    assert (await world.bot.servers.get(guild.id)).rewards == ()

    await tie(admin, plain)
    settings = await admin.slash("settings")
    await admin.select(settings, "settings:role", [plain])
    assert "cannot also be the organisers’ role" in settings.text


@pytest.mark.parametrize("in_a_new_channel", [False, True])
async def test_a_role_that_gains_powers_later_is_taken_back(world, admin, crown, in_a_new_channel):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await tie(admin, crown)
    assert await holders(world, crown) == {ann.id}
    if in_a_new_channel:
        sweeps = discord.PermissionOverwrite(manage_messages=True)
        world.guild.create_text_channel("hall", overwrites={crown: sweeps})
    else:
        await change_role(world, crown.id, manage_messages=True)
    assert await holders(world, crown) == set()
    german = world.person("Olga", locale="de", manage_guild=True)
    screen = await german.click(await german.slash("settings"), "Rollen")
    assert "(Nachrichten verwalten)" in screen.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_moderating_permission_has_a_name(language):
    names = {texts_for(language)(f"permission-{name}") for name, held in MODERATING if held}
    assert len(names) == MODERATING.value.bit_count() and not any("_" in name for name in names)


async def test_manage_roles_is_asked_for_once_a_role_is_tied(world, admin, crown):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await let_bot(world, manage_roles=False)
    screen = await tie(admin, crown)
    assert "Manage Roles" in screen.text and permissions_in_link(screen).manage_roles
    assert not PERMISSIONS.manage_roles
    assert await holders(world, crown) == set() and not role_requests(world)
    await let_bot(world, manage_roles=True)
    assert await holders(world, crown) == {ann.id}


async def test_a_fresh_role_is_offered_first_and_made_once(world, admin):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    screen = await admin.click(await admin.slash("settings"), "Roles")
    await admin.choose(screen, LEADER)
    create = screen.controls[0]
    assert create["label"] == "Create a new role"
    weak = world.person("Mod", manage_guild=True)
    assert "Manage Roles" in (await weak.forge(screen, create["custom_id"])).text
    await world.at_once(*[(admin, screen, create["custom_id"], None)] * 2)
    (role,) = (role for role in world.bot.get_guild(world.guild.id).roles if role.name == LEADER)
    assert role.permissions.value == 0
    assert await holders(world, role) == {ann.id}


async def test_beside_hidden_channels_an_existing_role_takes_a_confirmation(world, admin, crown):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    world.channel_without("view_channel", name="staff")
    question = await tie(admin, crown)
    assert "can’t check" in question.text and await holders(world, crown) == set()
    await admin.click(question, "Give it anyway")
    assert await holders(world, crown) == {ann.id}


async def test_a_holder_who_left_and_came_back_gets_the_role_again_by_playing(world, admin, crown):
    ann, boris = world.people(2)
    await beat(world, ann, boris)
    await tie(admin, crown)
    assert await holders(world, crown) == {ann.id}
    world.env.backend.get_guild(world.guild.id).members[ann.id].role_ids.remove(crown.id)
    await open_table(boris, ann)
    assert await holders(world, crown) == {ann.id}


async def test_a_ratings_role_needs_no_win(world, admin, crown):
    ann, *others = world.people(6)
    for other in others:
        await beat(world, other, ann)
    await tie(admin, crown, "Sunny: rating of … or more", rating="1000")
    assert await holders(world, crown) == {ann.id}


async def test_a_tournament_without_a_podium_leaves_the_champion_their_role(world, admin, crown):
    await tie(admin, crown, "Sunny: tournament champion")
    _, _, people = await open_tournament(world, 2, games=1, rounds=1)
    await settle_round(world, people)
    assert await holders(world, crown) == {people[0].id}
    _, board, _ = await open_tournament(world, 8, table_size=8, speed="fast", rounds=1, games=1)
    await play_to_the_end(world, board, [])
    await world.restart()
    assert await holders(world, crown) == {people[0].id}


async def test_an_arena_has_a_champion_too(world, admin, crown):
    await tie(admin, crown, "Durak: tournament champion")
    _, _, (ann, _) = await open_arena(world, 2, length=5)
    await give_game_to(world, ann)
    await world.jump(5 * 60)
    assert await holders(world, crown) == {ann.id}
