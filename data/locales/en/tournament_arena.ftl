## The arena. A text named arena-X stands in for the text X, which speaks of rounds or check-in.

tournament-format-arena = Arena
    .explained = Join at any time, pause and come back. After each game you get the next, by DM.
    .ranked = Players are ranked by points.
arena-scoring = A win scores 2 points and a draw 1. After two wins in a row, they are doubled until you fail to win.
    .others = Games that are still running at the end are played out and rated, but score nothing. If you do not come to a game, you forfeit it and are paused. A second win by forfeit over the same opponent scores nothing.
arena-lasts-minutes = **Lasts** { $count } minutes.
arena-lasts-hours = **Lasts** { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}.
arena-lasts-days = **Lasts** { $count ->
    [one] { $count } day
   *[other] { $count } days
}.
arena-status = **Ends** { $time }. You can join at any time.
arena-status-closing = **Ends** { $time }. No new games are dealt.
arena-counts = Playing: { $playing } · Waiting: { $waiting }
arena-doubled = 🔥 double
arena-has-paused = paused
arena-game = Game { $number }
tournament-column-games = Games
tournament-button-watch = Watch
arena-button-pause = Pause
arena-tournament-starts-at = **Starts** { $date }, { $time }. There is no check-in.
arena-tournament-calendar = To play, press Join in { $channel }, before the start or while it runs.

## Private answers

arena-tournament-joined-timed = You are in **{ $tournament }**, which starts { $time }. Your games will come by DM.
arena-tournament-joined-by-hand = You are in **{ $tournament }**. Once it starts, your games will come by DM.
arena-tournament-joined-late = You are in **{ $tournament }**. Your game comes by DM as soon as an opponent is free.
arena-tournament-joined-waiting = **{ $tournament }** is full, so you are number { $position } on the waiting list. You move up if somebody withdraws before the start.
arena-tournament-dms-closed = I can’t send you a DM, so I’ll mention you in the arena’s channel when it is your move. To get your cards by DM, allow direct messages in this server’s privacy settings.
arena-tournament-sure-withdraw = Withdraw from **{ $tournament }**? You keep your points, and forfeit any game that you are playing. To take a break instead, press **Pause**.
arena-tournament-sure-start = Start now? Signed up so far: { $count }. Others can join at any time.
arena-tournament-sure-end = End the arena now? Everyone is ranked as they stand, and the trophies are given. Running games are played out, but score nothing.
arena-tournament-seat = You have a game.
arena-tournament-seat-waiting = You get a game as soon as an opponent is free.
arena-tournament-seat-paused = You are paused. Press **Join** to play on.
arena-tournament-seat-closing = The arena is about to end, so no new games are dealt.
arena-you-paused = You are paused, and keep your points. Press **Join** to play on.
arena-you-pause = Please finish your game. You are paused after it, and keep your points.
watch-which = Which game do you want to watch? The leaders’ games come first.
watch-none = No game is being played right now.
watch-over = That game is over.
watch-places = Places in the standings: { $places }
watch-others = Other games

## At a table

arena-next-game = Your next game comes in { $seconds } seconds, or when an opponent is free.
arena-next-paused = You are paused. Press **Join** to play on.
arena-next-closing = The arena is about to end, so this was your last game.
arena-next-over = The arena has ended, so this game scores no points in it.
closed-no-show = A player did not come, so the game is over.
closed-no-show-forfeit = { $count ->
    [1] { $names } did not come to the game, and forfeits.
   *[other] { $names } did not come to the game, and forfeit.
}
told-paused = { $player }, your clock ran out at **{ $table }**, so you are paused. Press **Join** to play on.

## Announcements

announce-arena-begins = **{ $tournament }** has begun! Your games come by DM. If you can’t play now, press **Pause**.
    { $people }
announce-arena-empty = **{ $tournament }** is over. Too few came, so no game was played.
arena-advertise = **{ $tournament }** ({ $game }) is an arena in { $channel }. You can join while it runs!
arena-announce-corrected = An organiser corrected a result of **{ $tournament }** ({ $round }):
arena-announce-forfeited = A moderator ended a game of **{ $tournament }** ({ $round }):
arena-announce-replayed = A moderator ended a game of **{ $tournament }** ({ $round }). It is dealt again.
log-tournament-arena-correct = corrected game { $number } of “{ $tournament }”
log-tournament-arena-replay = had game { $number } of “{ $tournament }” dealt again

## Refusals

refusal-plan-arena = An arena plays single games at tables of { $seats }.
refusal-arena-options = An arena plays single games at tables of { $seats }, so leave out { $options }.
refusal-arena-closing = The arena is about to end, so no new games are dealt.
refusal-arena-too-long = At this speed an arena can last { $most } minutes at most.
refusal-arena-no-results = No game of this arena has a result yet.
refusal-tournament-too-short = A tournament lasts at least { $least } minutes.
