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
# The examples must be times that can be typed in your language. “by hand” is tourney-by-hand.
option-start = start
    .description = in 2h, 20:00, 2027-01-05 19:30, or by hand
option-format = format
    .description = How players meet
choice-format-swiss = Swiss: all play every round
choice-format-knockout = Knockout: the best go on
choice-format-league = League: all meet all, up to 12
option-players = players
    .description = Most players; 0 for as many as fit
option-table_size = table_size
    .description = Players at a table; usually 4
option-rounds = rounds
    .description = Swiss: rounds; 0 for automatic
option-games = games
    .description = Games in a match; 0 for automatic
option-cap_minutes = cap_minutes
    .description = Clocks speed up this far into a round
option-break_minutes = break_minutes
    .description = Between rounds; usually 2
option-final = final
    .description = End with a final table of the best
option-tournament-disqualify-player = player
    .description = Whom to disqualify
option-tournament-correct-player = player
    .description = Somebody who played that game

# Typed as a start time, for a tournament that waits for its organiser.
tourney-by-hand = by hand
tourney-usual-name = { $game } tournament

## Buttons. A phone shows about 14 letters of each.

tourney-button-join = Join
tourney-button-check-in = Check in
tourney-button-withdraw = Withdraw
tourney-button-players = Players
tourney-button-seat = My table
tourney-button-standings = Standings
tourney-button-tables = Tables
tourney-button-scoring = How scoring works
tourney-button-csv = Results (CSV)
tourney-button-organise = Organise
tourney-button-start = Start now
tourney-button-time = Set start time
tourney-button-retype = Type a time
tourney-button-next = Next round now
tourney-button-pause = Pause
tourney-button-resume = Resume
tourney-button-correct = Correct a result
tourney-button-end = End early
tourney-button-cancel = Cancel tournament
tourney-button-save = Save result
tourney-button-forfeit = End the game
tourney-button-again = Run again
tourney-button-rule = House rules
tourney-button-pass = No, thanks
tourney-button-take = Play on
tourney-select-game = Choose a game
tourney-select-event = Look at one

## The live message. $time reads like “in 5 minutes”, and $date like “5 January 2027 19:30”.

tourney-format-swiss = Swiss
    .explained = Everyone plays every round, against players with a similar score.
    .ranked = Players are ranked by points. If there is a final table, its match alone orders those who reach it.
tourney-format-knockout = Knockout
    .explained = The best of each table go on, until one table remains.
    .ranked = Players are ranked by how far they got, and then by their points in that round. Heads-up, the best seeds get byes. At larger tables the best runners-up, by points and then by seed, fill spare seats.
tourney-format-league = League
    .explained = Everyone meets everyone, on a fixed schedule.
    .ranked = Players are ranked by points. If there is a final table, its match alone orders those who reach it.
tourney-terms-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
tourney-terms-seats = Tables of { $count }
tourney-terms-games = { $count ->
    [one] { $count } game a match
   *[other] { $count } games a match
}
tourney-terms-break = { $count ->
    [0] No breaks
   *[other] { $count } min breaks
}
tourney-terms-cap = { $count } min time cap

tourney-starts-by-hand = **Starts** when an organiser says so.
tourney-starts-at = **Starts** { $date }, { $time }. Check-in opens { $before } before.
tourney-check-in-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
tourney-check-in-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
tourney-starts-checking-in = **Check-in is open!** It starts { $date }, { $time }. Only those who check in (✓) will play, and newcomers can check in too.
# $players is 2 or more.
tourney-takes-minutes = With { $players } players it takes about { $count } minutes.
tourney-takes-hours = With { $players } players it takes about { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}.
tourney-takes-days = With { $players } players it takes about { $count ->
    [one] { $count } day
   *[other] { $count } days
}.
tourney-signed-up = **Players** ({ $count } of { $most })
tourney-waiting = **Waiting list** ({ $count })
tourney-nobody-yet = Nobody yet. Be the first!
tourney-and-more = { $names } and { $count } more

# The names of rounds. Elsewhere they are $round, which always stands by itself.
tourney-round = Round { $number } of { $of }
tourney-final = Final table
tourney-play-off-going-on = Play-off to go on
tourney-play-off-runner-up = Runners-up play-off
tourney-play-off-title = Play-off for the title

