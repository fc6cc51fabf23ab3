refusal-unknown-card = „{ $text }“ ist keine Karte. Schreib zum Beispiel 7C, TH oder 10♥.
refusal-unknown-suit = „{ $text }“ ist keine Farbe. Schreib C (Kreuz), D (Karo), H (Herz) oder S (Pik).
refusal-malformed-move = „{ $move }“ ist in diesem Spiel kein Zug.
refusal-illegal-move = „{ $move }“ ist jetzt nicht erlaubt.
refusal-game-over = „{ $move }“ kommt nach dem Ende des Spiels.
refusal-unknown-game = Ein Spiel „{ $value }“ gibt es nicht. Zur Wahl stehen: { $known }.
refusal-unknown-option = Dieses Spiel hat keine Option „{ $option }“. Zur Wahl stehen: { $known }.
refusal-unknown-value = Die Option „{ $option }“ kann nicht { $value } sein. Zur Wahl stehen: { $known }.
refusal-record-too-large = Das Protokoll ist größer als 1 MB. So viel braucht kein Spiel.
refusal-record-empty = Hier steht kein Protokoll.
refusal-record-seed = „seed“ ist kein gültiges Unicode. Speichere das Protokoll als UTF-8.
refusal-record-not-json = Das Protokoll ist kein gültiges JSON: { $reason }.
refusal-record-format = Das Protokoll hat Format { $value }, diese Version liest aber Format 1.
refusal-record-missing = „{ $field }“ fehlt.
refusal-record-type = „{ $field }“ hat den falschen Typ. Erwartet wird { $expected ->
    [number] eine ganze Zahl
    [list] eine Liste
    [object] ein JSON-Objekt
   *[text] Text
}.
refusal-record-range = „{ $field }“ ist { $value }, muss aber zwischen { $low } und { $high } liegen.
refusal-record-deck = „deck“ muss jede der { $size } Karten genau einmal enthalten.
refusal-record-no-start = Ein Protokoll von { $game } kann kein „start“ haben.
refusal-record-hands = „start“ braucht ein Blatt pro Platz: { $players } statt { $hands }.
refusal-record-repeated-card = „start“ enthält { $card } doppelt.
refusal-record-foreign-card = „start“ enthält { $card }, aber diese Karte ist nicht im Spiel.
refusal-record-empty-attacker = Der angreifende Platz in „start“ hat keine Karten.
refusal-record-no-stock = „start“ kann bei { $game } kein „stock“ haben.
refusal-record-stock-trump = Die letzte Karte von „stock“ liegt offen und muss Trumpf sein, ist aber { $card }.
refusal-record-empty-hand = Sitz { $seat } hat in „start“ keine Karten. Das geht nicht, solange es einen Stapel gibt.
refusal-pack-too-small = { $size } Karten reichen für höchstens { $most } Personen, nicht für { $players }.
refusal-pairs-players = In Teams spielen vier Personen, nicht { $players }.
refusal-pairs-transfer = In Teams wird nie geschoben.
