# Eine Zeile darf nicht mit *, [ oder einem Punkt beginnen, daher das leere { "" } vor Überschriften.

greeting = 👋 Ich bin **Kozyr**, ein Kartentisch für Jumma, Sonnig und Durak. Tippe auf ein Spiel, um privat gegen Computer zu spielen, oder lade mit `/play` jemanden ein.
help-start = **Spielen** startet ein privates Spiel gegen Computer. `/play` lädt andere ein.
help-commands =
    { "" }**Spielen**
    `/play` eröffnet einen Tisch
    `/games` zeigt deine Tische
    `/learn`, `/rules` und täglich `/puzzle`

    { "" }**Am Tisch**
    `/hand` zeigt deine Karten
    `/table` zeigt den Tisch erneut
    `/leave` gehen, `/abort` abbrechen

    { "" }**Sich messen**
    `/leaderboard` `/profile` `/history` `/tournament`

    { "" }**Einrichten**
    `/preferences` `/privacy`
    Moderation: `/settings` `/tables` `/results` `/moderate` `/checkup`
    -# Auf Deutsch heißen sie auch `/spielen`, `/lernen` und so weiter.

button-help = So geht’s
button-daily-puzzle = Tagesrätsel
button-commands = Befehle
button-play-game = Spielen: { $game }
button-play-original = Skaboks Original spielen
button-play-pairs = Zwei gegen zwei spielen
button-rules-of = { $game }-Regeln
button-learn = Lernen: { $game }
rules-page = Seite { $page } von { $pages }
rules-ruling = † heißt: von uns festgelegt, weil die überlieferten Regeln dazu schweigen.

rules-jumma-1 =
    Ihr spielt zu dritt mit je 12 Karten. Es gewinnt, wer zuerst **eins** davon hat:
    - **einen Vierling**, etwa alle vier Siebenen (so wird fast jedes Spiel gewonnen);
    - **12 Karten einer Farbe**;
    - **eine Straße aus 12 Werten** in beliebigen Farben: A bis D, 2 bis K oder 3 bis A.

    Bist du dran, bekommst du die oberste Karte vom Stapel und hast damit 13. Dann musst du eine **ablegen**, oder du darfst **Jumma rufen**, wenn dein Blatt gewinnt. Nach dem Geben beginnt, wer einen Platz weiter sitzt.

    Sammle Werte, von denen du schon zwei oder drei hast, und achte auf die Ablage: Vielleicht liegt deine Karte längst darin.
    .title = Jumma: das Ziel
rules-jumma-2 =
    Um zu gewinnen, wirfst du dein Blatt auf die Ablage und rufst **„JUMMA!“** Drei Fouls machen das Spiel ungültig:
    - Eine Karte landet **verdeckt**.
    - Eine Karte **klebt** an deiner Hand oder fliegt daneben.
    - Dein Ruf fehlt oder ist **zu leise**.

    Nach einem Foul gewinnt niemand, und dieselbe Person gibt neu.†

    Hier zeigt dir „Jumma rufen!“ deine 13 Karten.† Tippe alle an, die verdeckt sind oder kleben. Drück dann auf **Werfen und rufen** und schreib JUMMA in Großbuchstaben.† Auch JUMMY, ДЖУММА und ДЖУММИ gelten, so lang gezogen, wie du magst.
    .title = Jumma: der Ruf
rules-jumma-3 =
    - Ist der Stapel leer, wird die Ablage bis auf die oberste Karte zu einem neuen gemischt.†
    - Bekommst du schon beim Geben ein Gewinnblatt, rufst du in deinem ersten Zug. Statt zu rufen, darfst du auch weiterspielen.†
    - Nach 150 Zügen endet das Spiel unentschieden.†

    Die **Hausregeln** stehen in der Lobby unter Optionen und in `/play jumma`:
    - `sets` (`vierlinge`): Es braucht drei Vierlinge. Das Spiel dauert länger, und Straßen und Farben werden wichtig.
    - `draw` (`ziehen`): Statt vom Stapel zu ziehen, darfst du die oberste Karte der Ablage nehmen, aber nicht gleich wieder ablegen.
    - `call` (`ruf`): Für den Ruf genügt ein Knopf, ohne Fouls.

    Jumma ist eine Nacherzählung von Jummy, das Skabok 2004 veröffentlicht hat. In **Skaboks Original** braucht es drei Vierlinge, und du darfst von der Ablage ziehen.
    .title = Jumma: das Kleingedruckte

