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
refusal-still-thinking = I’m still working on your last question. Try again in a moment.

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
lesson-jumma-discard-3 = Watch the discards. You have already let one three go, so this one can’t make four until the pile is reshuffled.
lesson-jumma-throw-1 = The fourth ace! But holding it wins nothing yet: you must **throw your hand and shout**.
lesson-jumma-ceremony = In a real game, a foul here voids your win and the cards are dealt again. Here you can simply try again.
lesson-jumma-end = That’s Jumma! In a real game, **Hint** is there when you are unsure.

lesson-sunny-start = First you win cards from the sun. Then you play them out as **Durak**.
lesson-sunny-capture-1 = You turned up J♠. It captures a lower card of its suit, and you keep both.
lesson-sunny-capture-2 = A capture lets you go again. The middle card made diamonds **trumps**, which beat any other suit.
lesson-sunny-beat-1 = The stock is gone, so Durak begins: get rid of your cards. **Beat** the attack with a higher club or a trump, or you must take it.
lesson-sunny-beat-2 = The others may **add** any rank that is on the table. Beat that too.
lesson-sunny-attack-1 = All beaten, so now you **attack**. Lead a low card.
lesson-sunny-add-1 = A jack is on the table, so you may add yours. It’s your last card!
lesson-sunny-end = You’re out and safe. The last one holding cards is **the fool**.

lesson-durak-start = You join a game near its end. The last one holding cards is **the fool**.
lesson-durak-attack-1 = You attack. Lead a low card, and keep your hearts: they are **trumps**.
lesson-durak-add-1 = A higher club beat it. You may **add** any rank that is on the table.
lesson-durak-beat-1 = All beaten, so those cards left the game. You **drew** up to six, and now you defend: **beat** with a higher spade.
lesson-durak-beat-2 = You have no diamond, but a trump beats any other suit. Otherwise you would **take** everything on the table.
lesson-durak-attack-2 = The stock is gone, so nobody draws. Lead both jacks at once, from the menu.
lesson-durak-attack-3 = Whoever takes misses their attack, so it’s you again.
lesson-durak-add-2 = You may add even after a take. It’s your last card!
lesson-durak-end = You’re out and safe. In a real game, **Hint** is there when you are unsure.
