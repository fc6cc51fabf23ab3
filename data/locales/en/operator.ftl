## Files

refusal-cannot-read = Cannot read { $file }: { $reason }.
refusal-cannot-write = Cannot write { $file }: { $reason }.
refusal-save-onto-other = { $file } already exists and is no game record, so it was left untouched. Choose another file.

## Settings

refusal-env-unreadable = Cannot read the settings in { $file }: { $reason }.
env-named-txt = There is no .env here, but there is .env.txt, which is not read. Notepad adds that ending. Rename the file to .env.
refusal-env-encoding = { $file } is not UTF-8 text. Open it in an editor, and save it with that encoding.
refusal-env-line = Line { $line } of { $file } is not a setting. Write NAME=value, and close any quotes.
refusal-bad-settings =
    Put these settings right, in .env or the environment:
    { $problems }
setting-bad = { $name } is “{ $value }”. { $expected }
setting-bad-token = DISCORD_TOKEN has spaces or signs that no token has. Copy it again.
setting-no-language = KOZYR_LANGUAGE is “{ $value }”, which Kozyr does not speak. It has { $known }.
refusal-metrics-port = Cannot serve metrics on { $address }, port { $port }: { $reason }. Change KOZYR_METRICS_PORT or KOZYR_METRICS_ADDRESS.
refusal-outside-volume = { $name } leads to { $path }, which is outside the volume { $volume } and would be lost with the container. Take { $name } out of the container’s settings.
setting-expects =
    .api_url = It must be an http:// or https:// address, such as https://discord.com/api/v10.
    .gateway_url = It must be a ws:// or wss:// address, such as wss://gateway.discord.gg.
    .backups = It must be a whole number, or 0 for no backups.
    .backup_folder = It must be the path of a folder, and not of a file. Write out any variable that is not set.
    .metrics_port = It must be a port from 1 to 65535, such as 9464, or empty for no metrics.
    .metrics_address = It must be an address of this host, such as 127.0.0.1.
    .database = It must be the path of a file. Write out any variable that is not set. Quotes belong only in .env, and around backslashes only single ones.
    .pace = It must be a number of seconds from 0 to 20, such as 1.5.
    .pictures = It must be true or false.
    .lobby_minutes = It must be a number of minutes above 0, and at most 10080 (a week).
    .tables_per_player = It must be a whole number, 1 or more.
    .tables_per_server = It must be a whole number, 1 or more.
    .clicks_per_second = It must be a number above 0.
    .requests_per_second = It must be a whole number, 1 or more.
    .workers = It must be a whole number from 1 to 61.
    .log_level = It must be debug, info, warning or error.
    .language = It must be a language code, such as en.
    .volume = It must be the path of a folder.

## The first run

refusal-token-missing = There is no Discord token. Set DISCORD_TOKEN in .env or the environment, or start Kozyr at a terminal to be walked through it.
welcome-title = Welcome to Kozyr
welcome-steps =
    Kozyr needs a Discord bot of its own. Making one is free:

      1. Open https://discord.com/developers/applications and press New Application.
      2. Give it a name, then open its Bot page. It needs no privileged intents.
      3. So that only you can add it to servers, set Install Link to None on the
         Installation page, then turn off Public Bot on the Bot page. To let anyone
         add it instead, add the scope “bot” under Installation → Guild Install.
      4. On the Bot page, press Reset Token, copy the token, and paste it here.

    Kozyr then logs in and prints a link that invites it to your server.
    No token yet? Press Enter for a game here or a demo in your browser, or Ctrl-C to leave.
welcome-prompt = Token (it stays unseen), or Enter for a game or the demo:
welcome-not-a-token = That is not a bot token, which has three parts joined by dots. Copy it from the Bot page.
welcome-which-game = Which one? Type its number, or Enter to go back:
welcome-saved = The token is saved in { $file }, which only you can read.

## kozyr doctor

doctor-subject =
    .settings = Settings
    .database = Database
    .token = Token
    .commands = Commands
    .bot = Bot
    .gateway = Gateway
    .heartbeat = Heartbeat
    .tables = Tables
    .backups = Backups
    .privacy = Privacy policy
