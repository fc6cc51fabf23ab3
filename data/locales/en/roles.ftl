## /settings: roles that results earn

button-roles = Roles
roles-title = Roles for results
roles-intro = I give them and take them back as results change, and never take a role that I did not give.
role-deleted = Deleted role
select-achievement = Give a role to…
select-untie = Stop giving a role
button-create-role = Create a new role
select-existing-role = Or choose a role that you have
button-tie-anyway = Give it anyway
role-unchecked = I can’t check what { $role } may do in the channels that are hidden from me ({ $count }). If it opens or moderates one of them, winners will be able to as well. A new role is safe.
refusal-role-not-created = Discord would not let me create a role. A server can have 250 at most.
achievement-champion = { $game }: tournament champion
    .about = For the winner of the latest tournament, until the next one ends.
achievement-leader = { $game }: season’s leader
    .about = For whoever stands first by rating in this season.
achievement-rating = { $game }: rating of { $rating } or more
    .about = For everyone whose all-time rating is that high, and no longer provisional.
# The title and the label may have 45 characters each.
rating-form = A role for a rating
    .label = The least rating (everyone starts at 1500)
# In the server’s audit log.
role-audit-given = Earned at the card table
role-audit-taken = No longer earned at the card table

refusal-bad-threshold = “{ $typed }” is not a rating from { $least } to { $most }. Try one such as 1600.
refusal-too-many-rewards = Results can earn { $most } roles at most. Stop giving one first.
refusal-role-moderates = { $role } has moderating permissions ({ $permissions }), so results cannot earn it.
refusal-role-moderates-channel = { $role } has moderating permissions in { $channel } ({ $permissions }), so results cannot earn it.
refusal-role-shelters = { $role } stands above { $moderators }, who could then not kick, ban or time out its holders. Drag it lower in Server Settings → Roles.
refusal-role-not-givable = Discord lets nobody hand out { $role }. Choose another role.
refusal-role-above-bot = { $role } is not below my own role, so I cannot give it. Drag mine above it in Server Settings → Roles.
refusal-role-above-you = { $role } is not below your highest role, so you could not hand it out yourself.
refusal-role-needs-manage-roles = This needs the Manage Roles permission, as handing the role out yourself would.
refusal-roles-refused = Discord refused my last change of a role, and I am trying again. If this server requires two-factor authentication of moderators, the bot’s owner needs it too.

## Permissions, as Discord calls them

permission-administrator = Administrator
permission-kick_members = Kick Members
permission-ban_members = Ban Members
permission-moderate_members = Timeout Members
permission-manage_guild = Manage Server
permission-manage_channels = Manage Channels
permission-manage_roles = Manage Roles
permission-manage_messages = Manage Messages
permission-manage_threads = Manage Threads
permission-manage_webhooks = Manage Webhooks
permission-manage_expressions = Manage Expressions
permission-manage_nicknames = Manage Nicknames
permission-manage_events = Manage Events
permission-create_events = Create Events
permission-view_audit_log = View Audit Log
permission-view_guild_insights = View Server Insights
permission-mention_everyone = Mention Everyone
permission-mute_members = Mute Members
permission-deafen_members = Deafen Members
permission-move_members = Move Members
permission-pin_messages = Pin Messages
permission-bypass_slowmode = Bypass Slowmode
