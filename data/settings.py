"""The operator's settings, from the environment and `.env`. `.env.example` explains each."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from data.env_file import ENV_FILE, read_env_file, system_language
from data.texts import texts_for
from engine.errors import Refusal, excerpt

_SCHEMES = {"api_url": ("http", "https"), "gateway_url": ("ws", "wss")}
_QUOTES = "\"'“”‘’` \t\r\n"


def env_name(field: str) -> str:
    return ("DISCORD_" if field in ("token", *_SCHEMES) else "KOZYR_") + field.upper()


def clean_token(pasted: str) -> str:
    """A token without what gets pasted along with it. Raises `ValueError` if it cannot be one."""
    token = re.sub(r"(?i)^(DISCORD_TOKEN\s*=\s*)?['\"]?(bot\s+)?", "", pasted.strip(_QUOTES))
    token = token.strip(_QUOTES)
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("a token is one word of ASCII")
    return token


class Settings(BaseSettings):
    """Holds just what it is given. `load_settings` is what reads the environment."""

    model_config = SettingsConfigDict(
        frozen=True, allow_inf_nan=False, hide_input_in_errors=True, env_ignore_empty=True
    )

    token: SecretStr | None = None
    api_url: str | None = None
    """The base of the HTTP API, with its `/api/v10` and no slash after it."""
    gateway_url: str | None = None
    database: Path = Field(default_factory=lambda: user_data_path("kozyr", False) / "kozyr.db")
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

    @classmethod
    def settings_customise_sources(  # type: ignore[override]
        cls, _: type[BaseSettings], /, init_settings: PydanticBaseSettingsSource, **others: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)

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

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        try:
            return path.expanduser()
        except RuntimeError as error:
            raise ValueError("no such home") from error

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """The environment over `env_file`. Raises a `Refusal` that names every bad value."""
    environment = EnvSettingsSource(Settings).env_vars
    found = read_env_file(env_file) | {
        name.upper(): text for name, value in environment.items() if (text := (value or "").strip())
    }
    given: dict[str, Any] = {"language": system_language()} | {
        field: found[env_name(field)] for field in Settings.model_fields if env_name(field) in found
    }
    try:
        return Settings(**given)
    except ValidationError as error:
        bad = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        problems = "\n".join(_problem(field, given) for field in bad)
        raise Refusal("bad-settings", problems=problems) from None


def _problem(field: str, given: dict[str, Any]) -> str:
    texts = texts_for(given["language"])
    if field == "token":
        return texts("setting-bad-token")
    # A token pasted on the wrong line, or a proxy's password, is as secret as in its own place.
    value = re.sub(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}|(?<=//)[^/@]+(?=@)", "…", given[field])
    expected = texts(f"setting-expects.{field}")
    return texts("setting-bad", name=env_name(field), value=excerpt(value), expected=expected)
