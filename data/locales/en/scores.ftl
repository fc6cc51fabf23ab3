# A command's or option's name is lower case with no spaces, up to 32 letters.
# A description has up to 100.

## At the end of a game

end-foul = foul
unrated-casual = Unrated: the host chose an unrated game.
unrated-computer = Unrated: a computer had a seat.
unrated-foul = Unrated: the game ended in a foul.
rating-given-up = This game was given up in its first moves, so it counts only against whoever left.
rating-faded = Ratings moved less than usual, because the same players have met often today.
rating-forfeited-again = A second forfeit to the same opponent within a week earns that opponent nothing.
rating-beside-computer = Only the results between the people were rated.
rating-provisional = { $games ->
   *[other] A rating with ? is provisional: it needs { $games } rated games and at least two opponents.
}

## Counts, which stand alone in lists

count-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
count-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
# After a list of players' names.
and-more = { $count ->
   *[other] and { $count } more
}
# In place of the name of someone who had their data deleted.
deleted-player = Deleted player

## /leaderboard

command-leaderboard = leaderboard
    .description = See who leads in this server, and where you stand
option-by = by
    .description = What to rank players by
choice-by-rating = By rating
choice-by-wins = By wins
choice-by-streak = By longest streak
option-period = period
    .description = This season or all time
choice-period-season = This season
choice-period-all-time = All time
option-season = season
    .description = The number of a past season
option-leaderboard-page = page
    .description = The page to open

select-game = Game
select-measure = Rank by
select-season = Season
# Goes to the first page.
button-top = Top
button-my-rank = My rank

leaderboard-title = { $game } leaderboard
season-open = Season { $number } (now)
season-past = Season { $number }
# $time is such as "in 6 days".
board-ends = ends { $time }
# $time is a date.
board-ended = ended { $time }
board-rank = **#{ $rank }**
board-you = **{ $name }** (you)
# Keep these short: a phone shows about 35 letters a line. $won and $played are numbers of games.
board-line-rating = { $rank } { $name } · **{ $rating }** · won { $won } of { $played }
# $wins and $games are count-wins and count-games.
board-line-wins = { $rank } { $name } · **{ $wins }**, { $games }
board-line-streak = { $rank } { $name } · **{ $streak } in a row**, { $games }
board-provisional = { $games ->
   *[other] A rating with ? is provisional, and ranks after the others: it needs { $games } rated games and at least two opponents.
}
board-page = Page { $page } of { $pages } · { $players ->
    [one] { $players } player
   *[other] { $players } players
}
board-without-you = You are not on this leaderboard.
board-empty = No rated games of { $game } in this season.
board-casual = No rated games of { $game } here yet, so these are unrated wins. A game is rated when only people play it.
board-no-games = No rated games of { $game } here yet, and no unrated ones either. `/play` opens a table.
board-keeps-up = This leaderboard updates itself.
refusal-no-such-season = This server has no season { $number }.

## The end of a season

podium-title = Season { $number } is over!
podium-picture = { $game } · season { $number }
podium-alt = The podium. { $title }: { $names }
podium-afresh = A new season has begun. Season ratings start afresh, and all-time ratings go on.
button-final-board = { $game }: final ranks

## /profile

command-profile = profile
    .description = See a player’s rating, record and trophies
option-profile-player = player
    .description = Whose profile; your own if left out

profile-title = { $name } · { $game }
# Of all time.
profile-rating = Rating **{ $rating }** · #{ $rank } · peak { $peak }
profile-season = This season **{ $rating }** · #{ $rank }
profile-unrated = No rating yet. A game is rated when only people play it.
profile-no-games = No finished games of { $game } in this server yet.
profile-games = Games: **{ $games }** ({ $rated } rated)
profile-wins = Wins: **{ $wins }** ({ $percent }%)
profile-streaks = Wins in a row: **{ $streak }** now, **{ $best }** at best
profile-fool = Times the fool: **{ $count }**
profile-fouls = Fouls: **{ $count }**
profile-forfeits = Forfeits: **{ $count }**
# How often the reader did better than this player, worse, and the same.
profile-against = You against them: **{ $ahead }** won, **{ $behind }** lost, **{ $level }** tied
profile-never-met = You two have not played { $game } against each other yet.
profile-chart = { $game } rating
profile-chart-alt = { $games ->
    [one] A chart of the rating over one game, from { $first } to { $last }.
   *[other] A chart of the rating over { $games } games, from { $first } to { $last }.
}
profile-trophies = **Trophies**
trophy-season = { $medal } Season { $number } · { $game } · { $date }
trophy-tournament = { $medal } { $title } · { $game } · { $date }
trophies-more = { $count ->
    [one] and one earlier trophy
   *[other] and { $count } earlier trophies
}
button-history = Past games

## /history

command-history = history
    .description = List finished games, step through one, or download its record
option-history-player = player
    .description = Only this player’s games
option-history-number = number
    .description = Open the game with this number

history-title = Finished games
history-title-of = Finished games of { $name }
history-empty = No finished games here yet. `/play` opens a table.
history-name = { $game } · game { $number }
history-entry = **#{ $number }** { $verdict }
history-won = { $name } won
history-fool = { $name } was the fool
history-fools = { $names } were the fools
history-forfeit = { $name } forfeited
history-foul = { $name } fouled
history-draw = A draw
history-voided = Voided by a moderator
history-corrected = Corrected by an organiser
history-every-game = All games
select-past-game = Step through a game
button-newer = Newer
button-older = Older

replay-at-deal = The deal
replay-at-move = Move { $move } of { $moves }
replay-at-end = The end
replay-hand = { $name }: { $cards }
replay-no-cards = no cards
replay-aborted = The game was aborted while someone was away.
replay-voided = A moderator voided this result, so it counts for nothing.
replay-corrected = An organiser corrected this result in its tournament, so it counts for no rating.
select-move = Jump to a move
# Goes back to the start of the game.
button-deal = Deal
# Goes on to the end of the game.
button-last-move = End
button-download = Download
record-download =
    This is the record of game { $number }. To check that it was dealt as promised, run this with the hash that the table showed in place of HASH:
    `kozyr replay { $file } --hash HASH`
refusal-no-such-game = This server has no finished game { $number }. `/history` lists them.

## In a DM, where /profile and /history are of private games

profile-private = Your private games, by the strongest computer at the table
profile-level = Against { $level }: **won { $won } of { $played }**
profile-no-private-games = No private games of { $game } yet. `/play` here deals one at once.
history-title-private = Your private games
refusal-only-own-games-here = Here I show only your own private games. Ask in a server to see its players.
refusal-no-such-game-of-yours = You played no game { $number }. `/history` lists your private ones.

## After a void has changed a season’s trophies

podium-title-corrected = Season { $number }: corrected podium
podium-corrected = A moderator voided or restored results, and the trophies have changed hands.
podium-emptied = A moderator voided results, and nobody has a trophy of this season any more.

## Share

button-share = Share
button-step-through = Step through
shared-by = Shared by { $name }
shared-in = Shared in { $channel }.
# In the picture, after the game’s name.
board-picture-rating = rating
board-picture-wins = wins
board-picture-streak = streaks
board-won-of = won { $won } of { $played }
refusal-shared-already = You have just shared this.
refusal-share-later = You can share again { $time }.
refusal-cannot-share-here = You cannot send messages in that channel, so I cannot share this there for you.
refusal-share-from-channel = I have no channel for this game. Type `/history number:{ $number }` where you want it, and press Share there.
