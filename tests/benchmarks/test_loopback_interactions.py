from typing import Literal

import discord
import pytest
from discord import app_commands, ui

from benchmarks.loopback import Answer, NoAnswer, Permission, Rate
from tests.flows.loopback import picture, refusal, screen


@pytest.fixture
async def host(scene):
    """Someone who may run /event, which is now registered."""
    group = app_commands.Group(
        name="event", description="Events", default_permissions=discord.Permissions(32)
    )

    @group.command(description="Create one")
    async def create(
        interaction,
        size: app_commands.Range[int, 2, 8],
        game: Literal["jumma", "sunny"] = "jumma",
        judge: discord.Member | None = None,
        where: discord.TextChannel | None = None,
        name: str = "",
    ):
        await interaction.response.send_message(
            f"{size} {game} {judge} {where} {name} {interaction.locale}"
            f" {interaction.permissions.manage_guild}"
        )

    @create.autocomplete("name")
    async def names(interaction, typed):
        return [app_commands.Choice(name=f"{typed} cup", value="cup")]

    scene.bot.tree.add_command(group)
    await scene.bot.tree.sync()
    return scene.server.add_person(
        scene.guild, "Bo", permissions=Permission.MANAGE_GUILD, locale="ru"
    )


async def test_a_command_with_a_sub_command_and_options(scene, host):
    options = {"size": 4, "game": "sunny", "judge": scene.ann, "where": scene.channel, "name": "X"}
    run = scene.server.command(host, scene.channel, "event create", **options)
    assert (await run.shown()).text == "4 sunny Ann cards X ru True"
    assert run.answer is Answer.MESSAGE
    assert run.sent_at <= run.answered_at <= run.shown_at
    assert [command.name for command in await scene.bot.tree.fetch_commands()] == ["event"]


async def test_autocomplete(scene, host):
    typing = scene.server.autocomplete(host, scene.channel, "event create", "name", name="Sun")
    assert await typing.answered() is Answer.CHOICES
    assert typing.choices == [{"name": "Sun cup", "value": "cup"}]


async def test_nobody_can_send_what_the_app_would_not_offer(scene, host):
    for person, line, options, why in [
        (host, "nothing", {}, "no command"),
        (host, "event", {}, "needs a sub-command"),
        (host, "event create", {}, "needs the option"),
        (host, "event create", {"size": 9}, "does not take"),
        (host, "event create", {"size": "4"}, "does not take"),
        (host, "event create", {"size": 4, "game": "poker"}, "does not take"),
        (scene.ann, "event create", {"size": 4}, "not offered to Ann"),
    ]:
        with pytest.raises(ValueError, match=why):
            scene.server.command(person, scene.channel, line, **options)
    message = await scene.post()
    with pytest.raises(ValueError, match="no option 'Queen'"):
        scene.server.choose(host, message, "cards", "Queen")
    with pytest.raises(LookupError, match="Play"):
        scene.server.click(host, message, "Fold")
    assert scene.server.counters.interactions == 0


async def test_a_click_is_answered_with_an_update_outside_the_global_limit(scene):
    click, interaction = await scene.click()
    scene.server.counters.reset()
    assert interaction.data == {"custom_id": "play", "component_type": 2, "id": 8}
    response = await interaction.response.edit_message(
        view=screen("Played", "a.png"), attachments=[picture("a.png")]
    )
    assert response.resource.id == click.source.id == (await click.shown()).id
    assert (click.answer, click.message.text) == (Answer.UPDATE, "Played")
    await interaction.edit_original_response(view=screen("Again"))
    assert scene.server.latest(click.source).text == "Again"
    assert scene.server.counters.requests.total() == 2
    assert not scene.server.counters.global_requests


async def test_stale_and_concurrent_clicks_in_a_dm(scene):
    dm = await scene.bot.create_dm(discord.Object(scene.ann.id))
    sent = await dm.send(view=screen("Hand"))
    [stale] = scene.server.dms(scene.ann)
    await sent.edit(view=ui.LayoutView().add_item(ui.TextDisplay("No buttons")))
    click = scene.server.click(scene.ann, stale, "play")
    choice = scene.server.choose(scene.ann, stale, "cards", "Ace", "K")
    first, second = await scene.bot.received(), await scene.bot.received()
    assert (first.guild, first.user.id, first.message.id) == (None, scene.ann.id, sent.id)
    assert second.data["values"] == ["A", "K"]
    await second.response.edit_message(view=screen("Chosen"))
    assert (choice.answer, click.answer) == (Answer.UPDATE, None)
    scene.server.delete_message(stale)
    assert await refusal(first.response.edit_message(view=screen("Gone"))) == (404, 10008)
    await first.response.send_message("That hand is gone")
    assert click.answer is Answer.MESSAGE


