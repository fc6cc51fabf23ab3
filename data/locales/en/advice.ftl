# Why a move is good. Each line follows the name of the move, in a hint or a review.
# $cards is one card, such as 7♥, unless a comment says that it may be several.

advice-no-fouls = That hand had won. Turn every card face up, free any that stick, and shout in capitals.

## Jumma

advice-jumma-throw = You hold a winning hand. Throw it before someone else can!
advice-jumma-pick-wins = { $cards } completes a winning hand.
advice-jumma-pick-match = With { $cards } you hold { $count } of that rank, and a sure card beats a hoped-for one.
advice-jumma-pick-run = { $cards } fills a gap: with it you hold { $count } of the 12 ranks of a run.
advice-jumma-pick = { $cards } is likely to do more for you than a card from the reserve.
advice-jumma-draw = A card from the reserve is likely to do more for you than { $cards }.
# In these two, $cards is the card to discard.
advice-jumma-run = Go for a run: even without { $cards }, you hold { $count } of its 12 ranks.
advice-jumma-suit = Go for a suit: even without { $cards }, you hold { $count } of the 12 cards you need.
# In these two, $cards is a card to keep, not the one to discard.
advice-jumma-block = Hold on to { $cards }. Your opponents must have the other three, and cannot make four without it.
advice-jumma-likely-block = Hold on to { $cards }. An opponent probably has the other three.
advice-jumma-stuck-pair = Break up this pair: an opponent probably holds the other two and will not let them go.
advice-jumma-safe = { $count ->
    [one] Another card of this rank is in the pile, so nobody holds three to go with { $cards }.
   *[other] { $count } more cards of this rank are in the pile, so nobody holds three to go with { $cards }.
}
advice-jumma-lone = { $cards } is alone in its rank. Keep the cards that match: they are nearer to four of a kind.
advice-jumma-odds = Going by the cards seen so far, { $cards } is the one you can best spare.

## Sunny: the sun

advice-sunny-only-capture = You must capture, and { $cards } is the only card you can beat.
advice-sunny-capture-trump = { $cards } is a trump, and trumps win the second half.
advice-sunny-capture-high = You can capture nothing higher than { $cards }, and high cards beat attacks later.
# $cards may be several.
advice-sunny-capture-match = It matches your { $cards }, and cards of one rank can all be shed in one bout.

## Bouts, in Sunny and in Durak

advice-bout-last-cards = That empties your hand, so you cannot be the fool.
# Only two players still hold cards.
advice-bout-forced-win = Play the rest right and your opponent is the fool, whatever they do.
advice-bout-forced-draw = Play the rest right and you hold the draw, whatever your opponent does.
advice-bout-tried = Looking ahead to the end of the game, this move works out best.

advice-bout-unbeatable = The defender holds nothing that beats { $cards }.
advice-bout-draws-trump = To beat { $cards }, the defender has to spend a trump.
advice-bout-lead-together = That sheds several cards at once, and a bigger attack is harder to transfer.
# $cards may be several.
advice-bout-lead-set = Leading this rank lets you follow up with { $cards } in the same bout.
advice-bout-cheap-attack = Lead low, and keep your stronger cards for defence.
advice-bout-free-add = The defender is taking anyway, so { $cards } leaves your hand for free.
advice-bout-cheap-add = Every card you add is one fewer to get rid of later.

advice-bout-only-answer = Only { $cards } beats it, and taking would leave you more cards to shed.
advice-bout-safe-rank = Beating with { $cards } gives the attack no new card to add. Another answer would.
advice-bout-cheap-beat = { $cards } is enough to beat it, so your stronger cards stay in hand.
# $count is from 2 to 4.
advice-bout-transfer = Pass the attack on: the next player faces { $count } cards, and you shed one.

advice-bout-cannot-beat = You hold nothing that beats { $cards }, so this attack cannot be beaten off.
advice-bout-worse-to-come = Even if you defend, { $cards } can be added, and you cannot beat it. Save your cards.
advice-bout-take-saves-trump = Beating { $cards } would cost a trump, and you may need it more later.
advice-bout-take-trumps = Taking wins you { $cards }, and trumps decide the ending.
advice-bout-take = Defending is likely to cost you more than taking.
# $cards may be several.
advice-bout-keep-trumps = Keep { $cards }: trumps are too good to throw in now.
advice-bout-pass = What you could add is likely to do more for you in a later bout.

## Durak

advice-durak-earns-trump = You draw first, and this lets you reach the end of the stock: { $cards } will be yours.
advice-durak-weak-spot = Going by how the defender has played, they probably cannot beat { $cards }.
advice-durak-low-attack = While there is a stock, get rid of low cards like { $cards } and save trumps for the end.
advice-durak-low-add = Throw in { $cards } while there is a stock: you are likely to need it less than the rest.
advice-durak-same-rank = That rank is on the table already, so { $cards } opens no new one to throw in.
# $cards may be several.
advice-durak-keep-high = Keep { $cards }: high cards are too good to throw in while there is a stock.