rules-sunny-1 =
    Zwei bis zehn Personen erobern erst Karten und spielen mit ihnen dann Durak.† Wer zuletzt noch Karten hat, ist **Durak**, der Dummkopf.

    Neun Karten liegen im Kreis: die Sonne. Die Karte in der Mitte bestimmt den **Trumpf**. Eine Karte **schlägt** jede niedrigere ihrer Farbe, und Trumpf schlägt jede andere Farbe. Das Ass ist am höchsten.

    Bist du dran, wird eine Karte vom Stapel aufgedeckt.
    - Schlägt sie Karten der Sonne, musst du eine davon **erobern**. Welche, entscheidest du.† Du behältst beide und bist noch mal dran.
    - Sonst kommt sie in die Sonne, und es geht reihum weiter.

    So läuft es, bis der Stapel leer ist. Trümpfe und hohe Karten helfen dir später. Alle sehen, was du eroberst, also merk dir auch, was die anderen haben!
    .title = Sonnig: die Sonne
rules-sunny-2 =
    Mit diesen Karten wird nun Durak gespielt, Angriff für Angriff.† Wer den niedrigsten Trumpf hat, greift zuerst an, und wer danach sitzt, verteidigt.

    1. Wer angreift, **spielt** eine oder mehrere Karten eines Werts **aus**.
    2. Wer verteidigt, **schlägt** eine nach der anderen oder **nimmt auf**.
    3. Die anderen dürfen jeden Wert **nachlegen**, der auf dem Tisch liegt, auch wenn aufgenommen wird. Ein Angriff hat höchstens sechs Karten und nie mehr, als die Verteidigung auf der Hand hatte.
    4. Ist alles geschlagen, werden die Karten abgelegt, und wer verteidigt hat, greift an. Sonst nimmt die Verteidigung alles auf, und es greift an, wer nach ihr sitzt.

    Hast du keine Karten mehr, bist du in Sicherheit.
    .title = Sonnig: Durak
rules-sunny-3 =
    - Was in der Sonne übrig bleibt, wird abgelegt.† Wer nichts erobert hat, ist sofort in Sicherheit.†
    - Sind die Letzten gleichzeitig raus, endet das Spiel unentschieden.† Ebenso, wenn 40-mal in Folge aufgenommen wird, ohne dass jemand fertig wird.†

    Die **Hausregeln** stehen in der Lobby unter Optionen und in `/play sunny`:
    - `variant` (`variante`): Beim Durak mit Schieben darfst du eine Karte des ausgespielten Werts dazulegen, solange du noch nichts geschlagen hast. Der ganze Angriff geht dann an die nächste Person, die dafür genug Karten haben muss.
    - `deck` (`karten`): 36 Karten von der Sechs bis zum Ass oder alle 52.
    - `throwers` (`nachlegen`)†: Nur die beiden neben der Verteidigung dürfen nachlegen.
    - `leftovers` (`rest`)†: Wer als Nächstes aufdecken würde, nimmt den Rest der Sonne auf.

    Die überlieferten Regeln gehen auf Ivan Lukyanov zurück.
    .title = Sonnig: das Kleingedruckte

rules-durak-1 =
    Zwei bis sechs Personen bekommen je sechs Karten und wollen sie loswerden. Wer zuletzt noch welche hat, ist **Durak**, der Dummkopf.

    Die Karte unter dem Stapel bestimmt den **Trumpf**. Eine Karte **schlägt** jede niedrigere ihrer Farbe, und Trumpf schlägt jede andere Farbe. Das Ass ist am höchsten.

    Wer den niedrigsten Trumpf hat, greift zuerst an, und wer danach sitzt, verteidigt. Hat niemand Trumpf, beginnt der Platz nach dem Geber.†
    .title = Durak: das Ziel
