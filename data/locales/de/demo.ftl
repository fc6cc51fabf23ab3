## Im Terminal

usage-demo = Den Bot im Browser ausprobieren, in einem simulierten Discord. Ein Token ist nicht nötig.
    .port = der Port auf 127.0.0.1; ohne Angabe ein freier
demo-ready =
    Öffne diese Adresse im Browser:

      { $address }

    Das ist der echte Bot in einem simulierten Discord, und nichts verlässt diesen Rechner. Seine
    Datenbank ist temporär. DMs, Threads und Benachrichtigungen zeigt die Seite nicht. Strg+C beendet sie.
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
demo-topic = Eine Simulation. Tippe / für Befehle.
demo-seat = Gast { $number }
demo-regular = Computer { $level } { $number }
demo-welcome =
    ### Willkommen bei Kozyr
    Das ist der echte Bot in einem simulierten Discord. Spiel per Knopf sofort los, oder tippe `/`, wähle einen Befehl und sende ihn mit dem Pfeil:
    - `/play` eröffnet einen Tisch. Setz Computer dazu, oder wechsle mit **Viewing as** den Platz und tritt bei. Drück dann **Meine Karten**.
    - `/learn` bringt dir ein Spiel bei, und `/puzzle` stellt das Rätsel des Tages.
    - `/leaderboard` wertet die Partien, die Computer beim Start dieser Demo gespielt haben.
    - `/tournament create` eröffnet ein Turnier; am kürzesten ist Durak mit `rounds: 1` und `games: 1`. Tritt von zwei Plätzen bei, dann `/tournament start`.

    -# Auf Discord kommen deine Karten per DM, weitere Tische bekommen Threads, und dein Handy meldet deinen Zug. Diese Seite zeigt nichts davon, also spielt der Bot, als wären ihm DMs und Threads verschlossen. Nach der Demo bleibt nichts gespeichert.
