# A command's or option's name is lower case with no spaces, up to 32 letters.
# A description has up to 100.

## /moderate

command-moderate = moderate
    .description = Deal with cheats, and see what moderators have done
command-moderate-bar = bar
    .description = Bar a member from play and leaderboards; they forfeit any game under way
option-moderate-bar-player = player
    .description = Whom to bar
option-moderate-bar-days = days
    .description = For how many days; for good if left out
option-moderate-bar-reason = reason
    .description = For the log. The member can read it in their own data
command-moderate-lift = lift
    .description = Lift a member’s bar
option-moderate-lift-player = player
    .description = Whose bar to lift
command-moderate-bars = bars
    .description = List who is barred
command-moderate-void = void
    .description = Void all of a player’s games, or a pair’s; this can be undone
option-moderate-void-player = player
    .description = Whose games to void
option-moderate-void-opponent = opponent
    .description = Only the games with this opponent
command-moderate-suspects = suspects
    .description = List pairs of players whose games look arranged
command-moderate-log = log
    .description = See what moderators and organisers have done

bar-for-good = for good
bar-until = until { $time }
# $length is bar-for-good or bar-until.
bar-done = { $player } is barred from play and leaderboards { $length }. Their results stand unless you use `/moderate void`, and `/moderate lift` ends the bar.
bar-shorten = { $player } is already barred { $old }. Replace that with a shorter bar, { $new }?
button-shorten-bar = Shorten the bar
lift-done = { $player } may play again, and is back on the leaderboards.
refusal-not-barred = { $player } is not barred. `/moderate bars` lists those who are.
bars-title = Barred members
bars-none = Nobody is barred.
select-lift = Lift a bar
choice-lift = Lift bar { $number }

suspects-title = Suspicious pairs
suspects-none = No pair stands out: nobody keeps forfeiting to one opponent, or plays only to lose to them.
suspects-pair = **{ $number }.** { $gainer } against { $giver }
suspects-figures = Won { $wins } of { $games }, { $forfeits } by forfeit · rating { $gain } · all games of the loser: { $all }
suspects-caution = Figures are no proof. `/history` shows the games move by move.
button-void-pair = Void { $number }…

# $games is such as "5 games".
void-player-question = Void all that { $player } has played here ({ $games })?
void-pair-question = Void all that { $player } and { $other } have played together ({ $games })?
void-many-effect = The games will count for nobody who sat at them, and ratings and season trophies are worked out again. Tournament standings stay. You can undo this.
button-void-many = Void them
void-many-done = Voided: { $games }. The leaderboards follow shortly. You can also undo this later, in `/moderate log`.
void-trophies = These trophies were won with voided games. Taking one disqualifies its holder from that tournament, and the others move up. That cannot be undone.
void-trophy = **{ $number }.** { $player }: place { $place } in “{ $tournament }”
button-take-trophy = Take trophy { $number }
button-undo = Undo
button-undo-entry = Undo { $number }
undo-done = Restored: { $games }. The leaderboards follow shortly.
refusal-nothing-to-void = There is no such game that still counts.
refusal-nothing-to-undo = Those games have already been restored.

## The log. Each deed follows the name of whoever did it.

log-title = Moderators’ log
log-empty = Nothing has been logged yet.
log-barred-for-good = barred { $player } for good
log-barred-until = barred { $player } until { $until }
log-lifted = lifted the bar of { $player }
log-voided-player = voided the games of { $player } ({ $count })
log-voided-pair = voided the games between { $player } and { $other } ({ $count })
log-void-undone = restored voided games ({ $count })
log-game-void = voided game { $number }
log-game-restore = restored game { $number }
log-season-ended = ended season { $number }
log-exported = exported the results
log-board-posted = posted the { $game } leaderboard
log-board-unposted = took the { $game } leaderboard down
log-table-ended = ended a table of { $game }
log-role-tied = tied { $role } to results at { $game }
log-role-untied = untied { $role } from results at { $game }
log-house-rules = changed the house rules of { $game }
log-setting-channels = changed the allowed channels
log-setting-speed = changed the default speed
log-setting-season_length = changed the length of seasons
log-setting-language = changed the language
log-setting-time_zone = changed the time zone
log-setting-organiser_role = changed the organisers’ role
log-setting-announce_channel = changed the announcement channel
log-setting-announce_role = changed the role that announcements ping
log-setting-scheduled_events = switched Discord events on or off
log-setting-puzzle_channel = changed the daily puzzle’s channel
