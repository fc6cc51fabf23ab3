## Dateien

refusal-cannot-read = { $file } lässt sich nicht lesen: { $reason }.
refusal-cannot-write = { $file } lässt sich nicht schreiben: { $reason }.
refusal-save-onto-other = { $file } existiert schon und ist kein Spielprotokoll, daher bleibt die Datei unverändert. Wähle eine andere Datei.

## Einstellungen

refusal-env-unreadable = Die Einstellungen in { $file } lassen sich nicht lesen: { $reason }.
env-named-txt = Hier gibt es keine .env, aber eine .env.txt, die nicht gelesen wird. Der Windows-Editor hängt diese Endung an. Benenne die Datei in .env um.
refusal-env-encoding = { $file } ist kein UTF-8-Text. Öffne die Datei in einem Editor und speichere sie mit dieser Kodierung.
refusal-env-line = Zeile { $line } von { $file } ist keine Einstellung. Schreib NAME=Wert und schließe alle Anführungszeichen.
refusal-bad-settings =
    Korrigiere diese Einstellungen in .env oder in der Umgebung:
    { $problems }
setting-bad = { $name } ist „{ $value }“. { $expected }
setting-bad-token = DISCORD_TOKEN enthält Leerzeichen oder Zeichen, die in keinem Token vorkommen. Kopiere es noch einmal.
setting-no-language = KOZYR_LANGUAGE ist „{ $value }“, das spricht Kozyr nicht. Zur Wahl stehen { $known }.
refusal-metrics-port = Die Metriken lassen sich nicht unter { $address }, Port { $port } anbieten: { $reason }. Ändere KOZYR_METRICS_PORT oder KOZYR_METRICS_ADDRESS.
refusal-outside-volume = { $name } führt nach { $path }. Das liegt außerhalb des Volumes { $volume } und ginge mit dem Container verloren. Entferne { $name } aus den Einstellungen des Containers.
setting-expects =
    .api_url = Erwartet wird eine Adresse mit http:// oder https://, etwa https://discord.com/api/v10.
    .gateway_url = Erwartet wird eine Adresse mit ws:// oder wss://, etwa wss://gateway.discord.gg.
    .backups = Erwartet wird eine ganze Zahl, oder 0 für keine Sicherungen.
    .backup_folder = Es muss der Pfad eines Ordners sein, nicht der einer Datei. Schreibe nicht gesetzte Variablen aus.
    .metrics_port = Erwartet wird ein Port von 1 bis 65535, etwa 9464, oder nichts für keine Metriken.
    .metrics_address = Erwartet wird eine Adresse dieses Rechners, etwa 127.0.0.1.
    .database = Es muss der Pfad einer Datei sein. Schreibe nicht gesetzte Variablen aus. Anführungszeichen gehören nur in .env, und um Backslashes nur einfache.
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
    .volume = Es muss der Pfad eines Ordners sein.

## Der erste Start

refusal-token-missing = Das Discord-Token fehlt. Setze DISCORD_TOKEN in .env oder in der Umgebung, oder starte Kozyr in einem Terminal und lass dich durch die Einrichtung führen.
welcome-title = Willkommen bei Kozyr
welcome-steps =
    Kozyr braucht einen eigenen Discord-Bot. Den legst du kostenlos an:

      1. Öffne https://discord.com/developers/applications und klicke auf „New Application“.
      2. Vergib einen Namen und öffne die Seite „Bot“. Privilegierte Intents sind nicht nötig.
      3. Damit nur du den Bot zu Servern hinzufügen kannst, stelle unter „Installation“
         den „Install Link“ auf „None“ und schalte dann unter „Bot“ „Public Bot“ aus. Sollen
         es alle können, ergänze unter „Installation“ → „Guild Install“ den Scope „bot“.
      4. Klicke unter „Bot“ auf „Reset Token“, kopiere das Token und füge es hier ein.

    Dann meldet sich Kozyr an und zeigt einen Link, mit dem du den Bot auf deinen Server einlädst.
    Noch kein Token? Mit Enter spielst du hier oder startest die Demo im Browser, mit Strg+C beendest du Kozyr.
welcome-prompt = Token (bleibt unsichtbar) oder Enter für ein Spiel oder die Demo:
welcome-not-a-token = Das ist kein Bot-Token: Es hat drei Teile mit Punkten dazwischen. Kopiere es von der Seite „Bot“.
welcome-which-game = Was darf es sein? Gib die Nummer ein oder geh mit Enter zurück:
welcome-saved = Das Token ist in { $file } gespeichert. Nur du kannst die Datei lesen.

## kozyr doctor

