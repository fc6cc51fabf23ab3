"""`/checkup`, by a real bot on a Discord that refuses one thing after another."""

import re

import pytest

from benchmarks.crowd import no_limits
from benchmarks.loopback import Loopback, Permission
from cogs.delivery.private_api import KeptPicture
from tests.flows.party import PATIENCE
from tests.flows.request_kinds import TRIED, of_play
from tests.flows.rig import bot_inside, unhurried


class Visit:
    def __init__(self, discord):
        self.discord = discord
        guild = discord.add_guild()
        self.channel = discord.add_channel(guild)
        self.moderator = discord.add_person(guild, "Olga", permissions=Permission.MANAGE_GUILD)

    async def report(self, answers=("Yes",) * 4, submit=True):
        discord, moderator = self.discord, self.moderator
        screen = await discord.command(moderator, self.channel, "checkup").shown(PATIENCE)
        assert screen.only_for is moderator
        self.pictures = []
        for step, answer in enumerate(answers, 1):
            await discord.until(lambda s=step: f"{s} of 4" in discord.latest(screen).text, PATIENCE)
            self.pictures += discord.latest(screen).attachments
            click = discord.click(moderator, discord.latest(screen), answer)
            await click.answered()
        if click.modal and submit:
            late = await discord.submit(click).shown(PATIENCE)
            plain = await discord.click(moderator, late, "Go on").shown(PATIENCE)
            discord.click(moderator, plain, "Go on")
        elif click.modal:
            discord.click(moderator, discord.latest(screen), "Skip the rest")

        def reports():
            own = discord.ephemeral(moderator)
            return [each.text for each in own if each.id >= screen.id and "```" in each.text]

        (report,) = await discord.until(reports, PATIENCE)
        return report

    @property
    def litter(self):
        places = [self.channel, *self.discord.threads(self.channel)]
        posted = [message for place in places for message in self.discord.messages(place)]
        awake = [thread for thread in places[1:] if not thread.archived]
        return [*posted, *self.discord.dms(self.moderator), *awake]


def failed(report):
    return re.findall(r"✗ ([^,\n]+)", report)


@pytest.fixture
async def visit(tmp_path):
    async with Loopback(no_limits()) as discord:
        visit = Visit(discord)
        async with bot_inside(discord, unhurried(tmp_path)):
            yield visit


async def test_on_a_sound_server_everything_is_tried_timed_and_removed(visit):
    report = await visit.report()
    assert "Everything works" in report
    assert (report.count("✓"), len(re.findall(r"\d+ ms", report))) == (17, 15)
    assert "Can be sent again" in report
    assert len(set(visit.pictures)) == 3
    assert of_play(visit.discord.counters.kinds) == TRIED
    assert len(visit.discord.threads(visit.channel)) == 1
    assert not visit.litter
    assert "Olga" not in report and not re.search(r"\d{15}", report)


async def test_each_failure_is_named_with_what_to_do(visit):
    discord = visit.discord
    visit.moderator.dms_open = False
    discord.faults.fail("POST", "/interactions/*", code=50035)
    discord.faults.fail("PATCH", "/webhooks/*", code=50035)
    report = await visit.report(("No",) * 4, submit=False)
    pictures = ["Picture: answer", "Picture: click", "Picture: kept", "Picture: token"]
    assert failed(report) == [*pictures, "DM", "Form"]
    for words in ("code 50035", "not seen", "Allow direct messages", "DM edit: not tried"):
        assert words in report

    visit.moderator.dms_open = True
    discord.faults.rate_limit("POST", "/channels/*/threads", retry_after=280)
    report = await visit.report()
    assert failed(report) == ["Thread"]
    assert "holding back new threads" in report
    assert not visit.litter


async def test_missing_permissions_are_named(visit):
    visit.discord.deny(visit.channel, Permission.ATTACH_FILES | Permission.CREATE_PUBLIC_THREADS)
    report = await visit.report()
    assert failed(report) == ["Permissions", "Message", "Thread"]
    assert "Attach Files, Create Public Threads" in " ".join(report.split())
    assert report.count("Edit Channel") == 1
    assert "Skip" not in report and "not tried" in await visit.report(["Skip the rest"])


async def test_kept_pictures_that_are_refused_are_named(visit, monkeypatch):
    monkeypatch.setattr(KeptPicture, "to_dict", lambda kept: {"id": str(kept.id)})
    expected = ["Picture: kept", "Picture: token", "Follow-up", "Message", "DM edit"]
    assert failed(await visit.report()) == expected


async def test_it_settles_that_a_refused_answer_uses_the_tap_up(visit):
    visit.discord.limits.refusal_uses_up = True
    report = await visit.report()
    assert "Everything works" in report
    assert "Uses the tap up" in report
