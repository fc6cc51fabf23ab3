import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from data.config.env_file import read_env_file, save_in_env_file, terminal_language
from data.config.settings import Settings, env_name, load_settings
from data.text.texts import texts_for
from engine.errors import Refusal
from tests.flows.running import (
    ROOT,
    TOKEN,
    home,  # noqa: F401
    is_private,
    kozyr,
)

ENV = Path(".env")
TEXT = f"# Козырь\nDISCORD_TOKEN={TOKEN}\nKOZYR_PACE=0.5\n"
SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "no last newline": TEXT.strip().encode(),
    "quotes": f"DISCORD_TOKEN=\"{TOKEN}\"\nKOZYR_PACE='0.5'".encode(),
    "spaces": f"  DISCORD_TOKEN = {TOKEN}  \n\nKOZYR_PACE\t=\t0.5".encode(),
    "export and comments": f"export DISCORD_TOKEN={TOKEN} # mine\nkozyr_pace=0.5 # s".encode(),
    "bot prefix": f"DISCORD_TOKEN=Bot {TOKEN}\nKOZYR_PACE=0.5".encode(),
    "twice": b"DISCORD_TOKEN=\nDISCORD_TOKEN=old\n" + TEXT.encode(),
}


def complaint():
    with pytest.raises(Refusal) as caught:
        load_settings()
    return texts_for("en").refusal(caught.value)


@pytest.mark.parametrize("raw", SAVED.values(), ids=SAVED)
def test_env_file_as_people_save_it(raw):
    ENV.write_bytes(raw)
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.pace) == (TOKEN, 0.5)
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize("raw", SAVED.values(), ids=SAVED)
def test_saving_keeps_the_other_settings_and_makes_the_file_private(raw):
    ENV.write_bytes(raw)
    save_in_env_file("DISCORD_TOKEN", "new")
    assert read_env_file() == {"DISCORD_TOKEN": "new", "KOZYR_PACE": "0.5"}
    assert is_private(ENV)
    assert list(Path().iterdir()) == [ENV]


def test_saving_keeps_comments_and_blank_lines():
    text = '# Козырь\n\nKOZYR_DATABASE="C:\\new.db"  # here\nDISCORD_TOKEN=\n\n# end'
    ENV.write_text(text, encoding="utf-8")
    save_in_env_file("DISCORD_TOKEN", "new")
    assert ENV.read_text(encoding="utf-8") == text.replace("TOKEN=", "TOKEN=new")


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    ENV.write_text("KOZYR_PACE=3\nKOZYR_WORKERS=2\nKOZYR_PICTURES= # later\nDISCORD_TOKEN=''")
    monkeypatch.setenv("KOZYR_PACE", "0")
    monkeypatch.setenv("KOZYR_WORKERS", " ")
    assert load_settings() == Settings(pace=0, workers=2)


def test_settings_made_directly_read_nothing_and_are_frozen(monkeypatch):
    ENV.write_text(TEXT, encoding="utf-8")
    monkeypatch.setenv("KOZYR_PACE", "9")
    monkeypatch.setenv("PACE", "9")
    settings = Settings()
    assert (settings.token, settings.pace) == (None, 1.5)
    with pytest.raises(ValidationError):
        settings.pace = 2


def test_values_are_tidied():
    ENV.write_text("KOZYR_DATABASE=~/k.db\nKOZYR_LOG_LEVEL=DEBUG\nDISCORD_API_URL=http://a/v10/")
    tidy = Settings(database=Path.home() / "k.db", log_level="debug", api_url="http://a/v10")
    assert load_settings() == tidy


def test_a_windows_path_keeps_its_backslashes():
    for form in ("{}", "'{}'"):
        ENV.write_text("KOZYR_DATABASE=" + form.format(r"C:\new\table.db"))
        assert str(load_settings().database) == r"C:\new\table.db"
    ENV.write_text(r'KOZYR_DATABASE="C:\new\table.db"')
    assert "around backslashes only single ones" in complaint()


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (TEXT.encode("utf-16"), ".env is not UTF-8"),
        (TEXT.encode("cp1251"), ".env is not UTF-8"),
        (b"KOZYR_PACE=1\n" + "KOZYR_WORKERS=2\r\n".encode("utf-16-le"), "Line 2 of .env"),
        (b"# PowerShell\n$env:KOZYR_DATABASE=club.db", "Line 2 of .env"),
        (b"set KOZYR_PACE=1", "Line 1 of .env"),
        (b"KOZYR_PICTURES", "Line 1 of .env"),
    ],
)
def test_a_file_or_a_line_that_would_set_nothing_is_named(raw, words):
    ENV.write_bytes(raw)
    assert words in complaint()


def test_notepads_ending_is_pointed_out():
    Path(".env.txt").write_text(TEXT, encoding="utf-8")
    assert "there is .env.txt" in kozyr("status").err


def test_every_bad_value_is_named_at_once():
    bad = {
        "DISCORD_API_URL": "localhost:8080",
        "DISCORD_GATEWAY_URL": "ws://localhost:port",
        "KOZYR_DATABASE": "~no-such-user/k.db",
        "KOZYR_BACKUPS": "-1",
        "KOZYR_BACKUP_FOLDER": "$NOWHERE/k",
        "KOZYR_METRICS_PORT": "on",
        "KOZYR_PACE": "1,5",
        "KOZYR_PICTURES": "maybe",
        "KOZYR_LOBBY_MINUTES": "0",
        "KOZYR_TABLES_PER_PLAYER": "1.5",
        "KOZYR_TABLES_PER_SERVER": "-1",
        "KOZYR_CLICKS_PER_SECOND": "inf",
        "KOZYR_REQUESTS_PER_SECOND": "0",
        "KOZYR_WORKERS": "many",
        "KOZYR_LOG_LEVEL": "loud",
    }
    ENV.write_text("".join(f"{name}={value}\n" for name, value in bad.items()))
    assert dict(re.findall(r"(\w+) is “(.*)”\. \w", complaint())) == bad


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"DISCORD_TOKEN={TOKEN} oops", "DISCORD_TOKEN has spaces"),
        (f"KOZYR_PACE={TOKEN}", "KOZYR_PACE is “…”"),
        (f"# token\n\n{TOKEN}\n", "Line 3 of .env"),
        (f'KOZYR_PACE=1\nDISCORD_TOKEN="{TOKEN}\n', "Line 2 of .env"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .env"),
    ],
)
def test_a_complaint_never_quotes_the_token(text, words):
    ENV.write_text(text)
    assert words in complaint()
    assert TOKEN[:10] not in complaint()


