## Words drawn inside pictures. Room is tight: a long text is set smaller, and then cut short.

picture-player = Player { $number }

## A seat's role: about 11 letters.

# Beside the number of cards, at a seat with no role.
picture-cards = { $count ->
    [one] card
   *[other] cards
}
picture-dealer = dealer
picture-attacker = attacks
picture-defender = defends
picture-taking = takes
picture-place = out · #{ $place }
picture-played-by = { $name } plays
picture-winner = winner
picture-fool = fool
picture-forfeit = forfeit
picture-foul = foul

## The table

picture-trump = Trumps
picture-last-bout = Last bout: { $name }
# Under the defender’s name, beside the last bout: about 8 letters.
picture-last-beaten = defended
picture-last-taken = took
picture-up-to = up to
picture-limit = Up to { $count } { $count ->
    [one] card
   *[other] cards
}
picture-pile = Pile: { $count }
picture-stock = Stock: { $count }
picture-no-stock = Stock
    .more = empty
picture-turn = Turn { $number } of { $last }
picture-shout = JUMMA!
picture-void = Foul! No winner
picture-by-forfeit = Won by forfeit
picture-no-winner = No winner
picture-draw = A draw
picture-the-fool = { $count ->
    [1] The fool
   *[other] The fools
}
picture-on-table = On the table
picture-sun = The sun
picture-turned = Turned up

## A hand

# Over a card that has just come: about 4 letters.
picture-new = new
picture-no-cards = No cards
# In place of a meter’s figure, when a card that it lacks lies in the pile: about 8 letters.
picture-buried = in pile
picture-run = Run
picture-suit = One suit
picture-progress = { $held }/{ $needed }

## Jumma's call

picture-face-down = Face down!
picture-stuck = Stuck!
picture-ready = Ready to throw

## Ratings and tournaments

picture-more-players = { $count ->
    [one] and { $count } more player
   *[other] and { $count } more players
}
picture-more-tables = { $count ->
    [one] { $count } more table is not shown
   *[other] { $count } more tables are not shown
}
picture-earlier-rounds = { $count ->
    [one] { $count } earlier round is not shown
   *[other] { $count } earlier rounds are not shown
}
