refusal-plan-table-size = With these rules, a table of this game seats from { $low } to { $high } players.
refusal-plan-table-size-fixed = A table of this game always seats { $low }, so leave the table size out.
refusal-plan-rounds = A Swiss has from 1 to { $most } rounds.
refusal-plan-rounds-swiss-only = Only a Swiss lets you choose the number of rounds. In the other formats it follows from the number of players.
refusal-plan-games = A match has from 1 to { $most } games.
refusal-plan-too-few = This tournament needs at least { $least ->
    [one] { $least } player
   *[other] { $least } players
}.
refusal-plan-too-many = A tournament has room for { $most ->
    [one] { $most } player
   *[other] { $most } players
} at most.
refusal-plan-league-too-many = A league has room for { $most ->
    [one] { $most } player
   *[other] { $most } players
} at most. For more, choose Swiss.
refusal-entry-twice = You are already in this tournament.
refusal-entry-disqualified = You were disqualified from this tournament, so you cannot enter it again.
refusal-entry-swiss-only = This tournament has started, and only a Swiss or an arena takes late entries.
refusal-entry-too-late = It is too late to enter: there is no round left to join.
refusal-entry-unknown = That player is not in this tournament.
refusal-correction-no-game = That game has no result to correct.
refusal-correction-too-late = That result stands, because a later round has begun.
refusal-correction-impossible = This game cannot end that way. Mark { $winners } as won and { $losers } as lost, or everyone as won for a draw.
refusal-correction-no-winner = Nobody can lose unless somebody wins. For a draw, mark everyone as won.
refusal-correction-next-round-scored = That would change who plays in this round, which already has a result. So it stands.

## Tie-breaks. More is better in each. `.short` heads a column of a picture: 6 letters at most.

tie-break-opponents = Opponents
    .short = Opp.
    .explained = The average points of the people you have met.
tie-break-head-to-head = Head to head
    .short = H2H
    .explained = How often you beat the players level with you on points, less how often they beat you.
tie-break-wins = Wins
    .short = Wins
    .explained = Games in which you beat somebody and nobody beat you.
