# Name: kleingeschrieben, ohne Leerzeichen, bis 32 Zeichen. Beschreibung: bis 100 Zeichen.
command-privacy = datenschutz
    .description = Sieh nach, was über dich gespeichert ist, lade es herunter oder lösche es

privacy-title = Deine Daten
privacy-stored =
    { "" }**Was ich speichere**
    - Deine Discord-ID und deinen Namen auf jedem Server, wo du gespielt hast
    - Deine Spiele, auch private, mit Zügen, Wertungen und Trophäen
    - Deine Turniere, Rätsel, Herausforderungen und Benachrichtigungen
    - Von mir vergebene Rollen, Sperren und das Moderationsprotokoll
    - Deine Einstellungen, deine Sprache und die ID unseres DM-Kanals
privacy-seen =
    { "" }**Wer es sieht**
    Mitglieder eines Servers sehen die Spiele von dort, aber nichts von anderen Servern. Wer diesen Bot betreibt, kann seine Datenbank lesen. Deine Nachrichten lese ich nie.
# Beide Zahlen sind größer als eins.
privacy-kept =
    { "" }**Wie lange**
    Bis du es löschst. Ein beendeter Tisch wird samt deinem getippten Ruf nach { $table_days } Tagen gelöscht. Entfernt mich ein Server, werden seine Daten { $server_days } Tage später gelöscht.
privacy-policy = Die vollständige Datenschutzerklärung: <{ $link }>
button-export-mine = Daten herunterladen
button-delete-mine = Daten löschen …
button-delete-confirm = Endgültig löschen
button-keep-mine = Behalten
privacy-exported = Hier ist alles, was ich über dich speichere, von allen Servern.
privacy-delete-question =
    { "" }**Deine Daten auf allen Servern löschen?** Deine Wertungen, Trophäen, dein Verlauf und deine Einstellungen verschwinden endgültig.
    Die anderen behalten ihre Spiele und Wertungen, mit „Gelöschtes Profil“ auf deinem Platz. Dein Name verschwindet aus Ranglisten, Podesten und Ansagen. Beendete Tische und Geteiltes bleiben, wie jeder Chat.
    Ich behalte nur einen Hash deiner ID: damit keine Sicherung dich zurückbringt, eine Sperre bestehen bleibt und das Löschen niemanden zum neuen Gegner macht.
privacy-deleted = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
privacy-role-owed = Discord hat mich eine Rolle, die du von mir hast, noch nicht entfernen lassen. Nur dafür behalte ich deine ID, bis die Rolle weg ist.
refusal-delete-at-table = Du sitzt noch an einem Tisch, daher wurde nichts gelöscht. Verlass die Lobby oder warte das Spielende ab und versuch es dann noch mal.
refusal-delete-in-tournament = Du nimmst noch an { $tournament } auf dem Server **{ $server }** teil, daher wurde nichts gelöscht. Melde dich dort ab und versuche es dann erneut.
