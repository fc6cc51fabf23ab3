## Für alle, die spielen

refusal-storage-locked = Die Datenbank des Bots ist ausgelastet, daher wurde nichts gespeichert oder geändert. Versuch es gleich noch mal.
refusal-storage-full = Die Festplatte des Bots ist voll, daher wurde nichts gespeichert oder geändert. Sag der Person Bescheid, die den Bot betreibt.
refusal-storage-failed = Der Bot kann nicht auf seine Festplatte schreiben, daher wurde nichts gespeichert oder geändert. Sag der Person Bescheid, die den Bot betreibt.

## Für den Betrieb

refusal-database-in-use = Mit { $path } läuft schon ein anderes Kozyr. Stoppe es zuerst oder setze KOZYR_DATABASE auf eine andere Datei.
refusal-database-too-new = { $path } stammt von einem neueren Kozyr (Schema { $found }; dieses kennt { $latest }) und wurde nicht angerührt. Aktualisiere Kozyr oder spiele eine ältere Sicherung ein.
refusal-database-foreign = { $path } ist die Datenbank eines anderen Programms und wurde nicht angerührt. Setze KOZYR_DATABASE auf eine andere Datei.
refusal-database-unusable = { $path } lässt sich nicht verwenden: { $reason }.
refusal-database-missing = Unter { $path } gibt es keine Datenbank. Der Bot legt sie beim ersten Start an; KOZYR_DATABASE bestimmt, wo.
refusal-backup-onto-itself = { $path } ist die Datenbank selbst. Wähle für die Sicherung eine andere Datei.