def test_a_folder_called_env_is_no_settings():
    ENV.mkdir()
    assert load_settings() == Settings()


def test_language_follows_the_setting_then_the_locale(monkeypatch):
    for name, value in [("LANG", "de_DE"), ("LC_MESSAGES", "ru"), ("LC_ALL", "fr")]:
        monkeypatch.setenv(name, value)
        assert load_settings().language == terminal_language() == value
    ENV.write_text("KOZYR_LANGUAGE=en")
    assert load_settings().language == terminal_language() == "en"


def test_the_example_documents_every_setting_with_its_default():
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^#?(\w+)=", example)) == set(map(env_name, Settings.model_fields))
    ENV.write_text(example)
    assert load_settings() == Settings()
    defaults = [part for part in example.split("\n\n") if "Example" not in part]
    ENV.write_text(re.sub(r"(?m)^#(?=\w)", "", "\n".join(defaults)))
    assert load_settings() == Settings()
    ENV.write_text(re.sub(r"(?m)^#(?!KOZYR_VOLUME)(?=\w)", "", example))
    assert load_settings().language == "en"


@pytest.mark.parametrize("form", ['"{}"', "'{}'", '"{}" # why', "{} # why", "{}\r"])
def test_quotes_and_comments_are_no_part_of_a_value(form):
    given = {"pictures": "false", "language": "de", "database": "my club.db", "token": TOKEN}
    lines = {env_name(field): form.format(value) for field, value in given.items()}
    lines["KOZYR_PACE"] = form.format("")
    ENV.write_text("".join(f"{name}={text}\n" for name, text in lines.items()), "utf-8")
    assert load_settings() == Settings(**given)
    assert terminal_language() == "de"


@pytest.mark.parametrize("written", ["DE", "Deutsch", "de-AT", "DE_de.UTF-8"])
def test_a_language_by_any_of_its_names(monkeypatch, written):
    monkeypatch.setenv("KOZYR_LANGUAGE", written)
    assert texts_for(load_settings().language).language == "de"
    assert texts_for(terminal_language()).language == "de"


@pytest.mark.parametrize("folder", ["$HOME", "${HOME}", "~"])
def test_variables_in_a_path_are_filled_in(folder):
    ENV.write_text(f"KOZYR_DATABASE={folder}/club.db\nKOZYR_BACKUP_FOLDER='{folder}/old'")
    settings = load_settings()
    assert (settings.database, settings.backups_in) == (
        Path.home() / "club.db",
        Path.home() / "old",
    )


@pytest.mark.parametrize("folder", ["$(pwd)", "${PWD%/*}", "$XDG_DATA_HOME", "%NOWHERE%", '"/a"'])
def test_what_only_a_shell_could_fill_in_names_no_folder(monkeypatch, folder):
    monkeypatch.setenv("KOZYR_DATABASE", f"{folder}/club.db")
    assert f"KOZYR_DATABASE is “{folder}/club.db”" in complaint()


def test_the_real_environment_has_no_comments(monkeypatch):
    monkeypatch.setenv("KOZYR_DATABASE", "/mnt/cards #2/kozyr.db")
    assert load_settings().database == Path("/mnt/cards #2/kozyr.db")


@pytest.mark.parametrize("name", ["$HOME/club.db", "club #2.db"])
def test_a_database_that_exists_under_an_odd_name_stays_in_use(monkeypatch, name):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).touch()
    monkeypatch.setenv("KOZYR_DATABASE", name)
    assert load_settings().database == Path(name)


def test_a_backup_folder_that_is_a_file_is_named():
    Path("notes").touch()
    for folder in ("notes", "notes/backups"):
        ENV.write_text(f"KOZYR_BACKUP_FOLDER={folder}")
        with pytest.raises(Refusal, match=r"KOZYR_BACKUP_FOLDER.*not of a file"):
            load_settings()


@pytest.mark.posix
def test_in_a_container_nothing_is_kept_outside_a_volume(monkeypatch):
    monkeypatch.setattr("os.path.ismount", lambda path: str(path) in ("/", "/mnt/safe"))
    assert "KOZYR_VOLUME=/data KOZYR_DATABASE=/data/" in (ROOT / "Dockerfile").read_text()
    monkeypatch.setenv("KOZYR_VOLUME", "/data")
    inside = "KOZYR_DATABASE=/data/kozyr.db\n"
    for line in ("KOZYR_DATABASE=/var/lib/kozyr.db", "KOZYR_DATABASE=", "KOZYR_BACKUP_FOLDER=/old"):
        ENV.write_text(line if "DATABASE" in line else inside + line)
        with pytest.raises(Refusal, match=f"outside-volume.*{line.partition('=')[0]}"):
            load_settings()
    ENV.write_text(inside + "KOZYR_BACKUP_FOLDER=/mnt/safe")
    assert load_settings().backups_in == Path("/mnt/safe")
