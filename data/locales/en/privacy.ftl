# The name is lower case with no spaces, up to 32 letters. The description has up to 100.
command-privacy = privacy
    .description = See what is stored about you, download it, or delete it

privacy-title = Your data
privacy-stored =
    { "" }**What I store**
    - Your Discord id, and your name in each server where you played
    - Your games, private ones too, with their moves, ratings and trophies
    - Your tournaments, puzzles, challenges and alerts
    - Roles I gave you, bars, and the moderators’ log
    - Your preferences and language, and the id of our DM channel
privacy-seen =
    { "" }**Who sees it**
    Members of a server see the games played there, and nothing from other servers. Whoever runs this bot can read its database. I never read your messages.
# Both numbers are more than one.
privacy-kept =
    { "" }**For how long**
    Until you delete it. A finished table, with any shout you typed, is dropped after { $table_days } days. A server’s data is deleted { $server_days } days after it removes me.
privacy-policy = The full privacy policy: <{ $link }>
button-export-mine = Download my data
button-delete-mine = Delete my data…
button-delete-confirm = Delete it for good
button-keep-mine = Keep it
privacy-exported = Here is everything I store about you, from every server.
privacy-delete-question =
    { "" }**Delete your data in every server?** Your ratings, trophies, history and preferences go for good.
    Other players keep their games and ratings, with “Deleted player” in your seat. Your name leaves leaderboards, podiums and announcements. Finished tables and what people shared stay, like any chat.
    I keep only a hash of your id: so that no backup brings you back, a bar stays in force, and deleting makes nobody a fresh opponent.
privacy-deleted = Your data is deleted. If you play again, you start afresh.
privacy-role-owed = Discord has not let me take back a role that I gave you. I keep your id for that alone, until the role is gone.
refusal-delete-at-table = You still have a seat at a table, so nothing was deleted. Leave the lobby or wait for the game to end, and then try again.
refusal-delete-in-tournament = You are still in { $tournament } on the server **{ $server }**, so nothing was deleted. Withdraw from it there, and then try again.
