# A command's or option's name is lower case with no spaces, up to 32 letters.
# A description has up to 100.

## /settings

command-settings = settings
    .description = Choose this server’s channels, house rules, seasons, time zone and language

settings-title = Server settings
settings-channels-all = **Channels** for tables: any
settings-channels-some = **Channels** for tables: only these
settings-channels-gone = **Channels:** the allowed ones were all deleted, so no table can open.
select-channels = Allow only some channels
button-all-channels = Allow every channel
settings-speed = **Default speed**
settings-season_length = **Seasons**
choice-season_length-monthly = A new season every month
choice-season_length-quarterly = A new season every quarter
choice-season_length-manual = Ended by hand
settings-language = **Language** of public messages
settings-language-auto = As the server’s Discord
settings-organiser = **Extra tournament organisers**
select-organiser = Choose a role
settings-time-zone = **Time zone**: { $zone }, now { $time }
button-time-zone = Time zone
button-house-rules = House rules
settings-rules-title = { $game }: house rules
settings-rules-intro = New tables use these, unless `/play` says otherwise.
# The title and the label may have 45 characters each.
time-zone-form = Time zone
    .label = A big city, a zone or an offset
    .hint = Berlin, Europe/Moscow, UTC+3
refusal-unknown-time-zone = I don’t know the time zone “{ $zone }”. Try a big city near you, such as Berlin or New York, or an offset such as UTC+3.
refusal-misspelt-time-zone = I don’t know the time zone “{ $zone }”. Did you mean { $guess }?

## /results

command-results = results
    .description = Look after this server’s results and leaderboards
command-results-void = void
    .description = Strike a game from the ratings and leaderboards, or restore one
option-results-void-number = number
    .description = The game’s number in /history
command-results-export = export
    .description = Download every result of this server as CSV and for Excel
command-results-post = post
    .description = Post a leaderboard here that keeps itself up to date
command-results-unpost = unpost
    .description = Take a posted leaderboard down
command-results-end-season = end-season
    .description = End this season now, and announce its podium

button-void = Void…
button-restore = Restore…
button-void-confirm = Void this result
button-restore-confirm = Restore this result
void-question = Void this result? It will count for nothing, and every rating is worked out again without it. You can restore it later.
restore-question = This result is voided. Restore it? Every rating is worked out again with it.
void-in-tournament = This was a tournament game. The tournament’s own standings stay as they are.
void-done = Game { $number } is voided. Ratings are being worked out again, and the leaderboards follow shortly.
restore-done = Game { $number } counts again. Ratings are being worked out again, and the leaderboards follow shortly.

export-done = Here are this server’s results, with a row for each player of each game.
export-part = Here is part { $part } of this server’s results. Another follows.
export-last-part = Here is part { $part } of this server’s results, the last one.
refusal-no-results = This server has no finished games yet.
refusal-export-under-way = An export is already under way. Try again when it has arrived.

board-posted = The leaderboard is posted, and updates after each game. Posting again moves it, and `/results unpost` takes it down.
board-unposted = The { $game } leaderboard is taken down.
refusal-no-posted-board = No { $game } leaderboard is posted in this server.
refusal-cannot-post-board = I need the View Channel and Send Messages permissions here to keep a leaderboard up to date. In a thread I need Send Messages in Threads.

season-end-question = End season { $number } now? Its podium is announced and gets trophies, and season ratings start afresh. This cannot be undone.
season-end-barred = Barred now, and so left off its final leaderboard and podium for good: { $players }
button-end-season = End season { $number }
season-end-done = Season { $number } has ended, and the next one has begun.
refusal-season-over = Season { $number } has already ended.
refusal-season-empty = This season has no rated games yet, so there is nothing to end.

## Bars

refusal-barred-for-good = This server’s moderators have barred you from playing here.
refusal-barred-until = This server’s moderators have barred you from playing here until <t:{ $moment }:f>.

## /settings: announcements

button-announcing = Announcements
settings-announce_channel = **Tournaments** are announced in
    .unset = No channel
settings-announce_role = **Role to ping** for them
    .unset = No role
settings-events-on = **Discord events:** scheduled tournaments appear there too.
settings-events-off = **Discord events:** tournaments do not appear there.
button-events-on = Show them as events
button-events-off = Stop showing them
settings-puzzle_channel = **The daily puzzle** is posted in
    .unset = No channel
refusal-cannot-announce = I cannot post in { $channel }. It must be a text channel where I have View Channel and Send Messages.
refusal-role-not-pingable = I cannot ping { $role }. Use a role that has “Allow anyone to @mention this role” switched on.
refusal-role-organises = A role that results earn cannot also be the organisers’ role.
permission-asked = ⚠️ This needs the **{ $permission }** permission, which I lack. [Grant it](<{ $link }>), or switch it on for my role.
