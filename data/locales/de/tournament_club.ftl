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
tournament-button-skip = Auslassen
tournament-button-stop = Serie einstellen
tournament-button-champions = Ehrentafel
series-repeats = **Wiederholung:** { $how } um { $time } ({ $zone }).
    .untimed = **Wiederholung:** { $how }, sobald es eine Startzeit gibt.
series-last = Das ist die letzte Ausgabe der Serie.
series-organise = Änderungen gelten auch für spätere Ausgaben, außer mit **nur_diese** bei `/tournament edit`.
series-saved = Für die kommenden Ausgaben gespeichert. Die nächste ist am { $date }.
series-goes-on = Die Serie geht weiter, und die nächste Ausgabe öffnet sofort.
series-champions = **Ehrentafel**
series-no-champions = Noch keine Ausgabe wurde zu Ende gespielt.
series-champion = Nr. { $edition } · 🥇 **{ $name }**
    .nobody = Nr. { $edition } · kein Titel vergeben
tournament-sure-skip = Diese Ausgabe auslassen? Ihre Anmeldungen verfallen.
    .yes = Ja, auslassen
tournament-sure-stop = Die Serie einstellen? Diese Ausgabe wird noch gespielt, danach kommt keine mehr.
    .yes = Ja, einstellen
announce-skipped = **{ $tournament }**: Die Turnierleitung lässt diese Ausgabe aus. Die Serie geht weiter.
announce-stopped = **{ $tournament }**: Die Turnierleitung stellt die Serie nach dieser Ausgabe ein.
announce-series-edited = **{ $tournament }**: Die Turnierleitung hat die folgenden Ausgaben geändert.
announce-unentered = **{ $tournament }**: Für die letzten { $editions } Ausgaben hat sich niemand angemeldet, daher endet die Serie. `/tournament create` beginnt eine neue.
refusal-series-needs-time = Eine Serie braucht eine Startzeit, von der aus ihre Termine zählen.
refusal-series-none = Dieses Turnier wiederholt sich nicht.
refusal-series-followed = Die nächste Ausgabe dieses Turniers wurde schon von selbst eröffnet. `/tournament list` zeigt sie.
refusal-series-repeat-only-this = Die Wiederholung gilt für die ganze Serie und lässt sich nicht für eine einzelne Ausgabe ändern.
refusal-series-skip-started = Diese Ausgabe läuft schon. Die nächste öffnet danach und lässt sich dann auslassen.

## Für den ganzen Server: sein Ankündigungskanal und seine Discord-Events

advertise-sign-up = **{ $tournament }** ({ $game }): Die Anmeldung in { $channel } ist offen. Start ist am { $date }, { $time }.
    .by-hand = **{ $tournament }** ({ $game }): Die Anmeldung in { $channel } ist offen.
advertise-last-call = **{ $tournament }** beginnt { $time } in { $channel }. Zum Mitspielen einchecken!
    .by-hand = **{ $tournament }** beginnt in { $channel }, sobald die Turnierleitung das Zeichen gibt.
advertise-closed = Die Anmeldung für **{ $tournament }** in { $channel } ist geschlossen.
advertise-cancelled = **{ $tournament }** wurde abgebrochen.
advertise-called-off = **{ $tournament }** wurde abgesagt.
advertise-outdated = Diese Turnierankündigung ist nicht mehr aktuell.
tournament-calendar = Zum Mitspielen in { $channel } anmelden und vor dem Start einchecken.
tournament-not-advertised = Dieses Turnier erscheint nicht im Ankündigungskanal, weil nicht alle, die ihn lesen, diesen Kanal sehen können.
tournament-not-in-calendar = Dieses Turnier erscheint nicht unter den Discord-Events des Servers, weil nicht alle diesen Kanal sehen können.

## Das Protokoll der Moderation. Davor steht, wer es getan hat.

log-tournament-create = hat „{ $tournament }“ erstellt
log-tournament-edit = hat „{ $tournament }“ geändert
log-tournament-start = hat „{ $tournament }“ gestartet
log-tournament-next = hat eine Pause von „{ $tournament }“ abgekürzt
log-tournament-pause = hat „{ $tournament }“ angehalten
log-tournament-resume = hat „{ $tournament }“ fortgesetzt
log-tournament-end = hat „{ $tournament }“ vorzeitig beendet
log-tournament-cancel = hat „{ $tournament }“ abgebrochen
log-tournament-skip = hat „{ $tournament }“ ausgelassen
log-tournament-stop = hat die Serie von „{ $tournament }“ eingestellt
log-tournament-disqualify = hat { $player } in „{ $tournament }“ disqualifiziert
log-tournament-correct = hat in „{ $tournament }“ Spiel { $number } von Match { $match } korrigiert
log-tournament-forfeit = hat ein Spiel von „{ $tournament }“ für { $player } als kampflos verloren gewertet
log-tournament-replay = hat in „{ $tournament }“ ein Spiel von Match { $match } neu geben lassen
tournament-log-round = { $play_off ->
        [1] Stechen nach Runde { $round }
       *[other] Runde { $round }
    }