tourney-status-pairing = The first round is being seated.
tourney-status-round = **{ $round }** · tables finished: { $done } of { $count }
tourney-status-break = **{ $round }** · finished
tourney-status-finished = **Finished** { $time }.
tourney-status-cancelled = **Cancelled** { $time }.
tourney-status-called-off = **Called off** { $time }.
tourney-next-round = Play goes on { $time }.
tourney-cap = Time cap: clocks drop to { $seconds } s { $time }.
tourney-hurried = The time cap has passed: { $seconds } s a move.
tourney-paused = **Paused.** All clocks are stopped.
tourney-paused-until = Unless an organiser resumes it, it is cancelled { $time }.
tourney-last-round = The tournament ends after this round.

## Tables and standings

tourney-computer = Computer
tourney-match = Match { $number }
tourney-game = game { $number } of { $of }
tourney-game-name = { $round } · match { $match } · game { $game }
tourney-round-planned = **Round { $number }** · to come
tourney-bye = { $count ->
    [1] { $name } has a bye.
   *[other] Byes: { $name }
}
tourney-bracket-bye = bye
# $points is $count as it is written, perhaps with a minus sign.
tourney-points = { $count ->
    [one] **{ $points }** point
   *[other] **{ $points }** points
}
tourney-points-final = **{ $points }** in the final
tourney-points-round = **{ $points }** in round { $round }
tourney-in-final = in the final
tourney-in-round = in round { $round }
tourney-out-in-round = out in round { $round } · **{ $points }**
tourney-withdrawn = withdrawn
tourney-disqualified = disqualified
tourney-tie-breaks = Level on points? A play-off decides who goes on or wins. Other ties go by these, in order:
tourney-scoring = **Points.** A match is worth { $par } points to each player, split evenly over its games: that is a game’s stake. In each game you get one stake for playing, take one from each player you beat, and pay one to each who beats you. In Jumma the winner beats the other two. In Sunny and Durak everyone beats the fool.
    .others = A bye scores { $par }. Whoever forfeits a game gets nothing for playing and pays a stake for each of the other seats. Your second foul in a match forfeits that game. Computers count as opponents, but never go on or take a place. Others’ forfeits never bring more than a played game can.
    .play-offs = **Play-offs.** Players level for the title or for going on play it off, up to { $most } times. After that the better seed wins.

# Headings of the picture and the spreadsheet. Keep them short.
tourney-column-place = Place
tourney-column-name = Player
tourney-column-id = Discord ID
tourney-column-rounds = Rounds
tourney-column-points = Points
tourney-column-final = Final
tourney-column-play-offs = Play-offs
tourney-column-status = Status
# A player’s number in the seeding, 1 for the strongest.
tourney-column-seed = Seed
    .explained = Your place by rating at the start. Lower is better.

tourney-alt-standings = The standings. In the lead: { $leaders }.
tourney-alt-bracket = The bracket. { $round }. In the lead: { $leaders }.
tourney-alt-podium = The podium, from first place down: { $leaders }.
picture-played-off = * Settled by a play-off
picture-struck-out = Struck out: withdrawn
tourney-podium-1 = 🥇 **{ $name }** wins the tournament!
tourney-podium-2 = 🥈 **{ $name }** is second.
tourney-podium-3 = 🥉 **{ $name }** is third.
tourney-trophies = Their trophies are on `/profile`.
tourney-no-podium = The tournament is over, and nobody takes a trophy.

tourney-list = Tournaments
tourney-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
tourney-phase-sign-up = sign-up open
tourney-phase-check-in = check-in open
tourney-phase-round = being played
tourney-phase-break = between rounds
tourney-phase-finished = finished
tourney-phase-cancelled = cancelled
tourney-phase-called-off = called off

## Private answers to a player. $event is the tournament’s name.

tourney-joined-by-hand = You are in **{ $event }**. I’ll call you to your table when it starts.
tourney-joined-timed = You are in **{ $event }**. Check-in opens { $opens }, and I’ll remind you: you must check in to play.
tourney-joined-checked-in = You are checked in for **{ $event }**, which starts { $time }. I’ll call you to your table.
tourney-joined-waiting = **{ $event }** is full, so you are number { $position } on the waiting list. You move up if somebody withdraws or does not check in.
tourney-joined-late = You are in **{ $event }** from the next round. Rounds that you missed score nothing.
tourney-joined-dm = **{ $event }**: your cards will come here.
tourney-dms-closed = I can’t send you a DM. Allow direct messages in this server’s privacy settings to get your cards there, or press **My hand** at your table.
tourney-sure-withdraw = Withdraw from **{ $event }**? You keep your points. If your match is under way, a stand-in finishes it and you forfeit the games left.
    .yes = Yes, withdraw
