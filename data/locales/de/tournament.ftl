## Befehle. Namen: kleingeschrieben, ohne Leerzeichen, bis 32 Zeichen. Beschreibungen kurz halten:
## Discord erlaubt /tournament insgesamt 8000 Zeichen, und create und edit wiederholen jede Option.

command-tournament = turnier
    .description = Turniere, die von selbst laufen
command-tournament-create = erstellen
    .description = Öffne die Anmeldung für ein neues Turnier
command-tournament-edit = ändern
    .description = Ändere ein Turnier vor dem Start
command-tournament-show = zeigen
    .description = Sieh dir Anmeldungen oder Tabelle an
command-tournament-list = liste
    .description = Sieh dir offene und frühere Turniere an
command-tournament-withdraw = abmelden
    .description = Melde dich von einem Turnier ab
command-tournament-start = starten
    .description = Starte jetzt oder kürze eine Pause ab
command-tournament-pause = anhalten
    .description = Halte alle Uhren an
command-tournament-resume = fortsetzen
    .description = Setze ein angehaltenes Turnier fort
command-tournament-end = beenden
    .description = Mach nach der laufenden Runde Schluss
command-tournament-cancel = abbrechen
    .description = Brich sofort ab, ohne dass jemand gewinnt
command-tournament-disqualify = disqualifizieren
    .description = Schließe jemanden aus, mit letztem Platz
command-tournament-correct = korrigieren
    .description = Ändere das Ergebnis eines Spiels

option-tournament = turnier
    .description = Welches, falls es mehrere gibt
option-name = name
    .description = Wie es heißen soll
# Die Beispiele müssen sich so eintippen lassen. „manuell“ ist tourney-by-hand.
option-start = start
    .description = in 2 Stunden, 20:00, 5.1.2027 19:30 oder manuell
option-format = modus
    .description = Wer gegen wen spielt
choice-format-swiss = Schweizer System: alle spielen jede Runde
choice-format-knockout = K.-o.-System: die Besten kommen weiter
choice-format-league = Liga: alle gegen alle, bis 12
option-players = teilnehmende
    .description = Höchstzahl; 0 für so viele wie möglich
option-table_size = tischgröße
    .description = Plätze pro Tisch; sonst 4
option-rounds = runden
    .description = Schweizer System: Runden; 0 für automatisch
option-games = spiele
    .description = Spiele pro Match; 0 für automatisch
option-cap_minutes = zeitlimit
    .description = Minuten, bis die Uhren einer Runde schneller laufen
option-break_minutes = pause
    .description = Minuten zwischen den Runden; sonst 2
option-final = finale
    .description = Zum Schluss ein Finaltisch der Besten
option-tournament-disqualify-player = person
    .description = Wer disqualifiziert wird
option-tournament-correct-player = person
    .description = Jemand aus diesem Spiel

# Wird als Startzeit eingetippt, wenn das Turnier auf die Turnierleitung warten soll.
tourney-by-hand = manuell
tourney-usual-name = { $game }-Turnier

## Knöpfe. Ein Handy zeigt von jedem etwa 14 Zeichen.

tourney-button-join = Anmelden
tourney-button-check-in = Einchecken
tourney-button-withdraw = Abmelden
tourney-button-players = Wer spielt?
tourney-button-seat = Mein Tisch
tourney-button-standings = Tabelle
tourney-button-tables = Tische
tourney-button-scoring = Punktesystem
tourney-button-csv = Ergebnis (CSV)
tourney-button-organise = Leitung
tourney-button-start = Jetzt starten
tourney-button-time = Startzeit
tourney-button-retype = Zeit eingeben
tourney-button-next = Nächste Runde
tourney-button-pause = Anhalten
tourney-button-resume = Fortsetzen
tourney-button-correct = Korrigieren
tourney-button-end = Früher beenden
tourney-button-cancel = Turnierabbruch
tourney-button-save = Speichern
tourney-button-forfeit = Spiel beenden
tourney-button-again = Neu auflegen
tourney-button-rule = Hausregeln
tourney-button-pass = Nein, danke
tourney-button-take = Weiterspielen
tourney-select-game = Spiel wählen
tourney-select-event = Turnier ansehen

