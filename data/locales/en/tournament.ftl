## Commands. A name is lower case with no spaces, up to 32 letters. Keep descriptions short:
## Discord allows /tournament 8,000 characters in all, and create and edit repeat every option.

command-tournament = tournament
    .description = Tournaments that run themselves
command-tournament-create = create
    .description = Open sign-up for a new tournament
command-tournament-edit = edit
    .description = Change a tournament before it starts
command-tournament-show = show
    .description = Show the sign-up sheet or the standings
command-tournament-list = list
    .description = List open and past tournaments
command-tournament-withdraw = withdraw
    .description = Take yourself out of a tournament
command-tournament-start = start
    .description = Start now, or cut a break short
command-tournament-pause = pause
    .description = Stop all clocks
command-tournament-resume = resume
    .description = Go on after a pause
command-tournament-end = end
    .description = Finish after the current round
command-tournament-cancel = cancel
    .description = Stop at once, with no winner
command-tournament-disqualify = disqualify
    .description = Remove a player and rank them last
command-tournament-correct = correct
    .description = Change the result of a game

option-tournament = tournament
    .description = Which, if there are several
option-name = name
    .description = What to call it
# The examples must be times that can be typed in your language. “by hand” is tournament-by-hand.
option-start = start
    .description = in 2h, 20:00, 2027-01-05 19:30, or by hand
option-length = length
    .description = Minutes, from 5; usually 60
option-format = format
    .description = How players meet
choice-format-swiss = Swiss: all play every round
choice-format-knockout = Knockout: the best go on
choice-format-league = League: all meet all, up to 12
choice-format-arena = Arena: come and go at any time
option-players = players
    .description = Most players; 0 for as many as fit
option-table_size = table_size
    .description = Players at a table; usually 4
option-rounds = rounds
    .description = Swiss: rounds; 0 for automatic
option-games = games
    .description = Games in a match; 0 for automatic
option-cap_minutes = cap_minutes
    .description = Minutes until a round’s clocks speed up
option-break_minutes = break_minutes
    .description = Between rounds; usually 2
option-final = final
    .description = End with a final table of the best
option-tournament-disqualify-player = player
    .description = Whom to disqualify
option-tournament-correct-player = player
    .description = Somebody who played that game

# Typed as a start time, for a tournament that waits for its organiser.
tournament-by-hand = by hand
tournament-usual-name = { $game } tournament

## Buttons. A phone shows about 14 letters of each.

tournament-button-join = Join
tournament-button-check-in = Check in
tournament-button-withdraw = Withdraw
tournament-button-players = Players
tournament-button-seat = My table
tournament-button-standings = Standings
tournament-button-tables = Tables
tournament-button-scoring = How scoring works
tournament-button-csv = Download results
tournament-button-organise = Organise
tournament-button-start = Start now
tournament-button-time = Set start time
tournament-button-retype = Type a time
tournament-button-next = Next round now
tournament-button-pause = Pause
tournament-button-resume = Resume
tournament-button-correct = Correct a result
tournament-button-end = End early
tournament-button-cancel = Cancel tournament
tournament-button-save = Save result
tournament-button-forfeit = End the game
tournament-button-again = Run again
tournament-button-rule = House rules
tournament-button-pass = No, thanks
tournament-button-take = Play on
tournament-select-game = Choose a game
tournament-select = Look at one

## The live message. $time reads like “in 5 minutes”, and $date like “5 January 2027 19:30”.

tournament-format-swiss = Swiss
    .explained = Everyone plays every round, against players with a similar score.
    .ranked = Players are ranked by points. If there is a final table, its match alone orders those who reach it.
tournament-format-knockout = Knockout
    .explained = The best of each table go on, until one table remains.
    .ranked = Players are ranked by how far they got, and then by their points in that round. At tables of two, the best seeds get byes. At larger tables the best runners-up, by points and then by seed, fill spare seats.
tournament-format-league = League
    .explained = Everyone meets everyone, on a fixed schedule.
    .ranked = Players are ranked by points. If there is a final table, its match alone orders those who reach it.
