## Names

table-name = { $game } · table { $number }
table-in-lobby = { $table } (lobby)
usual-rules = Usual rules
terms-unrated = Unrated

computer-0 = Fox
computer-1 = Bear
computer-2 = Hare
computer-3 = Wolf
computer-4 = Frog
computer-5 = Crane
computer-6 = Hedgehog
computer-7 = Rooster
computer-8 = Mouse
computer-9 = Cat

seat-computer = { $name } (computer, { $level })
seat-level = { $name }: { $level }
seat-away = { $name } (away)
seat-left = { $name } (left)
seat-dealer = dealer
seat-out = out, #{ $place }
# $counts is a list such as "Ann: 4 · Boris: 12".
cards-held = Cards held · { $counts }

## Buttons and selects. A label may have 80 characters, but a phone shows about 22.

button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-cancel = Cancel
button-rules = Rules
button-hand = My hand
button-menu = More
button-back = Back
button-back-again = I’m back
button-hint = Hint
button-refresh = Refresh
button-skip = Skip to the end
button-done = Done
button-chosen = ✓ { $card }
button-take-the-win = Take the win
button-news = All events
button-previous = Previous
button-next = Next
button-rematch = Rematch
button-review = Review
button-offer-abort = Offer to abort
button-agree-abort = Agree to abort
button-withdraw-abort = Play on after all
button-leave-for-good = Leave for good
button-preferences = Preferences
button-end-table = End the table
button-end-replay = Replay the game
button-end-forfeit = Forfeit…

select-remove = Remove a player (host)
select-table = Choose a table
select-suit = { $symbol } Your { $suit }
select-card = Choose a card: { $first } to { $last }
select-several = Lead several of one rank
select-which-cards = Which of them?

several-2 = Twos
several-3 = Threes
several-4 = Fours
several-5 = Fives
several-6 = Sixes
several-7 = Sevens
several-8 = Eights
several-9 = Nines
several-T = Tens
several-J = Jacks
several-Q = Queens
several-K = Kings
several-A = Aces

## The lobby

lobby-host = { $name } (host)
lobby-expires = Closes { $time } if nothing happens.
lobby-elsewhere = { $name } opened **{ $table }**. Join it in { $channel }.
lobby-joined = You have a seat in { $channel }.
lobby-left = You left the lobby.
start-note = { $players } — **{ $table }** is dealt! **My hand** shows your cards, and so does a DM if yours are open.
rematch-note = { $players } — a rematch is waiting for you at **{ $table }**.
dms-closed = I can’t send you DMs, so play here instead: **My hand** on the table, or `/hand`, shows your cards to you alone.

## The table

to-move = **{ $name }** to move.
throwers-to-move = Waiting to see who adds a card.
clock-runs-out = Time runs out { $time }.
clock-paused = The clock is stopped.
deal-hash = Deal’s hash: `{ $hash }`
deal-seed = Deal’s seed: `{ $seed }`
deal-promise = The cards were fixed before the first move. After the game the seed of the shuffle is shown here, and anyone can check it against this hash.
deal-proof = The seed decided the shuffle, and the hash is its SHA-256. The hash was under **More** from the deal on, so the cards were fixed before play.
table-alt-over = The table at the end of the game.
table-lost = This table could not be restored, and counts for nothing. Sorry! `/play` opens a new one.
table-moved = The table is at the bottom of this channel now.
shout = { $name } shouts: **{ $shout }**
shout-none = { $name } makes no sound at all.
void-dealt-again = That game is void. The cards have been dealt again.
void-seed = The void game’s seed: `{ $seed }`
abort-offered = { $votes } of { $people } would abort this game, unscored.

## A hand

hand-cards = **Your hand** ({ $count }): { $cards }
hand-new = New: { $cards }
hand-empty = You hold no cards.
hand-prompt = **Your move.** { $prompt }
hand-forced = You have only one move, which is made for you: **{ $move }**.
hand-away = **Your time ran out twice, so a stand-in has your seat.** Come back before the end, or you are scored last.
hand-left = You left this game. A stand-in finishes it, and you are scored last.
hand-excused = Your result was safe, so leaving costs you nothing.
hand-excused-pairs = Leaving costs you nothing. You still win or lose with your partner.
hand-hint = 💡 **{ $move }** – { $reason }
nudge = { $player }, it’s your move at **{ $table }**.
nudge-throwers = { $player }, cards may be added at **{ $table }**. See whether you have one.
news-title = Since your last move

