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
# Die Beispiele müssen sich so eintippen lassen. „manuell“ ist tournament-by-hand.
option-start = start
    .description = in 2 Stunden, 20:00, 5.1.2027 19:30 oder manuell
option-length = dauer
    .description = Minuten, ab 5; sonst 60
option-format = modus
    .description = Wer gegen wen spielt
choice-format-swiss = Schweizer System: alle spielen jede Runde
choice-format-knockout = K.-o.-System: die Besten kommen weiter
choice-format-league = Liga: alle gegen alle, bis 12
choice-format-arena = Arena: jederzeit kommen und gehen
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
tournament-by-hand = manuell
tournament-usual-name = { $game }-Turnier

## Knöpfe. Ein Handy zeigt von jedem etwa 14 Zeichen.

tournament-button-join = Anmelden
tournament-button-check-in = Einchecken
tournament-button-withdraw = Abmelden
tournament-button-players = Wer spielt?
tournament-button-seat = Mein Tisch
tournament-button-standings = Tabelle
tournament-button-tables = Tische
tournament-button-scoring = Punktesystem
tournament-button-csv = Ergebnisdatei
tournament-button-organise = Leitung
tournament-button-start = Jetzt starten
tournament-button-time = Startzeit
tournament-button-retype = Zeit eingeben
tournament-button-next = Nächste Runde
tournament-button-pause = Anhalten
tournament-button-resume = Fortsetzen
tournament-button-correct = Korrigieren
tournament-button-end = Früher beenden
tournament-button-cancel = Turnierabbruch
tournament-button-save = Speichern
tournament-button-forfeit = Spiel beenden
tournament-button-again = Neu auflegen
tournament-button-rule = Hausregeln
tournament-button-pass = Nein, danke
tournament-button-take = Weiterspielen
tournament-select-game = Spiel wählen
tournament-select = Turnier ansehen

## Die laufende Anzeige. $time liest sich wie „in 5 Minuten“, $date wie „5. Januar 2027 19:30“.

tournament-format-swiss = Schweizer System
    .explained = Alle spielen jede Runde, gegen andere mit ähnlich vielen Punkten.
    .ranked = Die Punkte bestimmen die Platzierung. Gibt es einen Finaltisch, zählt für alle, die ihn erreichen, nur das Match dort.
tournament-format-knockout = K.-o.-System
    .explained = Die Besten jedes Tischs kommen weiter, bis nur noch ein Tisch übrig ist.
    .ranked = Für die Platzierung zählt, wie weit jemand gekommen ist, danach die Punkte in dieser Runde. Zu zweit gibt es Freilose für die Bestgesetzten. An größeren Tischen füllen die Nächstbesten freie Plätze auf, nach Punkten und dann nach Setzplatz.
tournament-format-league = Liga
    .explained = Alle spielen gegen alle, nach festem Spielplan.
    .ranked = Die Punkte bestimmen die Platzierung. Gibt es einen Finaltisch, zählt für alle, die ihn erreichen, nur das Match dort.
tournament-terms-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
tournament-terms-seats = { $count }er-Tische
tournament-terms-games = { $count ->
    [one] { $count } Spiel pro Match
   *[other] { $count } Spiele pro Match
}
tournament-terms-break = { $count ->
    [0] Keine Pausen
   *[other] { $count } Min. Pause
}
tournament-terms-cap = { $count } Min. Zeitlimit

tournament-starts-by-hand = **Start**, sobald die Turnierleitung das Zeichen gibt.
tournament-starts-at = **Start** am { $date }, { $time }. Der Check-in öffnet { $before } vorher.
tournament-check-in-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
tournament-check-in-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
tournament-starts-checking-in = **Der Check-in ist offen!** Start ist am { $date }, { $time }. Es spielt nur, wer eincheckt (✓), und das geht auch ohne Anmeldung.
# $players ist mindestens 2.
tournament-takes-minutes = Mit { $players } Personen dauert es etwa { $count } Minuten.
tournament-takes-hours = Mit { $players } Personen dauert es etwa { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}.
tournament-takes-days = Mit { $players } Personen dauert es etwa { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}.
tournament-takes = { $takes } Geplant: { $rounds }, { $games }.
tournament-in-brief =
    .winner = **Punkte:** Wer ein Spiel gewinnt, bekommt alle seine Punkte.
    .fool = **Punkte:** In jedem Spiel punkten alle außer dem Durak.
    .points = Wer am Ende die meisten Punkte hat, gewinnt.
    .final = Die Punktbesten spielen im Finale um den Titel.
    .knockout = Die Punktbesten jedes Tischs kommen weiter.
