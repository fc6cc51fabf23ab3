import json
import re
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from cli.arguments import LEVELS
from cli.typed_moves import read_move
from data.text.narration import name_move
from data.text.texts import texts_for
from engine.ai import Level
from engine.cards import cards_in
from engine.errors import Refusal
from engine.game import Header
from engine.games import GAMES
from engine.jumma.rules import THROW
from engine.playthrough import Playthrough, positions, replay
from engine.record import parse_record
from tests.flows.running import PATIENCE, kozyr, on_a_terminal, piped

EN = texts_for("en")
FIRST_MOVES = "1\n" * 3000


def play(game, *flags, typed="", seed="7"):
    return kozyr("play", game, "--seed", seed, "--save", "game.json", *flags, typed=typed)


def saved():
    return replay(parse_record(Path("game.json").read_text()))


@cache
def winning_seed():
    """A seed at which the person is the first to move, and can throw."""
    return next(seed for seed in map(str, count()) if can_throw_at_once(seed))


def can_throw_at_once(seed):
    if THROW not in Playthrough.begin(Header("jumma", 3, 2, seed)).legal:
        return False
    play("jumma", seed=seed)
    return saved().header.dealer == 2


@pytest.mark.parametrize(
    "words",
    [
        "jumma --call quick",
        "durak --deck 24 --players 4 --variant transfer",
        "jumma --sets 3 --draw either",
        "sunny",
        "sunny --players 10 --deck 52 --variant transfer --throwers neighbours --leftovers take",
    ],
)
def test_a_whole_game_from_a_pipe_repeats_with_its_seed(words):
    run = play(*words.split(), typed=FIRST_MOVES)
    assert (run.status, run.err) == (0, "")
    assert "Seed: 7" in run.out
    assert "\x1b" not in run.out
    game = saved()
    assert game.result is not None
    written = game.header.options | {"players": game.header.players}
    for name, value in re.findall(r"--(?!call)(\w+) (\w+)", words):
        assert str(written[name]) == value
    assert play(*words.split(), typed=FIRST_MOVES) == run


def test_end_of_input_or_quit_keeps_the_record_so_far():
    for typed in ("1\n1\n", "1\n1\nquit\n1\n"):
        run = play("jumma", "--sets", "3", typed=typed)
        assert (run.status, run.err) == (0, "")
        assert [step.seat for step in saved().steps].count(0) == 2
        assert saved().turn == 0


def test_bad_input_asks_again_and_moves_nothing():
    run = play("jumma", typed="\ufeff0\n99\n²\nbeat 7C\ndiscard 1X\nthrow\n\x1b[2J\n\nhelp\n")
    assert run.out.count("Move:") == 10
    assert run.out.count("numbered from 1 to 13") == 2
    assert "“throw” is not allowed now" in run.out
    assert "\x1b" not in run.out
    assert all(step.seat != 0 for step in saved().steps)


def test_no_other_hand_nor_the_seed_is_shown_before_the_end(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "ab" * size)
    run = kozyr("play", "jumma", "--sets", "3", "--save", "game.json")
    game = saved()
    public = {card for event in game.events for card in event.cards}
    shown = {card for card in range(52) if EN.card(card) in run.out}
    assert shown == public | set(cards_in(game.state.hands[0]))
    assert re.fullmatch("[0-9a-f]{64}", game.header.seed)
    assert game.header.seed not in run.out


def test_a_hint_names_a_move_by_its_number():
    run = play("sunny", typed="hint\n")
    entry = re.search(r"Hint: (\d+\. .+?) — \w", run.out)[1]
    assert f"  {entry}\n" in run.out


def test_levels_are_for_all_or_for_each(monkeypatch):
    asked = {}

    def choose(level, view, events, seed):
        asked[view.seat] = level
        assert "secret" not in seed
        return view.legal[0]

    monkeypatch.setattr("cli.play.choose", choose)
    for flags, levels in [
        ([], ["medium"] * 2),
        (["--level", "Hard"], ["hard"] * 2),
        (["--level", "easy,hard"], ["easy", "hard"]),
        (["--level", "hard", "--level", "easy"], ["hard", "easy"]),
    ]:
        play("jumma", *flags, typed="1\n", seed="secret")
        assert asked == dict(enumerate(levels, 1))
    play("sunny", "--level", "easy", "easy", "easy")
    assert saved().header.players == 4
    assert "has 2 seats" in play("jumma", "--level", "easy,easy,easy").err
    assert tuple(Level) == LEVELS


@pytest.mark.parametrize(
    ("call", "typed", "move"),
    [
        ("ritual", "1\n JUMMAAA! 🎉\n", "throw"),
        ("ritual", "JUMMA!\n", "throw"),
        ("ritual", "throw\nJumma!\ny\n", "throw quiet"),
        ("ritual", "throw stray\n", "throw stray"),
        ("quick", "throw\n", "throw"),
    ],
)
def test_the_call(call, typed, move):
    run = play("jumma", "--call", call, typed=typed, seed=winning_seed())
    assert saved().record.moves[-1] == move
    assert ("Player wins!" if move == "throw" else "The game is void: nobody wins.") in run.out


