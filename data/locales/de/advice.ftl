# Warum ein Zug gut ist. Jede Zeile folgt in einem Tipp oder einer Analyse auf den Namen des Zugs.
# $cards ist eine Karte wie 7♥, wenn kein Kommentar etwas anderes sagt.

advice-no-fouls = Dieses Blatt hätte gewonnen. Dreh alle Karten richtig herum, löse klebende und ruf in Großbuchstaben.

## Jumma

advice-jumma-throw = Du hast ein Gewinnblatt. Wirf es hin, bevor dir jemand zuvorkommt!
advice-jumma-pick-wins = { $cards } macht dein Gewinnblatt komplett.
advice-jumma-pick-match = Mit { $cards } hast du { $count } Karten dieses Werts, und eine sichere Karte ist besser als eine erhoffte.
advice-jumma-pick-run = { $cards } schließt eine Lücke: Damit hast du { $count } der 12 Werte einer Straße.
advice-jumma-pick = { $cards } bringt dir wohl mehr als eine Karte vom Stapel.
advice-jumma-draw = Eine Karte vom Stapel bringt dir wohl mehr als { $cards }.
# In diesen beiden ist $cards die Karte, die abgelegt wird.
advice-jumma-run = Spiel auf Straße: Auch ohne { $cards } hast du { $count } der 12 Werte.
advice-jumma-suit = Spiel auf Farbe: Auch ohne { $cards } hast du { $count } der 12 nötigen Karten.
# In diesen beiden ist $cards eine Karte, die auf der Hand bleibt.
advice-jumma-block = Behalte { $cards }. Die übrigen drei müssen bei den anderen sein, und ohne deine Karte wird daraus kein Vierling.
advice-jumma-likely-block = Behalte { $cards }. Wahrscheinlich hat jemand die übrigen drei.
advice-jumma-stuck-pair = Gib dieses Paar auf: Wahrscheinlich hat jemand die übrigen zwei und rückt sie nicht heraus.
advice-jumma-safe = { $count ->
    [one] Eine weitere Karte dieses Werts liegt in der Ablage, also hat niemand drei, die zu { $cards } passen.
   *[other] { $count } weitere Karten dieses Werts liegen in der Ablage, also hat niemand drei, die zu { $cards } passen.
}
advice-jumma-lone = { $cards } ist deine einzige Karte dieses Werts. Behalte, was zusammenpasst: Das ist näher am Vierling.
advice-jumma-odds = Nach allem, was bisher zu sehen war, kannst du auf { $cards } am ehesten verzichten.

## Sonnig: die Sonne

advice-sunny-only-capture = Du musst erobern, und { $cards } ist die einzige Karte, die du schlagen kannst.
advice-sunny-capture-trump = { $cards } ist Trumpf, und Trümpfe entscheiden die zweite Hälfte.
advice-sunny-capture-high = Etwas Höheres als { $cards } kannst du nicht erobern, und hohe Karten wehren später Angriffe ab.
# $cards können mehrere sein.
advice-sunny-capture-match = Das passt zu { $cards } auf deiner Hand, und gleiche Werte kannst du in einem einzigen Angriff loswerden.

## Angriff und Abwehr, in Sonnig und in Durak

advice-bout-last-cards = Damit bist du alle Karten los und kannst nicht mehr Durak werden.
# Nur noch zwei haben Karten.
advice-bout-forced-win = Spielst du richtig weiter, wird dein Gegenüber Durak, egal was noch kommt.
advice-bout-forced-draw = Spielst du richtig weiter, ist dir das Unentschieden sicher, egal was noch kommt.
advice-bout-tried = Bis zum Spielende vorausgedacht, schneidet dieser Zug am besten ab.

advice-bout-unbeatable = Die Verteidigung hat nichts, womit sie { $cards } schlagen kann.
advice-bout-draws-trump = Um { $cards } zu schlagen, muss die Verteidigung einen Trumpf opfern.
advice-bout-lead-together = So wirst du mehrere Karten auf einmal los, und ein großer Angriff lässt sich schwerer schieben.
# $cards können mehrere sein.
advice-bout-lead-set = Spielst du diesen Wert aus, kannst du im selben Angriff { $cards } nachlegen.
advice-bout-cheap-attack = Spiel niedrig aus und heb dir die starken Karten zum Verteidigen auf.
advice-bout-free-add = Die Verteidigung nimmt ohnehin auf, also wirst du { $cards } gratis los.
advice-bout-cheap-add = Was du jetzt nachlegst, musst du später nicht mehr loswerden.

advice-bout-only-answer = Nur { $cards } schlägt diese Karte, und nach dem Aufnehmen müsstest du noch mehr loswerden.
advice-bout-safe-rank = Schlägst du mit { $cards }, kann niemand etwas Neues nachlegen. Bei einer anderen Karte schon.
advice-bout-cheap-beat = { $cards } reicht zum Schlagen, und deine stärkeren Karten bleiben auf der Hand.
# $count liegt zwischen 2 und 4.
advice-bout-transfer = Schieb den Angriff weiter: Wer nach dir sitzt, hat { $count } Karten vor sich, und du bist eine los.

advice-bout-cannot-beat = Du kannst { $cards } nicht schlagen, also lässt sich dieser Angriff nicht abwehren.
advice-bout-worse-to-come = Selbst wenn du verteidigst, kann { $cards } nachgelegt werden, und dagegen hast du nichts. Spar dir deine Karten.
advice-bout-take-saves-trump = { $cards } zu schlagen würde einen Trumpf kosten, und den brauchst du später vielleicht dringender.
advice-bout-take-trumps = Beim Aufnehmen bekommst du { $cards }, und Trümpfe entscheiden das Endspiel.
advice-bout-take = Verteidigen kostet dich wohl mehr als Aufnehmen.
# $cards können mehrere sein.
advice-bout-keep-trumps = Behalte { $cards }: Trümpfe sind jetzt zu schade zum Nachlegen.
advice-bout-pass = Was du nachlegen könntest, nützt dir später wohl mehr.

## Durak

advice-durak-earns-trump = Du ziehst zuerst und kommst so bis ans Ende des Talons: { $cards } gehört dann dir.
advice-durak-weak-spot = Nach dem bisherigen Spiel kann die Verteidigung { $cards } wahrscheinlich nicht schlagen.
advice-durak-low-attack = Solange es einen Talon gibt: Werde kleine Karten wie { $cards } los und spare Trümpfe fürs Ende.
advice-durak-low-add = Leg { $cards } nach, solange es einen Talon gibt: Die Karte brauchst du wohl weniger als den Rest.
advice-durak-same-rank = Dieser Wert liegt schon auf dem Tisch, also bringt { $cards } keinen neuen zum Nachlegen.
# $cards kann mehrere Karten sein.
advice-durak-keep-high = Behalte { $cards }: Hohe Karten sind zum Nachlegen zu schade, solange es einen Talon gibt.
