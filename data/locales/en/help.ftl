# A line cannot begin with *, [ or a full stop, hence the empty { "" } before a heading.

greeting = 👋 I’m **Kozyr**, a card table for Jumma, Sunny and Durak. Tap one to play computers in private, or invite a friend with `/play`.
help-start = **Play** starts a private game against computers. `/play` invites friends.
help-commands =
    { "" }**Play**
    `/play` opens a table
    `/games` lists your tables
    `/learn`, `/rules` and the daily `/puzzle`

    { "" }**At a table**
    `/hand` shows your cards
    `/table` reposts the table
    `/leave` or `/abort` a game

    { "" }**Compete**
    `/leaderboard` `/profile` `/history` `/tournament`

    { "" }**Set up**
    `/preferences` `/privacy`
    Moderators: `/settings` `/tables` `/results` `/moderate` `/checkup`

button-help = How it works
button-daily-puzzle = Daily puzzle
button-commands = Commands
button-play-game = Play { $game }
button-play-original = Play Skabok’s original
button-play-pairs = Play two against two
button-rules-of = { $game } rules
button-learn = Learn { $game }
rules-page = Page { $page } of { $pages }
rules-ruling = † marks our ruling where the traditional rules are silent.

rules-jumma-1 =
    Three players hold 12 cards each. Be the first to hold **one** of these:
    - **four of a kind**, such as all four sevens (nearly every game is won this way);
    - **12 cards of one suit**;
    - **a run of 12 ranks** in any suits: A to Q, 2 to K, or 3 to A.

    On your turn you are given the top card of the stock, which makes 13. Then **discard** one, or **throw** your hand if it wins. The player after the dealer begins.

    Collect ranks you already have two or three of, and watch the discards: a card you need may already be in the pile.
    .title = Jumma: the aim
rules-jumma-2 =
    To win, you throw your hand on the pile and shout **“JUMMA!”** Three fouls make the game void:
    - a card lands **face down**;
    - a card **sticks** to your hand or flies aside;
    - your shout is missing or **too quiet**.

    After a foul nobody wins, and the same dealer deals again.†

    Here, Throw shows your 13 cards.† Tap any that have turned over or stuck, then press **Throw and shout** and type JUMMA in capitals.† JUMMY, ДЖУММА and ДЖУММИ count too, as drawn out as you like.
    .title = Jumma: the call
rules-jumma-3 =
    - When the stock runs out, the pile except its top card is shuffled into a new one.†
    - A winning hand that was dealt to you is thrown on your first turn. You may also play on instead of throwing.†
    - After 150 turns the game is a draw.†

    { "" }**House rules** are under Options in the lobby, and in `/play jumma`:
    - `sets`: ask for three fours of a kind, for a long game in which runs and suits matter.
    - `draw`: let players pick up the top discard instead of drawing. It cannot be discarded that turn.
    - `call`: make the call one button, with no fouls.

    Jumma is a retelling of Jummy, which Skabok published in 2004. **Skabok’s original** takes three fours of a kind and lets you draw from the pile.
    .title = Jumma: the fine print

rules-sunny-1 =
    Two to ten players first win cards, and then play them out as Durak.† The last one holding cards is **the fool**.

    Nine cards lie in a circle, the sun. The card in its middle names **trumps**. A card **beats** a lower one of its own suit, and a trump beats any other suit. Aces are high.

    On your turn a card is turned up from the stock.
    - If it beats a card of the sun, you must **capture** one of your choice.† You keep both, and go again.
    - If not, it joins the sun, and the next player’s turn begins.

    This goes on until the stock is gone. Trumps and high cards will help you later. Everyone sees what you take, so remember what they took!
    .title = Sunny: the sun
rules-sunny-2 =
    Now the hands are played out as Durak, in bouts.† Whoever holds the lowest trump attacks first, and the next player defends.

    1. The attacker **leads** one or more cards of one rank.
    2. The defender **beats** each card in turn, or **takes** them all.
    3. The others may **add** cards of any rank on the table, up to six in all and no more than the defender held. They may also add after a take.
    4. If all are beaten, the cards are discarded and the defender attacks next. If not, the defender picks them all up and the next player attacks.

    Run out of cards and you are safe.
    .title = Sunny: Durak