## Die laufende Anzeige. $time liest sich wie „in 5 Minuten“, $date wie „5. Januar 2027 19:30“.

tourney-format-swiss = Schweizer System
    .explained = Alle spielen jede Runde, gegen andere mit ähnlich vielen Punkten.
    .ranked = Die Punkte bestimmen die Platzierung. Gibt es einen Finaltisch, zählt für alle, die ihn erreichen, nur das Match dort.
tourney-format-knockout = K.-o.-System
    .explained = Die Besten jedes Tischs kommen weiter, bis nur noch ein Tisch übrig ist.
    .ranked = Für die Platzierung zählt, wie weit jemand gekommen ist, danach die Punkte in dieser Runde. Zu zweit gibt es Freilose für die Bestgesetzten. An größeren Tischen füllen die Nächstbesten freie Plätze auf, nach Punkten und dann nach Setzplatz.
tourney-format-league = Liga
    .explained = Alle spielen gegen alle, nach festem Spielplan.
    .ranked = Die Punkte bestimmen die Platzierung. Gibt es einen Finaltisch, zählt für alle, die ihn erreichen, nur das Match dort.
tourney-terms-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
tourney-terms-seats = { $count }er-Tische
tourney-terms-games = { $count ->
    [one] { $count } Spiel pro Match
   *[other] { $count } Spiele pro Match
}
tourney-terms-break = { $count ->
    [0] Keine Pausen
   *[other] { $count } Min. Pause
}
tourney-terms-cap = { $count } Min. Zeitlimit

tourney-starts-by-hand = **Start**, sobald die Turnierleitung das Zeichen gibt.
tourney-starts-at = **Start** am { $date }, { $time }. Der Check-in öffnet { $before } vorher.
tourney-check-in-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
tourney-check-in-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
tourney-starts-checking-in = **Der Check-in ist offen!** Start ist am { $date }, { $time }. Es spielt nur, wer eincheckt (✓), und das geht auch ohne Anmeldung.
# $players ist mindestens 2.
tourney-takes-minutes = Mit { $players } Personen dauert es etwa { $count } Minuten.
tourney-takes-hours = Mit { $players } Personen dauert es etwa { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}.
tourney-takes-days = Mit { $players } Personen dauert es etwa { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}.
tourney-signed-up = **Angemeldet** ({ $count } von { $most })
tourney-waiting = **Warteliste** ({ $count })
tourney-nobody-yet = Noch niemand. Mach den Anfang!
tourney-and-more = { $names } und { $count ->
    [one] { $count } weitere Person
   *[other] { $count } weitere
}

# Die Namen der Runden. Anderswo sind sie $round und stehen immer für sich.
tourney-round = Runde { $number } von { $of }
tourney-final = Finaltisch
tourney-play-off-going-on = Stechen ums Weiterkommen
tourney-play-off-runner-up = Stechen der Nächstbesten
tourney-play-off-title = Stechen um den Titel

tourney-status-pairing = Die Tische der ersten Runde werden eingeteilt.
tourney-status-round = **{ $round }** · { $done }/{ $count } Tische fertig
tourney-status-break = **{ $round }** · beendet
# In diesen dreien ist $time ein Datum.
tourney-status-finished = **Beendet** am { $time }.
tourney-status-cancelled = **Abgebrochen** am { $time }.
tourney-status-called-off = **Abgesagt** am { $time }.
tourney-next-round = Weiter geht es { $time }.
tourney-cap = Zeitlimit { $time }: Danach bleiben { $seconds } s pro Zug.
tourney-hurried = Das Zeitlimit ist erreicht: { $seconds } s pro Zug.
tourney-paused = **Angehalten.** Alle Uhren stehen.
tourney-paused-until = Setzt die Turnierleitung es nicht fort, wird es { $time } abgebrochen.
tourney-last-round = Das Turnier endet nach dieser Runde.

## Tische und Tabelle

