"""The first run: from no token to one saved in `.env`, with a game or the demo meanwhile."""

import re
from collections.abc import Callable
from contextlib import suppress
from getpass import getpass

from cli.terminal import Terminal
from data.config.env_file import ENV_FILE, save_in_env_file
from data.config.settings import clean_token, env_name
from engine.errors import Refusal
from engine.games import GAMES

# The portal also shows an application id, a public key and a client secret. None has dots.
_TOKEN_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+")


def ask_for_token(terminal: Terminal, demo: Callable[[], object]) -> None:
    """Walk a person through making a bot, and save its token. Refuses if none is given."""
    if not terminal.interactive:
        raise Refusal("token-missing")
    texts = terminal.texts
    terminal.heading(texts("welcome-title"))
    terminal.say(texts("welcome-steps"))
    try:
        token = _wait_for_token(terminal, demo)
    except EOFError:
        terminal.say()
        raise Refusal("token-missing") from None
    save_in_env_file(env_name("token"), token)
    terminal.say(texts("welcome-saved", file=str(ENV_FILE.resolve())), "green")


def _wait_for_token(terminal: Terminal, demo: Callable[[], object]) -> str:
    texts = terminal.texts
    while True:
        terminal.say()
        pasted = getpass(texts("welcome-prompt") + " ")
        if not pasted.strip():
            _offer_game(terminal, demo)
            continue
        with suppress(ValueError):
            if _TOKEN_SHAPE.fullmatch(token := clean_token(pasted)):
                return token
        terminal.say(texts("welcome-not-a-token"), "yellow")


def _offer_game(terminal: Terminal, demo: Callable[[], object]) -> None:
    from cli.play import GameOptions, play

    texts = terminal.texts
    games = [f"{texts(f'game-{name}')}: {texts(f'game-{name}.pitch')}" for name in GAMES]
    terminal.menu([*games, texts("welcome-demo")])
    choice = terminal.ask(texts("welcome-which-game")).lower()
    for number, name in enumerate(GAMES, 1):
        if choice in (str(number), name, texts(f"game-{name}").lower()):
            play(GameOptions(name, {}), terminal)
    if choice in (str(len(games) + 1), "demo", "демо"):
        try:
            demo()
        except Refusal as refusal:
            terminal.say(texts.refusal(refusal), "yellow")
