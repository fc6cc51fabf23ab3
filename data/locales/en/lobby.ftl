## A lobby

button-accept = Accept
button-decline = Decline
button-agree = Agree
button-options = Options
button-side-a = Side A
button-side-b = Side B
button-either-side = Either side
button-draw-sides = Draw sides by lot
select-invite = Invite people (host)
button-open-own = Open my own
button-play-rated = Play rated
button-play-unrated = Play unrated
button-result = See the result

lobby-kept = { $name } (invited)
lobby-crowd = **{ $count } players:** { $names }
lobby-computers = Computers
lobby-alone = If the host starts now, they play computers, unrated and with no clock.
lobby-awaits = The cards are dealt once everyone invited has come.
lobby-awaits-start = Waiting for those invited. The host then starts the game.
lobby-awaits-agreement = **The terms have changed.** Yet to agree: { $names }.
lobby-declines = { $count ->
    [1] { $names } has declined.
   *[other] { $names } have declined.
}
lobby-side = **{ $side }:** { $names }
lobby-no-side = **Side drawn by lot:** { $names }
lobby-two-together = You two are partners against computers, unless you choose different sides.
lobby-fool-deals = { $name } was the fool, and so deals and is attacked first.
lobby-deals-when-full = The cards are dealt once { $seats } are seated, or when the host starts.
lobby-can-start = { $free ->
    [0] Ready to start. More people would get a second table.
   *[other] Ready to start, with room for { $free } more.
}
lobby-will-split = Too many for one table: you will play at { $count } tables, with { $groups } people.
lobby-will-split-many = You will play at { $count } tables of up to { $most } people.
lobby-computers-fill = Computers take the empty seats.
lobby-unrated = With a computer, the game is unrated.
lobby-tables-unrated = { $count ->
    [1] That leaves **one table unrated**.
   *[other] That leaves **{ $count } tables unrated**.
}
lobby-rated-between-people = **Rated** between the people only, with no hints.
lobby-anyone-starts = Anyone seated may start now.
lobby-hosting = You are the host. **Options** sets the rules and the speed. I’ll tell you when somebody joins, or you can start right away.
options-intro = A choice applies at once. Whoever else is seated is asked to agree to it.
lobby-offer = **{ $table }** already has a seat for you, with { $names }.
lobby-declined = You declined. `/preferences` can turn challenges off.
seat-waiting = You have a seat in { $channel }. Your cards will appear right here.
seat-changed = The table in { $channel } now has the terms above. You are dealt in only if you agree.
closed-declined = The invitation was declined.
rematch-not-invited = I did not notify { $names } this time.
series-wins = Wins after { $games ->
    [one] { $games } game
   *[other] { $games } games
}: { $score }
series-fools = Times the fool after { $games ->
    [one] { $games } game
   *[other] { $games } games
}: { $score }

## Calls. Each is a plain message, whose first words show in a notification.

challenge-which = What will you play against **{ $name }**?
challenge-note = { $players } — { $host } challenges you at **{ $table }**.
told-wanted = { $host } is looking for a game of { $game }. { $players }
told-wanted-full = { $host } was looking for a game of { $game }, and the table is full now. { $players }
invitation-note = { $players } — { $host } invites you to **{ $table }**.
told-changed = { $player }, the host has changed the terms of **{ $table }** in { $channel }. Do you agree to these?
told-declined = { $player }, an answer came for **{ $table }** in { $channel }:
told-unanswered = { $player }, you need wait no longer: you can start **{ $table }** in { $channel }, with { $names }.
told-no-answer = No answer yet from { $names }.
told-without = It would start without { $names }, from whom no answer has come.
told-ready = { $player }, you can start **{ $table }** in { $channel }, with { $names }.
told-full = { $player }, **{ $table }** in { $channel } is full, with { $names }. Start it!
told-host-away = { $player }, the host has not started **{ $table }** in { $channel }, so you may.
told-closed = { $player }, **{ $table }** closed without a game: { $why ->
    [declined] the invitation was declined.
    [expired] nobody started it in time.
    [moderator] a moderator ended it.
   *[cancelled] the host cancelled it.
}
told-removed = { $player }, the host removed you from **{ $table }**.
told-dealt-alone = { $player }, the lobby was split, and you play the computer at **{ $table }**. The cards are dealt. The game is unrated and has no clock.
told-stood-in = { $player }, your time ran out at **{ $table }**, so a stand-in moved for you. Next time it takes your seat.
told-seat-taken = { $player }, a stand-in has your seat at **{ $table }**. Come back before the end, or you are scored last.
told-abort-offered = { $player }, somebody offers to abort **{ $table }**, unscored. Your next move declines.
told-others-left = { $player }, { $names } left **{ $table }**. Play on against the stand-in to finish the game.
told-won-by-forfeit = { $player }, { $names } left **{ $table }**, so you have won. Take the win now, or play on against the stand-in.
told-ended = { $player }, **{ $table }** is over.
    .won = You won!
    .lost = Somebody else won.
    .fool = You are the fool.
    .drawn = Nobody won.
    .forfeit = You forfeited it.

button-alerts = 🔔 Alerts
button-alert-on = 🔔 { $game }: on
button-alert-off = { $game }: off
alerts-title = Tell me when someone wants a game
alerts-intro = I’ll mention you when a lobby opens in this server, at most once in { $hours } hours. Tap a game to switch it on or off.

## /games

games-none = You are at no table. `/play` opens one, or play the computers now:
games-your-move = **Your move**
games-due = (due { $time })
games-away = **A stand-in has your seat**
games-invited = **You are invited** to { $table }
games-changed = **The terms have changed.** Do you agree?
games-your-start = **Ready for you to start**
games-lobby = Waiting for the deal
games-their-move = Waiting for the others

## Refusals

refusal-seats-kept = The seats here are kept for those invited. `/play` opens a table of your own.
refusal-not-invited = This invitation is not for you.
refusal-terms-changed = The host has changed the terms. Look at them, and press **Agree** if you like them.
refusal-not-agreed = Not everyone has agreed to the new terms. Wait for them, change the terms back, or remove them from the lobby.
refusal-side-full = That side has its two players. One of them can make room with **Either side**.
refusal-rematch-moved = This series has moved to a channel that you can’t see. `/play` opens a new table.
refusal-host-starts = Only the host can start for now. If they keep you waiting, I’ll tell you when you may.
refusal-too-few-seats = That makes { $wanted } players, but this table seats { $seats }.
refusal-house-rules-seats = Under this server’s house rules a table seats at most { $most } players, not { $players }.
refusal-friends-need-a-server = In a DM you can play only computers. To play a friend, use `/play` in a server that you share.
refusal-friends-not-private = A private game is against computers. To play a friend, leave out `private`.
refusal-challenge-self = You can’t invite yourself: you already have a seat.
refusal-challenge-bot = A bot can’t take a seat. To play computers, choose a game in `/help`.
refusal-friend-not-here = That person is not in this server.
refusal-friend-cannot-see = { $name } can’t see this channel. Ask them in one that they can.
refusal-takes-no-challenges = { $name } does not take challenges. Open a table with `/play`, and they can join if they like.
refusal-invited-too-often = { $name } has not taken up your last invitations. You can ask again { $time }, or open a table that they can join.