def test_at_a_terminal_a_void_game_is_dealt_again_and_ctrl_c_saves():
    with on_a_terminal("play", "jumma", "--seed", winning_seed(), "--save", "two.json") as screen:
        screen.answer("Move:", "1\n")
        screen.answer("Shout:", "jumma\n")
        screen.answer("Deal again?", "\n")
        screen.answer("Move:", "\x03")
        assert screen.process.wait(PATIENCE) == 130
    assert b"\x1b[1;31m" in screen.shown
    void, again = map(json.loads, Path("two.json").read_text().splitlines())
    assert void["moves"][-1] == "throw quiet"
    assert void["dealer"] == again["dealer"]
    assert void["seed"] != again["seed"]


def test_a_console_without_suits_gets_letters(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with piped("play", "jumma", "--seed", "7") as process:
        out, err = process.communicate(b"\xff\xfe\n", PATIENCE)
    assert (process.returncode, err) == (0, b"")
    assert re.search(r"1\. Discard \w+[CDHS]\r?\n", out.decode("ascii"))


def test_a_record_that_cannot_be_saved_is_refused_before_the_deal():
    run = kozyr("play", "sunny", "--save", "nowhere/game.json")
    assert run == (1, "", f"Cannot write {Path('nowhere/game.json')}: No such file or directory.\n")


@pytest.mark.parametrize(
    "words",
    ["poker", "jumma --players 2", "sunny --deck 40", "sunny --level x", "sunny --seed \udcff"],
    ids=ascii,
)
def test_bad_flags_are_refused(words):
    run = kozyr("play", *words.split())
    assert run.status == 2
    assert "invalid" in run.err


def test_every_move_can_be_typed_as_it_is_shown():
    for game, *flags in (["jumma", "--draw", "either"], ["sunny", "--variant", "transfer"]):
        play(game, *flags, typed=FIRST_MOVES)
        for position in list(positions(saved().record))[::5]:
            for move in position.legal[-3:]:
                for typed in (str(move), name_move(move, EN), name_move(move, EN).upper()):
                    assert read_move(typed, position.legal, position.game, EN, hand=0) == move


def test_cards_alone_are_a_move_unless_they_could_be_two():
    sunny = GAMES["sunny"]
    menu = [sunny.parse_move(text) for text in ("beat TS", "beat JS", "transfer TS", "take")]
    for typed, number in (("j♠\ufe0f", 1), ("beat 10s", 0), ("4.", 3)):
        assert read_move(typed, menu, sunny, EN, hand=0) == menu[number]
    for typed, code in (("10s", "which-move"), ("6C", "illegal-move"), ("!", "malformed-move")):
        with pytest.raises(Refusal) as caught:
            read_move(typed, menu, sunny, EN, hand=0)
        assert caught.value.code == code


@pytest.mark.parametrize("typed", ["дч", "Д♥", "QH", "отбиться дч"])
def test_a_russian_player_types_cards_in_their_own_letters(typed):
    menu = [GAMES["sunny"].parse_move(move) for move in ("beat AC", "beat QH", "take")]
    assert read_move(typed, menu, GAMES["sunny"], texts_for("ru"), hand=0) == menu[1]


def test_a_pack_that_does_not_go_round_is_refused():
    run = kozyr("play", "durak", "--deck", "24", "--players", "5")
    assert run == (1, "", "A deck of 24 cards is enough for 4 players, not 5.\n")


def test_durak_shows_the_stock_and_no_card_that_another_player_drew():
    run = play("durak", typed="1\n" * 8 + "hint\n")
    game, texts = saved(), texts_for("en")
    assert f"Cards in the stock: {len(game.state.stock)}," in run.out
    assert "Computer 1 (Medium) draws up to six." in run.out
    shown = {card for event in game.events for card in event.cards}
    secret = {*cards_in(game.state.hands[1]), *game.state.stock} - shown
    assert secret
    assert not [card for card in secret if texts.card(card) in run.out]


def test_saving_replaces_only_a_record():
    for name, content in (("kozyr.db", b"SQLite format 3\0\xff"), ("notes.txt", b"{precious}")):
        Path(name).write_bytes(content)
        run = kozyr("play", "jumma", "--save", name)
        assert (run.status, Path(name).read_bytes()) == (1, content)
        assert "is no game record" in run.err
    for content in (
        "",
        '{"game": "sunny", "players": 2}\n' * 2,
        '{\n"game": "sunny",\n"players": 2}',
    ):
        Path("game.json").write_text(content)
        assert kozyr("play", "jumma", "--save", "game.json").status == 0
        assert "jumma" in Path("game.json").read_text()


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_pairs_are_played_and_replayed(language):
    texts = texts_for(language)
    game = play("durak", "--sides", "pairs", "--language", language, typed=FIRST_MOVES)
    partner = texts("play-computer", number=2, level=texts("level-medium"))
    assert texts("board-partner", name=partner) in game.out
    assert sorted(saved().result.places) == [1, 1, 3, 3]
    assert texts("choice-sides-pairs") in kozyr("replay", "game.json", "--language", language).out


@pytest.mark.parametrize("flags", [("--players", "3"), ("--variant", "transfer")])
def test_pairs_that_cannot_be_played_are_refused(flags):
    assert "Pairs" in play("durak", "--sides", "pairs", *flags).err
