## /settings: Rollen, die man sich erspielt

button-roles = Rollen
roles-title = Rollen für Ergebnisse
roles-intro = Ich vergebe und entziehe sie, wenn sich Ergebnisse ändern. Was ich nicht vergeben habe, entziehe ich nie.
role-deleted = Gelöschte Rolle
select-feat = Eine Rolle vergeben für …
select-untie = Eine Rolle nicht mehr vergeben
feat-champion = { $game }: Turniersieg
    .about = Für den Sieg im letzten Turnier, bis das nächste endet.
feat-leader = { $game }: Saisonführung
    .about = Für Platz 1 nach Wertung in dieser Saison.
feat-rating = { $game }: Wertung ab { $rating }
    .about = Für alle, deren Gesamtwertung so hoch und nicht mehr vorläufig ist.
# Titel und Beschriftung: je bis 45 Zeichen.
rating-form = Eine Rolle für eine Wertung
    .label = Mindestwertung (alle beginnen mit 1500)
# Im Audit-Log des Servers.
role-audit-given = Am Kartentisch erspielt
role-audit-taken = Am Kartentisch wieder verloren

refusal-bad-threshold = „{ $typed }“ ist keine Wertung von { $least } bis { $most }. Versuch es etwa mit 1600.
refusal-too-many-rewards = Es lassen sich höchstens { $most } Rollen erspielen. Nimm erst eine heraus.
# $permissions sind auf Englisch.
refusal-role-moderates = { $role } hat Moderationsrechte ({ $permissions }) und lässt sich daher nicht erspielen.
refusal-role-moderates-channel = { $role } hat in { $channel } Moderationsrechte ({ $permissions }) und lässt sich daher nicht erspielen.
refusal-role-not-givable = { $role } lässt Discord niemanden vergeben. Wähl eine andere Rolle.
refusal-role-above-bot = { $role } steht nicht unter meiner Rolle, daher kann ich sie nicht vergeben. Zieh meine in den Servereinstellungen unter „Rollen“ darüber.
refusal-role-above-you = { $role } steht nicht unter deiner höchsten Rolle, du könntest sie also selbst nicht vergeben.
refusal-role-needs-manage-roles = Dafür brauchst du „Rollen verwalten“, so wie für das Vergeben von Hand.
refusal-roles-refused = Discord hat meine letzte Rollenänderung abgelehnt, ich versuche es erneut. Verlangt dieser Server Zwei-Faktor-Authentifizierung für die Moderation, braucht sie auch das Konto, dem der Bot gehört.
