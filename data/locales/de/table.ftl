## Namen

table-name = { $game } · Tisch { $number }
table-in-lobby = { $table } (Lobby)
usual-rules = Übliche Regeln
terms-unrated = Ungewertet

computer-0 = Fuchs
computer-1 = Bär
computer-2 = Hase
computer-3 = Wolf
computer-4 = Frosch
computer-5 = Kranich
computer-6 = Igel
computer-7 = Hahn
computer-8 = Maus
computer-9 = Katze

seat-computer = { $name } (Computer, { $level })
seat-level = { $name }: { $level }
seat-away = { $name } (abwesend)
seat-left = { $name } (gegangen)
seat-dealer = gibt
seat-out = raus, Platz { $place }
# $counts ist eine Liste wie „Ann: 4 · Boris: 12“.
cards-held = Handkarten · { $counts }

## Knöpfe und Auswahlen. Erlaubt sind 80 Zeichen, ein Handy zeigt aber nur etwa 22.

button-join = Mitspielen
button-leave = Verlassen
button-start = Starten
button-add-computer = Computer dazu
button-cancel = Schließen
button-rules = Regeln
button-hand = Meine Karten
button-menu = Mehr
button-back = Zurück
button-back-again = Bin wieder da
button-hint = Tipp
button-refresh = Neu laden
button-skip = Zum Ende springen
button-done = Fertig
button-chosen = ✓ { $card }
button-take-the-win = Sieg annehmen
button-news = Alle Züge
# Nicht „Zurück“: Beim Nachspielen steht button-back auf derselben Ansicht.
button-previous = Vorige
button-next = Nächste
button-rematch = Revanche
button-review = Analyse
button-offer-abort = Abbruch vorschlagen
button-agree-abort = Abbruch zustimmen
button-withdraw-abort = Doch weiterspielen
button-leave-for-good = Endgültig verlassen
button-preferences = Einstellungen
button-end-table = Tisch beenden
button-end-replay = Spiel wiederholen
button-end-forfeit = Kampflos werten …

select-remove = Person entfernen (Host)
select-table = Tisch wählen
select-suit = { $symbol } Deine { $suit }-Karten
select-card = Karte wählen: { $first } bis { $last }
select-several = Mehrere ausspielen
select-which-cards = Welche davon?

several-2 = Zweien
several-3 = Dreien
several-4 = Vieren
several-5 = Fünfen
several-6 = Sechsen
several-7 = Siebenen
several-8 = Achten
several-9 = Neunen
several-T = Zehnen
several-J = Buben
several-Q = Damen
several-K = Könige
several-A = Asse

## Die Lobby. $time liest sich wie „in 5 Minuten“.

lobby-host = { $name } (Host)
lobby-expires = Schließt { $time }, wenn nichts passiert.
lobby-elsewhere = { $name } hat **{ $table }** eröffnet. Spiel mit in { $channel }.
lobby-joined = Du hast einen Platz in { $channel }.
lobby-left = Du hast die Lobby verlassen.
start-note = { $players } – **{ $table }**: Es geht los! Dein Blatt steht unter „Meine Karten“ und kommt per DM, wenn du DMs erlaubst.
rematch-note = { $players } – **{ $table }**: Die Revanche wartet!
dms-closed = Ich kann dir keine DMs schicken, also spiel einfach hier: **Meine Karten** am Tisch oder `/hand` zeigt dein Blatt nur dir.

## Der Tisch

to-move = **{ $name }** ist dran.
throwers-to-move = Legt noch jemand nach?
clock-runs-out = Die Zeit läuft { $time } ab.
clock-paused = Die Uhr steht.
deal-hash = Hash der Mischung: `{ $hash }`
deal-seed = Seed der Mischung: `{ $seed }`
deal-promise = Die Karten standen vor dem ersten Zug fest. Nach dem Spiel steht hier der Seed, der die Mischung bestimmt hat, und alle können ihn mit diesem Hash abgleichen.
deal-proof = Der Seed hat die Mischung bestimmt, und der Hash ist sein SHA-256. Der Hash stand seit dem Geben unter „Mehr“, also lagen die Karten vorher fest.
table-alt-over = Der Tisch am Ende des Spiels.
table-lost = Dieser Tisch ließ sich leider nicht wiederherstellen und zählt nicht. `/play` eröffnet einen neuen.
table-moved = Der Tisch ist jetzt ganz unten im Kanal.
shout = { $name } ruft: **{ $shout }**
shout-none = { $name } gibt keinen Mucks von sich.
void-dealt-again = Das Spiel ist ungültig. Es wurde neu gegeben.
void-seed = Seed des ungültigen Spiels: `{ $seed }`
abort-offered = { $votes } von { $people } { $votes ->
    [one] möchte
   *[other] möchten
} das Spiel ohne Ergebnis abbrechen.