tournament-signed-up = **Angemeldet** ({ $count } von { $most })
tournament-waiting = **Warteliste** ({ $count })
tournament-nobody-yet = Noch niemand. Mach den Anfang!
tournament-and-more = { $names } und { $count ->
    [one] { $count } weitere Person
   *[other] { $count } weitere
}

# Die Namen der Runden. Anderswo sind sie $round und stehen immer für sich.
tournament-round = Runde { $number } von { $of }
tournament-final = Finaltisch
tournament-play-off-going-on = Stechen ums Weiterkommen
tournament-play-off-runner-up = Stechen der Nächstbesten
tournament-play-off-title = Stechen um den Titel

tournament-status-pairing = Die Tische der ersten Runde werden eingeteilt.
tournament-status-round = **{ $round }** · { $done }/{ $count } Tische fertig
tournament-status-break = **{ $round }** · beendet
# In diesen dreien ist $time ein Datum.
tournament-status-finished = **Beendet** am { $time }.
tournament-status-cancelled = **Abgebrochen** am { $time }.
tournament-status-called-off = **Abgesagt** am { $time }.
tournament-next-round = Weiter geht es { $time }.
tournament-cap = Zeitlimit { $time }: Danach bleiben { $seconds } s pro Zug.
tournament-hurried = Das Zeitlimit ist erreicht: { $seconds } s pro Zug.
tournament-paused = **Angehalten.** Alle Uhren stehen.
tournament-paused-until = Setzt die Turnierleitung es nicht fort, wird es { $time } abgebrochen.
tournament-last-round = Das Turnier endet nach dieser Runde.

## Tische und Tabelle

tournament-computer = Computer
tournament-match = Match { $number }
tournament-game = Spiel { $number } von { $of }
tournament-game-name = { $round } · Match { $match } · Spiel { $game }
tournament-round-planned = **Runde { $number }** · kommt noch
tournament-bye = { $count ->
    [1] { $name } hat ein Freilos.
   *[other] Freilose: { $name }
}
tournament-bracket-bye = frei
# $points ist $count, wie es geschrieben wird, vielleicht mit Minuszeichen.
tournament-points = { $count ->
    [one] **{ $points }** Punkt
   *[other] **{ $points }** Punkte
}
tournament-points-final = **{ $points }** im Finale
tournament-points-round = **{ $points }** in Runde { $round }
tournament-in-final = im Finale
tournament-in-round = in Runde { $round }
tournament-out-in-round = in Runde { $round } ausgeschieden · **{ $points }**
tournament-withdrawn = abgemeldet
tournament-disqualified = disqualifiziert
tournament-tie-breaks = Punktgleich? Über Weiterkommen und Titel entscheidet ein Stechen. Sonst zählt der Reihe nach:
    .no-play-off = Punktgleich? Dann zählt der Reihe nach:
tournament-scoring = **Punkte.** Ein Match ist pro Person { $par } Punkte wert, gleichmäßig auf seine Spiele verteilt: Das ist der Einsatz eines Spiels. In jedem Spiel bekommst du einen Einsatz fürs Mitspielen und je einen von allen, die du besiegst. An alle, die dich besiegen, zahlst du je einen. Wer bei Jumma gewinnt, besiegt die beiden anderen. Bei Sonnig und Durak besiegen alle den Durak.
    .others = Ein Freilos bringt { $par } Punkte. Wer kampflos verliert, bekommt nichts fürs Mitspielen und zahlt einen Einsatz für jeden anderen Platz. Bei deinem zweiten Foul in einem Match verlierst du das Spiel kampflos. Gegen Computer wird normal gepunktet, aber sie kommen nie weiter und werden nicht platziert. Ein kampfloser Sieg bringt nie mehr als ein erspielter.
    .no-play-off = Damit das Turnier seine Dauer einhält, gibt es kein Stechen um den Titel.
    .play-offs = **Stechen.** Bei Gleichstand um den Titel oder ums Weiterkommen gibt es bis zu { $most } Stechen. Danach entscheidet der bessere Setzplatz.

