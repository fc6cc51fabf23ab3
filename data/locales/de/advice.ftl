# Warum ein Zug gut ist. Jede Zeile folgt in einem Tipp oder einer Analyse auf den Namen des Zugs.
# $better ist die Karte des Zugs, $rival die des Zugs, mit dem er verglichen wird.
# $cards ist, was die Zeile sonst nennt. Jedes kann eine Karte wie 7♥ sein oder mehrere.

advice-no-fouls = Dieses Blatt hätte gewonnen. Dreh alle Karten richtig herum, löse klebende und ruf in Großbuchstaben.

## Jumma

advice-jumma-throw = Du hast ein Gewinnblatt. Ruf Jumma, bevor dir jemand zuvorkommt!
advice-jumma-pick-wins = { $cards } macht dein Gewinnblatt komplett.
advice-jumma-pick-match = Mit { $cards } hast du { $count } Karten dieses Werts, und eine sichere Karte ist besser als eine erhoffte.
advice-jumma-pick-run = { $cards } schließt eine Lücke: Damit hast du { $count } der 12 Werte einer Straße.
advice-jumma-pick-block = Wahrscheinlich hat jemand die übrigen drei dieses Werts, also lass { $cards } nicht liegen.
advice-jumma-draw-no-match = { $cards } passt zu keiner deiner Karten, eine Karte vom Stapel vielleicht schon.
advice-jumma-draw-for = Deine beste Hoffnung ist { $cards }, und dazu kann jetzt nur der Stapel etwas bringen.
advice-jumma-pick = { $cards } bringt dir wohl mehr als eine Karte vom Stapel.
advice-jumma-draw = Eine Karte vom Stapel bringt dir wohl mehr als { $cards }.
advice-jumma-run = Spiel auf Straße: Auch ohne { $better } hast du { $count } der 12 Werte.
advice-jumma-suit = Spiel auf Farbe: Auch ohne { $better } hast du { $count } der 12 nötigen Karten.
advice-jumma-run-needs = Du hast { $count } der 12 Werte einer Straße. Dafür brauchst du { $rival }, aber nicht { $better }.
advice-jumma-suit-needs = Du hast { $count } der 12 Karten einer Farbe. Dafür brauchst du { $rival }, aber nicht { $better }.
advice-jumma-breaks-set = { $rival } abzulegen reißt { $cards } auseinander. { $count ->
    [1] { $better } ist deine einzige Karte dieses Werts, also weiter vom Vierling entfernt.
    [2] { $better } gehört nur zu einem Paar, ist also weiter vom Vierling entfernt.
   *[other] { $better } gehört nur zu einem Drilling, ist also weiter vom Vierling entfernt.
}
advice-jumma-block = Behalte { $cards }. Die übrigen drei müssen bei den anderen sein, und ohne deine Karte wird daraus kein Vierling.
# $count ist eine Prozentzahl.
advice-jumma-likely-block = Behalte { $cards }. Nach den Ablagen zu urteilen, hat zu etwa { $count } % jemand die übrigen drei, und ohne deine Karte wird daraus kein Vierling.
advice-jumma-stuck-pair = Gib das Paar { $cards } auf: Wahrscheinlich hat jemand die übrigen zwei und rückt sie nicht heraus.
advice-jumma-deader = Mit { $cards } in der Ablage verhilft { $better } niemandem zum Vierling. { $rival } ist riskanter und nützt dir mehr: Von diesem Wert liegt dort nichts.
advice-jumma-more-to-draw = Nach den gesehenen Karten liegen im Stapel wohl mehr Karten, die zu { $rival } passen, als zu { $better }.
advice-jumma-safe = Mit { $cards } in der Ablage wird aus { $better } kaum dein Vierling, und auch sonst verhilft die Karte niemandem dazu.
advice-sunny-capture-higher = { $better } ist höher als { $rival }, und hohe Karten wehren später Angriffe ab.
advice-sunny-capture-suit = Von dieser Farbe hast du noch nichts, also kann dir { $cards } beim Verteidigen einen Trumpf sparen.
advice-jumma-lone = { $cards } ist deine einzige Karte dieses Werts. Behalte, was zusammenpasst: Das ist näher am Vierling.
advice-jumma-odds = Nach allem, was bisher zu sehen war, kannst du auf { $cards } am ehesten verzichten.

## Sonnig: die Sonne