tourney-computer = Computer
tourney-match = Match { $number }
tourney-game = Spiel { $number } von { $of }
tourney-game-name = { $round } · Match { $match } · Spiel { $game }
tourney-round-planned = **Runde { $number }** · kommt noch
tourney-bye = { $count ->
    [1] { $name } hat ein Freilos.
   *[other] Freilose: { $name }
}
tourney-bracket-bye = frei
# $points ist $count, wie es geschrieben wird, vielleicht mit Minuszeichen.
tourney-points = { $count ->
    [one] **{ $points }** Punkt
   *[other] **{ $points }** Punkte
}
tourney-points-final = **{ $points }** im Finale
tourney-points-round = **{ $points }** in Runde { $round }
tourney-in-final = im Finale
tourney-in-round = in Runde { $round }
tourney-out-in-round = in Runde { $round } ausgeschieden · **{ $points }**
tourney-withdrawn = abgemeldet
tourney-disqualified = disqualifiziert
tourney-tie-breaks = Punktgleich? Über Weiterkommen und Titel entscheidet ein Stechen. Sonst zählt der Reihe nach:
tourney-scoring = **Punkte.** Ein Match ist pro Person { $par } Punkte wert, gleichmäßig auf seine Spiele verteilt: Das ist der Einsatz eines Spiels. In jedem Spiel bekommst du einen Einsatz fürs Mitspielen und je einen von allen, die du besiegst. An alle, die dich besiegen, zahlst du je einen. Wer bei Jumma gewinnt, besiegt die beiden anderen. Bei Sonnig und Durak besiegen alle den Durak.
    .others = Ein Freilos bringt { $par } Punkte. Wer kampflos verliert, bekommt nichts fürs Mitspielen und zahlt einen Einsatz für jeden anderen Platz. Bei deinem zweiten Foul in einem Match verlierst du das Spiel kampflos. Gegen Computer wird normal gepunktet, aber sie kommen nie weiter und werden nicht platziert. Ein kampfloser Sieg bringt nie mehr als ein erspielter.
    .play-offs = **Stechen.** Bei Gleichstand um den Titel oder ums Weiterkommen gibt es bis zu { $most } Stechen. Danach entscheidet der bessere Setzplatz.

# Spaltentitel im Bild und in der CSV-Datei. Kurz halten.
tourney-column-place = Platz
tourney-column-name = Name
tourney-column-id = Discord-ID
tourney-column-rounds = Runden
tourney-column-points = Punkte
tourney-column-final = Finale
tourney-column-play-offs = Stechen
tourney-column-status = Status
tourney-column-seed = Setzplatz
    .explained = Dein Platz nach Wertung beim Start. Je niedriger, desto besser.

tourney-alt-standings = Die Tabelle. In Führung: { $leaders }.
tourney-alt-bracket = Der Turnierbaum. { $round }. In Führung: { $leaders }.
tourney-alt-podium = Das Podest, ab Platz eins: { $leaders }.
picture-played-off = * Im Stechen entschieden
picture-struck-out = Durchgestrichen: abgemeldet
tourney-podium-1 = 🥇 **{ $name }** gewinnt das Turnier!
tourney-podium-2 = 🥈 **{ $name }** holt Platz zwei.
tourney-podium-3 = 🥉 **{ $name }** holt Platz drei.
tourney-trophies = Die Trophäen stehen in `/profile`.
tourney-no-podium = Das Turnier ist vorbei, und niemand bekommt eine Trophäe.

tourney-list = Turniere
tourney-players = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
tourney-phase-sign-up = Anmeldung offen
tourney-phase-check-in = Check-in offen
tourney-phase-round = läuft
tourney-phase-break = Rundenpause
tourney-phase-finished = beendet
tourney-phase-cancelled = abgebrochen
tourney-phase-called-off = abgesagt

## Private Antworten. $event ist der frei gewählte Name des Turniers und lässt sich nicht beugen,
## daher steht er meist vor dem Satz.

tourney-joined-by-hand = **{ $event }**: Du bist dabei. Wenn es losgeht, rufe ich dich an deinen Tisch.
tourney-joined-timed = **{ $event }**: Du bist dabei. Zum Mitspielen musst du noch einchecken, ich erinnere dich daran. Der Check-in öffnet { $opens }.
tourney-joined-checked-in = **{ $event }**: Du bist eingecheckt, los geht es { $time }. Ich rufe dich an deinen Tisch.
tourney-joined-waiting = **{ $event }**: Das Turnier ist voll, du stehst auf Platz { $position } der Warteliste. Du rückst nach, wenn sich jemand abmeldet oder nicht eincheckt.
tourney-joined-late = **{ $event }**: Du bist ab der nächsten Runde dabei. Für verpasste Runden gibt es keine Punkte.
tourney-joined-dm = **{ $event }**: Deine Karten kommen hierher.
tourney-dms-closed = Ich kann dir keine DM schicken. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers, um deine Karten dort zu bekommen, oder öffne sie an deinem Tisch.
tourney-sure-withdraw = **{ $event }**: Willst du dich abmelden? Deine Punkte behältst du. Läuft dein Match gerade, spielt eine Vertretung es zu Ende, und du verlierst die restlichen Spiele kampflos.
    .yes = Ja, abmelden