tourney-withdrew = You have withdrawn from **{ $event }**.
tourney-took = You are back in **{ $event }**. I’ll call you to your table.
tourney-passed = You have passed on the place in **{ $event }**. Your result stays as it is.
tourney-seat = Your table is in { $channel }.
tourney-seat-waiting = You have no game right now. I’ll call you when you do.
tourney-seat-bye = You have a bye this round. I’ll call you for the next.
tourney-seat-out = You were knocked out. **Tables** shows where to watch the rest.
tourney-seat-offered = A place came free, and you are next in line. Will you play on?
tourney-seat-withdrawn = You are no longer playing in this tournament.

## Private screens for an organiser

tourney-desk-before = `/tournament edit` changes anything until the start, and `/tournament disqualify` takes somebody off the list.
tourney-desk = What you do here is announced to everyone. To remove a player, use `/tournament disqualify`.
tourney-done = Done.
tourney-saved = Saved. This is how it stands now:
tourney-sure-start = Start now, with { $count } players?
    .others = { $others ->
        [one] One more has not checked in or has no place, and is left out.
       *[other] { $others } more have not checked in or have no place, and are left out.
    }
    .yes = Yes, start
tourney-sure-end = End after the current round? Everyone is ranked as they then stand, with no play-off, and the trophies are given.
    .yes = Yes, end it
tourney-sure-cancel = Cancel this tournament? All its tables close at once, and nobody gets a trophy. This cannot be undone.
    .yes = Yes, cancel it
tourney-sure-disqualify = Disqualify **{ $name }**? They cannot enter again, and once the tournament has started they are ranked last.
    .yes = Yes, disqualify

# $typed is what the organiser typed as the start time.
tourney-time-unreadable = I can’t read **{ $typed }** as a time. Try `in 2h`, `20:00` or `2027-01-05 19:30`.
tourney-time-past = **{ $typed }** has already passed.
tourney-time-far = **{ $typed }** is more than a year away.
tourney-time-vague = **{ $typed }** gives no clear time of day.
tourney-time-ambiguous = **{ $typed }** can be read in more than one way.
tourney-time-which = { $count ->
    [1] Did you mean this?
   *[other] Which did you mean?
}
tourney-time-zone = Times are read in this server’s time zone, { $zone }, which `/settings` changes.
tourney-time-stays = Until you choose, the start stays { $date }.
tourney-time-stays-by-hand = Until you choose, the tournament waits for a start by hand.
# The title and the label may have 45 characters.
tourney-time-form = When does it start?
    .label = Time, or empty to start by hand
    .hint = in 2h, 20:00 or 2027-01-05 19:30

tourney-which-game = Which game’s result is wrong?
tourney-correct = Tap a player to change how they did, then save. Everyone who won beats everyone who lost; for a draw, mark all as won. Ratings stay as they are.
# These are also buttons, where $name may have 24 letters.
tourney-mark-won = { $name }: won
tourney-mark-lost = { $name }: lost
tourney-mark-forfeit = { $name }: forfeit
tourney-drawn = A draw: { $names }
tourney-who-forfeits = Tap everyone who forfeits this game. The others share it, and ratings stay as they are.

## Announcements in the channel. $people are mentions, $count of them.

announce-check-in = **{ $event }** starts { $time }. **Check in now** to keep your place!
    { $people }
announce-rescheduled = **{ $event }** now starts { $date }, { $time }.
    { $people }
announce-by-hand = **{ $event }** no longer has a set time. An organiser will start it.
    { $people }
