game-jumma = Jumma
    .pitch = Sammle ein Gewinnblatt, wirf es auf den Tisch und ruf laut.
game-sunny = Sonnig
    .pitch = Erobere Karten aus der Sonne und spiel sie dann als Durak aus.

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer

## Hausregeln. Jede Auswahl muss ohne den Namen ihrer Option verständlich sein.

option-sets = vierlinge
    .description = Wie viele Vierlinge gewinnen
choice-sets-1 = Ein Vierling gewinnt
choice-sets-3 = Drei Vierlinge (lang)
option-draw = ziehen
    .description = Woher die neue Karte kommen darf
choice-draw-reserve = Nur vom Stapel ziehen
choice-draw-either = Auch von Ablage ziehen
option-call = ruf
    .description = Wie der Sieg ausgerufen wird
choice-call-ritual = Voller Ruf mit Fouls
choice-call-quick = Kurzer Ruf per Knopf
option-deck = karten
    .description = Mit wie vielen Karten gespielt wird
choice-deck-36 = 36 Karten
choice-deck-52 = 52 Karten
option-variant = variante
    .description = Ob Angriffe geschoben werden dürfen
choice-variant-throw-in = Durak ohne Schieben
choice-variant-transfer = Durak mit Schieben
option-throwers = nachlegen
    .description = Wer bei einem Angriff nachlegen darf
choice-throwers-all = Alle legen nach
choice-throwers-neighbours = Nur Nachbarn legen nach
option-sides = teams
    .description = Ob alle für sich spielen oder vier in zwei Teams
choice-sides-solo = Alle für sich
choice-sides-pairs = Zwei gegen zwei
option-version = fassung
    .description = Das übliche kurze Spiel oder Skaboks Original mit drei Vierlingen und Ziehen von der Ablage
choice-version-usual = Das übliche Spiel
choice-version-original = Skaboks Original
choice-lead-at-dealer = Revanche des Durak
option-leftovers = rest
    .description = Was mit dem Rest der Sonne passiert
choice-leftovers-aside = Sonnenrest kommt weg
choice-leftovers-take = Sonnenrest aufnehmen

## Züge. Im Terminal genügt das erste Wort, das keine Karte ist. Das soll daher das Verb sein.

move-draw = Ziehen vom Stapel
move-pick = Nehmen von der Ablage
move-discard = { $cards } ablegen
move-throw = Jumma rufen!
move-capture = { $cards } erobern
move-attack = { $cards } ausspielen
move-beat = Schlagen mit { $cards }
move-transfer = Schieben mit { $cards }
move-add = { $cards } nachlegen
move-take = Aufnehmen
move-pass = Passen

## Ereignisse

event-jumma-deal = { $name } gibt und deckt { $cards } auf.
event-jumma-draw = { $name } zieht vom Stapel.
event-jumma-pick = { $name } nimmt { $cards } von der Ablage.
event-jumma-discard = { $name } legt { $cards } ab.
event-jumma-reshuffle = Die Ablage wird zu einem neuen Stapel gemischt.
event-jumma-throw = { $name } wirft das Blatt auf den Tisch: { $cards }.
event-jumma-win = { $name } gewinnt!
event-jumma-face-down = Foul! Eine Karte landet verdeckt.
event-jumma-stray = Foul! Eine Karte bleibt an der Hand kleben.
event-jumma-quiet = Foul! Das war kein lautes JUMMA.
event-jumma-stalled = 150 Züge ohne Sieg: unentschieden.

event-sunny-deal = { $name } legt die Sonne aus: { $cards }.
event-sunny-trump = { $cards } bestimmt den Trumpf.
event-sunny-capture = { $name } erobert { $second } mit { $first }.
event-sunny-miss = { $name } deckt { $cards } auf und legt die Karte in die Sonne.
event-sunny-leftovers = { $name } nimmt den Rest der Sonne auf: { $cards }.
event-sunny-aside = Die Sonne geht unter, und { $cards } { $count ->
    [one] wird
   *[other] werden
} abgelegt.
event-sunny-first-lead = Durak beginnt, { $name } spielt aus.

# Die ohne Spielnamen gelten für alle Spiele: die eines Angriffs und zuletzt zwei zum Zusammenfassen.

event-holds = { $name } hat { $cards }.
event-out-early = { $name } hat keine Karten und ist in Sicherheit.
event-attack = { $name } greift { $other } mit { $cards } an.
event-beat = { $name } schlägt { $second } mit { $first }.
event-transfer = { $name } schiebt mit { $cards } weiter zu { $other }.
event-add = { $name } legt { $cards } nach.
event-take = { $name } will aufnehmen.
event-pass = { $name } passt.
event-pick-up = { $name } nimmt { $cards } auf.
event-beaten = Alles geschlagen: Die Karten werden abgelegt.
event-out = { $name } ist raus und in Sicherheit.
event-fool = { $name } ist Durak!
event-all-out = Die Letzten sind gleichzeitig raus: unentschieden.
event-stalled = 40-mal in Folge aufgenommen: unentschieden.
event-captures = { $name } erobert { $cards }.
event-picked-up-before = { $name } hat zuvor { $cards } aufgenommen.
event-gone = Abgewehrt: { $cards }.
