## Dateien

refusal-cannot-read = { $file } lässt sich nicht lesen: { $reason }.
refusal-cannot-write = { $file } lässt sich nicht schreiben: { $reason }.

## Einstellungen

refusal-env-unreadable = Die Einstellungen in { $file } lassen sich nicht lesen: { $reason }.
refusal-env-line = Zeile { $line } von { $file } ist keine Einstellung. Schreib NAME=Wert und schließe alle Anführungszeichen.
refusal-bad-settings =
    Korrigiere diese Einstellungen in .env oder in der Umgebung:
    { $problems }
setting-bad = { $name } ist „{ $value }“. { $expected }
setting-bad-token = DISCORD_TOKEN enthält Leerzeichen oder Zeichen, die in keinem Token vorkommen. Kopiere es noch einmal.
setting-expects =
    .api_url = Erwartet wird eine Adresse mit http:// oder https://, etwa https://discord.com/api/v10.
    .gateway_url = Erwartet wird eine Adresse mit ws:// oder wss://, etwa wss://gateway.discord.gg.
    .database = Erwartet wird der Pfad einer Datei.
    .pace = Erwartet werden 0 bis 20 Sekunden, etwa 1.5 (mit Punkt).
    .pictures = Erwartet wird true oder false.
    .lobby_minutes = Erwartet wird eine Minutenzahl über 0 und bis 10080 (eine Woche).
    .tables_per_player = Erwartet wird eine ganze Zahl ab 1.
    .tables_per_server = Erwartet wird eine ganze Zahl ab 1.
    .clicks_per_second = Erwartet wird eine Zahl über 0.
    .requests_per_second = Erwartet wird eine ganze Zahl ab 1.
    .workers = Erwartet wird eine ganze Zahl von 1 bis 61.
    .log_level = Erwartet wird debug, info, warning oder error.
    .language = Erwartet wird ein Sprachcode, etwa de.

## Der erste Start

refusal-token-missing = Das Discord-Token fehlt. Setze DISCORD_TOKEN in .env oder in der Umgebung, oder starte Kozyr in einem Terminal und lass dich durch die Einrichtung führen.
welcome-title = Willkommen bei Kozyr
welcome-steps =
    Kozyr braucht einen eigenen Discord-Bot. Den legst du kostenlos an:

      1. Öffne https://discord.com/developers/applications und klicke auf „New Application“.
      2. Vergib einen Namen und öffne die Seite „Bot“. Privilegierte Intents sind nicht nötig.
      3. Klicke auf „Reset Token“, kopiere das Token und füge es hier ein.

    Dann meldet sich Kozyr an und zeigt einen Link, mit dem du den Bot auf deinen Server einlädst.
    Noch kein Token? Mit Enter spielst du solange hier, mit Strg+C beendest du Kozyr.
welcome-prompt = Token (bleibt unsichtbar) oder Enter für ein Spiel:
welcome-not-a-token = Das ist kein Bot-Token: Es hat drei Teile mit Punkten dazwischen. Kopiere es von der Seite „Bot“.
welcome-which-game = Welches Spiel? Gib die Nummer ein oder geh mit Enter zurück:
welcome-saved = Das Token ist in { $file } gespeichert. Nur du kannst die Datei lesen.

## kozyr doctor

doctor-subject =
    .settings = Einstellungen
    .database = Datenbank
    .token = Token
    .commands = Befehle
doctor-verdict =
    .ok = [ok] { $subject }: { $text }
    .note = [Hinweis] { $subject }: { $text }
    .failed = [FEHLER] { $subject }: { $text }
doctor-settings-ok = Alle Werte sind gültig.
doctor-run-again = Die übrigen Prüfungen brauchen die Einstellungen. Führe den Befehl erneut aus, sobald sie stimmen.
doctor-unknown-setting = { $name } ist keine Einstellung und wird ignoriert. Meintest du { $nearest }?
doctor-overridden = { $name } hat in der Umgebung einen anderen Wert als in .env. Die Umgebung geht vor.
doctor-env-readable = Andere Benutzerkonten können das Token in .env lesen. Abhilfe: chmod 600 .env
doctor-database =
    .new = Es gibt noch keine. Der Bot legt { $path } beim Start an.
    .sound = { $path } ist in Ordnung.
    .running = { $path } ist in Ordnung, und ein Bot läuft damit.
    .older = Sie stammt aus einer älteren Version. Der Bot sichert und aktualisiert sie beim Start.
    .set-aside = { $count ->
        [one] { $count } Spiel war nicht lesbar und wurde beiseitegelegt. Der Tisch steht im Log.
       *[other] { $count } Spiele waren nicht lesbar und wurden beiseitegelegt. Die Tische stehen im Log.
    }
doctor-token = Discord kennt den Bot als { $name }. Einladen kannst du ihn mit { $link }
doctor-commands =
    .current = Discord hat die Befehle dieser Version.
    .stale = Discord hat die Befehle dieser Version nicht. Starte den Bot, dann überträgt er sie.
    .unchecked = Ohne Anmeldung lassen sie sich nicht prüfen.

## kozyr backup

backup-done = { $source } ist in { $target } gesichert.
