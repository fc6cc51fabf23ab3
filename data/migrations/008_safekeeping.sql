-- Tells this database and its backups from any other.
INSERT INTO memos VALUES ('identity', lower(hex(randomblob(16))));

-- Who has deleted their data, so that restoring an older backup does not bring them back.
CREATE TABLE deletions (
    -- A hash of the person's id.
    mark TEXT PRIMARY KEY,
    at REAL NOT NULL
) WITHOUT ROWID;

-- A tournament's announcements that name people, so that a deleted name can be taken out.
CREATE TABLE announcements (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- Its message still has a name that the document no longer has.
    outdated INTEGER NOT NULL DEFAULT 0,
    document TEXT NOT NULL
);
CREATE INDEX announcements_by_tournament ON announcements (tournament_id);
CREATE INDEX announcements_outdated ON announcements (outdated) WHERE outdated;

CREATE TABLE announcement_people (
    user_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL REFERENCES announcements ON DELETE CASCADE,
    PRIMARY KEY (user_id, message_id)
) WITHOUT ROWID;
CREATE INDEX announcement_people_by_message ON announcement_people (message_id);
DELETE FROM messages WHERE key LIKE 'tournament % keepsake %';

-- Above 0, its posted podium may name someone who has since deleted their data.
ALTER TABLE seasons ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seasons_outdated ON seasons (outdated) WHERE outdated;
UPDATE seasons SET outdated = 1 WHERE announced
    AND EXISTS (SELECT 1 FROM members WHERE guild_id = seasons.guild_id AND gone_in > number);

-- A bar's reason goes with the bar.
UPDATE moderation_log SET reason = '' WHERE deed LIKE 'barred-%' AND NOT EXISTS (
    SELECT 1 FROM bars WHERE (bars.guild_id, bars.user_id, bars.reason)
        = (moderation_log.guild_id, moderation_log.user_id, moderation_log.reason)
);
INSERT OR REPLACE INTO memos SELECT 'scrub', 'due' WHERE EXISTS (SELECT 1 FROM moderation_log);

-- Nothing says which of these threads are private, so each table stays within its own.
UPDATE tables
SET document = json_set(document, '$.home_id', json_extract(document, '$.channel_id'))
WHERE fixture IS NULL AND json_valid(document);
