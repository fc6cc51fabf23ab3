from cogs.table.messages.pacing import Pacing


async def test_a_busy_bot_shows_the_deal_at_once_and_later_moves_only_to_the_movers(
    rig, monkeypatch
):
    for pause in ("public", "waiting"):
        monkeypatch.setattr(Pacing, pause, lambda *_: 600.0)
    crowd = rig.crowd
    people = crowd.gather(rig.guild, 3, playing=False)
    crowd.lobby_pause = 0.1
    table = await crowd.open_table(rig.channel, people, "jumma")

    def hands():
        return [crowd.hands.get((person, table)) for person in people]

    await rig.until(lambda: all(hand and hand.is_in_play for hand in hands()), within=15)
    await rig.until(lambda: any(hand.stamp is not None for hand in hands()))
    await rig.quiet()
    before, board = hands(), crowd.boards[table]
    mover = next(p for p, hand in zip(people, before, strict=True) if hand.stamp is not None)
    assert await crowd.move(mover, table)
    await rig.until(lambda: any(hand.stamp is not None for hand in hands()))
    await rig.quiet()
    assert sum(old is new for old, new in zip(before, hands(), strict=True)) == 1
    assert crowd.boards[table] is board
