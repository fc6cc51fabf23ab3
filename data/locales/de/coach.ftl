## Die Analyse

review-title = Analyse: Zug { $move }
review-task = Hier war dein Zug: **{ $move }**. Findest du einen besseren?
review-same-move = Das ist der Zug, den du gespielt hast. Versuch einen anderen.
review-no-better = „{ $move }“ verschenkt auch zu viel. Versuch einen anderen.
review-found = ✅ Gefunden!
review-found-other = ✅ „{ $move }“ ist auch gut.
review-played = Dein Zug: **{ $move }**
review-foul = Ruf mit Foul
review-better = Besser: **{ $move }**
review-proven = Das ist **bewiesen**: Dein Zug hat ein besseres Ergebnis verschenkt. Gezeigt sind die besten Züge beider Seiten.
review-proven-plainly = Das ist **bewiesen**: Dein Zug hat ein besseres Ergebnis verschenkt.
review-line-played = **Nach deinem Zug** kann es so weitergehen:
review-line-better = **Nach dem besseren Zug:**
review-got-away = So wie die Karten lagen, zeigt sich vorerst kein Schaden. Der Zug hat nur deine Chancen gesenkt.
review-estimated = Das ist **geschätzt**: Dein Zug hat deine Chancen um etwa { $percent } { $percent ->
    [one] Prozentpunkt
   *[other] Prozentpunkte
} gesenkt.
review-page = Fehler { $page } von { $pages }, der größte zuerst. Es zählt nur, was du damals wissen konntest.
review-clean = 🎓 Der Coach hat in diesem Spiel keinen teuren Fehler von dir gefunden. Gut gespielt!
review-too-short = 🎓 Du hattest in diesem Spiel zu wenig zu entscheiden, als dass der Coach dein Spiel beurteilen könnte.
review-left = 🎓 Du hast dieses Spiel nicht ganz selbst gespielt. Unter deinen eigenen Zügen hat der Coach keinen teuren Fehler gefunden.
button-answer = Lösung zeigen
button-line-played = Nach deinem Zug
button-line-better = Nach dem besseren Zug
button-see-replay = Nachspielen
button-play-out = Zu Ende spielen
refusal-review-not-yours = Eine Analyse gibt es nur für die, die mitgespielt haben. Nachspielen können alle mit `/history`.
refusal-still-thinking = Ich arbeite noch an deiner letzten Frage. Versuche es gleich noch einmal.

## Ein Spielverlauf. $cards sind alle Karten eines Angriffs, jede mit der Karte, die sie schlägt.

line-attack = { $name } greift { $other } an: { $cards }.
line-transfer = { $name } schiebt zu { $other }: { $cards }.
line-taken = { $other } nimmt auf.
# $trumps ist eine Liste von $held Karten.
line-left = { $name } hat dann { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
} ({ $held ->
    [0] kein Trumpf
   *[other] Trumpf: { $trumps }
}).
event-jumma-drew = { $name } zieht { $cards }.

## Gesehene Karten. Auf jeden Ort folgen seine Karten.

button-seen = Gesehene Karten
seen-title = Gesehene Karten
seen-holds = **{ $name } hat** ({ $count } von { $all }):
seen-gone = **Abgelegt:**
seen-pile = **In der Ablage:**
seen-reshuffled = **In den Stapel gemischt** und vielleicht schon gezogen:
seen-drawn = **Von einem der beiden anderen gezogen:**
seen-nothing = Noch gibt es nichts zu merken.
seen-note = Nur, was alle gesehen haben. Jede andere Karte ist auf deiner Hand, liegt offen auf dem Tisch oder war noch nicht zu sehen.

## Lektionen. `lesson-<Spiel>-<Verb>-<n>` erklärt den n-ten Zug dieser Art.

command-learn = lernen
    .description = Lerne ein Spiel in einer kurzen Übung mit Anleitung, nur für dich sichtbar

lesson-title = Lektion: { $game }
lesson-step = Schritt { $step } von { $steps }
lesson-do = 👉 **{ $move }**
lesson-other-move = Das wäre auch erlaubt, aber die Lektion geht so weiter: **{ $move }**.
lesson-foul-face-down = Foul: Eine Karte war noch verdeckt! Tippe sie erst an.
lesson-foul-stray = Foul: Eine Karte klebte noch an deiner Hand! Tippe sie erst an.
lesson-foul-quiet = Foul: zu leise! Schreib JUMMA in Großbuchstaben.

