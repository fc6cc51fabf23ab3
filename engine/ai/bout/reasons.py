"""Why a move in a bout is better than a rival move. What a reason states as fact is certain."""

from contextlib import suppress

from engine.ai.bout.knowledge import Knowledge, same_rank
from engine.ai.bout.position import after, ranks_of
from engine.ai.bout.search import SOLVER_WORK, loses, solvable
from engine.ai.bout.solver import OutOfWork, Solver
from engine.ai.mind import NO_RIVAL, Reason, Reasons
from engine.bout.rules import PASS, TAKE
from engine.cards import cards_in, hand_of, rank_of
from engine.moves import Move

DEARER = 2
"""The ranks by which one answer must top another for the difference to be worth a word."""


def telling_reasons(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    """Those that rest on the cards of this position."""
    if hand_of(move.cards) == knows.hand != hand_of(rival.cards) and not knows.state.stock:
        yield Reason("bout-last-cards", move.cards, len(move.cards))
    yield from _against(knows, move, rival)
    yield from _BY_VERB[move.verb](knows, move, rival)
    if rival != NO_RIVAL:
        yield from _cards_kept(knows, move, rival)
        yield from _by_course(knows, move, rival)


def plain_reasons(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    """Rules of thumb. With no rival, there is always one."""
    if move.verb == "add" and rival in (PASS, NO_RIVAL) and knows.state.stock:
        yield Reason("bout-press-on", move.cards)
    elif move.verb == "add" and rival == PASS:
        yield Reason("bout-cheap-add", move.cards)
    elif move.verb == "beat" and rival == TAKE:
        yield Reason("bout-beat-or-take", knows.state.attacks + knows.state.defences)
    elif move.verb == rival.verb and _is_lower(knows, move, rival):
        yield Reason("bout-lower", move.cards)
    if rival != NO_RIVAL:
        return
    if move.verb != "transfer" and knows.is_cheapest(move):
        if move.verb == "beat" and knows.spends_trump(move):
            yield Reason("bout-lowest-trump", move.cards)
        yield Reason(f"bout-cheap-{move.verb}", move.cards, len(move.cards))
    yield from _proof(knows, move)
    if knows.is_complete and move.cards:
        played, taker, _ = knows.course(move)
        if taker != knows.seat and played != hand_of(move.cards):
            yield Reason("bout-sheds", cards_in(played))
    yield Reason("bout-tried" if move.cards else f"bout-{move.verb}", move.cards)


def _is_lower(knows: Knowledge, move: Move, rival: Move) -> bool:
    is_cheaper = knows.price(hand_of(move.cards)) < knows.price(hand_of(rival.cards))
    return is_cheaper and rank_of(move.cards[0]) < rank_of(rival.cards[0])


def _against(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    """What is plainly wrong with the rival."""
    if knows.spends_trump(rival) and move.cards and not knows.spends_trump(move):
        yield Reason("bout-spends-trump", cards_in(hand_of(rival.cards) & knows.trumps))
    sent_on = knows.transfers(rival, knows.known) & ~knows.trumps
    if sent_on and not knows.transfers(move, knows.possible):
        yield Reason("bout-transferred", cards_in(sent_on)[:1])
    if rival.verb == "beat" and move.verb != "transfer":
        fatal = knows.unanswered(rival, knows.addable(rival, knows.known))
        if fatal and (move == TAKE or not _may_fail(knows, move)):
            yield Reason("bout-defence-fails", cards_in(fatal)[:1])


def _may_fail(knows: Knowledge, move: Move) -> bool:
    return bool(knows.unanswered(move, knows.addable(move, knows.possible)))


def _attack(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    state, card = knows.state, move.cards[0]
    if state.taking and not rival.cards:
        yield Reason("bout-free-add", move.cards)
    if _is_unbeatable(knows, move) and not _is_unbeatable(knows, rival):
        yield Reason("bout-unbeatable", (card,))
    if _draws_trump(knows, move) and not _draws_trump(knows, rival):
        if knows.is_complete and 0 < knows.answers(move, knows.known).bit_count() <= 2:
            yield Reason("bout-draws-out", cards_in(knows.answers(move, knows.known)))
        if not knows.spends_trump(move):
            yield Reason("bout-draws-trump", (card,))
    if len(move.cards) > max(1, len(rival.cards)):
        yield Reason("bout-lead-together", move.cards, len(move.cards))
    mates = knows.mates(move) & ~knows.trumps
    if move.verb == "attack" and mates and state.bout.limit > 1 and not knows.mates(rival):
        yield Reason("bout-lead-set", cards_in(mates & ~hand_of(move.cards) or mates))
    if (more := _follow_ups(knows, move)) and not _follow_ups(knows, rival):
        yield Reason("bout-follow-up", cards_in(more))
    answers, easier = knows.answers(move, knows.possible), knows.answers(rival, knows.known)
    if answers and easier and knows.price(answers) >= knows.price(easier) + DEARER:
        cheapest = min(cards_in(easier), key=lambda each: knows.price(1 << each))
        yield Reason("bout-easy-answer", (cheapest,))


def _is_unbeatable(knows: Knowledge, move: Move) -> bool:
    ways_out = knows.answers(move, knows.possible) | knows.transfers(move, knows.possible)
    return knows.must_be_answered(move) and not ways_out


def _draws_trump(knows: Knowledge, move: Move) -> bool:
    """Also true of a card that cannot be beaten at all, which is then the better reason."""
    cheap = knows.answers(move, knows.possible) & ~knows.trumps
    return knows.must_be_answered(move) and not cheap | knows.transfers(move, knows.possible)


def _follow_ups(knows: Knowledge, move: Move) -> int:
    """The cards that can be added next, if every answer to this attack lets one be."""
    answers, state = cards_in(knows.answers(move, knows.possible)), knows.state
    spare = knows.hand & ~knows.trumps & ~hand_of(move.cards)
    has_room = len(state.attacks) + len(move.cards) < state.bout.limit
    if has_room and all(same_rank(spare, answer) for answer in answers):
        return spare & ranks_of(answers)
    return 0


def _beat(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    state = knows.state
    answers = [other for other in state.legal if other.verb == "beat"]
    if _ends_bout(knows, move) and not _ends_bout(knows, rival):
        yield Reason("bout-ends", move.cards)
    if not knows.invites(move, knows.possible):
        if invited := knows.invites(rival, knows.known):
            yield Reason("bout-invites", cards_in(invited))
        if rival == NO_RIVAL and any(knows.invites(other, knows.known) for other in answers):
            yield Reason("bout-safe-rank", move.cards)
    if rival == NO_RIVAL and len(answers) == 1:
        yield Reason("bout-only-answer", move.cards)


def _ends_bout(knows: Knowledge, move: Move) -> bool:
    is_last = len(knows.state.attacks) == len(knows.state.defences) + 1
    return move.verb == "beat" and is_last and not knows.addable(move, knows.possible)


def _transfer(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    if rival.verb != "transfer":
        yield Reason("bout-transfer", move.cards, len(knows.state.attacks) + 1)


def _take(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    state = knows.state
    unbeaten = state.attacks[len(state.defences) :]
    if rival.verb != "transfer":
        if hopeless := knows.unanswered(move, hand_of(unbeaten)):
            yield Reason("bout-cannot-beat", cards_in(hopeless)[:1])
        if worse := knows.unanswered(move, knows.addable(move, knows.known)):
            yield Reason("bout-worse-to-come", cards_in(worse)[:1])
    if rival.cards and knows.is_complete and knows.course(rival).taker == knows.seat:
        yield Reason("bout-take-now")
    if state.stock and (gained := cards_in(hand_of(state.attacks) & knows.trumps)):
        yield Reason("bout-take-trumps", gained, len(gained))
    only_trumps = not knows.hand & knows.beaters(unbeaten[0]) & ~knows.trumps
    if only_trumps and rival.verb != "transfer":
        yield Reason("bout-take-saves-trump", unbeaten[:1])
    elif knows.spends_trump(rival):
        yield Reason("bout-keeps-trump", rival.cards)
    if invited := knows.invites(rival, knows.known):
        yield Reason("bout-invites", cards_in(invited))
    if matched := knows.hand & ranks_of(state.attacks) & ~hand_of(rival.cards):
        yield Reason("bout-take-match", cards_in(matched))


def _pass(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    kept = rival.cards or tuple(card for other in knows.state.legal for card in other.cards)
    if not hand_of(kept) & ~knows.trumps:
        yield Reason("bout-keep-trumps", kept, len(kept))
    if easy := knows.answers(rival, knows.known) & ~knows.trumps:
        yield Reason("bout-helps-defender", cards_in(easy)[:1])


def _cards_kept(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    """What the rival's card could have done later."""
    bout = knows.state.bout
    opponents = bout.throwers if knows.seat == bout.defender else (bout.defender,)
    threats = sum(knows.known[seat] for seat in opponents)
    exposed, anyway = knows.unanswered(rival, threats), knows.unanswered(move, threats)
    if exposed & ~anyway and not anyway & ~exposed:
        yield Reason("bout-guard", cards_in(exposed & ~anyway)[:1])
    mates = knows.mates(rival) & ~hand_of(move.cards)
    if rival.verb == "beat" and mates and not knows.mates(move):
        yield Reason("bout-keep-set", cards_in(mates))


def _by_course(knows: Knowledge, move: Move, rival: Move) -> Reasons:
    """The rest of the bout after each move. It is likely, not forced, and is worded so."""
    if not knows.is_complete:
        return
    own, other, seat = knows.course(move), knows.course(rival), knows.seat
    if own.taker == seat:
        return
    if other.taker == seat and rival != TAKE:
        yield Reason("bout-holds", cards_in(own.played))
    elif own.taker is not None and other.taker is None and own.played:
        yield Reason("bout-breaks-through", cards_in(own.played))
    elif rival.cards and own.played.bit_count() > other.played.bit_count():
        yield Reason("bout-sheds-more", cards_in(own.played), other.played.bit_count())


def _proof(knows: Knowledge, move: Move) -> Reasons:
    state = knows.state
    if knows.is_complete and solvable(state):
        with suppress(OutOfWork):
            solver = Solver(state.setup, SOLVER_WORK // 2)
            if solver.wins(after(state, move), knows.seat):
                yield Reason("bout-forced-win", move.cards)
            elif not loses(solver, state, move):
                yield Reason("bout-forced-draw", move.cards)


_BY_VERB = {
    "attack": _attack,
    "add": _attack,
    "beat": _beat,
    "transfer": _transfer,
    "take": _take,
    "pass": _pass,
}
