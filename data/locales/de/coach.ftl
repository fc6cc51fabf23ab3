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
refusal-review-under-way = Der Coach sieht sich noch ein Spiel von dir an.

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

lesson-jumma-start = Jumma ist ein Wettlauf um ein Gewinnblatt, fast immer einen **Vierling**. Auch zwölf Karten einer Farbe gewinnen, ebenso eine Straße aus zwölf Werten.
lesson-jumma-discard-1 = In jedem Zug bekommst du eine 13. Karte und legst eine ab. Du hast drei Asse und wartest auf das vierte. Eine einzelne Dame hilft dir nicht.
lesson-jumma-discard-2 = Paare lohnen sich, denn aus jedem kann ein Vierling werden. Leg noch eine einzelne Karte ab.
lesson-jumma-discard-3 = Achte auf die Ablage. Eine Drei hast du schon abgelegt, also wird aus dieser kein Vierling, bis die Ablage neu gemischt wird.
lesson-jumma-throw-1 = Das vierte Ass! Gewonnen hast du damit aber noch nicht: Du musst **dein Blatt hinwerfen und rufen**.
lesson-jumma-ceremony = Im echten Spiel macht ein Foul deinen Sieg ungültig, und es wird neu gegeben. Hier versuchst du es einfach noch mal.
lesson-jumma-end = Das ist Jumma! Probier `/play jumma`: Computer füllen die freien Plätze, und wenn du nicht weiterweißt, hilft der **Tipp**.

lesson-sunny-start = Sonnig hat zwei Hälften. Erst eroberst du Karten aus der Sonne, dann wirst du sie wieder los. Wer zuletzt noch Karten hat, ist **Durak**, der Dummkopf.
lesson-sunny-capture-1 = In deinem Zug wird eine Karte aufgedeckt. Sie **schlägt** niedrigere Karten ihrer Farbe und erobert eine davon aus der Sonne. Du behältst beide. Die Karte in der Mitte macht Herz zum **Trumpf**, also hol dir den besten Trumpf, den du kriegen kannst.
lesson-sunny-capture-2 = Wer erobert, ist gleich noch mal dran. Hohe Karten helfen später beim Verteidigen, also nimm die höchste.
lesson-sunny-capture-3 = Erobern ist Pflicht, auch bei schlechten Karten. Dein Zug endet erst, wenn eine Karte nichts schlägt und in die Sonne kommt.
lesson-sunny-capture-4 = Inzwischen waren die anderen dran. Alle sehen, was erobert wird. Wer gut spielt, merkt sich also, wer was hat.
lesson-sunny-beat-1 = Der Talon ist leer, jetzt wird **Durak** gespielt. Du wirst angegriffen! Schlag die Karte mit einer höheren derselben Farbe oder mit einem Trumpf. Nimm die niedrigste, die reicht.
lesson-sunny-beat-2 = Die anderen dürfen jeden Wert **nachlegen**, der schon auf dem Tisch liegt. Auch diese Karten musst du schlagen.
lesson-sunny-beat-3 = Deine eigenen Karten zählen mit: Jede bringt einen neuen Wert auf den Tisch, den die anderen nachlegen dürfen.
lesson-sunny-beat-4 = Weiter so. Wenn du jetzt aufgibst, musst du alles aufnehmen, was auf dem Tisch liegt.
lesson-sunny-beat-5 = In dieser Farbe hast du nichts Höheres, aber ein **Trumpf** schlägt jede andere Farbe.
lesson-sunny-beat-6 = Ein Angriff hat höchstens sechs Karten, das ist also die letzte. Schlag sie, und alle gehen aus dem Spiel.
lesson-sunny-attack-1 = Du hast alles geschlagen, also greifst jetzt du an. Spiel eine niedrige Karte aus und behalte die guten.
lesson-sunny-take-1 = Diese Karte kannst du nicht schlagen. Du musst sie **aufnehmen** und darfst diesmal nicht angreifen.
lesson-sunny-transfer-1 = Mit der Hausregel „Durak mit Schieben“ darfst du eine Karte **desselben Werts** dazulegen, solange du noch nichts geschlagen hast. So schiebst du den ganzen Angriff einen Platz weiter.
lesson-sunny-add-1 = Auf dem Tisch liegt ein Ass, also darfst du deins **nachlegen** oder passen. Es ist deine letzte Karte!
lesson-sunny-end = Du bist raus und in Sicherheit, Durak wird jemand anderes. Probier `/play sunny`: Computer füllen die freien Plätze, und wenn du nicht weiterweißt, hilft der **Tipp**.