## The end

end-place = **#{ $place }** { $name }
end-won = wins
end-fool = the fool
end-forfeit = forfeits
names-and-last = { $names } and { $last }
verdict-won = { $count ->
    [1] { $names } wins!
   *[other] { $names } win!
}
verdict-fool = { $count ->
    [1] { $names } is the fool!
   *[other] { $names } are the fools!
}
verdict-forfeit = { $count ->
    [1] { $names } forfeits
   *[other] { $names } forfeit
}
verdict-draw = A draw
end-try-original = Over already? **Skabok’s original** lasts longer: it takes three fours of a kind, and you may draw from the pile.
stand-in-ended = A stand-in made the last move for { $name }.
stand-in-ended-throw = A stand-in threw a winning hand for { $name }.
end-rating = { $rating } ({ $change })
end-rating-provisional = { $rating }? ({ $change })
closed-cancelled = This lobby was closed.
closed-expired = This lobby closed because nothing happened. `/play` opens a new one.
closed-idle = This game closed, unscored, after a day without a move.
closed-aborted = Everyone agreed to abort this game. It is not scored.
closed-moderator = A moderator ended this table. It is not scored.
closed-tournament = The tournament no longer needs this game. It is not scored.
closed-server-gone = The bot was removed from the server, so this game ends unscored.

## Choosing, leaving and ending a table

which-hand = Which table’s hand do you want?
which-table = Which table shall I move to the bottom?
which-leave = Which table do you want to leave?
which-abort = Which game do you want to abort?
which-end = { $count ->
    [one] One table is open in this server. Choose it to end it.
   *[other] { $count } tables are open in this server. Choose one to end it.
}
menu-leave = **Leave** hands your seat to a stand-in for good, and you are scored last.
menu-leave-away = You are scored last if you stay away, but you can **leave** at no cost.
menu-leave-safe = Your result is safe, so you can **leave** at no cost.
menu-leave-pairs = You can **leave** at no cost. You still win or lose with your partner.
menu-abort = **Abort** ends the game unscored, once everyone present agrees.
abort-voted = You offered to abort. The game goes on until everyone agrees. A move by someone who hasn’t agreed declines it.
abort-withdrawn = Your offer to abort is withdrawn.
end-fixture-question = This is a tournament game. Have it dealt again at a new table, or choose who forfeits it.
end-table-question = End this table? It will not be scored.

## Refusals

refusal-stale = That button was out of date, so nothing changed.
refusal-not-your-turn = It’s not your move, so nothing changed.
refusal-bout-over = That bout ended first, so nothing changed.
refusal-cannot-add = That card can’t be added any more, so it stays in your hand.
refusal-already-added = Too late: that card is already on the table.
refusal-not-seated = You have no seat at this table.
refusal-not-started = This game has not started yet.
refusal-already-started = This game has already started.
refusal-table-over = This table is over. `/play` opens a new one.
refusal-already-seated = You already have a seat here.
refusal-removed-by-host = The host removed you from this lobby. `/play` opens one of your own.
refusal-lobby-full = A lobby holds at most { $most } people. `/play` opens another.
refusal-no-free-seat = There is no free seat for a computer.
refusal-host-only = Only the host can do that.
refusal-away = A stand-in has your seat. Press **I’m back** first.
refusal-you-left = You have left this game, and cannot come back to it.
refusal-no-abort-in-tournament = A tournament game cannot be aborted.
refusal-no-abort-after-leaving = Somebody has left this game, so it must be played to its end.
refusal-not-a-member = You are no longer in that server.
refusal-not-delivered = Discord did not take my answer. Please try again.
refusal-no-hints = Hints are for unrated tables, and never in a tournament.
refusal-no-table-here = There is no table in this channel. `/play` opens one.
refusal-no-table-of-yours = You are not at any table. `/play` opens one.
refusal-no-tables = No table is open in this server.
refusal-rematch-started = The rematch has already started. `/play` opens a new table.
refusal-too-many-tables = You are at the most tables that one player may have ({ $most }). Finish one or `/leave` it first.
refusal-server-full = This server has the most tables that it may have at once ({ $most }). Try again when one ends.
refusal-wrong-channel = Games are played in { $channels } on this server.
refusal-missing-permissions = I can’t host a table here without these permissions: **{ $permissions }**. A moderator can grant them in this channel’s settings.
refusal-moderators-only = That needs the Manage Server permission.
refusal-too-fast = That’s a lot of clicks! Give it a second.
refusal-form-too-late = I was too slow to open that form. Please tap again.
refusal-worker-lost = I could not finish working that out. Please try again.
apology = Sorry, something went wrong on my side. If it keeps happening, give whoever runs the bot this id: `{ $id }`

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
permission-create_public_threads = Create Public Threads
permissions-wanting = I lack these permissions here: **{ $permissions }**. The game works, but without them there may be no pictures or threads.

