# Why a move is good. Each line follows the name of the move, in a hint or a review.
# $better is the move's card, and $rival that of the move it is compared with.
# $cards is whatever else the line names. Each may be one card, such as 7♥, or several.

advice-no-fouls = That hand had won. Turn every card face up, free any that stick, and shout in capitals.

## Jumma

advice-jumma-throw = You hold a winning hand. Throw it before someone else can!
advice-jumma-pick-wins = { $cards } completes a winning hand.
advice-jumma-pick-match = With { $cards } you hold { $count } of that rank, and a card from the stock may not match.
advice-jumma-pick-run = { $cards } fills a gap: with it you hold { $count } of the 12 ranks of a run.
advice-jumma-pick-block = An opponent probably holds the other three of this rank, so take { $cards } before they can.
advice-jumma-draw-no-match = { $cards } matches nothing in your hand, but a card from the stock may.
advice-jumma-draw-for = Your best hope is { $cards }, and only the stock can add to it now.
advice-jumma-pick = { $cards } is likely to do more for you than a card from the stock.
advice-jumma-draw = A card from the stock is likely to do more for you than { $cards }.
advice-jumma-run = Go for a run: even without { $better }, you hold { $count } of its 12 ranks.
advice-jumma-suit = Go for a suit: even without { $better }, you hold { $count } of the 12 cards you need.
advice-jumma-run-needs = You hold { $count } of the 12 ranks of a run. It needs { $rival }, and can spare { $better }.
advice-jumma-suit-needs = You hold { $count } of the 12 cards of a suit. It needs { $rival }, and can spare { $better }.
advice-jumma-breaks-set = Discarding { $rival } breaks up { $cards }. { $count ->
    [1] { $better } is alone in its rank, so it is further from four of a kind.
    [2] { $better } is only one of a pair, so it is further from four of a kind.
   *[other] { $better } is only one of three, so it is further from four of a kind.
}
advice-jumma-block = Keep { $cards }. Your opponents must have the other three, and cannot make four of a kind without it.
# $count is a percentage.
advice-jumma-likely-block = Keep { $cards }. Going by the discards, the chance that an opponent has the other three is about { $count }%, and they cannot make four of a kind without it.
advice-jumma-stuck-pair = Break up { $cards }: an opponent probably holds the other two and will not let them go.
advice-jumma-deader = With { $cards } in the pile, discarding { $better } cannot give anyone four of a kind. { $rival } is riskier, and more use to you: the pile has none of its rank.
advice-jumma-more-to-draw = Going by the cards seen, the stock probably holds more cards that match { $rival } than { $better }.
advice-jumma-safe = With { $cards } in the pile, { $better } is unlikely to bring you four of a kind, and discarding it cannot complete anyone else’s.
advice-sunny-capture-higher = { $better } is higher than { $rival }, and high cards beat attacks later.
advice-sunny-capture-suit = You hold no card of this suit yet, so { $cards } may save you a trump when you defend.
advice-jumma-lone = { $cards } is alone in its rank. Keep the cards that match: they are nearer to four of a kind.
advice-jumma-odds = Going by the cards seen so far, { $cards } is the one you can best spare.

## Sunny: the sun

advice-sunny-only-capture = You must capture, and { $cards } is the only card you can beat.
advice-sunny-capture-trump = { $cards } is a trump, and trumps win the second half.
advice-sunny-capture-high = You can capture nothing higher than { $cards }, and high cards beat attacks later.
advice-sunny-capture-match = It matches your { $cards }, and cards of one rank can all be shed in one bout.

## Bouts, in Sunny and in Durak

advice-bout-last-cards = That empties your hand, and being rid of your cards is the aim.
advice-bout-spends-trump = { $cards } is a trump. { $better } does the job, and the trump stays for an attack that nothing else beats.
advice-bout-transferred = { $rival } can be transferred with { $cards }, which passes the attack on.
advice-bout-defence-fails = If you beat with { $rival }, then { $cards } can be added, and you have nothing left that beats it.
advice-bout-guard = Keep { $rival }: an opponent holds { $cards }, and you have no other answer to it.
advice-bout-keep-set = Keep { $rival } together with { $cards }: cards of one rank can all be shed in one attack.
advice-bout-lower = { $better } is lower than { $rival }. Shed low cards first, since high ones beat more attacks.
advice-bout-sheds = This bout is then likely to rid you of { $cards }.
advice-bout-sheds-more = With { $better } this bout is likely to rid you of { $cards }, and with { $rival } of only { $count ->
    [one] { $count } card
   *[other] { $count } cards
}.
advice-bout-breaks-through = With { $cards } you are likely to make the defender take. Otherwise the attack is beaten off.
advice-bout-holds = With { $cards } you are likely to get through this bout. After { $rival } you would probably have to take.
# Only two players still hold cards.
advice-bout-forced-win = Play the rest right and your opponent is the fool, whatever they do.
advice-bout-forced-draw = Play the rest right and you hold the draw, whatever your opponent does.
advice-bout-tried = Looking ahead to the end of the game, this move works out best.

