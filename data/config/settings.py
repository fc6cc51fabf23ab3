"""The operator's settings, from the environment and `.env`. `.env.example` explains each."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from data.config.env_file import language_meant, read_env_file, read_environment, system_language
from data.text.texts import texts_for
from engine.errors import Refusal, excerpt

_SCHEMES = {"api_url": ("http", "https"), "gateway_url": ("ws", "wss")}
_QUOTES = "\"'“”‘’` \t\r\n"
_NOT_A_PATH = re.compile(r"""^[~"'“„«‘]|\$[\w{(]|%\w+%|[\0-\x1f\udc80-\udcff]""")
"""What is left of a variable that is not set, of quotes, or of a backslash read as an escape."""


def env_name(field: str) -> str:
    return ("DISCORD_" if field in ("token", *_SCHEMES) else "KOZYR_") + field.upper()


def clean_token(pasted: str) -> str:
    """A token without what gets pasted along with it. Raises `ValueError` if it cannot be one."""
    token = re.sub(r"(?i)^(DISCORD_TOKEN\s*=\s*)?['\"]?(bot\s+)?", "", pasted.strip(_QUOTES))
    token = token.strip(_QUOTES)
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("a token is one word of ASCII")
    return token


class Settings(BaseModel):
    """Holds just what it is given. `load_settings` is what reads the environment."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    token: SecretStr | None = None
    api_url: str | None = None
    """The base of the HTTP API, with its `/api/v10` and no slash after it."""
    gateway_url: str | None = None
    volume: Path | None = None
    """In a container, the folder that outlasts it. The Dockerfile sets it."""
    database: Path = Field(default_factory=lambda: user_data_path("kozyr", False) / "kozyr.db")
    backups: Annotated[int, Field(ge=0)] = 7
    """How many daily backups are kept. With 0 none is made."""
    backup_folder: Path | None = None
    metrics_port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    metrics_address: str = "127.0.0.1"
    pace: Annotated[float, Field(ge=0, le=20)] = 1.5
    """Seconds before a computer's move or a forced one."""
    pictures: bool = True
    lobby_minutes: Annotated[float, Field(gt=0, le=10_080)] = 15
    tables_per_player: Annotated[int, Field(ge=1)] = 10
    tables_per_server: Annotated[int, Field(ge=1)] = 500
    clicks_per_second: Annotated[float, Field(gt=0)] = 5
    """Commands and clicks a user, with bursts of three times as many."""
    requests_per_second: Annotated[int, Field(ge=1)] = 45
    workers: Annotated[int, Field(ge=1, le=61)] = 1
    """Processes that think for Hard players. Windows allows a pool no more than 61."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    language: str | None = None
    """The terminal's language, as a locale such as `de` or `ru_RU.UTF-8`."""

    @property
    def backups_in(self) -> Path:
        return self.backup_folder or self.database.parent / "backups"

    @field_validator("token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        return None if token is None else SecretStr(clean_token(token.get_secret_value()))

    @field_validator(*_SCHEMES)
    @classmethod
    def _address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in _SCHEMES[str(info.field_name)] or not parts.hostname:
            raise ValueError("not an address of this kind")
        if parts.port == 0 or " " in url:
            raise ValueError("nothing can listen there")
        return url.rstrip("/") if info.field_name == "api_url" else url

    @field_validator("database", "backup_folder")
    @classmethod
    def _expanded(cls, path: Path | None) -> Path | None:
        if path is None or os.path.lexists(path):
            return path
        expanded = os.path.expanduser(os.path.expandvars(path))  # noqa: PTH111
        if _NOT_A_PATH.search(expanded):
            raise ValueError("it would make a new folder with a strange name")
        return Path(expanded)

    @field_validator("backup_folder")
    @classmethod
    def _no_file(cls, folder: Path | None) -> Path | None:
        if folder and any(map(os.path.isfile, (folder, *folder.parents))):
            raise ValueError("a file is in the way")
        return folder

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        if not isinstance(level, str):
            return level
        return "warning" if level.lower() == "warn" else level.lower()

    @field_validator("language")
    @classmethod
    def _by_any_name(cls, language: str | None) -> str | None:
        return language and language_meant(language)


def load_settings() -> Settings:
    """The environment over `.env`. Raises a `Refusal` that names every bad value."""
    found = read_env_file() | read_environment()
    given: dict[str, Any] = {"language": system_language()} | {
        field: found[env_name(field)] for field in Settings.model_fields if env_name(field) in found
    }
    try:
        settings = Settings(**given)
    except ValidationError as error:
        fields = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        problems = "\n".join(_problem(field, given) for field in fields)
        raise Refusal("bad-settings", problems=problems) from None
    _require_lasting_paths(settings)
    return settings


def _require_lasting_paths(settings: Settings) -> None:
    """What a container writes outside its volumes is gone with it at the next upgrade."""
    if settings.volume is None:
        return
    for field, path in (("database", settings.database), ("backup_folder", settings.backups_in)):
        *places, _root = path.resolve(), *path.resolve().parents
        # The database needs its folder, since its latest moves are in a file beside it.
        folders = places[1:] if field == "database" else places
        if not any(one == settings.volume.resolve() or os.path.ismount(one) for one in folders):
            where = {"path": str(path), "volume": str(settings.volume)}
            raise Refusal("outside-volume", name=env_name(field), **where)


def _problem(field: str, given: dict[str, Any]) -> str:
    texts = texts_for(given["language"] and language_meant(given["language"]))
    if field == "token":
        return texts("setting-bad-token")
    # A token pasted on the wrong line, or a proxy's password, is as secret as in its own place.
    value = re.sub(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}|(?<=//)[^/@]+(?=@)", "…", given[field])
    expected = texts(f"setting-expects.{field}")
    return texts("setting-bad", name=env_name(field), value=excerpt(value), expected=expected)
