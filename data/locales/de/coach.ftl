## Die Analyse

review-title = Analyse: Zug { $move }
review-played = Dein Zug: **{ $move }**
review-foul = Hinwerfen mit Foul
review-better = Besser: **{ $move }**
review-proven = Das ist **bewiesen**: Dein Zug hat ein besseres Ergebnis verschenkt.
review-estimated = Das ist **geschätzt**: Dein Zug hat deine Chancen um etwa { $percent } { $percent ->
    [one] Prozentpunkt
   *[other] Prozentpunkte
} gesenkt.
review-page = { $page } von { $pages }, der größte Fehler zuerst. Es zählt nur, was du damals wissen konntest.
review-clean = 🎓 Der Coach hat in diesem Spiel keinen teuren Fehler von dir gefunden. Gut gespielt!
refusal-review-not-yours = Eine Analyse gibt es nur für die, die mitgespielt haben. Nachspielen können alle mit `/history`.
refusal-still-thinking = Ich arbeite noch an deiner letzten Frage. Versuche es gleich noch einmal.

## Lektionen. `lesson-<Spiel>-<Verb>-<n>` erklärt den n-ten Zug dieser Art.

command-learn = lernen
    .description = Lerne ein Spiel in einer kurzen Übung mit Anleitung, nur für dich sichtbar

lesson-title = { $game } lernen
lesson-step = Schritt { $step } von { $steps }
lesson-do = 👉 **{ $move }**
lesson-other-move = Das wäre auch erlaubt, aber die Lektion geht so weiter: **{ $move }**.
lesson-foul-face-down = Foul: Eine Karte war noch verdeckt! Tippe sie erst an.
lesson-foul-stray = Foul: Eine Karte klebte noch an deiner Hand! Tippe sie erst an.
lesson-foul-quiet = Foul: zu leise! Schreib JUMMA in Großbuchstaben.

lesson-jumma-start = Sammle als Erstes ein Gewinnblatt, fast immer einen **Vierling**.
lesson-jumma-discard-1 = In jedem Zug bekommst du eine 13. Karte und legst eine ab. Du hast drei Asse und wartest auf das vierte. Eine einzelne Dame hilft dir nicht.
lesson-jumma-discard-2 = Paare lohnen sich, denn aus jedem kann ein Vierling werden. Leg noch eine einzelne Karte ab.
lesson-jumma-discard-3 = Achte auf die Ablage. Eine Drei hast du schon abgelegt, also wird aus dieser kein Vierling, bis die Ablage neu gemischt wird.
lesson-jumma-throw-1 = Das vierte Ass! Gewonnen hast du damit aber noch nicht: Du musst **dein Blatt hinwerfen und rufen**.
lesson-jumma-ceremony = Im echten Spiel macht ein Foul deinen Sieg ungültig, und es wird neu gegeben. Hier versuchst du es einfach noch mal.
lesson-jumma-end = Das ist Jumma! Im echten Spiel hilft der **Tipp**, wenn du nicht weiterweißt.

lesson-sunny-start = Erst eroberst du Karten aus der Sonne. Mit ihnen spielst du dann **Durak**.
lesson-sunny-capture-1 = Du hast B♠ aufgedeckt. Er erobert eine niedrigere Karte seiner Farbe, und du behältst beide.
lesson-sunny-capture-2 = Wer erobert, ist noch mal dran. Die Karte in der Mitte macht Karo zum **Trumpf**, der jede andere Farbe schlägt.
lesson-sunny-beat-1 = Der Talon ist leer, Durak beginnt: Werde deine Karten los. **Schlag** den Angriff mit höherem Kreuz oder Trumpf, sonst nimmst du ihn auf.
lesson-sunny-beat-2 = Die anderen dürfen jeden Wert **nachlegen**, der auf dem Tisch liegt. Schlag auch den.
lesson-sunny-attack-1 = Alles geschlagen, jetzt **greifst du an**. Spiel eine niedrige Karte aus.
lesson-sunny-add-1 = Ein Bube liegt auf dem Tisch, also darfst du deinen nachlegen. Es ist deine letzte Karte!
lesson-sunny-end = Du bist raus und in Sicherheit. Wer zuletzt Karten hat, ist **Durak**, der Dummkopf.

lesson-durak-start = Du steigst kurz vor Schluss ein. Wer zuletzt Karten hat, ist **Durak**, der Dummkopf.
lesson-durak-attack-1 = Du greifst an. Spiel niedrig aus und behalte Herz: Das ist **Trumpf**.
lesson-durak-add-1 = Ein höheres Kreuz hat sie geschlagen. Du darfst jeden Wert **nachlegen**, der auf dem Tisch liegt.
lesson-durak-beat-1 = Alles geschlagen, die Karten sind aus dem Spiel. Du hast auf sechs **nachgezogen** und verteidigst: **Schlag** mit höherem Pik.
lesson-durak-beat-2 = Du hast kein Karo, aber Trumpf schlägt jede andere Farbe. Sonst müsstest du alles **aufnehmen**.
lesson-durak-attack-2 = Der Talon ist leer, niemand zieht mehr. Spiel beide Buben zugleich aus, über das Menü.
lesson-durak-attack-3 = Wer aufnimmt, darf nicht angreifen. Also bist du wieder dran.
lesson-durak-add-2 = Nachlegen darfst du auch, wenn aufgenommen wird. Es ist deine letzte Karte!
lesson-durak-end = Du bist raus und in Sicherheit. Im echten Spiel hilft der **Tipp**, wenn du nicht weiterweißt.
