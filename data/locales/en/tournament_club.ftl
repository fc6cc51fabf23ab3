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
tourney-button-skip = Skip edition
tourney-button-stop = Stop series
tourney-button-champions = Champions
series-repeats = **Repeats:** { $how }.
    .untimed = **Repeats:** { $how }, once it has a start time.
series-last = This is the last of its series.
series-desk = Edits hold for later editions too, unless `/tournament edit` is given **only_this**.
series-saved = Saved for the editions to come. The next is due { $date }.
series-goes-on = The series goes on, and its next edition opens at once.
series-champions = **Roll of champions**
series-no-champions = No edition has been finished yet.
series-champion = Edition { $edition } · 🥇 **{ $name }**
    .nobody = Edition { $edition } · no champion
tourney-sure-skip = Skip this edition? Its sign-ups are dropped.
    .yes = Yes, skip it
tourney-sure-stop = Stop the series? This edition is still played, and no other follows.
    .yes = Yes, stop it
announce-skipped = An organiser skipped **{ $event }**. The series goes on.
announce-stopped = An organiser stopped the series, so **{ $event }** is its last edition.
announce-series-edited = An organiser changed the editions that follow **{ $event }**.
announce-unentered = Nobody entered the last { $editions } editions, so the series stops with **{ $event }**. `/tournament create` begins another.
refusal-series-needs-time = A series needs a **start** time, from which its dates are counted.
refusal-series-none = This tournament does not repeat.
refusal-series-skip-started = This edition has started. The next opens when it ends, and can be skipped then.

## For the whole server: its announcement channel and its Discord events

advertise-sign-up = Sign-up is open for **{ $event }** ({ $game }) in { $channel }. It starts { $date }, { $time }.
    .by-hand = Sign-up is open for **{ $event }** ({ $game }) in { $channel }.
advertise-last-call = **{ $event }** starts { $time } in { $channel }. Check in to play!
    .by-hand = **{ $event }** starts in { $channel } when an organiser says so.
tourney-calendar = To play, press Join in { $channel }, and check in before the start.
tourney-not-advertised = This tournament is not announced in the announcement channel, since not all who read it can view this one.
tourney-not-in-calendar = This tournament is left out of the server’s Discord events, since not everyone can view this channel.

## The moderators’ log. Each follows the mention of whoever did it.

deed-tourney-create = created “{ $event }”
deed-tourney-edit = edited “{ $event }”
deed-tourney-start = started “{ $event }”
deed-tourney-next = cut a break of “{ $event }” short
deed-tourney-pause = paused “{ $event }”
deed-tourney-resume = resumed “{ $event }”
deed-tourney-end = ended “{ $event }” early
deed-tourney-cancel = cancelled “{ $event }”
deed-tourney-skip = skipped “{ $event }”
deed-tourney-stop = stopped the series of “{ $event }”
deed-tourney-disqualify = disqualified { $player } from “{ $event }”
deed-tourney-correct = corrected game { $number } of match { $match } in “{ $event }”
deed-tourney-forfeit = had { $player } forfeit a game of “{ $event }”
deed-tourney-replay = had a game of match { $match } in “{ $event }” dealt again
