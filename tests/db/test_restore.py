"""What a restored backup must not undo, or give out a second time."""

import shutil

import pytest

from data.db.file import back_up, companions
from data.db.restoring import restore
from tests.flows.playing import is_to_move, make_move, mover, offered, open_table, play_out
from tests.flows.scores import beat, delete, holders, rows, tie
from tests.flows.tournaments import in_play, open_tournament, stored


class Backup:
    """Made now. `how` says what has become of the database when it is put back."""

    def __init__(self, world, how):
        self.world, self.how = world, how
        self.database, folder = world.bot.settings.database, world.bot.settings.backups_in
        folder.mkdir()
        self.path = folder / "saved.db"
        back_up(self.database, self.path)

    async def put_back(self):
        await self.world.restart(60, self._swap)

    def _swap(self):
        if self.how != "replaced":
            for path in (self.database, *companions(self.database)):
                path.unlink(missing_ok=True)
        if self.how == "moved":
            for path in self.database.parent.glob("*.carry-over"):
                path.unlink()
            self.path = self.path.parent.rename(self.database.parent / "usb") / self.path.name
        if self.how == "copied by hand":
            shutil.copy(self.path, self.database)
        else:
            restore(self.path, self.database, self.world.now, lambda _: True)


@pytest.fixture(params=["replaced", "lost", "moved", "copied by hand"])
def how(request):
    return request.param


async def test_no_number_is_given_out_twice(world, how):
    backup = Backup(world, how)
    _, first, _ = await open_tournament(world, 0, begin=False)
    ann, boris = people = world.people(2)
    await open_table(ann, boris, rated=False)
    person = mover(people)
    old_hand, old_move = person.dm, offered(person.dm, "move")[0]["custom_id"]

    await backup.put_back()
    _, second, _ = await open_tournament(world, 0, begin=False)
    await ann.click(first, "Join")
    assert "Ann" not in second.text
    await open_table(ann, boris)
    (table,) = in_play(world)
    await person.forge(old_hand, old_move)
    assert in_play(world) == [table]
    assert table.id == 2 if how == "replaced" else table.id > 1000


async def test_screens_are_put_back_and_an_undone_one_makes_no_move(world):
    people = world.people(3)
    table = await open_table(*people, game="jumma", speed="slow", sets=3)
    await world.wait(60)
    before, backup = [person.dm.text for person in people], Backup(world, "replaced")
    await make_move(mover(people))
    second = mover(people)
    undone = await second.click(table, "My hand")
    old_move = offered(undone, "move")[0]["custom_id"]

    await backup.put_back()
    await world.wait(10)
    assert [p.dm.text.split("<t:")[0] for p in people] == [t.split("<t:")[0] for t in before]
    await make_move(mover(people))
    await second.press(undone, old_move)
    assert in_play(world)[0].stamp == 1 and is_to_move(undone)
    await make_move(second, undone)
    assert in_play(world)[0].stamp == 2


async def test_a_deletion_holds(world, how):
    ann, boris, clara = world.people(3)
    await beat(world, ann, boris)
    await ann.choose(await ann.slash("preferences"), "Hand order: by suit")
    backup = Backup(world, how)
    await delete(ann)
    await backup.put_back()
    assert [line for line in rows(await clara.slash("leaderboard")) if "Ann" in line] == []
    await world.wait(1)
    assert str(ann.id).encode() not in backup.database.read_bytes()

    await beat(world, ann, boris)
    await world.restart()
    assert "Ann" in (await clara.slash("leaderboard")).text, "she has started afresh since"


async def test_a_deleted_player_is_not_seated_again(world):
    _, board, (ann, boris) = await open_tournament(world, 2, games=1, rounds=1)
    in_cup = {person: person.dm for person in (ann, boris)}
    await ann.slash_in_dm("play durak")
    backup = Backup(world, "replaced")
    await play_out([ann, boris], in_cup.get)
    await play_out([ann])
    assert "is deleted" in (await delete(ann)).text

    await backup.put_back()
    assert [table.people for table in in_play(world)] == [(boris.id,)]
    await play_out([boris])
    await world.wait(10)
    assert (await stored(world)).phase.is_over and "Ann" not in board.text


async def test_roles_follow_the_restored_results(world, how):
    admin = world.person("Admin", manage_guild=True, manage_roles=True)
    crown, (ann, boris) = world.guild.create_role("Crown"), world.people(2)
    await beat(world, ann, boris)
    await tie(admin, crown)
    assert await holders(world, crown) == {ann.id}
    backup = Backup(world, how)
    for _ in range(3):
        await beat(world, boris, ann)
    await world.restart()
    assert await holders(world, crown) == {boris.id}
    await backup.put_back()
    assert await holders(world, crown) == {ann.id}
