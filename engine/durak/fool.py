"""What custom has in store for the fool of a finished game of Durak."""

from engine.cards import Card, pack, rank_of
from engine.durak.rules import Durak
from engine.game import Outcome
from engine.playthrough import Playthrough


def next_dealer(play: Playthrough) -> int | None:
    """The fool, who deals the rematch and is attacked first. None if the deal just passes on.

    Of a pair it is the one who held more cards, or else the one nearer the old dealer's left.
    """
    header, hands = play.header, play.state.hands
    return min(
        _fools(play),
        key=lambda seat: (-hands[seat].bit_count(), (seat - header.dealer - 1) % header.players),
        default=None,
    )


def epaulettes(play: Playthrough) -> dict[int, Card]:
    """Each fool whose last take ended with a card of the pack's lowest rank, and that card."""
    lowest = rank_of(pack(play.game.pack_size(play.header.options))[0])
    ended_with: dict[int | None, Card] = {}
    for event in play.events:
        if event.kind in ("attack", "add", "transfer"):
            latest = event.cards[-1]
        elif event.kind == "pick-up":
            ended_with[event.seat] = latest
    taken = {seat: ended_with[seat] for seat in _fools(play) if seat in ended_with}
    return {seat: card for seat, card in taken.items() if rank_of(card) == lowest}


def _fools(play: Playthrough) -> list[int]:
    result = play.result
    if play.header.game != Durak.name or result is None or result.outcome is not Outcome.FOOL:
        return []
    return [seat for seat, rank in enumerate(result.ranks) if rank > 1]