tourney-withdrew = **{ $event }**: Du hast dich abgemeldet.
tourney-took = **{ $event }**: Du bist wieder dabei. Ich rufe dich an deinen Tisch.
tourney-passed = **{ $event }**: Du verzichtest auf den Platz. Dein Ergebnis bleibt, wie es ist.
tourney-seat = Dein Tisch ist in { $channel }.
tourney-seat-waiting = Du hast gerade kein Spiel. Ich rufe dich, wenn es so weit ist.
tourney-seat-bye = Du hast in dieser Runde ein Freilos. Ich rufe dich zur nächsten.
tourney-seat-out = Du bist ausgeschieden. Unter **Tische** siehst du, wo du zuschauen kannst.
tourney-seat-offered = Ein Platz ist frei geworden, und du rückst nach. Spielst du weiter?
tourney-seat-withdrawn = Du spielst in diesem Turnier nicht mehr mit.

## Private Ansichten für die Turnierleitung

tourney-desk-before = Mit `/tournament edit` kannst du bis zum Start alles ändern, und `/tournament disqualify` streicht jemanden von der Liste.
tourney-desk = Was du hier tust, wird allen mitgeteilt. Mit `/tournament disqualify` schließt du jemanden aus.
tourney-done = Erledigt.
tourney-saved = Gespeichert. So sieht es jetzt aus:
tourney-sure-start = Jetzt mit { $count } Personen starten?
    .others = { $others ->
        [one] Eine weitere hat nicht eingecheckt oder keinen Platz und spielt nicht mit.
       *[other] { $others } weitere haben nicht eingecheckt oder keinen Platz und spielen nicht mit.
    }
    .yes = Ja, starten
tourney-sure-end = Nach der laufenden Runde beenden? Dann gilt der Tabellenstand ohne Stechen, und die Trophäen werden vergeben.
    .yes = Ja, beenden
tourney-sure-cancel = Dieses Turnier abbrechen? Alle Tische schließen sofort, und niemand bekommt eine Trophäe. Das lässt sich nicht rückgängig machen.
    .yes = Ja, abbrechen
tourney-sure-disqualify = **{ $name }** disqualifizieren? Das heißt: keine neue Anmeldung und nach dem Turnierstart der letzte Platz.
    .yes = Ja, disqualifizieren

# $typed ist die eingetippte Startzeit.
tourney-time-unreadable = **{ $typed }** verstehe ich nicht als Zeitangabe. Versuch es mit `in 2 Stunden`, `20:00` oder `5.1.2027 19:30`.
tourney-time-past = **{ $typed }** ist schon vorbei.
tourney-time-far = **{ $typed }** liegt mehr als ein Jahr in der Zukunft.
tourney-time-vague = **{ $typed }** nennt keine klare Uhrzeit.
tourney-time-ambiguous = **{ $typed }** ist mehrdeutig.
tourney-time-which = { $count ->
    [1] Meintest du das?
   *[other] Was davon meintest du?
}
tourney-time-zone = Es gilt die Zeitzone dieses Servers, { $zone }. Ändern lässt sie sich mit `/settings`.
tourney-time-stays = Bis du wählst, bleibt es beim Start am { $date }.
tourney-time-stays-by-hand = Bis du wählst, wartet das Turnier auf einen manuellen Start.
# Titel und Beschriftung: je bis 45 Zeichen.
tourney-time-form = Wann geht es los?
    .label = Zeit, oder leer für manuellen Start
    .hint = in 2 Stunden, 20:00 oder 5.1.2027 19:30

