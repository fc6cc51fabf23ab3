## Im Terminal

usage-demo = Den Bot im Browser ausprobieren, in einem simulierten Discord. Ein Token ist nicht nötig.
    .port = der Port auf 127.0.0.1; ohne Angabe ein freier
demo-ready =
    Öffne diese Adresse im Browser:

      { $address }

    Das ist der echte Bot in einem simulierten Discord, und nichts verlässt diesen Rechner. Am
    Ende wird nichts aufbewahrt. Strg-C beendet die Demo.
refusal-demo-not-installed =
    Die Demo braucht das Extra kozyr[demo]. Führe in einem Klon von Kozyr einen dieser Befehle aus:
      uv run --extra demo bot.py demo
      uv tool install --reinstall '.[demo]'
      pipx install --force '.[demo]'
refusal-demo-port = Die Seite der Demo lässt sich nicht anbieten: { $reason }. Versuch einen anderen --port.
welcome-demo = Demo: der ganze Bot im Browser, in einem simulierten Discord

## Auf der Seite

demo-server = Kozyr-Demo
demo-channel = spiele
demo-seat = Gast { $number }
demo-regular = Computer { $level } { $number }
demo-role =
    .moderator = Moderation
    .champion = Champion
demo-tour =
    .shared = Ein Tisch für zwei Plätze
    .lesson = Eine Lektion
    .puzzle = Das heutige Rätsel
    .leaderboard = Die Rangliste
    .arena = Eine kurze Arena
demo-page =
    .title = Kozyr-Demo
    .welcome =
        ### Willkommen bei Kozyr
        Das ist der echte Bot in einem simulierten Discord. Der Tisch steht für alle sichtbar im Kanal, deine Karten kommen als Direktnachricht.
    .about = { "" }-# Tippe unten `/`, um alle Befehle zu sehen. Oben wechselst du den Platz, um gegen dich selbst zu spielen; ein Punkt zeigt, wer am Zug ist.
    .dm = Direktnachrichten
    .seat = Platz
    .private = Nur du kannst das sehen
    .dismiss = Ausblenden
    .type = Tippe / für Befehle
    .send = Senden
    .cancel = Abbrechen
    .done = Fertig
    .ended = Die Demo ist beendet. Starte sie im Terminal neu.
refusal-demo-changed = Diese Nachricht hat sich gerade geändert. Versuch es noch einmal.
refusal-demo-no-command = Diesen Befehl gibt es hier nicht. Tippe /, um alle zu sehen.
refusal-demo-option-missing = Dieser Befehl braucht die Option { $option }.
refusal-demo-option-unknown = Dieser Befehl hat keine Option „{ $option }“. Schreib Optionen als Name:Wert.
refusal-demo-value = „{ $value }“ ist kein Wert für { $option }.
refusal-demo-refused = Discord würde das nicht senden: { $reason }
