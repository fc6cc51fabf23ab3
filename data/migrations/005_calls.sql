-- Who wants to be told when someone in their server opens a lobby of a game.
CREATE TABLE alerts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    -- When they were last told, and of which table.
    told_at REAL NOT NULL DEFAULT 0,
    told_of INTEGER,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX alerts_by_user ON alerts (user_id, guild_id);

-- The last day's calls to a table that were not accepted.
CREATE TABLE challenges (
    caller_id INTEGER NOT NULL,
    called_id INTEGER NOT NULL,
    at REAL NOT NULL,
    declined INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX challenges_by_pair ON challenges (caller_id, called_id);
