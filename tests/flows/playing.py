"""Plays as a person would: by reading a screen and tapping it."""

import re
from collections import Counter

from cogs.ui.parts import Accent

CARD = r"(?:10|[2-9JQKA])[♣♦♥♠]"


async def open_table(host, *guests, game="sunny", computers=0, start=True, **options):
    """Returns the table's message."""
    table = await host.slash(f"play {game}", **options)
    for guest in guests:
        await guest.click(table, "Join")
    for _ in range(computers):
        await host.click(table, "Add computer")
    # A slow lobby starts by itself once it is full.
    if start and "Start" in table.buttons:
        await host.click(table, "Start")
    return table


def offered(screen, *actions):
    """The controls for these actions, at a table or in a lesson."""

    def action(control):
        words = control["custom_id"].split(":")
        return words[4 if words[0] == "lesson" else 0]

    return [control for control in screen.controls if action(control) in actions]


def is_to_move(screen):
    """A thrower may be offered cards sooner, but only a gold screen waits for them."""
    is_asked = offered(screen, "done") and screen.parts[0].get("accent_color") == Accent.GOLD
    return bool(is_asked or offered(screen, "move", "form"))


def is_over(screen):
    return bool(offered(screen, "review"))


def mover(people, screen_of=lambda person: person.dm):
    """The person whose screen offers a move."""
    return next((person for person in people if is_to_move(screen_of(person))), None)


def can_throw(screen):
    return any(control["custom_id"].endswith(":throw") for control in offered(screen, "step"))


async def make_move(person, screen=None):
    """One whole move, and a fair one: it wins if it can, and keeps its pairs in Jumma."""
    screen = screen or person.dm
    if can_throw(screen):
        await person.press(screen, offered(screen, "step")[0]["custom_id"])
    if offered(screen, "form"):
        return await call(person, screen)
    if unchosen := [c for c in offered(screen, "throw") if c["custom_id"].endswith(":1")]:
        return await person.press(screen, unchosen[0]["custom_id"])
    controls = offered(screen, "move")
    if controls[0]["type"] != 2:
        value = controls[0]["options"][0]["value"]
        return await person.select(screen, controls[0]["custom_id"], [value])
    buttons = [control for control in controls if control["type"] == 2]
    if throw := [button for button in buttons if button["label"] == "Throw your hand!"]:
        return await person.press(screen, throw[0]["custom_id"])
    ranks = Counter(button["label"][:-1] for button in buttons)
    if len(buttons) in (12, 13):
        lonely = [b for b in buttons if ranks[b["label"][:-1]] == min(ranks.values())]
        buttons = [lonely[int(buttons[0]["custom_id"].split(":")[2]) % len(lonely)]]
    return await person.press(screen, buttons[0]["custom_id"])


def fumbled(screen):
    """The call's buttons for cards that need putting right."""
    return [c for c in offered(screen, "step") if c["custom_id"].rpartition(":")[2].isdigit()]


async def call(person, screen, shout="JUMMA!", leave=lambda label: False):
    """Jumma's call from its first screen on. Cards whose label `leave` accepts stay unfixed."""
    while unfixed := [button for button in fumbled(screen) if not leave(button["label"])]:
        await person.press(screen, unfixed[0]["custom_id"])
    form = await person.press(screen, offered(screen, "form")[0]["custom_id"])
    return await person.submit(form, shout=shout)


async def play_until(people, stop, screen_of=lambda person: person.dm):
    """Play on until the mover's screen satisfies `stop`. Returns the mover, or None at the end."""
    for _ in range(3000):
        person = mover(people, screen_of)
        if person is None or stop(screen_of(person)):
            return person
        await make_move(person, screen_of(person))
    raise AssertionError("the game does not end")


async def play_out(people, screen_of=lambda person: person.dm):
    await play_until(people, lambda screen: False, screen_of)
    assert all(is_over(screen_of(person)) for person in people)


def deadline(screen):
    """The moment that a screen's clock shows."""
    return int(re.search(r"runs out <t:(\d+):R>", screen.text)[1])


def nudges(messages):
    return [seen for seen in messages if "it’s your move" in seen.text]


async def standings(person, game):
    """Name to (wins, games), as the leaderboard has them."""
    board = await person.slash("leaderboard", game=game, by="wins")
    lines = re.findall(r"([A-Z]\w+)[^·\n]* · \*\*(\d+) wins?\*\*, (\d+) games?", board.text)
    return {name: (int(wins), int(games)) for name, wins, games in lines}


def deal_quickly(world):
    """From now on, the third to move at Jumma is dealt a winning hand."""
    world.luck.seed = lambda: "quick 24"


def notes(messages, words):
    return [seen for seen in messages if words in (seen.stored.content or "")]


async def challenge(host, *friends, game="sunny", **options):
    """Returns the lobby and its call."""
    named = dict(zip(["with", "with2", "with3"], friends, strict=False))
    lobby = await host.slash(f"play {game}", **named, **options)
    return lobby, notes(host.world.messages(), "challenges you")[-1]


async def prefer(person, label):
    return await person.choose(await person.slash("preferences"), label)


async def leave(person):
    return await person.click(await person.slash("leave"), "Leave for good")


async def go_away(world, absent, people):
    """Let their clock run out twice."""
    for _ in range(2):
        await play_until(people, lambda _: is_to_move(absent.dm))
        await world.wait(93)


async def follow(person, lesson):
    """Make the move that the lesson points to."""
    (move,) = re.findall(r"👉 \*\*(.+)\*\*", lesson.text)
    await person.click(lesson, move if move in lesson.buttons else move.split()[-1])
    if "Make the call" in lesson.text:
        await call(person, lesson)
