command-checkup = selbsttest
    .description = Alles ausprobieren, was das Spiel in diesem Kanal braucht, und Fehler melden

checkup-title = Selbsttest, { $step } von { $steps }
checkup-question = Zeigt das Bild **{ $card }**?
checkup-next =
    .answer = Als Nächstes ersetzt dein Tippen das Bild.
    .click = Als Nächstes soll das Bild bleiben, wie es ist.
    .kept = Als Nächstes sende ich hier eine Nachricht, dir eine DM, öffne einen Thread und räume alles wieder weg.
    .token = Als Nächstes öffnet sich ein Formular. Schick es einfach ab.
    .later = Das Formular ist angekommen. Noch zweimal tippen.
    .plain = Zuletzt schicke ich Discord absichtlich eine falsche Antwort. Falls deine App einen Fehler meldet, steht der Bericht weiter oben.
checkup-button =
    .seen = Ja
    .unseen = Nein
    .report = Rest auslassen
    .on = Weiter
checkup-working = Ich probiere eine Nachricht, eine DM und einen Thread aus …
checkup-passing = Ein Test von `/selbsttest`. Er verschwindet gleich.
checkup-thread = Kozyr-Selbsttest
checkup-form = Selbsttest
    .label = Schick das einfach so ab
refusal-checkup-over = Dieser Selbsttest ist abgelaufen. Starte `/selbsttest` neu.

checkup-verdict =
    .passed = Alles funktioniert
    .partly = Alles Geprüfte funktioniert
    .failed = { $count ->
        [one] { $count } Prüfung fehlgeschlagen
       *[other] { $count } Prüfungen fehlgeschlagen
    }
checkup-check =
    .permissions = Berechtigungen
    .answer = Bild: Antwort
    .click = Bild: Klick
    .token = Bild: Token
    .message = Senden, Ändern
    .dm = DM
    .dm-edit = DM ändern
    .thread = Thread
    .form = Formular
    .tidy = Aufräumen
    .kept = Bild: behalten
    .follow-up = Folgenachricht
    .note = Textnachricht
    .member = Mitglied
    .later = Späte Antwort
    .plain = Textantwort
    .refused = Abgelehnte Antwort
checkup-refused =
    .again = Lässt sich wiederholen
    .used-up = Verbraucht den Klick
checkup-not-tried = offen
checkup-unseen = Gesendet, aber nicht zu sehen
checkup-no-answer = Es kam keine Antwort zurück
checkup-advice =
    .permissions = Gib meiner Rolle unter Kanal bearbeiten → Berechtigungen, was fehlt. Fehlt nichts, sieh dir die AutoMod-Regeln an.
    .dms = Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers. Wer das nicht tut, spielt über **Meine Karten**.
    .picture = Prüfe, ob deine App Bilder anzeigt, und probiere ein anderes Gerät. Wer den Bot betreibt, kann solange `KOZYR_PICTURES=false` setzen.
    .form = Falls sich kein Formular geöffnet hat, aktualisiere deine Discord-App.
    .network = Discord war langsam oder nicht erreichbar. Versuch es noch mal; bleibt es so, sollte die Person, die den Bot betreibt, das Netzwerk und `kozyr status` prüfen.
    .thread-wait = Discord bremst gerade neue Threads. Tische nutzen solange den Kanal. Versuch es in fünf Minuten noch mal.
    .tidy = Lösche die Testnachrichten und den Thread von Hand.
    .archived = Der Test-Thread ist archiviert. Löschen kann ihn nur, wer Threads verwalten darf.
    .report = Discord hat etwas abgelehnt, das es annehmen sollte. Bitte melde das als Fehler.
checkup-paste = Der Block nennt niemanden, du kannst ihn also in einen Fehlerbericht kopieren.
