"""A finished game's result in words. It follows the scores, as the places and the picture do."""

from collections.abc import Callable, Sequence

from cogs.games.scene import Scene
from engine.game import Event, Outcome
from engine.moves import Move
from engine.playthrough import Playthrough
from engine.scoring import Score

MOST_NAMED = 3


def verdict(scene: Scene) -> str:
    """The result in a few words."""
    fools = _seats(scene, lambda score: score.fool)
    winners = _seats(scene, lambda score: score.won)
    forfeits = _seats(scene, lambda score: score.forfeit)
    if fools:
        return _about(scene, "verdict-fool", fools)
    if winners:
        return _about(scene, "verdict-won", winners)
    return _about(scene, "verdict-forfeit", forfeits) if forfeits else scene.reader("verdict-draw")


def explanation(scene: Scene, events: Sequence[Event]) -> str | None:
    """The winning combination, or why the game is drawn. `events` are the game's last."""
    result = scene.view.result
    if result is None or result.outcome is Outcome.VOID:
        return None
    if result.outcome is Outcome.DRAW:
        return None if _is_overruled(scene) else scene.sentence(events[-1])
    seat = result.ranks.index(1)
    return scene.game.how_won(scene.view, seat, scene.reader) if scene.scores[seat].won else None


def afterword(scene: Scene, play: Playthrough) -> list[str]:
    return scene.game.afterword(play, scene.scores, scene.names, scene.reader)


def stand_ins_ending(scene: Scene, seat: int, move: Move) -> str:
    """For a game whose last move a stand-in made, so that it is not taken for the player's own."""
    own = f"stand-in-ended-{move.verb}"
    key = own if scene.reader.texts.has(own) else "stand-in-ended"
    return scene.reader(key, name=scene.names[seat])


def story(scene: Scene, events: Sequence[Event]) -> list[str]:
    """The events, with the scored result in place of one that a forfeit has overruled."""
    if not _is_overruled(scene):
        return scene.told(events)
    over = [f"> {verdict(scene)}"] if scene.view.result else []
    return scene.told(without_verdicts(scene, events)) + over


def without_verdicts(scene: Scene, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.kind not in scene.game.verdicts]


def _is_overruled(scene: Scene) -> bool:
    return any(score.forfeit for score in scene.scores)


def _seats(scene: Scene, holds: Callable[[Score], bool]) -> list[int]:
    return [seat for seat, score in enumerate(scene.scores) if holds(score)]


def _about(scene: Scene, key: str, seats: Sequence[int]) -> str:
    named = [scene.names[seat] for seat in seats[:MOST_NAMED]]
    names = ", ".join(named)
    if len(seats) > MOST_NAMED:
        names += " " + scene.reader("and-more", count=len(seats) - MOST_NAMED)
    elif len(named) > 1:
        names = scene.reader("names-and-last", names=", ".join(named[:-1]), last=named[-1])
    return scene.reader(key, names=names, count=len(seats))
