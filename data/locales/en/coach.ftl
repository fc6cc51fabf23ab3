## The review

review-title = Review: move { $move }
review-played = You played: **{ $move }**
review-foul = a throw with a foul
review-better = Better: **{ $move }**
review-proven = This is **proven**: your move threw away a better result.
review-estimated = This is **estimated**: your move lowered your chances by about { $percent ->
    [one] { $percent } percentage point
   *[other] { $percent } percentage points
}.
review-page = { $page } of { $pages }, worst first. Judged only by what you could have known then.
review-clean = 🎓 The coach found no costly move of yours in that game. Well played!
refusal-review-not-yours = A review is for those who played the game. Anyone can step through it in `/history`.
refusal-review-under-way = The coach is still looking at a game of yours.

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

lesson-jumma-start = Jumma is a race to a winning hand, nearly always **four of a kind**. Twelve of one suit wins too, and so does a run of twelve ranks.
lesson-jumma-discard-1 = Each turn gives you a 13th card, and you discard one. You hold three aces, so you are waiting for the fourth. A lone queen is no help.
lesson-jumma-discard-2 = Pairs are worth keeping, since each may grow into four. Let another lone card go.
lesson-jumma-discard-3 = Watch the discards. You have already let one three go, so this one can’t make four until the pile is reshuffled.
lesson-jumma-throw-1 = The fourth ace! But holding it wins nothing yet: you must **throw your hand and shout**.
lesson-jumma-ceremony = In a real game, a foul here voids your win and the cards are dealt again. Here you can simply try again.
lesson-jumma-end = That’s Jumma! Try `/play jumma`: computers fill the empty seats, and **Hint** is there when you are unsure.

lesson-sunny-start = Sunny has two halves. First you win cards from the sun. Then you get rid of them, and the last one holding cards is **the fool**.
lesson-sunny-capture-1 = Your turn turns up a card. It **beats** lower cards of its suit, and captures one of them from the sun. You keep both. The card in the middle makes hearts **trumps**, so take the best trump you can.
lesson-sunny-capture-2 = A capture lets you go again. High cards will be good for defending later, so take the highest.
lesson-sunny-capture-3 = Capturing is compulsory, even when the cards are poor. Your turn ends only when a card beats nothing, and joins the sun.
lesson-sunny-capture-4 = The others have had their turns. Everyone sees every capture, so good players remember who holds what.
lesson-sunny-beat-1 = The stock is gone, and **Durak** begins. You are attacked! Beat the card with a higher one of its suit or with a trump. Use your cheapest.
lesson-sunny-beat-2 = The others may **add** cards of any rank that is on the table, and you must beat those too.
lesson-sunny-beat-3 = Your own cards count: each one you play puts a new rank on the table for them to match.
lesson-sunny-beat-4 = Keep going. If you gave up now, you would pick up everything on the table.
lesson-sunny-beat-5 = You have no higher card of this suit, but a **trump** beats any other suit.
lesson-sunny-beat-6 = A bout has six attack cards at most, so this is the last. Beat it, and they all leave the game.
lesson-sunny-attack-1 = You beat them all, so now you attack. Lead a low card, and keep the good ones.
lesson-sunny-take-1 = You can’t beat this one, so you **take** it and miss your turn to attack.
lesson-sunny-transfer-1 = With the house rule Transfer Durak, you can answer with a card of the **same rank** before beating anything. The whole attack then passes to the next player.
lesson-sunny-add-1 = An ace is on the table, so you may **add** yours, or pass. It’s your last card!
lesson-sunny-end = You’re out and safe, and somebody else is the fool. Try `/play sunny`: computers fill the empty seats, and **Hint** is there when you are unsure.