tournament-terms-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
tournament-terms-seats = Tables of { $count }
tournament-terms-games = { $count ->
    [one] { $count } game a match
   *[other] { $count } games a match
}
tournament-terms-break = { $count ->
    [0] No breaks
   *[other] { $count } min breaks
}
tournament-terms-cap = { $count } min time cap

tournament-starts-by-hand = **Starts** when an organiser says so.
tournament-starts-at = **Starts** { $date }, { $time }. Check-in opens { $before } before.
tournament-check-in-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
tournament-check-in-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
tournament-starts-checking-in = **Check-in is open!** It starts { $date }, { $time }. Only those who check in (✓) will play, and newcomers can check in too.
# $players is 2 or more.
tournament-takes-minutes = With { $players } players it takes about { $count } minutes.
tournament-takes-hours = With { $players } players it takes about { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}.
tournament-takes-days = With { $players } players it takes about { $count ->
    [one] { $count } day
   *[other] { $count } days
}.
tournament-takes = { $takes } That is { $rounds }, { $games }.
tournament-in-brief =
    .winner = **Points:** the winner of a game gets all its points.
    .fool = **Points:** in each game, everyone but the fool gains points.
    .points = Whoever has the most points at the end wins.
    .final = Those with the most points play a final for the title.
    .knockout = Those with the most points at their table go on.
tournament-signed-up = **Players** ({ $count } of { $most })
tournament-waiting = **Waiting list** ({ $count })
tournament-nobody-yet = Nobody yet. Be the first!
tournament-and-more = { $names } and { $count } more

# The names of rounds. Elsewhere they are $round, which always stands by itself.
tournament-round = Round { $number } of { $of }
tournament-final = Final table
tournament-play-off-going-on = Play-off to qualify
tournament-play-off-runner-up = Runners-up play-off
tournament-play-off-title = Play-off for the title

tournament-status-pairing = The first round is being seated.
tournament-status-round = **{ $round }** · tables finished: { $done } of { $count }
tournament-status-break = **{ $round }** · finished
tournament-status-finished = **Finished** { $time }.
tournament-status-cancelled = **Cancelled** { $time }.
tournament-status-called-off = **Called off** { $time }.
tournament-next-round = Play goes on { $time }.
tournament-cap = Time cap: clocks drop to { $seconds } s { $time }.
tournament-hurried = The time cap has passed: { $seconds } s a move.
tournament-paused = **Paused.** All clocks are stopped.
tournament-paused-until = Unless an organiser resumes it, it is cancelled { $time }.
tournament-last-round = The tournament ends after this round.

## Tables and standings

tournament-computer = Computer
tournament-match = Match { $number }
tournament-game = game { $number } of { $of }
tournament-game-name = { $round } · match { $match } · game { $game }
tournament-round-planned = **Round { $number }** · to come
tournament-bye = { $count ->
    [1] { $name } has a bye.
   *[other] Byes: { $name }
}
tournament-bracket-bye = bye
# $points is $count as it is written, perhaps with a minus sign.
tournament-points = { $count ->
    [one] **{ $points }** point
   *[other] **{ $points }** points
}
tournament-points-final = **{ $points }** in the final
tournament-points-round = **{ $points }** in round { $round }
tournament-in-final = in the final
tournament-in-round = in round { $round }
tournament-out-in-round = out in round { $round } · **{ $points }**
tournament-withdrawn = withdrawn
tournament-disqualified = disqualified
tournament-tie-breaks = Level on points? A play-off decides who goes on or wins. Other ties go by these, in order:
    .no-play-off = Level on points? Ties go by these, in order:
tournament-scoring = **Points.** A match is worth { $par } points to each player, split evenly over its games: that is a game’s stake. In each game you get one stake for playing, take one from each player you beat, and pay one to each who beats you. In Jumma the winner beats the other two. In Sunny and Durak everyone beats the fool.
    .others = A bye scores { $par }. Whoever forfeits a game gets nothing for playing and pays a stake for each of the other seats. Your second foul in a match forfeits that game. Computers count as opponents, but never go on or take a place. A win by forfeit never scores more than a win in play.
    .no-play-off = To keep to the tournament’s length, there is no play-off for the title.
    .play-offs = **Play-offs.** Players level for the title or for going on play it off, up to { $most } times. After that the better seed wins.

# Headings of the picture and the spreadsheet. Keep them short.
tournament-column-place = Place
tournament-column-name = Player
tournament-column-id = Discord ID
tournament-column-rounds = Rounds
tournament-column-points = Points
tournament-column-final = Final
tournament-column-play-offs = Play-offs
tournament-column-status = Status
# A player’s number in the seeding, 1 for the strongest.
tournament-column-seed = Seed
    .explained = Your place by rating at the start. Lower is better.

tournament-alt-standings = The standings. In the lead: { $leaders }.
tournament-alt-bracket = The bracket. { $round }. In the lead: { $leaders }.
tournament-alt-podium = The podium, from first place down: { $leaders }.
picture-played-off = * Settled by a play-off
picture-struck-out = Struck out: withdrawn
tournament-podium-1 = 🥇 **{ $name }** wins the tournament!
tournament-podium-2 = 🥈 **{ $name }** is second.
tournament-podium-3 = 🥉 **{ $name }** is third.
tournament-trophies = Their trophies are on `/profile`.
tournament-no-podium = The tournament is over, and nobody takes a trophy.

tournament-list = Tournaments
tournament-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
tournament-phase-sign-up = sign-up open
tournament-phase-check-in = check-in open
tournament-phase-round = being played
tournament-phase-break = between rounds
tournament-phase-finished = finished
tournament-phase-cancelled = cancelled
tournament-phase-called-off = called off

## Private answers to a player. $tournament is the tournament’s name.

tournament-joined-by-hand = You are in **{ $tournament }**. I’ll call you to your table when it starts.
tournament-joined-timed = You are in **{ $tournament }**. Check-in opens { $opens }, and I’ll remind you: you must check in to play.
tournament-joined-checked-in = You are checked in for **{ $tournament }**, which starts { $time }. I’ll call you to your table.
tournament-joined-waiting = **{ $tournament }** is full, so you are number { $position } on the waiting list. You move up if somebody withdraws or does not check in.
tournament-joined-late = You are in **{ $tournament }** from the next round. Rounds that you missed score nothing.
tournament-joined-dm = **{ $tournament }**: your cards will come here.
tournament-dms-closed = I can’t send you a DM. Allow direct messages in this server’s privacy settings to get your cards there, or press **My hand** at your table.
tournament-sure-withdraw = Withdraw from **{ $tournament }**? You keep your points. If your match is under way, a stand-in finishes it and you forfeit the games left.
    .yes = Yes, withdraw
tournament-withdrew = You have withdrawn from **{ $tournament }**.
tournament-took = You are back in **{ $tournament }**. I’ll call you to your table.
tournament-passed = You have passed on the place in **{ $tournament }**. Your result stays as it is.
tournament-seat = Your table is in { $channel }.
tournament-seat-waiting = You have no game right now. I’ll call you when you do.
tournament-seat-bye = You have a bye this round. I’ll call you for the next.
tournament-seat-out = You were knocked out. **Tables** shows where to watch the rest.
tournament-seat-offered = A place came free, and you are next in line. Will you play on?
tournament-seat-withdrawn = You are no longer playing in this tournament.

## Private screens for an organiser

tournament-organise-before = `/tournament edit` changes anything until the start, and `/tournament disqualify` takes somebody off the list.
tournament-organise = What you do here is announced to everyone. To remove a player, use `/tournament disqualify`.
tournament-done = Done.
tournament-saved = Saved. This is how it stands now:
tournament-sure-start = Start now, with { $count } players?
    .others = { $others ->
        [one] One more has not checked in or has no place, and is left out.
       *[other] { $others } more have not checked in or have no place, and are left out.
    }
    .yes = Yes, start