tourney-which-game = Bei welchem Spiel stimmt das Ergebnis nicht?
tourney-correct = Tippe auf einen Namen, um das Ergebnis zu ändern, und speichere dann. Wer gewonnen hat, besiegt alle, die verloren haben. Für ein Unentschieden stellst du alle auf „gewonnen“. Die Wertungen bleiben, wie sie sind.
# Das sind auch Knöpfe, auf denen $name 24 Zeichen haben kann.
tourney-mark-won = { $name }: gewonnen
tourney-mark-lost = { $name }: verloren
tourney-mark-forfeit = { $name }: kampflos verloren
tourney-drawn = Unentschieden: { $names }
tourney-who-forfeits = Tippe alle an, die dieses Spiel kampflos verlieren. Die anderen teilen sich den Sieg, und die Wertungen bleiben, wie sie sind.

## Ansagen im Kanal. $people sind Erwähnungen.

announce-check-in = **{ $event }** beginnt { $time }. **Jetzt einchecken** und den Platz sichern!
    { $people }
announce-rescheduled = **{ $event }**: Neuer Start ist am { $date }, { $time }.
    { $people }
announce-by-hand = **{ $event }**: Es gibt keine feste Startzeit mehr. Die Turnierleitung gibt das Zeichen.
    { $people }
announce-postponed = **{ $event }**: Ich war während des Check-ins offline, daher geht es erst { $time } los.
announce-edited = **{ $event }**: Die Turnierleitung hat die Ausschreibung geändert. Du findest sie unter `/tournament show`.
announce-promoted = **{ $event }**: Es ist Platz frei geworden. Jetzt dabei: { $people }
announce-demoted = **{ $event }** hat jetzt weniger Plätze. Auf die Warteliste rücken: { $people }
announce-removed = **{ $event }**: Die Turnierleitung hat { $people } von der Liste gestrichen.
announce-too-few = **{ $event }** fällt aus: Es braucht { $least } Personen, und so viele haben nicht eingecheckt.
announce-never-started = **{ $event }** fällt aus: 30 Tage lang hat niemand das Turnier gestartet.
announce-started = **{ $event }**: Die Turnierleitung hat das Turnier gestartet.
announce-dropped = **{ $event }** · Nicht eingecheckt und daher gestrichen: { $people }
announce-no-place = **{ $event }** hat begonnen, und leider ist kein Platz mehr frei geworden. { $people }
announce-round = **{ $event }** · **{ $round }** beginnt! Jeder Tisch ruft seine Leute, und alle können zuschauen.
announce-bye = { $count ->
    [1] **{ $event }**: Freilos in dieser Runde für { $people }.
   *[other] **{ $event }** · Freilose, ich rufe euch zur nächsten Runde: { $people }
}
announce-offer = { $people }: In **{ $event }** ist ein Platz frei geworden, und du rückst nach. Spielst du weiter? Das Angebot endet { $time }.
announce-offer-paused = { $people }: In **{ $event }** ist ein Platz frei geworden, und du rückst nach. Spielst du weiter, sobald es fortgesetzt wird?
announce-offer-lapsed = **{ $event }**: Es kam keine Antwort, also geht es ohne { $people } weiter. Als Niederlage zählt das nicht.
announce-runners-up = **{ $event }** · Als Nächstbeste weiter, also bitte dableiben: { $people }
announce-hurried = **{ $event }**: Das Zeitlimit dieser Runde ist erreicht. Ab jetzt bleiben { $seconds } s pro Zug.
announce-break = **{ $event }** · **{ $round }** ist vorbei. Weiter geht es { $time }.
announce-break-paused = **{ $event }** · **{ $round }** ist vorbei. Die Pause beginnt, sobald die Turnierleitung das Turnier fortsetzt.
announce-break-skipped = **{ $event }**: Die Turnierleitung hat die Pause abgekürzt.
announce-no-show = **{ $event }** · Match verpasst und daher abgemeldet: { $people }
announce-withdrew = **{ $event }**: { $people } hat sich abgemeldet.
announce-paused = **{ $event }**: Die Turnierleitung hat das Turnier angehalten. Alle Uhren stehen, und kein neues Spiel beginnt. Geht es nicht binnen { $days } Tagen weiter, wird es abgebrochen.
announce-never-resumed = **{ $event }** ist abgebrochen: Das Turnier war { $days } Tage lang angehalten.
announce-resumed = **{ $event }**: Die Turnierleitung setzt das Turnier fort. Die Uhren laufen wieder.
announce-disqualified = **{ $event }**: Die Turnierleitung hat { $people } disqualifiziert.
# Das Ergebnis folgt in der nächsten Zeile.
announce-corrected = **{ $event }**: Die Turnierleitung hat ein Ergebnis korrigiert ({ $round }, Match { $match }, Spiel { $game }):
announce-reseated = **{ $event }**: Damit spielen andere weiter, also wird die Runde neu eingeteilt.
announce-forfeited = **{ $event }**: Die Moderation hat ein Spiel beendet ({ $round }, Match { $match }, Spiel { $game }):
announce-replayed = **{ $event }**: Die Moderation hat ein Spiel beendet ({ $round }, Match { $match }, Spiel { $game }). Es wird neu gegeben.
announce-last-round = **{ $event }**: Die Turnierleitung hat entschieden, dass nach dieser Runde Schluss ist.
announce-ended = **{ $event }**: Die Turnierleitung hat das Turnier vorzeitig beendet.
announce-cancelled = **{ $event }**: Die Turnierleitung hat das Turnier abgebrochen.

