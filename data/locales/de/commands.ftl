# Namen: kleingeschrieben, ohne Leerzeichen, bis 32 Zeichen. Beschreibungen: bis 100 Zeichen.

command-play = spielen
    .description = Spiel mit anderen oder gegen Computer
command-play-jumma = jumma
    .description = Spiel Jumma: Zu dritt ziehen und ablegen, und wer gewinnt, ruft laut
command-play-sunny = sonnig
    .description = Spiel „Sonnig“: Erobere Karten aus der Sonne und spiel sie dann als Durak aus
command-play-durak = durak
    .description = Spiel Durak: Greif an, wehr ab und bleib nicht auf deinen Karten sitzen
command-games = partien
    .description = Sieh deine Tische, zuerst die, an denen du dran bist
command-hand = karten
    .description = Sieh dir hier deine Karten an, nur für dich sichtbar
command-table = tisch
    .description = Verschieb den Tisch ans Ende des Kanals
command-leave = verlassen
    .description = Verlass eine Lobby oder gib deinen Platz endgültig an eine Vertretung ab
command-abort = abbrechen
    .description = Schlag vor, dein Spiel ohne Ergebnis zu beenden; alle am Tisch müssen zustimmen
command-tables = tische
    .description = Sieh dir die offenen Tische dieses Servers an und beende einen
command-rules = regeln
    .description = Lies nach, wie ein Spiel geht
command-help = hilfe
    .description = Was dieser Bot kann und wie du loslegst
command-preferences = einstellungen
    .description = Wähle Sprache, Kartenfarben, Sortierung, Erinnerungen, Einladungen und den Textmodus

menu-challenge = Herausfordern

option-with = mit
    .description = Wen du einlädst; der Platz bleibt reserviert
option-with2 = mit2
    .description = Wen du noch einlädst
option-with3 = mit3
    .description = Wen du noch einlädst
option-with4 = mit4
    .description = Wen du noch einlädst
option-with5 = mit5
    .description = Wen du noch einlädst
option-private = privat
    .description = Privat üben: sofort gegen Computer, ohne Nachricht im Kanal
option-level = stärke
    .description = Wie gut die Computer spielen
option-computers = computer
    .description = Wie viele Computer mitspielen
option-game = spiel
    .description = Welches Spiel
option-speed = tempo
    .description = Wie lange ein Zug dauern darf
choice-speed-fast = Schnell, 30 s pro Zug
choice-speed-normal = Normal, 90 s pro Zug
choice-speed-relaxed = Gemütlich, 10 Min. pro Zug
choice-speed-slow = Langsam, 12 h pro Zug
option-rated = gewertet
    .description = False: ungewertet, mit Tipps. True: zwischen den Personen gewertet, auch wenn ein Computer mitspielt
choice-rated-yes = Gewertet
choice-rated-no = Ungewertet, mit Tipps
option-seats = plätze
    .description = Plätze pro Tisch; kommen mehr Leute, gibt es weitere Tische

refusal-servers-only = Das geht nur auf einem Server.

## Für den Betrieb

logged-in =
    Angemeldet als { $name }. Mit diesem Link lädst du den Bot auf einen Server ein:
    { $invite }
refusal-token-rejected = Discord hat das Token abgelehnt. Setze es auf https://discord.com/developers/applications unter „Bot“ zurück und trage das neue in .env als DISCORD_TOKEN ein.
refusal-no-network = Discord ist unter { $host } nicht erreichbar ({ $reason }). Prüfe das Netzwerk und, falls gesetzt, DISCORD_API_URL.
refusal-gateway-closed = Discord hat die Verbindung endgültig getrennt, mit Code { $code }.
