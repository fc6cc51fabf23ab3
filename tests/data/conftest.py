import pytest

from data.database import Database


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "kozyr.db")
    yield database
    await database.close()
