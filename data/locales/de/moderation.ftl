# Namen von Befehlen und Optionen: kleingeschrieben, ohne Leerzeichen, bis 32 Zeichen.
# Beschreibungen: bis 100 Zeichen.

## /settings

command-settings = servereinstellungen
    .description = Wähle Kanäle, Hausregeln, Saisons, Zeitzone und Sprache dieses Servers

settings-title = Servereinstellungen
settings-channels-all = **Kanäle** für Tische: alle
settings-channels-some = **Kanäle** für Tische: nur diese
settings-channels-gone = **Kanäle:** Alle erlaubten wurden gelöscht, daher lässt sich kein Tisch eröffnen.
select-channels = Nur bestimmte Kanäle
button-all-channels = Alle Kanäle erlauben
settings-speed = **Standardtempo**
settings-season_length = **Saisons**
choice-season_length-monthly = Monatlich neue Saison
choice-season_length-quarterly = Jedes Quartal eine neue
choice-season_length-manual = Manuell beenden
settings-language = **Sprache** öffentlicher Texte
settings-language-auto = Wie der Discord-Server
settings-organiser = **Weitere Turnierleitung**
select-organiser = Rolle wählen
settings-time-zone = **Zeitzone**: { $zone }, jetzt { $time }
button-time-zone = Zeitzone
button-house-rules = Hausregeln
settings-rules-title = { $game }: Hausregeln
settings-rules-intro = Sie gelten für neue Tische, wenn bei `/play` nichts anderes gewählt wird.
# Titel und Beschriftung: je bis 45 Zeichen.
time-zone-form = Zeitzone
    .label = Großstadt, Zone oder UTC-Abstand
    .hint = München, Europe/Vienna, UTC+1
refusal-unknown-time-zone = Die Zeitzone „{ $zone }“ kenne ich nicht. Versuch es mit einer Großstadt in deiner Nähe, etwa Berlin oder Wien, oder mit einem Abstand wie UTC+1.
refusal-misspelt-time-zone = Die Zeitzone „{ $zone }“ kenne ich nicht. Meintest du { $guess }?

## /results

command-results = ergebnisse
    .description = Verwalte die Ergebnisse und Ranglisten dieses Servers
command-results-void = annullieren
    .description = Streiche ein Spiel aus Wertungen und Ranglisten oder stelle es wieder her
option-results-void-number = nummer
    .description = Die Nummer des Spiels in /history
command-results-export = exportieren
    .description = Lade alle Ergebnisse dieses Servers als CSV und für Excel herunter
command-results-post = aushängen
    .description = Häng hier eine Rangliste aus, die sich selbst aktualisiert
command-results-unpost = abhängen
    .description = Entferne eine ausgehängte Rangliste
command-results-end-season = saison-beenden
    .description = Beende diese Saison jetzt und verkünde das Podest

button-void = Annullieren …
button-restore = Wiederherstellen …
button-void-confirm = Ergebnis annullieren
button-restore-confirm = Ja, wiederherstellen
void-question = Dieses Ergebnis annullieren? Es zählt dann nicht mehr, und alle Wertungen werden neu berechnet. Du kannst es später wiederherstellen.
restore-question = Dieses Ergebnis ist annulliert. Wiederherstellen? Es zählt dann wieder, und alle Wertungen werden neu berechnet.
void-in-tournament = Das war ein Turnierspiel. Die Tabelle des Turniers bleibt, wie sie ist.
void-done = Spiel { $number } ist annulliert. Die Wertungen werden neu berechnet, die Ranglisten folgen gleich.
restore-done = Spiel { $number } zählt wieder. Die Wertungen werden neu berechnet, die Ranglisten folgen gleich.

export-done = Hier sind die Ergebnisse dieses Servers, mit einer Zeile pro Person und Spiel.
export-part = Hier ist Teil { $part } der Ergebnisse dieses Servers. Ein weiterer folgt.
export-last-part = Hier ist Teil { $part } der Ergebnisse dieses Servers, der letzte.
refusal-no-results = Auf diesem Server gibt es noch keine beendeten Spiele.
refusal-export-under-way = Es läuft schon ein Export. Versuch es wieder, wenn er angekommen ist.

board-posted = Die Rangliste hängt aus und wird nach jedem Spiel aktualisiert. Hängst du sie erneut aus, zieht sie um, und `/results unpost` entfernt sie.
board-unposted = Die { $game }-Rangliste hängt nicht mehr aus.
refusal-no-posted-board = Auf diesem Server hängt keine { $game }-Rangliste aus.
refusal-cannot-post-board = Um eine Rangliste aktuell zu halten, brauche ich hier die Berechtigungen „Kanal anzeigen“ und „Nachrichten senden“, in einem Thread „Nachrichten in Threads senden“.

season-end-question = Saison { $number } jetzt beenden? Das Podest wird verkündet, es gibt Trophäen, und die Saisonwertung startet neu. Das lässt sich nicht rückgängig machen.
season-end-barred = Gerade gesperrt und damit für immer nicht in der Schlussrangliste und auf dem Podest: { $players }
button-end-season = Saison { $number } beenden
season-end-done = Saison { $number } ist beendet, und die nächste hat begonnen.
refusal-season-over = Saison { $number } ist schon beendet.
refusal-season-empty = In dieser Saison gibt es noch keine gewerteten Spiele, also auch nichts zu beenden.

## Sperren

refusal-barred-for-good = Die Moderation dieses Servers hat dich hier vom Spielen ausgeschlossen.
refusal-barred-until = Die Moderation dieses Servers hat dich hier bis <t:{ $moment }:f> vom Spielen ausgeschlossen.

## /settings: Ankündigungen

button-announcing = Ankündigungen
settings-announce_channel = **Turniere** werden angekündigt in
    .unset = Kein Kanal
settings-announce_role = **Rolle**, die dabei gepingt wird
    .unset = Keine Rolle
settings-events-on = **Discord-Events:** Geplante Turniere erscheinen auch dort.
settings-events-off = **Discord-Events:** Turniere erscheinen dort nicht.
button-events-on = Als Events zeigen
button-events-off = Nicht mehr zeigen
settings-puzzle_channel = **Das Tagesrätsel** erscheint in
    .unset = Kein Kanal
refusal-cannot-announce = In { $channel } kann ich nichts posten. Es muss ein Textkanal sein, in dem ich „Kanal anzeigen“ und „Nachrichten senden“ darf.
refusal-role-not-pingable = { $role } kann ich nicht pingen. Nimm eine Rolle, die jeder mit @ erwähnen darf.
refusal-role-organises = Eine Rolle, die man sich erspielt, kann nicht zugleich die der Turnierleitung sein.
permission-asked = ⚠️ Dafür fehlt mir die Berechtigung **{ $permission }**. [Erteile sie](<{ $link }>) oder schalte sie für meine Rolle ein.
