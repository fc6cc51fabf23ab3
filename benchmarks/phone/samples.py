"""The screens that people see in whole games, and around them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.phone.lobbies import lobbies, on_the_way
from cogs.coach import learn
from cogs.coach.screens.lesson import lesson_screen
from cogs.coach.screens.review import ReviewPage, answer_screen, question_screen
from cogs.help.commands import _sample
from cogs.help.screens import rules_pages, rules_screen
from cogs.scores.screens.history import HistoryFilter
from cogs.scores.screens.past_game import past_game_screen
from cogs.table.logic import turns
from cogs.table.logic.showing import show
from cogs.table.screens.hand import acted_move_of, hand_screen, hint_notice
from cogs.table.screens.menu import more_screen
from cogs.table.screens.news import news_screen
from cogs.table.screens.public import table_screen
from cogs.ui.parts import Screen
from cogs.ui.reader import Reader
from data.lessons import stops
from data.scores.history import StoredGame
from data.scores.results import Player, RatingChange, Receipt
from data.tables.table import Seat, Status, Table, TableClock, Terms, VoidGame
from engine.ai import Level, choose, hint, review
from engine.cards import hand_of, pack
from engine.game import Header, Start
from engine.games import GAMES
from engine.lines.comparing import compare
from engine.playthrough import Playthrough, replay
from engine.scoring import score

MOVER, BIG_HAND = "mover", "mover, 20 to 50 cards"
NAMES = ["Anastasia", "Boris", "Maximilian", "Екатерина", "xX_CardShark_Xx"]
NAMES += ["Eva", "Fedya the Great", "Галя", "hans.mueller", "Ira"]
WHIM = 0.1
"""The share of moves that are random, since people take and hoard more than Medium does."""
LATE = 0.02
"""The share of decisions whose clock runs out, which the next screens speak of."""
REVIEWED = 30
"""The last moves of a game that are searched for a mistake."""


class Sample(NamedTuple):
    kind: str
    screen: Screen


class Sampler:
    def __init__(self, reader: Reader, channel_id: int, now: float, seed: str) -> None:
        self._reader = reader
        self._channel_id = channel_id
        self._now = now
        self._lot = Random(seed)

    def game(self, name: str, players: int) -> Iterator[Sample]:
        """Every decision of a game under random house rules, and some of its other screens."""
        game, lot = GAMES[name], self._lot
        options = {rule: lot.choice(values) for rule, values in game.options.items()}
        if players not in game.seats_for(options):
            options = dict(game.with_defaults({}))
        table = self._dealt(Header(name, players, lot.randrange(players), self._seed(), options))
        yield Sample("lobby", self._public(replace(table, status=Status.LOBBY, play=None)))
        yield Sample("More", more_screen(show(table, 1), False, self._reader))
        while table.turn is not None:
            if table.awaited:
                yield from self._decision(table)
            table = self._moved(table)
        yield from self._ending(table)

    def big_hands(self, name: str, cards: int) -> Iterator[Sample]:
        """The first bouts of a player who holds this many of 52 cards, attacking and attacked."""
        lot = self._lot
        for attacker in (0, 1):
            deck = lot.sample(pack(52), 52)
            start = Start(
                (hand_of(deck[:cards]), hand_of(deck[cards:])), lot.randrange(4), attacker
            )
            options = GAMES[name].with_defaults({"deck": 52, "variant": "transfer"})
            table = self._dealt(Header(name, 2, 0, self._seed(), options, start=start))
            while table.turn is not None and table.stamp < 6:
                if table.awaited and table.turn == 0:
                    yield Sample(BIG_HAND, self._own(table))
                table = self._moved(table)

    def guides(self) -> Iterator[Sample]:
        reader = self._reader
        tables = lobbies(NAMES, self._channel_id, self._now)
        yield from (Sample(*entry) for entry in on_the_way(tables, reader))
        for name in GAMES:
            for page, _ in enumerate(rules_pages(name, _sample(name), reader)):
                yield Sample("rules", rules_screen(name, page, _sample(name), reader))
            for number in range(len(stops(name))):
                yield Sample("lesson", lesson_screen(learn._stop(name, number), NAMES[0], reader))

    def _decision(self, table: Table) -> Iterator[Sample]:
        reader, play, luck = self._reader, turns.game_of(table), self._lot.random()
        yield Sample(MOVER, self._own(table))
        acted_move = acted_move_of(table)
        if acted_move and any(move.verb == acted_move.verb for move in play.legal):
            yield from self._call(table.with_pending(taps=(acted_move.verb,)))
        if luck < 0.1:
            other = self._lot.choice([user for user in table.people if user != table.awaited])
            yield Sample("waiting", hand_screen(show(table, other), reader))
            yield Sample("public table", self._public(table))
        if luck < 0.02:
            own = show(table, table.awaited)
            advice = hint(play.view(play.turn), play.events)
            notice = hint_notice(advice, own, reader)
            yield Sample("with a hint", self._own(table).noting(notice))
            yield Sample("All events", news_screen(own, 0, reader))

    def _call(self, table: Table) -> Iterator[Sample]:
        """The ceremony, and the first turn after it has gone wrong."""
        play, acted_move = turns.game_of(table), acted_move_of(table)
        assert acted_move is not None
        yield Sample(MOVER, self._own(table))
        foul = acted_move.move(
            play.view(play.turn), turns.chance(table), table.pending.taps, "oops"
        )
        voided = replace(table, void=VoidGame(play.play(foul), "oops")).with_pending(taps=())
        yield Sample(MOVER, self._own(turns.deal(voided, play.header.dealer, self._seed())))

    def _ending(self, table: Table) -> Iterator[Sample]:
        play, reader = turns.game_of(table), self._reader
        assert play.result is not None
        scores, seats = score(play), len(table.seats)
        changes = (RatingChange(1500, 1532, provisional=True),) * seats
        receipt = Receipt(1234, changes=changes) if table.is_rated else Receipt(1234, "casual")
        table = replace(table, status=Status.FINISHED, scores=scores, receipt=receipt)
        yield Sample("end", self._public(table))
        yield Sample("end", hand_screen(show(table, 1), reader))
        players = tuple(
            Player(seat.user_id, seat.name, seat.level, share)
            for seat, share in zip(table.seats, scores, strict=True)
        )
        stored = StoredGame(
            id=1234,
            guild_id=1,
            game=table.terms.game,
            outcome=play.result.outcome,
            ended_at=self._now,
            unrated=None,
            in_tournament=False,
            voided=False,
            players=players,
            gains=(32,) * seats,
            record=play.record,
            movers=table.movers,
        )
        for move in (0, len(play.steps) // 2, len(play.steps)):
            yield Sample(
                "past game", past_game_screen(stored, move, HistoryFilter(), 1, False, reader)
            )
        for mistake in review(play.record, 0, skip=range(len(play.steps) - REVIEWED))[:1]:
            page = ReviewPage(stored, 0, 3, mistake, replay(play.record, mistake.number), reader)
            yield Sample("review, question", question_screen(page))
            yield Sample("review, answer", answer_screen(page, compare(play.record, mistake)))

    def _dealt(self, header: Header) -> Table:
        """All are people, so there is a clock. Half of the tables are casual, and offer hints."""
        seats = tuple(Seat(n + 1, NAMES[n]) for n in range(header.players))
        rules = {rule: values[0] for rule, values in GAMES[header.game].house_rules.items()}
        terms = Terms(header.game, {**rules, **header.options}, rated=self._lot.random() < 0.5)
        return Table(
            *(1, self._channel_id, self._channel_id, terms, seats),
            id=1234,
            status=Status.PLAYING,
            play=Playthrough.begin(header),
            clock=TableClock(deadline=self._now + 45),
        )

    def _moved(self, table: Table) -> Table:
        play = turns.game_of(table)
        if table.awaited is None or play.turn is None:
            return turns.play_as_medium(table)
        if self._lot.random() < LATE and not table.seats[play.turn].expiries:
            return turns.expire(table)
        move = choose(Level.MEDIUM, play.view(play.turn), play.events, turns.chance(table))
        if self._lot.random() < WHIM:
            move = self._lot.choice(play.legal)
        return turns.own_move(table, play.turn, move)

    def _own(self, table: Table) -> Screen:
        return hand_screen(show(table, table.awaited), self._reader)

    def _public(self, table: Table) -> Screen:
        return table_screen(show(table), self._reader)

    def _seed(self) -> str:
        return f"{self._lot.getrandbits(256):064x}"