tournament-sure-end = End after the current round? Everyone is ranked as they then stand, with no play-off, and the trophies are given.
    .yes = Yes, end it
tournament-sure-cancel = Cancel this tournament? All its tables close at once, and nobody gets a trophy. This cannot be undone.
    .yes = Yes, cancel it
tournament-sure-disqualify = Disqualify **{ $name }**? They cannot enter again, and once the tournament has started they are ranked last.
    .yes = Yes, disqualify

# $typed is what the organiser typed as the start time.
tournament-time-unreadable = I can’t read **{ $typed }** as a time. Try `in 2h`, `20:00` or `2027-01-05 19:30`.
tournament-time-past = **{ $typed }** has already passed.
tournament-time-far = **{ $typed }** is more than a year away.
tournament-time-vague = **{ $typed }** gives no clear time of day.
tournament-time-ambiguous = **{ $typed }** can be read in more than one way.
tournament-time-which = { $count ->
    [1] Did you mean this?
   *[other] Which did you mean?
}
tournament-time-zone = Times are read in this server’s time zone, { $zone }, which `/settings` changes.
tournament-time-stays = Until you choose, the start stays { $date }.
tournament-time-stays-by-hand = Until you choose, the tournament waits for a start by hand.
# The title and the label may have 45 characters.
tournament-time-form = When does it start?
    .label = Time, or empty to start by hand
    .hint = in 2h, 20:00 or 2027-01-05 19:30

tournament-which-game = Which game’s result is wrong?
tournament-correct = Tap a player to change how they did, then save. Everyone who won beats everyone who lost; for a draw, mark all as won. The game is then taken out of the ratings.
# These are also buttons, where $name may have 24 letters.
tournament-mark-won = { $name }: won
tournament-mark-lost = { $name }: lost
tournament-mark-forfeit = { $name }: forfeit
tournament-drawn = A draw: { $names }
tournament-who-forfeits = Tap everyone who forfeits this game. The others share it, and ratings stay as they are.

## Announcements in the channel. $people are mentions, $count of them.

announce-check-in = **{ $tournament }** starts { $time }. **Check in now** to keep your place!
    { $people }
announce-rescheduled = **{ $tournament }** now starts { $date }, { $time }.
    { $people }
announce-by-hand = **{ $tournament }** no longer has a set time. An organiser will start it.
    { $people }
