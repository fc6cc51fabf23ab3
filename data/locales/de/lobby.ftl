## Eine Lobby

button-accept = Annehmen
button-decline = Ablehnen
button-agree = Zustimmen
button-options = Optionen
button-side-a = Team A
button-side-b = Team B
button-either-side = Team egal
button-draw-sides = Teams auslosen
select-invite = Leute einladen (Host)
button-open-own = Eigener Tisch
button-play-rated = Gewertet spielen
button-play-unrated = Ungewertet spielen
button-result = Zum Ergebnis

lobby-kept = { $name } (eingeladen)
lobby-crowd = **{ $count } am Tisch:** { $names }
lobby-computers = Computer
lobby-alone = Startet der Host jetzt, geht es gegen Computer, ungewertet und ohne Uhr.
lobby-awaits = Gegeben wird, sobald alle Eingeladenen da sind.
lobby-awaits-start = Wir warten auf die Eingeladenen. Dann startet der Host das Spiel.
lobby-awaits-agreement = **Die Bedingungen wurden geändert.** Es fehlt die Zustimmung von: { $names }.
lobby-declines = { $count ->
    [1] { $names } hat abgelehnt.
   *[other] { $names } haben abgelehnt.
}
lobby-side = **{ $side }:** { $names }
lobby-no-side = **Team wird gelost:** { $names }
lobby-two-together = Ihr zwei spielt zusammen gegen Computer, außer ihr wählt verschiedene Teams.
lobby-fool-deals = { $name } war Durak, gibt deshalb und wird zuerst angegriffen.
lobby-deals-when-full = Gegeben wird, sobald { $seats } Plätze besetzt sind oder der Host startet.
lobby-can-start = { $free ->
    [0] Es kann losgehen. Kommen mehr, gibt es einen zweiten Tisch.
   *[other] Es kann losgehen. Freie Plätze: { $free }.
}
lobby-will-split = Zu viele für einen Tisch: Ihr spielt an { $count } Tischen, mit { $groups } Personen.
lobby-will-split-many = Ihr spielt an { $count } Tischen mit bis zu { $most } Personen.
lobby-computers-fill = Computer füllen die freien Plätze.
lobby-unrated = Mit Computer ist das Spiel ungewertet.
lobby-tables-unrated = { $count ->
    [1] Damit ist **ein Tisch ungewertet**.
   *[other] Damit sind **{ $count } Tische ungewertet**.
}
lobby-rated-between-people = **Gewertet** nur zwischen den Personen, ohne Tipps.
lobby-anyone-starts = Jetzt dürfen alle am Tisch starten.
lobby-hosting = Du bist Host. Unter **Optionen** stellst du Regeln und Tempo ein. Ich sage dir Bescheid, wenn jemand dazukommt. Du kannst auch gleich starten.
options-intro = Jede Auswahl gilt sofort. Wer sonst schon sitzt, wird um Zustimmung gebeten.
lobby-offer = Bei **{ $table }** ist schon ein Platz für dich frei, mit { $names }.
lobby-declined = Du hast abgelehnt. In `/preferences` kannst du Herausforderungen abschalten.
seat-waiting = Du hast einen Platz in { $channel }. Deine Karten erscheinen genau hier.
seat-changed = Am Tisch in { $channel } gelten jetzt die Bedingungen oben. Du spielst nur mit, wenn du zustimmst.
closed-declined = Die Einladung wurde abgelehnt.
rematch-not-invited = { $names } habe ich diesmal nicht benachrichtigt.
series-wins = Siege nach { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}: { $score }
series-fools = So oft Durak nach { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}: { $score }

## Rufe. Jeder ist eine einfache Nachricht, deren Anfang in der Benachrichtigung steht.

