# Namen von Befehlen und Optionen: kleingeschrieben, ohne Leerzeichen, bis 32 Zeichen.
# Beschreibungen: bis 100 Zeichen.

## Am Ende eines Spiels

end-foul = Foul
unrated-casual = Ungewertet: Dieser Tisch wurde ohne Wertung eröffnet.
unrated-computer = Ungewertet: Ein Computer hat mitgespielt.
unrated-foul = Ungewertet: Das Spiel endete mit einem Foul.
rating-given-up = Dieses Spiel wurde in den ersten Zügen aufgegeben. Es zählt nur gegen die, die gegangen sind.
rating-faded = Die Wertungen ändern sich weniger als sonst, weil dieselben Leute heute schon oft gegeneinander gespielt haben.
rating-forfeited-again = Ein zweiter kampfloser Sieg gegen dieselbe Person binnen einer Woche bringt nichts ein.
rating-beside-computer = Gewertet wurden nur die Menschen untereinander.
rating-provisional = { $games ->
   *[other] Eine Wertung mit ? ist vorläufig: Sie braucht { $games } gewertete Spiele gegen mindestens zwei Personen.
}

## Anzahlen, die in Listen für sich stehen

count-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
count-games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
# Nach einer Liste von Namen.
and-more = { $count ->
    [one] und { $count } weitere Person
   *[other] und { $count } weitere
}
# Statt des Namens einer Person, die ihre Daten hat löschen lassen.
deleted-player = Gelöschtes Profil

## /leaderboard

command-leaderboard = rangliste
    .description = Sieh nach, wer auf diesem Server führt und wo du stehst
option-by = nach
    .description = Wonach sortiert wird
choice-by-rating = Nach Wertung
choice-by-wins = Nach Siegen
choice-by-streak = Nach längster Serie
option-period = zeitraum
    .description = Diese Saison oder die ewige Rangliste
choice-period-season = Diese Saison
choice-period-all-time = Ewige Rangliste
option-season = saison
    .description = Die Nummer einer früheren Saison
option-leaderboard-page = seite
    .description = Welche Seite

select-game = Spiel
select-measure = Sortieren nach
select-season = Saison
# Springt zur ersten Seite.
button-top = Spitze
button-my-rank = Mein Platz

leaderboard-title = { $game }-Rangliste
season-open = Saison { $number } (läuft)
season-past = Saison { $number }
# $time liest sich wie „in 6 Tagen“.
board-ends = endet { $time }
# $time ist ein Datum.
board-ended = endete am { $time }
board-rank = **{ $rank }.**
board-you = **{ $name }** (du)
# Kurz halten: Ein Handy zeigt etwa 35 Zeichen pro Zeile.
board-line-rating = { $rank } { $name } · **{ $rating }** · Siege { $won }/{ $played }
# $wins und $games sind count-wins und count-games.
board-line-wins = { $rank } { $name } · **{ $wins }**, { $games }
board-line-streak = { $rank } { $name } · **{ $streak } in Folge**, { $games }
board-provisional = { $games ->
   *[other] Eine Wertung mit ? ist vorläufig und steht hinter den anderen: Sie braucht { $games } gewertete Spiele gegen mindestens zwei Personen.
}
board-page = Seite { $page } von { $pages } · { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
}
board-without-you = Du stehst nicht in dieser Rangliste.
board-empty = Keine gewerteten { $game }-Spiele in dieser Saison.
board-casual = Hier gibt es noch keine gewerteten { $game }-Spiele, daher zählen ungewertete Siege. Gewertet wird, wenn nur Menschen mitspielen.
board-no-games = Hier gibt es noch keine { $game }-Spiele, weder gewertete noch ungewertete. `/play` eröffnet einen Tisch.
board-keeps-up = Diese Rangliste aktualisiert sich selbst.
refusal-no-such-season = Auf diesem Server gibt es keine Saison { $number }.

## Das Ende einer Saison

podium-title = Saison { $number } ist vorbei!
podium-picture = { $game } · Saison { $number }
podium-alt = Das Podest. { $title }: { $names }
podium-afresh = Eine neue Saison hat begonnen. Die Saisonwertung startet neu, die ewige Rangliste läuft weiter.
button-final-board = { $game }: Endstand

## /profile

command-profile = profil
    .description = Sieh dir Wertung, Bilanz und Trophäen einer Person an
option-profile-player = person
    .description = Wessen Profil; ohne Angabe dein eigenes

