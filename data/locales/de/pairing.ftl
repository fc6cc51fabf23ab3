refusal-plan-table-size = Mit diesen Regeln hat ein Tisch bei diesem Spiel { $low } bis { $high } Plätze.
refusal-plan-table-size-fixed = Ein Tisch hat bei diesem Spiel immer { $low } Plätze. Lass die Tischgröße also weg.
refusal-plan-rounds = Im Schweizer System gibt es 1 bis { $most } Runden.
refusal-plan-rounds-swiss-only = Die Rundenzahl kannst du nur im Schweizer System wählen. Sonst ergibt sie sich daraus, wie viele mitspielen.
refusal-plan-games = Ein Match hat 1 bis { $most } Spiele.
refusal-plan-too-few = Dieses Turnier braucht mindestens { $least ->
    [one] { $least } Person
   *[other] { $least } Personen
}.
refusal-plan-too-many = Ein Turnier hat Platz für höchstens { $most ->
    [one] { $most } Person
   *[other] { $most } Personen
}.
refusal-plan-league-too-many = Eine Liga hat Platz für höchstens { $most ->
    [one] { $most } Person
   *[other] { $most } Personen
}. Wähle für mehr das Schweizer System.
refusal-entry-twice = Du bist bei diesem Turnier schon dabei.
refusal-entry-disqualified = Du wurdest bei diesem Turnier disqualifiziert und kannst dich nicht wieder anmelden.
refusal-entry-swiss-only = Dieses Turnier läuft schon, und nachmelden kann man sich nur im Schweizer System und in der Arena.
refusal-entry-too-late = Für eine Anmeldung ist es zu spät: Es kommt keine Runde mehr, in die du einsteigen kannst.
refusal-entry-unknown = Diese Person ist bei diesem Turnier nicht dabei.
refusal-correction-no-game = Dieses Spiel hat kein Ergebnis, das sich korrigieren ließe.
refusal-correction-too-late = Dieses Ergebnis bleibt, weil schon eine spätere Runde begonnen hat.
refusal-correction-impossible = So kann dieses Spiel nicht enden. Stelle { $winners } auf „gewonnen“ und { $losers } auf „verloren“, oder für ein Unentschieden alle auf „gewonnen“.
refusal-correction-no-winner = Verlieren kann man nur, wenn jemand gewinnt. Für ein Unentschieden stellst du alle auf „gewonnen“.
refusal-correction-next-round-scored = Das würde ändern, wer in dieser Runde spielt, und die hat schon ein Ergebnis. Daher bleibt es dabei.

## Feinwertungen. Mehr ist immer besser. `.short` steht im Bild über einer Spalte: höchstens 6 Zeichen.

tie-break-opponents = Gegnerschnitt
    .short = Gegn.
    .explained = Die durchschnittlichen Punkte aller, gegen die du gespielt hast.
tie-break-head-to-head = Direkter Vergleich
    .short = Direkt
    .explained = Deine Siege gegen Punktgleiche, abzüglich deiner Niederlagen gegen sie.
tie-break-wins = Siege
    .short = Siege
    .explained = Spiele, in denen du jemanden besiegt hast und niemand dich.
