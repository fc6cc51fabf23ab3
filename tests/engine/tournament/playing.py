"""Ways to play a tournament without cards."""

from engine.tournament.pairing import next_round
from engine.tournament.plan import Format, Plan
from engine.tournament.ranking import standings
from engine.tournament.rounds import GameResult
from engine.tournament.scoresheet import Scoresheet

JUMMA = range(3, 4)
SUNNY = range(2, 11)


def begin(format_: Format, seats, entrants, size=None, **choices):
    return Scoresheet.begin(Plan(format_, seats, size, **choices), range(entrants))


def in_order(key):
    """Games in which the lower key beats the higher, and fillers lose."""

    def result(match):
        return GameResult(tuple(10**6 if each is None else key(each) for each in match.seats))

    return result


favourites = in_order(lambda entrant: entrant)
outsiders = in_order(lambda entrant: -entrant)


def draws(match):
    return GameResult((1,) * len(match.seats))


def finish_round(cup, result):
    last = len(cup.rounds) - 1
    for number, match in enumerate(cup.rounds[last].matches):
        for game in range(len(match.results), match.games):
            cup = cup.record(last, number, game, result(match))
    return cup


def open_round(cup):
    return cup.with_round(next_round(cup))


def play_round(cup, result=favourites):
    return finish_round(open_round(cup), result)


def play_out(cup, result=favourites):
    while round_ := next_round(cup):
        cup = finish_round(cup.with_round(round_), result)
    return cup.close()


def ranking(cup):
    return [row.entrant.id for row in standings(cup)]


def tables(round_):
    return sorted(sorted(match.entrants) for match in round_.matches)
