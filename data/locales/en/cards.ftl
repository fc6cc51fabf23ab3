language-name = English

rank-2 = 2
    .spoken = two
rank-3 = 3
    .spoken = three
rank-4 = 4
    .spoken = four
rank-5 = 5
    .spoken = five
rank-6 = 6
    .spoken = six
rank-7 = 7
    .spoken = seven
rank-8 = 8
    .spoken = eight
rank-9 = 9
    .spoken = nine
rank-T = 10
    .spoken = ten
rank-J = J
    .spoken = jack
rank-Q = Q
    .spoken = queen
rank-K = K
    .spoken = king
rank-A = A
    .spoken = ace

suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades

card-spoken = { $rank } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
card-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}

# Other words that a person may type for a card. One that ends in * takes any short ending.
typed-ranks =
    .r2 = deuce
    .r3 = threes
    .r4 = fours
    .r5 = fives
    .r6 = sixes
    .r7 = sevens
    .r8 = eights
    .r9 = nines
    .rT = tens
    .rJ = knave
    .rQ = queens
    .rK = kings
    .rA = aces
typed-suits =
    .C = club
    .D = diamond
    .H = heart
    .S = spade
typed-fillers = of the and