advice-sunny-only-capture = Du musst erobern, und { $cards } ist die einzige Karte, die du schlagen kannst.
advice-sunny-capture-trump = { $cards } ist Trumpf, und Trümpfe entscheiden die zweite Hälfte.
advice-sunny-capture-high = Etwas Höheres als { $cards } kannst du nicht erobern, und hohe Karten wehren später Angriffe ab.
advice-sunny-capture-match = Das passt zu { $cards } auf deiner Hand, und gleiche Werte kannst du in einem einzigen Angriff loswerden.

## Angriff und Abwehr, in Sonnig und in Durak

advice-bout-last-cards = Damit bist du alle Karten los, und genau darum geht es.
advice-bout-spends-trump = { $cards } ist Trumpf. { $better } genügt, und der Trumpf bleibt dir für einen Angriff, den sonst nichts schlägt.
advice-bout-transferred = { $rival } lässt sich mit { $cards } schieben, und der Angriff wandert weiter.
advice-bout-defence-fails = Schlägst du mit { $rival }, dann kann { $cards } nachgelegt werden, und dagegen hast du nichts mehr.
advice-bout-guard = Behalte { $rival }: Die Gegenseite hat { $cards }, und dagegen hast du sonst nichts.
advice-bout-keep-set = Halte { $rival } mit { $cards } zusammen: Gleiche Werte kannst du in einem einzigen Angriff loswerden.
advice-bout-lower = { $better } ist niedriger als { $rival }. Werde erst die kleinen Karten los, denn hohe schlagen mehr Angriffe.
advice-bout-sheds = In diesem Angriff wirst du dann wahrscheinlich { $cards } los.
advice-bout-sheds-more = Mit { $better } wirst du in diesem Angriff wahrscheinlich { $cards } los, mit { $rival } nur { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}.
advice-bout-breaks-through = Mit { $cards } zwingst du die Verteidigung wahrscheinlich zum Aufnehmen. Sonst wird der Angriff abgewehrt.
advice-bout-holds = Mit { $cards } überstehst du diesen Angriff wahrscheinlich. Nach { $rival } müsstest du wohl aufnehmen.
# Nur noch zwei haben Karten.
advice-bout-forced-win = Spielst du richtig weiter, wird dein Gegenüber Durak, egal was noch kommt.
advice-bout-forced-draw = Spielst du richtig weiter, ist dir das Unentschieden sicher, egal was noch kommt.
advice-bout-tried = Bis zum Spielende vorausgedacht, schneidet dieser Zug am besten ab.

advice-bout-unbeatable = Die Verteidigung hat nichts, womit sie { $cards } schlagen kann.
advice-bout-draws-trump = Um { $cards } zu schlagen, muss die Verteidigung einen Trumpf opfern.
advice-bout-draws-out = Gegen { $better } hilft nur { $cards }, also muss die Verteidigung einen Trumpf opfern oder aufnehmen.
advice-bout-lowest-trump = Hier hilft nur Trumpf, und { $cards } ist dein niedrigster. Die höheren sind für später.
advice-bout-lead-together = So wirst du mehrere Karten auf einmal los, und ein großer Angriff lässt sich schwerer schieben.
advice-bout-lead-set = Du hast auch { $cards }, und gleiche Werte kannst du in einem einzigen Angriff loswerden.
advice-bout-follow-up = Jede Karte, die { $better } schlägt, hat einen Wert, den du auch hast. Dann kannst du eine hiervon nachlegen: { $cards }.
advice-bout-easy-answer = Auf { $rival } wird die Verteidigung { $cards } los. Für { $better } braucht sie eine bessere Karte.
advice-bout-cheap-attack = Spiel niedrig aus und heb dir die starken Karten zum Verteidigen auf.
advice-bout-free-add = Die Verteidigung nimmt ohnehin auf, also wirst du { $cards } gratis los.
advice-bout-cheap-add = Leg { $cards } nach, solange es geht: Was du jetzt nachlegst, musst du später nicht mehr loswerden.
advice-bout-press-on = Mit { $cards } geht der Angriff weiter: Die Verteidigung muss noch eine Karte hergeben oder alles aufnehmen.
advice-bout-ends = Nach { $cards } kann niemand nachlegen. Der Angriff ist abgewehrt, und du nimmst nichts auf.
advice-bout-invites = Mit { $rival } kommt ein neuer Wert auf den Tisch, und dann kann { $cards } nachgelegt werden.
advice-bout-beat-or-take = { $better } schlägt die Karte. Wenn du aufnimmst, bekommst du { $cards } und darfst nicht angreifen.
advice-bout-take-match = Was du aufnimmst, passt zu { $cards }, und gleiche Werte kannst du in einem einzigen Angriff loswerden.
advice-bout-take-now = Auch nach { $rival } müsstest du wohl aufnehmen, und dann lägen mehr Karten auf dem Tisch.
advice-bout-helps-defender = { $rival } nachzulegen hilft nur der Verteidigung: Sie wird darauf { $cards } los.

