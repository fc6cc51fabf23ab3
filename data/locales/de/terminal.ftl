# Die Antworten, die Ja bedeuten, durch Leerzeichen getrennt.
terminal-yes = j ja y yes

## --help

usage = Ein Kartentisch für Discord. Ohne Befehl startet der Bot.
    .version = die Version ausgeben
    .language = die Sprache im Terminal
usage-run = Den Bot starten.
usage-play = Gegen den Computer spielen. Dafür ist kein Token nötig.
    .sides = bei pairs spielst du mit dem Computer gegenüber gegen die beiden anderen
    .players = Zahl der Plätze, deinen mitgezählt
    .level = eine Stärke für alle Computer oder eine für jeden (ohne Angabe medium)
    .seed = beliebiger Text: derselbe Seed gibt dieselben Karten
    .save = das Spielprotokoll hierhin schreiben
usage-replay = Ein Spielprotokoll Zug für Zug nacherzählen.
    .file = ein Protokoll oder eins pro Zeile; - liest Zeilen von der Standardeingabe
    .json = die letzte Stellung jedes Protokolls als JSON-Zeile ausgeben
    .hash = das Protokoll mit dem Hash abgleichen, den der Tisch gezeigt hat
    .suggest = zeigen, was diese Stärke als Nächstes spielen würde
usage-doctor = Einstellungen, Datenbank, Token und Befehle prüfen.
usage-backup = Die Datenbank kopieren. Das geht auch, während der Bot läuft.
    .file = eine Datei, oder ein Ordner für eine datierte Kopie; ohne Angabe der Ordner der täglichen Sicherungen

## Der Tisch in Worten

board-title = { $game } für { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
board-seat = { $name }: { $cards }
board-place = Platz { $place }, { $name }: { $cards }
board-no-cards = keine Karten
board-hand = Dein Blatt: { $cards }
board-partner = Mit dir spielt: { $name }
board-epaulettes = { $name } bekommt Schulterklappen: { $card }.
board-void = Das Spiel ist ungültig: Niemand gewinnt.

board-jumma-turn = Zug { $turn } von { $last }. Karten im Stapel: { $reserve }.
board-jumma-pile = Oben auf der Ablage: { $card }
board-jumma-taken = Deine neue Karte: { $card }

board-trump = Trumpf: { $suit } { $sign }
board-sunny-sun = Die Sonne: { $cards }. Karten im Stapel: { $stock }.
board-sunny-turned = Du deckst { $card } auf und musst damit erobern.
board-durak-stock = Karten im Stapel: { $stock }, die letzte ist { $card }. Abgelegt: { $discarded }.
board-durak-no-stock = Der Stapel ist leer. Abgelegt: { $discarded }.
board-bout = { $attacker } greift { $defender } an, mit höchstens { $limit ->
    [one] { $limit } Karte
   *[other] { $limit } Karten
}.
board-taking = { $defender } nimmt auf und kann insgesamt { $limit ->
    [one] { $limit } Karte
   *[other] { $limit } Karten
} bekommen.
board-beaten = { $card } geschlagen mit { $by }
board-unbeaten = { $card } ungeschlagen

## kozyr play

# Ereignisse nennen die Person in der dritten Person: „Mensch gibt“.
play-person = Mensch
play-computer = Computer { $number } ({ $level })
# Farben werden mit ihren englischen Buchstaben getippt.
play-how = Du spielst als „Mensch“. Gib die Nummer eines Zugs ein, seine Worte oder nur die Karten, etwa 7H (C Kreuz, D Karo, H Herz, S Pik). Außerdem: tipp, hilfe, ende.
# Die Wörter für jeden Befehl, kleingeschrieben und durch Leerzeichen getrennt. Der englische Name geht immer.
play-command =
    .hint = tipp t
    .help = hilfe ?
    .quit = ende beenden q exit
play-your-move = Du bist dran
play-prompt = Zug:
play-hint = Tipp: { $number }. { $move } – { $reason }
play-call = Deine Karten landen auf dem Tisch. Ruf jetzt JUMMA in Großbuchstaben, sonst ist das Spiel ungültig!
play-shout = Ruf:
play-over = Spielende
play-deal-again = Neu geben? [J/n]
play-seed = Seed: { $seed }
play-left = Du verlässt den Tisch.
play-saved = Das Protokoll steht in { $file }.

refusal-no-such-number = Die Züge haben die Nummern 1 bis { $last }.
refusal-which-move = Welchen Zug meinst du? { $moves }
refusal-level-count = --level nennt { $given } Stärken, aber der Computer hat { $count ->
    [one] { $count } Platz
   *[other] { $count } Plätze
}. Gib eine Stärke für alle an oder eine für jeden.

## kozyr replay

replay-seat = Sitz { $seat }
replay-to-move = { $name } ist dran: { $moves }
replay-suggestion = Stärke „{ $level }“ empfiehlt: { $move }
replay-hash-matches = Der Seed passt zum Hash, die Karten standen also vor dem Spiel fest.
replay-bad-record = Zeile { $line }: { $problem }
replay-bad-move = Zeile { $line }, Zug { $move }: { $problem }

refusal-hash-malformed = „{ $value }“ ist kein Hash eines Tischs: Der hat 64 Hexadezimalziffern.
refusal-hash-differs = Das Protokoll passt nicht zu diesem Hash. Sein Seed hat den Hash { $actual }.
refusal-hash-not-dealt = Das Protokoll legt seine Karten mit „deck“ oder „start“ selbst fest, daher kann kein Hash dafür bürgen.