doctor-verdict =
    .ok = [ok] { $subject }: { $text }
    .note = [note] { $subject }: { $text }
    .failed = [FAILED] { $subject }: { $text }
doctor-settings-ok = Every value is valid.
doctor-run-again = The other checks need the settings. Run this again once they are right.
doctor-unknown-setting = { $name } is not a setting, and is ignored. Did you mean { $nearest }?
doctor-overridden = { $name } differs in the environment and in .env. The environment wins.
doctor-env-readable = Other users can read the token in .env. Run: chmod 600 .env
doctor-database =
    .new = There is none yet. The bot will make { $path } when it starts.
    .sound = { $path } is sound.
    .running = { $path } is sound, and a bot is running on it.
    .unwell = The running bot reports trouble. Run: kozyr status
    .older = It is from an older version. The bot will back it up and upgrade it when it starts.
    .set-aside = { $count ->
        [one] { $count } game could not be read, and was set aside. The log names its table.
       *[other] { $count } games could not be read, and were set aside. The log names their tables.
    }
doctor-token = Discord knows it as { $name }. Invite the bot with { $link }
doctor-backups-unwritable = { $path } is no folder that this user can write to. Change that, or set KOZYR_BACKUP_FOLDER.
doctor-no-privacy-policy = The application has none, which Discord requires. Publish docs/privacy.md, and enter its address in the Developer Portal under General Information. /privacy then links to it.
doctor-commands =
    .current = Discord has this version's commands.
    .stale = Discord does not have this version's commands. Start the bot, and it will send them.
    .unchecked = They cannot be checked without logging in.

## kozyr backup

backup-done = { $source } is backed up in { $target }.

## kozyr restore

usage-restore = Put a backup in the database’s place. Stop the bot first.
    .file = the backup
    .yes = do not ask first
restoring-contents = { $file } is sound, and from { $moment }. Finished games: { $games }. Open tables: { $tables }.
restoring-question = Put it in the place of { $path }? All that came later is undone, but whoever has deleted their data stays deleted. [y/N]
restoring-done = { $path } is restored. Start the bot.
restoring-kept = The database that it replaced is kept as { $kept }.
refusal-not-confirmed = Nothing was changed. To go ahead, answer y or add --yes.
refusal-restore-unfit = { $path } is damaged or is no Kozyr backup. Nothing was changed. Try an older one.
refusal-restore-folder = { $path } is a folder. Name one of the backups in it.
refusal-restore-itself = { $path } is the live database. Name a backup.
usage-create = Make an empty database, even where there are backups of another.
creating-done = { $path } is a new, empty database. Start the bot.
refusal-database-exists = There is a database at { $path } already, and it was left untouched.
usage-adopt = Hand the database over to the application whose token is set. Stop the bot first.
adopting-lacks = Servers in the database that this bot is not in: { $count }. At its first start their games and tournaments end, and 30 days later their data is deleted. Invite it to them first: { $link }
adopting-question = Hand { $path } over to { $name }? The bot that has it now can then no longer use it. [y/N]
adopting-done = { $path } now belongs to this application. Start the bot, and it posts the open tables anew.
adopting-needless = { $path } belongs to this application already.

## kozyr status

usage-status = Say whether the running bot is well. The exit status is 1 if it is not.
status =
    .stopped = None is running on { $path }.
    .starting = It is still opening { $path }.
    .silent = It has not reported for { $seconds } s. It is frozen, or the disk of { $path } is full.
    .running = Kozyr { $version } is running.
    .connecting = Not yet connected to Discord.
    .cut-off = Discord does not answer. Clocks stand still while the bot reconnects.
    .connected = Connected. Servers: { $servers }.
    .database = { $path } takes no writes. Its disk may be full, or another program has locked it.
    .damage = { $path } is damaged. Stop the bot, and put a backup in its place: kozyr restore FILE
    .open = { $path }
    .heartbeat = { $seconds } s ago.
    .tables = Games: { $games }. Lobbies: { $lobbies }.
    .backup = The newest is { $newest }.
    .old-backup = There is none from today or yesterday; the newest is { $newest }. If none comes within a minute of the start, see the log.
    .no-backup = There is no daily backup yet. The first comes a minute after the start; if not, see the log.
    .backups-off = They are off, since KOZYR_BACKUPS is 0.
