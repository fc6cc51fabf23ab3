## /settings: Rollen, die man sich erspielt

button-roles = Rollen
roles-title = Rollen für Ergebnisse
roles-intro = Ich vergebe und entziehe sie, wenn sich Ergebnisse ändern. Was ich nicht vergeben habe, entziehe ich nie.
role-deleted = Gelöschte Rolle
select-achievement = Eine Rolle vergeben für …
select-untie = Eine Rolle nicht mehr vergeben
button-create-role = Neue Rolle erstellen
select-existing-role = Oder eine vorhandene Rolle wählen
button-tie-anyway = Trotzdem vergeben
role-unchecked = Ich kann nicht prüfen, was { $role } in den Kanälen darf, die vor mir verborgen sind ({ $count }). Darf die Rolle einen davon sehen oder moderieren, dürfen das dann auch die Sieger. Eine neue Rolle ist sicher.
refusal-role-not-created = Discord hat mich keine Rolle erstellen lassen. Ein Server kann höchstens 250 haben.
achievement-champion = { $game }: Turniersieg
    .about = Für den Sieg im letzten Turnier, bis das nächste endet.
achievement-leader = { $game }: Saisonführung
    .about = Für Platz 1 nach Wertung in dieser Saison.
achievement-rating = { $game }: Wertung ab { $rating }
    .about = Für alle, deren Gesamtwertung so hoch und nicht mehr vorläufig ist.
# Titel und Beschriftung: je bis 45 Zeichen.
rating-form = Eine Rolle für eine Wertung
    .label = Mindestwertung (alle beginnen mit 1500)
# Im Audit-Log des Servers.
role-audit-given = Am Kartentisch erspielt
role-audit-taken = Am Kartentisch wieder verloren

refusal-bad-threshold = „{ $typed }“ ist keine Wertung von { $least } bis { $most }. Versuch es etwa mit 1600.
refusal-too-many-rewards = Es lassen sich höchstens { $most } Rollen erspielen. Nimm erst eine heraus.
refusal-role-moderates = { $role } hat Moderationsrechte ({ $permissions }) und lässt sich daher nicht erspielen.
refusal-role-moderates-channel = { $role } hat in { $channel } Moderationsrechte ({ $permissions }) und lässt sich daher nicht erspielen.
refusal-role-shelters = { $role } steht über { $moderators }. Wer sie hat, ließe sich von dort aus nicht mehr kicken, bannen oder in den Timeout schicken. Zieh sie unter Servereinstellungen → Rollen nach unten.
refusal-role-not-givable = { $role } lässt Discord niemanden vergeben. Wähl eine andere Rolle.
refusal-role-above-bot = { $role } steht nicht unter meiner Rolle, daher kann ich sie nicht vergeben. Zieh meine in den Servereinstellungen unter „Rollen“ darüber.
refusal-role-above-you = { $role } steht nicht unter deiner höchsten Rolle, du könntest sie also selbst nicht vergeben.
refusal-role-needs-manage-roles = Dafür brauchst du „Rollen verwalten“, so wie für das Vergeben von Hand.
refusal-roles-refused = Discord hat meine letzte Rollenänderung abgelehnt, ich versuche es erneut. Verlangt dieser Server Zwei-Faktor-Authentifizierung für die Moderation, braucht sie auch das Konto, dem der Bot gehört.

## Berechtigungen, wie Discord sie nennt

permission-administrator = Administrator
permission-kick_members = Mitglieder kicken
permission-ban_members = Mitglieder bannen
permission-moderate_members = Mitglieder im Timeout
permission-manage_guild = Server verwalten
permission-manage_channels = Kanäle verwalten
permission-manage_roles = Rollen verwalten
permission-manage_messages = Nachrichten verwalten
permission-manage_threads = Threads verwalten
permission-manage_webhooks = WebHooks verwalten
permission-manage_expressions = Ausdrücke verwalten
permission-manage_nicknames = Nicknames verwalten
permission-manage_events = Events verwalten
permission-create_events = Events erstellen
permission-view_audit_log = Audit-Log einsehen
permission-view_guild_insights = Server-Einblicke anzeigen
permission-mention_everyone = Alle erwähnen
permission-mute_members = Mitglieder stummschalten
permission-deafen_members = Ein- und Ausgabe von Mitgliedern deaktivieren
permission-move_members = Mitglieder verschieben
permission-pin_messages = Nachrichten anheften
permission-bypass_slowmode = Slow-Modus umgehen