rules-sunny-3 =
    - Cards left in the sun are set aside.† Anyone who won no cards is safe at once.†
    - If the last players run out together, the game is a draw.† So it is after 40 takes in a row with nobody going out.†

    { "" }**House rules** are under Options in the lobby, and in `/play sunny`:
    - `variant`: in Transfer Durak, a defender who has beaten nothing yet may add a card of the led rank and pass the whole attack to the next player, who must hold enough cards to face it.
    - `deck`: 36 cards, from six to ace, or all 52.
    - `throwers`†: only the defender’s two neighbours may add cards.
    - `leftovers`†: the player who would draw next takes what is left of the sun.

    The traditional rules are credited to Ivan Lukyanov.
    .title = Sunny: the fine print

rules-durak-1 =
    Two to six players get six cards each, and try to be rid of them. The last one holding cards is **the fool**.

    The card under the stock names **trumps**. A card **beats** a lower one of its own suit, and a trump beats any other suit. Aces are high.

    Whoever holds the lowest trump attacks first, and the next player defends. With no trump in any hand, the player after the dealer attacks.†
    .title = Durak: the aim
rules-durak-2 =
    1. The attacker **leads** one or more cards of one rank.
    2. The defender **beats** each card in turn, or **takes** them all.
    3. The others may **add** cards of any rank on the table, also after a take: up to six in all, and no more than the defender held. Until a first attack has been beaten off, the limit is five.
    4. If all are beaten, the cards are discarded and the defender attacks next. If not, the defender picks them all up and the next player attacks.
    5. Everyone **draws** up to six, in secret: the attacker first, the defender last.

    Once the stock is gone, run out of cards and you are safe.
    .title = Durak: a bout
rules-durak-3 =
    - Everyone chooses cards to add at the same time. Nobody is told who could add or who passed, but the table may wait, as a real one does when someone hesitates.
    - If the last players run out together, the game is a draw. So it is after 40 takes in a row with nobody drawing or going out.†
    - In a rematch the fool deals, and is attacked first. A fool whose last take ended with a card of the lowest rank gets **epaulettes**, which change no score.

    { "" }**House rules** are under Options in the lobby, and in `/play durak`:
    - `deck`: 36 cards, all 52, or 24 for up to four players.
    - `variant`: in Transfer Durak, a defender who has beaten nothing yet may add a card of the led rank and pass the whole attack on.
    - `throwers`: only the defender’s two neighbours may add cards.
    .title = Durak: the fine print
rules-durak-4 =
    Four players can play **in pairs**: choose Two against two under Options in the lobby. Partners sit opposite each other, and do not see each other’s cards.†
    - Only the defender’s two opponents add cards, and there are no transfers.
    - A player who is out is not skipped. Their partner plays that seat too, attacking and defending with their own hand.
    - The side whose players are both out wins. The other two are the fools, even if one of them was out already.
    - In a rematch, the fool who held more cards deals.†
    .title = Durak: two against two

## Preferences. Each choice must make sense without its select's name, in about 22 letters.

preferences-title = Your preferences
preferences-intro = They apply to your own screens, in every server.
preference-language = Language
    .auto = Language: as in Discord
preference-four_colour = Deck
    .off = Deck: red and black
    .on = Deck: four colours
preference-order = Hand order
    .usual = Hand order: usual
    .rank = Hand order: by rank
    .suit = Hand order: by suit
preference-nudges = Reminders of your move
    .off = Reminders: off
    .on = Reminders: on
    .at-once = Reminders: at once
preference-keeps_trumps = Adding trumps while there is a stock
    .off = Add trumps: ask me
    .on = Add trumps: don’t ask
preference-challenges = Challenges from others
    .off = Challenges: off
    .on = Challenges: on
preference-text_only = Pictures
    .off = Pictures and text
    .on = Text only (screen reader)
