## Wiederkehrende Turniere

command-tournament-skip = auslassen
    .description = Lass die nächste Ausgabe einer Serie aus
command-tournament-stop = einstellen
    .description = Stelle eine Serie nach dieser Ausgabe ein
option-repeat = wiederholen
    .description = Als Serie; braucht eine Startzeit
option-only_this = nur_diese
    .description = Spätere Ausgaben bleiben, wie sie sind
choice-repeat-daily = Täglich
choice-repeat-weekly = Wöchentlich
choice-repeat-fortnightly = Alle zwei Wochen
choice-repeat-monthly = Monatlich
tourney-button-skip = Auslassen
tourney-button-stop = Serie beenden
tourney-button-champions = Ehrentafel
series-repeats = **Wiederholung:** { $how }.
    .untimed = **Wiederholung:** { $how }, sobald es eine Startzeit gibt.
series-last = Das ist die letzte Ausgabe der Serie.
series-desk = Änderungen gelten auch für spätere Ausgaben, außer mit **nur_diese** bei `/tournament edit`.
series-saved = Für die kommenden Ausgaben gespeichert. Die nächste ist am { $date }.
series-goes-on = Die Serie geht weiter, und die nächste Ausgabe öffnet sofort.
series-champions = **Ehrentafel**
series-no-champions = Noch keine Ausgabe wurde zu Ende gespielt.
series-champion = Nr. { $edition } · 🥇 **{ $name }**
    .nobody = Nr. { $edition } · kein Titel vergeben
tourney-sure-skip = Diese Ausgabe auslassen? Ihre Anmeldungen verfallen.
    .yes = Ja, auslassen
tourney-sure-stop = Die Serie einstellen? Diese Ausgabe wird noch gespielt, danach kommt keine mehr.
    .yes = Ja, einstellen
announce-skipped = **{ $event }**: Die Turnierleitung lässt diese Ausgabe aus. Die Serie geht weiter.
announce-stopped = **{ $event }**: Die Turnierleitung stellt die Serie nach dieser Ausgabe ein.
announce-series-edited = **{ $event }**: Die Turnierleitung hat die folgenden Ausgaben geändert.
announce-unentered = **{ $event }**: Für die letzten { $editions } Ausgaben hat sich niemand angemeldet, daher endet die Serie. `/tournament create` beginnt eine neue.
refusal-series-needs-time = Eine Serie braucht eine Startzeit, von der aus ihre Termine zählen.
refusal-series-none = Dieses Turnier wiederholt sich nicht.
refusal-series-skip-started = Diese Ausgabe läuft schon. Die nächste öffnet danach und lässt sich dann auslassen.

## Für den ganzen Server: sein Ankündigungskanal und seine Discord-Events

advertise-sign-up = **{ $event }** ({ $game }): Die Anmeldung in { $channel } ist offen. Start ist am { $date }, { $time }.
    .by-hand = **{ $event }** ({ $game }): Die Anmeldung in { $channel } ist offen.
advertise-last-call = **{ $event }** beginnt { $time } in { $channel }. Zum Mitspielen einchecken!
    .by-hand = **{ $event }** beginnt in { $channel }, sobald die Turnierleitung das Zeichen gibt.
tourney-calendar = Zum Mitspielen in { $channel } anmelden und vor dem Start einchecken.
tourney-not-advertised = Dieses Turnier erscheint nicht im Ankündigungskanal, weil nicht alle, die ihn lesen, diesen Kanal sehen können.
tourney-not-in-calendar = Dieses Turnier erscheint nicht unter den Discord-Events des Servers, weil nicht alle diesen Kanal sehen können.

## Das Protokoll der Moderation. Davor steht, wer es getan hat.

deed-tourney-create = hat „{ $event }“ erstellt
deed-tourney-edit = hat „{ $event }“ geändert
deed-tourney-start = hat „{ $event }“ gestartet
deed-tourney-next = hat eine Pause von „{ $event }“ abgekürzt
deed-tourney-pause = hat „{ $event }“ angehalten
deed-tourney-resume = hat „{ $event }“ fortgesetzt
deed-tourney-end = hat „{ $event }“ vorzeitig beendet
deed-tourney-cancel = hat „{ $event }“ abgebrochen
deed-tourney-skip = hat „{ $event }“ ausgelassen
deed-tourney-stop = hat die Serie von „{ $event }“ eingestellt
deed-tourney-disqualify = hat { $player } in „{ $event }“ disqualifiziert
deed-tourney-correct = hat in „{ $event }“ Spiel { $number } von Match { $match } korrigiert
deed-tourney-forfeit = hat ein Spiel von „{ $event }“ für { $player } als kampflos verloren gewertet
deed-tourney-replay = hat in „{ $event }“ ein Spiel von Match { $match } neu geben lassen
