refusal-unknown-card = “{ $text }” is not a card. Write one like 7C, TH or 10♥.
refusal-unknown-suit = “{ $text }” is not a suit. Write C, D, H or S.
refusal-malformed-move = “{ $move }” is not a move of this game.
refusal-illegal-move = “{ $move }” is not allowed now.
refusal-game-over = “{ $move }” comes after the end of the game.
refusal-unknown-game = There is no game “{ $value }”. The games are: { $known }.
refusal-unknown-option = This game has no option “{ $option }”. Its options are: { $known }.
refusal-unknown-value = Option “{ $option }” cannot be { $value }. Its values are: { $known }.
refusal-record-too-large = The record is over 1 MB, which no game needs.
refusal-record-empty = There is no record here.
refusal-record-seed = “seed” is not valid Unicode. Save the record as UTF-8.
refusal-record-not-json = The record is not valid JSON: { $reason }.
refusal-record-format = The record has format { $value }, and this version reads format 1.
refusal-record-missing = “{ $field }” is missing.
refusal-record-type = “{ $field }” has the wrong type: expected { $expected ->
    [number] a whole number
    [list] a list
    [object] a JSON object
   *[text] text
}.
refusal-record-range = “{ $field }” is { $value }, but must be from { $low } to { $high }.
refusal-record-deck = “deck” must hold each of the deck’s { $size } cards exactly once.
refusal-record-no-start = A record of { $game } cannot have a “start”.
refusal-record-hands = “start” needs a hand for each player: { $players }, not { $hands }.
refusal-record-repeated-card = “start” has { $card } twice.
refusal-record-foreign-card = “start” has { $card }, which is not in this deck.
refusal-record-empty-attacker = The attacker in “start” has no cards.
refusal-record-no-stock = The “start” of { $game } cannot have a “stock”.
refusal-record-stock-trump = The last card of “stock” lies face up and must be a trump, but is { $card }.
refusal-record-empty-hand = Seat { $seat } in “start” has no cards, which cannot be while there is a stock.
refusal-pack-too-small = A deck of { $size } cards is enough for { $most } players, not { $players }.
refusal-pairs-players = Pairs take four players, not { $players }.
refusal-pairs-transfer = Pairs are never played with transfers.
