command-puzzle = rätsel
    .description = Löse das Durak-Endspiel des Tages, mit offenen Karten
button-solve = Heutiges Rätsel
button-solvers = Gelöst von

puzzle-title = Das Tagesrätsel
puzzle-level = Stufe { $level } von { $most }
puzzle-task = Werde deine Karten zuerst los, egal wie { $name } spielt. Nur einer deiner Anfangszüge gewinnt.
puzzle-your-cards = **Deine Karten:** { $cards }
puzzle-their-cards = **{ $name }:** { $cards }

# Danach steht jeweils der Rest des Spiels.
puzzle-loses = „{ $move }“ verliert: Bei bestem Spiel bleibst du als Durak auf { $cards } sitzen. So ginge es weiter:
puzzle-draws = „{ $move }“ reicht gegen bestes Spiel nur zum Unentschieden. So ginge es weiter:

puzzle-solved = { $mistakes ->
    [0] Fehlerfrei gelöst!
    [one] Gelöst, mit { $mistakes } Fehler.
   *[other] Gelöst, mit { $mistakes } Fehlern.
}
puzzle-mistakes = { $mistakes ->
    [0] fehlerfrei
   *[other] { $mistakes } Fehler
}
puzzle-streak = Rätselserie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} (Rekord { $best })
puzzle-next = Nächstes Rätsel: { $when }
puzzle-shared = **{ $name }** hat es gelöst: { $mistakes }.
puzzle-solved-here = Gelöst: { $here }-mal auf diesem Server, { $everywhere }-mal insgesamt.
puzzle-solved-anywhere = Bisher { $everywhere }-mal gelöst. Die Namen stehen auf jedem Server in einer eigenen Liste.
refusal-puzzle-over = Dieses Rätsel ist vorbei. Jeden Tag gibt es ein neues.
button-another-puzzle = Noch ein Rätsel
button-unfinished-puzzle = Dein angefangenes Rätsel
practice-title = Übungsrätsel
practice-outside-streak = zählt nicht für deine Serie
practice-task-lost = Dieses Endspiel stammt aus einem Spiel, das du verloren hast, und es lässt sich gewinnen. Werde deine Karten zuerst los, egal wie { $name } spielt.
practice-task-win = Dieses Endspiel aus deinem Spiel lässt sich gewinnen. Werde deine Karten zuerst los, egal wie { $name } spielt.
practice-task-draw = Dieses Endspiel aus deinem Spiel lässt sich nicht gewinnen, aber du kannst das Unentschieden halten, egal wie { $name } spielt.
practice-harder = Das nächste wird schwerer.
practice-easier = Das nächste wird leichter.
practice-replaced = Du hast inzwischen ein anderes Rätsel angefangen. Hier ist es.
refusal-ending-too-large = Dieses Endspiel hat zu viele Möglichkeiten, als dass ich es zu Ende spielen könnte.
refusal-practice-gone = Dieses Rätsel ist nicht mehr gespeichert. Neue gibt es mit `/puzzle`.

## Im Terminal

usage-puzzle = Das Tagesrätsel lösen. Dafür ist kein Token nötig.
    .date = das Rätsel eines anderen Tages; die Tage zählen nach UTC
    .json = als Spielprotokoll ausgeben, mit einem Gewinnweg unter „solution“
puzzle-computer = Computer
puzzle-how = Du spielst als „Mensch“. Gib die Nummer eines Zugs ein, seine Worte oder nur die Karten. Tipps gibt es im Rätsel nicht. Außerdem: hilfe, ende.
refusal-puzzle-date = „{ $value }“ ist kein Datum. Schreib Jahr, Monat und Tag, etwa 2026-01-31.