doctor-subject =
    .settings = Einstellungen
    .database = Datenbank
    .token = Token
    .commands = Befehle
    .bot = Bot
    .gateway = Gateway
    .heartbeat = Lebenszeichen
    .tables = Tische
    .backups = Sicherungen
    .privacy = Datenschutzerklärung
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
    .unwell = Der laufende Bot meldet eine Störung. Mehr dazu: kozyr status
    .older = Sie stammt aus einer älteren Version. Der Bot sichert und aktualisiert sie beim Start.
    .set-aside = { $count ->
        [one] { $count } Spiel war nicht lesbar und wurde beiseitegelegt. Der Tisch steht im Log.
       *[other] { $count } Spiele waren nicht lesbar und wurden beiseitegelegt. Die Tische stehen im Log.
    }
doctor-token = Discord kennt den Bot als { $name }. Einladen kannst du ihn mit { $link }
doctor-backups-unwritable = { $path } ist kein Ordner, in den dieser Benutzer schreiben kann. Ändere das oder setze KOZYR_BACKUP_FOLDER.
doctor-no-privacy-policy = Die Anwendung hat keine, obwohl Discord sie verlangt. Veröffentliche docs/privacy.md und trage die Adresse im Developer Portal unter General Information ein. /privacy verlinkt sie dann.
doctor-commands =
    .current = Discord hat die Befehle dieser Version.
    .stale = Discord hat die Befehle dieser Version nicht. Starte den Bot, dann überträgt er sie.
    .unchecked = Ohne Anmeldung lassen sie sich nicht prüfen.

## kozyr backup

backup-done = { $source } ist in { $target } gesichert.

## kozyr restore

usage-restore = Eine Sicherung an die Stelle der Datenbank setzen. Stoppe vorher den Bot.
    .file = die Sicherung
    .yes = nicht nachfragen
restoring-contents = { $file } ist in Ordnung, Stand { $moment }. Beendete Spiele: { $games }. Offene Tische: { $tables }.
restoring-question = An die Stelle von { $path } setzen? Alles Spätere wird rückgängig gemacht, aber wer seine Daten gelöscht hat, bleibt gelöscht. [j/N]
restoring-done = { $path } ist wiederhergestellt. Starte den Bot.
restoring-kept = Die ersetzte Datenbank bleibt als { $kept } erhalten.
refusal-not-confirmed = Nichts wurde geändert. Antworte mit j oder füge --yes hinzu, um fortzufahren.
refusal-restore-unfit = { $path } ist beschädigt oder keine Sicherung von Kozyr. Nichts wurde geändert. Versuch eine ältere.
refusal-restore-folder = { $path } ist ein Ordner. Nenne eine der Sicherungen darin.
refusal-restore-itself = { $path } ist die Datenbank selbst. Nenne eine Sicherung.
usage-create = Eine leere Datenbank anlegen, auch wo Sicherungen einer anderen liegen.
creating-done = { $path } ist eine neue, leere Datenbank. Starte den Bot.
refusal-database-exists = Unter { $path } gibt es schon eine Datenbank. Sie bleibt unverändert.
usage-adopt = Die Datenbank der Anwendung übergeben, deren Token gesetzt ist. Stoppe vorher den Bot.
adopting-lacks = Server in der Datenbank, auf denen dieser Bot fehlt: { $count }. Beim ersten Start enden ihre Spiele und Turniere, und 30 Tage später werden ihre Daten gelöscht. Lade ihn vorher dorthin ein: { $link }
adopting-question = { $path } an { $name } übergeben? Der bisherige Bot kann sie dann nicht mehr verwenden. [j/N]
adopting-done = { $path } gehört jetzt dieser Anwendung. Starte den Bot, dann zeigt er die offenen Tische neu.
adopting-needless = { $path } gehört schon dieser Anwendung.

## kozyr status

usage-status = Sagen, ob es dem laufenden Bot gut geht. Wenn nicht, ist der Exit-Status 1.
status =
    .stopped = Mit { $path } läuft keiner.
    .starting = Er öffnet noch { $path }.
    .silent = Er hat sich seit { $seconds } s nicht gemeldet. Er hängt, oder die Festplatte von { $path } ist voll.
    .running = Kozyr { $version } läuft.
    .connecting = Noch nicht mit Discord verbunden.
    .cut-off = Discord antwortet nicht. Die Uhren stehen, bis der Bot wieder verbunden ist.
    .connected = Verbunden. Server: { $servers }.
    .database = { $path } lässt sich nicht beschreiben. Die Festplatte ist vielleicht voll, oder ein anderes Programm sperrt die Datei.
    .damage = { $path } ist beschädigt. Stoppe den Bot und spiele eine Sicherung ein: kozyr restore DATEI
    .open = { $path }
    .heartbeat = Vor { $seconds } s.
    .tables = Spiele: { $games }. Lobbys: { $lobbies }.
    .backup = Die neueste ist { $newest }.
    .old-backup = Von heute und gestern gibt es keine; die neueste ist { $newest }. Kommt eine Minute nach dem Start keine, sieh ins Log.
    .no-backup = Es gibt noch keine tägliche Sicherung. Die erste kommt eine Minute nach dem Start; wenn nicht, sieh ins Log.
    .backups-off = Sie sind aus, weil KOZYR_BACKUPS 0 ist.