async def test_a_deferred_update_shows_when_the_edit_comes(scene):
    click, interaction = await scene.click()
    await interaction.response.defer()
    assert await click.answered() is Answer.DEFERRED_UPDATE
    with pytest.raises(NoAnswer, match="nothing followed"):
        await click.shown(within=0.01)
    await interaction.edit_original_response(view=screen("Later"))
    assert ((await click.shown()).id, click.message.text) == (click.source.id, "Later")


async def test_the_first_follow_up_fills_in_a_thinking_message(scene):
    scene.server.limits.token_rate = Rate(100, 1)
    click, interaction = await scene.click()
    response = await interaction.response.defer(thinking=True, ephemeral=True)
    assert response.is_thinking() and response.is_ephemeral()
    assert click.message is None
    first = await interaction.followup.send(view=screen("Private"))
    second = await interaction.followup.send("Public")
    assert first.id == response.message_id == (await click.shown()).id
    assert first.flags.ephemeral and not first.flags.loading
    await second.edit(content="Edited")
    assert [m.text for m in scene.server.messages(scene.channel)] == ["Table", "Edited"]
    await second.delete()
    assert await refusal(interaction.followup.fetch_message(second.id)) == (404, 10008)


async def test_an_ephemeral_message_is_for_one_person_and_its_token(scene):
    _, interaction = await scene.click()
    await interaction.response.send_message(view=screen("Hand"), ephemeral=True)
    [hand] = scene.server.ephemeral(scene.ann)
    bo = scene.server.add_person(scene.guild, "Bo")
    assert hand in scene.server.messages(scene.channel, scene.ann)
    assert hand not in scene.server.messages(scene.channel, bo)
    with pytest.raises(ValueError, match="cannot see"):
        scene.server.click(bo, hand, "Play")
    assert await refusal(scene.room.fetch_message(hand.id)) == (404, 10008)
    _, second = await scene.click(hand)
    await second.response.edit_message(view=screen("New hand"))
    assert (await interaction.original_response()).flags.ephemeral
    await interaction.delete_original_response()
    assert scene.server.ephemeral(scene.ann) == []


async def test_a_token_edits_only_its_own_messages(scene):
    click, interaction = await scene.click()
    assert await refusal(interaction.followup.send("too early")) == (404, 10015)
    await interaction.response.send_message("Joined")
    edit = interaction.followup.edit_message(click.source.id, view=screen("Stolen"))
    assert await refusal(edit) == (404, 10008)


async def test_an_interaction_is_answered_once_and_in_time(scene):
    _, interaction = await scene.click()
    await interaction.response.defer()
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    assert (await scene.request("POST", path, json={"type": 6}))[2]["code"] == 40060
    scene.server.limits.answer_seconds = 0.01
    click, interaction = await scene.click()
    with pytest.raises(NoAnswer, match="in time"):
        await click.answered()
    assert await refusal(interaction.response.defer()) == (404, 10062)
    assert scene.server.counters.missed_acks == 1


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_tokens_expire(scene, status, code):
    scene.server.limits.expired_token_code = code
    _, interaction = await scene.click()
    await interaction.response.defer()
    scene.server.limits.token_seconds = 0
    assert await refusal(interaction.followup.send("late")) == (status, code)
    scene.server.limits.token_seconds = 900
    await interaction.followup.send("in time")
    scene.server.expire_tokens()
    assert await refusal(interaction.followup.send("late")) == (status, code)


async def test_each_token_has_its_own_limit(scene):
    scene.server.limits.token_rate = Rate(2, 60)
    statuses = []
    for _ in range(2):
        _, interaction = await scene.click()
        await interaction.response.defer()
        path = f"/webhooks/{interaction.application_id}/{interaction.token}/messages/@original"
        statuses += [(await scene.request("PATCH", path, json={}))[0] for _ in range(3)]
    assert statuses == [200, 200, 429] * 2


async def test_a_modal_is_filled_in_and_submitted(scene):
    class Setup(ui.Modal, title="Setup"):
        name = ui.Label(text="Name", component=ui.TextInput(max_length=5))
        note = ui.TextInput(label="Note", custom_id="note", default="none")
        speed = ui.Label(
            text="Speed", component=ui.Select(options=[discord.SelectOption(label="Fast")])
        )
        rated = ui.Label(text="Rated", component=ui.Checkbox())

        async def on_submit(self, interaction):
            name, speed, rated = self.name.component, self.speed.component, self.rated.component
            summary = f"{name.value} {self.note.value} {speed.values} {rated.value}"
            await interaction.response.edit_message(view=screen(summary))

    click, interaction = await scene.click()
    await interaction.response.send_modal(Setup())
    assert await click.answered() is Answer.MODAL
    with pytest.raises(ValueError, match="does not take"):
        scene.server.submit(click, {"Name": "Too long", "Speed": "Fast"})
    submitted = scene.server.submit(click, {"Name": "Cup", "Speed": "Fast", "Rated": True})
    assert (await submitted.shown()).text == "Cup none ['Fast'] True"
    assert submitted.message.id == click.source.id
