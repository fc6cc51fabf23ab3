## The review

review-title = Review: move { $move }
review-task = You played **{ $move }** here. Can you find a better move?
review-same-move = That is the move you played. Try another.
review-no-better = “{ $move }” gives away too much as well. Try another.
review-found = ✅ You found it!
review-found-other = ✅ “{ $move }” is sound too.
review-played = You played: **{ $move }**
review-foul = a throw with a foul
review-better = Better: **{ $move }**
review-proven = This is **proven**: your move threw away a better result. The moves shown are the best for both sides.
review-proven-plainly = This is **proven**: your move threw away a better result.
review-line-played = **After your move** it can go on:
review-line-better = **After the better move:**
review-got-away = With the cards as they lay, the move does no harm at first. It only lowered your chances.
review-estimated = This is **estimated**: your move lowered your chances by about { $percent ->
    [one] { $percent } percentage point
   *[other] { $percent } percentage points
}.
review-page = Mistake { $page } of { $pages }, worst first. Judged only by what you could have known then.
review-clean = 🎓 The coach found no costly move of yours in that game. Well played!
review-too-short = 🎓 You had too few decisions in that game for the coach to judge your play.
review-left = 🎓 You did not play that game through yourself. The coach found no costly move among those you made.
button-answer = Show the answer
button-line-played = After your move
button-line-better = After the better move
button-see-replay = Replay
button-play-out = Play it out
refusal-review-not-yours = A review is for those who played the game. Anyone can step through it in `/history`.
refusal-still-thinking = I’m still working on your last question. Try again in a moment.

## A line of play. $cards is all the attack cards of a bout, each with what beat it.

line-attack = { $name } attacks { $other }: { $cards }.
line-transfer = { $name } transfers to { $other }: { $cards }.
line-taken = { $other } takes.
# $trumps is a list of $held cards.
line-left = { $name } is left with { $count ->
    [one] { $count } card
   *[other] { $count } cards
} ({ $held ->
    [0] no trumps
   *[other] trumps: { $trumps }
}).
event-jumma-drew = { $name } draws { $cards }.

## Cards seen. Each place is followed by its cards.

button-seen = Cards seen
seen-title = Cards seen
seen-holds = **{ $name } holds** ({ $count } of { $all }):
seen-gone = **Discarded:**
seen-pile = **In the pile:**
seen-reshuffled = **Shuffled into the stock**, and perhaps drawn since:
seen-drawn = **Drawn by one opponent or the other:**
seen-nothing = Nothing to remember yet.
seen-note = Only what everyone was shown. Any other card is in your hand, face up on the table, or still unseen.

## Lessons. `lesson-<game>-<verb>-<n>` explains the learner's n-th move of that kind.

command-learn = learn
    .description = Learn a game by playing a short guided one, in private

lesson-title = Learn { $game }
lesson-step = Step { $step } of { $steps }
lesson-do = 👉 **{ $move }**
lesson-other-move = That’s a legal move too, but this lesson goes on with: **{ $move }**.
lesson-foul-face-down = Foul: a card was still face down! Tap it first.
lesson-foul-stray = Foul: a card was still stuck to your hand! Tap it first.
lesson-foul-quiet = Foul: too quiet! Type JUMMA in capitals.

lesson-jumma-start = Be the first to hold a winning hand, nearly always **four of a kind**.
lesson-jumma-discard-1 = Each turn gives you a 13th card, and you discard one. You hold three aces, so you are waiting for the fourth. A lone queen is no help.
lesson-jumma-discard-2 = Pairs are worth keeping, since each may grow into four. Let another lone card go.
lesson-jumma-discard-3 = Watch the discards. You have already discarded a 3, so this 3 can’t become four of a kind until the pile is reshuffled.
lesson-jumma-throw-1 = The fourth ace! But holding it wins nothing yet: you must **throw your hand and shout**.
lesson-jumma-ceremony = In a real game, a foul here voids your win and the cards are dealt again. Here you can simply try again.
lesson-jumma-end = That’s Jumma! In a real game, **Hint** is there when you are unsure.

lesson-sunny-start = First you win cards from the sun. Then you play them out as **Durak**.
lesson-sunny-capture-1 = You turned up J♠. It captures a lower card of its suit, and you keep both.
lesson-sunny-capture-2 = After a capture you turn up another card. Your six of clubs beat nothing: a **miss**, so it joined the sun and the others had their turns. Now you have turned up a diamond. Diamonds are **trumps**, which beat any other suit.
lesson-sunny-beat-1 = The stock is gone, so Durak has begun: get rid of your cards. { computer-1 } beat off the first attack, and now attacks you. You have no club, so **beat** it with your trump, or you must take it.
lesson-sunny-beat-2 = The others may **add** any rank that is on the table. Beat that too.
lesson-sunny-attack-1 = All beaten, so now you **attack**. Lead a low card.
lesson-sunny-add-1 = { computer-0 } beat your nine with a king, and now attacks { computer-1 }. You may **add** too, since a jack is on the table. It’s your last card!
lesson-sunny-end = You’re out and safe. The last one holding cards is **the fool**.

lesson-durak-start = You join a game near its end. The last one holding cards is **the fool**.
lesson-durak-attack-1 = You attack. Lead a low card, and keep your hearts: they are **trumps**.
lesson-durak-add-1 = A higher club beat it. You may **add** any rank that is on the table.
lesson-durak-beat-1 = All beaten, so those cards were discarded. You **drew** up to six, and now you defend: **beat** with a higher spade.
lesson-durak-beat-2 = You have no diamond, but a trump beats any other suit. Otherwise you would **take** everything on the table.
lesson-durak-attack-2 = The stock is gone, so nobody draws. Lead both jacks at once, from the menu.
lesson-durak-attack-3 = { computer-0 } could not beat your jacks, and took them. Whoever takes misses their attack, so it’s you again.
lesson-durak-add-2 = You may add even after a take. It’s your last card!
lesson-durak-end = You’re out and safe. In a real game, **Hint** is there when you are unsure.