# Spaltentitel im Bild und in der CSV-Datei. Kurz halten.
tournament-column-place = Platz
tournament-column-name = Name
tournament-column-id = Discord-ID
tournament-column-rounds = Runden
tournament-column-points = Punkte
tournament-column-final = Finale
tournament-column-play-offs = Stechen
tournament-column-status = Status
tournament-column-seed = Setzplatz
    .explained = Dein Platz nach Wertung beim Start. Je niedriger, desto besser.

tournament-alt-standings = Die Tabelle. In Führung: { $leaders }.
tournament-alt-bracket = Der Turnierbaum. { $round }. In Führung: { $leaders }.
tournament-alt-podium = Das Podest, ab Platz eins: { $leaders }.
picture-played-off = * Im Stechen entschieden
picture-struck-out = Durchgestrichen: abgemeldet
tournament-podium-1 = 🥇 **{ $name }** gewinnt das Turnier!
tournament-podium-2 = 🥈 **{ $name }** holt Platz zwei.
tournament-podium-3 = 🥉 **{ $name }** holt Platz drei.
tournament-trophies = Die Trophäen stehen in `/profile`.
tournament-no-podium = Das Turnier ist vorbei, und niemand bekommt eine Trophäe.

tournament-list = Turniere
tournament-players = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
tournament-phase-sign-up = Anmeldung offen
tournament-phase-check-in = Check-in offen
tournament-phase-round = läuft
tournament-phase-break = Rundenpause
tournament-phase-finished = beendet
tournament-phase-cancelled = abgebrochen
tournament-phase-called-off = abgesagt

## Private Antworten. $tournament ist der frei gewählte Name des Turniers und lässt sich nicht beugen,
## daher steht er meist vor dem Satz.

tournament-joined-by-hand = **{ $tournament }**: Du bist dabei. Wenn es losgeht, rufe ich dich an deinen Tisch.
tournament-joined-timed = **{ $tournament }**: Du bist dabei. Zum Mitspielen musst du noch einchecken, ich erinnere dich daran. Der Check-in öffnet { $opens }.
tournament-joined-checked-in = **{ $tournament }**: Du bist eingecheckt, los geht es { $time }. Ich rufe dich an deinen Tisch.
tournament-joined-waiting = **{ $tournament }**: Das Turnier ist voll, du stehst auf Platz { $position } der Warteliste. Du rückst nach, wenn sich jemand abmeldet oder nicht eincheckt.
tournament-joined-late = **{ $tournament }**: Du bist ab der nächsten Runde dabei. Für verpasste Runden gibt es keine Punkte.
tournament-joined-dm = **{ $tournament }**: Deine Karten kommen hierher.
tournament-dms-closed = Ich kann dir keine DM schicken. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers, um deine Karten dort zu bekommen, oder öffne sie an deinem Tisch.
tournament-sure-withdraw = **{ $tournament }**: Willst du dich abmelden? Deine Punkte behältst du. Läuft dein Match gerade, spielt eine Vertretung es zu Ende, und du verlierst die restlichen Spiele kampflos.
    .yes = Ja, abmelden
