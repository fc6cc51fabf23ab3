"""A gateway that falls silent is noticed long before discord.py gives it up."""

from cogs.delivery import pulse


async def test_silence_stops_the_clocks_and_an_answer_starts_them(rig, monkeypatch):
    monkeypatch.setattr(pulse, "RECENT_SECONDS", 0.0)
    uptime = rig.bot.uptime
    await uptime.beat()
    assert uptime.is_up

    rig.discord.gateway.go_silent()
    with monkeypatch.context() as impatient:
        impatient.setattr(pulse, "PATIENCE_SECONDS", 0.3)
        await uptime.beat()
    assert uptime.trouble == "gateway"

    rig.discord.gateway.restore()
    await uptime.beat()
    assert uptime.is_up