advice-bout-only-answer = Nur { $cards } schlägt diese Karte, und nach dem Aufnehmen müsstest du noch mehr loswerden.
advice-bout-safe-rank = Schlägst du mit { $cards }, kann niemand etwas Neues nachlegen. Bei einer anderen Karte schon.
advice-bout-cheap-beat = { $cards } reicht zum Schlagen, und deine stärkeren Karten bleiben auf der Hand.
# $count liegt zwischen 2 und 4.
advice-bout-transfer = Schieb den Angriff weiter: Wer nach dir sitzt, hat { $count } Karten vor sich, und du bist eine los.

advice-bout-cannot-beat = Du kannst { $cards } nicht schlagen, also lässt sich dieser Angriff nicht abwehren.
advice-bout-worse-to-come = Selbst wenn du verteidigst, kann { $cards } nachgelegt werden, und dagegen hast du nichts. Spar dir deine Karten.
advice-bout-take-saves-trump = { $cards } zu schlagen würde einen Trumpf kosten, und den brauchst du später vielleicht dringender.
advice-bout-keeps-trump = { $cards } ist Trumpf, und den brauchst du später vielleicht dringender.
advice-bout-take-trumps = Beim Aufnehmen bekommst du { $cards }, und Trümpfe entscheiden das Endspiel.
advice-bout-take = Verteidigen kostet dich wohl mehr als Aufnehmen.
advice-bout-keep-trumps = Behalte { $cards }: Trümpfe sind jetzt zu schade zum Nachlegen.
advice-bout-pass = Was du nachlegen könntest, nützt dir später wohl mehr.

## Durak

advice-durak-earns-trump = Du ziehst zuerst und kommst so bis ans Ende des Stapels: { $cards } gehört dann dir.
advice-durak-weak-spot = Nach dem bisherigen Spiel kann die Verteidigung { $cards } wahrscheinlich nicht schlagen.
advice-durak-may-be-transferred = Spielst du { $rival }, hat die Gegenseite vielleicht denselben Wert und schiebt den Angriff weiter.
advice-durak-low-attack = Solange es einen Stapel gibt: Werde kleine Karten wie { $cards } los und spare Trümpfe fürs Ende.
advice-durak-low-add = { $cards } ist weder hoch noch Trumpf. Leg solche Karten nach, wann immer es geht, und behalte die starken fürs Ende.
advice-durak-same-rank = Dieser Wert liegt schon auf dem Tisch, also bringt { $cards } keinen neuen zum Nachlegen.
advice-durak-keep-high = Behalte { $cards }: Hohe Karten sind zum Hergeben zu schade, solange es einen Stapel gibt.
advice-durak-save-set = Heb { $rival } zusammen mit { $cards } auf: Gleiche Werte gehen in einem Angriff weg, und das zählt am meisten, wenn der Stapel leer ist.
# Diese fünf vergleichen den Rest des Angriffs nach zwei Zügen, über viele Vermutungen zu den verdeckten Karten.
advice-durak-odds-they-take = Nach den gesehenen Karten muss dein Gegenüber so am Ende eher aufnehmen.
advice-durak-odds-you-hold = Nach den gesehenen Karten überstehst du diesen Angriff so eher, ohne aufzunehmen.
advice-durak-odds-trump-card = Zähl nach, wer wie viel zieht: So kommt der offene Trumpf eher zu dir.
advice-durak-odds-your-trumps = Nach den gesehenen Karten hast du so nach dem Angriff und dem Nachziehen wohl mehr Trümpfe.
advice-durak-odds-their-trumps = Nach den gesehenen Karten hat dein Gegenüber so nach dem Angriff und dem Nachziehen wohl weniger Trümpfe.
