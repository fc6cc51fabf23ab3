-- Times are seconds since the Unix epoch.

CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- A table is read and written whole, so it is one JSON document.
-- Ids are never used twice: old buttons carry them.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    fixture TEXT UNIQUE,
    -- 'live' until its last screens are delivered, then 'cleared'; or 'unreadable'.
    state TEXT NOT NULL DEFAULT 'live',
    touched_at REAL NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX tables_by_state ON tables (state, touched_at);

-- Messages that the bot keeps up to date. The row is written before the message is sent,
-- so one without a message_id may or may not have reached Discord.
CREATE TABLE messages (
    key TEXT PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    nonce INTEGER NOT NULL,
    -- No message with this id or a lower one can be it.
    after_id INTEGER NOT NULL,
    message_id INTEGER
) WITHOUT ROWID;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);