tournament-withdrew = **{ $tournament }**: Du hast dich abgemeldet.
tournament-took = **{ $tournament }**: Du bist wieder dabei. Ich rufe dich an deinen Tisch.
tournament-passed = **{ $tournament }**: Du verzichtest auf den Platz. Dein Ergebnis bleibt, wie es ist.
tournament-seat = Dein Tisch ist in { $channel }.
tournament-seat-waiting = Du hast gerade kein Spiel. Ich rufe dich, wenn es so weit ist.
tournament-seat-bye = Du hast in dieser Runde ein Freilos. Ich rufe dich zur nächsten.
tournament-seat-out = Du bist ausgeschieden. Unter **Tische** siehst du, wo du zuschauen kannst.
tournament-seat-offered = Ein Platz ist frei geworden, und du rückst nach. Spielst du weiter?
tournament-seat-withdrawn = Du spielst in diesem Turnier nicht mehr mit.

## Private Ansichten für die Turnierleitung

tournament-organise-before = Mit `/tournament edit` kannst du bis zum Start alles ändern, und `/tournament disqualify` streicht jemanden von der Liste.
tournament-organise = Was du hier tust, wird allen mitgeteilt. Mit `/tournament disqualify` schließt du jemanden aus.
tournament-done = Erledigt.
tournament-saved = Gespeichert. So sieht es jetzt aus:
tournament-sure-start = Jetzt mit { $count } Personen starten?
    .others = { $others ->
        [one] Eine weitere hat nicht eingecheckt oder keinen Platz und spielt nicht mit.
       *[other] { $others } weitere haben nicht eingecheckt oder keinen Platz und spielen nicht mit.
    }
    .yes = Ja, starten
tournament-sure-end = Nach der laufenden Runde beenden? Dann gilt der Tabellenstand ohne Stechen, und die Trophäen werden vergeben.
    .yes = Ja, beenden
tournament-sure-cancel = Dieses Turnier abbrechen? Alle Tische schließen sofort, und niemand bekommt eine Trophäe. Das lässt sich nicht rückgängig machen.
    .yes = Ja, abbrechen
tournament-sure-disqualify = **{ $name }** disqualifizieren? Das heißt: keine neue Anmeldung und nach dem Turnierstart der letzte Platz.
    .yes = Ja, disqualifizieren

# $typed ist die eingetippte Startzeit.
tournament-time-unreadable = **{ $typed }** verstehe ich nicht als Zeitangabe. Versuch es mit `in 2 Stunden`, `20:00` oder `5.1.2027 19:30`.
tournament-time-past = **{ $typed }** ist schon vorbei.
tournament-time-far = **{ $typed }** liegt mehr als ein Jahr in der Zukunft.
tournament-time-vague = **{ $typed }** nennt keine klare Uhrzeit.
tournament-time-ambiguous = **{ $typed }** ist mehrdeutig.
tournament-time-which = { $count ->
    [1] Meintest du das?
   *[other] Was davon meintest du?
}
tournament-time-zone = Es gilt die Zeitzone dieses Servers, { $zone }. Ändern lässt sie sich mit `/settings`.
tournament-time-stays = Bis du wählst, bleibt es beim Start am { $date }.
tournament-time-stays-by-hand = Bis du wählst, wartet das Turnier auf einen manuellen Start.
# Titel und Beschriftung: je bis 45 Zeichen.
tournament-time-form = Wann geht es los?
    .label = Zeit, oder leer für manuellen Start
    .hint = in 2 Stunden, 20:00 oder 5.1.2027 19:30

tournament-which-game = Bei welchem Spiel stimmt das Ergebnis nicht?
tournament-correct = Tippe auf einen Namen, um das Ergebnis zu ändern, und speichere dann. Wer gewonnen hat, besiegt alle, die verloren haben. Für ein Unentschieden stellst du alle auf „gewonnen“. Das Spiel zählt dann nicht mehr für die Wertung.
# Das sind auch Knöpfe, auf denen $name 24 Zeichen haben kann.
tournament-mark-won = { $name }: gewonnen
tournament-mark-lost = { $name }: verloren
tournament-mark-forfeit = { $name }: kampflos verloren
tournament-drawn = Unentschieden: { $names }
tournament-who-forfeits = Tippe alle an, die dieses Spiel kampflos verlieren. Die anderen teilen sich den Sieg, und die Wertungen bleiben, wie sie sind.

## Ansagen im Kanal. $people sind Erwähnungen.

announce-check-in = **{ $tournament }** beginnt { $time }. **Jetzt einchecken** und den Platz sichern!
    { $people }
