game-jumma = Jumma
    .pitch = Draw and discard to a winning hand, then throw it down and shout.
game-sunny = Sunny
    .pitch = Win cards from the sun, then play them out as Durak.

level-easy = Easy
level-medium = Medium
level-hard = Hard

## House rules. Each choice must make sense without its option's name.

option-sets = sets
    .description = How many fours of a kind win; three make a long game
choice-sets-1 = One four of a kind wins
choice-sets-3 = Three fours of a kind
option-draw = draw
    .description = Where a turn's card may come from
choice-draw-reserve = Stock only
choice-draw-either = Stock or discard pile
option-call = call
    .description = How the winner throws the hand
choice-call-ritual = Full call, with fouls
choice-call-quick = Quick call, one button
option-deck = deck
    .description = The size of the deck
choice-deck-36 = 36 cards
choice-deck-52 = 52 cards
option-variant = variant
    .description = Whether a defender may pass an attack on
choice-variant-throw-in = Throw-in Durak
choice-variant-transfer = Transfer Durak
option-throwers = throwers
    .description = Who may add cards to an attack
choice-throwers-all = Everyone may add cards
choice-throwers-neighbours = Only neighbours add
option-sides = sides
    .description = Whether everyone plays alone, or four play in pairs
choice-sides-solo = Everyone for themselves
choice-sides-pairs = Two against two
option-version = version
    .description = The usual quick game, or Skabok’s original (three fours of a kind, drawing from the pile)
choice-version-usual = The usual game
choice-version-original = Skabok’s original
choice-lead-at-dealer = The fool’s rematch
option-leftovers = leftovers
    .description = What happens to the last cards of the sun
choice-leftovers-aside = Leftovers are set aside
choice-leftovers-take = Leftovers are taken

## Moves

move-draw = Draw from the stock
move-pick = Pick up the discard
move-discard = Discard { $cards }
move-throw = Throw your hand!
move-capture = Capture { $cards }
move-attack = Lead { $cards }
move-beat = Beat with { $cards }
move-transfer = Transfer with { $cards }
move-add = Add { $cards }
move-take = Take
move-pass = Pass

## Events

event-jumma-deal = { $name } deals and turns up { $cards }.
event-jumma-draw = { $name } draws from the stock.
event-jumma-pick = { $name } picks up { $cards }.
event-jumma-discard = { $name } discards { $cards }.
event-jumma-reshuffle = The pile is shuffled into a new stock.
event-jumma-throw = { $name } throws { $cards }.
event-jumma-win = { $name } wins!
event-jumma-face-down = Foul! A card lands face down.
event-jumma-stray = Foul! A card sticks to the hand.
event-jumma-quiet = Foul! JUMMA was not shouted.
event-jumma-stalled = 150 turns and no winner: a draw.

event-sunny-deal = { $name } lays out the sun: { $cards }.
event-sunny-trump = { $cards } names trumps.
event-sunny-capture = { $name } captures { $second } with { $first }.
event-sunny-miss = { $name } turns up { $cards }, which joins the sun.
event-sunny-leftovers = { $name } takes what is left of the sun: { $cards }.
event-sunny-aside = The sun sets, and { $cards } { $count ->
    [one] is
   *[other] are
} put aside.
event-sunny-first-lead = Durak begins, and { $name } leads.

# Those without a game’s name are shared: the bout’s, and last the three that condense a story.

event-holds = { $name } holds { $cards }.
event-out-early = { $name } has no cards and is safe.
event-attack = { $name } attacks { $other } with { $cards }.
event-beat = { $name } beats { $second } with { $first }.
event-transfer = { $name } transfers to { $other } with { $cards }.
event-add = { $name } adds { $cards }.
event-take = { $name } decides to take.
event-pass = { $name } passes.
event-pick-up = { $name } picks up { $cards }.
event-beaten = All beaten: the cards are discarded.
event-out = { $name } is out, and safe.
event-fool = { $name } is the fool!
event-all-out = The last players go out together: a draw.
event-stalled = 40 takes in a row: a draw.
event-captures = { $name } captures { $cards }.
event-picked-up-before = { $name } picked up { $cards } earlier.
event-gone = Beaten off: { $cards }.