announce-postponed = I was offline during check-in, so **{ $tournament }** now starts { $time }.
announce-missed = I was offline when **{ $tournament }** was due, so it is left out. The series goes on.
announce-missed-by-hand = I was offline when **{ $tournament }** was due. The sign-ups stand, and an organiser can start it or set a new time.
announce-edited = An organiser changed the terms of **{ $tournament }**. `/tournament show` has them.
announce-promoted = A place in **{ $tournament }** came free, so you are in: { $people }
announce-demoted = **{ $tournament }** now has fewer places, so you are on the waiting list: { $people }
announce-removed = An organiser took { $people } off the list for **{ $tournament }**.
announce-too-few = **{ $tournament }** is called off: it needs { $least } players, and fewer checked in.
announce-never-started = **{ $tournament }** is called off: nobody started it for 30 days.
announce-started = An organiser has started **{ $tournament }**.
announce-dropped = Dropped from **{ $tournament }** for not checking in: { $people }
announce-no-place = **{ $tournament }** has started, and no place came free for you. Sorry! { $people }
announce-round = **{ $tournament }** · **{ $round }** begins! Each table calls its players, and anyone can watch.
announce-bye = { $count ->
    [1] { $people } has a bye in this round of **{ $tournament }**.
   *[other] Byes in this round of **{ $tournament }**, so I’ll call you for the next: { $people }
}
announce-offer = { $people }: a place in **{ $tournament }** came free, and you are next in line. Will you play on? The offer ends { $time }.
announce-offer-paused = { $people }: a place in **{ $tournament }** came free, and you are next in line. Will you play on when it is resumed?
announce-offer-lapsed = No answer came, so **{ $tournament }** goes on without { $people }. Nothing is forfeited.
announce-runners-up = Going on in **{ $tournament }** among the best runners-up, so please stay: { $people }
announce-hurried = This round of **{ $tournament }** has passed its time cap. Clocks drop to { $seconds } s a move.
announce-break = **{ $tournament }** · **{ $round }** is over. Play goes on { $time }.
announce-break-paused = **{ $tournament }** · **{ $round }** is over. The break begins when an organiser resumes.
announce-break-skipped = An organiser cut the break of **{ $tournament }** short.
announce-no-show = Withdrawn from **{ $tournament }** for missing a match: { $people }
announce-withdrew = { $people } has withdrawn from **{ $tournament }**.
announce-paused = An organiser paused **{ $tournament }**. All clocks are stopped, and no new game begins. It is cancelled unless it goes on within { $days } days.
announce-never-resumed = **{ $tournament }** is cancelled: it stayed paused for { $days } days.
announce-resumed = An organiser resumed **{ $tournament }**. The clocks are running again.
announce-disqualified = An organiser disqualified { $people } from **{ $tournament }**.
# The result follows on the next line.
announce-corrected = An organiser corrected a result of **{ $tournament }** ({ $round }, match { $match }, game { $game }):
announce-reseated = That changes who plays next in **{ $tournament }**, so the round is seated again.
announce-forfeited = A moderator ended a game of **{ $tournament }** ({ $round }, match { $match }, game { $game }):
announce-replayed = A moderator ended a game of **{ $tournament }** ({ $round }, match { $match }, game { $game }). It is dealt again.
announce-last-round = An organiser has decided that **{ $tournament }** ends after this round.
announce-ended = An organiser ended **{ $tournament }** early.
announce-cancelled = An organiser cancelled **{ $tournament }**.

## Refusals

refusal-tournament-organisers-only = That is for organisers: those with Manage Events, Manage Server or the organiser role chosen in `/settings`.
refusal-tournament-unknown = This server has no such tournament. `/tournament list` shows those it has.
refusal-tournament-none = No tournament is open in this server. `/tournament list` shows past ones.
refusal-tournament-none-yet = This server has had no tournament yet. `/tournament create` opens one.
refusal-tournament-which = That could mean several tournaments. Choose one with the command’s **tournament** option.
refusal-tournament-too-many = This server has the most tournaments that it may have open at once ({ $most }). Finish or cancel one first.
refusal-tournament-foreign-rule = The house rule { $options } belongs to another game, so leave it out.
refusal-tournament-rerun-open = This tournament is already being run again. `/tournament list` has it.
refusal-tournament-no-offer = No place is on offer to you right now.
refusal-tournament-foreign-value = In this game { $options } must be one of: { $values }.
refusal-tournament-nothing-to-edit = Add the options that you want to change, such as the start or the format.
refusal-tournament-over = This tournament is over.
refusal-tournament-started = This tournament has already started.
refusal-tournament-not-started = This tournament has not started yet.
refusal-tournament-too-few = It takes { $least } players to start. Ready so far: { $count }.
refusal-tournament-full = All { $most } places in this tournament are taken.
refusal-tournament-waiting-list-full = This tournament is full, and so is its waiting list.
refusal-tournament-no-check-in = Check-in is not open. `/tournament show` says how things stand.
refusal-tournament-not-entered = You are not playing in this tournament.
refusal-tournament-paused = This tournament is paused. `/tournament resume` goes on.
refusal-tournament-not-paused = This tournament is not paused.
refusal-tournament-no-break = There is no break to cut short.
refusal-tournament-ending = This tournament already ends after the current round.
refusal-tournament-disqualified-twice = That player is already disqualified.
refusal-tournament-no-results = No game of this round has a result yet, and those of earlier rounds stand.
refusal-tournament-same-result = That is the result already. Tap a player to change it.
refusal-tournament-results-stand = This tournament ended more than 24 hours ago, so its results stand.
