"""Loads the settings for a command, and warns of those that are probably mistakes."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from cli.terminal import Terminal
from data.config.env_file import ENV_FILE, language_meant, read_env_file, read_environment
from data.config.settings import Settings, env_name, load_settings
from data.text.texts import LANGUAGES, Texts, language_of
from engine.errors import excerpt


def checked_settings(terminal: Terminal) -> Settings:
    settings = load_settings()
    for mistake in likely_mistakes(terminal.texts):
        terminal.complain(mistake)
    return settings


def likely_mistakes(texts: Texts) -> Iterator[str]:
    if not ENV_FILE.exists() and Path(".env.txt").exists():
        yield texts("env-named-txt")
    saved = read_env_file()
    given = saved | read_environment()
    known = [env_name(field) for field in Settings.model_fields]
    for name in sorted(given.keys() - known):
        # Other programs' variables share the environment, so there only a near miss counts.
        in_file = name in saved
        ours = name.startswith("KOZYR") or (in_file and name.startswith("DISCORD_"))
        bare = name.removeprefix("KOZYR_")
        unprefixed = [each for each in known if (in_file or ours) and each.endswith(f"_{bare}")]
        if meant := unprefixed or get_close_matches(name, known, 1, 0 if ours else 0.85):
            yield texts("doctor-unknown-setting", name=excerpt(name), nearest=meant[0])
    if (language := given.get("KOZYR_LANGUAGE")) and not language_of(language_meant(language)):
        yield texts("setting-no-language", value=excerpt(language), known=", ".join(LANGUAGES))
