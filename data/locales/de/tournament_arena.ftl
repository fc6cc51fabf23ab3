## The arena. A text named arena-X stands in for the text X, which speaks of rounds or check-in.

tournament-format-arena = Arena
    .explained = Steig jederzeit ein, pausiere und komm wieder. Nach jedem Spiel kommt das nächste per DM.
    .ranked = Die Punkte bestimmen die Platzierung.
arena-scoring = Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Nach zwei Siegen in Folge zählen sie doppelt, bis du einmal nicht gewinnst.
    .others = Spiele, die am Ende noch laufen, werden zu Ende gespielt und gewertet, bringen aber keine Punkte. Wer nicht zum Spiel kommt, verliert kampflos und pausiert. Ein zweiter kampfloser Sieg gegen dieselbe Person bringt keine Punkte.
arena-lasts-minutes = **Dauer:** { $count } Minuten.
arena-lasts-hours = **Dauer:** { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}.
arena-lasts-days = **Dauer:** { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}.
arena-status = **Endet** { $time }. Du kannst jederzeit einsteigen.
arena-status-closing = **Endet** { $time }. Es beginnt kein neues Spiel mehr.
arena-counts = Im Spiel: { $playing } · Wartend: { $waiting }
arena-doubled = 🔥 doppelt
arena-has-paused = pausiert
arena-game = Spiel { $number }
tournament-column-games = Spiele
tournament-button-watch = Zuschauen
arena-button-pause = Pausieren
arena-tournament-starts-at = **Start** am { $date }, { $time }. Es gibt keinen Check-in.
arena-tournament-calendar = Zum Mitspielen in { $channel } anmelden, vor dem Start oder während die Arena läuft.

## Private answers

arena-tournament-joined-timed = **{ $tournament }**: Du bist dabei, los geht es { $time }. Deine Spiele kommen per DM.
arena-tournament-joined-by-hand = **{ $tournament }**: Du bist dabei. Sobald es losgeht, kommen deine Spiele per DM.
arena-tournament-joined-late = **{ $tournament }**: Du bist dabei. Dein Spiel kommt per DM, sobald jemand frei ist.
arena-tournament-joined-waiting = **{ $tournament }**: Die Arena ist voll, du stehst auf Platz { $position } der Warteliste. Du rückst nach, wenn sich vor dem Start jemand abmeldet.
arena-tournament-dms-closed = Ich kann dir keine DM schicken und erwähne dich daher im Kanal der Arena, wenn du am Zug bist. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers, um deine Karten per DM zu bekommen.
arena-tournament-sure-withdraw = **{ $tournament }**: Willst du dich abmelden? Deine Punkte behältst du, ein laufendes Spiel verlierst du kampflos. Willst du nur aussetzen, tippe auf **Pausieren**.
arena-tournament-sure-start = Jetzt starten? Bisher angemeldet: { $count }. Andere können jederzeit einsteigen.
arena-tournament-sure-end = Die Arena jetzt beenden? Dann gilt der Tabellenstand, und die Trophäen werden vergeben. Laufende Spiele werden zu Ende gespielt, bringen aber keine Punkte.
arena-tournament-seat = Dein Spiel läuft.
arena-tournament-seat-waiting = Du bekommst ein Spiel, sobald jemand frei ist.
arena-tournament-seat-paused = Du pausierst. Mit **Anmelden** spielst du weiter.
arena-tournament-seat-closing = Die Arena endet gleich, daher beginnt kein neues Spiel mehr.
arena-you-paused = Du pausierst und behältst deine Punkte. Mit **Anmelden** spielst du weiter.
arena-you-pause = Bitte spiel dein Spiel zu Ende. Danach pausierst du und behältst deine Punkte.
watch-which = Bei welchem Spiel willst du zuschauen? Die Spiele der Führenden stehen oben.
watch-none = Gerade läuft kein Spiel.
watch-over = Dieses Spiel ist zu Ende.
watch-places = Plätze in der Tabelle: { $places }
watch-others = Andere Spiele

## At a table

arena-next-game = Dein nächstes Spiel kommt in { $seconds } Sekunden oder sobald jemand frei ist.
arena-next-paused = Du pausierst. Mit **Anmelden** spielst du weiter.
arena-next-closing = Die Arena endet gleich, das war also dein letztes Spiel.
arena-next-over = Die Arena ist vorbei, daher bringt dieses Spiel dort keine Punkte.
closed-no-show = Jemand ist nicht gekommen, daher ist das Spiel zu Ende.
closed-no-show-forfeit = { $count ->
    [1] { $names } ist nicht zum Spiel gekommen und verliert kampflos.
   *[other] { $names } sind nicht zum Spiel gekommen und verlieren kampflos.
}
told-paused = { $player }, bei **{ $table }** ist deine Uhr abgelaufen, daher pausierst du. Mit **Anmelden** spielst du weiter.

## Announcements

announce-arena-begins = **{ $tournament }** hat begonnen! Eure Spiele kommen per DM. Wer gerade nicht kann, tippt auf **Pausieren**.
    { $people }
announce-arena-empty = **{ $tournament }** ist vorbei. Es kamen zu wenige, daher gab es kein Spiel.
arena-advertise = **{ $tournament }** ({ $game }) ist eine Arena in { $channel }. Du kannst einsteigen, solange sie läuft!
arena-announce-corrected = **{ $tournament }**: Die Turnierleitung hat ein Ergebnis korrigiert ({ $round }):
arena-announce-forfeited = **{ $tournament }**: Die Moderation hat ein Spiel beendet ({ $round }):
arena-announce-replayed = **{ $tournament }**: Die Moderation hat ein Spiel beendet ({ $round }). Es wird neu gegeben.
log-tournament-arena-correct = hat in „{ $tournament }“ Spiel { $number } korrigiert
log-tournament-arena-replay = hat in „{ $tournament }“ Spiel { $number } neu geben lassen

## Refusals

refusal-plan-arena = In einer Arena gibt es einzelne Spiele an { $seats }er-Tischen.
refusal-arena-options = In einer Arena gibt es einzelne Spiele an { $seats }er-Tischen. Lass { $options } weg.
refusal-arena-closing = Die Arena endet gleich, daher beginnt kein neues Spiel mehr.
refusal-arena-too-long = Bei diesem Tempo dauert eine Arena höchstens { $most } Minuten.
refusal-arena-no-results = In dieser Arena hat noch kein Spiel ein Ergebnis.
refusal-tournament-too-short = Ein Turnier dauert mindestens { $least } Minuten.
