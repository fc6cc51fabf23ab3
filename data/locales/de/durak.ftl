game-durak = Durak
    .pitch = Greif an und wehr ab. Wer zuletzt Karten hat, ist Durak.

choice-deck-24 = 24 Karten
durak-no-stock = Der Stapel ist leer
durak-discarded = Ablage { $count }
durak-epaulettes = 🎖️ { $name } bekommt Schulterklappen: Zuletzt aufgenommen wurde { $card }, der niedrigste Wert.

## Zwei gegen zwei. Der Buchstabe eines Teams steht auch im Bild neben den Namen.

side-letter-0 = A
side-letter-1 = B
side-name = Team { $letter }
side-players = { $side }: { $one } und { $other }

## Ereignisse. Die eines Angriffs teilt Durak mit Sonnig.

event-durak-deal = { $name } gibt allen sechs Karten.
event-durak-trump = { $cards } bestimmt den Trumpf und liegt unter dem Stapel.
event-durak-dealers-trump = { $name } zeigt die letzte Karte: { $cards } bestimmt den Trumpf.
event-durak-lowest-trump = { $name } zeigt den niedrigsten Trumpf, { $cards }.
event-durak-no-trumps = Niemand hat einen Trumpf.
event-durak-partners = { $name } und { $other } spielen zusammen.
event-durak-at-dealer = { $name } hat gegeben und wird zuerst angegriffen.
event-durak-chair-left = { $name } ist raus, und { $other } spielt für beide Plätze.
event-durak-fools = { $name } und { $other } sind Durak!
event-durak-first-lead = { $name } spielt aus.
event-durak-discarded = Schon abgelegt: { $cards }.
event-durak-draw = { $name } zieht auf sechs nach.
event-durak-draw-last = { $name } zieht den Rest des Stapels, mit { $cards }.