announce-rescheduled = **{ $tournament }**: Neuer Start ist am { $date }, { $time }.
    { $people }
announce-by-hand = **{ $tournament }**: Es gibt keine feste Startzeit mehr. Die Turnierleitung gibt das Zeichen.
    { $people }
announce-postponed = **{ $tournament }**: Ich war während des Check-ins offline, daher geht es erst { $time } los.
announce-missed = **{ $tournament }**: Zum Starttermin war ich offline, daher fällt diese Ausgabe aus. Die Serie geht weiter.
announce-missed-by-hand = **{ $tournament }**: Zum Starttermin war ich offline. Die Anmeldungen bleiben, und die Turnierleitung kann starten oder einen neuen Termin setzen.
announce-edited = **{ $tournament }**: Die Turnierleitung hat die Ausschreibung geändert. Du findest sie unter `/tournament show`.
announce-promoted = **{ $tournament }**: Es ist Platz frei geworden. Jetzt dabei: { $people }
announce-demoted = **{ $tournament }** hat jetzt weniger Plätze. Auf die Warteliste rücken: { $people }
announce-removed = **{ $tournament }**: Die Turnierleitung hat { $people } von der Liste gestrichen.
announce-too-few = **{ $tournament }** fällt aus: Es braucht { $least } Personen, und so viele haben nicht eingecheckt.
announce-never-started = **{ $tournament }** fällt aus: 30 Tage lang hat niemand das Turnier gestartet.
announce-started = **{ $tournament }**: Die Turnierleitung hat das Turnier gestartet.
announce-dropped = **{ $tournament }** · Nicht eingecheckt und daher gestrichen: { $people }
announce-no-place = **{ $tournament }** hat begonnen, und leider ist kein Platz mehr frei geworden. { $people }
announce-round = **{ $tournament }** · **{ $round }** beginnt! Jeder Tisch ruft seine Leute, und alle können zuschauen.
announce-bye = { $count ->
    [1] **{ $tournament }**: Freilos in dieser Runde für { $people }.
   *[other] **{ $tournament }** · Freilose, ich rufe euch zur nächsten Runde: { $people }
}
announce-offer = { $people }: In **{ $tournament }** ist ein Platz frei geworden, und du rückst nach. Spielst du weiter? Das Angebot endet { $time }.
announce-offer-paused = { $people }: In **{ $tournament }** ist ein Platz frei geworden, und du rückst nach. Spielst du weiter, sobald es fortgesetzt wird?
announce-offer-lapsed = **{ $tournament }**: Es kam keine Antwort, also geht es ohne { $people } weiter. Als Niederlage zählt das nicht.
announce-runners-up = **{ $tournament }** · Als Nächstbeste weiter, also bitte dableiben: { $people }
announce-hurried = **{ $tournament }**: Das Zeitlimit dieser Runde ist erreicht. Ab jetzt bleiben { $seconds } s pro Zug.
announce-break = **{ $tournament }** · **{ $round }** ist vorbei. Weiter geht es { $time }.
announce-break-paused = **{ $tournament }** · **{ $round }** ist vorbei. Die Pause beginnt, sobald die Turnierleitung das Turnier fortsetzt.
announce-break-skipped = **{ $tournament }**: Die Turnierleitung hat die Pause abgekürzt.
announce-no-show = **{ $tournament }** · Match verpasst und daher abgemeldet: { $people }
announce-withdrew = **{ $tournament }**: { $people } hat sich abgemeldet.
announce-paused = **{ $tournament }**: Die Turnierleitung hat das Turnier angehalten. Alle Uhren stehen, und kein neues Spiel beginnt. Geht es nicht binnen { $days } Tagen weiter, wird es abgebrochen.
announce-never-resumed = **{ $tournament }** ist abgebrochen: Das Turnier war { $days } Tage lang angehalten.
announce-resumed = **{ $tournament }**: Die Turnierleitung setzt das Turnier fort. Die Uhren laufen wieder.
announce-disqualified = **{ $tournament }**: Die Turnierleitung hat { $people } disqualifiziert.
# Das Ergebnis folgt in der nächsten Zeile.
announce-corrected = **{ $tournament }**: Die Turnierleitung hat ein Ergebnis korrigiert ({ $round }, Match { $match }, Spiel { $game }):
announce-reseated = **{ $tournament }**: Damit spielen andere weiter, also wird die Runde neu eingeteilt.
announce-forfeited = **{ $tournament }**: Die Moderation hat ein Spiel beendet ({ $round }, Match { $match }, Spiel { $game }):
announce-replayed = **{ $tournament }**: Die Moderation hat ein Spiel beendet ({ $round }, Match { $match }, Spiel { $game }). Es wird neu gegeben.
announce-last-round = **{ $tournament }**: Die Turnierleitung hat entschieden, dass nach dieser Runde Schluss ist.
announce-ended = **{ $tournament }**: Die Turnierleitung hat das Turnier vorzeitig beendet.
announce-cancelled = **{ $tournament }**: Die Turnierleitung hat das Turnier abgebrochen.