advice-bout-unbeatable = The defender holds nothing that beats { $cards }.
advice-bout-draws-trump = To beat { $cards }, the defender has to spend a trump.
advice-bout-draws-out = Nothing but { $cards } beats { $better }, so the defender has to spend a trump or take.
advice-bout-lowest-trump = Only a trump beats it, and { $cards } is your lowest. The higher ones are for later.
advice-bout-lead-together = That sheds several cards at once, and a bigger attack is harder to transfer.
advice-bout-lead-set = You also hold { $cards }, and cards of one rank can all be shed in one bout.
advice-bout-follow-up = Any card that beats { $better } has a rank that you hold, so you can then add one of these: { $cards }.
advice-bout-easy-answer = { $rival } lets the defender get rid of { $cards }. To beat { $better }, they need a better card.
advice-bout-cheap-attack = Lead low, and keep your stronger cards for defence.
advice-bout-free-add = The defender is taking anyway, so { $cards } leaves your hand for free.
advice-bout-cheap-add = Add { $cards } while you can: every card you add is one fewer to get rid of later.
advice-bout-press-on = { $cards } keeps the attack going: the defender must spend another card on it, or take everything.
advice-bout-ends = After { $cards } nothing can be added, so the attack is beaten off and you pick up nothing.
advice-bout-invites = Beating with { $rival } puts a new rank on the table, so { $cards } can be added against you.
advice-bout-beat-or-take = { $better } beats it. Taking puts { $cards } into your hand, and costs you your turn to attack.
advice-bout-take-match = Taking brings you cards that match { $cards }, and cards of one rank can all be shed in one attack.
advice-bout-take-now = Even after { $rival } you would probably have to take, and then with more cards on the table.
advice-bout-helps-defender = Adding { $rival } only helps the defender, who sheds { $cards } on it.

advice-bout-only-answer = Only { $cards } beats it, and taking would leave you more cards to shed.
advice-bout-safe-rank = Beating with { $cards } gives the attack no new card to add. Another answer would.
advice-bout-cheap-beat = { $cards } is enough to beat it, so your stronger cards stay in hand.
# $count is from 2 to 4.
advice-bout-transfer = Pass the attack on: the next player faces { $count } cards, and you shed one.

advice-bout-cannot-beat = You hold nothing that beats { $cards }, so this attack cannot be beaten off.
advice-bout-worse-to-come = Even if you defend, { $cards } can be added, and you cannot beat it. Save your cards.
advice-bout-take-saves-trump = Beating { $cards } would cost a trump, and you may need it more later.
advice-bout-keeps-trump = { $cards } is a trump, and you may need it more later.
advice-bout-take-trumps = Taking wins you { $cards }, and trumps decide the ending.
advice-bout-take = Defending is likely to cost you more than taking.
advice-bout-keep-trumps = Keep { $cards }: trumps are too good to add now.
advice-bout-pass = What you could add is likely to do more for you in a later bout.

## Durak

advice-durak-earns-trump = You draw first, and after this move you draw the last card of the stock, the trump { $cards }.
advice-durak-weak-spot = Going by how the defender has played, they probably cannot beat { $cards }.
advice-durak-may-be-transferred = If you play { $rival }, an opponent may hold the same rank and transfer the attack.
advice-durak-low-attack = While there is a stock, get rid of low cards like { $cards } and save trumps for the end.
advice-durak-low-add = { $cards } is neither high nor a trump. Add such cards whenever you can, and keep the strong ones for the end.
advice-durak-same-rank = That rank is on the table already, so { $cards } gives the attackers nothing new to add.
advice-durak-keep-high = Keep { $cards }: high cards are too good to part with while there is a stock.
advice-durak-save-set = Save { $rival } together with { $cards }: cards of one rank go in one attack, which counts most once the stock is gone.
# These five compare the rest of the bout after two moves, over many guesses at the hidden cards.
advice-durak-odds-they-take = Going by the cards seen, this move is likelier to make your opponent take.
advice-durak-odds-you-hold = Going by the cards seen, you are likelier to get through this bout without taking.
advice-durak-odds-trump-card = Count who draws how many: this way the face-up trump is likelier to come to you.
advice-durak-odds-your-trumps = Going by the cards seen, you are likely to hold more trumps once this bout is over and everyone has drawn.
advice-durak-odds-their-trumps = Going by the cards seen, your opponent is likely to hold fewer trumps once this bout is over and everyone has drawn.