## Ein Blatt

hand-cards = **Deine Karten** ({ $count }): { $cards }
hand-new = Neu: { $cards }
hand-empty = Du hast keine Karten.
hand-prompt = **Du bist dran.** { $prompt }
hand-forced = Du hast nur einen Zug, und der wird für dich gemacht: **{ $move }**.
hand-away = **Deine Zeit ist zweimal abgelaufen, daher spielt eine Vertretung für dich.** Komm vor dem Ende zurück, sonst landest du auf dem letzten Platz.
hand-left = Du hast dieses Spiel verlassen. Eine Vertretung spielt es zu Ende, und du landest auf dem letzten Platz.
hand-excused = Du warst schon in Sicherheit, also kostet dich das Verlassen nichts.
hand-excused-pairs = Das Verlassen kostet dich nichts. Du gewinnst oder verlierst weiter mit deinem Team.
hand-hint = 💡 **{ $move }** – { $reason }
nudge = { $player }, du bist dran: **{ $table }**.
nudge-throwers = { $player }, es darf nachgelegt werden: **{ $table }**. Sieh nach, ob du etwas hast.
news-title = Seit deinem letzten Zug

## Das Ende

end-place = **{ $place }.** { $name }
end-won = Sieg
end-fool = Durak
end-forfeit = kampflos verloren
names-and-last = { $names } und { $last }
verdict-won = { $count ->
    [1] { $names } gewinnt!
   *[other] { $names } gewinnen!
}
verdict-fool = { $count ->
    [1] { $names } ist Durak!
   *[other] { $names } sind Durak!
}
verdict-forfeit = { $count ->
    [1] { $names } verliert kampflos
   *[other] { $names } verlieren kampflos
}
verdict-draw = Unentschieden
end-try-original = Schon vorbei? **Skaboks Original** dauert länger: Es braucht drei Vierlinge, und du darfst von der Ablage ziehen.
stand-in-ended = Den letzten Zug hat eine Vertretung für { $name } gemacht.
stand-in-ended-throw = Eine Vertretung hat für { $name } Jumma gerufen.
end-rating = { $rating } ({ $change })
end-rating-provisional = { $rating }? ({ $change })
closed-cancelled = Diese Lobby wurde geschlossen.
closed-expired = Diese Lobby wurde geschlossen, weil nichts passiert ist. `/play` eröffnet eine neue.
closed-idle = Dieses Spiel wurde nach einem Tag ohne Zug beendet. Es zählt nicht.
closed-aborted = Alle haben dem Abbruch zugestimmt. Das Spiel zählt nicht.
closed-moderator = Die Moderation hat diesen Tisch beendet. Das Spiel zählt nicht.
closed-tournament = Das Turnier braucht dieses Spiel nicht mehr. Es zählt nicht.
closed-server-gone = Der Bot wurde vom Server entfernt, daher endet dieses Spiel ohne Ergebnis.

## Einen Tisch wählen, verlassen und beenden

which-hand = Von welchem Tisch willst du deine Karten sehen?
which-table = Welchen Tisch soll ich ans Ende des Kanals verschieben?
which-leave = Welchen Tisch willst du verlassen?
which-abort = Welches Spiel willst du abbrechen?
which-end = { $count ->
    [one] Auf diesem Server ist ein Tisch offen. Wähle ihn, um ihn zu beenden.
   *[other] Auf diesem Server sind { $count } Tische offen. Wähle einen, um ihn zu beenden.
}
menu-leave = **Verlassen:** Eine Vertretung übernimmt endgültig für dich, und du landest auf dem letzten Platz.
menu-leave-away = Wenn du wegbleibst, landest du auf dem letzten Platz. Du kannst den Tisch aber ohne Nachteil **verlassen**.
menu-leave-safe = Du bist schon in Sicherheit und kannst den Tisch ohne Nachteil **verlassen**.
menu-leave-pairs = Du kannst den Tisch ohne Nachteil **verlassen**. Du gewinnst oder verlierst weiter mit deinem Team.
menu-abort = **Abbruch:** Das Spiel endet ohne Ergebnis, sobald alle Anwesenden zustimmen.
abort-voted = Du hast den Abbruch vorgeschlagen. Das Spiel geht weiter, bis alle zustimmen. Wer weiterspielt, lehnt ab.
abort-withdrawn = Dein Vorschlag zum Abbruch ist zurückgezogen.
end-fixture-question = Das ist ein Turnierspiel. Lass an einem neuen Tisch neu geben oder wähle, wer kampflos verliert.
end-table-question = Diesen Tisch beenden? Das Spiel zählt dann nicht.