lesson-jumma-start = Sammle vor den anderen ein Gewinnblatt, fast immer einen **Vierling**.
lesson-jumma-discard-1 = In jedem Zug bekommst du eine 13. Karte und legst eine ab. Du hast drei Asse und wartest auf das vierte. Eine einzelne Dame hilft dir nicht.
lesson-jumma-discard-2 = Paare lohnen sich, denn aus jedem kann ein Vierling werden. Leg noch eine einzelne Karte ab.
lesson-jumma-discard-3 = Achte auf die Ablage. Eine Drei hast du schon abgelegt, also wird aus dieser kein Vierling, bis die Ablage neu gemischt wird.
lesson-jumma-throw-1 = Das vierte Ass! Gewonnen hast du damit aber noch nicht: Du musst **dein Blatt auf den Tisch werfen und rufen**.
lesson-jumma-ceremony = Im echten Spiel macht ein Foul deinen Sieg ungültig, und es wird neu gegeben. Hier versuchst du es einfach noch mal.
lesson-jumma-end = Das ist Jumma! Im echten Spiel hilft der **Tipp**, wenn du nicht weiterweißt.

lesson-sunny-start = Erst eroberst du Karten aus der Sonne. Mit ihnen spielst du dann **Durak**.
lesson-sunny-capture-1 = Du hast B♠ aufgedeckt. Er erobert eine niedrigere Karte seiner Farbe, und du behältst beide.
lesson-sunny-capture-2 = Wer erobert, deckt noch eine Karte auf. Deine Kreuz-Sechs schlug nichts: ein **Fehlversuch**. Sie kam in die Sonne, und die anderen waren dran. Jetzt hast du Karo aufgedeckt. Karo ist **Trumpf** und schlägt jede andere Farbe.
lesson-sunny-beat-1 = Der Stapel ist leer, Durak hat begonnen: Werde deine Karten los. { computer-1 } hat den ersten Angriff abgewehrt und greift dich an. Du hast kein Kreuz, also **schlag** mit deinem Trumpf, sonst nimmst du auf.
lesson-sunny-beat-2 = Die anderen dürfen jeden Wert **nachlegen**, der auf dem Tisch liegt. Schlag auch den.
lesson-sunny-attack-1 = Alles geschlagen, jetzt **greifst du an**. Spiel eine niedrige Karte aus.
lesson-sunny-add-1 = { computer-0 } hat deine Neun mit einem König geschlagen. Jetzt wird { computer-1 } angegriffen, und du darfst **nachlegen**, denn ein Bube liegt auf dem Tisch. Es ist deine letzte Karte!
lesson-sunny-end = Du bist raus und in Sicherheit. Wer zuletzt Karten hat, ist **Durak**, der Dummkopf.

lesson-durak-start = Du steigst kurz vor Schluss ein. Wer zuletzt Karten hat, ist **Durak**, der Dummkopf.
lesson-durak-attack-1 = Du greifst an. Spiel niedrig aus und behalte Herz: Das ist **Trumpf**.
lesson-durak-add-1 = Ein höheres Kreuz hat sie geschlagen. Du darfst jeden Wert **nachlegen**, der auf dem Tisch liegt.
lesson-durak-beat-1 = Alles geschlagen, die Karten sind abgelegt. Du hast auf sechs **nachgezogen** und verteidigst: **Schlag** mit höherem Pik.
lesson-durak-beat-2 = Du hast kein Karo, aber Trumpf schlägt jede andere Farbe. Sonst müsstest du alles **aufnehmen**.
lesson-durak-attack-2 = Der Stapel ist leer, niemand zieht mehr. Spiel beide Buben zugleich aus, über das Menü.
lesson-durak-attack-3 = { computer-0 } konnte deine Buben nicht schlagen und hat sie aufgenommen. Wer aufnimmt, darf nicht angreifen. Also bist du wieder dran.
lesson-durak-add-2 = Nachlegen darfst du auch, wenn aufgenommen wird. Es ist deine letzte Karte!
lesson-durak-end = Du bist raus und in Sicherheit. Im echten Spiel hilft der **Tipp**, wenn du nicht weiterweißt.