## Jumma

jumma-table = Pile **{ $top }** ({ $pile }) · Stock { $reserve } · Turn { $turn } of { $last }
jumma-no-pile = empty
jumma-prompt-draw = Draw from the stock, or pick up **{ $top }**.
jumma-prompt-discard = Discard a card.
jumma-prompt-throw = You hold a winning hand! Throw it, or play on.
jumma-aim = { $aim } { $held }/{ $needed }
jumma-aim-buried = { $aim } (in the pile: { $cards })
jumma-blocked = { $name } held { $cards }, which { $other } needed.
jumma-won = With { $combination }.
jumma-won-sets = four { $rank ->
    [r2] twos
    [r3] threes
    [r4] fours
    [r5] fives
    [r6] sixes
    [r7] sevens
    [r8] eights
    [r9] nines
    [rT] tens
    [rJ] jacks
    [rQ] queens
    [rK] kings
   *[rA] aces
}
jumma-won-suit = twelve { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
jumma-won-run = a run of twelve

call-title = Make the call!
call-state = { $turned ->
    [0] One card sticks to your hand.
    [one] { $stuck ->
        [0] One card has turned over.
       *[other] One card has turned over, and another sticks to your hand.
    }
   *[other] { $stuck ->
        [0] Two cards have turned over.
       *[other] Two cards have turned over, and one sticks to your hand.
    }
}
call-fix = Tap each blue button, then throw.
call-fix-spoken = Press each button that says “Face down” or “stuck”, then throw.
call-ready = All 13 cards are face up and loose.
call-throw-now = Ready. Throw them!
call-fouls = The game is void if a card lands face down or sticks, or if you don’t shout JUMMA in capitals.
call-face-down = Face down
call-stuck = { $card } stuck
call-throw = Throw and shout
call-form = Throw and shout!
    .label = Your shout, LOUD
    .hint = JUMMA!

## Sunny

sunny-sun = The sun: { $cards }
sunny-turned = Turned up: **{ $card }**
sunny-prompt-capture = Capture a card of the sun with **{ $card }**.

## Bouts, in Sunny and Durak

bout-trumps = Trumps **{ $suit }**
bout-stock = Stock { $count }, with { $card } at the bottom
bout-attacking = { $attacker } attacks { $defender }, with { $limit ->
    [one] one card at most
   *[other] up to { $limit } cards
}
bout-taking = { $defender } is taking { $attacker }’s attack, of { $limit ->
    [one] one card at most
   *[other] up to { $limit } cards
}
bout-on-table = On the table: { $cards }
bout-beaten = { $attack } beaten by { $defence }
bout-prompt-attack = Lead a card against { $defender }.
bout-prompt-beat = Beat **{ $card }**, or take.
bout-prompt-beat-transfer = Beat **{ $card }**, transfer, or take.
bout-prompt-transfer = You can’t beat **{ $card }**: transfer, or take.
bout-prompt-take = You can’t beat **{ $card }**, so take the cards.
bout-prompt-add = Add a card, or pass.
bout-prompt-pile-on = { $defender } is taking. Add cards, or pass.
throw-prompt = Add a card, or press Done.
throw-prompt-taking = { $defender } is taking. Add cards, or press Done.
throw-ahead = You can already choose cards to add.
throw-chosen = To be added when the rules allow: **{ $cards }**. Tap a card again to keep it.
throw-missed = { $count ->
    [1] **{ $cards }** could not be added in time, and stays in your hand.
   *[other] **{ $cards }** could not be added in time, and stay in your hand.
}
last-bout-beaten = Last bout, beaten off by { $name }: { $cards }
last-bout-taken = Last bout, taken by { $name }: { $cards }
