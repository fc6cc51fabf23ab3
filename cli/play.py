"""`kozyr play`: one game against the computer, at a terminal or from a pipe."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from cli.boards import board, honours, open_hands, title
from cli.record_file import records_in
from cli.terminal import Terminal
from cli.typed_moves import is_command, read_move
from data.text.narration import name_move, tell, tell_reason
from engine.ai import Level, choose, hint
from engine.errors import Refusal
from engine.game import Events, Header, Options
from engine.games import GAMES
from engine.jumma.call import Fumble, is_loud, throw
from engine.jumma.rules import THROW
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.record import check_seats, parse_record
from engine.shuffle import seed_hash

PERSON = 0


class GameOptions(NamedTuple):
    game: str
    rules: Options
    """Only those that differ from the usual need be given."""
    players: int | None = None
    levels: Sequence[str] = ()
    """One for all the computer's seats, or one for each."""
    seed: str | None = None
    save: Path | None = None


def play(options: GameOptions, terminal: Terminal) -> None:
    table = _Table(options, terminal)
    # A path that cannot be written is refused before there is a game to lose.
    table.save(trial=True)
    try:
        table.play_out()
    except EOFError:
        terminal.say(terminal.texts("play-left"))
    except BaseException:
        with suppress(Refusal):
            table.save()
        raise
    table.save()
    if options.save:
        terminal.say(terminal.texts("play-saved", file=str(options.save)))


def _holds_only_records(path: Path) -> bool:
    with path.open("rb") as file, suppress(Refusal):
        return all(parse_record(record.text) for record in records_in(file))
    return False


def _levels(given: Sequence[str], computers: int) -> list[Level]:
    if len(given) > 1 and len(given) != computers:
        raise Refusal("level-count", given=len(given), count=computers)
    return [Level(level) for level in (list(given or [Level.MEDIUM]) * computers)[:computers]]


class _Table:
    def __init__(self, options: GameOptions, terminal: Terminal) -> None:
        self.options, self.terminal, self.texts = options, terminal, terminal.texts
        game = GAMES[options.game]
        self.rules = {**game.house_rules_from({}), **options.rules}
        seats = game.seats_for(self.rules)
        players = options.players or min(max(len(options.levels) + 1, seats[0]), seats[-1])
        check_seats(game, players, self.rules)
        self.levels = dict(enumerate(_levels(options.levels, players - 1), PERSON + 1))
        self.names = [self.texts("play-person")] + [
            self.texts("play-computer", number=seat, level=self.texts(f"level-{level}"))
            for seat, level in self.levels.items()
        ]
        seed = secrets.token_hex(32) if options.seed is None else options.seed
        dealer = Random(f"dealer:{seed}").randrange(players)
        self.position = Playthrough.begin(
            Header(game.name, players, dealer, seed, game.with_defaults(self.rules))
        )
        self.voided: list[Playthrough] = []

    def play_out(self) -> None:
        self._play_deal()
        while self._is_void() and self.terminal.interactive:
            if not self.terminal.agrees(self.texts("play-deal-again")):
                return
            self.voided.append(self.position)
            self.position = Playthrough.begin(
                replace(self.position.header, seed=secrets.token_hex(32))
            )
            self._play_deal()

    def save(self, *, trial: bool = False) -> None:
        if (path := self.options.save) is None:
            return
        games = () if trial else (*self.voided, self.position)
        try:
            if trial and path.is_file() and not _holds_only_records(path):
                raise Refusal("save-onto-other", file=str(path))
            with path.open("a" if trial else "w", encoding="utf-8") as file:
                file.writelines(game.record.to_json() + "\n" for game in games)
        except OSError as error:
            raise Refusal("cannot-write", file=str(path), reason=error.strerror or "") from None

    def _is_void(self) -> bool:
        return self.position.result is not None and not self.position.result.places

    def _play_deal(self) -> None:
        texts, say, header = self.texts, self.terminal.say, self.position.header
        self.terminal.heading(title(header, self.rules, texts))
        say(texts(f"game-{header.game}.pitch"))
        say(texts("play-how"), "dim")
        say()
        self._tell(self.position.opening)
        while (seat := self.position.turn) is not None:
            if len(self.position.legal) == 1:
                self.position = self.position.play(self.position.legal[0])
            elif seat == PERSON:
                self.position = self._ask()
            else:
                view, events = self.position.view(seat), self.position.events
                move = choose(self.levels[seat], view, events, self._dice(seat))
                self.position = self.position.play(move)
            self._tell(self.position.steps[-1].events)

        view = self.position.view(PERSON)
        assert view.result is not None
        self.terminal.heading(texts("board-void" if self._is_void() else "play-over"))
        for line in open_hands(view.shown, view.result.places, self.names, texts):
            say(line)
        for line in honours(self.position, self.names, texts):
            say(line)
        say(texts("play-seed", seed=header.seed), "dim")

    def _dice(self, seat: int) -> str:
        """A seat's own seed. It follows from the game's seed, but does not give that away."""
        return seed_hash(f"dice:{seat}:{self.position.header.seed}")

    def _tell(self, events: Events) -> None:
        for event in events:
            self.terminal.say(tell(self.options.game, event, self.names, self.texts))

    def _ask(self) -> Playthrough:
        """The game after the person's move. Raises `EOFError` if they leave."""
        texts, terminal = self.texts, self.terminal
        # Save first: closing the window kills the process, most likely while it waits here.
        if self.options.save and self.options.save.is_file():
            with suppress(Refusal):
                self.save()
        menu = sorted(self.position.legal, key=lambda move: move != THROW)
        self._show(menu)
        while True:
            typed = terminal.ask(texts("play-prompt"))
            if is_command(typed, "quit", texts):
                raise EOFError
            if is_command(typed, "hint", texts):
                self._hint(menu)
            elif not typed or is_command(typed, "help", texts):
                self._show(menu)
                terminal.say(texts("play-how"), "dim")
            else:
                try:
                    return self.position.play(self._move(typed, menu))
                except Refusal as refusal:
                    terminal.say(texts.refusal(refusal), "yellow")

    def _show(self, menu: Sequence[Move]) -> None:
        self.terminal.heading(self.texts("play-your-move"))
        for line in board(self.position.view(PERSON), self.names, self.texts):
            self.terminal.say(line)
        self.terminal.menu([name_move(move, self.texts) for move in menu])

    def _hint(self, menu: Sequence[Move]) -> None:
        texts = self.texts
        advice = hint(self.position.view(PERSON), self.position.events)
        reason = tell_reason(advice, texts)
        number, move = menu.index(advice.move) + 1, name_move(advice.move, texts)
        self.terminal.say(texts("play-hint", number=number, move=move, reason=reason), "cyan")

    def _move(self, typed: str, menu: Sequence[Move]) -> Move:
        if THROW in menu and is_loud(typed):
            return THROW
        hand = self.position.view(PERSON).hand
        move = read_move(typed, menu, self.position.game, self.texts, hand)
        if move == THROW and move in menu and self.rules["call"] == "ritual":
            self.terminal.say(self.texts("play-call"), "bold")
            return throw(Fumble((), ()), self.terminal.ask(self.texts("play-shout")))
        return move
