# Ein Wort je Sache, in allen Dateien. Wir duzen und legen niemanden auf ein Geschlecht fest.
#   rank: Wert · hand: Blatt, Karten · reserve: Stapel · pile: Ablage · stock: Talon
#   discard: ablegen · throw: hinwerfen · capture: erobern · lead: ausspielen · bout: Angriff
#   beat: schlagen · transfer: schieben · add: nachlegen · take: aufnehmen · fool: Durak
#   rating: Wertung · void: ungültig (Foul), annulliert (Moderation) · forfeit: kampflos verloren
#   stand-in: Vertretung · leaderboard: Rangliste · standings: Tabelle · play-off: Stechen
# Texte nennen Befehle und Optionen bei ihren englischen Namen, denn die gelten in jeder Sprache.

language-name = Deutsch

rank-2 = 2
    .spoken = Zwei
rank-3 = 3
    .spoken = Drei
rank-4 = 4
    .spoken = Vier
rank-5 = 5
    .spoken = Fünf
rank-6 = 6
    .spoken = Sechs
rank-7 = 7
    .spoken = Sieben
rank-8 = 8
    .spoken = Acht
rank-9 = 9
    .spoken = Neun
rank-T = 10
    .spoken = Zehn
rank-J = B
    .spoken = Bube
rank-Q = D
    .spoken = Dame
rank-K = K
    .spoken = König
rank-A = A
    .spoken = Ass

suit-C = Kreuz
suit-D = Karo
suit-H = Herz
suit-S = Pik

# Karten stehen in allen Sätzen ohne Artikel und Pronomen, weil ihr Geschlecht wechselt.
card-spoken = { $suit ->
    [C] Kreuz
    [D] Karo
    [H] Herz
   *[S] Pik
}-{ $rank }
card-count = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}

# Weitere Wörter, die man für eine Karte tippen kann. Nach * darf eine kurze Endung folgen.
typed-ranks =
    .r2 = zwo
    .r3 = dreier
    .r4 = vierer
    .r5 = fuenf
    .r6 = sechser
    .r7 = siebener
    .r8 = achter
    .r9 = neuner
    .rT = zehner
    .rJ = buben bauer
    .rQ = damen
    .rK = koenig
    .rA = as
typed-suits =
    .C = treff
    .D = eckstein
    .H = herzen
    .S = pique schippe
typed-fillers = die den das dem der und
