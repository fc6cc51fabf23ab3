game-durak = Durak
    .pitch = Attack and defend. The last one holding cards is the fool.

choice-deck-24 = 24 cards
durak-no-stock = The stock is gone
durak-discarded = Discard pile { $count }
durak-epaulettes = 🎖️ { $name } gets epaulettes: the last card they took was { $card }, of the lowest rank.

## Pairs. A side’s letter is also drawn beside its players’ names.

side-letter-0 = A
side-letter-1 = B
side-name = Side { $letter }
side-players = { $side }: { $one } and { $other }

## Events. Those of a bout are shared with Sunny.

event-durak-deal = { $name } deals six cards each.
event-durak-trump = { $cards } names trumps, and lies under the stock.
event-durak-dealers-trump = { $name } shows the last card dealt: { $cards } names trumps.
event-durak-lowest-trump = { $name } shows the lowest trump, { $cards }.
event-durak-no-trumps = Nobody holds a trump.
event-durak-partners = { $name } and { $other } are partners.
event-durak-at-dealer = The first attack is on { $name }, who dealt.
event-durak-chair-left = { $name } is out, and { $other } plays for both.
event-durak-fools = { $name } and { $other } are the fools!
event-durak-first-lead = { $name } leads.
event-durak-discarded = Already discarded: { $cards }.
event-durak-draw = { $name } draws up to six.
event-durak-draw-last = { $name } draws the last of the stock, with { $cards }.