## Ablehnungen

refusal-stale = Dieser Knopf war veraltet, daher hat sich nichts geändert.
refusal-not-your-turn = Du bist nicht dran, daher hat sich nichts geändert.
refusal-bout-over = Dieser Angriff war schon vorbei, daher hat sich nichts geändert.
refusal-cannot-add = Diese Karte lässt sich nicht mehr nachlegen und bleibt auf deiner Hand.
refusal-already-added = Zu spät: Diese Karte liegt schon auf dem Tisch.
refusal-not-seated = Du sitzt nicht an diesem Tisch.
refusal-not-started = Dieses Spiel hat noch nicht begonnen.
refusal-already-started = Dieses Spiel hat schon begonnen.
refusal-table-over = Dieser Tisch ist beendet. `/play` eröffnet einen neuen.
refusal-already-seated = Du sitzt schon an diesem Tisch.
refusal-removed-by-host = Der Host hat dich aus dieser Lobby entfernt. Mit `/play` eröffnest du deine eigene.
refusal-lobby-full = In eine Lobby passen höchstens { $most } Personen. `/play` eröffnet eine weitere.
refusal-no-free-seat = Für einen Computer ist kein Platz frei.
refusal-host-only = Das kannst du nur als Host.
refusal-away = Eine Vertretung spielt für dich. Drück zuerst auf **Bin wieder da**.
refusal-you-left = Du hast dieses Spiel verlassen und kannst nicht zurück.
refusal-no-abort-in-tournament = Ein Turnierspiel lässt sich nicht abbrechen.
refusal-no-abort-after-leaving = Jemand hat dieses Spiel verlassen, deshalb muss es zu Ende gespielt werden.
refusal-not-a-member = Du bist nicht mehr auf diesem Server.
refusal-not-delivered = Discord hat meine Antwort nicht angenommen. Bitte versuch es noch mal.
refusal-no-hints = Tipps gibt es nur an ungewerteten Tischen und nie im Turnier.
refusal-no-table-here = In diesem Kanal gibt es keinen Tisch. `/play` eröffnet einen.
refusal-no-table-of-yours = Du sitzt an keinem Tisch. `/play` eröffnet einen.
refusal-no-tables = Auf diesem Server ist kein Tisch offen.
refusal-rematch-started = Die Revanche hat schon begonnen. `/play` eröffnet einen neuen Tisch.
refusal-too-many-tables = Du sitzt schon an so vielen Tischen wie erlaubt ({ $most }). Spiel erst an einem zu Ende oder verlass ihn mit `/leave`.
refusal-server-full = Auf diesem Server sind schon so viele Tische offen wie erlaubt ({ $most }). Versuch es wieder, wenn einer fertig ist.
refusal-wrong-channel = Auf diesem Server wird in { $channels } gespielt.
refusal-missing-permissions = Für einen Tisch fehlen mir hier diese Berechtigungen: **{ $permissions }**. Die Moderation kann sie in den Kanaleinstellungen erteilen.
refusal-moderators-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-too-fast = Das sind aber viele Klicks! Warte einen Moment.
refusal-form-too-late = Ich habe das Formular nicht rechtzeitig geöffnet. Bitte tippe noch mal.
refusal-worker-lost = Ich konnte das nicht zu Ende berechnen. Bitte versuch es noch mal.
apology = Entschuldige, bei mir ist etwas schiefgegangen. Wenn das öfter passiert, gib der Person, die den Bot betreibt, diese ID: `{ $id }`

permission-view_channel = Kanal anzeigen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-embed_links = Links einbetten
permission-attach_files = Dateien anhängen
permission-read_message_history = Nachrichtenverlauf anzeigen
permission-create_public_threads = Öffentliche Threads erstellen
permissions-wanting = Mir fehlen hier diese Berechtigungen: **{ $permissions }**. Das Spiel läuft trotzdem, aber vielleicht ohne Bilder oder Threads.

## Jumma

