import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cli.doctor import examine
from cli.terminal import Terminal
from data.config.discord_check import DiscordCheck
from data.config.env_file import save_in_env_file
from data.db.database import Database
from tests.flows.running import TOKEN, kozyr, logging_restored

ENV, DATABASE = Path(".env"), Path("kozyr.db")


@pytest.fixture
def doctor(capsys):
    save_in_env_file("DISCORD_TOKEN", TOKEN)
    save_in_env_file("KOZYR_DATABASE", str(DATABASE))

    def doctor(**found):
        async def log_in(settings):
            return DiscordCheck("Kozyr", "LINK", True, True, True)._replace(**found)

        with logging_restored():
            healthy = examine(Terminal("en"), log_in)
        out = capsys.readouterr().out
        assert healthy == ("[FAILED]" not in out)
        assert TOKEN not in out
        return out

    return doctor


def make_database(*statements):
    async def make():
        await (await Database.open(DATABASE)).close()

    asyncio.run(make())
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def test_a_fresh_installation_is_healthy_and_left_alone(doctor):
    assert doctor().splitlines() == [
        "[ok] Settings: Every value is valid.",
        "[ok] Database: There is none yet. The bot will make kozyr.db when it starts.",
        "[ok] Token: Discord knows it as Kozyr. Invite the bot with LINK",
        "[ok] Commands: Discord has this version's commands.",
    ]
    assert not DATABASE.exists()


def test_a_bad_setting_is_named(doctor, monkeypatch):
    monkeypatch.setenv("KOZYR_PACE", "slow")
    assert "KOZYR_PACE is “slow”. It must be" in doctor()


@pytest.mark.posix
def test_settings_that_are_likely_mistakes_are_noted(doctor, monkeypatch):
    save_in_env_file("KOZYR_PICTURE", "false")
    monkeypatch.setenv("KOZYR_DATABASE", "other.db")
    ENV.chmod(0o644)
    out = doctor()
    assert "Did you mean KOZYR_PICTURES?" in out
    assert "KOZYR_DATABASE differs" in out
    assert "chmod 600" in out
    assert "[FAILED]" not in out


def test_a_missing_token_and_stale_commands(doctor):
    assert "Start the bot, and it will send them" in doctor(commands_current=False)
    save_in_env_file("DISCORD_TOKEN", "")
    assert "[FAILED] Token: There is no Discord token. Set DISCORD_TOKEN" in doctor()


def test_games_that_were_set_aside_are_counted(doctor):
    columns = "guild_id, state, touched_at, document"
    make_database(f"INSERT INTO tables ({columns}) VALUES (1, 'unreadable', 0, '')")
    out = doctor()
    assert "[ok] Database: kozyr.db is sound." in out
    assert "1 game could not be read" in out


def test_databases_that_the_bot_cannot_use(doctor, monkeypatch):
    make_database("PRAGMA user_version = 999")
    assert "[FAILED] Database: kozyr.db was written by a newer" in doctor()
    DATABASE.write_text("not a database, though long enough to be taken for one" * 9)
    assert "[FAILED] Database: kozyr.db is damaged or is no database" in doctor()
    monkeypatch.setenv("KOZYR_DATABASE", "kozyr.db/inside.db")
    assert "[FAILED] Database: This user cannot write" in doctor()


def test_a_damaged_database_is_to_be_restored(doctor):
    make_database(
        "CREATE TABLE numbers (n)",
        "INSERT INTO numbers VALUES (NULL)",
        "PRAGMA writable_schema = ON",
        "UPDATE sqlite_master SET sql = 'CREATE TABLE numbers (n NOT NULL)' WHERE name = 'numbers'",
    )
    assert "kozyr restore FILE" in doctor()


def test_a_lost_database_is_traced_to_its_backups(doctor):
    make_database()
    kozyr("backup")
    DATABASE.unlink()
    assert f"If the database is lost, run: kozyr restore backups{os.sep}kozyr-" in doctor()


def test_a_file_where_the_backups_belong_is_named(doctor):
    Path("backups").touch()
    assert "[FAILED] Backups: backups is no folder" in doctor()


def test_another_applications_database_and_a_missing_policy(doctor):
    assert "kozyr adopt" in doctor(owns_database=False)
    assert "[note] Privacy policy: The application has none" in doctor(has_privacy_policy=False)
