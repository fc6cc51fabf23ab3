"""Tournaments: who sits where, who scores what, and who wins. See docs/tournament-rules.md.

A `Scoresheet` holds facts only: its `Plan`, its entrants and its rounds with their results. Store
those and rebuild it with the constructors; everything else is derived, so a restart or a
correction needs no repair. Every value is immutable and pickles, and a change gives a new one.

>>> from engine.tournament.pairing import next_round
>>> from engine.tournament.plan import Format, Plan
>>> from engine.tournament.ranking import standings
>>> from engine.tournament.rounds import GameResult
>>> from engine.tournament.scoresheet import Scoresheet
>>> plan = Plan(Format.KNOCKOUT, seats=range(3, 4), seed="a secret")
>>> plan.check_entrants(9)
>>> sheet = Scoresheet.begin(plan, seeding=range(101, 110))
>>> while round_ := next_round(sheet):
...     sheet = sheet.with_round(round_)
...     for table, match in enumerate(round_.matches):
...         ranks = tuple(1 if seated == min(match.entrants) else 2 for seated in match.seats)
...         for game in range(match.games):
...             sheet = sheet.record(len(sheet.rounds) - 1, table, game, GameResult(ranks))
>>> sheet = sheet.close()
>>> sheet.finished, standings(sheet)[0].entrant.id
(True, 101)

To run one:

- Whenever `between_rounds`, ask `next_round`. It gives the same answer for the same tournament.
  Begin the round with `with_round`, or `close` on None. If the tournament changed meanwhile, ask
  again. Once closed it stays finished, even if a correction then leaves a tie.
- Play each `Match` until it is `complete`, with its `dealer`, and a computer in each None seat.
  `record` every game but a void one. `GameResult.by_forfeit` scores a game not played out, after
  a second foul or at a table where nobody came. Counting fouls is the caller's job, and so is
  calling `withdraw` for no-shows (`Match.missed_by`).
- `enter`, `withdraw`, `disqualify`, `correct` and `close` serve players and organisers at any time.
- Before a round, ask its `heirs` whether they take the places that came free, and `retire` those
  who do not. `contenders` says who is still in the running.
- `standings`, `match_points` and `through` are for showing, at any moment.

An arena has no `next_round`. Each table from `arena_seating` becomes a round of one game, many
of which are in play at once, and it is finished as soon as it is closed.

`next_round`, `rounds_in_all` and `schedule` may search for some tenths of a second: call them off
the event loop. A person's mistake is a `Refusal`, and a caller's a `ValueError`. Only
`Plan.check_entrants` enforces the size of the field; the rest works with any number.
"""
