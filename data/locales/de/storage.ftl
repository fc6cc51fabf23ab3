## Für alle, die spielen

refusal-storage-locked = Die Datenbank des Bots ist ausgelastet, daher wurde nichts gespeichert oder geändert. Versuch es gleich noch mal.
refusal-storage-full = Die Festplatte des Bots ist voll, daher wurde nichts gespeichert oder geändert. Sag der Person Bescheid, die den Bot betreibt.
refusal-storage-failed = Der Bot kann nicht auf seine Festplatte schreiben, daher wurde nichts gespeichert oder geändert. Sag der Person Bescheid, die den Bot betreibt.
refusal-storage-damaged = Die Datenbank des Bots ist beschädigt, daher hat das nicht geklappt und nichts wurde geändert. Sag der Person Bescheid, die den Bot betreibt.

## Für den Betrieb

refusal-database-in-use = Mit { $path } läuft schon ein anderes Kozyr. Stoppe es zuerst oder setze KOZYR_DATABASE auf eine andere Datei.
refusal-database-too-new = { $path } stammt von einem neueren Kozyr (Schema { $found }; dieses kennt { $latest }) und wurde nicht angerührt. Aktualisiere Kozyr oder spiele eine ältere Sicherung ein.
refusal-database-foreign = { $path } ist die Datenbank eines anderen Programms und wurde nicht angerührt. Setze KOZYR_DATABASE auf eine andere Datei.
refusal-database-lost = Unter { $path } gibt es keine Datenbank, aber es gibt Sicherungen. Daher wurde keine angelegt. Ist der Pfad falsch, korrigiere KOZYR_DATABASE. Ist die Datenbank verloren: kozyr restore { $newest }
    Um mit einer leeren zu beginnen: kozyr create
refusal-database-not-yours = { $path } gehört einer anderen Discord-Anwendung als { $name } und bleibt unverändert. Prüfe DISCORD_TOKEN. Setze für einen Testbot KOZYR_DATABASE auf eine Datei in einem anderen Ordner. Um dauerhaft zu dieser Anwendung zu wechseln: kozyr adopt
refusal-database-unusable = { $path } lässt sich nicht verwenden: { $reason }.
refusal-database-damaged = { $path } ist beschädigt oder keine Datenbank ({ $reason }) und wurde nicht angerührt. Spiele bei gestopptem Bot eine Sicherung ein: kozyr restore DATEI
refusal-database-unwritable = Dieses Benutzerkonto darf { $path } oder den Ordner dazu nicht beschreiben. Ändere Besitzer oder Rechte, oder setze KOZYR_DATABASE auf eine andere Datei.
refusal-database-is-folder = { $path } ist ein Ordner. Setze KOZYR_DATABASE auf eine Datei, etwa kozyr.db in diesem Ordner.
refusal-sqlite-too-old = Dieses Python bringt SQLite { $found } mit, Kozyr braucht aber mindestens { $needed }. Aktualisiere das SQLite des Systems oder nimm ein Python von `uv python install`.
refusal-database-missing = Unter { $path } gibt es keine Datenbank. Der Bot legt sie beim ersten Start an; KOZYR_DATABASE bestimmt, wo.
refusal-backup-onto-itself = { $path } ist die Datenbank selbst. Wähle für die Sicherung eine andere Datei.
refusal-backup-onto-other = { $path } existiert schon und ist keine Sicherung dieser Datenbank, daher bleibt die Datei unverändert. Wähle für die Sicherung eine andere Datei.
