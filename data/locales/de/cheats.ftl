# Namen von Befehlen und Optionen: kleingeschrieben, ohne Leerzeichen, bis 32 Zeichen.
# Beschreibungen: bis 100 Zeichen.

## /moderate

command-moderate = moderieren
    .description = Geh gegen Schummelei vor und sieh nach, was die Moderation getan hat
command-moderate-bar = sperren
    .description = Schließe jemanden von Spielen und Ranglisten aus; laufende Spiele gehen kampflos verloren
option-moderate-bar-player = person
    .description = Wer gesperrt wird
option-moderate-bar-days = tage
    .description = Für wie viele Tage; ohne Angabe dauerhaft
option-moderate-bar-reason = grund
    .description = Fürs Protokoll. Die Person kann ihn in ihren Daten lesen
command-moderate-lift = entsperren
    .description = Hebe eine Sperre auf
option-moderate-lift-player = person
    .description = Wessen Sperre aufgehoben wird
command-moderate-bars = sperrliste
    .description = Zeige, wer gesperrt ist
command-moderate-void = annullieren
    .description = Annulliere alle Spiele einer Person oder eines Paars; das lässt sich rückgängig machen
option-moderate-void-player = person
    .description = Wessen Spiele annulliert werden
option-moderate-void-opponent = gegenüber
    .description = Nur die Spiele mit dieser Person
command-moderate-suspects = verdacht
    .description = Zeige Paare, deren Spiele abgesprochen wirken
command-moderate-log = protokoll
    .description = Sieh nach, was Moderation und Turnierleitung getan haben

bar-for-good = dauerhaft
bar-until = bis { $time }
# $length ist bar-for-good oder bar-until.
bar-done = { $player } ist { $length } von Spielen und Ranglisten ausgeschlossen. Die Ergebnisse bleiben, außer du nutzt `/moderate void`. `/moderate lift` hebt die Sperre auf.
bar-shorten = { $player } ist schon { $old } gesperrt. Durch eine kürzere Sperre { $new } ersetzen?
button-shorten-bar = Sperre verkürzen
lift-done = { $player } darf wieder spielen und steht wieder in den Ranglisten.
refusal-not-barred = { $player } ist nicht gesperrt. `/moderate bars` zeigt, wer es ist.
bars-title = Gesperrte Mitglieder
bars-none = Niemand ist gesperrt.
select-lift = Eine Sperre aufheben
choice-lift = Sperre { $number } aufheben

suspects-title = Auffällige Paare
suspects-none = Kein Paar fällt auf: Niemand verliert immer wieder kampflos gegen dieselbe Person oder spielt nur, um gegen sie zu verlieren.
suspects-pair = **{ $number }.** { $gainer } gegen { $giver }
suspects-figures = { $wins } von { $games } gewonnen, { $forfeits } kampflos · Wertung { $gain } · Spiele der Gegenseite insgesamt: { $all }
suspects-caution = Zahlen sind kein Beweis. `/history` zeigt die Spiele Zug für Zug.
button-void-pair = { $number } annullieren …

# $games ist etwa „5 Spiele“.
void-player-question = Alles annullieren, was { $player } hier gespielt hat ({ $games })?
void-pair-question = Alles annullieren, was { $player } und { $other } zusammen gespielt haben ({ $games })?
void-many-effect = Die Spiele zählen dann für niemanden am Tisch, Wertungen und Saisontrophäen werden neu berechnet. Turnierstände bleiben. Du kannst das rückgängig machen.
button-void-many = Annullieren
void-many-done = Annulliert: { $games }. Die Ranglisten folgen gleich. Rückgängig machen kannst du das auch später in `/moderate log`.
void-trophies = Diese Trophäen wurden mit annullierten Spielen gewonnen. Wer eine aberkannt bekommt, ist in dem Turnier disqualifiziert, und die anderen rücken auf. Das lässt sich nicht rückgängig machen.
void-trophy = **{ $number }.** { $player }: Platz { $place } bei „{ $tournament }“
button-take-trophy = Trophäe { $number } aberkennen
button-undo = Rückgängig
button-undo-entry = { $number } rückgängig
undo-done = Wiederhergestellt: { $games }. Die Ranglisten folgen gleich.
refusal-nothing-to-void = Es gibt kein solches Spiel, das noch zählt.
refusal-nothing-to-undo = Diese Spiele sind schon wiederhergestellt.

## Das Protokoll. Jeder Eintrag folgt auf den Namen der Person, die es getan hat.

log-title = Moderationsprotokoll
log-empty = Bisher wurde nichts protokolliert.
log-barred-for-good = hat { $player } dauerhaft gesperrt
log-barred-until = hat { $player } bis { $until } gesperrt
log-lifted = hat die Sperre von { $player } aufgehoben
log-voided-player = hat die Spiele von { $player } annulliert ({ $count })
log-voided-pair = hat die Spiele zwischen { $player } und { $other } annulliert ({ $count })
log-void-undone = hat annullierte Spiele wiederhergestellt ({ $count })
log-game-void = hat Spiel { $number } annulliert
log-game-restore = hat Spiel { $number } wiederhergestellt
log-season-ended = hat Saison { $number } beendet
log-exported = hat die Ergebnisse exportiert
log-board-posted = hat die { $game }-Rangliste ausgehängt
log-board-unposted = hat die { $game }-Rangliste abgehängt
log-table-ended = hat einen { $game }-Tisch beendet
log-role-tied = hat { $role } an Ergebnisse in { $game } geknüpft
log-role-untied = hat { $role } von Ergebnissen in { $game } gelöst
log-house-rules = hat die Hausregeln für { $game } geändert
log-setting-channels = hat die erlaubten Kanäle geändert
log-setting-speed = hat das Standardtempo geändert
log-setting-season_length = hat die Saisonlänge geändert
log-setting-language = hat die Sprache geändert
log-setting-time_zone = hat die Zeitzone geändert
log-setting-organiser_role = hat die Rolle der Turnierleitung geändert
log-setting-announce_channel = hat den Ankündigungskanal geändert
log-setting-announce_role = hat die Ping-Rolle für Ankündigungen geändert
log-setting-scheduled_events = hat Discord-Events ein- oder ausgeschaltet
log-setting-puzzle_channel = hat den Kanal des Tagesrätsels geändert
