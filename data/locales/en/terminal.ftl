# The answers that mean yes, with spaces between.
terminal-yes = y yes

## --help

usage = A card table for Discord. With no command, it runs the bot.
    .version = print the version
    .language = the terminal's language
usage-run = Run the bot.
usage-play = Play a game against the computer. It needs no token.
    .sides = with pairs, you and the computer opposite you play against the other two
    .players = how many seats, yours among them
    .level = one level for all computer players, or one for each (medium if not given)
    .seed = any text: the same seed deals the same cards
    .save = write the game's record here
usage-replay = Tell a recorded game move by move.
    .file = one record, or one a line; - reads lines from standard input
    .json = print the last position of each record as a line of JSON
    .hash = check the record against the hash that its table showed
    .suggest = add this level's move for the seat to move
usage-doctor = Check the settings, database, token and commands.
usage-backup = Copy the database. It is safe while the bot runs.
    .file = a file, or a folder for a dated copy; by default that of the daily backups

## The table in words

board-title = { $game } for { $count ->
    [one] { $count } player
   *[other] { $count } players
}
board-seat = { $name }: { $cards }
board-place = Place { $place }, { $name }: { $cards }
board-no-cards = no cards
board-hand = Your hand: { $cards }
board-partner = Your partner: { $name }
board-epaulettes = { $name } gets epaulettes: { $card }.
board-void = The game is void: nobody wins.

board-jumma-turn = Turn { $turn } of { $last }. Cards in the stock: { $reserve }.
board-jumma-pile = Top of the pile: { $card }
board-jumma-taken = Your new card: { $card }

board-trump = Trumps: { $suit } { $sign }
board-sunny-sun = The sun: { $cards }. Cards in the stock: { $stock }.
board-sunny-turned = You turn up { $card }, and it must capture.
board-durak-stock = Cards in the stock: { $stock }, the last is { $card }. Discarded: { $discarded }.
board-durak-no-stock = The stock is gone. Discarded: { $discarded }.
board-bout = { $attacker } attacks { $defender }, with at most { $limit ->
    [one] { $limit } card
   *[other] { $limit } cards
}.
board-taking = { $defender } is taking, and can be given { $limit ->
    [one] { $limit } card
   *[other] { $limit } cards
} in all.
board-beaten = { $card } beaten by { $by }
board-unbeaten = { $card } unbeaten

## kozyr play

# Events name the person in the third person: "Player deals".
play-person = Player
play-computer = Computer { $number } ({ $level })
play-how = You are Player. Type a move's number, its words, or just its cards, like 7H. Also: hint, help, quit.
# The words for each command, with spaces between. The English name always works too.
play-command =
    .hint = hint h
    .help = help ?
    .quit = quit q exit
play-your-move = Your move
play-prompt = Move:
play-hint = Hint: { $number }. { $move } — { $reason }
play-call = Your cards hit the table. Now shout JUMMA in capitals, or the game is void!
play-shout = Shout:
play-over = Game over
play-deal-again = Deal again? [Y/n]
play-seed = Seed: { $seed }
play-left = You leave the table.
play-saved = The record is in { $file }.

refusal-no-such-number = The moves are numbered from 1 to { $last }.
refusal-which-move = Which one? { $moves }
refusal-level-count = --level names { $given } levels, but the computer has { $count ->
    [one] { $count } seat
   *[other] { $count } seats
}. Give one level for all, or one for each.

## kozyr replay

replay-seat = Seat { $seat }
replay-to-move = { $name } is to move: { $moves }
replay-suggestion = { $level } suggests: { $move }
replay-hash-matches = The seed matches the hash, so these cards were fixed before play.
replay-bad-record = Line { $line }: { $problem }
replay-bad-move = Line { $line }, move { $move }: { $problem }

refusal-hash-malformed = “{ $value }” is not a table's hash, which has 64 hex digits.
refusal-hash-differs = The record does not match that hash. Its seed's hash is { $actual }.
refusal-hash-not-dealt = The record sets its own cards with “deck” or “start”, so no hash can vouch for it.
