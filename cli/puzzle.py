"""`kozyr puzzle`: the day's puzzle at a terminal, or as a record with its solution."""

import json
import re
from contextlib import suppress
from datetime import UTC, date, datetime

from cli.boards import board
from cli.terminal import Terminal
from cli.typed_moves import is_command, read_move
from data.text.lines import tell_line
from data.text.narration import name_day, name_move, tell
from engine.cards import cards_in
from engine.errors import Refusal, excerpt
from engine.game import Events
from engine.playthrough import Playthrough, replay
from engine.puzzle.making import LEVELS, level_of, make
from engine.puzzle.solving import DEFENCE, SOLVER, Refutation, answer, news_of, winning_line


def puzzle(typed_day: str | None, as_json: bool, terminal: Terminal) -> None:
    day = datetime.now(UTC).date() if typed_day is None else _day(typed_day)
    record = make(day)
    if as_json:
        solution = [str(move) for move in winning_line(replay(record))]
        print(json.dumps(json.loads(record.to_json()) | {"solution": solution}))
        return
    try:
        _Prompt(terminal).solve(day, replay(record))
    except EOFError:
        terminal.say(terminal.texts("play-left"))


def _day(typed: str) -> date:
    if parts := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", typed.strip()):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    raise Refusal("puzzle-date", value=excerpt(typed))


class _Prompt:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal, self.texts = terminal, terminal.texts
        self.names = [self.texts("play-person"), self.texts("puzzle-computer")]
        self.mistakes = set[tuple[int, str]]()

    def solve(self, day: date, position: Playthrough) -> None:
        texts, say = self.texts, self.terminal.say
        level = texts("puzzle-level", level=level_of(day), most=len(LEVELS))
        self.terminal.heading(f"{texts('puzzle-title')}: {name_day(day, texts)}; {level}")
        say(texts("puzzle-task", name=self.names[DEFENCE]))
        say(texts("puzzle-how"), "dim")
        while position.legal:
            position = self._ask(position)
            self._tell(position, news_of(position))
        say(texts("puzzle-solved", mistakes=len(self.mistakes)), "bold green")

    def _ask(self, position: Playthrough) -> Playthrough:
        """The next decision, after a move that still wins. Raises `EOFError` if they leave."""
        texts, terminal = self.texts, self.terminal
        self._show(position)
        while True:
            typed = terminal.ask(texts("play-prompt"))
            if is_command(typed, "quit", texts):
                raise EOFError
            if not typed or is_command(typed, "help", texts) or is_command(typed, "hint", texts):
                self._show(position)
                terminal.say(texts("puzzle-how"), "dim")
                continue
            try:
                hand = position.state.hands[SOLVER]
                move = read_move(typed, position.legal, position.game, texts, hand)
                answered = answer(position, move)
            except Refusal as refusal:
                terminal.say(texts.refusal(refusal), "yellow")
                continue
            if not isinstance(answered, Refutation):
                return answered
            self.mistakes.add((len(position.steps), str(move)))
            key = "puzzle-loses" if answered.left else "puzzle-draws"
            terminal.say(
                texts(key, move=name_move(move, texts), cards=texts.cards(answered.left)), "yellow"
            )
            for sentence in tell_line(position.game.name, answered.events, self.names, texts):
                terminal.say(f"  {sentence}")

    def _show(self, position: Playthrough) -> None:
        texts, terminal = self.texts, self.terminal
        terminal.heading(texts("play-your-move"))
        theirs = texts.cards(cards_in(position.state.hands[DEFENCE])) or texts("board-no-cards")
        _, *table = board(position.view(SOLVER), self.names, texts)
        for line in (texts("board-seat", name=self.names[DEFENCE], cards=theirs), *table):
            terminal.say(line)
        terminal.menu([name_move(move, texts) for move in position.legal])

    def _tell(self, position: Playthrough, events: Events) -> None:
        for event in events:
            self.terminal.say(tell(position.game.name, event, self.names, self.texts))