## Ablehnungen

refusal-tourney-organisers-only = Das darf nur die Turnierleitung: alle mit „Events verwalten“, „Server verwalten“ oder der Rolle, die in `/settings` dafür gewählt ist.
refusal-tourney-unknown = Dieses Turnier gibt es hier nicht. `/tournament list` zeigt alle auf diesem Server.
refusal-tourney-none = Auf diesem Server ist kein Turnier offen. `/tournament list` zeigt die früheren.
refusal-tourney-none-yet = Auf diesem Server gab es noch kein Turnier. `/tournament create` eröffnet eins.
refusal-tourney-which = Das passt auf mehrere Turniere. Wähle eins mit der Option **tournament** des Befehls.
refusal-tourney-too-many = Auf diesem Server sind schon so viele Turniere offen wie erlaubt ({ $most }). Beende erst eins oder brich es ab.
refusal-tourney-foreign-rule = Die Hausregel `{ $option }` gehört zu einem anderen Spiel. Lass sie weg.
refusal-tourney-rerun-open = Dieses Turnier ist schon neu aufgelegt. Du findest es unter `/tournament list`.
refusal-tourney-no-offer = Dir wird gerade kein Platz angeboten.
refusal-tourney-foreign-value = In diesem Spiel gibt es für `{ $option }` nur: { $values }.
refusal-tourney-nothing-to-edit = Gib die Optionen an, die du ändern willst, etwa den Start oder den Modus.
refusal-tourney-over = Dieses Turnier ist vorbei.
refusal-tourney-started = Dieses Turnier hat schon begonnen.
refusal-tourney-not-started = Dieses Turnier hat noch nicht begonnen.
refusal-tourney-too-few = Zum Start braucht es { $least } Personen. Bisher bereit: { $count }.
refusal-tourney-full = Alle { $most } Plätze in diesem Turnier sind vergeben.
refusal-tourney-waiting-list-full = Dieses Turnier ist voll, und die Warteliste auch.
refusal-tourney-no-check-in = Der Check-in ist nicht offen. `/tournament show` zeigt den aktuellen Stand.
refusal-tourney-not-entered = Du spielst in diesem Turnier nicht mit.
refusal-tourney-paused = Dieses Turnier ist angehalten. Mit `/tournament resume` geht es weiter.
refusal-tourney-not-paused = Dieses Turnier ist nicht angehalten.
refusal-tourney-no-break = Es läuft keine Pause, die sich abkürzen ließe.
refusal-tourney-ending = Dieses Turnier endet ohnehin nach der laufenden Runde.
refusal-tourney-disqualified-twice = Diese Person ist schon disqualifiziert.
refusal-tourney-no-results = In dieser Runde hat noch kein Spiel ein Ergebnis, und die aus früheren Runden stehen fest.
refusal-tourney-same-result = So lautet das Ergebnis bereits. Tippe auf einen Namen, um es zu ändern.
refusal-tourney-results-stand = Dieses Turnier ist seit mehr als 24 Stunden vorbei, daher stehen die Ergebnisse fest.