profile-title = { $name } · { $game }
# In der ewigen Rangliste.
profile-rating = Wertung **{ $rating }** · Platz { $rank } · Rekord { $peak }
profile-season = Diese Saison **{ $rating }** · Platz { $rank }
profile-unrated = Noch keine Wertung. Gewertet wird, wenn nur Menschen mitspielen.
profile-no-games = Noch keine beendeten { $game }-Spiele auf diesem Server.
profile-games = Spiele: **{ $games }** ({ $rated } gewertet)
profile-wins = Siege: **{ $wins }** ({ $percent } %)
profile-streaks = Siege in Folge: aktuell **{ $streak }**, Rekord **{ $best }**
profile-fool = Durak: **{ $count }**-mal
profile-fouls = Fouls: **{ $count }**
profile-forfeits = Kampflos verloren: **{ $count }**
# Wie oft die lesende Person besser, schlechter und gleich abgeschnitten hat.
profile-against = Du gegen diese Person: **{ $ahead }** gewonnen, **{ $behind }** verloren, **{ $level }** unentschieden
profile-never-met = Ihr zwei habt noch nie gegeneinander „{ $game }“ gespielt.
profile-chart = { $game }-Wertung
profile-chart-alt = { $games ->
    [one] Der Verlauf der Wertung über ein Spiel, von { $first } auf { $last }.
   *[other] Der Verlauf der Wertung über { $games } Spiele, von { $first } auf { $last }.
}
profile-trophies = **Trophäen**
trophy-season = { $medal } Saison { $number } · { $game } · { $date }
trophy-tournament = { $medal } { $title } · { $game } · { $date }
trophies-more = { $count ->
    [one] und eine frühere Trophäe
   *[other] und { $count } frühere Trophäen
}
button-history = Frühere Spiele

## /history

command-history = verlauf
    .description = Sieh dir beendete Spiele an, spiel eins nach oder lade sein Protokoll herunter
option-history-player = person
    .description = Nur die Spiele dieser Person
option-history-number = nummer
    .description = Das Spiel mit dieser Nummer öffnen

history-title = Beendete Spiele
history-title-of = Beendete Spiele von { $name }
history-empty = Hier gibt es noch keine beendeten Spiele. `/play` eröffnet einen Tisch.
history-name = { $game } · Spiel { $number }
history-entry = **Nr. { $number }** { $verdict }
history-won = { $name } hat gewonnen
history-fool = { $name } war Durak
history-fools = { $names } waren Durak
history-forfeit = { $name } verlor kampflos
history-foul = Foul von { $name }
history-draw = Unentschieden
history-voided = Von der Moderation annulliert
history-corrected = Von der Turnierleitung korrigiert
history-every-game = Alle Spiele
select-past-game = Ein Spiel nachspielen
button-newer = Neuere
button-older = Ältere

replay-at-deal = Nach dem Geben
replay-at-move = Zug { $move } von { $moves }
replay-at-end = Spielende
replay-hand = { $name }: { $cards }
replay-no-cards = keine Karten
replay-aborted = Das Spiel wurde abgebrochen, während jemand abwesend war.
replay-voided = Die Moderation hat dieses Ergebnis annulliert, es zählt also nicht.
replay-corrected = Die Turnierleitung hat dieses Ergebnis im Turnier korrigiert, es zählt also für keine Wertung.
select-move = Zu einem Zug springen
# Springt zum Anfang des Spiels.
button-deal = Anfang
# Springt zum Ende des Spiels.
button-last-move = Ende
button-download = Download
record-download =
    Das ist das Protokoll von Spiel { $number }. Ob wie versprochen gegeben wurde, prüfst du mit diesem Befehl. Setze für HASH den Hash ein, den der Tisch gezeigt hat:
    `kozyr replay { $file } --hash HASH`
refusal-no-such-game = Auf diesem Server gibt es kein beendetes Spiel { $number }. `/history` listet alle auf.

## In einer DM, wo /profile und /history private Spiele zeigen

profile-private = Deine privaten Spiele, nach dem stärksten Computer am Tisch
profile-level = Gegen { $level }: **{ $won } von { $played } gewonnen**
profile-no-private-games = Noch keine privaten { $game }-Spiele. `/play` startet hier sofort eins.
history-title-private = Deine privaten Spiele
refusal-only-own-games-here = Hier zeige ich nur deine eigenen privaten Spiele. Frag auf einem Server nach, um andere zu sehen.
refusal-no-such-game-of-yours = Ein Spiel { $number } hast du nicht gespielt. `/history` listet deine privaten auf.

## Wenn eine Annullierung die Trophäen einer Saison ändert

podium-title-corrected = Saison { $number }: korrigiertes Podest
podium-corrected = Die Moderation hat Ergebnisse annulliert oder wiederhergestellt, und die Trophäen wurden neu vergeben.
podium-emptied = Die Moderation hat Ergebnisse annulliert, und niemand hat mehr eine Trophäe dieser Saison.

## Teilen

button-share = Teilen
button-step-through = Nachspielen
shared-by = Geteilt von { $name }
shared-in = In { $channel } geteilt.
# Im Bild, nach dem Namen des Spiels.
board-picture-rating = Wertung
board-picture-wins = Siege
board-picture-streak = Serien
board-won-of = Siege: { $won } von { $played }
refusal-shared-already = Das hast du gerade erst geteilt.
refusal-share-later = Du kannst { $time } wieder teilen.
refusal-cannot-share-here = Du darfst in diesem Kanal nicht schreiben, daher kann ich dort auch nichts für dich teilen.
refusal-share-from-channel = Für dieses Spiel habe ich keinen Kanal. Tippe `/history number:{ $number }`, wo du es zeigen willst, und drück dort auf „Teilen“.
