## Wörter in Bildern. Der Platz ist knapp: Langer Text wird erst kleiner gesetzt, dann gekürzt.

picture-player = Person { $number }

## Die Rolle eines Platzes: etwa 11 Zeichen.

# Neben der Kartenzahl, an einem Platz ohne Rolle.
picture-cards = { $count ->
    [one] Karte
   *[other] Karten
}
picture-dealer = gibt
picture-attacker = greift an
picture-defender = verteidigt
picture-taking = nimmt auf
picture-place = raus · { $place }.
picture-played-by = { $name } spielt
picture-winner = gewinnt
picture-fool = Durak
picture-forfeit = kampflos
picture-foul = Foul

## Der Tisch

picture-trump = Trumpf
picture-last-bout = Zuletzt: { $name }
picture-last-beaten = wehrte ab
picture-last-taken = nahm auf
picture-up-to = bis zu
picture-limit = Bis zu { $count } { $count ->
    [one] Karte
   *[other] Karten
}
picture-pile = Ablage: { $count }
picture-stock = Stapel: { $count }
picture-no-stock = Stapel
    .more = leer
picture-turn = Zug { $number } von { $last }
picture-shout = JUMMA!
picture-void = Foul! Kein Sieg
picture-by-forfeit = Kampfloser Sieg
picture-no-winner = Kein Sieg
picture-draw = Unentschieden
picture-the-fool = { $count ->
    [1] Durak
   *[other] Duraks
}
picture-on-table = Auf dem Tisch
picture-sun = Die Sonne
picture-turned = Aufgedeckt

## Ein Blatt

# Über einer Karte, die gerade gekommen ist: etwa 4 Zeichen.
picture-new = neu
picture-no-cards = Keine Karten
# Statt der Zahl, wenn eine fehlende Karte in der Ablage liegt: etwa 8 Zeichen.
picture-buried = abgelegt
picture-run = Straße
picture-suit = Farbe
picture-progress = { $held }/{ $needed }

## Der Ruf bei Jumma

picture-face-down = Verdeckt!
picture-stuck = Klebt!
picture-ready = Bereit zum Werfen

## Wertungen und Turniere

picture-more-players = { $count ->
    [one] und { $count } weitere Person
   *[other] und { $count } weitere Personen
}
picture-more-tables = { $count ->
    [one] { $count } weiterer Tisch ausgeblendet
   *[other] { $count } weitere Tische ausgeblendet
}
picture-earlier-rounds = { $count ->
    [one] { $count } frühere Runde ausgeblendet
   *[other] { $count } frühere Runden ausgeblendet
}
