# Why a move is good. Each line follows the name of the move, in a hint or a review.

advice-no-fouls = That hand had won. Turn every card face up, free any that stick, and shout in capitals.

## Jumma

advice-jumma-throw = You hold a winning hand. Throw it before someone else can!
advice-jumma-pick-wins = { $cards } completes a winning hand.
advice-jumma-pick-match = With { $cards } you hold { $count } of that rank, and a sure card beats a hoped-for one.
advice-jumma-pick-run = { $cards } fills a gap: with it you hold { $count } of the 12 ranks of a run.
advice-jumma-pick = { $cards } is likely to do more for you than a card from the reserve.
advice-jumma-draw = A card from the reserve is likely to do more for you than { $cards }.
advice-jumma-run = Go for a run: you hold { $count } of its 12 ranks without { $cards }.
advice-jumma-suit = Go for a suit: you hold { $count } of the 12 cards you need without { $cards }.
advice-jumma-block = Hold on to { $cards }. Your opponents must have the other three, and cannot make four without it.
advice-jumma-likely-block = Hold on to { $cards }. The discards suggest that an opponent has the other three.
advice-jumma-stuck-pair = Break up this pair: an opponent probably holds the other two and will not let them go.
advice-jumma-safe = With { $count ->
    [one] another card
   *[other] { $count } more cards
} of its rank in the pile, nobody can be holding three to go with { $cards }.
advice-jumma-lone = { $cards } is alone in its rank. Keep the cards that match: they are nearer to four of a kind.
advice-jumma-odds = Going by the cards seen so far, { $cards } is the one you can best spare.

## Sunny: the sun

advice-sunny-only-capture = You must capture, and { $cards } is the only card you can beat.
advice-sunny-capture-trump = { $cards } is a trump, and trumps win the second half.
advice-sunny-capture-high = You can capture nothing higher than { $cards }, and high cards beat attacks later.
advice-sunny-capture-match = It matches your { $cards }, and cards of one rank can all be shed in one bout.

## Sunny: Durak

advice-sunny-last-cards = That empties your hand, and nobody without cards is the fool.
advice-sunny-forced-win = From here you can win by force, whatever your opponent does.
advice-sunny-tried = Playing the game out many times from here speaks for this move.

advice-sunny-unbeatable = The defender holds nothing that beats { $cards }.
advice-sunny-draws-trump = To beat { $cards }, the defender has to spend a trump.
advice-sunny-lead-together = That sheds { $count } cards at once, and a bigger attack is harder to transfer.
advice-sunny-lead-set = Leading this rank lets you follow up with { $cards } in the same bout.
advice-sunny-cheap-attack = Lead low, and keep your stronger cards for defence.
advice-sunny-free-add = The defender is taking anyway, so { $cards } leaves your hand for free.
advice-sunny-cheap-add = Every card you add is one fewer to get rid of later.

advice-sunny-only-answer = Only { $cards } beats it, and taking would leave you more cards to shed.
advice-sunny-safe-rank = Beating with { $cards } gives the attack no new card to add. Another answer would.
advice-sunny-cheap-beat = { $cards } is enough to beat it, so your stronger cards stay in hand.
advice-sunny-transfer = Pass the attack on: the next player faces { $count } cards, and you shed one.

advice-sunny-cannot-beat = You hold nothing that beats { $cards }, so this attack cannot be beaten off.
advice-sunny-worse-to-come = Even if you defend, { $cards } can be added, and you cannot beat it. Save your cards.
advice-sunny-take-saves-trump = Beating { $cards } would cost a trump, which is worth more to you later.
advice-sunny-take = Defending would cost you more than these cards will.
advice-sunny-keep-trumps = Keep { $cards }: trumps are too good to throw in now.
advice-sunny-pass = The cards you could add will do more for you in a later bout.