jumma-table = Ablage **{ $top }** ({ $pile }) · Stapel { $reserve } · Zug { $turn }/{ $last }
jumma-no-pile = leer
jumma-prompt-draw = Zieh vom Stapel oder nimm **{ $top }** von der Ablage.
jumma-prompt-discard = Leg eine Karte ab.
jumma-prompt-throw = Du hast ein Gewinnblatt! Ruf Jumma oder spiel weiter.
jumma-aim = { $aim } { $held }/{ $needed }
jumma-aim-buried = { $aim } (abgelegt: { $cards })
jumma-blocked = { $name } hielt, was { $other } brauchte: { $cards }.
jumma-won = Das Gewinnblatt: { $combination }.
jumma-won-sets = vier { $rank ->
    [r2] Zweien
    [r3] Dreien
    [r4] Vieren
    [r5] Fünfen
    [r6] Sechsen
    [r7] Siebenen
    [r8] Achten
    [r9] Neunen
    [rT] Zehnen
    [rJ] Buben
    [rQ] Damen
    [rK] Könige
   *[rA] Asse
}
jumma-won-suit = zwölfmal { $suit ->
    [C] Kreuz
    [D] Karo
    [H] Herz
   *[S] Pik
}
jumma-won-run = eine Straße aus zwölf Karten

call-title = Zeit für den Ruf!
call-state = { $turned ->
    [0] Eine Karte klebt an deiner Hand.
    [one] { $stuck ->
        [0] Eine Karte ist verdeckt.
       *[other] Eine Karte ist verdeckt, und eine andere klebt an deiner Hand.
    }
   *[other] { $stuck ->
        [0] Zwei Karten sind verdeckt.
       *[other] Zwei Karten sind verdeckt, und eine klebt an deiner Hand.
    }
}
call-fix = Tippe alle blauen Knöpfe an, dann wirf.
call-fix-spoken = Drücke jeden Knopf, auf dem „Verdeckt“ oder „klebt“ steht, dann wirf.
call-ready = Alle 13 Karten sind offen, und keine klebt.
call-throw-now = Bereit. Wirf sie auf den Tisch!
call-fouls = Ungültig, wenn eine Karte verdeckt landet oder klebt oder du nicht JUMMA in Großbuchstaben rufst.
call-face-down = Verdeckt
call-stuck = { $card } klebt
call-throw = Werfen und rufen
call-form = Werfen und rufen!
    .label = Dein Ruf, und zwar LAUT
    .hint = JUMMA!

## Sonnig

sunny-sun = Die Sonne: { $cards }
sunny-turned = Aufgedeckt: **{ $card }**
sunny-prompt-capture = Erobere mit **{ $card }** eine Karte der Sonne.

## Angriffe, in Sonnig und Durak

bout-trumps = Trumpf **{ $suit }**
bout-stock = Stapel { $count }, zuunterst { $card }
bout-attacking = { $attacker } greift { $defender } an, mit { $limit ->
    [one] höchstens einer Karte
   *[other] bis zu { $limit } Karten
}
bout-taking = { $defender } nimmt den Angriff von { $attacker } auf, { $limit ->
    [one] höchstens eine Karte
   *[other] bis zu { $limit } Karten
}
bout-on-table = Auf dem Tisch: { $cards }
bout-beaten = { $attack } geschlagen mit { $defence }
bout-prompt-attack = Greif { $defender } an.
bout-prompt-beat = Schlag **{ $card }** oder nimm auf.
bout-prompt-beat-transfer = Schlag **{ $card }**, schieb weiter oder nimm auf.
bout-prompt-transfer = Du kannst **{ $card }** nicht schlagen: Schieb oder nimm auf.
bout-prompt-take = Du kannst **{ $card }** nicht schlagen, also nimm auf.
bout-prompt-add = Leg nach oder passe.
bout-prompt-pile-on = { $defender } nimmt auf. Leg nach oder passe.
throw-prompt = Leg nach oder tippe auf „Fertig“.
throw-prompt-taking = { $defender } nimmt auf. Leg nach oder tippe auf „Fertig“.
throw-ahead = Du kannst schon Karten zum Nachlegen wählen.
throw-chosen = Wird nachgelegt, sobald es geht: **{ $cards }**. Erneut tippen nimmt es zurück.
throw-missed = { $count ->
    [1] **{ $cards }** ließ sich nicht mehr nachlegen und bleibt auf deiner Hand.
   *[other] **{ $cards }** ließen sich nicht mehr nachlegen und bleiben auf deiner Hand.
}
last-bout-beaten = Letzter Angriff, von { $name } abgewehrt: { $cards }
last-bout-taken = Letzter Angriff, von { $name } aufgenommen: { $cards }
