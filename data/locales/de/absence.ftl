## Clocks that ran out, forfeits and aborts. A stand-in made $moves of the player's $decisions.

absence-timed-out = **Zeit abgelaufen, eine Vertretung hat gezogen.** Beim nächsten Mal übernimmt sie deinen Platz.
absence-warning = Die Vertretung hat { $moves } deiner { $decisions } Züge gemacht. Macht sie mehr als die Hälfte und mindestens { $fewest }, wirst du Letzter.
absence-scored-last = **Nach jetzigem Stand wirst du Letzter:** Die Vertretung hat { $moves } deiner { $decisions } Züge gemacht. So oft musst du selbst ziehen, um das zu ändern: { $needed }.
absence-other-timed-out = Zeit abgelaufen: Für { $name } hat eine Vertretung gezogen.
absence-reason = Eine Vertretung hat { $moves } von { $decisions } Zügen gemacht.
absence-reason-fouls = Zu viele Fouls beim Ruf.
closed-aborted-alone = Dieses Spiel wurde vorzeitig beendet. Es zählt nicht.
closed-aborted-forfeit = Die Anwesenden haben abgebrochen. { $count ->
    [1] { $names } war abwesend und verliert kampflos.
   *[other] { $names } waren abwesend und verlieren kampflos.
}
abort-question = Dieses Spiel jetzt beenden? Es zählt dann nicht.
menu-abort-alone = **Spiel beenden** bricht es sofort ab, ohne Ergebnis.
button-abort-alone = Spiel beenden
refusal-abort-in-lobby = Dieses Spiel hat noch nicht begonnen. Wer die Lobby leitet, kann dort **Schließen** drücken, und mit `/leave` gibst du deinen Platz frei.
