## Recurring tournaments

command-tournament-skip = skip
    .description = Skip a series’ coming edition
command-tournament-stop = stop
    .description = Stop a series after this edition
option-repeat = repeat
    .description = Make it a series; needs a start
option-only_this = only_this
    .description = Leave later editions as they are
choice-repeat-daily = Daily
choice-repeat-weekly = Weekly
choice-repeat-fortnightly = Fortnightly
choice-repeat-monthly = Monthly
tournament-button-skip = Skip edition
tournament-button-stop = Stop series
tournament-button-champions = Champions
series-repeats = **Repeats:** { $how } at { $time } ({ $zone }).
    .untimed = **Repeats:** { $how }, once it has a start time.
series-last = This is the last of its series.
series-organise = Edits hold for later editions too, unless `/tournament edit` is given **only_this**.
series-saved = Saved for the editions to come. The next is due { $date }.
series-goes-on = The series goes on, and its next edition opens at once.
series-champions = **Roll of champions**
series-no-champions = No edition has been finished yet.
series-champion = Edition { $edition } · 🥇 **{ $name }**
    .nobody = Edition { $edition } · no champion
tournament-sure-skip = Skip this edition? Its sign-ups are dropped.
    .yes = Yes, skip it
tournament-sure-stop = Stop the series? This edition is still played, and no other follows.
    .yes = Yes, stop it
announce-skipped = An organiser skipped **{ $tournament }**. The series goes on.
announce-stopped = An organiser stopped the series, so **{ $tournament }** is its last edition.
announce-series-edited = An organiser changed the editions that follow **{ $tournament }**.
announce-unentered = Nobody entered the last { $editions } editions, so the series stops with **{ $tournament }**. `/tournament create` begins another.
refusal-series-needs-time = A series needs a **start** time, from which its dates are counted.
refusal-series-none = This tournament does not repeat.
refusal-series-followed = This tournament’s next edition has opened by itself. `/tournament list` shows it.
refusal-series-repeat-only-this = **repeat** is for the whole series, so it cannot go with **only_this**.
refusal-series-skip-started = This edition has started. The next opens when it ends, and can be skipped then.

## For the whole server: its announcement channel and its Discord events

advertise-sign-up = Sign-up is open for **{ $tournament }** ({ $game }) in { $channel }. It starts { $date }, { $time }.
    .by-hand = Sign-up is open for **{ $tournament }** ({ $game }) in { $channel }.
advertise-last-call = **{ $tournament }** starts { $time } in { $channel }. Check in to play!
    .by-hand = **{ $tournament }** starts in { $channel } when an organiser says so.
advertise-closed = Sign-up for **{ $tournament }** in { $channel } has closed.
advertise-cancelled = **{ $tournament }** was cancelled.
advertise-called-off = **{ $tournament }** was called off.
advertise-outdated = This announcement of a tournament is out of date.
tournament-calendar = To play, press Join in { $channel }, and check in before the start.
tournament-not-advertised = This tournament is not announced in the announcement channel, since not all who read it can view this one.
tournament-not-in-calendar = This tournament is left out of the server’s Discord events, since not everyone can view this channel.

## The moderators’ log. Each follows the mention of whoever did it.

log-tournament-create = created “{ $tournament }”
log-tournament-edit = edited “{ $tournament }”
log-tournament-start = started “{ $tournament }”
log-tournament-next = cut a break of “{ $tournament }” short
log-tournament-pause = paused “{ $tournament }”
log-tournament-resume = resumed “{ $tournament }”
log-tournament-end = ended “{ $tournament }” early
log-tournament-cancel = cancelled “{ $tournament }”
log-tournament-skip = skipped “{ $tournament }”
log-tournament-stop = stopped the series of “{ $tournament }”
log-tournament-disqualify = disqualified { $player } from “{ $tournament }”
log-tournament-correct = corrected game { $number } of match { $match } in “{ $tournament }”
log-tournament-forfeit = had { $player } forfeit a game of “{ $tournament }”
log-tournament-replay = had a game of match { $match } in “{ $tournament }” dealt again
tournament-log-round = { $play_off ->
        [1] play-off after round { $round }
       *[other] round { $round }
    }