challenge-which = Was spielst du gegen **{ $name }**?
challenge-note = { $players } – { $host } fordert heraus: **{ $table }**.
told-wanted = { $host } sucht Leute für „{ $game }“. { $players }
told-wanted-full = { $host } hat Leute für „{ $game }“ gesucht, jetzt ist der Tisch voll. { $players }
invitation-note = { $players } – { $host } lädt ein: **{ $table }**.
told-changed = { $player }, der Host hat die Bedingungen geändert: **{ $table }** in { $channel }. Stimmst du zu?
told-declined = { $player }, es gibt eine Antwort zu **{ $table }** in { $channel }:
told-unanswered = { $player }, du musst nicht länger warten: Du kannst **{ $table }** in { $channel } starten, mit { $names }.
told-no-answer = Noch keine Antwort von { $names }.
told-without = Es ginge ohne { $names } los, denn eine Antwort kam nicht.
told-ready = { $player }, du kannst **{ $table }** in { $channel } starten, mit { $names }.
told-full = { $player }, **{ $table }** in { $channel } ist voll, mit { $names }. Starte das Spiel!
told-host-away = { $player }, der Host hat **{ $table }** in { $channel } nicht gestartet. Jetzt darfst du.
told-closed = { $player }, **{ $table }** wurde ohne Spiel geschlossen: { $why ->
    [declined] Die Einladung wurde abgelehnt.
    [expired] Niemand hat rechtzeitig gestartet.
    [moderator] Die Moderation hat den Tisch beendet.
   *[cancelled] Der Host hat abgesagt.
}
told-removed = { $player }, der Host hat dich entfernt: **{ $table }**.
told-dealt-alone = { $player }, die Lobby wurde aufgeteilt, und du spielst gegen den Computer: **{ $table }**. Die Karten sind gegeben. Das Spiel ist ungewertet und ohne Uhr.
told-stood-in = { $player }, deine Zeit ist abgelaufen, und eine Vertretung hat gezogen: **{ $table }**. Beim nächsten Mal übernimmt sie deinen Platz.
told-seat-taken = { $player }, eine Vertretung hat deinen Platz: **{ $table }**. Komm vor dem Ende zurück, sonst landest du auf dem letzten Platz.
told-abort-offered = { $player }, jemand bietet an, ohne Ergebnis abzubrechen: **{ $table }**. Mit deinem nächsten Zug lehnst du ab.
told-others-left = { $player }, **{ $table }** wurde verlassen von: { $names }. Spiel gegen die Vertretung zu Ende.
told-won-by-forfeit = { $player }, du hast gewonnen, denn **{ $table }** wurde verlassen von: { $names }. Nimm den Sieg an oder spiel gegen die Vertretung weiter.
told-ended = { $player }, **{ $table }** ist zu Ende.
    .won = Du hast gewonnen!
    .lost = Jemand anderes hat gewonnen.
    .fool = Du bist Durak.
    .drawn = Niemand hat gewonnen.
    .forfeit = Du hast kampflos verloren.

button-alerts = 🔔 Sag Bescheid
button-alert-on = 🔔 { $game }: an
button-alert-off = { $game }: aus
alerts-title = Sag Bescheid, wenn jemand spielen will
alerts-intro = Ich erwähne dich, wenn auf diesem Server eine Lobby aufmacht, höchstens einmal in { $hours } Stunden. Tippe auf ein Spiel, um es an- oder abzuschalten.

## /games

games-none = Du sitzt an keinem Tisch. `/play` eröffnet einen, oder spiel gleich gegen Computer:
games-your-move = **Du bist dran**
games-due = (Frist { $time })
games-away = **Eine Vertretung spielt für dich**
games-invited = **Einladung** zu { $table }
games-changed = **Neue Bedingungen.** Stimmst du zu?
games-your-start = **Du kannst starten**
games-lobby = Noch nicht gegeben
games-their-move = Die anderen sind dran

## Ablehnungen

refusal-seats-kept = Die Plätze hier sind für die Eingeladenen reserviert. Mit `/play` eröffnest du einen eigenen Tisch.
refusal-not-invited = Diese Einladung gilt nicht dir.
refusal-terms-changed = Der Host hat die Bedingungen geändert. Sieh sie dir an und drück auf **Zustimmen**, wenn sie dir passen.
refusal-not-agreed = Noch nicht alle haben den neuen Bedingungen zugestimmt. Warte, nimm die Änderung zurück oder entferne sie aus der Lobby.
refusal-side-full = Dieses Team ist schon zu zweit. Mit **Team egal** kann jemand Platz machen.
refusal-rematch-moved = Diese Serie läuft jetzt in einem Kanal, den du nicht sehen kannst. `/play` eröffnet einen neuen Tisch.
refusal-host-starts = Vorerst kann nur der Host starten. Dauert es zu lange, sage ich dir, wann du darfst.
refusal-too-few-seats = Das wären { $wanted } Personen, aber dieser Tisch hat nur { $seats } Plätze.
refusal-house-rules-seats = Nach den Hausregeln dieses Servers hat ein Tisch höchstens { $most } Plätze, nicht { $players }.
refusal-friends-need-a-server = Per DM spielst du nur gegen Computer. Für ein Spiel mit anderen nimm `/play` auf einem gemeinsamen Server.
refusal-friends-not-private = Ein privates Spiel geht gegen Computer. Für ein Spiel mit anderen lass `privat` weg.
refusal-challenge-self = Dich selbst musst du nicht einladen: Du sitzt schon am Tisch.
refusal-challenge-bot = Ein Bot kann nicht mitspielen. Für ein Spiel gegen Computer wähle eins unter `/help`.
refusal-friend-not-here = Diese Person ist nicht auf diesem Server.
refusal-friend-cannot-see = { $name } kann diesen Kanal nicht sehen. Frag in einem anderen.
refusal-takes-no-challenges = { $name } nimmt keine Herausforderungen an. Eröffne mit `/play` einen Tisch, an den sich alle setzen können.
refusal-invited-too-often = { $name } hat deine letzten Einladungen nicht angenommen. Du kannst { $time } wieder fragen oder einen offenen Tisch eröffnen.
