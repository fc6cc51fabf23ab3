## For players

refusal-storage-locked = The bot’s database is busy, so that was not saved and nothing has changed. Try again in a moment.
refusal-storage-full = The bot’s disk is full, so that was not saved and nothing has changed. Tell whoever runs the bot.
refusal-storage-failed = The bot cannot write to its disk, so that was not saved and nothing has changed. Tell whoever runs the bot.
refusal-storage-damaged = The bot’s database is damaged, so that did not work and nothing has changed. Tell whoever runs the bot.

## For operators

refusal-database-in-use = Another Kozyr is running on { $path }. Stop it first, or set KOZYR_DATABASE to another file.
refusal-database-too-new = { $path } was written by a newer Kozyr (schema { $found }; this one knows { $latest }), and was left untouched. Upgrade Kozyr, or restore an older backup.
refusal-database-foreign = { $path } is another program’s database, and was left untouched. Set KOZYR_DATABASE to another file.
refusal-database-lost = There is no database at { $path }, but there are backups, so none was made. If the path is wrong, correct KOZYR_DATABASE. If the database is lost, run: kozyr restore { $newest }
    To begin with an empty one, run: kozyr create
refusal-database-not-yours = { $path } belongs to another Discord application than { $name }, and was left untouched. Check DISCORD_TOKEN. For a test bot, set KOZYR_DATABASE to a file in another folder. To move to this application for good, run: kozyr adopt
refusal-database-unusable = Cannot use { $path }: { $reason }.
refusal-database-damaged = { $path } is damaged or is no database ({ $reason }), and was left untouched. With the bot stopped, put a backup in its place: kozyr restore FILE
refusal-database-unwritable = This user cannot write { $path } or its folder. Change their owner or permissions, or set KOZYR_DATABASE to another file.
refusal-database-is-folder = { $path } is a folder. Set KOZYR_DATABASE to a file, such as kozyr.db in that folder.
refusal-sqlite-too-old = This Python comes with SQLite { $found }, and Kozyr needs { $needed } or later. Upgrade the system’s SQLite, or use a Python from `uv python install`.
refusal-database-missing = There is no database at { $path }. The bot makes one when it first runs; KOZYR_DATABASE says where.
refusal-backup-onto-itself = { $path } is the live database. Choose another file for the backup.
refusal-backup-onto-other = { $path } already exists and is no backup of this database, so it was left untouched. Choose another file for the backup.