rules-durak-2 =
    1. Wer angreift, **spielt** eine oder mehrere Karten eines Werts **aus**.
    2. Wer verteidigt, **schlägt** eine nach der anderen oder **nimmt auf**.
    3. Die anderen dürfen jeden Wert **nachlegen**, der auf dem Tisch liegt, auch wenn aufgenommen wird: bis zu sechs Karten, und nie mehr, als die Verteidigung hatte. Bis der erste Angriff abgewehrt ist, sind es fünf.
    4. Ist alles geschlagen, werden die Karten abgelegt, und wer verteidigt hat, greift an. Sonst nimmt die Verteidigung alles auf, und es greift an, wer nach ihr sitzt.
    5. Alle **ziehen** verdeckt auf sechs nach: der Angriff zuerst, die Verteidigung zuletzt.

    Ist der Stapel leer und deine Hand auch, bist du in Sicherheit.
    .title = Durak: ein Angriff
rules-durak-3 =
    - Alle wählen gleichzeitig, was sie nachlegen. Wer könnte oder passt, bleibt geheim, aber der Tisch wartet, wie wenn jemand zögert.
    - Sind die Letzten gleichzeitig raus, endet das Spiel unentschieden. Ebenso, wenn 40-mal in Folge aufgenommen wird, ohne dass jemand zieht oder fertig wird.†
    - In der Revanche gibt der Durak und wird zuerst angegriffen. Hat er zuletzt eine Karte des niedrigsten Werts aufgenommen, bekommt er **Schulterklappen**. An der Wertung ändern sie nichts.

    Die **Hausregeln** stehen in der Lobby unter Optionen und in `/play durak`:
    - `deck` (`karten`): 36 Karten, alle 52 oder 24 für bis zu vier Personen.
    - `variant` (`variante`): Beim Durak mit Schieben darfst du eine Karte des ausgespielten Werts dazulegen und den Angriff weiterschieben, solange du nichts geschlagen hast.
    - `throwers` (`nachlegen`): Nur die beiden neben der Verteidigung dürfen nachlegen.
    .title = Durak: das Kleingedruckte
rules-durak-4 =
    Zu viert könnt ihr **in Teams** spielen: Wähle in der Lobby unter Optionen „Zwei gegen zwei“. Die zwei eines Teams sitzen sich gegenüber und zeigen einander ihre Karten nicht.†
    - Nur das angreifende Team legt nach, und geschoben wird nicht.
    - Wer raus ist, wird nicht übersprungen. Die andere Person im Team spielt diesen Platz mit, greift also mit dem eigenen Blatt an und verteidigt.
    - Es gewinnt das Team, in dem beide raus sind. Die anderen zwei sind Durak, auch wenn eine Person schon raus war.
    - In der Revanche gibt, wer von beiden mehr Karten hatte.†
    .title = Durak: zwei gegen zwei

## Einstellungen. Jede Auswahl muss für sich verständlich sein, in etwa 22 Zeichen.

preferences-title = Deine Einstellungen
preferences-intro = Sie gelten für deine eigenen Ansichten, auf jedem Server.
preference-language = Sprache
    .auto = Sprache: wie Discord
preference-four_colour = Kartenfarben
    .off = Karten: rot und schwarz
    .on = Karten: vier Farben
preference-order = Sortierung
    .usual = Sortierung: wie üblich
    .rank = Sortierung: nach Wert
    .suit = Sortierung: nach Farbe
preference-nudges = Erinnerungen an deinen Zug
    .off = Erinnerungen: aus
    .on = Erinnerungen: an
    .at-once = Erinnerungen: sofort
preference-keeps_trumps = Trumpf nachlegen, solange es einen Stapel gibt
    .off = Trumpf nachlegen: fragen
    .on = Trumpf: nicht fragen
preference-challenges = Herausforderungen
    .off = Herausfordern: aus
    .on = Herausfordern: an
preference-text_only = Bilder
    .off = Bilder und Text
    .on = Nur Text (Screenreader)
