"""How many replies in a row a slow game for four takes, which is what makes it last days.

The real table logic, with Medium's choices. Everyone who is waited for replies in one unit of time,
in a random order, and at that one look makes every decision that their screen offers. For
comparison the games are also played by people who choose no card before they are asked.
"""

from random import Random
from statistics import mean, stdev

from benchmarks.report import Row, parser, progress, report
from cogs.table.logic import throwers, throwing, turns
from data.tables.table import Seat, Speed, Table, Terms
from engine.ai import Level, choose

SEATS = 4
GAMES, QUICK_GAMES = 300, 40
TARGETS = {"durak": 44, "sunny": 41}


def waits_in(game: str, dice: Random, *, ahead: bool = True) -> int:
    seats = tuple(Seat(seat + 1) for seat in range(SEATS))
    table = Table(1, 1, 1, Terms(game, {}, Speed.SLOW), seats)
    table = _played_on(turns.deal(table, dice.randrange(SEATS), f"{dice.getrandbits(256):064x}"))
    waits = 0
    while called := throwers.waited_for(table):
        waits += 1
        for user_id in dice.sample(called, len(called)):
            while ahead or throwers.is_deciding(table, user_id - 1):
                if (after := _decision(table, user_id)) is None:
                    break
                table = _played_on(after)
    assert table.turn is None
    return waits


def _decision(table: Table, user_id: int) -> Table | None:
    """The table after this person's next tap. None if their screen offers none."""
    seat, play, stamp = user_id - 1, turns.game_of(table), table.button_stamp
    if table.turn is None:
        return None
    view, cards = throwers.bout_view(table, seat), throwers.undecided(table, seat)
    if view and cards:
        move = choose(Level.MEDIUM, view.as_if_asked(cards), (), "")
        if not move.cards:
            return throwing.done(table, user_id, stamp)
        place = throwing.hand_at_the_lead(table, seat).index(move.cards[0])
        return throwing.choose(table, user_id, stamp, place)
    if table.awaited != user_id:
        return None
    move = choose(Level.MEDIUM, play.view(seat), turns.told_events(play), turns.chance(table))
    return turns.own_move(table, seat, move)


def _played_on(table: Table) -> Table:
    """After the moves that are made for people because they have no other."""
    while table.turn is not None and table.awaited is None:
        table = turns.play_as_medium(table)
    return table


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--seed", type=int, default=0)
    args = flags.parse_args()
    games, dice = QUICK_GAMES if args.quick else GAMES, Random(args.seed)
    rows, figures = [], dict[str, float](games=games)
    with progress(args) as bar:
        for game, target in TARGETS.items():
            waits = [waits_in(game, dice) for _ in bar.track(range(games), description=game)]
            figure = figures[f"{game}{SEATS}_waits"] = round(mean(waits), 1)
            measured = f"{figure} ± {stdev(waits) / games**0.5:.1f}"
            rows.append(Row(f"{game.title()} for four", measured, str(target), figure <= target))
            late = [waits_in(game, dice, ahead=False) for _ in bar.track(range(games))]
            figure = figures[f"{game}{SEATS}_waits_if_asked"] = round(mean(late), 1)
            rows.append(Row("  if nobody chooses ahead", str(figure)))
    title = f"Replies in a row, mean of {games} slow games"
    report(args, title, rows, figures)


if __name__ == "__main__":
    main()