announce-postponed = I was offline during check-in, so **{ $event }** now starts { $time }.
announce-edited = An organiser changed the terms of **{ $event }**. `/tournament show` has them.
announce-promoted = A place in **{ $event }** came free, so you are in: { $people }
announce-demoted = **{ $event }** now has fewer places, so you are on the waiting list: { $people }
announce-removed = An organiser took { $people } off the list for **{ $event }**.
announce-too-few = **{ $event }** is called off: it needs { $least } players, and fewer checked in.
announce-never-started = **{ $event }** is called off: nobody started it for 30 days.
announce-started = An organiser has started **{ $event }**.
announce-dropped = Dropped from **{ $event }** for not checking in: { $people }
announce-no-place = **{ $event }** has started, and no place came free for you. Sorry! { $people }
announce-round = **{ $event }** · **{ $round }** begins! Each table calls its players, and anyone can watch.
announce-bye = { $count ->
    [1] { $people } has a bye in this round of **{ $event }**.
   *[other] Byes in this round of **{ $event }**, so I’ll call you for the next: { $people }
}
announce-offer = { $people }: a place in **{ $event }** came free, and you are next in line. Will you play on? The offer ends { $time }.
announce-offer-paused = { $people }: a place in **{ $event }** came free, and you are next in line. Will you play on when it is resumed?
announce-offer-lapsed = No answer came, so **{ $event }** goes on without { $people }. Nothing is forfeited.
announce-runners-up = Going on in **{ $event }** among the best runners-up, so please stay: { $people }
announce-hurried = This round of **{ $event }** has passed its time cap. Clocks drop to { $seconds } s a move.
announce-break = **{ $event }** · **{ $round }** is over. Play goes on { $time }.
announce-break-paused = **{ $event }** · **{ $round }** is over. The break begins when an organiser resumes.
announce-break-skipped = An organiser cut the break of **{ $event }** short.
announce-no-show = Withdrawn from **{ $event }** for missing a match: { $people }
announce-withdrew = { $people } has withdrawn from **{ $event }**.
announce-paused = An organiser paused **{ $event }**. All clocks are stopped, and no new game begins. It is cancelled unless it goes on within { $days } days.
announce-never-resumed = **{ $event }** is cancelled: it stayed paused for { $days } days.
announce-resumed = An organiser resumed **{ $event }**. The clocks are running again.
announce-disqualified = An organiser disqualified { $people } from **{ $event }**.
# The result follows on the next line.
announce-corrected = An organiser corrected a result of **{ $event }** ({ $round }, match { $match }, game { $game }):
announce-reseated = That changes who plays next in **{ $event }**, so the round is seated again.
announce-forfeited = A moderator ended a game of **{ $event }** ({ $round }, match { $match }, game { $game }):
announce-replayed = A moderator ended a game of **{ $event }** ({ $round }, match { $match }, game { $game }). It is dealt again.
announce-last-round = An organiser has decided that **{ $event }** ends after this round.
announce-ended = An organiser ended **{ $event }** early.
announce-cancelled = An organiser cancelled **{ $event }**.

## Refusals

refusal-tourney-organisers-only = That is for organisers: those with Manage Events, Manage Server or the organiser role chosen in `/settings`.
refusal-tourney-unknown = This server has no such tournament. `/tournament list` shows those it has.
refusal-tourney-none = No tournament is open in this server. `/tournament list` shows past ones.
refusal-tourney-none-yet = This server has had no tournament yet. `/tournament create` opens one.
refusal-tourney-which = That could mean several tournaments. Choose one with the command’s **tournament** option.
refusal-tourney-too-many = This server has the most tournaments that it may have open at once ({ $most }). Finish or cancel one first.
refusal-tourney-foreign-rule = The house rule `{ $option }` belongs to another game, so leave it out.
refusal-tourney-rerun-open = This tournament is already being run again. `/tournament list` has it.
refusal-tourney-no-offer = No place is on offer to you right now.
refusal-tourney-foreign-value = In this game `{ $option }` must be one of: { $values }.
refusal-tourney-nothing-to-edit = Add the options that you want to change, such as the start or the format.
refusal-tourney-over = This tournament is over.
refusal-tourney-started = This tournament has already started.
refusal-tourney-not-started = This tournament has not started yet.
refusal-tourney-too-few = It takes { $least } players to start. Ready so far: { $count }.
refusal-tourney-full = All { $most } places in this tournament are taken.
refusal-tourney-waiting-list-full = This tournament is full, and so is its waiting list.
refusal-tourney-no-check-in = Check-in is not open. `/tournament show` says how things stand.
refusal-tourney-not-entered = You are not playing in this tournament.
refusal-tourney-paused = This tournament is paused. `/tournament resume` goes on.
refusal-tourney-not-paused = This tournament is not paused.
refusal-tourney-no-break = There is no break to cut short.
refusal-tourney-ending = This tournament already ends after the current round.
refusal-tourney-disqualified-twice = That player is already disqualified.
refusal-tourney-no-results = No game of this round has a result yet, and those of earlier rounds stand.
refusal-tourney-same-result = That is the result already. Tap a player to change it.
refusal-tourney-results-stand = This tournament ended more than 24 hours ago, so its results stand.