## Ablehnungen

refusal-tournament-organisers-only = Das darf nur die Turnierleitung: alle mit „Events verwalten“, „Server verwalten“ oder der Rolle, die in `/settings` dafür gewählt ist.
refusal-tournament-unknown = Dieses Turnier gibt es hier nicht. `/tournament list` zeigt alle auf diesem Server.
refusal-tournament-none = Auf diesem Server ist kein Turnier offen. `/tournament list` zeigt die früheren.
refusal-tournament-none-yet = Auf diesem Server gab es noch kein Turnier. `/tournament create` eröffnet eins.
refusal-tournament-which = Das passt auf mehrere Turniere. Wähle eins mit der Option **turnier** des Befehls.
refusal-tournament-too-many = Auf diesem Server sind schon so viele Turniere offen wie erlaubt ({ $most }). Beende erst eins oder brich es ab.
refusal-tournament-foreign-rule = Die Hausregel { $options } gehört zu einem anderen Spiel. Lass sie weg.
refusal-tournament-rerun-open = Dieses Turnier ist schon neu aufgelegt. Du findest es unter `/tournament list`.
refusal-tournament-no-offer = Dir wird gerade kein Platz angeboten.
refusal-tournament-foreign-value = In diesem Spiel gibt es für { $options } nur: { $values }.
refusal-tournament-nothing-to-edit = Gib die Optionen an, die du ändern willst, etwa den Start oder den Modus.
refusal-tournament-over = Dieses Turnier ist vorbei.
refusal-tournament-started = Dieses Turnier hat schon begonnen.
refusal-tournament-not-started = Dieses Turnier hat noch nicht begonnen.
refusal-tournament-too-few = Zum Start braucht es { $least } Personen. Bisher bereit: { $count }.
refusal-tournament-full = Alle { $most } Plätze in diesem Turnier sind vergeben.
refusal-tournament-waiting-list-full = Dieses Turnier ist voll, und die Warteliste auch.
refusal-tournament-no-check-in = Der Check-in ist nicht offen. `/tournament show` zeigt den aktuellen Stand.
refusal-tournament-not-entered = Du spielst in diesem Turnier nicht mit.
refusal-tournament-paused = Dieses Turnier ist angehalten. Mit `/tournament resume` geht es weiter.
refusal-tournament-not-paused = Dieses Turnier ist nicht angehalten.
refusal-tournament-no-break = Es läuft keine Pause, die sich abkürzen ließe.
refusal-tournament-ending = Dieses Turnier endet ohnehin nach der laufenden Runde.
refusal-tournament-disqualified-twice = Diese Person ist schon disqualifiziert.
refusal-tournament-no-results = In dieser Runde hat noch kein Spiel ein Ergebnis, und die aus früheren Runden stehen fest.
refusal-tournament-same-result = So lautet das Ergebnis bereits. Tippe auf einen Namen, um es zu ändern.
refusal-tournament-results-stand = Dieses Turnier ist seit mehr als 24 Stunden vorbei, daher stehen die Ergebnisse fest.
